"""The ruling on a whole document, as data."""

from dataclasses import dataclass
from typing import NamedTuple

from ..game.bidding import biddable
from ..game.match import ahead
from ..game.rules import Rules
from ..game.seats import Pair, Seat
from ..game.series import Marker, Series
from ..problems import Problem
from ..records.model import Competition, Record
from .ruling import HandRuling

# The least that a hand counts: a Solo with the five highest cards sitting out.
_LEAST_COUNT = 76


class Result(NamedTuple):
    """The final marker of one match, as a slip gives it."""

    marker: Marker
    line: int

    def not_played(self, rules: Rules) -> bool:
        """0-0 is a blank slip, unless a fixed number of hands could all be tied."""
        return self.marker == (0, 0) and not (rules.fixed_hands and rules.tie == "nobody")

    def odd(self, rules: Rules) -> bool:
        """Whether this was played, and yet cannot end a match of this length."""
        most_a_hand = biddable(rules)[-1].value
        if not rules.target:
            return sum(self.marker) > (rules.fixed_hands or 0) * most_a_hand
        loser, winner = sorted(self.marker)
        ends_a_match = loser < rules.target <= winner < rules.target + most_a_hand
        return winner > 0 and not ends_a_match

    @property
    def like_a_count(self) -> bool:
        return sum(self.marker) >= _LEAST_COUNT


@dataclass(frozen=True, slots=True)
class Ruling:
    record: Record
    rules: Rules
    hands: tuple[HandRuling, ...]
    marker: Marker  # of a series, the sum of its matches
    over: bool
    hands_played: int
    # Who sits at the table, and who deals, after the last hand.
    players: tuple[str, ...]
    next_dealer: Seat | None
    results: tuple[Result, ...] = ()  # a slip's, whether they count or not
    series: Series | None = None  # for `results` and `walkover`
    length_stated: bool = False  # whether a slip, or its competition, gives the match's length

    @property
    def winner(self) -> Pair | None:
        if self.series:
            return self.series.winner
        return ahead(self.marker) if self.over else None

    @property
    def has_fault(self) -> bool:
        return any(hand.has_fault for hand in self.hands)

    @property
    def odd_results(self) -> list[Result]:
        return [result for result in self.results if result.odd(self.rules)]

    @property
    def impossible_results(self) -> list[Result]:
        """The odd results that a match of another length would not explain."""
        return [result for result in self.odd_results if self.length_stated or result.like_a_count]


class Ruled(NamedTuple):
    """A document of a file: its ruling, or the errors that stand in the way of one."""

    file: str
    number: int
    ruling: Ruling | None
    problems: list[Problem]
    competition: Competition | None = None  # in place of a ruling
