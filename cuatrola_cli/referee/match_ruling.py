"""The ruling on a whole document, as data."""

from dataclasses import dataclass
from typing import NamedTuple

from ..game.bidding import biddable
from ..game.match import ahead
from ..game.rules import Rules
from ..game.seats import Pair, Seat
from ..problems.problem import Problem
from ..records.model import Record
from .ruling import HandRuling


@dataclass(slots=True)
class Ruling:
    record: Record
    rules: Rules
    hands: list[HandRuling]
    marker: tuple[int, int]
    over: bool
    hands_played: int
    # Who sits at the table, and who deals, after the last hand.
    players: tuple[str, ...]
    next_dealer: Seat | None

    @property
    def winner(self) -> Pair | None:
        return ahead(self.marker) if self.over else None

    @property
    def has_fault(self) -> bool:
        return any(hand.has_fault for hand in self.hands)

    @property
    def odd_slip(self) -> bool:
        """Whether this is a slip whose result cannot end a match played to the target."""
        result, target = self.record.result, self.rules.target
        if not (result and target):
            return False
        return not min(result) < target <= max(result) < target + biddable(self.rules)[-1]


class Ruled(NamedTuple):
    """A document of a file: its ruling, or the errors that stand in the way of one."""

    file: str
    number: int
    ruling: Ruling | None
    problems: list[Problem]
