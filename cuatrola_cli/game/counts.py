"""Which counts the cards can add up to.

These tests look at card values and cantes, not at whether legal play could bring the
cards together, so they never refuse a count that really happened.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from .cantes import LAST_CANTE_TRICK, cante_points
from .cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, VALUE, Cards, cards_in
from .seats import PAIRS, Pair

_STRIDE = 128  # more than all the cards are worth
_EVERY_CANTE = tuple(cante_points(suit, trump=0) for suit in range(4))


@lru_cache(maxsize=256)
def _pile_totals(pool: Cards, first: int, second: int) -> int:
    """Bit `a * _STRIDE + b` is set if piles of these sizes can be worth a and b."""
    totals = {(0, 0): 1}
    for card in cards_in(pool):
        for (a, b), bits in list(totals.items()):
            if a < first:
                totals[a + 1, b] = totals.get((a + 1, b), 0) | bits << VALUE[card] * _STRIDE
            if b < second:
                totals[a, b + 1] = totals.get((a, b + 1), 0) | bits << VALUE[card]
    return totals.get((first, second), 0)


def _piles_fit(pool: Cards, tricks: Sequence[int], size: int, points: Sequence[int]) -> bool:
    if not all(0 <= total < _STRIDE for total in points):
        return False
    totals = _pile_totals(pool, tricks[0] * size, tricks[1] * size)
    return bool(totals >> points[0] * _STRIDE + points[1] & 1)


def _cante_shares(
    cantes: Sequence[int], chances: Sequence[int], all_sung: bool
) -> Iterator[list[int]]:
    """Each way for the pairs to share these cantes, given the tricks they could sing after."""
    for singers in product(PAIRS if all_sung else (*PAIRS, None), repeat=len(cantes)):
        counts = [singers.count(pair) for pair in PAIRS]
        if sum(counts) <= LAST_CANTE_TRICK and all(counts[p] <= chances[p] for p in PAIRS):
            yield [sum(c for c, by in zip(cantes, singers, strict=True) if by == p) for p in PAIRS]


@lru_cache(maxsize=4096)
def ways_to_count(points: tuple[int, int], size: int) -> tuple[tuple[int, Pair], ...]:
    """Each (tricks of pair 0, pair with the last trick) that can give this final count."""
    ways = []
    for first, last in product(range(HAND_SIZE + 1), PAIRS):
        tricks = [first, HAND_SIZE - first]
        chances = [tricks[pair] - (pair == last) for pair in PAIRS]
        rest = [points[pair] - LAST_TRICK_POINTS * (pair == last) for pair in PAIRS]
        if tricks[last] and any(
            _piles_fit(DECK, tricks, size, [rest[pair] - sung[pair] for pair in PAIRS])
            for sung in _cante_shares(_EVERY_CANTE, chances, all_sung=False)
        ):
            ways.append((first, last))
    return tuple(ways)


def running_count_fits(
    points: Sequence[int], tricks: Sequence[int], size: int, pool: Cards, cantes: Sequence[int]
) -> bool:
    """Whether tricks taken from `pool`, plus all these cantes, can give this count."""
    return any(
        _piles_fit(pool, tricks, size, [points[pair] - sung[pair] for pair in PAIRS])
        for sung in _cante_shares(cantes, tricks, all_sung=True)
    )
