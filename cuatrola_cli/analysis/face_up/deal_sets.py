"""Sets of deals, as Python integers with one bit for each deal of a list.

Counting the deals that have two properties is then one `&` and one `bit_count`, which takes
microseconds for hundreds of thousands of deals.
"""

import sys
from array import array

from ...game.cards import DECK_SIZE, CardId, Cards, cards_in
from ...game.fitting.memory import Clue
from ...game.seats import Seat

DealSet = int

# For each bit of a byte, a table for `bytes.translate` that gives that bit as a digit.
_DIGIT_TABLES = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


def with_bit_set(one_byte_a_deal: bytes | bytearray, bit: int) -> DealSet:
    return int(one_byte_a_deal.translate(_DIGIT_TABLES[bit]), 2)


class DealSets:
    """Finds those of some packed deals in which a clue is true."""

    def __init__(self, packed: "array[int]") -> None:
        self.everything: DealSet = (1 << len(packed)) - 1
        data = packed.tobytes()
        columns = [data[at :: packed.itemsize] for at in range(packed.itemsize)]
        if sys.byteorder == "big":
            columns.reverse()
        self._holding: dict[tuple[Seat, CardId], DealSet] = {}
        for card in range(DECK_SIZE):
            with_the_fourth = self.everything
            for seat in range(3):
                byte, bit = divmod(seat * DECK_SIZE + card, 8)
                self._holding[seat, card] = with_bit_set(columns[byte], bit)
                with_the_fourth ^= self._holding[seat, card]
            self._holding[3, card] = with_the_fourth

    def where(self, clue: Clue) -> DealSet:
        at_least = self._by_least_count(clue.seat, clue.cards)
        too_many = at_least[clue.most + 1] if clue.most + 1 < len(at_least) else 0
        return at_least[clue.least] ^ too_many

    def _by_least_count(self, seat: Seat, cards: Cards) -> list[DealSet]:
        """Item n is the deals in which the seat holds at least n of the cards."""
        at_least = [self.everything]
        for card in cards_in(cards):
            at_least.append(0)
            for count in reversed(range(1, len(at_least))):
                at_least[count] |= at_least[count - 1] & self._holding[seat, card]
        return at_least
