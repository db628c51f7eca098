"""Naming a card that may be any one of several."""

from ...game.cards import DECK, RANK_CARDS, SUIT_CARDS, Cards, Suit
from ..language import _, later
from ..words import one_of, suit_name, the_cards

_OF_RANK = (later("an as"), later("a tres"), later("a rey"), later("a caballo"), later("a sota"))


def card_of_rank(cards: Cards) -> str:
    return _(_OF_RANK[RANK_CARDS.index(cards)])


def any_of(cards: Cards, trump: Suit | None = None, possible: Cards = DECK) -> str:
    """Name one of these cards. A suit stands for all of its cards that are `possible`."""
    if cards == DECK:
        return _("a card that nobody remembers")
    if cards in RANK_CARDS:
        return card_of_rank(cards)
    names = []
    for suit, whole_suit in enumerate(SUIT_CARDS):
        own = cards & whole_suit
        if own != possible & whole_suit or own.bit_count() <= 1:
            names += the_cards(own)
        elif suit == trump:
            names.append(_("a trump"))
        else:
            names.append(_("a card of {suit}").format(suit=suit_name(suit)))
    return one_of(names)
