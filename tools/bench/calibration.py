"""Whether bids are made as often as `odds` says, in fresh matches to 5 that the house plays.

python -m tools.bench.calibration [HANDS] [quintola]

Few bids are called at 60%, so each that was weighed and not called is played too, from the
same deal. A bid that somebody raises is left out, as it is from its chance.
"""

import sys
from functools import partial
from multiprocessing import Pool

from cuatrola_cli import Match, Rules
from cuatrola_cli.analysis.hidden.beliefs import scattered
from cuatrola_cli.analysis.hidden.house_player import expert, weighed_calls
from cuatrola_cli.analysis.hidden.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.self_play import SelfPlay
from cuatrola_cli.analysis.hidden.stakes import gains_by_grade
from cuatrola_cli.analysis.intervals import share_interval
from cuatrola_cli.game.moves import PASS
from cuatrola_cli.game.outcome import Outcome
from tools.bench.measure import verdict

HANDS_A_TASK = 100


def gain_when_played(hand, seed):
    """For pair 0."""
    view, position = hand.view(0), hand.position()
    table = SelfPlay(position, 0, beliefs_after(view, hand.calls), worth_by_grade(view, position))
    return gains_by_grade(hand.bid, hand.rules)[table.play_out(list(hand.dealt), scattered(seed))]


def bids_weighed(hand, seed):
    """Runs the bidding. Gives (chance, made, whether it was called) for the bids that stood."""
    while len(hand.calls) < 4:
        seat, advice = hand.turn, weighed_calls(hand.view(hand.turn), seed)
        for call, prospect in advice.moves.items() if advice else ():
            if call != PASS and 0.55 <= prospect.chance < 0.95:
                trial = hand.copy()
                trial.push(call)
                while len(trial.calls) < 4:
                    trial.push(expert(trial.view(trial.turn), seed))
                if trial.bid.seat == seat:
                    made = (gain_when_played(trial, seed) > 0) == (seat & 1 == 0)
                    yield prospect.chance, made, call == advice.best
        hand.push(advice.best if advice else PASS)


def play_hands(rules, task):
    found, match = [], Match(rules)
    for seed in range(task * HANDS_A_TASK, (task + 1) * HANDS_A_TASK):
        match = Match(rules) if match.over else match
        hand = match.deal(f"calibration {seed}")
        found += bids_weighed(hand, seed)
        gain = gain_when_played(hand, seed)
        match.score(Outcome(int(gain < 0) if gain else None, abs(gain)))
    return found


if __name__ == "__main__":
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    with Pool() as pool:
        work = partial(play_hands, Rules(quintola="quintola" in sys.argv))
        bids = [bid for part in pool.map(work, range(hands // HANDS_A_TASK), 1) for bid in part]
    for title, chosen in (("called", [bid for bid in bids if bid[2]]), ("weighed", bids)):
        worst = 0
        for centre in (60, 70, 80, 90):
            near = [bid for bid in chosen if centre - 5 <= 100 * bid[0] < centre + 5]
            given, made = (100 * sum(bid[at] for bid in near) / len(near) for at in (0, 1))
            low, high = (100 * end for end in share_interval(made * len(near) / 100, len(near)))
            print(
                f"{title}: given {given:.1f}, made {made:.1f} ({low:.1f}-{high:.1f}) of {len(near)}"
            )
            worst = max(worst, abs(given - made))
        verdict(f"points off at worst, of bids {title}", worst, 3)
