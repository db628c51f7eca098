"""What a scorekeeper can do to a match."""

from dataclasses import dataclass
from typing import Literal

from ..game.seats import Seat
from ..records.model import HandRecord


@dataclass(frozen=True)
class Scored:
    """A hand with its result."""

    hand: HandRecord


@dataclass(frozen=True)
class Mended:
    """A hand in place of the one with this number, or, if it was forgotten, before it."""

    number: int
    hand: HandRecord
    forgotten: bool = False


@dataclass(frozen=True)
class Delete:
    number: int | None  # None for the last


@dataclass(frozen=True)
class Join:
    """The marker of a match that was under way before it was kept here."""

    marker: tuple[int, int]


@dataclass(frozen=True)
class SetDealer:
    seat: Seat


@dataclass(frozen=True)
class Swap:
    seat: Seat
    name: str


@dataclass(frozen=True)
class Partners:
    first: Seat
    second: Seat


# Those with no hand in them, which a front end has nothing more to ask about.
Direct = Delete | Join | SetDealer | Swap | Partners | Literal["undo", "redo", "new"]
Action = Scored | Mended | Direct
