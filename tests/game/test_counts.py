import random

import pytest

from cuatrola_cli.game.bidding import for_tricks
from cuatrola_cli.game.possible_counts import ways_to_count
from tests.support import play_randomly, random_hand, random_rules


def test_no_count_that_happened_is_refused():
    rng = random.Random(3)
    for _ in range(200):
        hand = random_hand(rng, random_rules(rng))
        size = len(hand.order)
        play_randomly(rng, hand, size * 5)
        assert (tuple(hand.tricks), hand.to_play & 1) in ways_to_count(tuple(hand.points), size)
        assert not (for_tricks(hand.bid) and hand.sung)


@pytest.mark.parametrize("points", [(66, 65), (125, 5), (60, 60), (230, 0), (129, 1)])
def test_counts_that_no_hand_gives(points):
    assert ways_to_count(points, 4) == ()
