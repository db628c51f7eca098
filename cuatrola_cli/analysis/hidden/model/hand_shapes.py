"""Numbering the five-card hands, where the three plain suits are interchangeable.

A hand's shape is FIRST[trumps] + AMONG_PLAIN[TETRA[a] + TRI[b] + c], where each suit is
five bits and a >= b >= c are the plain ones. `beliefs.shape_of` works that out.
"""

from itertools import accumulate
from math import comb

from ....game.cards import HAND_SIZE, Cards

_SUITS = range(32)
TETRA = [comb(a + 2, 3) for a in _SUITS]
TRI = [comb(b + 1, 2) for b in _SUITS]
# [n << 4 | k]
CHOOSE = [comb(n, k) for n in range(16) for k in range(16)]


def _plain_holdings() -> tuple[list[int], list[list[Cards]]]:
    among: list[int] = []
    by_size: list[list[Cards]] = [[] for _ in range(16)]
    for a in _SUITS:
        for b in range(a + 1):
            for c in range(b + 1):
                cards = a << 5 | b << 10 | c << 15
                among.append(len(by_size[cards.bit_count()]))
                by_size[cards.bit_count()].append(cards)
    return among, by_size


AMONG_PLAIN, _BY_SIZE = _plain_holdings()
_PLAIN_WITH = [_BY_SIZE[HAND_SIZE - trumps.bit_count()] for trumps in _SUITS]
FIRST = [0, *accumulate(map(len, _PLAIN_WITH[:-1]))]
# One hand of each shape, with oros as trumps.
SHAPES = [trumps | plain for trumps in _SUITS for plain in _PLAIN_WITH[trumps]]
