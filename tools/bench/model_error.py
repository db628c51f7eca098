"""The chances that `odds` gives for calls, against playing fresh layouts of the same hands out.

python -m tools.bench.model_error [HANDS] [RULE=VALUE...]

Half the hands are any that are dealt, and half have a bid worth a thought. Where the player would
lead, the play-out starts with the card that `advise` gives.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import count
from math import sqrt
from statistics import mean
from typing import NamedTuple

from cuatrola_cli import Hand
from cuatrola_cli.analysis.budgets import ADVICE, EXPERT, Effort
from cuatrola_cli.analysis.hidden.house_player import expert
from cuatrola_cli.analysis.hidden.layouts.inference import if_nobody_raises
from cuatrola_cli.analysis.hidden.weighing.call_chances import would_lead
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.hidden.weighing.samples import Sample
from cuatrola_cli.analysis.workers import Workers, core_count, ordered_map
from cuatrola_cli.game.moves import DECLINE, PASS, Call, Move
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View
from tools.bench.positions import FRESH_SEED, rules_from, share_text

HANDS_A_REPORT = 40
STAGE = 250
# A call is played out until its chance has this standard error: 2,500 layouts at the most.
OWN_ERROR = 0.01
MODEL_ALONE = ADVICE._replace(contract=Effort())


class Compared(NamedTuple):
    kind: str
    given: float
    interval: tuple[float, float]
    model_alone: float
    played: float


def bidders_view(rules: Rules, name: str, number: int) -> View:
    """The view of a player who is to speak, after the expert has made the earlier calls."""
    place = number % 4
    must_be_tempted = number // 4 % 2 == 1
    for attempt in count():
        hand = Hand.deal(f"{name} {number} {attempt}", rules)
        for seat in range(place):
            hand.push(expert(hand.view(seat), 0))
        view = hand.view(place)
        if len(view.legal_moves) > 1 and (not must_be_tempted or _is_tempted(view)):
            return view
    raise AssertionError


def _is_tempted(view: View) -> bool:
    prospects = evaluate(view, EXPERT).moves
    return any(call != PASS and prospects[call].chance > 0.55 for call in prospects)


def played_out(view: View, call: Call, first_move: Move = DECLINE, layouts: int = 0) -> float:
    """The call's chance if it stands. Without a first move, the simulated player chooses one.

    Without a number of layouts, as many are played as bring the error down to `OWN_ERROR`.
    """
    sample = Sample(if_nobody_raises(view, call), hidden=True, seed=FRESH_SEED, workers=Workers(1))
    sample.grow([first_move], layouts or STAGE)
    while not layouts and sample.if_it_stands(first_move).error > OWN_ERROR:
        sample.grow([first_move], STAGE)
    return sample.if_it_stands(first_move).won


def compare_calls(rules: Rules, name: str, number: int) -> list[Compared]:
    view = bidders_view(rules, name, number)
    model_alone = evaluate(view, MODEL_ALONE).moves
    compared = []
    for call, prospect in evaluate(view).moves.items():
        assert isinstance(call, Call)
        first_move: Move = DECLINE
        kind = "after a bid" if view.bid else "no bid before"
        if would_lead(view, call):
            first_move = evaluate(if_nobody_raises(view, call)).best
            kind = "on lead"
        compared.append(
            Compared(
                kind=kind,
                given=prospect.chance,
                interval=prospect.interval,
                model_alone=model_alone[call].chance,
                played=played_out(view, call, first_move),
            )
        )
    return compared


def report(title: str, calls: Sequence[Compared]) -> None:
    errors = [100 * abs(call.given - call.played) for call in calls]
    model_errors = [100 * abs(call.model_alone - call.played) for call in calls]
    print(f"{title}: {mean(errors):.1f} points off on average, and {max(errors):.1f} at worst")
    print("  within 5 points:", share_text(sum(error <= 5 for error in errors), len(calls)))
    inside = sum(call.interval[0] <= call.played <= call.interval[1] for call in calls)
    print("  inside the interval shown:", share_text(inside, len(calls)))
    print("  the model alone:", share_text(sum(error <= 5 for error in model_errors), len(calls)))
    squares = sum((call.model_alone - call.played) ** 2 for call in calls)
    room = sum(4 * call.model_alone * (1 - call.model_alone) for call in calls)
    print(f"  its standard error near one half: {100 * sqrt(squares / room):.1f} points")


def main() -> None:
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    work = partial(compare_calls, rules_from(sys.argv[2:]), "fresh calls")
    by_kind = defaultdict(list)
    for done, calls in enumerate(ordered_map(work, range(hands), core_count()), start=1):
        for call in calls:
            by_kind["all calls"].append(call)
            by_kind[call.kind].append(call)
        if done % HANDS_A_REPORT == 0 or done == hands:
            for kind, so_far in by_kind.items():
                report(f"{done} hands, {kind}", so_far)


if __name__ == "__main__":
    main()
