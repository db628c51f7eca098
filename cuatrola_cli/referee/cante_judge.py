"""Cantes in a hand whose tricks are recorded: judging those announced, or working them out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.cantes import (
    CANTE_CARDS,
    Cante,
    cante_fault,
    cante_may_follow,
    cante_points,
    holder_of,
    singable,
    suits_held,
)
from ..game.cards import DECK, HAND_SIZE, Cards, Suit, mask_of
from ..game.position import Position, Trick
from ..game.seats import SEATS, Pair, Seat, pair_of
from ..records.model import CanteRecord
from .holdings import hand_sizes, union
from .readings import Announced, FalseCante, Reading, kindest, mildest


class Chance(NamedTuple):
    """A trick: who may sing after it, and the cards known to be played by then."""

    number: int
    pair: Pair | None  # None where the record stops before the trick ends
    played: Cards


# The trick that each cante follows, by its place in the record's list.
_Placing = dict[int, Chance]


def chances_in(tricks: Sequence[Trick]) -> list[Chance]:
    chances, played = [], 0
    for trick in tricks:
        if trick.winner is not None:
            played |= mask_of(trick.cards)
            chances.append(Chance(trick.number, pair_of(trick.winner), played))
    return chances


def _options(start: Position, chance: Chance, sung: frozenset[Suit]) -> list[Cante]:
    if chance.pair is None:
        return []
    held = [cards & ~chance.played for cards in start.held]
    return [
        Cante(chance.number, seat, chance.pair, suit, cante_points(suit, start.trump))
        for seat, suit in singable(held, chance.pair, start.trump, sung)
    ]


def best_plans(start: Position, chances: Sequence[Chance]) -> list[list[Cante]]:
    """Every order of singing that gives each pair most."""
    plans: list[list[Cante]] = [[]]
    if not suits_held(start.held):
        return plans
    for chance in chances:
        if cante_may_follow(chance.number):
            plans = [longer for plan in plans for longer in _extended(start, chance, plan)]
    # The pairs never compete for a cante, so the best total is the best for each.
    most = max(sum(cante.points for cante in plan) for plan in plans)
    return [plan for plan in plans if sum(cante.points for cante in plan) == most]


def _extended(start: Position, chance: Chance, plan: list[Cante]) -> list[list[Cante]]:
    sung = start.sung | {cante.suit for cante in plan}
    return [[*plan, option] for option in _options(start, chance, sung)] or [plan]


def missed_cantes(start: Position, chances: Sequence[Chance], sung: Sequence[Cante]) -> list[Cante]:
    """Cantes that could have been sung besides those that were."""
    missed: list[Cante] = []
    for chance in chances:
        if cante_may_follow(chance.number) and all(cante.trick != chance.number for cante in sung):
            before = {c.suit for c in (*sung, *missed) if (c.trick or 0) < chance.number}
            options = _options(start, chance, start.sung | before)
            missed += [o for o in options if all(o.suit != cante.suit for cante in sung)][:1]
    return missed


class CanteJudge:
    """`held` is what each seat is known to hold at `start`, and `gone` what was played before."""

    def __init__(
        self, start: Position, held: Sequence[Cards], gone: Cards, tricks: Sequence[Trick]
    ) -> None:
        self._start, self._held, self._gone = start, held, gone
        self._sizes = hand_sizes(start.tricks_played, start.sits_out)
        self._chances = {chance.number: chance for chance in chances_in(tricks)}
        for number in range(start.tricks_played + len(self._chances) + 1, HAND_SIZE + 1):
            played = mask_of(card for trick in tricks for card in trick.cards)
            self._chances[number] = Chance(
                number, None, played if cante_may_follow(number) else DECK
            )

    def readings(self, announced: Announced) -> Sequence[Reading]:
        """The readings that suit the singers best, those with the earliest cantes first."""
        numbered = {index: self._chances[c.trick] for index, c in announced.items() if c.trick}
        loose = [index for index in announced if index not in numbered]
        free = [c for c in self._chances.values() if cante_may_follow(c.number)] if loose else []
        readings = []
        for placing in _placings(announced, loose, free):
            placed = sorted((numbered | placing).items(), key=lambda p: (p[1].number, p[0]))
            holdings = [self._held]
            for index, chance in placed:
                holdings = [
                    h for was in holdings for h in self._shown(was, chance, announced[index])
                ]
            for held in holdings:
                reading = self._judge(announced, dict(placed), held)
                if not placing or placing.keys() <= reading.good.keys():
                    readings.append(reading)
        best = kindest(readings, announced)
        for reading in best:
            for index in loose:
                if index not in reading.verdicts:
                    reading.verdicts[index] = self._why_nowhere(announced[index], reading)
        return best

    def may_hold(self, held: Sequence[Cards], chance: Chance, suit: Suit) -> list[Seat]:
        """Those who might sing this suit after a trick, for all that is known."""
        both = CANTE_CARDS[suit]
        return [
            seat
            for seat in SEATS
            if chance.pair in (None, pair_of(seat))
            and seat != self._start.sits_out
            and not both & (chance.played | self._gone | union(held) & ~held[seat])
            and (held[seat] | both).bit_count() <= self._sizes[seat]
        ]

    def _shown(
        self, held: Sequence[Cards], chance: Chance, cante: CanteRecord
    ) -> list[Sequence[Cards]]:
        """The hands with a cante's cards added, for each singer that known cards leave possible."""
        if holder_of(cante.suit, held) is not None:
            return [held]
        both = CANTE_CARDS[cante.suit]
        return [
            [cards | both if seat == singer else cards for seat, cards in enumerate(held)]
            for singer in self.may_hold(held, chance, cante.suit)
            if cante.seat in (None, singer)
        ] or [held]

    def _judge(self, announced: Announced, placing: _Placing, held: Sequence[Cards]) -> Reading:
        reading, good, trump = Reading({}, held), list[Cante](), self._start.trump
        for index, chance in placing.items():
            verdict = self._verdict(announced[index], chance, held, good)
            if chance.pair is None and isinstance(verdict, FalseCante):
                # Unless it is sung later on, the 40 may have been broken up by then.
                forty = [c.number for i, c in placing.items() if announced[i].suit == trump]
                if verdict.rule == "cante_order" and max(forty, default=0) < chance.number:
                    broken = [cards & ~CANTE_CARDS[trump] for cards in held]
                    verdict = self._verdict(announced[index], chance, broken, good)
            reading.verdicts[index] = verdict
            if isinstance(verdict, Cante):
                good.append(verdict)
        return reading

    def _verdict(
        self, cante: CanteRecord, chance: Chance, held: Sequence[Cards], good: Sequence[Cante]
    ) -> Cante | FalseCante:
        start, suit = self._start, cante.suit
        now = [0 if seat == start.sits_out else held[seat] & ~chance.played for seat in SEATS]
        singer = holder_of(suit, now) if cante.seat is None else cante.seat
        pair = pair_of(singer or 0) if chance.pair is None else chance.pair
        fault = cante_fault(
            singer,
            suit,
            held=now,
            trick_pair=pair,
            trump=start.trump,
            sung=start.sung | {other.suit for other in good},
            trick_used=any(other.trick == chance.number for other in good),
        )
        if fault:
            return FalseCante(fault, singer)
        return Cante(chance.number, singer, pair, suit, cante_points(suit, start.trump))

    def _why_nowhere(self, cante: CanteRecord, reading: Reading) -> FalseCante:
        """The fault of a cante with no number, which fits after no trick."""
        verdicts = [
            self._verdict(cante, chance, held, list(reading.good.values()))
            for chance in self._chances.values()
            if chance.pair is not None or cante_may_follow(chance.number)
            for held in self._shown(reading.held, chance, cante)
        ]
        # One that passes here did so by taking a later 40 as already sung.
        faults = [
            FalseCante("cante_order", v.seat) if isinstance(v, Cante) else v for v in verdicts
        ]
        return mildest(faults or [FalseCante("cante_cards", cante.seat)])


def _placings(
    announced: Announced, loose: Sequence[int], chances: Sequence[Chance]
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
            yield from ({index: chance} | rest for rest in _placings(announced, others, later))
    yield from _placings(announced, loose, later)
