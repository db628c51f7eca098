"""Which counts the cards can add up to.

These tests look at card values and cantes, not at whether legal play could bring the
cards together, so they never refuse a count that really happened.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from .cantes import LAST_CANTE_TRICK, cante_points, most_cantes
from .cards import DECK, LAST_TRICK_POINTS, VALUE, Cards, cards_in
from .seats import PAIRS, Pair

_STRIDE = 128  # more than all the cards are worth
_EVERY_CANTE = tuple(cante_points(suit, trump=0) for suit in range(4))
# For each pair, the points of each cante that it sang: ((40, 20), ()).
_CantesByPair = tuple[tuple[int, ...], ...]


class Ending(NamedTuple):
    """How the five tricks fell, and who took the last."""

    tricks: tuple[int, int]
    last: Pair


ENDINGS = tuple(
    Ending(tricks=tricks, last=last)
    for tricks in ((0, 5), (1, 4), (2, 3), (3, 2), (4, 1), (5, 0))
    for last in PAIRS
    if tricks[last] > 0
)


@lru_cache(maxsize=256)
def _pile_totals(pool: Cards, first: int, second: int) -> int:
    """Every two totals that piles of `first` and `second` cards from `pool` can be worth.

    The answer is a set of bits: see `_bit_for`. Adding a card to a pile adds its value to
    every total at once, which is one shift of those bits.
    """
    totals_by_sizes = {(0, 0): 1 << _bit_for(0, 0)}
    for card in cards_in(pool):
        for (in_first, in_second), totals in list(totals_by_sizes.items()):
            if in_first < first:
                sizes = (in_first + 1, in_second)
                added = totals << _bit_for(VALUE[card], 0)
                totals_by_sizes[sizes] = totals_by_sizes.get(sizes, 0) | added
            if in_second < second:
                sizes = (in_first, in_second + 1)
                added = totals << _bit_for(0, VALUE[card])
                totals_by_sizes[sizes] = totals_by_sizes.get(sizes, 0) | added
    return totals_by_sizes.get((first, second), 0)


def _bit_for(first_total: int, second_total: int) -> int:
    """The number of the bit that stands for two piles being worth these totals."""
    return first_total * _STRIDE + second_total


def piles_fit(pool: Cards, tricks: Sequence[int], size: int, points: Sequence[int]) -> bool:
    """Whether each pair's tricks, of `size` cards from `pool`, can be worth its `points`."""
    if not all(0 <= total < _STRIDE for total in points):
        return False
    totals = _pile_totals(pool, tricks[0] * size, tricks[1] * size)
    return bool(totals >> _bit_for(points[0], points[1]) & 1)


@cache
def _possible_cantes(ending: Ending) -> set[_CantesByPair]:
    """Every way that the pairs can have sung, given the tricks that they won."""
    allowed = [most_cantes(ending.tricks[pair], pair == ending.last) for pair in PAIRS]
    ways: set[_CantesByPair] = set()
    # Each suit is sung by one pair, by the other, or by neither.
    for singers in product((*PAIRS, None), repeat=len(_EVERY_CANTE)):
        sung: tuple[list[int], list[int]] = ([], [])
        for points, pair in zip(_EVERY_CANTE, singers, strict=True):
            if pair is not None:
                sung[pair].append(points)
        if _how_many(sung) > LAST_CANTE_TRICK:
            continue
        if all(len(sung[pair]) <= allowed[pair] for pair in PAIRS):
            ways.add((tuple(sung[0]), tuple(sung[1])))
    return ways


def _how_many(cantes: Sequence[Sequence[int]]) -> int:
    return len(cantes[0]) + len(cantes[1])


def _includes(cantes: _CantesByPair, known: _CantesByPair) -> bool:
    return all(Counter(known[pair]) <= Counter(cantes[pair]) for pair in PAIRS)


def _cards_fit(points: tuple[int, int], size: int, ending: Ending, cantes: _CantesByPair) -> bool:
    """Whether the cards can make up what is left of the count after cantes and the last trick."""
    on_cards = [points[pair] - sum(cantes[pair]) for pair in PAIRS]
    on_cards[ending.last] -= LAST_TRICK_POINTS
    return piles_fit(DECK, ending.tricks, size, on_cards)


@lru_cache(maxsize=4096)
def ways_to_count(
    points: tuple[int, int], size: int, sung: _CantesByPair = ((), ()), more: bool = True
) -> tuple[Ending, ...]:
    """The endings that can give this final count, with tricks of `size` cards.

    `sung` are the cantes that are known, and `more` says whether there may have been others.
    """
    endings = []
    for ending in ENDINGS:
        for cantes in _possible_cantes(ending):
            if not more and _how_many(cantes) != _how_many(sung):
                continue
            if _cards_fit(points, size, ending, cantes) and _includes(cantes, sung):
                endings.append(ending)
                break
    return tuple(endings)
