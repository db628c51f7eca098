"""Numbers for the five-card hands. Hands that differ only by swapping plain suits share a number.

That number is the hand's *shape*. Write each suit as five bits, and sort the three plain suits so
that high >= middle >= low. Then `beliefs.shape_of` finds the shape as

    FIRST_SHAPE[trumps] + PLACE_AMONG_PLAIN[BEFORE_HIGH[high] + BEFORE_MIDDLE[middle] + low]
"""

from math import comb

from ....game.cards import HAND_SIZE, Cards

# [16 * size + wanted]: the number of ways to choose the cards wanted from a set of that size.
BINOMIALS = [comb(size, wanted) for size in range(16) for wanted in range(16)]

_SUIT_HOLDINGS = range(32)
# How many sorted triples of plain suits come before the first with this high suit, and then how
# many more before the first with this middle suit.
BEFORE_HIGH = [comb(high + 2, 3) for high in _SUIT_HOLDINGS]
BEFORE_MIDDLE = [comb(middle + 1, 2) for middle in _SUIT_HOLDINGS]

# For each sorted triple, its place among the triples that have as many cards.
PLACE_AMONG_PLAIN: list[int] = []
# For each holding in trumps, the first shape that has it.
FIRST_SHAPE: list[int] = []
# One hand of each shape, with oros as trumps.
SHAPES: list[Cards] = []


def _fill_tables() -> None:
    plain_by_size: list[list[Cards]] = [[] for _ in range(16)]
    for high in _SUIT_HOLDINGS:
        for middle in range(high + 1):
            for low in range(middle + 1):
                cards = high << 5 | middle << 10 | low << 15
                same_size = plain_by_size[cards.bit_count()]
                PLACE_AMONG_PLAIN.append(len(same_size))
                same_size.append(cards)
    for trumps in _SUIT_HOLDINGS:
        FIRST_SHAPE.append(len(SHAPES))
        for plain in plain_by_size[HAND_SIZE - trumps.bit_count()]:
            SHAPES.append(trumps | plain)


_fill_tables()
