"""Cards that are the same to their holder. They share one figure, and neither is ever blamed."""

from ....game.cards import SUIT_OF, CardId, Cards, cards_in, mask_of
from ....game.moves import CARDS, Card, Move
from ....game.view import View
from ...face_up.search import Search
from ..layouts.inference import cards_played
from ..layouts.self_play import natural_card
from .renaming import story_of
from .samples import Sample

# A card really differs from another if, face up, it ends better in this share of the layouts.
FAIR_SHARE = 0.025


def exact_twins(view: View) -> dict[Move, Move]:
    """For each legal move, the most natural of those that must fare just as it does.

    The moves are in the order in which a person would think of them.
    """
    if view.bidding or view.may_sing:
        return {move: move for move in view.legal_moves}
    position = view.position()
    search = Search(position, 0)
    twins: dict[Move, Move] = {}
    left = position.legal()
    while left:
        card = natural_card(search, left)
        same_suit = 1 << card | search.alike(card, view.held, cards_played(view), 0)
        for twin in cards_in(left & _in_like_suits(view, SUIT_OF[card], same_suit)):
            twins[CARDS[twin]] = CARDS[card]
            left ^= 1 << twin
    return twins


def _in_like_suits(view: View, suit: int, cards: Cards) -> Cards:
    """These cards of one suit, and the same ranks in each suit that could change places with it."""
    like_suits = [other for other in range(4) if story_of(view, other) == story_of(view, suit)]
    return mask_of(5 * other + card % 5 for other in like_suits for card in cards_in(cards))


def are_near_twins(first: Move, second: Move, looked: Sample) -> bool:
    """Whether two cards are neighbours, like an As and its Tres, and hardly differ face up.

    Any gap between such cards with the cards hidden comes from how simulated players react.
    """
    if not isinstance(first, Card) or not isinstance(second, Card):
        return False
    if not _neighbours(looked.view, first.id) >> second.id & 1:
        return False
    return max(looked.share_better(first, second), looked.share_better(second, first)) < FAIR_SHARE


def _neighbours(view: View, card: CardId) -> Cards:
    """The legal cards that win the same tricks as this one, and are worth within a point of it."""
    return Search(view.position(), 0).alike(card, view.held, cards_played(view), 1)
