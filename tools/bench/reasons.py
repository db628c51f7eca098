"""How often a card that leads by 5 points or more gets a reason or an example.

python -m tools.bench.reasons [CHOICES]

Each reason is then tried on other layouts, for the share of the gap that it accounts for there.
"""

import sys
from collections import Counter
from contextlib import closing
from itertools import islice

from cuatrola_cli.analysis.budgets import EXPERT
from cuatrola_cli.analysis.hidden.adviser import compared
from cuatrola_cli.analysis.hidden.reasons.card_events import events_in
from cuatrola_cli.analysis.hidden.reasons.examples import examples_of
from cuatrola_cli.analysis.hidden.reasons.kinds import Reason
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.analysis.intervals import share_interval
from cuatrola_cli.analysis.workers import core_count, ordered_map
from cuatrola_cli.game.moves import Card
from cuatrola_cli.game.view import View
from tools.bench.measure import verdict
from tools.bench.positions import card_choices


def _told(reason: Reason) -> tuple[object, ...]:
    """Only the details that the kind speaks of: the rest are left as the renaming has them."""
    card = reason.kind in ("catches_honour", "forces_out", "keeps_guard")
    seat = reason.kind in ("partner_ruffs", "forces_ruff")
    return reason.kind, card and reason.card, seat and reason.seat, reason.points and reason.suit


def explained(view: View) -> tuple[str, bool] | None:
    """The kind of reason, and whether it has most of the gap in fresh layouts."""
    glance = evaluate(view, EXPERT)
    if max(map(glance.cost, glance.moves)) < glance.poor / 2:
        return None
    advice = evaluate(view)
    best, worse = (
        advice.best,
        next((m for m in advice.ranked() if advice.cost(m) >= advice.poor), None),
    )
    if not isinstance(best, Card) or not isinstance(worse, Card):
        return None
    reason = next(iter(compared(advice, worse).reasons), None)
    if reason is None or reason.kind == "example":
        return "example" if reason else "nothing", False
    fresh = examples_of(view, best.id, worse.id, seed=1)
    own = (e for e in fresh if _told(reason) in map(_told, events_in(view, best.id, worse.id, e)))
    return reason.kind, sum(e.gap for e in own) > sum(e.gap for e in fresh) / 2


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with closing(ordered_map(explained, card_choices("reasons", None), core_count())) as answers:
        found = list(islice(filter(None, answers), wanted))
    kinds = Counter(kind for kind, _ in found)
    reasons = wanted - kinds["example"] - kinds["nothing"]
    print(kinds.most_common())
    for label, some, size in (
        ("a rule of thumb", reasons, wanted),
        ("which holds on fresh layouts", sum(holds for _, holds in found), reasons),
        ("a reason or an example", wanted - kinds["nothing"], wanted),
    ):
        low, high = share_interval(some, size)
        print(f"{label}: {some} of {size}, {100 * low:.1f}% to {100 * high:.1f}%")
    verdict("explained, %", 100 - 100 * kinds["nothing"] / wanted, 90, at_least=True)
