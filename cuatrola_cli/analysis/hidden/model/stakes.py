"""What each result of a hand is worth: the chance of then winning the match.

A *gain* is the marker points that a hand gives a pair. Those of the other pair count as negative.
"""

from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

from ....game.bidding import Bid, Contract, biddable, contract_of
from ....game.rules import Rules
from ....game.seats import Pair, Seat, pair_of
from ....game.view import View
from .bid_model import BidModel, model_for

_MOST_GAIN = Contract.QUINTOLA.value
GAINS = range(-_MOST_GAIN, _MOST_GAIN + 1)
# A match with more points or hands to go than this is taken as a random walk.
_MOST_NEEDED = 40
_MOST_HANDS = 30
# Where the match is as good as decided, marker points still order the choices.
_PER_POINT = 1e-7


class Stakes(NamedTuple):
    """One pair's chance of the match after each of `GAINS`. A drawn match is half a win."""

    chances: tuple[float, ...]

    def match(self, gain: int) -> float:
        return self.chances[gain + _MOST_GAIN]

    def worth(self, gain: int) -> float:
        """What moves are compared by: the chance of the match, with the gain to break ties."""
        return self.worth_of(self.match(gain), gain)

    @staticmethod
    def worth_of(match: float, gain: float) -> float:
        return match + _PER_POINT * gain

    @property
    def point(self) -> float:
        """What one marker point is worth."""
        return (self.worth(1) - self.worth(-1)) / 2

    def opposed(self) -> "Stakes":
        """The other pair's stakes."""
        return Stakes(tuple(1 - chance for chance in reversed(self.chances)))


def match_decided(view: View) -> int:
    """1 if the player's pair can no longer be caught, -1 if the other cannot, and else 0."""
    rules = view.rules
    if not rules.fixed_hands:
        return 0
    pair = pair_of(view.seat)
    lead = view.marker[pair] - view.marker[1 - pair]
    still_to_win = max(biddable(rules)) * (rules.fixed_hands - view.hands_played)
    if abs(lead) <= still_to_win:
        return 0
    return 1 if lead > 0 else -1


def gains_by_grade(bid: Bid | None, rules: Rules) -> tuple[int, ...]:
    """The gain for each of the search's grades: swept, lost, tied, won and sweeps."""
    usual = contract_of(bid).value
    sweep = usual if bid else rules.sweep
    return -sweep, -usual, 0, usual, sweep


def stakes_in(view: View, seat: Seat) -> Stakes:
    """The stakes of this seat's pair, in the hand that the view is of."""
    # An endgame may not say who dealt, which matters little to the match.
    manos = 0 if view.dealer is None else pair_of(view.mano)
    return stakes_for(pair_of(seat), manos, view.marker, view.hands_played, view.rules)


def stakes_for(
    pair: Pair, manos: Pair, marker: tuple[int, int], hands_played: int, rules: Rules
) -> Stakes:
    """A pair's stakes, where `manos` is the pair of this hand's mano."""
    model = model_for(rules)
    own, other = marker[manos], marker[1 - manos]
    if rules.target is not None:
        stakes = _stakes_to_target(model, rules.target - own, rules.target - other)
    else:
        hands_after = (rules.fixed_hands or 0) - hands_played - 1
        stakes = _stakes_in_fixed_hands(model, own - other, hands_after)
    return stakes if pair == manos else stakes.opposed()


def chance_before(
    pair: Pair, manos: Pair, marker: tuple[int, int], hands_played: int, rules: Rules
) -> float:
    """A pair's chance of winning the match, before the cards are dealt."""
    model = model_for(rules)
    if rules.target:
        usual = model.usual_gains(rules.target - marker[manos], rules.target - marker[1 - manos])
    else:
        usual = model.usual_gains()
    stakes = stakes_for(manos, manos, marker, hands_played, rules)
    chance = sum(often * match for often, match in zip(usual, stakes.chances, strict=True))
    return chance if pair == manos else 1 - chance


# From here on, a chance is that of the pair that has the mano. The other has it in the next hand.


@lru_cache(maxsize=256)
def _stakes_to_target(model: BidModel, own_needs: int, other_needs: int) -> Stakes:
    if max(own_needs, other_needs) <= _MOST_NEEDED:
        return Stakes(tuple(_race_after(model, own_needs, other_needs, gain) for gain in GAINS))
    points_a_hand = sum(often * abs(gain) for gain, often in _far_from_target(model))
    hands = (own_needs + other_needs) / points_a_hand
    return _random_walk(model, lead=other_needs - own_needs, hands=hands)


@lru_cache(maxsize=256)
def _stakes_in_fixed_hands(model: BidModel, lead: int, hands_after: int) -> Stakes:
    if hands_after > _MOST_HANDS:
        return _random_walk(model, lead, hands_after)
    return Stakes(tuple(1 - _stays_ahead(model, -lead - gain, hands_after) for gain in GAINS))


def _far_from_target(model: BidModel) -> list[tuple[int, float]]:
    """Each gain, and how often a hand gives it while the marker does not affect the bidding."""
    return list(zip(GAINS, model.usual_gains(), strict=True))


def _random_walk(model: BidModel, lead: int, hands: float) -> Stakes:
    variance = sum(often * gain**2 for gain, often in _far_from_target(model))
    spread = sqrt(2 * variance * hands)
    return Stakes(tuple((1 + erf((lead + gain) / spread)) / 2 for gain in GAINS))


def _race_after(model: BidModel, own_needs: int, other_needs: int, gain: int) -> float:
    """The chance of reaching the target first, once this hand has given the gain."""
    if gain > 0:
        own_needs -= gain
    else:
        other_needs += gain
    if own_needs <= 0:
        return 1.0
    if other_needs <= 0:
        return 0.0
    return 1 - _race(model, other_needs, own_needs)


@lru_cache(maxsize=4096)
def _race(model: BidModel, own_needs: int, other_needs: int) -> float:
    """The chance of reaching the target first, before a hand is dealt."""
    # A tie only passes the mano over, so this chance and the other pair's define each other.
    ours, we_tie = _race_unless_tied(model, own_needs, other_needs)
    theirs, they_tie = _race_unless_tied(model, other_needs, own_needs)
    return (ours + we_tie * (1 - theirs - they_tie)) / (1 - we_tie * they_tie)


def _race_unless_tied(model: BidModel, own_needs: int, other_needs: int) -> tuple[float, float]:
    """The chance that this hand is not tied and the race is won, and the chance that it is tied."""
    often = dict(zip(GAINS, model.usual_gains(own_needs, other_needs), strict=True))
    tied = often.pop(0)
    won = sum(often[gain] * _race_after(model, own_needs, other_needs, gain) for gain in often)
    return won, tied


@lru_cache(maxsize=16384)
def _stays_ahead(model: BidModel, lead: int, hands_left: int) -> float:
    """The chance of ending a match of fixed length ahead."""
    if hands_left <= 0 or abs(lead) > max(model.columns) * hands_left:
        return 0.5 if lead == 0 else float(lead > 0)
    return sum(
        often * (1 - _stays_ahead(model, -lead - gain, hands_left - 1))
        for gain, often in _far_from_target(model)
        if often
    )
