"""The advice for whatever a player has to decide, with its reasons."""

from typing import NamedTuple

from ...game.cards import Cards, cards_in
from ...game.moves import DECLINE, Move
from ...game.seats import Seat, turn_order
from ...game.view import View
from ..budgets import ADVICE, Level
from ..workers import Progress, Workers, no_progress
from .layouts.beliefs import scattered
from .layouts.inference import beliefs_of
from .reasons.call_reasons import call_reasons, rival_of
from .reasons.card_reasons import card_reasons
from .reasons.kinds import Reason
from .weighing.evaluation import Evaluation
from .weighing.evaluator import evaluate
from .weighing.renaming import Renaming

_LIKELY, _LAYOUTS = 0.75, 1000


class Recommendation(NamedTuple):
    advice: Evaluation
    against: Move | None  # the move that the reasons compare the best with
    reasons: list[Reason]


class Holding(NamedTuple):
    """What a player can tell of the cards that another has left."""

    holds: Cards
    lacks: Cards
    likely: dict[int, float]


def reasons_against(advice: Evaluation, worse: Move) -> list[Reason]:
    if advice.view.bidding:
        return call_reasons(advice, worse)
    names = Renaming.of(advice.view)
    found = card_reasons(names.view(advice.view), names.move(advice.best), names.move(worse))
    return list(map(names.back().reason, found))


def recommend(
    view: View,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
) -> Recommendation:
    advice = evaluate(view, level, workers, progress)
    return compared(advice, advice.best)


def compared(advice: Evaluation, move: Move) -> Recommendation:
    """The advice, explained against this move; against the next best, if it is the best."""
    against = _main_alternative(advice) if move == advice.best else move
    is_worse = against and (advice.view.bidding or not advice.is_level(against))
    return Recommendation(
        advice, against, reasons_against(advice, against) if against and is_worse else []
    )


def _main_alternative(advice: Evaluation) -> Move | None:
    """The move to explain the best one against: for a card, the next that is clearly worse."""
    if advice.view.bidding:
        return rival_of(advice)
    return next((m for m in advice.ranked() if not advice.is_level(m) and m != DECLINE), None)


def others_holdings(view: View) -> dict[Seat, Holding]:
    """For the others who are in the hand, in turn order."""
    position, beliefs, _ = beliefs_of(view)
    beliefs.seed(scattered(0))
    layouts = beliefs.sample(_LAYOUTS)
    unseen = sum(layouts[0]) & ~view.held
    certain = {seat: beliefs.certainties(seat) for seat in turn_order(view.seat)[1:]}
    holdings = {}
    for seat, (holds, lacks) in certain.items():
        first, second = (theirs[1] for other, theirs in certain.items() if other != seat)
        holds = (holds | first & second) & unseen
        shares = {
            c: sum(lay[seat] >> c & 1 for lay in layouts) / _LAYOUTS for c in cards_in(unseen)
        }
        likely = {
            c: share for c, share in shares.items() if share >= _LIKELY and not holds >> c & 1
        }
        if seat != position.sits_out:
            holdings[seat] = Holding(holds, lacks & unseen, likely)
    return holdings
