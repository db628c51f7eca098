"""One spelling for all the views that differ only in the names of the suits and the seats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from ....game.cantes import Cante
from ....game.cards import SUIT_OF, CardId, Cards, Suit, cards_in, mask_of
from ....game.moves import CARDS, Card, Move, Sing
from ....game.position import Trick
from ....game.seats import SEATS, Seat, pair_of
from ....game.view import Earlier, View


def story_of(view: View, suit: Suit) -> tuple[object, ...]:
    """All that a view says of a suit. Two suits with one story could change places."""
    earlier = view.earlier
    holdings = [view.dealt]
    if earlier:
        holdings += [earlier.gone, *earlier.revealed]
    is_plain = suit != view.trump
    ranks_held = [cards >> 5 * suit & 31 for cards in holdings]
    ranks_played = [(at, card % 5) for at, card in enumerate(view.plays) if SUIT_OF[card] == suit]
    sung_at = [at for at, cante in enumerate(view.cantes) if cante.suit == suit]
    sung_earlier = earlier is not None and suit in earlier.sung
    return is_plain, ranks_held, ranks_played, sung_at, sung_earlier


class Renaming(NamedTuple):
    """Each method gives a thing of its kind under the new names."""

    suits: tuple[Suit, ...]  # the new name of each
    first: Seat  # the seat that becomes 0

    @classmethod
    def of(cls, view: View) -> Self:
        """The renaming that seats the player at 0, and sorts the suits by their stories."""
        order = sorted(range(4), key=lambda suit: story_of(view, suit))
        return cls(suits=tuple(map(order.index, range(4))), first=view.seat)

    def back(self) -> "Renaming":
        """The renaming that undoes this one."""
        return Renaming(suits=tuple(map(self.suits.index, range(4))), first=-self.first % 4)

    def seat(self, seat: Seat) -> Seat:
        return (seat - self.first) % 4

    def card(self, card: CardId) -> CardId:
        return 5 * self.suits[SUIT_OF[card]] + card % 5

    def cards(self, cards: Cards) -> Cards:
        return mask_of(map(self.card, cards_in(cards)))

    def hands(self, held: Sequence[Cards]) -> tuple[Cards, ...]:
        return tuple(self.cards(held[self.back().seat(seat)]) for seat in SEATS)

    def move(self, move: Move) -> Move:
        if isinstance(move, Card):
            return CARDS[self.card(move.id)]
        if isinstance(move, Sing):
            return Sing(self.suits[move.suit])
        return move

    def trick(self, trick: Trick) -> Trick:
        return trick._replace(
            seats=tuple(map(self.seat, trick.seats)),
            cards=tuple(map(self.card, trick.cards)),
            winner=self._seat_if_known(trick.winner),
        )

    def cante(self, cante: Cante) -> Cante:
        return cante._replace(
            seat=self._seat_if_known(cante.seat),
            pair=pair_of(self.seat(cante.pair)),
            suit=self.suits[cante.suit],
        )

    def view(self, view: View) -> View:
        return replace(
            view,
            seat=self.seat(view.seat),
            dealer=self._seat_if_known(view.dealer),
            trump=self.suits[view.trump],
            shown=view.shown and CARDS[self.card(view.shown.id)],
            dealt=self.cards(view.dealt),
            plays=tuple(map(self.card, view.plays)),
            cantes=tuple(map(self.cante, view.cantes)),
            may_sing=tuple(sorted(self.suits[suit] for suit in view.may_sing)),
            marker=self._by_pair(view.marker),
            earlier=view.earlier and self._earlier(view.earlier),
        )

    def _seat_if_known(self, seat: Seat | None) -> Seat | None:
        return None if seat is None else self.seat(seat)

    def _by_pair(self, counts: tuple[int, int]) -> tuple[int, int]:
        return counts[::-1] if pair_of(self.first) else counts

    def _earlier(self, earlier: Earlier) -> Earlier:
        return Earlier(
            bid=earlier.bid and earlier.bid._replace(seat=self.seat(earlier.bid.seat)),
            leader=self.seat(earlier.leader),
            tricks=self._by_pair(earlier.tricks),
            points=self._by_pair(earlier.points),
            sung=frozenset(self.suits[suit] for suit in earlier.sung),
            gone=self.cards(earlier.gone),
            revealed=self.hands(earlier.revealed),
        )
