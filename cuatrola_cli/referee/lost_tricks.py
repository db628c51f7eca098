"""Cantes that followed tricks whose order is lost: in piles, or before an endgame.

Such a cante stands if there is any way in which it could have been sung.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import NamedTuple

from ..game.cantes import CANTE_CARDS, Cante, CanteFault, cante_may_follow, cante_points, holder_of
from ..game.cards import HAND_SIZE, Cards, Suit, cards_in
from ..game.seats import PAIRS, SEATS, Pair, Seat, pair_of
from .holdings import union
from .readings import Announced, FalseCante, Reading, kindest


class Sung(NamedTuple):
    suit: Suit
    seat: Seat
    trick: int | None


# The pair that won each trick, and the trick that each cante followed.
_History = tuple[tuple[Pair, ...], tuple[int, ...]]


class LostTricks(NamedTuple):
    won: Sequence[int]  # by each pair
    last: Pair | None  # who won the latest of them
    trump: Suit
    sits_out: Seat | None
    dealt: Sequence[Cards]  # what each seat is known to have been dealt
    kept: Sequence[Cards]  # what each seat is known to hold after those tricks
    piles: Sequence[Cards] | None

    def fault(
        self, cante: Sung, good: Sequence[Sung], others: Sequence[Sung] = ()
    ) -> CanteFault | None:
        """Why a cante cannot join the good ones. `others` are all that were announced."""
        if not self._pair_could_sing(cante):
            return "cante_trick"
        if not any(self._cards_fit([cante], history) for history in self._histories([cante])):
            return "cante_cards"
        together = [*good, cante]
        histories = list(self._histories(together))
        if not histories or any(other.suit == cante.suit for other in good):
            return "cante_repeat"
        histories = [history for history in histories if self._cards_fit(together, history)]
        if not histories:
            return "cante_cards"
        if not any(self._forty_first(together, history, others) for history in histories):
            return "cante_order"
        return None

    def all_good(self, cantes: Sequence[Sung]) -> bool:
        return len({cante.suit for cante in cantes}) == len(cantes) and any(
            self._cards_fit(cantes, history) and self._forty_first(cantes, history, ())
            for history in self._histories(cantes)
        )

    def readings(self, announced: Announced) -> Sequence[Reading]:
        """The readings that suit the singers best, where the record does not name them all."""
        unnamed = sorted({cante.suit for cante in announced.values() if cante.seat is None})
        choices: list[Sequence[Seat | None]] = [self.possible_singers(s) or [None] for s in unnamed]
        readings = [
            self._judge(announced, dict(zip(unnamed, singers, strict=True)))
            for singers in product(*choices)
        ]
        return kindest(readings, announced)

    def _judge(self, announced: Announced, singers: Mapping[Suit, Seat | None]) -> Reading:
        reading, claims, good = Reading({}), dict[int, Sung](), list[Sung]()
        for index, (suit, named, trick) in announced.items():
            seat = singers[suit] if named is None else named
            if seat is None:
                reading.verdicts[index] = FalseCante("cante_cards", None)
            else:
                claims[index] = Sung(suit, seat, trick)
        # Without trick numbers, the 40 is taken to have been sung first, as it must be.
        for index in sorted(
            claims, key=lambda i: (claims[i].trick or 0, claims[i].suit != self.trump)
        ):
            suit, seat, trick = sung = claims[index]
            if fault := self.fault(sung, good, list(claims.values())):
                reading.verdicts[index] = FalseCante(fault, seat)
            else:
                points = cante_points(suit, self.trump)
                reading.verdicts[index] = Cante(trick, seat, pair_of(seat), suit, points)
                good.append(sung)
        return reading

    def last_tricks(self, reading: Reading) -> list[Pair]:
        """The pairs that can have won the latest trick, if these good cantes were all sung."""
        sung = [Sung(c.suit, c.seat, c.trick) for c in reading.good.values() if c.seat is not None]
        return [p for p in PAIRS if self.last in (None, p) and self._replace(last=p).all_good(sung)]

    def possible_singers(self, suit: Suit) -> list[Seat]:
        return [seat for seat in SEATS if self._could_hold(seat, CANTE_CARDS[suit])]

    def _winners(self) -> Iterator[tuple[Pair, ...]]:
        for winners in product(PAIRS, repeat=sum(self.won)):
            if sum(winners) == self.won[1] and (not winners or self.last in (None, winners[-1])):
                yield winners

    def _pair_could_sing(self, cante: Sung) -> bool:
        # With no number, a pair whose only trick is the fifth had no trick to sing after.
        numbers = [cante.trick] if cante.trick else range(1, min(sum(self.won), HAND_SIZE - 1) + 1)
        return any(w[n - 1] == pair_of(cante.seat) for w in self._winners() for n in numbers)

    def _histories(self, cantes: Sequence[Sung]) -> Iterator[_History]:
        numbers = [n for n in range(1, sum(self.won) + 1) if cante_may_follow(n)]
        for winners, tricks in product(self._winners(), permutations(numbers, len(cantes))):
            if all(
                cante.trick in (None, trick) and winners[trick - 1] == pair_of(cante.seat)
                for cante, trick in zip(cantes, tricks, strict=True)
            ):
                yield winners, tricks

    def _could_hold(self, seat: Seat, cards: Cards) -> bool:
        elsewhere = union(self.dealt) & ~self.dealt[seat]
        fits = (self.dealt[seat] | cards).bit_count() <= HAND_SIZE
        return seat != self.sits_out and fits and not cards & elsewhere

    def _cards_fit(self, cantes: Sequence[Sung], history: _History) -> bool:
        winners, tricks = history
        for seat in {cante.seat for cante in cantes}:
            sung_after = {
                card: trick
                for cante, trick in zip(cantes, tricks, strict=True)
                if cante.seat == seat
                for card in cards_in(CANTE_CARDS[cante.suit])
            }
            if not self._could_hold(seat, sum(1 << card for card in sung_after)):
                return False
            # Each card is still in hand, or went to its own later trick, won by its pile's pair.
            room = HAND_SIZE - len(winners) - self.kept[seat].bit_count()
            fates = [
                self._fates(card, trick, winners)
                for card, trick in sung_after.items()
                if not self.kept[seat] >> card & 1
            ]
            if not any(
                fate.count(0) <= room and len(set(fate) - {0}) == len(fate) - fate.count(0)
                for fate in product(*fates)
            ):
                return False
        return True

    def _fates(self, card: int, sung_after: int, winners: Sequence[Pair]) -> list[int]:
        """The tricks to which a sung card may have been played; 0 if it may still be held."""
        later = range(sung_after + 1, len(winners) + 1)
        if self.piles is None:
            return [0, *later]
        played = [number for number in later if self.piles[winners[number - 1]] >> card & 1]
        return played if union(self.piles) >> card & 1 else [0]

    def _forty_first(
        self, cantes: Sequence[Sung], history: _History, others: Sequence[Sung]
    ) -> bool:
        when = {cante.suit: trick for cante, trick in zip(cantes, history[1], strict=True)}
        announced = next((c for c in (*cantes, *others) if c.suit == self.trump), None)
        holder = holder_of(self.trump, self.kept)
        sung_at = when.get(self.trump, HAND_SIZE)
        if announced and (
            self.trump in when or (announced.trick and not self.fault(announced, ()))
        ):
            holder, sung_at = announced.seat, when.get(self.trump) or announced.trick or 0
        if holder is None or holder == self.sits_out:
            return True
        return all(when[c.suit] >= sung_at for c in cantes if pair_of(c.seat) == pair_of(holder))
