"""Matches to 5 between `expert` and another player.

python -m tools.bench.strength [MATCHES] [club | beginner | THE_PYTHON_OF_ANOTHER_INSTALL]

Each set of deals is played twice, with the pairs swapped, and the interval is over those sets.
"""

import json
import subprocess
import sys
from functools import cache, partial
from pathlib import Path
from statistics import mean, stdev

from cuatrola_cli import Hand
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.match import Match
from cuatrola_cli.game.moves import Move
from cuatrola_cli.session.house.turns import PLAYERS
from tools.bench.measure import verdict


@cache
def other_install(python: str) -> "subprocess.Popen[str]":
    command = [python, "-I", str(Path(__file__).with_name("rival.py"))]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def move_of(player: str, hand: Hand, deal: str, seed: int) -> Move | str:
    if len(hand.legal_moves) == 1:
        return hand.legal_moves[0]
    if player in PLAYERS:
        return PLAYERS[player](hand.view(hand.turn or 0), seed)
    rival = other_install(player)
    asked = [deal, hand.dealer, hand.marker, list(map(str, hand.moves)), seed]
    print(json.dumps(asked), file=rival.stdin, flush=True)
    assert rival.stdout is not None
    return rival.stdout.readline().strip()


def play_match(rival: str, deals: int, pair: int) -> bool:
    match = Match(dealer=deals % 4)
    while not match.over:
        deal = f"strength {deals} {match.hands_played}"
        hand = Hand.deal(deal, dealer=match.dealer or 0, marker=match.marker)
        while (outcome := hand.outcome) is None:
            seed = 1000 * deals + 40 * match.hands_played + len(hand.moves)
            hand.push(
                move_of("expert" if (hand.turn or 0) & 1 == pair else rival, hand, deal, seed)
            )
        match.score(outcome)
    return match.winner == pair


def play_both_ways(rival: str, deals: int) -> float:
    return (play_match(rival, deals, 0) + play_match(rival, deals, 1)) / 2


if __name__ == "__main__":
    matches = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    work, won = partial(play_both_ways, sys.argv[2] if len(sys.argv) > 2 else "club"), []
    for result in ordered_map(work, range(matches // 2), core_count()):
        won.append(result)
        if len(won) % 50 == 0 or len(won) == matches // 2:
            share, margin = 100 * mean(won), 196 * stdev(won) / len(won) ** 0.5
            print(f"{share:.1f}% of {2 * len(won)} matches, +-{margin:.1f}", flush=True)
    verdict("matches won, %", share, 50, at_least=True)
