"""Matches to 5 against the `club` player, who plays by face-up advice.

python -m tools.bench.strength [MATCHES] [CONTESTANT...]

Each set of deals is played twice, with the pairs swapped, and the interval is over those sets.
Every contestant but `expert` and `beginner` is `club` with one idea added.
"""

import sys
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from statistics import mean, stdev

from cuatrola_cli import Match, Rules
from cuatrola_cli.analysis.hidden.beliefs import shape_of
from cuatrola_cli.analysis.hidden.bidding_habits import habits_of
from cuatrola_cli.analysis.hidden.house_player import beginner, club, expert, play_by_layouts
from cuatrola_cli.analysis.hidden.self_play import LAYOUTS_A_CARD
from cuatrola_cli.game.moves import PASS, Call
from tools.bench.measure import verdict


def by_the_model(view, _seed):
    """The model's own best call, or a pass if that does not raise."""
    habits, shape = habits_of(view, view.seat, None), shape_of(view.dealt, view.trump)
    call = Call(max(habits, key=lambda contract: habits[contract][shape]))
    return call if call in view.legal_moves else PASS


def deaf_to_the_marker(view, seed):
    return by_the_model(replace(view, rules=Rules(target=1000), marker=(0, 0)), seed)


# (who calls, who plays)
CONTESTANTS = {
    "expert": (expert, expert),
    "hidden-odds": (deaf_to_the_marker, club),
    "hidden-odds-and-marker": (by_the_model, club),
    "all-the-bidding": (expert, club),
    "reading-calls": (club, partial(play_by_layouts, layouts=LAYOUTS_A_CARD, listens=True)),
    "more-layouts": (club, partial(play_by_layouts, layouts=1000, listens=False)),
    "beginner": (beginner, beginner),
}


def play_match(name, deals, pair):
    caller, player = CONTESTANTS[name]
    match = Match(dealer=deals % 4)
    while not match.over:
        hand = match.deal(f"strength {deals}")
        while not hand.over:
            view = hand.view(hand.turn)
            choose = club if view.seat & 1 != pair else caller if view.bidding else player
            hand.push(choose(view, 1000 * deals + 40 * len(match.hands) + len(hand.moves)))
        match.add(hand)
    return match.winner == pair


def play_both_ways(name, deals):
    return (play_match(name, deals, 0) + play_match(name, deals, 1)) / 2


if __name__ == "__main__":
    matches = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    for name in sys.argv[2:] or CONTESTANTS:
        with Pool() as pool:
            won = pool.map(partial(play_both_ways, name), range(matches // 2), 20)
        share, margin = 100 * mean(won), 196 * stdev(won) / len(won) ** 0.5
        print(f"{name}: {share:.1f}% of {matches} matches, +-{margin:.1f}", flush=True)
        if name == "expert":
            verdict("matches won, %", share, 53, at_least=True)
            verdict("foot of the interval, %", share - margin, 50, at_least=True)
