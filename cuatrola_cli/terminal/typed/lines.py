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
    pile: str = ""


@dataclass(frozen=True)
class ByCards:
    pass


@dataclass(frozen=True)
class OwnCount:
    """One pair's points, which give the other's once the cantes are known."""

    seat: Seat
    points: int


@dataclass(frozen=True)
class Fix:
    """The hand stays text until it is known who sat at the table for that number."""

    number: int
    text: str


@dataclass(frozen=True)
class Insert:
    number: int
    text: str


HandLine = Scored | OpenBid | OwnCount | ByPile | ByCards
Changing = HandLine | Fix | Insert | Direct
Line = Changing | Literal["dispute", "show", "help", "quit"]
# The lines that are one word and no more.
COMMANDS: Final = ("undo", "redo", "new", "dispute", "show", "help", "quit")
