"""A depth-first search through the plays that fit a memory.

The hands start with only the cards that are known. Playing a card adds it to its player's hand,
and bans from that hand every card that would have made it a renuncio. A play fits if the cards
that are left can then be dealt. A *slot* is the place of one card in the order of play.

This is plain Python. `walk.pxd` gives the same file C types for Cython, so keep to integers and
fixed-size tables, and declare each new local variable there.
"""

from functools import lru_cache

from .. import cantes, cards
from ..duties import Duty, convicting
from ..rules import Rules
from ..seats import SEATS
from .memory import Memory

_DECK = cards.DECK
_HIGHER = list(cards.HIGHER)
_LAST_CANTE_TRICK = cantes.LAST_CANTE_TRICK
_BITS_SET = list(map(int.bit_count, range(1024)))
_NOT_LOOKED_UP = -1
# The sizes of the tables in `walk.pxd`.
_SLOTS = 20
_MOST_CANTES = 4


def _table(size: int, value: int = 0) -> list[int]:
    return [value] * size


def count_cards(mask: int) -> int:
    return _BITS_SET[mask & 1023] + _BITS_SET[mask >> 10]


class Proofs:
    """The cards that, held beside a card played, would break one of some duties."""

    def __init__(self, trump: int, rules: Rules, duties: tuple[Duty, ...]) -> None:
        self.trump = trump
        self.rules = rules
        self.duties = duties
        self.known = _table(cards.DECK_SIZE**3, _NOT_LOOKED_UP)

    def against(self, card: int, top: int, best: int) -> int:
        index = (card * 20 + top) * 20 + best
        if self.known[index] == _NOT_LOOKED_UP:
            self.known[index] = self.look_up(card, top, best)
        return self.known[index]

    def look_up(self, card: int, top: int, best: int) -> int:
        proof = 0
        for duty, found in convicting(card, top, best, self.trump, self.rules):
            if duty in self.duties:
                proof |= found
        return proof


_shared_proofs = lru_cache(maxsize=64)(Proofs)


