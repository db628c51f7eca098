"""How long a house player takes to answer, under the default rules. `--cpu` times the processor."""

import sys
import time
from collections.abc import Callable

from cuatrola_cli.game.hand import WholeHand
from cuatrola_cli.game.match import MatchScore
from cuatrola_cli.records.model import House, HouseLevel
from cuatrola_cli.session.house.turns import PLAYERS, house_move
from tests.support import run
from tools.bench.measure import verdict

HANDS = 100


def answer_times(level: HouseLevel, clock: Callable[[], float]) -> list[float]:
    """Over whole matches, with the house in every seat. A forced move is not counted."""
    match, seconds = MatchScore(), []
    for seed in range(HANDS):
        match = MatchScore() if match.over else match
        hand = WholeHand.deal(
            seed, match.rules, match.dealer or 0, match.marker, match.hands_played
        )
        while (outcome := hand.outcome) is None:
            start = clock()
            move = house_move(hand.view(hand.turn or 0), House(seed, level))
            if len(hand.legal_moves) > 1:
                seconds.append(clock() - start)
            hand.push(move)
        match.score(outcome)
    return sorted(seconds)


if __name__ == "__main__":
    print(run("--version").stdout.strip())
    for level in PLAYERS:
        seconds = answer_times(
            level, time.process_time if "--cpu" in sys.argv else time.perf_counter
        )
        print(f"{level}: {len(seconds)} choices, slowest {seconds[-1]:.2f} s")
        verdict(
            f"{level}, 95th percentile, s",
            seconds[len(seconds) * 95 // 100],
            0.3,
        )
