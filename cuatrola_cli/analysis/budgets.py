"""How much work each question gets. It depends on the build and the position, never the clock."""

from math import inf
from typing import NamedTuple

from ..game.bidding import for_tricks
from ..game.cards import HAND_SIZE
from ..game.view import View
from .face_up import search

COMPILED = not search.__file__.endswith(".py")
# Interpreted, the search is slower still: the rest is made up by waiting longer.
SLOWDOWN = 1 if COMPILED else 40

# Face-up odds solve every layout if that means searching no more leads than this, else a sample.
MOST_LEADS, ODDS_PILOT, ODDS_SAMPLE = (n // SLOWDOWN for n in (130_000_000, 500, 100_000))
REVIEW_ODDS, DANGER_LAYOUTS = 4000 // SLOWDOWN, 20_000 // SLOWDOWN
BID_SHOWED_LAYOUTS, CALL_REASON_LAYOUTS = max(1000 // SLOWDOWN, 60), max(2000 // SLOWDOWN, 200)

# Seconds of one core to play a whole hand out: [for tricks][three players].
_PLAY_OUT = ((0.4e-3, 0.2e-3), (0.25e-3, 0.12e-3))
_CALL_PLAYED_OUT = 0.45e-3
# To put one call through the model: in the search, and around it.
_CALL_SOLVED, _CALL_MODELLED = 0.01e-3, 0.02e-3
LOOKS_A_PLAY_OUT = 50
# Layouts in a stage. To confirm a blame gets this share of the time that the advice did.
FIRST_STAGE, FEWEST, SECOND_OPINION = 60, 4, 0.6


class Effort(NamedTuple):
    """Numbers of layouts, each cut down to what about so many seconds of one core allow."""

    looks: int | None  # solved face up first; None for every layout that fits
    least: int = 0  # then with the cards hidden, for every move
    most: int = 0  # and for those still in doubt
    seconds: float = inf


class Level(NamedTuple):
    card: Effort
    call: Effort
    modelled_call: Effort
    # Whether anything is read into calls, and into cantes not sung.
    listens: bool = True


# Every command and the library advise at this one level, so they agree.
ADVICE = Level(
    Effort(1000, 300, 4000, 1.6), Effort(100, 500, 4000, 1.2), Effort(0, 2000, 4000, 0.5)
)
EXPERT = Level(Effort(1000, 0, 60, 0.17), Effort(40, 0, 400, 0.17), Effort(0, 40, 640, 0.17))
CLUB = Level(Effort(32), Effort(100), Effort(100), listens=False)
# For a card's reason: until `least` layouts have ended differently.
REASONS = Effort(0, 80, 1500, 0.4 if COMPILED else 1.5)


def chosen_level(exact: bool, samples: int | None) -> Level:
    """What --exact or --samples asks for. Calls are always weighed on a sample."""
    if samples:
        effort = Effort(min(samples, 1000), samples, samples)
        return Level(effort, effort, effort._replace(looks=0))
    return ADVICE._replace(card=Effort(None)) if exact else ADVICE


def seconds_a_move(view: View, modelled: bool) -> float:
    """To try one move in one layout, with the cards hidden."""
    if modelled:
        return _CALL_MODELLED + _CALL_SOLVED * SLOWDOWN
    if view.bidding:
        return _CALL_PLAYED_OUT * SLOWDOWN * view.rules.sweep
    position = view.position()
    size = len(position.order)
    left = 1 - (size * position.tricks_played + len(position.table)) / (size * HAND_SIZE)
    whole = _PLAY_OUT[for_tricks(position.bid)][size == 3] * SLOWDOWN
    return whole * max(left**5, 0.04) * (1 if position.bid else view.rules.sweep)
