"""What a typed line can mean."""

from dataclasses import dataclass
from typing import Final, Literal

from ..game.bidding import Bid
from ..game.seats import Seat
from ..records.model import HandRecord


@dataclass(frozen=True)
class Scored:
    """A hand with its result."""

    hand: HandRecord


@dataclass(frozen=True)
class OpenBid:
    """A bid, with no word of how it ended."""

    bid: Bid


@dataclass(frozen=True)
class ByPile:
    pile: str = ""


@dataclass(frozen=True)
class ByCards:
    pass


@dataclass(frozen=True)
class Fix:
    """The hand stays text until it is known who sat at the table for that number."""

    number: int
    text: str


@dataclass(frozen=True)
class Insert:
    number: int
    text: str


@dataclass(frozen=True)
class Delete:
    number: int | None  # None for the last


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


HandLine = Scored | OpenBid | ByPile | ByCards
Mending = Fix | Insert | Delete
Changing = HandLine | Mending | SetDealer | Swap | Partners | Literal["undo", "redo", "new"]
Line = Changing | Literal["show", "help", "quit"]
# The lines that are one word and no more.
COMMANDS: Final = ("undo", "redo", "new", "show", "help", "quit")
