"""How the rest of a round of bidding goes in one layout, and how its contract then fares."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from ....game.bidding import Bid, Contract, contract_of, run_bidding
from ....game.moves import Call
from ....game.position import Position
from ....game.seats import SEATS, pair_of, turn_order
from ....game.view import View
from ...face_up.search import INFINITE, LOST, SWEEPS, TIED, WON, Search, winning_score
from ..layouts.beliefs import shape_of
from ..layouts.inference import beliefs_after, worth_by_grade
from ..layouts.self_play import SelfPlay
from ..model.bid_model import first_case, is_modelled, model_for
from ..model.bidding_habits import habits_of, stakes_in
from ..model.stakes import Stakes, gains_by_grade
from .certainty import is_certain

# A raise that is rarer than this in a layout is not followed up.
_RARE = 0.02
# The model cannot tell a bid that fails once in 200 times from one that never does.
_SUREST_BID = 0.995

Calls = tuple[Contract, ...]


class Fate(NamedTuple):
    """Of one move in one layout, for the player's pair."""

    stands: float  # the chance that nobody raises it
    # If it stands:
    won: float
    tied: float
    # Raised or not:
    gained: float
    match: float
    worth: float


def fate_of(grades: dict[int, float], gains: tuple[int, ...], stakes: Stakes) -> Fate:
    """Under one contract, from the chance of each way for the hand to end."""
    gained = match = 0.0
    for grade, chance in grades.items():
        gained += chance * gains[grade]
        match += chance * stakes.match(gains[grade])
    won = grades.get(WON, 0.0) + grades.get(SWEEPS, 0.0)
    return Fate(1.0, won, grades.get(TIED, 0.0), gained, match, stakes.worth_of(match, gained))


class BiddingRound:
    """With the cards `hidden`, a hand is played out, unless the model fits the rules."""

    def __init__(self, view: View, hidden: bool, listens: bool = True) -> None:
        assert view.dealer is not None
        self.view, self.dealer, self.hidden, self.listens = view, view.dealer, hidden, listens
        self.modelled = is_modelled(view)
        self.model, self.side = model_for(view.rules), pair_of(view.seat)
        self.order, self.stakes = turn_order(view.mano), stakes_in(view, view.seat)
        self.first = [first_case(view, seat) for seat in SEATS]
        self._habits = cache(partial(habits_of, view))
        self._bid_of = cache(lambda calls: run_bidding(calls, view.mano)[0])
        self._search = cache(lambda bid: Search(self._opening(bid), self.side))
        self._opening = cache(self._new_opening)
        self._table = cache(self._new_table)
        self._gains = cache(partial(gains_by_grade, rules=view.rules))
        self._certain = cache(lambda contract: is_certain(view, Call(contract)))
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
            sure = bid == own and self.modelled and self._certain(call)
            fate = fate_of(
                {WON: 1.0} if sure else self.grades(ending, bid), self._gains(bid), self.stakes
            )
            gained += often * fate.gained
            match += often * fate.match
            if bid == own:
                stands, won, tied = often, fate.won, fate.tied
        return Fate(stands, won, tied, gained, match, self.stakes.worth_of(match, gained))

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
            if call is Contract.NONE or (self.listens and often[self.shapes[seat]] > _RARE)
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
        if not self.hidden:
            return {self._face_up(bid): 1.0}
        if not self.modelled:
            return {self._table(calls).play_out(self._layout, self._seed): 1.0}
        if bid and (bid.seat != self.view.seat or self.view.bid):
            made = min(self._made(bid), _SUREST_BID)
            won = made if pair_of(bid.seat) == self.side else 1 - made
            return {WON: won, LOST: 1 - won}
        case = self.first[self.view.seat] + self.shapes[self.view.seat]
        share = self.model.columns[contract_of(bid)].share(case, (self._face_up(bid) - LOST) / 2)
        share = min(share, _SUREST_BID) if bid else share
        tied = 0.0 if bid else self.model.ties * share * (1 - share)
        return {WON: share - tied / 2, TIED: tied, LOST: 1 - share - tied / 2}
