"""The advice for whatever a player has to decide, with its reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.moves import DECLINE, Move
from ...game.view import View
from ..budgets import ADVICE, Level
from ..workers import Progress, Workers, no_progress
from .reasons.call_reasons import call_reasons, rival_of
from .reasons.card_reasons import card_reasons
from .reasons.kinds import Reason
from .weighing.evaluation import Evaluation
from .weighing.evaluator import evaluate
from .weighing.renaming import Renaming
from .weighing.twins import exact_twins


class Recommendation(NamedTuple):
    advice: Evaluation
    against: Move | None  # the move that the reasons compare the best with
    reasons: list[Reason]


def recommend(
    view: View,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
) -> Recommendation:
    advice = evaluate(view, level, workers, progress)
    return compared(advice, advice.best)


def compared(advice: Evaluation, move: Move) -> Recommendation:
    """The advice, explained against this move; or against its main rival, if it is the best."""
    against = _main_rival(advice) if move == advice.best else move
    if against is None or (advice.hardly_matters(against) and not advice.view.bidding):
        return Recommendation(advice, against, reasons=[])
    return Recommendation(advice, against, reasons_against(advice, against))


def reasons_against(advice: Evaluation, worse: Move) -> list[Reason]:
    """Why the best move is better than this one."""
    if advice.view.bidding:
        return call_reasons(advice, worse)
    names = Renaming.of(advice.view)
    reasons = card_reasons(names.view(advice.view), names.move(advice.best), names.move(worse))
    return [reason.renamed(names.back()) for reason in reasons]


def deserves_blame(reasons: Sequence[Reason]) -> bool:
    """Whether the reasons against a move are more than how simulated players react to it."""
    return all(reason.kind != "same_face_up" for reason in reasons)


def _main_rival(advice: Evaluation) -> Move | None:
    """The move to explain the best one against.

    For a card it is the one that comes first to mind, if that is really worse, or else the best
    of those that are.
    """
    if advice.view.bidding:
        return rival_of(advice)
    worse = [
        move for move in advice.ranked() if not advice.hardly_matters(move) and move != DECLINE
    ]
    names = Renaming.of(advice.view)
    first_to_mind = names.back().move(next(iter(exact_twins(names.view(advice.view)))))
    if first_to_mind in worse:
        return first_to_mind
    return worse[0] if worse else None
