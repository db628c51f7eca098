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

# Face-up odds solve every layout if a pilot shows that to need no more leads than this.
MOST_LEADS = 130_000_000 // SLOWDOWN
# Numbers of layouts that are solved face up.
ODDS_PILOT = 500 // SLOWDOWN
ODDS_SAMPLE = 100_000 // SLOWDOWN
REVIEW_ODDS = 4000 // SLOWDOWN
DANGER_LAYOUTS = 20_000 // SLOWDOWN
CARD_REASON_LAYOUTS = max(1000 // SLOWDOWN, 60)
CALL_REASON_LAYOUTS = max(2000 // SLOWDOWN, 200)

# The usual number of layouts in the first stage of a sample, and the fewest in any stage.
FIRST_STAGE = 60
FEWEST = 4
# To confirm a blame gets this share of the time that the advice did.
SECOND_OPINION = 0.6

# Seconds of one core to play a whole hand out, by what it is for and by how many play.
_SECONDS_FOR_POINTS = {4: 0.4e-3, 3: 0.2e-3}
_SECONDS_FOR_TRICKS = {4: 0.25e-3, 3: 0.12e-3}
_SECONDS_FOR_A_CALL = 0.45e-3
# Seconds to put one call through the model: in the search, and in the Python around it.
_SECONDS_IN_SEARCH = 0.01e-3
_SECONDS_IN_MODEL = 0.02e-3
# So many layouts are solved face up in the time that one is played out.
LOOKS_A_PLAY_OUT = 50


class Effort(NamedTuple):
    """How many layouts to use. Each number is lowered to what one core can do in `seconds`."""

    looks: int | None = 0  # solved face up first; None for every layout that fits
    least: int = 0  # then tried with the cards hidden, for every move
    most: int = 0  # and for the moves that are still in doubt
    seconds: float = inf


class Level(NamedTuple):
    card: Effort
    call: Effort
    modelled_call: Effort
    # For playing one call's contract out, where its first figure is not sure enough.
    contract: Effort = Effort()
    # Whether anything is read into calls, and into cantes not sung.
    listens: bool = True


# Every command and the library advise at this one level, so they agree.
ADVICE = Level(
    card=Effort(looks=1000, least=300, most=4000, seconds=1.6),
    call=Effort(looks=100, least=500, most=4000, seconds=1.2),
    modelled_call=Effort(least=2000, most=4000, seconds=0.5),
    contract=Effort(most=1300, seconds=0.55),
)
EXPERT = Level(
    card=Effort(looks=1000, most=60, seconds=0.17),
    call=Effort(looks=40, most=400, seconds=0.17),
    modelled_call=Effort(least=40, most=640, seconds=0.17),
)
CLUB = Level(
    card=Effort(looks=32), call=Effort(looks=100), modelled_call=Effort(looks=100), listens=False
)
# For a card's reason, layouts are played out until `least` of them have ended differently.
REASONS = Effort(least=80, most=1500, seconds=0.4 if COMPILED else 1.5)


def chosen_level(exact: bool, samples: int | None) -> Level:
    """The level that --exact or --samples asks for. Calls are always weighed on a sample."""
    if samples:
        played = Effort(least=samples, most=samples)
        looked_and_played = played._replace(looks=min(samples, 1000))
        return Level(
            card=looked_and_played, call=looked_and_played, modelled_call=played, contract=played
        )
    if exact:
        return ADVICE._replace(card=Effort(looks=None))
    return ADVICE


def seconds_a_move(view: View, modelled: bool) -> float:
    """About how long it takes to try one move in one layout, with the cards hidden."""
    if modelled:
        return _SECONDS_IN_MODEL + _SECONDS_IN_SEARCH * SLOWDOWN
    # Where a sweep counts double, a hand with no bid takes about twice as long to settle.
    sweep = view.rules.sweep
    if view.bidding:
        return _SECONDS_FOR_A_CALL * SLOWDOWN * sweep
    position = view.position()
    players = len(position.order)
    by_players = _SECONDS_FOR_TRICKS if for_tricks(position.bid) else _SECONDS_FOR_POINTS
    cards_played = players * position.tricks_played + len(position.table)
    share_left = 1 - cards_played / (players * HAND_SIZE)
    seconds = by_players[players] * SLOWDOWN * max(share_left**5, 0.04)
    return seconds if position.bid else seconds * sweep
