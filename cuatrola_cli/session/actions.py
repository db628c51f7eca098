"""What a scorekeeper can do to a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..game.rules import Setting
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
    """Somebody else takes a seat, from the next hand on."""

    seat: Seat
    name: str
    # Before the first hand the newcomer is simply one of the players, unless this is set.
    as_substitute: bool = False


@dataclass(frozen=True)
class Partners:
    """Before the first hand, two players become partners."""

    first: Seat
    second: Seat


@dataclass(frozen=True)
class SetPlayers:
    """The right names and turn order for the whole match. Each pair keeps its points."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class SetRules:
    """The length and all the house rules, for the whole match."""

    rules: Mapping[str, Setting]


@dataclass(frozen=True)
class FinalScore:
    """How the match ended, in place of its hands."""

    marker: tuple[int, int]


# The actions that a typed line gives in full, so that a front end has nothing more to ask.
Direct = Delete | Join | SetDealer | Swap | Partners | Literal["undo", "redo", "new"]
Action = Scored | Mended | SetPlayers | SetRules | FinalScore | Direct
