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
from cuatrola_cli.analysis.intervals import Z_95
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.match import MatchScore
from cuatrola_cli.game.moves import Move
from cuatrola_cli.game.seats import pair_of
from cuatrola_cli.session.house.turns import PLAYERS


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
    asked = {
        "deal": deal,
        "dealer": hand.dealer,
        "marker": hand.marker,
        "moves": list(map(str, hand.moves)),
        "seed": seed,
    }
    print(json.dumps(asked), file=rival.stdin, flush=True)
    assert rival.stdout is not None
    return rival.stdout.readline().strip()


def play_match(rival: str, deals: int, pair: int) -> bool:
    """Whether the expert, as this pair, wins the match that has this set of deals."""
    match = MatchScore(dealer=deals % 4)
    while not match.over:
        deal = f"strength {deals} {match.hands_played}"
        hand = Hand.deal(deal, dealer=match.dealer or 0, marker=match.marker)
        while (outcome := hand.outcome) is None:
            seed = 1000 * deals + 40 * match.hands_played + len(hand.moves)
            player = "expert" if pair_of(hand.turn or 0) == pair else rival
            hand.push(move_of(player, hand, deal, seed))
        match.score(outcome)
    return match.winner == pair


def play_both_ways(rival: str, deals: int) -> float:
    return (play_match(rival, deals, 0) + play_match(rival, deals, 1)) / 2


def main() -> None:
    matches = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    rival = sys.argv[2] if len(sys.argv) > 2 else "club"
    shares = []
    for share in ordered_map(partial(play_both_ways, rival), range(matches // 2), core_count()):
        shares.append(share)
        if len(shares) % 50 == 0 or len(shares) == matches // 2:
            doubt = Z_95 * stdev(shares) / len(shares) ** 0.5
            print(f"{mean(shares):.1%} of {2 * len(shares)} matches, +-{doubt:.1%}", flush=True)


if __name__ == "__main__":
    main()
