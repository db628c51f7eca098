"""Judging one move by what its player could know."""

from typing import Literal, NamedTuple, get_args

from ...game.moves import Move
from ...game.view import View
from ..hidden.advice import Effort, Evaluation
from ..hidden.adviser import advise, reasons_against
from ..hidden.reasons import Reason

Label = Literal["mistake", "bad_luck", "dubious", "unclear", "fine"]
LABELS: tuple[Label, ...] = get_args(Label)


class Judgement(NamedTuple):
    move: Move
    advice: Evaluation
    reasons: list[Reason]  # why the best move is better, if this one is poor

    @property
    def poor(self) -> bool | None:
        """None where the sample cannot tell."""
        gap, doubt = self.advice.cost(self.move), self.advice.moves[self.move].doubt
        if gap - doubt >= self.advice.poor:
            return True
        return False if gap + doubt < self.advice.poor else None

    @property
    def cost(self) -> float:
        """The chance of the match given up. A gap within the sample's doubt is not counted."""
        gap = self.advice.cost(self.move)
        return gap if gap > self.advice.moves[self.move].doubt else 0.0


def label_of(poor: bool | None, lost: bool) -> Label:
    """`lost` is whether the move did harm as the cards lay."""
    if poor:
        return "mistake" if lost else "dubious"
    if not lost:
        return "fine"
    return "unclear" if poor is None else "bad_luck"


def judge(view: View, move: Move, seconds: float, effort: Effort | None = None) -> Judgement:
    advice = advise(view, seconds, effort=effort)
    judgement = Judgement(move, advice, [])
    return Judgement(move, advice, reasons_against(advice, move)) if judgement.poor else judgement
