"""Look-up tables for the search, derived from `game/`.

They are built outside the compiled module because Cython 3.3 miscounts references to
None in a module-level comprehension, which crashes Python 3.11 as it exits.
A "suit" here is five bits, one for each rank, As lowest.
"""

from ...game.cantes import CANTE_CARDS
from ...game.cards import DECK_SIZE, RANK_VALUES, SUIT_CARDS, SUIT_OF, VALUE


def _subset_sums(values: list[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


def _survivors() -> list[int]:
    ways = [(0, 0, 0)]  # index, their higher trumps not yet spent, my trumps that survive
    for rank in range(5):
        theirs = [(at | 1 << rank, waiting + 1, safe) for at, waiting, safe in ways]
        mine = [(at | 32 << rank, max(wait - 1, 0), safe + (not wait)) for at, wait, safe in ways]
        ways += theirs + mine
    table = [0] * 1024
    for at, _, safe in ways:
        table[at] = safe
    return table


ACES = sum(1 << 5 * suit for suit in range(4))
REYES = sum(both & -both for both in CANTE_CARDS)
LEAST_VALUE = min(VALUE)
SUIT = [SUIT_CARDS[suit] for suit in SUIT_OF]
LOWEST_RANK = [1 << ranks.bit_length() >> 1 for ranks in range(32)]
HIGHEST_RANK = [ranks & -ranks for ranks in range(32)]

# Indexed by two suits at a time.
POINTS = _subset_sums(list(VALUE[:10]))
COUNT = _subset_sums([1] * 10)

# [mine << 5 | theirs]: how many of my trumps win a trick, though each of theirs takes one.
SURVIVORS = _survivors()

# [n << 5 | suit]: the points of its n highest cards, and what its n lowest are worth
# beyond the least that any card is.
_VALUES = [[v for rank, v in enumerate(RANK_VALUES) if suit >> rank & 1] for suit in range(32)]
TOP_POINTS = [sum(values[:n]) for n in range(6) for values in _VALUES]
LEAST_EXTRA = [
    sum(values[::-1][:n]) - LEAST_VALUE * min(n, len(values))
    for n in range(6)
    for values in _VALUES
]

# Each power of two leaves other bits at the top of this de Bruijn number, which finds its position.
_BY_PRODUCT = {0x077CB531 << card >> 27 & 31: card for card in range(DECK_SIZE)}
CARD_OF_BIT = [_BY_PRODUCT.get(product, 0) for product in range(32)]
