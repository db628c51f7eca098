"""What a player can tell of the cards that each of the others has left."""

from typing import NamedTuple

from ....game.cards import CardId, Cards, cards_in
from ....game.seats import Seat, turn_order
from ....game.view import View
from .inference import cards_unseen, likely_layouts, outlook_of

_LIKELY = 0.75
_LAYOUTS = 1000


class Holding(NamedTuple):
    # These two are proved by the cards played, the duties and the cantes.
    holds: Cards
    lacks: Cards
    likely: dict[CardId, float]  # with the chance of each, given the calls and the silences too


def others_holdings(view: View) -> dict[Seat, Holding]:
    """What is known of each other player who is in the hand, in turn order."""
    outlook = outlook_of(view)
    possible = outlook.beliefs.cards_possible(heeds_cantes=True)
    if not any(possible):  # the cards since played show that some cante was false
        possible = outlook.beliefs.cards_possible(heeds_cantes=False)
    layouts = likely_layouts(view, _LAYOUTS)
    holdings = {}
    for seat in turn_order(view.seat)[1:]:
        if seat == outlook.position.sits_out:
            continue
        holds = possible[seat]
        for other in turn_order(seat)[1:]:
            holds &= ~possible[other]
        likely = {}
        for card in cards_in(possible[seat] & ~holds):
            share = sum(layout[seat] >> card & 1 for layout in layouts) / _LAYOUTS
            if share >= _LIKELY:
                likely[card] = share
        holdings[seat] = Holding(holds, cards_unseen(view) & ~possible[seat], likely)
    return holdings
