"""How many layouts each question gets. It depends on the build and the position, never the clock."""

from ...game.bidding import for_tricks
from ...game.cards import HAND_SIZE
from ...game.view import View
from ..compiled import COMPILED
from .advice import Effort
from .bid_model import is_fitted

# Milliseconds of one core, compiled, to play a whole hand out: [for tricks][three players].
_PLAY_OUT = ((1.0, 0.4), (0.5, 0.25))
_LEAST, _MOST = 100, 4000
# Interpreted, playing out is too slow, and a layout solved face up costs this much more.
_INTERPRETED = 1.2


def chosen_effort(exact: bool, samples: int | None) -> Effort | None:
    """What --exact or --samples asks for."""
    return Effort(samples, played_out=COMPILED and not exact) if exact or samples else None


def card_effort(view: View, seconds: float) -> Effort:
    """About so many seconds of one core."""
    position = view.position()
    size = len(position.order)
    left = 1 - (size * position.tricks_played + len(position.table)) / (size * HAND_SIZE)
    cost = _PLAY_OUT[for_tricks(position.bid)][size == 3] * max(left**2.5, 0.05)
    cost *= len(view.legal_moves) * (1 if COMPILED else _INTERPRETED)
    cost *= 1 if position.bid else view.rules.sweep
    return Effort(min(max(round(1000 * seconds / cost), _LEAST), _MOST), played_out=COMPILED)


def quick_call_effort(view: View, seconds: float) -> Effort:
    """Through the fitted model, even under house rules that it was not fitted to."""
    cost = (0.1 if COMPILED else 1.5) * view.rules.sweep
    return Effort(min(max(round(1000 * seconds / cost), _LEAST), _MOST))


def call_effort(view: View, seconds: float) -> Effort:
    """Through the model where it fits the rules, and else by playing each contract out."""
    if is_fitted(view.rules):
        return quick_call_effort(view, seconds)
    layouts = round(1000 * seconds / (2 * view.rules.sweep)) if COMPILED else 0
    return Effort(max(layouts, 2 * _LEAST), played_out=True)
