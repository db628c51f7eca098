"""How often a card that leads by 5 points or more gets a named cause.

python -m tools.bench.reasons [CHOICES]

Each cause is then tried on other layouts, for the share of the gap that it accounts for there.
"""

import sys
from collections import Counter
from contextlib import closing
from itertools import islice
from typing import NamedTuple, get_args

from cuatrola_cli.analysis.budgets import EXPERT
from cuatrola_cli.analysis.hidden.adviser import reasons_against
from cuatrola_cli.analysis.hidden.reasons.card_events import events_in
from cuatrola_cli.analysis.hidden.reasons.examples import examples_of
from cuatrola_cli.analysis.hidden.reasons.kinds import CardCause
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.moves import Card
from cuatrola_cli.game.view import View
from tools.bench.positions import card_choices, share_text


class Explained(NamedTuple):
    kind: str
    holds: bool = False  # whether the cause has most of the gap in fresh layouts too


def explain(view: View) -> Explained | None:
    """The reason against the best of the cards that are 5 points behind, if there is one."""
    glance = evaluate(view, EXPERT)
    if max(map(glance.cost, glance.moves)) < glance.poor / 2:
        return None
    advice = evaluate(view)
    best = advice.best
    worse = next((move for move in advice.ranked() if advice.cost(move) >= advice.poor), None)
    if not isinstance(best, Card) or not isinstance(worse, Card):
        return None
    reasons = reasons_against(advice, worse)
    if not reasons:
        return Explained("nothing")
    cause = reasons[0]._replace(example=None)
    if cause.kind not in get_args(CardCause):
        return Explained(cause.kind)
    whole_gap = own_gap = 0.0
    for example in examples_of(view, best.id, worse.id, seed=1):
        whole_gap += example.gap
        if cause in events_in(view, best.id, worse.id, example):
            own_gap += example.gap
    return Explained(cause.kind, holds=own_gap > whole_gap / 2)


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with closing(ordered_map(explain, card_choices("reasons", None), core_count())) as answers:
        found = list(islice(filter(None, answers), wanted))
    print(Counter(each.kind for each in found).most_common())
    causes = [each for each in found if each.kind in get_args(CardCause)]
    print("a named cause:", share_text(len(causes), wanted))
    holding = sum(cause.holds for cause in causes)
    print("which holds on fresh layouts:", share_text(holding, len(causes)))


if __name__ == "__main__":
    main()
