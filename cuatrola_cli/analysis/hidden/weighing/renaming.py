"""One spelling for all the views that differ only in the names of the suits and the seats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from ....game.cantes import Cante
from ....game.cards import SUIT_OF, CardId, Cards, Suit, cards_in, mask_of
from ....game.moves import CARDS, Card, Move, Sing
from ....game.position import Trick
from ....game.seats import SEATS, Seat
from ....game.view import Earlier, View
from ..reasons.examples import PlayedOut
from ..reasons.kinds import Reason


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
            shown=view.shown and CARDS[self.card(view.shown.id)],
            dealt=self._cards(view.dealt),
            plays=tuple(map(self.card, view.plays)),
            cantes=tuple(map(self._cante, view.cantes)),
            may_sing=tuple(sorted(self.suits[suit] for suit in view.may_sing)),
            marker=self._by_pair(view.marker),
            earlier=view.earlier and self._earlier(view.earlier),
        )

    def reason(self, why: Reason) -> Reason:
        example = why.example and why.example._replace(
            held=self._by_seat(why.example.held),
            best=self._line(why.example.best),
            worse=self._line(why.example.worse),
        )
        card, suit, seat = self.card(why.card), self.suits[why.suit], self.seat(why.seat)
        return why._replace(card=card, suit=suit, seat=seat, example=example)

    def _line(self, line: PlayedOut) -> PlayedOut:
        tricks = (
            Trick(
                number,
                tuple(map(self.seat, seats)),
                tuple(map(self.card, cards)),
                self.seat(winner or 0),
            )
            for number, seats, cards, winner in line.tricks
        )
        return line._replace(tricks=tuple(tricks), cantes=tuple(map(self._cante, line.cantes)))

    def _by_seat(self, held: Sequence[Cards]) -> tuple[Cards, ...]:
        return tuple(self._cards(held[self.back().seat(seat)]) for seat in SEATS)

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
            self._by_seat(earlier.revealed),
        )
