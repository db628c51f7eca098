"""How the rest of a round of bidding goes in one layout, and how its contract then fares."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from ...game.bidding import Bid, Contract, contract_of, run_bidding
from ...game.position import Position
from ...game.seats import SEATS, pair_of, turn_order
from ...game.view import View
from ..face_up.search import INFINITE, LOST, SWEEPS, SWEPT, TIED, WON, Search, winning_score
from .beliefs import shape_of
from .bid_model import first_case, model_for
from .bidding_habits import habits_of, stakes_in
from .inference import beliefs_after, worth_by_grade
from .self_play import SelfPlay
from .stakes import gains_by_grade

# A raise that is rarer than this in a layout is not followed up.
_RARE = 0.02

Calls = tuple[Contract, ...]


class Fate(NamedTuple):
    """Of one call in one layout, for the caller's pair."""

    stands: float  # the chance that nobody raises it
    # If it stands:
    won: float
    tied: float
    face_up: float  # only where no bid has been heard
    # Raised or not:
    gained: float
    match: float


class BiddingRound:
    """Hands are `played_out` by the house player, or else solved and put through the model."""

    def __init__(self, view: View, played_out: bool) -> None:
        assert view.dealer is not None
        self.view, self.played_out, self.dealer = view, played_out, view.dealer
        self.model, self.side = model_for(view.rules), pair_of(view.seat)
        self.order, self.stakes = turn_order(view.mano), stakes_in(view, view.seat)
        self.first = [first_case(view, seat) for seat in SEATS]
        self._habits = cache(partial(habits_of, view))
        self._bid_of = cache(lambda calls: run_bidding(calls, view.mano)[0])
        self._search = cache(lambda bid: Search(self._opening(bid), self.side))
        self._opening = cache(self._new_opening)
        self._table = cache(self._new_table)
        self._layout: list[int] = []
        self.shapes: list[int] = []
        self._solved: dict[Bid | None, int] = {}
        self._chances: dict[Bid, float] = {}
        self._seed = 0

    def deal(self, layout: list[int], seed: int) -> None:
        self._layout, self._seed, self._solved, self._chances = layout, seed, {}, {}
        self.shapes = [shape_of(cards, self.view.trump) for cards in layout]

    def fate(self, call: Contract) -> Fate:
        calls = (*self.view.calls, call)
        own = self._bid_of(calls)
        stands = won = tied = gained = match = 0.0
        for ending, often in self._endings(calls):
            bid = self._bid_of(ending)
            gains = gains_by_grade(bid, self.view.rules)
            grades = self.grades(ending, bid)
            for grade, chance in grades.items():
                gained += often * chance * gains[grade]
                match += often * chance * self.stakes.match(gains[grade])
            if bid == own:
                stands, tied = often, grades.get(TIED, 0.0)
                won = grades.get(WON, 0.0) + grades.get(SWEEPS, 0.0)
        face_up = 0.0 if self.view.bid else _share(self._face_up(own))
        return Fate(stands, won, tied, face_up, gained, match)

    def _new_opening(self, bid: Bid | None) -> Position:
        return Position.dealt([0] * 4, self.view.trump, self.dealer, bid, self.view.rules)

    def _new_table(self, calls: Calls) -> SelfPlay:
        opening = self._opening(self._bid_of(calls))
        beliefs = beliefs_after(self.view, calls)
        return SelfPlay(opening, self.side, beliefs, worth_by_grade(self.view, opening))

    def _endings(self, calls: Calls) -> Iterator[tuple[Calls, float]]:
        if len(calls) == len(self.order):
            yield calls, 1.0
            return
        seat = self.order[len(calls)]
        likely = [
            (call, often[self.shapes[seat]])
            for call, often in self._habits(seat, self._bid_of(calls)).items()
            if call is Contract.NONE or often[self.shapes[seat]] > _RARE
        ]
        total = sum([chance for _, chance in likely])
        for call, chance in likely:
            for ending, rest in self._endings((*calls, call)):
                yield ending, rest * chance / total

    def _face_up(self, bid: Bid | None) -> int:
        if bid not in self._solved:
            search = self._search(bid)
            search.deal(self._layout)
            self._solved[bid] = search.grade()
        return self._solved[bid]

    def _made(self, bid: Bid) -> float:
        """Of another's bid, or of one over another's."""
        if bid not in self._chances:
            search, opening = self._search(bid), self._opening(bid)
            search.deal(self._layout)
            score = search.score(-INFINITE, INFINITE) * (
                1 if pair_of(bid.seat) == self.side else -1
            )
            own, *rivals = (self.first[bid.seat ^ n] + self.shapes[bid.seat ^ n] for n in (0, 1, 3))
            margin = score - winning_score(opening)
            self._chances[bid] = self.model.made_by_margin(bid.contract, own, margin, rivals)
        return self._chances[bid]

    def grades(self, calls: Calls, bid: Bid | None) -> dict[int, float]:
        """The chance of each way for the hand to end."""
        if self.played_out:
            return {self._table(calls).play_out(self._layout, self._seed): 1.0}
        if bid and (bid.seat != self.view.seat or self.view.bid):
            made = self._made(bid)
            return (
                {WON: made, LOST: 1 - made}
                if pair_of(bid.seat) == self.side
                else {WON: 1 - made, LOST: made}
            )
        grade, seat = self._face_up(bid), self.view.seat
        columns = self.model.columns[contract_of(bid)]
        share = columns.share(self.first[seat] + self.shapes[seat], _share(grade))
        can_tie = bid is None and self.view.rules.tie == "nobody"
        tied = self.model.ties * share * (1 - share) * can_tie
        return {
            SWEEPS if grade == SWEEPS else WON: share - tied / 2,
            TIED: tied,
            SWEPT if grade == SWEPT else LOST: 1 - share - tied / 2,
        }


def _share(grade: int) -> float:
    return 0.5 if grade == TIED else float(grade > TIED)
