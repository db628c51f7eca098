"""How the other players are taken to bid: soundly for the marker, but not like clockwork.

Every list of chances here has one item for each shape of hand.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....game.bidding import Bid, Contract, contract_of, run_bidding
from ....game.seats import SEATS, Seat, pair_of, turn_order
from ....game.view import View
from .bid_model import BidModel, first_case, model_for
from .hand_shapes import SHAPES
from .stakes import Stakes, stakes_in

# For each call, how often it is made with each shape of hand.
Habits = dict[Contract, "array[float]"]

# At twice the odds that break even, a bid is called 2 ** _SHARPNESS times to one.
_SHARPNESS = 4
# Nobody feels surer than this that a bid will be made, or that it will fail.
_SUREST = 0.98
# Any call is made with any hand, once in a great while.
_WILD = 1e-6
# This share of players bid whatever is more likely made than not. A defence that trusted every
# bid to be the best call would throw away the very cards that beat theirs.
_LOOSE = 0.5
# What a player expects of a standing bid: the partner's is mostly made, and an opponent's
# is beaten the more often, the better one's own cards would do with no bid.
_PARTNER_MAKES = 0.85
_BEATEN_PER_SHARE = 0.5


class _Speaker(NamedTuple):
    """All that a player's call depends on, apart from their cards."""

    model: BidModel
    first_case: int
    standing: Contract
    is_partners_bid: bool
    stakes: Stakes


def habits_of(view: View, seat: Seat, standing: Bid | None) -> Habits:
    return _habits(_speaker(view, seat, standing))


def likelihoods(view: View, calls: Sequence[Contract]) -> list["array[float]"]:
    """For each seat, the chance of its call with each shape. It is 1 if the seat has not spoken."""
    found = [array("f", [1]) * len(SHAPES) for _ in SEATS]
    for place, call in enumerate(calls):
        seat = turn_order(view.mano)[place]
        standing, _struck_out = run_bidding(calls[:place], view.mano)
        if call is Contract.NONE:
            found[seat] = habits_of(view, seat, standing)[call]
        else:
            if call <= contract_of(standing):
                standing = None  # a bid that was struck out shows what it would have as the first
            found[seat] = _sound_or_loose(_speaker(view, seat, standing), call)
    return found


def _speaker(view: View, seat: Seat, standing: Bid | None) -> _Speaker:
    return _Speaker(
        model=model_for(view.rules),
        first_case=first_case(view, seat),
        standing=contract_of(standing),
        is_partners_bid=standing is not None and pair_of(standing.seat) == pair_of(seat),
        stakes=stakes_in(view, seat),
    )


@lru_cache(maxsize=1024)
def _sound_or_loose(speaker: _Speaker, bid: Contract) -> "array[float]":
    """How often a bid is made by a sound player or by a loose one, whichever is more."""
    shares = _shares(speaker.model, speaker.first_case, bid)
    loosely = (_LOOSE * _how_often_bid(share, break_even=0.5) for share in shares)
    return array("f", map(max, _habits(speaker)[bid], loosely))


@lru_cache(maxsize=4096)
def _habits(speaker: _Speaker) -> Habits:
    """Each bid, from the lowest, is set against the best of the calls below it."""
    stakes = speaker.stakes
    best_worths = _worths(_shares_if_passing(speaker), speaker.standing, stakes)
    habits = {Contract.NONE: [1.0] * len(SHAPES)}
    for contract in speaker.model.columns:
        if contract <= speaker.standing:
            continue
        shares = _shares(speaker.model, speaker.first_case, contract)
        lost = stakes.worth(-contract)
        swing = stakes.worth(contract) - lost
        called = [
            _how_often_bid(share, break_even=(worth - lost) / swing)
            for share, worth in zip(shares, best_worths, strict=True)
        ]
        for lower, often in habits.items():
            habits[lower] = [was * (1 - now) for was, now in zip(often, called, strict=True)]
        habits[contract] = called
        best_worths = list(map(max, best_worths, _worths(shares, contract, stakes)))
    return {
        call: array("f", [max(chance, _WILD) for chance in often]) for call, often in habits.items()
    }


def _shares_if_passing(speaker: _Speaker) -> list[float]:
    with_no_bid = _shares(speaker.model, speaker.first_case, Contract.NONE)
    if speaker.standing is Contract.NONE:
        return with_no_bid
    if speaker.is_partners_bid:
        return [_PARTNER_MAKES] * len(SHAPES)
    return [_BEATEN_PER_SHARE * share for share in with_no_bid]


@lru_cache(maxsize=256)
def _shares(model: BidModel, first: int, contract: Contract) -> list[float]:
    return list(map(model.columns[contract].share, range(first, first + len(SHAPES))))


def _worths(shares: Sequence[float], contract: Contract, stakes: Stakes) -> list[float]:
    lost = stakes.worth(-contract)
    swing = stakes.worth(contract) - lost
    return [lost + share * swing for share in shares]


def _how_often_bid(share: float, break_even: float) -> float:
    lean = (_odds(share) / _odds(break_even)) ** _SHARPNESS
    return lean / (1 + lean)


def _odds(chance: float) -> float:
    if chance > _SUREST:
        chance = _SUREST
    elif chance < 1 - _SUREST:
        chance = 1 - _SUREST
    return chance / (1 - chance)
