"""What a choice costs on average, over many of one kind."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ...game.seats import pair_of
from ..hidden.weighing.evaluator import POOR_MATCH
from ..intervals import mean_interval
from .hand import Judged, JudgedCall, JudgedCante

ChoiceKind = Literal["calls", "leads", "following", "defence", "cantes"]
CHOICE_KINDS: tuple[ChoiceKind, ...] = get_args(ChoiceKind)


class Average(NamedTuple):
    choices: int
    cost: float
    interval: tuple[float, float]


def kind_of(judged: Judged) -> ChoiceKind:
    """Any card against the other pair's bid is defence."""
    if isinstance(judged, JudgedCall | JudgedCante):
        return "calls" if isinstance(judged, JudgedCall) else "cantes"
    position = judged.choice.position
    if position.bid and pair_of(position.bid.seat) != pair_of(judged.seat):
        return "defence"
    return "following" if position.table else "leads"


def average_of(costs: Sequence[float]) -> Average:
    """A few choices with no mistake do not prove that there will be none."""
    if not costs:
        return Average(0, 0.0, (0.0, 0.0))
    mean, counts = sum(costs) / len(costs), [*Counter(costs).items(), (0.0, 0), (3 * POOR_MATCH, 0)]
    doubt = mean_interval(counts, len(costs))
    return Average(len(costs), mean, (max(mean - doubt, 0.0), mean + doubt))
