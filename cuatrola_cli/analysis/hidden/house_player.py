"""The players that the house has, each of whom sees only their own view."""

import random
from collections.abc import Callable

from ...game.bidding import Contract, legal_calls
from ...game.moves import PASS, Call, Decline, Move
from ...game.view import View
from ..compiled import COMPILED
from ..dealer import rule_of_thumb_call
from .advice import Effort, Evaluation
from .beliefs import shape_of
from .bid_model import FULL, is_fitted, model_for, own_case
from .bidding_habits import habits_of
from .call_advice import weigh_calls
from .card_advice import weigh_cards
from .self_play import LAYOUTS_A_CARD

# From a view and a seed to a legal move; the same one for the same two.
Player = Callable[[View, int], Move]

_CALL_LAYOUTS, _CARD_LAYOUTS = (400, 1000) if COMPILED else (250, 300)
_FIRST_LOOK = 80
# With a hand that is bid less often than this, there is nothing to weigh.
_HOPELESS = 1e-3


def beginner(view: View, seed: int) -> Move:
    """Bids by a rule of thumb, always sings, and plays any legal card."""
    if view.bidding:
        call = Call(rule_of_thumb_call(view.dealt, view.trump, view.rules))
        return call if call in view.legal_moves else PASS
    moves = [move for move in view.legal_moves if not isinstance(move, Decline)]
    return moves[int(random.Random(seed).random() * len(moves))]


def club(view: View, seed: int) -> Move:
    """Bids as if the cards were face up, and heeds neither the marker nor the others' calls."""
    if view.bidding:
        return face_up_call(view)
    return play_by_layouts(view, seed, LAYOUTS_A_CARD, listens=False)


def expert(view: View, seed: int) -> Move:
    if view.bidding:
        advice = weighed_calls(view, seed)
        return advice.best if advice else PASS
    return play_by_layouts(view, seed, _CARD_LAYOUTS, listens=True)


def weighed_calls(view: View, seed: int) -> Evaluation | None:
    """None for a hand with no bid worth a thought. A closer look is taken only where needed."""
    passes = habits_of(view, view.seat, view.bid)[Contract.NONE]
    if is_fitted(view.rules) and passes[shape_of(view.dealt, view.trump)] > 1 - _HOPELESS:
        return None
    advice = weigh_calls(view, Effort(_FIRST_LOOK), seed=seed)
    if all(advice.cost(move) > advice.moves[move].doubt for move in advice.ranked()[1:]):
        return advice
    return weigh_calls(view, Effort(_CALL_LAYOUTS), seed=seed)


def face_up_call(view: View) -> Call:
    """The call with the most marker points face up; a pass if that does not raise."""
    case = own_case(view)
    columns = model_for(view.rules).columns
    best = max(columns, key=lambda call: call * (2 * columns[call].face_up[case] - FULL))
    return Call(best) if best in legal_calls(view.bid, view.rules) else PASS


def play_by_layouts(view: View, seed: int, layouts: int, listens: bool) -> Move:
    moves = [move for move in view.legal_moves if not isinstance(move, Decline)]
    if len(moves) == 1:
        return moves[0]
    return weigh_cards(view, Effort(layouts), listens=listens, seed=seed).best
