"""How the rest of a round of bidding goes in one layout, and how its contract then fares."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from ....game.bidding import Bid, Contract, contract_of, standing_bid
from ....game.moves import Call
from ....game.position import Position
from ....game.seats import SEATS, Seat, pair_of, turn_order
from ....game.view import View
from ...face_up.search import INFINITE, LOST, SWEEPS, TIED, WON, Search, winning_score
from ..layouts.beliefs import shape_of
from ..layouts.inference import Layout, beliefs_after, worth_by_grade
from ..layouts.self_play import SelfPlay
from ..model.bid_model import first_case, is_modelled, model_for
from ..model.bidding_habits import habits_of
from ..model.stakes import Stakes, gains_by_grade, stakes_in
from .certainty import is_certain

# A raise that is rarer than this in a layout is not followed up.
_RARE = 0.02
# The model cannot tell a bid that fails once in 200 times from one that never does.
_SUREST_BID = 0.995

Calls = tuple[Contract, ...]
# The chance of each grade. A grade is a way for the hand to end, such as LOST, TIED or WON.
Grades = dict[int, float]


class Fate(NamedTuple):
    """What becomes of one move in one layout, for the player's pair."""

    stands: float  # the chance that nobody raises it
    # If it stands:
    won: float
    tied: float
    # Raised or not:
    gained: float  # the marker points expected, less the other pair's
    match: float  # the chance of winning the match
    worth: float  # what moves are compared by: `match`, with `gained` to break ties


def fate_of(grades: Grades, gains: tuple[int, ...], stakes: Stakes) -> Fate:
    """The fate of a move under a contract that is already settled."""
    gained = match = 0.0
    for grade, chance in grades.items():
        gained += chance * gains[grade]
        match += chance * stakes.match(gains[grade])
    return Fate(
        stands=1.0,
        won=grades.get(WON, 0.0) + grades.get(SWEEPS, 0.0),
        tied=grades.get(TIED, 0.0),
        gained=gained,
        match=match,
        worth=stakes.worth_of(match, gained),
    )


