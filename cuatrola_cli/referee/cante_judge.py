"""Cantes in a hand whose tricks are recorded: judging those announced, or working them out."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import and_
from typing import NamedTuple

from ..game.cantes import (
    CANTE_CARDS,
    Cante,
    cante_fault,
    cante_may_follow,
    cante_points,
    holder_of,
    singable,
)
from ..game.cards import Cards, Suit, mask_of
from ..game.position import Position, Trick
from ..game.seats import SEATS, Pair, Seat, pair_of
from ..records.model import CanteRecord
from .holdings import union
from .ruling import Fault

# A hand has at most three good cantes, so more open choices than this are not all tried.
_MOST_OPEN = 3


class Chance(NamedTuple):
    """A finished trick: who may sing after it, and the cards played up to then."""

    number: int
    pair: Pair
    played: Cards


Placed = list[tuple[Chance, int, CanteRecord]]


class Judgement(NamedTuple):
    cantes: list[Cante]
    faults: list[Fault]
    held: list[Cards]  # with the cards that the cantes showed


def chances_in(tricks: Sequence[Trick]) -> list[Chance]:
    chances, played = [], 0
    for trick in tricks:
        if trick.winner is not None:
            played |= mask_of(trick.cards)
            chances.append(Chance(trick.number, pair_of(trick.winner), played))
    return chances


def _options(start: Position, chance: Chance, sung: frozenset[Suit]) -> list[Cante]:
    held = [cards & ~chance.played for cards in start.held]
    return [
        Cante(chance.number, seat, chance.pair, suit, cante_points(suit, start.trump))
        for seat, suit in singable(held, chance.pair, start.trump, sung)
    ]


def best_plans(start: Position, chances: Sequence[Chance]) -> list[list[Cante]]:
    """Every order of singing that gives each pair most."""
    plans: list[list[Cante]] = [[]]
    if all(holder_of(suit, start.held) is None for suit in range(4)):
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
    def __init__(
        self, start: Position, held: Sequence[Cards], sizes: Sequence[int], gone: Cards
    ) -> None:
        self._start, self._held, self._sizes, self._gone = start, held, sizes, gone

    def judge(
        self, announced: Sequence[tuple[int, CanteRecord]], chances: Sequence[Chance]
    ) -> Judgement:
        """Rule on (line, cante) pairs, reading them in the way that suits the singers best.

        The record may leave open which trick a cante followed, and which partner sang it.
        """
        unknown = any(h.bit_count() < size for h, size in zip(self._held, self._sizes, strict=True))
        unnamed = sum(cante.seat is None for _, cante in announced) if unknown else 0
        readings = [
            [
                self._judge(placed, partners)
                for partners in product((0, 1), repeat=min(unnamed, _MOST_OPEN))
            ]
            for placed in _placings(announced, chances)
        ]
        ways = min(readings, key=lambda found: min(map(_demerit, found)))
        best = min(ways, key=_demerit)
        return _common_to([way for way in ways if _rulings(way) == _rulings(best)])

    def _judge(self, placed: Placed, partners: Sequence[int]) -> Judgement:
        start, held = self._start, list(self._held)
        choices = iter(partners)
        for chance, _, cante in placed:
            self._reveal(held, chance, cante, next(choices, 0) if cante.seat is None else 0)
        judgement = Judgement([], [], held)
        sung = start.sung
        for chance, line, cante in placed:
            now = [0 if s == start.sits_out else held[s] & ~chance.played for s in SEATS]
            singer = holder_of(cante.suit, now) if cante.seat is None else cante.seat
            fault = cante_fault(
                singer,
                cante.suit,
                held=now,
                trick_pair=chance.pair,
                trump=start.trump,
                sung=sung,
                trick_used=any(good.trick == chance.number for good in judgement.cantes),
            )
            if fault:
                judgement.faults.append(Fault(fault, line, chance.number, singer, cante.suit))
            else:
                points = cante_points(cante.suit, start.trump)
                judgement.cantes.append(
                    Cante(chance.number, singer, chance.pair, cante.suit, points)
                )
                sung |= {cante.suit}
        return judgement

    def _reveal(self, held: list[Cards], chance: Chance, cante: CanteRecord, partner: int) -> None:
        """Add a cante's cards to the singer's, unless known cards contradict it."""
        both = CANTE_CARDS[cante.suit]
        singers: list[Seat] = [
            seat
            for seat in (chance.pair, chance.pair + 2)
            if cante.seat in (None, seat)
            and seat != self._start.sits_out
            and not both & (chance.played | self._gone | union(held) & ~held[seat])
            and (held[seat] | both).bit_count() <= self._sizes[seat]
        ]
        if singers:
            held[singers[-partner]] |= both


def _rulings(judgement: Judgement) -> tuple[list[Cante], list[Fault]]:
    """A judgement without its singers."""
    cantes, faults, _ = judgement
    return [c._replace(seat=None) for c in cantes], [f._replace(seat=None) for f in faults]


def _common_to(ways: Sequence[Judgement]) -> Judgement:
    """What holds whichever partner sang. A singer who could be either is left as None."""
    first = ways[0]
    return Judgement(
        [
            c if all(c in way.cantes for way in ways) else c._replace(seat=None)
            for c in first.cantes
        ],
        [
            f if all(f in way.faults for way in ways) else f._replace(seat=None)
            for f in first.faults
        ],
        [reduce(and_, (way.held[seat] for way in ways)) for seat in SEATS],
    )


def _placings(
    announced: Sequence[tuple[int, CanteRecord]], chances: Sequence[Chance]
) -> Iterator[Placed]:
    choices, unnumbered = [], 0
    for _, cante in announced:
        if cante.trick is not None:
            choices.append([chance for chance in chances if chance.number == cante.trick])
        else:
            unnumbered += 1
            choices.append(list(chances if unnumbered <= _MOST_OPEN else chances[:1]))
    for chosen in product(*choices):
        placed = [(chance, *entry) for chance, entry in zip(chosen, announced, strict=True)]
        yield sorted(placed, key=lambda entry: entry[0].number)


def _demerit(judgement: Judgement) -> tuple[int, int, int]:
    wrong_trick = sum(fault.rule == "cante_trick" for fault in judgement.faults)
    return -sum(cante.points for cante in judgement.cantes), len(judgement.faults), wrong_trick
