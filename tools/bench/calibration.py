"""Whether bids are made as often as the model says, in fresh matches to 5 that the house plays.

python -m tools.bench.calibration [HANDS] [RULE=VALUE...]

Few bids are called at 60%, so each that was weighed and not called is played too, from the
same deal. A bid that somebody raises is left out, as it is from its chance.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import mean
from typing import NamedTuple

from cuatrola_cli import Match
from cuatrola_cli.analysis.budgets import EXPERT
from cuatrola_cli.analysis.hidden.house_player import expert
from cuatrola_cli.analysis.hidden.layouts.beliefs import scattered
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.layouts.self_play import SelfPlay
from cuatrola_cli.analysis.hidden.model.stakes import gains_by_grade
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.hidden.weighing.samples import Sample
from cuatrola_cli.analysis.workers import Workers, core_count, ordered_map
from cuatrola_cli.game.hand import WholeHand
from cuatrola_cli.game.moves import PASS, Move
from cuatrola_cli.game.outcome import Outcome
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.seats import pair_of
from cuatrola_cli.game.view import View
from tools.bench.positions import rules_from, share_text

HANDS_A_TASK = 100
LAYOUTS = 400
BANDS = ((0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 0.95))
# A bid that the expert's small sample puts under this is too far from the bands to weigh again.
OUT_OF_REACH = 0.4


class WeighedBid(NamedTuple):
    chance: float
    made: bool
    called: bool


def gain_when_played(hand: WholeHand, seed: int) -> int:
    """The marker points that pair 0 gains when the simulated players play the hand."""
    view = hand.view(0)
    position = view.position()
    table = SelfPlay(position, 0, beliefs_after(view, hand.calls), worth_by_grade(view, position))
    grade = table.play_out(list(hand.dealt), scattered(seed))
    return gains_by_grade(hand.bid, hand.rules)[grade]


def chance_of(view: View, call: Move, seed: int) -> float:
    """The call's chance by the model, before `odds` would play its contract out."""
    sample = Sample(view, hidden=True, seed=seed + 1, workers=Workers(1))
    sample.grow([call], LAYOUTS)
    return sample.if_it_stands(call).won


def is_made(hand: WholeHand, seat: int, call: Move, seed: int) -> bool | None:
    """Whether the bid would be made, or None if somebody would raise it."""
    trial = hand.copy()
    trial.push(call)
    while len(trial.calls) < 4:
        trial.push(expert(trial.view(trial.turn or 0), seed))
    if trial.bid is None or trial.bid.seat != seat:
        return None
    winner = 0 if gain_when_played(trial, seed) > 0 else 1
    return winner == pair_of(seat)


def run_bidding(hand: WholeHand, seed: int) -> Iterator[WeighedBid]:
    """Make the hand's four calls, and give each bid that was weighed and would have stood."""
    while len(hand.calls) < 4:
        view = hand.view(hand.turn or 0)
        advice = evaluate(view, EXPERT, seed=seed)
        for call, prospect in advice.moves.items():
            if call == PASS or prospect.chance < OUT_OF_REACH:
                continue
            chance = chance_of(view, call, seed)
            if any(low <= chance < high for low, high in BANDS):
                made = is_made(hand, view.seat, call, seed)
                if made is not None:
                    yield WeighedBid(chance, made, called=call == advice.best)
        hand.push(advice.best)


def play_hands(rules: Rules, task: int) -> list[WeighedBid]:
    bids: list[WeighedBid] = []
    match = Match(rules)
    for seed in range(task * HANDS_A_TASK, (task + 1) * HANDS_A_TASK):
        if match.over:
            match = Match(rules)
        hand = match.deal(f"calibration {seed}")
        bids += run_bidding(hand, seed)
        gain = gain_when_played(hand, seed)
        winner = 0 if gain > 0 else 1
        match.score(Outcome(winner if gain else None, abs(gain)))
    return bids


def report(title: str, bids: Sequence[WeighedBid]) -> None:
    if bids:
        made = share_text(sum(bid.made for bid in bids), len(bids))
        print(f"{title}: given {mean(bid.chance for bid in bids):.1%}, made {made}")


def main() -> None:
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    work = partial(play_hands, rules_from(sys.argv[2:]))
    parts = ordered_map(work, range(hands // HANDS_A_TASK), core_count())
    weighed = [bid for part in parts for bid in part]
    called = [bid for bid in weighed if bid.called]
    for title, bids in (("called", called), ("weighed", weighed)):
        for low, high in BANDS:
            report(title, [bid for bid in bids if low <= bid.chance < high])
        report(f"all {title}", bids)


if __name__ == "__main__":
    main()
