"""Judging the announced cantes of a hand whose tricks are recorded."""

from collections.abc import Iterator, Sequence

from ..game.cantes import CANTE_CARDS, Cante, cante_fault, cante_may_follow, cante_points, holder_of
from ..game.cards import DECK, HAND_SIZE, Cards, Suit, mask_of, union
from ..game.position import Position, Trick
from ..game.seats import SEATS, Seat, pair_of
from ..records.model import CanteRecord
from .cante_plans import CanteChance, chances_in
from .holdings import hand_sizes
from .readings import Announced, FalseCante, Reading, kindest, mildest

# The trick that each cante follows, by its place in the record's list.
_Placing = dict[int, CanteChance]


class CanteJudge:
    """`held` is what each seat is known to hold at `start`, and `gone` what was played before."""

    def __init__(
        self, start: Position, held: Sequence[Cards], gone: Cards, tricks: Sequence[Trick]
    ) -> None:
        self._start = start
        self._held = held
        self._gone = gone
        self._sizes = hand_sizes(start.tricks_played, start.sits_out)
        self._chances = {chance.number: chance for chance in chances_in(tricks)}
        # A cante may also follow a trick that the record does not reach.
        for number in range(start.tricks_played + len(self._chances) + 1, HAND_SIZE + 1):
            played = mask_of(card for trick in tricks for card in trick.cards)
            self._chances[number] = CanteChance(
                number, pair=None, played=played if cante_may_follow(number) else DECK
            )

    def readings(self, announced: Announced) -> Sequence[Reading]:
        """The readings that suit the singers best, those with the earliest cantes first."""
        numbered = {
            index: self._chances[cante.trick] for index, cante in announced.items() if cante.trick
        }
        loose = [index for index in announced if index not in numbered]
        chances = [chance for chance in self._chances.values() if cante_may_follow(chance.number)]
        readings = []
        for placing in _placings(announced, loose, chances):
            for reading in self._readings_of(announced, numbered | placing):
                # A cante with no number is placed only where it is good.
                if not placing or placing.keys() <= reading.good.keys():
                    readings.append(reading)
        best = kindest(readings, announced)
        for reading in best:
            for index in loose:
                if index not in reading.verdicts:
                    reading.verdicts[index] = self._why_nowhere(announced[index], reading)
        return best

    def _readings_of(self, announced: Announced, placing: _Placing) -> list[Reading]:
        """One reading for each choice of the singers whose cards are not known."""
        order = sorted(placing, key=lambda index: (placing[index].number, index))
        placing = {index: placing[index] for index in order}
        holdings = [self._held]
        for index, chance in placing.items():
            holdings = [
                after
                for before in holdings
                for after in self._with_cards_shown(before, chance, announced[index])
            ]
        return [self._judge(announced, placing, held) for held in holdings]

    def may_hold(self, held: Sequence[Cards], chance: CanteChance, suit: Suit) -> list[Seat]:
        """The seats that might sing this suit after a trick, for all that is known."""
        both = CANTE_CARDS[suit]
        if both & (chance.played | self._gone):
            return []
        return [
            seat
            for seat in SEATS
            if chance.pair in (None, pair_of(seat))
            and seat != self._start.sits_out
            and not both & union(held) & ~held[seat]
            and (held[seat] | both).bit_count() <= self._sizes[seat]
        ]

    def _with_cards_shown(
        self, held: Sequence[Cards], chance: CanteChance, cante: CanteRecord
    ) -> list[Sequence[Cards]]:
        """The hands with a cante's cards added, for each singer that known cards leave possible."""
        if holder_of(cante.suit, held) is not None:
            return [held]
        holdings: list[Sequence[Cards]] = []
        for singer in self.may_hold(held, chance, cante.suit):
            if cante.seat in (None, singer):
                shown = list(held)
                shown[singer] |= CANTE_CARDS[cante.suit]
                holdings.append(shown)
        return holdings or [held]

    def _judge(self, announced: Announced, placing: _Placing, held: Sequence[Cards]) -> Reading:
        reading = Reading({}, held)
        good: list[Cante] = []
        for index, chance in placing.items():
            verdict = self._verdict(announced[index], chance, held, good)
            is_before_forty = isinstance(verdict, FalseCante) and verdict.rule == "cante_order"
            if is_before_forty and self._forty_may_be_gone(announced, placing, chance):
                broken_up = [cards & ~CANTE_CARDS[self._start.trump] for cards in held]
                verdict = self._verdict(announced[index], chance, broken_up, good)
            reading.verdicts[index] = verdict
            if isinstance(verdict, Cante):
                good.append(verdict)
        return reading

    def _forty_may_be_gone(
        self, announced: Announced, placing: _Placing, chance: CanteChance
    ) -> bool:
        """After a trick that is not recorded, the 40 may be broken up, unless it is sung later."""
        if chance.pair is not None:
            return False
        return not any(
            announced[index].suit == self._start.trump and other.number >= chance.number
            for index, other in placing.items()
        )

    def _verdict(
        self, cante: CanteRecord, chance: CanteChance, held: Sequence[Cards], good: Sequence[Cante]
    ) -> Cante | FalseCante:
        start = self._start
        now = [0 if seat == start.sits_out else held[seat] & ~chance.played for seat in SEATS]
        singer = holder_of(cante.suit, now) if cante.seat is None else cante.seat
        pair = pair_of(singer or 0) if chance.pair is None else chance.pair
        fault = cante_fault(
            singer,
            cante.suit,
            held=now,
            trick_pair=pair,
            trump=start.trump,
            sung=start.sung | {other.suit for other in good},
            trick_used=any(other.trick == chance.number for other in good),
        )
        if fault:
            return FalseCante(fault, singer)
        points = cante_points(cante.suit, start.trump)
        return Cante(trick=chance.number, seat=singer, pair=pair, suit=cante.suit, points=points)

    def _why_nowhere(self, cante: CanteRecord, reading: Reading) -> FalseCante:
        """The fault of a cante with no number, which fits after no trick."""
        good = list(reading.good.values())
        faults = []
        for chance in self._chances.values():
            if chance.pair is None and not cante_may_follow(chance.number):
                continue
            for held in self._with_cards_shown(reading.held, chance, cante):
                verdict = self._verdict(cante, chance, held, good)
                if isinstance(verdict, Cante):
                    # It passes only by taking a later 40 as already sung.
                    verdict = FalseCante("cante_order", verdict.seat)
                faults.append(verdict)
        return mildest(faults or [FalseCante("cante_cards", cante.seat)])


def _placings(
    announced: Announced, loose: Sequence[int], chances: Sequence[CanteChance]
) -> Iterator[_Placing]:
    """Each way to put some of the cantes that have no number after a trick of their own."""
    if not (loose and chances):
        yield {}
        return
    chance, *later = chances
    tried = set()
    for index in loose:
        cante = announced[index]
        may_sing = cante.seat is None or chance.pair in (None, pair_of(cante.seat))
        if may_sing and cante not in tried:
            tried.add(cante)
            others = [other for other in loose if announced[other].suit != cante.suit]
            for rest in _placings(announced, others, later):
                yield {index: chance} | rest
    yield from _placings(announced, loose, later)
