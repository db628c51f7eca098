"""Judging one move by what its player could know."""

from typing import Literal, NamedTuple, get_args

from ...game.moves import Move
from ..budgets import ADVICE, Level
from ..hidden.adviser import deserves_blame, reasons_against
from ..hidden.reasons.kinds import Reason
from ..hidden.weighing.evaluation import Evaluation, Gap
from ..hidden.weighing.evaluator import fresh_gap

Label = Literal["mistake", "bad_luck", "dubious", "unclear", "fine"]
LABELS: tuple[Label, ...] = get_args(Label)


class Judgement(NamedTuple):
    move: Move
    advice: Evaluation
    gap: Gap  # behind the move advised; from fresh layouts, if it may be a poor one
    reasons: list[Reason]  # why the best move is better, if this one is poor

    @property
    def poor(self) -> bool | None:
        """None where the sample cannot tell."""
        return self.gap.reaches(self.advice.poor)

    @property
    def cost(self) -> float:
        """The chance of the match given up. A gap within the sample's doubt is not counted."""
        return self.gap.size if self.gap.is_clear(self.advice.poor) else 0.0


def label_of(poor: bool | None, lost: bool) -> Label:
    """`lost` is whether the move did harm as the cards lay."""
    if poor:
        return "mistake" if lost else "dubious"
    if not lost:
        return "fine"
    return "unclear" if poor is None else "bad_luck"


def judge(advice: Evaluation, move: Move, level: Level = ADVICE) -> Judgement:
    gap = advice.moves[move].behind
    # What a hint would say hardly matters is never blamed.
    if not advice.hardly_matters(move) and not advice.exact:
        gap = fresh_gap(advice, move, level)
    reasons = reasons_against(advice, move) if gap.reaches(advice.poor) else []
    if not deserves_blame(reasons):
        return Judgement(move, advice, Gap(size=0.0, doubt=0.0), reasons=[])
    return Judgement(move, advice, gap, reasons)
