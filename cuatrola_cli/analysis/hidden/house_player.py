"""The players that the house has, each of whom sees only their own view."""

import random
from collections.abc import Callable
from dataclasses import replace

from ...game.bidding import Contract
from ...game.moves import DECLINE, PASS, Call, Move
from ...game.view import View
from ..budgets import CLUB, EXPERT, Level
from ..dealer import rule_of_thumb_call
from .weighing.evaluator import evaluate

# A player gives a legal move for a view and a seed, and always the same move for the same two.
Player = Callable[[View, int], Move]

_ENDLESS_MATCH = {"target": 1000}  # so far off that only marker points count


def beginner(view: View, seed: int) -> Move:
    """Bids by a rule of thumb, always sings, and plays any legal card."""
    if view.bidding:
        return _or_pass(view, Call(rule_of_thumb_call(view.dealt, view.trump, view.rules)))
    moves = _moves_but_declining(view)
    return moves[int(random.Random(seed).random() * len(moves))]


def club(view: View, seed: int) -> Move:
    """Plays as if the cards were face up, and heeds neither the marker nor the others' calls."""
    if not view.bidding:
        return _best(view, CLUB, seed)
    heedless = replace(
        view,
        calls=(Contract.NONE,) * len(view.calls),
        marker=(0, 0),
        rules=view.rules.changed(_ENDLESS_MATCH),
    )
    return _or_pass(view, _best(heedless, CLUB, seed))


def expert(view: View, seed: int) -> Move:
    """Weighs its moves as the advice does, on smaller samples."""
    return _best(view, EXPERT, seed)


def _best(view: View, level: Level, seed: int) -> Move:
    moves = _moves_but_declining(view)
    if len(moves) == 1:
        return moves[0]
    return evaluate(view, level, seed=seed).best


def _moves_but_declining(view: View) -> list[Move]:
    return [move for move in view.legal_moves if move != DECLINE]


def _or_pass(view: View, call: Move) -> Move:
    return call if call in view.legal_moves else PASS
