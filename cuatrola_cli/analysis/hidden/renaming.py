"""One spelling for all the views that differ only in the names of the suits and the seats."""

from dataclasses import replace
from typing import NamedTuple, Self

from ...game.cantes import Cante
from ...game.cards import SUIT_OF, CardId, Cards, Suit, cards_in, mask_of
from ...game.moves import CARDS, Card, Move, Sing
from ...game.seats import SEATS, Seat
from ...game.view import Earlier, View


def story_of(view: View, suit: Suit) -> tuple[object, ...]:
    """All that a view says of a suit. Two suits with one story could change places."""
    earlier = view.earlier
    holdings = (view.dealt, earlier.gone, *earlier.revealed) if earlier else (view.dealt,)
    return (
        suit != view.trump,
        [cards >> 5 * suit & 31 for cards in holdings],
        [(at, card % 5) for at, card in enumerate(view.plays) if SUIT_OF[card] == suit],
        [at for at, cante in enumerate(view.cantes) if cante.suit == suit],
        earlier is not None and suit in earlier.sung,
    )


class Renaming(NamedTuple):
    suits: tuple[Suit, ...]  # the new name of each
    first: Seat  # the seat that becomes 0

    @classmethod
    def of(cls, view: View) -> Self:
        order = sorted(range(4), key=lambda suit: story_of(view, suit))
        return cls(tuple(map(order.index, range(4))), view.seat)

    def back(self) -> "Renaming":
        return Renaming(tuple(map(self.suits.index, range(4))), -self.first % 4)

    def seat(self, seat: Seat) -> Seat:
        return (seat - self.first) % 4

    def card(self, card: CardId) -> CardId:
        return 5 * self.suits[SUIT_OF[card]] + card % 5

    def move(self, move: Move) -> Move:
        if isinstance(move, Card):
            return CARDS[self.card(move.id)]
        return Sing(self.suits[move.suit]) if isinstance(move, Sing) else move

    def view(self, view: View) -> View:
        return replace(
            view,
            seat=self.seat(view.seat),
            dealer=None if view.dealer is None else self.seat(view.dealer),
            trump=self.suits[view.trump],
            shown=None if view.shown is None else self.card(view.shown),
            dealt=self._cards(view.dealt),
            plays=tuple(map(self.card, view.plays)),
            cantes=tuple(map(self._cante, view.cantes)),
            may_sing=tuple(sorted(self.suits[suit] for suit in view.may_sing)),
            marker=self._by_pair(view.marker),
            earlier=view.earlier and self._earlier(view.earlier),
        )

    def _cards(self, cards: Cards) -> Cards:
        return mask_of(map(self.card, cards_in(cards)))

    def _by_pair(self, counts: tuple[int, int]) -> tuple[int, int]:
        return counts[::-1] if self.first % 2 else counts

    def _cante(self, cante: Cante) -> Cante:
        seat = None if cante.seat is None else self.seat(cante.seat)
        return cante._replace(
            seat=seat, pair=self.seat(cante.pair) % 2, suit=self.suits[cante.suit]
        )

    def _earlier(self, earlier: Earlier) -> Earlier:
        return Earlier(
            earlier.bid and earlier.bid._replace(seat=self.seat(earlier.bid.seat)),
            self.seat(earlier.leader),
            self._by_pair(earlier.tricks),
            self._by_pair(earlier.points),
            frozenset(self.suits[suit] for suit in earlier.sung),
            self._cards(earlier.gone),
            tuple(self._cards(earlier.revealed[self.back().seat(seat)]) for seat in SEATS),
        )
