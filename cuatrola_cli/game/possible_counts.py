"""Which counts the cards can add up to.

These tests look at card values and cantes, not at whether legal play could bring the
cards together, so they never refuse a count that really happened.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from .cantes import LAST_CANTE_TRICK, cante_points, most_cantes
from .cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, VALUE, Cards, cards_in
from .seats import PAIRS, Pair

_STRIDE = 128  # more than all the cards are worth
_EVERY_CANTE = tuple(cante_points(suit, trump=0) for suit in range(4))
# The points of each cante, by pair.
_Share = tuple[tuple[int, ...], ...]


class Ending(NamedTuple):
    """How the five tricks fell, and who took the last."""

    tricks: tuple[int, int]
    last: Pair


ENDINGS = tuple(
    Ending(tricks, last)
    for tricks in ((won, HAND_SIZE - won) for won in range(HAND_SIZE + 1))
    for last in PAIRS
    if tricks[last]
)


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


def piles_fit(pool: Cards, tricks: Sequence[int], size: int, points: Sequence[int]) -> bool:
    """Whether tricks of this size, taken from `pool`, can be worth these points."""
    if not all(0 <= total < _STRIDE for total in points):
        return False
    totals = _pile_totals(pool, tricks[0] * size, tricks[1] * size)
    return bool(totals >> points[0] * _STRIDE + points[1] & 1)


@cache
def _cante_shares(ending: Ending) -> set[_Share]:
    """The cantes that the pairs can have, given the tricks they could sing after."""
    shares = set()
    for singers in product((*PAIRS, None), repeat=len(_EVERY_CANTE)):
        sung = [[c for c, by in zip(_EVERY_CANTE, singers, strict=True) if by == p] for p in PAIRS]
        if sum(map(len, sung)) <= LAST_CANTE_TRICK and all(
            len(sung[p]) <= most_cantes(ending.tricks[p], p == ending.last) for p in PAIRS
        ):
            shares.add(tuple(map(tuple, sung)))
    return shares


@lru_cache(maxsize=4096)
def ways_to_count(
    points: tuple[int, int], size: int, sung: _Share = ((), ()), more: bool = True
) -> tuple[Ending, ...]:
    """The endings that can give this final count, with the cantes `sung` and perhaps `more`."""

    def fits(ending: Ending, share: _Share) -> bool:
        on_cards = [
            points[p] - sum(share[p]) - LAST_TRICK_POINTS * (p == ending.last) for p in PAIRS
        ]
        return (
            (more or sum(map(len, share)) == sum(map(len, sung)))
            and piles_fit(DECK, ending.tricks, size, on_cards)
            and all(sung[p].count(c) <= share[p].count(c) for p in PAIRS for c in sung[p])
        )

    return tuple(e for e in ENDINGS if any(fits(e, share) for share in _cante_shares(e)))
