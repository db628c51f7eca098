"""The inner loops of `deals.py`, which list or draw whole deals. Their C types are in the `.pxd`.

A deal is packed in one number: twenty bits for each of seats 0, 1 and 2, from the lowest.
"""

from array import array

from .. import cards
from .memory import Memory
from .walk import Walk, count_cards

_DECK = cards.DECK
# A search of an incomplete deal only saves time, so it gets few steps.
_STEPS_TO_PRUNE = 2000
# Park and Miller's generator, which gives the same deals compiled and interpreted.
_MULTIPLIER = 48271
_MODULUS = 2**31 - 1


def _packed(walk: Walk) -> int:
    deal = walk.held[2]
    deal = deal << 20 | walk.held[1]
    return deal << 20 | walk.held[0]


class DealFinder(Walk):
    """Deals the cards, and then looks for a play of each deal. Quick where many deals fit."""

    def __init__(self, memory: Memory, steps: int) -> None:
        Walk.__init__(self, memory, steps)
        self.deals = array("q")
        self.most_deals = 0
        self.draws = 0
        self.random_state = 20_130

    def list_deals(self, most: int) -> bool:
        """Put every deal that fits in `deals`. False if there are over `most`, or steps ran out."""
        self.most_deals = most
        return not self._deal_out(_DECK & ~self.taken())

    def draw_deals(self, most: int) -> None:
        """Deal the unknown cards at random, and add to `deals` those that fit."""
        unknown = _DECK & ~self.taken()
        while len(self.deals) < most and self.steps_left > 0:
            self._deal_at_random(unknown)
            if self._whole_deal_fits():
                self._add_deal()
            if not self.gave_up:
                self.draws += 1
            for seat in range(4):
                self.held[seat] &= ~unknown

    def _deal_out(self, unknown: int) -> bool:
        """Give the first unknown card to each seat in turn. It returns True to stop."""
        self.steps_left -= 1
        if not unknown:
            if self._whole_deal_fits():
                self._add_deal()
            return self.steps_left < 0 or len(self.deals) > self.most_deals
        if not self._part_deal_may_fit():
            return self.steps_left < 0
        bit = unknown & -unknown
        for seat in range(4):
            if self.may_hold(seat) & bit:
                self.held[seat] |= bit
                stop = self._deal_out(unknown ^ bit)
                self.held[seat] ^= bit
                if stop:
                    return True
        return False

    def _last_play_still_fits(self) -> bool:
        """One play fits many deals, so the play that was found last is tried before a search."""
        for seat in range(4):
            if not self.found_may_hold[seat] or self.held[seat] & ~self.found_may_hold[seat]:
                return False
        return not self.counted_clues or self.clues_may_hold()

    def _whole_deal_fits(self) -> bool:
        return self._last_play_still_fits() or self.search()

    def _part_deal_may_fit(self) -> bool:
        if self._last_play_still_fits():
            return True
        steps_saved = self.steps_left - _STEPS_TO_PRUNE
        self.steps_left = _STEPS_TO_PRUNE
        may_fit = self.search() or self.gave_up
        self.gave_up = False
        self.steps_left += steps_saved
        return may_fit

    def _add_deal(self) -> None:
        self.deals.append(_packed(self))

    def _deal_at_random(self, unknown: int) -> None:
        """Each card takes any one of the empty places in the hands, so all deals are as likely."""
        while unknown:
            self.steps_left -= 1
            self.random_state = self.random_state * _MULTIPLIER % _MODULUS
            place = self.random_state * count_cards(unknown) >> 31
            seat = 0
            while place >= self._room(seat):
                place -= self._room(seat)
                seat += 1
            bit = unknown & -unknown
            unknown ^= bit
            self.held[seat] |= bit

    def _room(self, seat: int) -> int:
        return self.size[seat] - count_cards(self.held[seat])


class DealsOfPlays(Walk):
    """Goes through the plays, and deals the rest of each. Quick where the tricks say much."""

    def __init__(self, memory: Memory, steps: int, most: int) -> None:
        Walk.__init__(self, memory, steps)
        self.deals: set[int] = set()
        self.most_deals = most

    def list_deals(self) -> bool:
        """Put every deal that fits in `deals`. False if there are too many, or steps ran out."""
        self.search()
        return not self.gave_up

    def reached_a_play(self) -> bool:
        self.gave_up = self._deal_out(_DECK & ~self.taken())
        return self.gave_up

    def _deal_out(self, unknown: int) -> bool:
        self.steps_left -= 1
        if not unknown:
            if self.clues_may_hold():
                self.deals.add(_packed(self))
            return self.steps_left < 0 or len(self.deals) > self.most_deals
        bit = unknown & -unknown
        for seat in range(4):
            if self.may_hold(seat) & bit:
                self.held[seat] |= bit
                stop = self._deal_out(unknown ^ bit)
                self.held[seat] ^= bit
                if stop:
                    return True
        return False
