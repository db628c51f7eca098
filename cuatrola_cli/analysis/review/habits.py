"""What a choice costs on average, over many of one kind."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ...game.moves import Call, Card
from ...game.seats import pair_of
from ..hidden.weighing.evaluator import POOR_MATCH
from ..intervals import mean_interval
from .decisions import Decision

ChoiceKind = Literal["calls", "leads", "following", "defence", "cantes"]
CHOICE_KINDS: tuple[ChoiceKind, ...] = get_args(ChoiceKind)

# Most choices cost nothing, so among fewer than this the mean hangs on one or two mistakes.
FEWEST_TO_COMPARE = 30
_USUAL_MISTAKE = 3 * POOR_MATCH


class Average(NamedTuple):
    choices: int
    cost: float
    interval: tuple[float, float]

    @property
    def is_comparable(self) -> bool:
        return self.choices >= FEWEST_TO_COMPARE


def kind_of(decision: Decision) -> ChoiceKind:
    """The kind of a choice. Any card played against the other pair's bid is defence."""
    if isinstance(decision.move, Call):
        return "calls"
    if not isinstance(decision.move, Card):
        return "cantes"
    view = decision.view
    assert view is not None
    if view.bidder is not None and pair_of(view.bidder) != pair_of(view.seat):
        return "defence"
    return "following" if view.trick else "leads"


def average_of(costs: Sequence[float]) -> Average:
    if not costs:
        return Average(choices=0, cost=0.0, interval=(0.0, 0.0))
    mean = sum(costs) / len(costs)
    # A few choices with no mistake do not prove that there will be none, so the interval is told
    # that both a sound choice and a mistake are possible.
    counts = [*Counter(costs).items(), (0.0, 0), (_USUAL_MISTAKE, 0)]
    doubt = mean_interval(counts, len(costs))
    return Average(choices=len(costs), cost=mean, interval=(max(mean - doubt, 0.0), mean + doubt))
