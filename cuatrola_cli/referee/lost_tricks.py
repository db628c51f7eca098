"""Cantes that followed tricks whose order is lost: in piles, or before an endgame.

Such a cante stands if there is any way in which it could have been sung.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import NamedTuple

from ..game.cantes import CANTE_CARDS, Cante, CanteFault, cante_may_follow, cante_points, holder_of
from ..game.cards import HAND_SIZE, CardId, Cards, Suit, cards_in, mask_of, union
from ..game.seats import PAIRS, SEATS, Pair, Seat, pair_of
from ..records.model import CanteRecord
from .readings import Announced, FalseCante, Reading, kindest

_NO_CARDS = (0, 0, 0, 0)
_STILL_HELD = 0  # in place of the number of the trick to which a card was played


class Sung(NamedTuple):
    suit: Suit
    seat: Seat
    trick: int | None


def singer_choices(cantes: Sequence[CanteRecord]) -> Iterator[list[Sung]]:
    """Each way to give a singer to the cantes that name none."""
    singers = [SEATS if cante.seat is None else [cante.seat] for cante in cantes]
    for seats in product(*singers):
        yield [
            Sung(cante.suit, seat, cante.trick) for cante, seat in zip(cantes, seats, strict=True)
        ]


class _TrickOrder(NamedTuple):
    """One order that the lost tricks may have had."""

    winners: tuple[Pair, ...]  # of each trick
    sung_after: tuple[int, ...]  # the number of the trick that each cante followed


class LostTricks(NamedTuple):
    won: Sequence[int]  # how many of them each pair won
    last: Pair | None  # who won the latest of them
    trump: Suit
    sits_out: Seat | None = None
    dealt: Sequence[Cards] = _NO_CARDS  # what each seat is known to have been dealt
    kept: Sequence[Cards] = _NO_CARDS  # what each seat is known to hold after those tricks
    piles: Sequence[Cards] | None = None

    def fault(
        self, cante: Sung, good: Sequence[Sung], others: Sequence[Sung] = ()
    ) -> CanteFault | None:
        """Why a cante cannot join the good ones. `others` are all that were announced."""
        if not self._pair_could_sing(cante):
            return "cante_trick"
        if not any(self._cards_fit([cante], order) for order in self._orders([cante])):
            return "cante_cards"
        together = [*good, cante]
        orders = list(self._orders(together))
        if not orders or any(other.suit == cante.suit for other in good):
            return "cante_repeat"
        orders = [order for order in orders if self._cards_fit(together, order)]
        if not orders:
            return "cante_cards"
        if not any(self._forty_first(together, order, others) for order in orders):
            return "cante_order"
        return None

    def all_good(self, cantes: Sequence[Sung]) -> bool:
        if len({cante.suit for cante in cantes}) < len(cantes):
            return False
        return any(
            self._cards_fit(cantes, order) and self._forty_first(cantes, order, ())
            for order in self._orders(cantes)
        )

    def readings(self, announced: Announced) -> Sequence[Reading]:
        """The readings that suit the singers best, where the record does not name them all."""
        unnamed = sorted({cante.suit for cante in announced.values() if cante.seat is None})
        choices: list[Sequence[Seat | None]] = [
            self._possible_singers(suit) or [None] for suit in unnamed
        ]
        readings = [
            self._judge(announced, dict(zip(unnamed, singers, strict=True)))
            for singers in product(*choices)
        ]
        return kindest(readings, announced)

    def _judge(self, announced: Announced, singers: Mapping[Suit, Seat | None]) -> Reading:
        """Judge the cantes, taking the singer from `singers` where one is not named."""
        reading = Reading({})
        claims: dict[int, Sung] = {}
        for index, said in announced.items():
            seat = singers[said.suit] if said.seat is None else said.seat
            if seat is None:
                reading.verdicts[index] = FalseCante("cante_cards", None)
            else:
                claims[index] = Sung(said.suit, seat, said.trick)

        def when_sung(index: int) -> tuple[int, bool]:
            # Without trick numbers, the 40 is taken to have been sung first, as it must be.
            return claims[index].trick or 0, claims[index].suit != self.trump

        good: list[Sung] = []
        for index in sorted(claims, key=when_sung):
            sung = claims[index]
            fault = self.fault(sung, good, list(claims.values()))
            if fault:
                reading.verdicts[index] = FalseCante(fault, sung.seat)
                continue
            reading.verdicts[index] = Cante(
                trick=sung.trick,
                seat=sung.seat,
                pair=pair_of(sung.seat),
                suit=sung.suit,
                points=cante_points(sung.suit, self.trump),
            )
            good.append(sung)
        return reading

    def last_tricks(self, reading: Reading) -> list[Pair]:
        """The pairs that can have won the latest trick, if these good cantes were all sung."""
        sung = [
            Sung(cante.suit, cante.seat, cante.trick)
            for cante in reading.good.values()
            if cante.seat is not None
        ]
        candidates = PAIRS if self.last is None else [self.last]
        return [pair for pair in candidates if self._replace(last=pair).all_good(sung)]

    def _possible_singers(self, suit: Suit) -> list[Seat]:
        return [seat for seat in SEATS if self._could_hold(seat, CANTE_CARDS[suit])]

    def _winners(self) -> Iterator[tuple[Pair, ...]]:
        """Each order in which the pairs can have won their tricks."""
        for winners in product(PAIRS, repeat=sum(self.won)):
            ends_right = not winners or self.last in (None, winners[-1])
            if winners.count(1) == self.won[1] and ends_right:
                yield winners

    def _pair_could_sing(self, cante: Sung) -> bool:
        # With no number, a pair whose only trick is the fifth had no trick to sing after.
        latest = min(sum(self.won), HAND_SIZE - 1)
        numbers = [cante.trick] if cante.trick else range(1, latest + 1)
        return any(
            winners[number - 1] == pair_of(cante.seat)
            for winners in self._winners()
            for number in numbers
        )

    def _orders(self, cantes: Sequence[Sung]) -> Iterator[_TrickOrder]:
        """The orders in which each cante follows a trick of its own, won by its singer's pair."""
        numbers = [number for number in range(1, sum(self.won) + 1) if cante_may_follow(number)]
        for winners, tricks in product(self._winners(), permutations(numbers, len(cantes))):
            if all(
                cante.trick in (None, trick) and winners[trick - 1] == pair_of(cante.seat)
                for cante, trick in zip(cantes, tricks, strict=True)
            ):
                yield _TrickOrder(winners, tricks)

    def _could_hold(self, seat: Seat, cards: Cards) -> bool:
        elsewhere = union(self.dealt) & ~self.dealt[seat]
        fits = (self.dealt[seat] | cards).bit_count() <= HAND_SIZE
        return seat != self.sits_out and fits and not cards & elsewhere

    def _cards_fit(self, cantes: Sequence[Sung], order: _TrickOrder) -> bool:
        """Whether each singer can have held the cards of their cantes until they were sung."""
        held_until: dict[Seat, dict[CardId, int]] = {}
        for cante, trick in zip(cantes, order.sung_after, strict=True):
            for card in cards_in(CANTE_CARDS[cante.suit]):
                held_until.setdefault(cante.seat, {})[card] = trick
        return all(
            self._singer_fits(seat, cards, order.winners) for seat, cards in held_until.items()
        )

    def _singer_fits(
        self, seat: Seat, held_until: Mapping[CardId, int], winners: Sequence[Pair]
    ) -> bool:
        """Each card sung must be still in hand, or have gone to a later trick of its own."""
        if not self._could_hold(seat, mask_of(held_until)):
            return False
        room = HAND_SIZE - len(winners) - self.kept[seat].bit_count()
        fates = [
            self._fates(card, trick, winners)
            for card, trick in held_until.items()
            if not self.kept[seat] >> card & 1
        ]
        for way in product(*fates):
            played_in = [trick for trick in way if trick != _STILL_HELD]
            if way.count(_STILL_HELD) <= room and len(set(played_in)) == len(played_in):
                return True
        return False

    def _fates(self, card: CardId, sung_after: int, winners: Sequence[Pair]) -> list[int]:
        """The tricks to which a sung card may have been played, and whether it is still held."""
        later = range(sung_after + 1, len(winners) + 1)
        if self.piles is None:
            return [_STILL_HELD, *later]
        if not union(self.piles) >> card & 1:
            return [_STILL_HELD]
        return [number for number in later if self.piles[winners[number - 1]] >> card & 1]

    def _forty_first(
        self, cantes: Sequence[Sung], order: _TrickOrder, others: Sequence[Sung]
    ) -> bool:
        """Whether no 20 comes before a 40 that its pair is known to have held."""
        when = {cante.suit: trick for cante, trick in zip(cantes, order.sung_after, strict=True)}
        forty = next((cante for cante in (*cantes, *others) if cante.suit == self.trump), None)
        if forty and self.trump in when:
            holder: Seat | None = forty.seat
            sung_after = when[self.trump]
        elif forty and forty.trick and not self.fault(forty, ()):
            holder = forty.seat
            sung_after = forty.trick
        else:
            holder = holder_of(self.trump, self.kept)
            sung_after = HAND_SIZE
        if holder is None or holder == self.sits_out:
            return True
        own = [cante for cante in cantes if pair_of(cante.seat) == pair_of(holder)]
        return all(when[cante.suit] >= sung_after for cante in own)
