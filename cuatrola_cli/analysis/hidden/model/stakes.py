"""What each result of a hand is worth: the chance of then winning the match."""

from collections.abc import Callable
from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

from ....game.bidding import Bid, Contract, biddable, contract_of
from ....game.rules import Rules
from ....game.seats import Pair, pair_of
from ....game.view import View
from .bid_model import FAR, BidModel, model_for

MOST = Contract.QUINTOLA.value
GAINS = range(-MOST, MOST + 1)
# A longer match than this is taken as a random walk.
_MOST_NEEDED, _MOST_HANDS = 40, 30
# Where the match is as good as decided, marker points still order the choices.
_PER_POINT = 1e-7


class Stakes(NamedTuple):
    """For one pair. A drawn match is half."""

    chances: tuple[float, ...]

    def match(self, gain: int) -> float:
        """After the pair gains this many marker points; the other pair's count as negative."""
        return self.chances[gain + MOST]

    def worth(self, gain: int) -> float:
        return self.worth_of(self.match(gain), gain)

    @staticmethod
    def worth_of(match: float, gain: float) -> float:
        return match + _PER_POINT * gain

    @property
    def point(self) -> float:
        """What one marker point is worth."""
        return (self.worth(1) - self.worth(-1)) / 2

    def opposed(self) -> "Stakes":
        return Stakes(tuple(1 - chance for chance in reversed(self.chances)))


def match_decided(view: View) -> int:
    """1 if the player's pair can no longer be caught, -1 if the other cannot, and else 0."""
    rules, pair = view.rules, pair_of(view.seat)
    lead = view.marker[pair] - view.marker[1 - pair]
    if not rules.fixed_hands or abs(lead) <= max(biddable(rules)) * (
        rules.fixed_hands - view.hands_played
    ):
        return 0
    return 1 if lead > 0 else -1


def gains_by_grade(bid: Bid | None, rules: Rules) -> tuple[int, ...]:
    worth = contract_of(bid).value
    swept = worth if bid else rules.sweep
    return -swept, -worth, 0, worth, swept


def stakes_for(
    pair: Pair, manos: Pair, marker: tuple[int, int], hands_played: int, rules: Rules
) -> Stakes:
    """`manos` is the pair of this hand's mano. The other has the next."""
    stakes = _manos_stakes(model_for(rules), marker[manos], marker[1 - manos], hands_played, rules)
    return stakes if pair == manos else stakes.opposed()


def chance_before(
    pair: Pair, manos: Pair, marker: tuple[int, int], hands_played: int, rules: Rules
) -> float:
    """Of winning the match, before the cards are dealt."""
    needs = [
        min(rules.target - marker[p], FAR) if rules.target else FAR for p in (manos, 1 - manos)
    ]
    swings = model_for(rules).swings[needs[0] - 1][needs[1] - 1]
    stakes = stakes_for(manos, manos, marker, hands_played, rules)
    chance = sum(often * match for often, match in zip(swings, stakes.chances, strict=True))
    return chance if pair == manos else 1 - chance


@lru_cache(maxsize=256)
def _manos_stakes(model: BidModel, own: int, other: int, played: int, rules: Rules) -> Stakes:
    usual = list(zip(GAINS, model.swings[-1][-1], strict=True))
    variance = sum(often * gain**2 for gain, often in usual)
    after: Callable[[int], float]
    if rules.target is not None:
        needs = rules.target - own, rules.target - other
        hands = sum(needs) / sum(often * abs(gain) for gain, often in usual)
        is_long = max(needs) > _MOST_NEEDED

        def after(gain: int) -> float:
            return _racing_after(model, *needs, gain)
    else:
        hands = left = (rules.fixed_hands or 0) - played - 1
        is_long = left > _MOST_HANDS

        def after(gain: int) -> float:
            return 1 - _leading(model, other - own - gain, left)

    if is_long:
        spread = sqrt(2 * variance * hands)
        return Stakes(tuple((1 + erf((own - other + gain) / spread)) / 2 for gain in GAINS))
    return Stakes(tuple(map(after, GAINS)))


def _racing_after(model: BidModel, own: int, other: int, gain: int) -> float:
    own, other = own - max(gain, 0), other + min(gain, 0)
    if min(own, other) <= 0:
        return float(own <= 0)
    return 1 - _racing(model, other, own)


@lru_cache(maxsize=4096)
def _racing(model: BidModel, own: int, other: int) -> float:
    """The chance of the pair that has the mano and needs `own` marker points, against `other`."""

    def unless_tied(own: int, other: int) -> tuple[float, float]:
        swings = model.swings[min(own, FAR) - 1][min(other, FAR) - 1]
        decided = (swings[g + MOST] * _racing_after(model, own, other, g) for g in GAINS if g)
        return sum(decided), swings[MOST]

    # A tie only passes the mano over, so this chance and the other pair's define each other.
    (ours, we_tie), (theirs, they_tie) = unless_tied(own, other), unless_tied(other, own)
    return (ours + we_tie * (1 - theirs - they_tie)) / (1 - we_tie * they_tie)


@lru_cache(maxsize=16384)
def _leading(model: BidModel, lead: int, left: int) -> float:
    """The chance of the pair that has the mano, with this lead and so many hands to play."""
    if left <= 0 or abs(lead) > max(model.columns) * left:
        return 0.5 if lead == 0 else float(lead > 0)
    return sum(
        often * (1 - _leading(model, -lead - gain, left - 1))
        for gain, often in zip(GAINS, model.swings[-1][-1], strict=True)
        if often
    )
