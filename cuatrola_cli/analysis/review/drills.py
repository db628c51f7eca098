"""Fresh positions in which one move is clearly best, and the obvious one is not."""

from itertools import count
from typing import NamedTuple

from ...game.bidding import Contract
from ...game.hand import Hand
from ...game.moves import CARDS, Call, Move
from ...game.rules import Rules
from ...game.view import View
from ..budgets import ADVICE, EXPERT
from ..dealer import rule_of_thumb_call
from ..face_up.search import Search
from ..hidden.advice import Evaluation
from ..hidden.evaluator import evaluate
from ..hidden.house_player import club, expert
from ..hidden.self_play import natural_card
from ..workers import Workers
from .judgement import judge


class Puzzle(NamedTuple):
    advice: Evaluation
    tempting: Move


def _obvious(view: View) -> Move:
    if view.bidding:
        call = Call(rule_of_thumb_call(view.dealt, view.trump, view.rules))
        return call if call in view.legal_moves else Call(Contract.NONE)
    position = view.position()
    return CARDS[natural_card(Search(position, 0), position.legal())]


def _stands_out(advice: Evaluation, obvious: Move) -> bool:
    """Cards that must fare alike count as one move."""
    best = advice.moves[advice.best]
    rivals = (move for move, prospect in advice.moves.items() if prospect != best)
    return advice.cost(obvious) >= 2 * advice.poor and not any(map(advice.is_level, rivals))


def fresh_puzzle(seed: str, rules: Rules, bidding: bool, workers: Workers) -> Puzzle:
    """For a call, or for a card. The same seed finds the same one."""
    for number in count():
        hand = Hand.deal(f"drill {seed} {number}", rules, number % 4)
        while (seat := hand.turn) is not None and (
            (view := hand.view(seat)).bidding or not bidding
        ):
            if (
                view.bidding == bidding
                and not view.may_sing
                and len(view.legal_moves) > 1 + (not bidding)
            ):
                obvious = _obvious(view)
                if _stands_out(evaluate(view, EXPERT), obvious):
                    advice = evaluate(view, ADVICE, workers)
                    if _stands_out(advice, obvious) and judge(advice, obvious).poor:
                        return Puzzle(advice, obvious)
            hand.push((expert if view.bidding else club)(view, number))
    raise AssertionError
