"""Who meets whom in a group, and on a day of changing partners."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from .sides import NO_SIDE, Side, side_key

Pairing = tuple[Side, Side]

_SWAPS_A_PLAYER = 400
_COST_OF_A_PARTNER = 1000  # to repeat a partner is worse than to repeat any number of rivals


def has_bye(pairing: Pairing) -> bool:
    """Whether one pair rests, because it has no opponent."""
    return NO_SIDE in pairing


def all_against_all(sides: Sequence[Side]) -> Iterator[list[Pairing]]:
    """Rounds by the circle method: in each one every pair plays once, or one rests."""
    fixed, *turning = sides
    if len(sides) % 2:
        turning.append(NO_SIDE)
    for step in range(len(turning)):
        ring = [fixed, *turning[step:], *turning[:step]]
        yield [(ring[at], ring[-1 - at]) for at in range(len(ring) // 2)]


@dataclass
class _Busy:
    sides: set[Side] = field(default_factory=set)
    tables: set[int] = field(default_factory=set)


class Timetable:
    """Numbered rounds, in which no pair plays twice and no table is used twice."""

    def __init__(self, tables: int | None) -> None:
        self._tables = tables
        self._rounds: dict[int, _Busy] = {}
        self._first_with_room = 1

    def take(self, number: int, pairing: Pairing, table: int | None = None) -> int:
        """Put a meeting in a round, and return its table: its own, or the first that is free."""
        busy = self._rounds.setdefault(number, _Busy())
        if table is None:
            table = next(free for free in count(1) if free not in busy.tables)
        busy.sides.update(pairing)
        busy.tables.add(table)
        return table

    def first_round_for(self, pairing: Pairing) -> int:
        """The first round that has a free table, and in which both pairs are free."""
        while self._is_full(self._first_with_room):
            self._first_with_room += 1
        number = self._first_with_room
        while self._is_full(number) or not self._busy(number).sides.isdisjoint(pairing):
            number += 1
        return number

    def _busy(self, number: int) -> _Busy:
        return self._rounds.get(number) or _Busy()

    def _is_full(self, number: int) -> bool:
        return self._tables is not None and len(self._busy(number).tables) >= self._tables


def match_day(
    players: Sequence[str], earlier: Iterable[Pairing], rests: Counter[str], rng: random.Random
) -> tuple[list[Pairing], list[str]]:
    """The matches of a day of changing partners, and who rests: those who have rested least."""
    order = sorted(rng.sample(players, len(players)), key=rests.__getitem__)
    spare = len(order) % 4
    resting, playing = order[:spare], order[spare:]
    _seat_with_fewest_repeats(playing, _Acquaintance(earlier), rng)
    pairs = [side_key(playing[at : at + 2]) for at in range(0, len(playing), 2)]
    return list(zip(pairs[::2], pairs[1::2], strict=True)), resting


class _Acquaintance:
    """How often each two players have been partners, and how often rivals."""

    def __init__(self, earlier: Iterable[Pairing]) -> None:
        self._partners: Counter[frozenset[str]] = Counter()
        self._rivals: Counter[frozenset[str]] = Counter()
        for first, second in earlier:
            self._partners.update([frozenset(first), frozenset(second)])
            self._rivals.update(frozenset((one, other)) for one in first for other in second)

    def cost(self, table: Sequence[str]) -> int:
        """What it costs to seat four players, of whom the first two are partners."""
        first, second = table[:2], table[2:]
        partners = self._partners[frozenset(first)] + self._partners[frozenset(second)]
        rivals = sum(self._rivals[frozenset((one, other))] for one in first for other in second)
        return partners * _COST_OF_A_PARTNER + rivals


def _seat_with_fewest_repeats(seats: list[str], known: _Acquaintance, rng: random.Random) -> None:
    """Swap players at random, and keep each swap that makes things no worse."""

    def cost_at(seat: int) -> int:
        start = seat - seat % 4
        return known.cost(seats[start : start + 4])

    swaps = _SWAPS_A_PLAYER * len(seats)
    for done in range(swaps):
        one, other = rng.sample(range(len(seats)), 2)
        before = cost_at(one) + cost_at(other)
        seats[one], seats[other] = seats[other], seats[one]
        # At first only the partners count, so that the search can wander among the rivals.
        tolerance = _COST_OF_A_PARTNER // 2 if done < swaps / 2 else 0
        if cost_at(one) + cost_at(other) > before + tolerance:
            seats[one], seats[other] = seats[other], seats[one]
