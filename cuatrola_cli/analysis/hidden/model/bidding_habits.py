"""How the other players are taken to bid: soundly for the marker, but not like clockwork."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from ....game.bidding import Bid, Contract, contract_of, run_bidding
from ....game.seats import SEATS, Seat, pair_of, turn_order
from ....game.view import View
from .bid_model import BidModel, first_case, model_for
from .hand_shapes import SHAPES
from .stakes import Stakes, stakes_for

# For each call, how often it is made with each shape of hand.
Habits = dict[Contract, "array[float]"]
# The first case of a seat, the bid that stands, and whether it is the partner's.
_Situation = tuple[BidModel, int, Contract, bool, Stakes]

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


def _situation(view: View, seat: Seat, standing: Bid | None) -> _Situation:
    partners = standing is not None and pair_of(standing.seat) == pair_of(seat)
    first, stakes = first_case(view, seat), stakes_in(view, seat)
    return model_for(view.rules), first, contract_of(standing), partners, stakes


def habits_of(view: View, seat: Seat, standing: Bid | None) -> Habits:
    return _habits(_situation(view, seat, standing))


def likelihoods(view: View, calls: Sequence[Contract]) -> list["array[float]"]:
    """For each seat, the chance of its call with each shape; 1 if it has not spoken."""
    found = [array("f", [1]) * len(SHAPES) for _ in SEATS]
    for place, (seat, call) in enumerate(zip(turn_order(view.mano), calls, strict=False)):
        standing = run_bidding(calls[:place], view.mano)[0]
        if call is Contract.NONE:
            found[seat] = habits_of(view, seat, standing)[call]
        else:
            # A bid that was struck out still shows what it would have as the first.
            over = standing if call > contract_of(standing) else None
            found[seat] = _loose_habit(_situation(view, seat, over), call)
    return found


@lru_cache(maxsize=1024)
def _loose_habit(situation: _Situation, bid: Contract) -> "array[float]":
    leans = (_odds(share) ** _SHARPNESS for share in _shares(*situation[:2], bid))
    loosely = (_LOOSE * lean / (1 + lean) for lean in leans)
    return array("f", map(max, _habits(situation)[bid], loosely))


@lru_cache(maxsize=256)
def _shares(model: BidModel, first: int, contract: Contract) -> list[float]:
    return list(map(model.columns[contract].share, range(first, first + len(SHAPES))))


def _odds(chance: float) -> float:
    chance = _SUREST if chance > _SUREST else 1 - _SUREST if chance < 1 - _SUREST else chance
    return chance / (1 - chance)


@lru_cache(maxsize=4096)
def _habits(situation: _Situation) -> Habits:
    model, first, standing, partners, stakes = situation
    shares = _shares(model, first, Contract.NONE)
    if standing is not Contract.NONE:
        shares = [_PARTNER_MAKES if partners else _BEATEN_PER_SHARE * share for share in shares]
    lost, won = stakes.worth(-standing), stakes.worth(standing)
    # What the best call so far is worth, for each shape.
    values = [lost + share * (won - lost) for share in shares]
    habits = {Contract.NONE: [1.0] * len(shares)}
    for contract in (contract for contract in model.columns if contract > standing):
        shares = _shares(model, first, contract)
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
