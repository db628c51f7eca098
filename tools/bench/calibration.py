"""Whether bids are made as often as `odds` says, in fresh matches to 5 that the house plays.

python -m tools.bench.calibration [HANDS] [RULE=VALUE...]

Few bids are called at 60%, so each that was weighed and not called is played too, from the
same deal. A bid that somebody raises is left out, as it is from its chance.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial

from cuatrola_cli import Match
from cuatrola_cli.analysis.budgets import EXPERT
from cuatrola_cli.analysis.hidden.house_player import expert
from cuatrola_cli.analysis.hidden.layouts.beliefs import scattered
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.layouts.self_play import SelfPlay
from cuatrola_cli.analysis.hidden.model.stakes import gains_by_grade
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.hidden.weighing.samples import Sample
from cuatrola_cli.analysis.intervals import share_interval
from cuatrola_cli.analysis.workers import Workers, core_count, ordered_map
from cuatrola_cli.game.hand import Hand
from cuatrola_cli.game.moves import PASS, Move
from cuatrola_cli.game.outcome import Outcome
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View
from tools.bench.measure import verdict
from tools.bench.positions import rules_from

HANDS_A_TASK, LAYOUTS = 100, 400
Weighed = tuple[float, bool, bool]  # its chance, whether it was made, and whether it was called


def gain_when_played(hand: Hand, seed: int) -> int:
    """For pair 0."""
    view, position = hand.view(0), hand.position()
    assert position is not None
    table = SelfPlay(position, 0, beliefs_after(view, hand.calls), worth_by_grade(view, position))
    return gains_by_grade(hand.bid, hand.rules)[table.play_out(list(hand.dealt), scattered(seed))]


def chance_of(view: View, call: Move, seed: int) -> float:
    """As `odds` works it out, on a smaller sample."""
    sample = Sample(view, True, True, seed + 1, Workers(1))
    sample.grow([call], LAYOUTS)
    return sample.prospect(call, call).chance


def bids_weighed(hand: Hand, seed: int) -> Iterator[Weighed]:
    """Runs the bidding. Gives the bids that stood."""
    while len(hand.calls) < 4:
        view = hand.view(hand.turn or 0)
        advice = evaluate(view, EXPERT, seed=seed)
        for call in (call for call in advice.moves if call != PASS):
            if (
                advice.moves[call].chance < 0.4
                or not 0.55 <= (chance := chance_of(view, call, seed)) < 0.95
            ):
                continue
            trial = hand.copy()
            trial.push(call)
            while len(trial.calls) < 4:
                trial.push(expert(trial.view(trial.turn or 0), seed))
            if trial.bid and trial.bid.seat == view.seat:
                made = (gain_when_played(trial, seed) > 0) == (view.seat & 1 == 0)
                yield chance, made, call == advice.best
        hand.push(advice.best)


def play_hands(rules: Rules, task: int) -> list[Weighed]:
    found, match = list[Weighed](), Match(rules)
    for seed in range(task * HANDS_A_TASK, (task + 1) * HANDS_A_TASK):
        match = Match(rules) if match.over else match
        hand = match.deal(f"calibration {seed}")
        found += bids_weighed(hand, seed)
        gain = gain_when_played(hand, seed)
        match.score(Outcome(int(gain < 0) if gain else None, abs(gain)))
    return found


def report(title: str, bids: Sequence[Weighed]) -> float:
    """Gives how many points off they are."""
    given, made = (100 * sum(bid[at] for bid in bids) / len(bids) for at in (0, 1))
    low, high = (100 * end for end in share_interval(made * len(bids) / 100, len(bids)))
    print(f"{title}: given {given:.1f}, made {made:.1f} ({low:.1f}-{high:.1f}) of {len(bids)}")
    return abs(given - made)


if __name__ == "__main__":
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    work = partial(play_hands, rules_from(sys.argv[2:]))
    parts = ordered_map(work, range(hands // HANDS_A_TASK), core_count())
    bids = [bid for part in parts for bid in part]
    for title, chosen in (("called", [bid for bid in bids if bid[2]]), ("weighed", bids)):
        bands = [[b for b in chosen if low <= 100 * b[0] < low + 10] for low in (55, 65, 75, 85)]
        worst = max(report(title, band) for band in bands if band)
        report(f"all {title}", chosen)
        verdict(f"points off at worst, of bids {title}", worst, 3)
