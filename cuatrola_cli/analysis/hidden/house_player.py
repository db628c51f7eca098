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

# From a view and a seed to a legal move; the same one for the same two.
Player = Callable[[View, int], Move]

_ENDLESS = {"target": 1000}  # so far off that only marker points count


def beginner(view: View, seed: int) -> Move:
    """Bids by a rule of thumb, always sings, and plays any legal card."""
    if view.bidding:
        return _or_pass(view, Call(rule_of_thumb_call(view.dealt, view.trump, view.rules)))
    moves = [move for move in view.legal_moves if move != DECLINE]
    return moves[int(random.Random(seed).random() * len(moves))]


def club(view: View, seed: int) -> Move:
    """Plays as if the cards were face up, and heeds neither the marker nor the others' calls."""
    if not view.bidding:
        return _best(view, CLUB, seed)
    passes, rules = (Contract.NONE,) * len(view.calls), view.rules.changed(_ENDLESS)
    return _or_pass(
        view, _best(replace(view, calls=passes, marker=(0, 0), rules=rules), CLUB, seed)
    )


def expert(view: View, seed: int) -> Move:
    return _best(view, EXPERT, seed)


def _best(view: View, level: Level, seed: int) -> Move:
    moves = [move for move in view.legal_moves if move != DECLINE]
    return moves[0] if len(moves) == 1 else evaluate(view, level, seed=seed).best


def _or_pass(view: View, call: Move) -> Move:
    return call if call in view.legal_moves else PASS
