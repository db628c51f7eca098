"""The chances that `odds` gives, against playing fresh layouts of the same hands out.

python -m tools.bench.model_error [HANDS] [RULE=VALUE...]
"""

import sys
from functools import partial
from itertools import count
from statistics import mean, stdev

from cuatrola_cli import Hand
from cuatrola_cli.analysis.budgets import EXPERT
from cuatrola_cli.analysis.hidden.house_player import club
from cuatrola_cli.analysis.hidden.layouts.beliefs import scattered
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_of
from cuatrola_cli.analysis.hidden.weighing.bidding_round import BiddingRound
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.moves import PASS, Call
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View
from tools.bench.measure import verdict
from tools.bench.positions import rules_from

LAYOUTS = 1500


def bidders_view(rules: Rules, number: int) -> View:
    """Of a player with a bid worth a thought."""
    for attempt in count():
        hand = Hand.deal(f"model {number} {attempt}", rules)
        for _ in range(number % 4):
            hand.push(club(hand.view(hand.turn or 0), 0))
        view = hand.view(hand.turn or 0)
        if any(m != PASS and p.chance > 0.55 for m, p in evaluate(view, EXPERT).moves.items()):
            return view
    raise AssertionError


def played_out(view: View, call: Call, layouts: int) -> float:
    """The call's chance if it stands, with no use of the model's figures."""
    beliefs, bidding, fates = beliefs_of(view)[1], BiddingRound(view, hidden=True), []
    beliefs.seed(scattered(77))
    bidding.modelled = False
    for number, layout in enumerate(beliefs.sample(layouts)):
        bidding.deal(layout, scattered(number))
        fates.append(bidding.fate(call.contract))
    return sum(fate.stands * fate.won for fate in fates) / sum(fate.stands for fate in fates)


def errors(rules: Rules, number: int) -> list[tuple[str, float]]:
    view = bidders_view(rules, number)
    given = evaluate(view).moves
    return [
        (str(m), 100 * abs(given[m].chance - played_out(view, m, LAYOUTS)))
        for m in given
        if isinstance(m, Call)
    ]


if __name__ == "__main__":
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 60
    parts = ordered_map(partial(errors, rules_from(sys.argv[2:])), range(hands), core_count())
    found = [error for part in parts for error in part]
    print(f"{hands} hands; playing {LAYOUTS} layouts out is itself off by up to 1 point on average")
    for call in dict.fromkeys(name for name, _ in found):
        points = [error for name, error in found if name == call]
        print(
            f"{call}: {mean(points):.1f} points off, at worst {max(points):.1f}, of {len(points)}"
        )
    points = [error for _, error in found]
    print(
        f"all: {mean(points):.1f} +-{1.96 * stdev(points) / len(points) ** 0.5:.1f} of"
        f" {len(points)}"
    )
    verdict("mean points off", mean(points), 3.5)
