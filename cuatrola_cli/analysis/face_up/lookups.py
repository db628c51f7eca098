"""Look-up tables for the search, derived from `game/`.

They are built outside the compiled module because Cython 3.3 miscounts references to
None in a module-level comprehension, which crashes Python 3.11 as it exits.
A "suit" here is five bits, one for each rank, As lowest.
"""

from collections.abc import Sequence

from ...game.cantes import CANTE_CARDS
from ...game.cards import DECK_SIZE, RANK_CARDS, RANK_VALUES, SUIT_CARDS, SUIT_OF, VALUE
from ...game.seats import SEATS, Seat, next_seat, turn_order

_RANKS = range(len(RANK_VALUES))
_SUITS = range(1 << len(RANK_VALUES))


def next_seats(sits_out: Seat | None) -> list[Seat]:
    """For each seat, who plays after it."""
    return [turn_order(next_seat(seat), sits_out)[0] for seat in SEATS]


def _subset_sums(values: Sequence[int]) -> list[int]:
    """For each set of the values, as a bit mask, their sum."""
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


def _survivors(mine: int, theirs: int) -> int:
    """How many of my trumps win a trick, though each higher one of theirs takes one."""
    if mine & theirs:
        return 0  # never looked up, and most of the table, which is built at start-up
    surviving = 0
    waiting = 0
    for rank in _RANKS:
        if theirs >> rank & 1:
            waiting += 1
        elif mine >> rank & 1 and waiting:
            waiting -= 1
        elif mine >> rank & 1:
            surviving += 1
    return surviving


def _least_extra(values: Sequence[int], count: int) -> int:
    lowest = sorted(values)[:count]
    return sum(lowest) - LEAST_VALUE * len(lowest)


ACES = RANK_CARDS[0]
REYES = sum(both & -both for both in CANTE_CARDS)
LEAST_VALUE = min(VALUE)
SUIT = [SUIT_CARDS[suit] for suit in SUIT_OF]
# [suit]: the bit of its lowest card, and of its highest.
LOWEST_RANK = [1 << suit.bit_length() >> 1 for suit in _SUITS]
HIGHEST_RANK = [suit & -suit for suit in _SUITS]

# These two are indexed by ten bits, which is two suits at a time.
POINTS = _subset_sums(VALUE[:10])
COUNT = _subset_sums([1] * 10)

# [mine << 5 | theirs]
SURVIVORS = [_survivors(mine, theirs) for mine in _SUITS for theirs in _SUITS]

_VALUES = [[RANK_VALUES[rank] for rank in _RANKS if suit >> rank & 1] for suit in _SUITS]
# [count << 5 | suit]: the points of so many of its highest cards.
TOP_POINTS = [sum(values[:count]) for count in range(6) for values in _VALUES]
# [count << 5 | suit]: what so many of its lowest are worth beyond the least that any card is.
LEAST_EXTRA = [_least_extra(values, count) for count in range(6) for values in _VALUES]

# Each power of two leaves other bits at the top of this de Bruijn number, which finds its position.
_BY_PRODUCT = {0x077CB531 << card >> 27 & 31: card for card in range(DECK_SIZE)}
CARD_OF_BIT = [_BY_PRODUCT.get(product, 0) for product in range(32)]
