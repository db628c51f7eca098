"""Fresh positions in which one move is clearly best, and the obvious one is not."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ...game.hand import Hand
from ...game.moves import CARDS, Move
from ...game.rules import Rules
from ...game.view import View
from ..budgets import ADVICE, EXPERT
from ..face_up.search import Search
from ..hidden.house_player import beginner, club, expert
from ..hidden.layouts.self_play import natural_card
from ..hidden.weighing.evaluation import Evaluation
from ..hidden.weighing.evaluator import evaluate
from ..workers import Workers
from .judgement import judge


class Puzzle(NamedTuple):
    advice: Evaluation
    tempting: Move


def _obvious(view: View) -> Move:
    if view.bidding:
        return beginner(view, 0)
    position = view.position()
    return CARDS[natural_card(Search(position, 0), position.legal())]


def _stands_out(advice: Evaluation, obvious: Move) -> bool:
    """Cards that must fare alike count as one move."""
    best = advice.moves[advice.best]
    rivals = (move for move, prospect in advice.moves.items() if prospect != best)
    return advice.cost(obvious) >= 2 * advice.poor and not any(map(advice.is_level, rivals))


def _choices(seed: str, rules: Rules, bidding: bool) -> Iterator[View]:
    """Without end, from hands that the house plays: calls, or else choices among three cards or more."""
    for number in count():
        hand = Hand.deal(f"drill {seed} {number}", rules, number % 4)
        while (seat := hand.turn) is not None:
            view = hand.view(seat)
            if bidding and not view.bidding:
                break
            if (
                view.bidding == bidding
                and not view.may_sing
                and len(view.legal_moves) >= (2 if bidding else 3)
            ):
                yield view
            hand.push((expert if view.bidding else club)(view, number))


def _puzzle_in(view: View, workers: Workers) -> Puzzle | None:
    obvious = _obvious(view)
    if not _stands_out(evaluate(view, EXPERT), obvious):
        return None
    advice = evaluate(view, ADVICE, workers)
    is_clear = _stands_out(advice, obvious) and judge(advice, obvious).poor
    return Puzzle(advice, obvious) if is_clear else None


def fresh_puzzle(seed: str, rules: Rules, bidding: bool, workers: Workers) -> Puzzle:
    """For a call, or for a card. The same seed finds the same one."""
    return next(
        filter(None, (_puzzle_in(view, workers) for view in _choices(seed, rules, bidding)))
    )
