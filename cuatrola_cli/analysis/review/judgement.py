"""Judging one move by what its player could know."""

from typing import NamedTuple

from ...game.moves import Move
from ..budgets import ADVICE, Level
from ..hidden.adviser import deserves_blame, reasons_against
from ..hidden.reasons.kinds import Reason
from ..hidden.weighing.evaluation import Evaluation, Gap
from ..hidden.weighing.evaluator import fresh_gap


class Judgement(NamedTuple):
    move: Move
    advice: Evaluation
    gap: Gap  # how far the move is behind the one advised
    reasons: list[Reason]  # why the move advised is better, if this one is poor

    @property
    def poor(self) -> bool | None:
        """Whether the move is far enough behind to be blamed. None where the sample cannot tell."""
        return self.gap.reaches(self.advice.poor)

    @property
    def cost(self) -> float:
        """The chance of the match given up. A gap within the sample's doubt is not counted."""
        return self.gap.size if self.gap.is_clear(self.advice.poor) else 0.0


def judge(advice: Evaluation, move: Move, level: Level = ADVICE) -> Judgement:
    gap = advice.moves[move].behind
    # What a hint would say hardly matters is never blamed.
    if not advice.hardly_matters(move) and not advice.exact:
        # The sample that chose the best move flatters it, so blame needs a fresh one.
        gap = fresh_gap(advice, move, level)
    reasons = reasons_against(advice, move) if gap.reaches(advice.poor) else []
    if not deserves_blame(reasons):
        return Judgement(move, advice, Gap(size=0.0, doubt=0.0), reasons=[])
    return Judgement(move, advice, gap, reasons)