class Walk:
    """Each step of the search returns True to stop it: at a play that fits, or on giving up."""

    def __init__(self, memory: Memory, steps: int) -> None:
        self.steps_left = steps
        self.gave_up = False
        self.dead_ends: set[tuple[int, ...]] | None = None
        self._set_rules(memory)
        self._set_hands(memory)
        self._set_tricks(memory)
        self._set_cantes(memory)
        # The play so far, by slot. `top`, `best` and `winner` are as after that slot's card.
        self.card = _table(_SLOTS)
        self.seat = _table(_SLOTS)
        self.top = _table(_SLOTS)
        self.best = _table(_SLOTS)
        self.winner = _table(_SLOTS)
        self.proof = _table(_SLOTS)
        # The cards that each seat may hold, in the play that was found.
        self.found_may_hold = [0, 0, 0, 0]

    def _set_rules(self, memory: Memory) -> None:
        self.beaters = list(cards.BEATERS[memory.trump])
        self.binding = _shared_proofs(memory.trump, memory.rules, memory.duties)
        self.broken = _shared_proofs(memory.trump, memory.rules, memory.broken)
        self.broken_slot = memory.cards_played - 1 if memory.broken else -1
        self.sits_out = -1 if memory.sits_out is None else memory.sits_out
        self.trick_size = memory.trick_size
        self.excused = [seat in memory.excused for seat in SEATS]

    def _set_hands(self, memory: Memory) -> None:
        self.size = list(memory.sizes)
        self.held = list(map(memory.known_cards, SEATS))
        self.banned = list(map(memory.banned_cards, SEATS))
        self.kept = list(memory.kept)
        self.counted_clues = memory.counting_clues
        self.clue_cards = 0
        for clue in self.counted_clues:
            self.clue_cards |= clue.cards

    def _set_tricks(self, memory: Memory) -> None:
        self.first_leader = memory.leader
        self.slots = memory.cards_played
        self.tricks_allowed = list(memory.most_tricks)
        options = []
        for leader in SEATS:
            own = [] if leader == memory.sits_out else memory.options_from(leader)
            options += own + _table(_SLOTS - len(own))
        self.options = options

    def _set_cantes(self, memory: Memory) -> None:
        self.cante_count = 0
        self.cante_cards = _table(_MOST_CANTES)
        self.cante_singers = _table(_MOST_CANTES)  # a bit for each seat that it may have been
        self.cante_trick = _table(_MOST_CANTES)  # 0 if it is not known
        self.unsung = 0  # the cards of the cantes that are still to be sung
        self.sung = 0
        self.cantes_clash = False
        for cante in memory.cantes:
            both = cantes.CANTE_CARDS[cante.suit]
            if both & self.unsung:
                self.cantes_clash = True  # a suit is sung only once
                continue
            self.unsung |= both
            self.cante_cards[self.cante_count] = both
            self.cante_trick[self.cante_count] = cante.trick or 0
            for seat in SEATS:
                if seat != self.sits_out and cante.seat in (None, seat):
                    self.cante_singers[self.cante_count] |= 1 << seat
            self.cante_count += 1
        self.forty = cantes.CANTE_CARDS[memory.trump]

    def find(self) -> bool:
        """Whether a play fits. If so, it is left in `card`, `seat` and `found_may_hold`."""
        self.dead_ends = set()
        return self.search()

    def search(self) -> bool:
        if self.cantes_clash or not self.can_be_dealt() or not self._singers_are_left():
            return False
        return self._play(0, self.first_leader, 0) and not self.gave_up

    def _singers_are_left(self) -> bool:
        """Whether somebody may still hold each cante. It spares a long search that must fail."""
        for index in range(self.cante_count):
            if self.cante_cards[index] & self.unsung and not self._singers(index):
                return False
        return True

    def _singers(self, index: int) -> int:
        """A bit for each seat that may have sung a cante, and may hold its cards."""
        both = self.cante_cards[index]
        singers = 0
        for seat in range(4):
            if self.may_hold(seat) & both == both:
                singers |= 1 << seat
        return singers & self.cante_singers[index]

    def reached_a_play(self) -> bool:
        """Called at each play that fits. This one stops at the first."""
        for seat in range(4):
            self.found_may_hold[seat] = self.may_hold(seat)
        return True

    def taken(self) -> int:
        return self.held[0] | self.held[1] | self.held[2] | self.held[3]

    def may_hold(self, seat: int) -> int:
        if count_cards(self.held[seat]) >= self.size[seat]:
            return self.held[seat]
        return self.held[seat] | (_DECK & ~self.taken() & ~self.banned[seat])

    def can_be_dealt(self) -> bool:
        """Whether every hand can be filled from the cards that it may hold."""
        cards_held = 0
        for seat in range(4):
            count = count_cards(self.held[seat])
            if count > self.size[seat] or self.held[seat] & self.banned[seat]:
                return False
            cards_held += count
        if cards_held != count_cards(self.taken()):
            return False  # two seats hold one card
        if self.counted_clues and not self.clues_may_hold():
            return False
        return self.taken() == _DECK or self._every_group_has_enough()

    def _every_group_has_enough(self) -> bool:
        """Hall's theorem: a deal exists if no group of seats needs more cards than it may hold."""
        for group in range(1, 16):
            possible = 0
            needed = 0
            for seat in range(4):
                if group >> seat & 1:
                    possible |= self.may_hold(seat)
                    needed += self.size[seat]
            if count_cards(possible) < needed:
                return False
        return True

    def clues_may_hold(self) -> bool:
        """This is exact for a whole deal, and otherwise errs towards yes."""
        for seat, among, least, most in self.counted_clues:
            if count_cards(self.held[seat] & among) > most:
                return False
            if count_cards(self.may_hold(seat) & among) < least:
                return False
        return True

    def _out_of_steps(self) -> bool:
        self.steps_left -= 1
        self.gave_up = self.steps_left < 0
        return self.gave_up

    def _play(self, slot: int, seat: int, gone: int) -> bool:
        """Try each card that `seat` may play in this slot. `gone` is the cards played before."""
        if slot >= self.slots and not self.unsung:
            return self._keep(0, gone)
        if self._out_of_steps():
            return True
        self.seat[slot] = seat
        leader = self.seat[slot - slot % self.trick_size]
        choices = self.options[leader * 20 + slot] & self.may_hold(seat) & ~gone & ~self.unsung
        held = self.held[seat]
        banned = self.banned[seat]
        stop = False
        while choices and not stop:
            bit = choices & -choices
            choices ^= bit
            self.held[seat] = held | bit
            stop = self._lay(slot, count_cards(bit - 1), gone | bit)
            self.banned[seat] = banned
        self.held[seat] = held
        return stop

    def _lay(self, slot: int, card: int, gone: int) -> bool:
        """Put a card on the table, unless its player must be legal and is known not to be."""
        seat = self.seat[slot]
        self.card[slot] = card
        if slot % self.trick_size == 0:
            self.top[slot] = card
            self.best[slot] = card
            self.winner[slot] = seat
            self.proof[slot] = 0
            return slot != self.broken_slot and self._go_on(slot, gone)
        top = self.top[slot - 1]
        best = self.best[slot - 1]
        self.proof[slot] = self.binding.against(card, top, best) & ~gone
        if not self.excused[seat]:
            if self.proof[slot] & self.held[seat]:
                return False
            self.banned[seat] |= self.proof[slot]
        wins = self.beaters[best] >> card & 1
        self.top[slot] = card if _HIGHER[top] >> card & 1 else top
        self.best[slot] = card if wins else best
        self.winner[slot] = seat if wins else self.winner[slot - 1]
        if slot == self.broken_slot:
            return self._hold_one_of(self.broken.against(card, top, best) & ~gone, slot, gone)
        return self._go_on(slot, gone)

    def _hold_one_of(self, proof: int, slot: int, gone: int) -> bool:
        seat = self.seat[slot]
        held = self.held[seat]
        choices = proof & self.may_hold(seat)
        stop = False
        while choices and not stop:
            bit = choices & -choices
            choices ^= bit
            self.held[seat] = held | bit
            stop = self._go_on(slot, gone)
        self.held[seat] = held
        return stop

    def _go_on(self, slot: int, gone: int) -> bool:
        """Go on to the next player, or end the trick if this slot was its last."""
        if (slot + 1) % self.trick_size:
            seat = (self.seat[slot] + 1) % 4
            if seat == self.sits_out:
                seat = (seat + 1) % 4
            return self._play(slot + 1, seat, gone)
        pair = self.winner[slot] % 2
        if not self.tricks_allowed[pair]:
            return False
        self.tricks_allowed[pair] -= 1
        stop = self._end_trick(slot, gone)
        self.tricks_allowed[pair] += 1
        return stop

    def _end_trick(self, slot: int, gone: int) -> bool:
        if self.dead_ends is not None and self._was_here_before(slot, gone):
            return False
        if self.unsung and not self._singers_are_left():
            return False
        for index in range(self.cante_count):
            if self.cante_cards[index] & self.unsung and self._sing(index, slot, gone):
                return True
        return self._lead_again(slot, gone)

    def _was_here_before(self, slot: int, gone: int) -> bool:
        """Many plays lead to the same hands. Had the rest fitted, the search would be over."""
        assert self.dead_ends is not None
        matters = (_DECK & ~gone) | self.clue_cards
        state = [gone, self.winner[slot], self.unsung, self.tricks_allowed[0]]
        for seat in range(4):
            state.append(self.held[seat] & matters)
            state.append(self.banned[seat] & ~gone)
        before = len(self.dead_ends)
        self.dead_ends.add(tuple(state))
        return len(self.dead_ends) == before

    def _lead_again(self, slot: int, gone: int) -> bool:
        """Go on to the next trick, unless a cante has missed its last chance."""
        trick = (slot + 1) // self.trick_size
        for index in range(self.cante_count):
            last_chance = trick == self.cante_trick[index] or trick >= _LAST_CANTE_TRICK
            if last_chance and self.cante_cards[index] & self.unsung:
                return False
        return self._play(slot + 1, self.winner[slot], gone)

    def _sing(self, index: int, slot: int, gone: int) -> bool:
        """Try a cante after the trick that this slot ended, from either winner's hand."""
        trick = (slot + 1) // self.trick_size
        if self.cante_trick[index] and self.cante_trick[index] != trick:
            return False
        both = self.cante_cards[index]
        self.unsung ^= both
        self.sung ^= both
        stop = False
        for seat in range(self.winner[slot] % 2, 4, 2):
            if not stop and self._singers(index) >> seat & 1:
                held = self.held[seat]
                self.held[seat] = held | both
                stop = self._without_the_forty(slot, gone)
                self.held[seat] = held
        self.unsung ^= both
        self.sung ^= both
        return stop

    def _without_the_forty(self, slot: int, gone: int) -> bool:
        """A pair that sings a 20 holds no unsung 40, so try each holder of the Rey of trumps."""
        if self.forty & (gone | self.sung):
            return self._lead_again(slot, gone)
        rey = self.forty & -self.forty
        stop = False
        for seat in range(4):
            if not stop and self.may_hold(seat) & rey:
                held = self.held[seat]
                banned = self.banned[seat]
                self.held[seat] = held | rey
                if seat % 2 == self.winner[slot] % 2 and seat != self.sits_out:
                    self.banned[seat] = banned | (self.forty ^ rey)
                stop = self.can_be_dealt() and self._lead_again(slot, gone)
                self.held[seat] = held
                self.banned[seat] = banned
        return stop

    def _keep(self, index: int, used: int) -> bool:
        """Choose each of the cards that were still held, out of those not `used`."""
        if index == len(self.kept):
            return self.can_be_dealt() and self.reached_a_play()
        if self._out_of_steps():
            return True
        seat, choices = self.kept[index]
        choices &= self.may_hold(seat) & ~used
        held = self.held[seat]
        stop = False
        while choices and not stop:
            bit = choices & -choices
            choices ^= bit
            self.held[seat] = held | bit
            stop = self._keep(index + 1, used | bit)
        self.held[seat] = held
        return stop
