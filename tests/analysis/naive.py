"""Every line of play and every layout, with no cleverness: the yardsticks for the analysis."""

from itertools import combinations

from cuatrola_cli.game.bidding import for_tricks
from cuatrola_cli.game.cards import cards_in, mask_of


def choices(hand):
    """(card, position) for each legal card, after each cante and after none."""
    starts = [hand]
    for _, suit in hand.cante_options():
        starts.append(hand.copy())
        starts[-1].sing(suit)
    for start in starts:
        for card in cards_in(start.legal()):
            later = start.copy()
            later.play(card)
            yield card, later


def minimax(hand, side):
    """(marker difference, value) for the side, marker first."""
    if hand.finished:
        marker = hand.outcome().marker
        lead = hand.points[side] - hand.points[1 - side]
        return marker[side] - marker[1 - side], hand.tricks[side] if for_tricks(hand.bid) else lead
    best = max if hand.to_play & 1 == side else min
    return best(minimax(later, side) for _, later in choices(hand))


def every_layout(known, hidden, sizes):
    """Each way to give every seat `sizes[seat]` of the hidden cards, on top of its known ones."""
    if not sizes:
        yield []
        return
    for chosen in map(mask_of, combinations(cards_in(hidden), sizes[0])):
        for rest in every_layout(known[1:], hidden & ~chosen, sizes[1:]):
            yield [known[0] | chosen, *rest]
