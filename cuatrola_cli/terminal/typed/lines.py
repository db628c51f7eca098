"""What a typed line can mean: an action, or one that still lacks something."""

from dataclasses import dataclass
from typing import Final, Literal

from ...game.bidding import Bid
from ...game.seats import Seat
from ...session.actions import Direct, Scored


@dataclass(frozen=True)
class OpenBid:
    """A bid, with no word of how it ended."""

    bid: Bid


@dataclass(frozen=True)
class ByPile:
    """A hand to be counted from a pile, which may have been typed on the same line."""

    pile: str = ""


@dataclass(frozen=True)
class ByCards:
    """A hand to be taken down card by card."""


@dataclass(frozen=True)
class OwnCount:
    """One pair's points, which give the other's once the cantes are known."""

    seat: Seat
    points: int


@dataclass(frozen=True)
class Fix:
    """A new result for a hand. It stays text until it is known who sat there for that hand."""

    number: int
    text: str


@dataclass(frozen=True)
class Insert:
    """A forgotten hand, as text like that of `Fix`."""

    number: int
    text: str


HandLine = Scored | OpenBid | OwnCount | ByPile | ByCards
Changing = HandLine | Fix | Insert | Direct
Line = Changing | Literal["dispute", "could", "show", "help", "quit"]
# The lines that are one word and no more.
COMMANDS: Final = ("undo", "redo", "new", "dispute", "could", "show", "help", "quit")
