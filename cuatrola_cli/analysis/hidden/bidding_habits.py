"""How the other players are taken to bid: soundly for the marker, but not like clockwork."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from ...game.bidding import Bid, Contract, contract_of, run_bidding
from ...game.seats import SEATS, Seat, pair_of, turn_order
from ...game.view import View
from .bid_model import BidModel, first_case, model_for
from .hand_shapes import SHAPES
from .stakes import Stakes, stakes_for

# For each call, how often it is made with each shape of hand.
Habits = dict[Contract, "array[float]"]

# At twice the odds that break even, a bid is called 2 ** _SHARPNESS times to one.
_SHARPNESS = 4
_SUREST = 0.98
_WILD = 1e-6  # any call is made with any hand, once in a great while
# Many players bid whatever is more likely made than not. A defence that trusted every bid to be
# the best call would throw away the very cards that beat theirs.
_LOOSE = 0.5
# What a player expects of a standing bid: the partner's is mostly made, and an opponent's
# is beaten the more often, the better one's own cards would do with no bid.
_PARTNER_MAKES, _BEATEN_PER_SHARE = 0.85, 0.5


def stakes_in(view: View, seat: Seat) -> Stakes:
    # An endgame may not say who dealt, which matters little to the match.
    manos = 0 if view.dealer is None else pair_of(view.mano)
    return stakes_for(pair_of(seat), manos, view.marker, view.hands_played, view.rules)


def habits_of(view: View, seat: Seat, standing: Bid | None) -> Habits:
    return _habits(
        model_for(view.rules),
        first_case(view, seat),
        contract_of(standing),
        standing is not None and pair_of(standing.seat) == pair_of(seat),
        stakes_in(view, seat),
    )


def likelihoods(view: View, calls: Sequence[Contract]) -> list["array[float]"]:
    """For each seat, the chance of its call with each shape; 1 if it has not spoken."""
    found = [array("f", [1]) * len(SHAPES) for _ in SEATS]
    for place, (seat, call) in enumerate(zip(turn_order(view.mano), calls, strict=False)):
        habits = habits_of(view, seat, run_bidding(calls[:place], view.mano)[0])
        # A bid that was struck out still shows what it would have as the first.
        found[seat] = habits[call] if call in habits else habits_of(view, seat, None)[call]
        if call is not Contract.NONE:
            first = first_case(view, seat)
            loosely = _loose_habit(model_for(view.rules), first, call)
            found[seat] = array("f", map(max, found[seat], loosely))
    return found


@lru_cache(maxsize=256)
def _loose_habit(model: BidModel, first: int, contract: Contract) -> list[float]:
    columns, cases = model.columns[contract], range(first, first + len(SHAPES))
    leans = (_odds(columns.share(case)) ** _SHARPNESS for case in cases)
    return [_LOOSE * lean / (1 + lean) for lean in leans]


def _odds(chance: float) -> float:
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    return chance / (1 - chance)


@lru_cache(maxsize=2048)
def _habits(
    model: BidModel, first: int, standing: Contract, partners: bool, stakes: Stakes
) -> Habits:
    cases = range(first, first + len(SHAPES))
    shares = list(map(model.columns[Contract.NONE].share, cases))
    if standing is not Contract.NONE:
        shares = [_PARTNER_MAKES if partners else _BEATEN_PER_SHARE * share for share in shares]
    lost, won = stakes.worth(-standing), stakes.worth(standing)
    # What the best call so far is worth, for each shape.
    values = [lost + share * (won - lost) for share in shares]
    habits = {Contract.NONE: [1.0] * len(cases)}
    for contract in (contract for contract in model.columns if contract > standing):
        shares = list(map(model.columns[contract].share, cases))
        lost = stakes.worth(-contract)
        swing = stakes.worth(contract) - lost
        leans = (
            (_odds(share) / _odds((value - lost) / swing)) ** _SHARPNESS
            for share, value in zip(shares, values, strict=True)
        )
        called = [lean / (1 + lean) for lean in leans]
        for lower, often in habits.items():
            habits[lower] = [was * (1 - now) for was, now in zip(often, called, strict=True)]
        habits[contract] = called
        values = [max(v, lost + share * swing) for v, share in zip(values, shares, strict=True)]
    return {call: array("f", [max(p, _WILD) for p in often]) for call, often in habits.items()}