class BiddingRound:
    """Call `deal` with a layout, and then ask for the `fate` of each call in it.

    A contract is solved face up unless the cards are `hidden`. Then the model says how it fares,
    or it is played out where no model fits the rules. Unless it `listens`, everybody who has
    still to speak is taken to pass.
    """

    def __init__(self, view: View, hidden: bool, listens: bool = True) -> None:
        assert view.dealer is not None
        self._view = view
        self._dealer = view.dealer
        self._hidden = hidden
        self._listens = listens
        self._modelled = is_modelled(view)
        self._model = model_for(view.rules)
        self._side = pair_of(view.seat)
        self._speakers = turn_order(view.mano)
        self._stakes = stakes_in(view, view.seat)
        self._first_cases = [first_case(view, seat) for seat in SEATS]

        # These are the same in every layout, so each is worked out once.
        self._habits = cache(partial(habits_of, view))
        self._bid_after = cache(partial(standing_bid, mano=view.mano))
        self._opening = cache(self._new_opening)
        self._search = cache(lambda bid: Search(self._opening(bid), self._side))
        self._self_play = cache(self._new_self_play)
        self._gains = cache(partial(gains_by_grade, rules=view.rules))
        self._is_certain = cache(lambda contract: is_certain(view, Call(contract)))

        self.deal([], seed=0)

    def deal(self, layout: Layout, seed: int) -> None:
        self._layout = layout
        self._seed = seed
        self.shapes = [shape_of(cards, self._view.trump) for cards in layout]
        self._grades_face_up: dict[Bid | None, int] = {}
        self._chances_by_margin: dict[Bid, float] = {}

    def fate(self, call: Contract) -> Fate:
        calls = (*self._view.calls, call)
        unraised = self._bid_after(calls)
        stands = won = tied = gained = match = 0.0
        for ending, chance in self._endings(calls):
            bid = self._bid_after(ending)
            if bid == unraised and self._modelled and self._is_certain(call):
                grades = {WON: 1.0}
            else:
                grades = self.grades(ending, bid)
            after_ending = fate_of(grades, self._gains(bid), self._stakes)
            gained += chance * after_ending.gained
            match += chance * after_ending.match
            if bid == unraised:
                stands = chance
                won = after_ending.won
                tied = after_ending.tied
        worth = self._stakes.worth_of(match, gained)
        return Fate(stands=stands, won=won, tied=tied, gained=gained, match=match, worth=worth)

    def grades(self, calls: Calls, bid: Bid | None) -> Grades:
        """How the hand ends after these four calls, whose highest is `bid`."""
        if not self._hidden:
            return {self._grade_face_up(bid): 1.0}
        if not self._modelled:
            return {self._self_play(calls).play_out(self._layout, self._seed): 1.0}
        if bid and (bid.seat != self._view.seat or self._view.bid):
            # Somebody else has bid, so the layouts are far from usual for either hand.
            return self._grades_by_margin(bid)
        return self._grades_by_own_hand(bid)

    def _grades_by_margin(self, bid: Bid) -> Grades:
        """Judge a bid by how comfortably it is made, or how badly it fails, face up."""
        made = min(self._chance_by_margin(bid), _SUREST_BID)
        won = made if pair_of(bid.seat) == self._side else 1 - made
        return {WON: won, LOST: 1 - won}

    def _grades_by_own_hand(self, bid: Bid | None) -> Grades:
        """Look up how hands like the player's fare, given this layout's result face up."""
        # The model takes that result as 0 for a loss, a half for a tie and 1 for a win.
        face_up = (self._grade_face_up(bid) - LOST) / (WON - LOST)
        share = self._model.columns[contract_of(bid)].share(self._case(self._view.seat), face_up)
        if bid:
            share = min(share, _SUREST_BID)
            return {WON: share, LOST: 1 - share}
        # The share counts a tie as half a win. Ties are commonest where the hand is even.
        tied = self._model.ties * share * (1 - share)
        return {WON: share - tied / 2, TIED: tied, LOST: 1 - share - tied / 2}

    def _endings(self, calls: Calls) -> Iterator[tuple[Calls, float]]:
        """Each way for the bidding to end after these calls, with its chance."""
        if len(calls) == len(self._speakers):
            yield calls, 1.0
            return
        seat = self._speakers[len(calls)]
        likely = {}
        for call, by_shape in self._habits(seat, self._bid_after(calls)).items():
            chance = by_shape[self.shapes[seat]]
            if call is Contract.NONE or (self._listens and chance > _RARE):
                likely[call] = chance
        total = sum(likely.values())
        for call, chance in likely.items():
            for ending, chance_of_rest in self._endings((*calls, call)):
                yield ending, chance_of_rest * chance / total

    def _case(self, seat: Seat) -> int:
        """The model's index for this seat's place in the bidding, the card shown and its hand."""
        return self._first_cases[seat] + self.shapes[seat]

    def _grade_face_up(self, bid: Bid | None) -> int:
        if bid not in self._grades_face_up:
            search = self._search(bid)
            search.deal(self._layout)
            self._grades_face_up[bid] = search.grade()
        return self._grades_face_up[bid]

    def _chance_by_margin(self, bid: Bid) -> float:
        if bid not in self._chances_by_margin:
            search = self._search(bid)
            search.deal(self._layout)
            score = search.score(-INFINITE, INFINITE)
            if pair_of(bid.seat) != self._side:
                score = -score
            defenders = [seat for seat in SEATS if pair_of(seat) != pair_of(bid.seat)]
            self._chances_by_margin[bid] = self._model.made_by_margin(
                bid.contract,
                self._case(bid.seat),
                margin=score - winning_score(self._opening(bid)),
                defenders_cases=map(self._case, defenders),
            )
        return self._chances_by_margin[bid]

    def _new_opening(self, bid: Bid | None) -> Position:
        return Position.dealt([0] * 4, self._view.trump, self._dealer, bid, self._view.rules)

    def _new_self_play(self, calls: Calls) -> SelfPlay:
        opening = self._opening(self._bid_after(calls))
        beliefs = beliefs_after(self._view, calls)
        return SelfPlay(opening, self._side, beliefs, worth_by_grade(self._view, opening))
