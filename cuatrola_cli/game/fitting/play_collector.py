"""The inner loop of `plays.py`, which goes through every play. Its C types are in the `.pxd`."""

from operator import attrgetter

from .. import cantes, cards
from ..bidding import for_tricks
from .memory import Memory
from .walk import Walk, count_cards

_VALUE = list(cards.VALUE)
_CANTE_CARDS = list(cantes.CANTE_CARDS)


class PlayCollector(Walk):
    """Sorts the plays into groups. With `merge`, a group has all that get the same ruling."""

    def __init__(self, memory: Memory, steps: int, merge: bool, most_groups: int) -> None:
        Walk.__init__(self, memory, steps)
        self.merge = merge
        self.most_groups = most_groups
        self.is_endgame = memory.is_endgame
        self.sung_before = memory.sung_before
        self.cantes_count = not for_tricks(memory.bid)
        # In a trick written by player, the leader decides which slot each gap is.
        self.leaders_count = any(map(attrgetter("is_by_player"), memory.tricks))
        self.group_numbers: dict[object, int] = {}
        # For each group: the cards and seats of its first play, and each slot's cards in them all.
        self.first_cards: list[list[int]] = []
        self.first_seats: list[list[int]] = []
        self.slot_cards: list[list[int]] = []

    def collect(self) -> None:
        self.search()

    def reached_a_play(self) -> bool:
        self.steps_left -= 1
        key = self._what_is_ruled_on() if self.merge else tuple(self._cards())
        if key not in self.group_numbers:
            if len(self.group_numbers) == self.most_groups:
                self.gave_up = True
                return True
            self.group_numbers[key] = len(self.group_numbers)
            self.first_cards.append(self._cards())
            self.first_seats.append([self.seat[slot] for slot in range(self.slots)])
            self.slot_cards.append([0] * self.slots)
        seen = self.slot_cards[self.group_numbers[key]]
        for slot in range(self.slots):
            so_far = seen[slot]
            if not so_far >> self.card[slot] & 1:
                seen[slot] = so_far | 1 << self.card[slot]
        return False

    def _cards(self) -> list[int]:
        return [self.card[slot] for slot in range(self.slots)]

    def _what_is_ruled_on(self) -> object:
        """The score, the cantes that the hands allow, and each renuncio with its proof."""
        key: object = self._score() << 20 | self._cante_chances()
        if self.is_endgame:
            key = (key, self._bearing_on_the_past())
        for slot in range(self.slots):
            if self.proof[slot]:
                proof = self.proof[slot] & self._surely_held(self.seat[slot])
                if proof:
                    key = (key, slot, self.seat[slot], self.card[slot], self.best[slot - 1], proof)
        return key

    def _bearing_on_the_past(self) -> tuple[int, ...]:
        """What an endgame's earlier points must agree with: the ranks, and the cards once sung."""
        ranks = 0
        for slot in range(self.slots):
            ranks += 1 << 3 * (self.card[slot] % 5)
        facts = [ranks]
        for seat in range(4):
            facts.append(self.held[seat] & self.sung_before)
        return tuple(facts)

    def _surely_held(self, seat: int) -> int:
        possible = self.may_hold(seat)
        return possible if count_cards(possible) == self.size[seat] else self.held[seat]

    def _score(self) -> int:
        """Who won each trick, and each pair's points, packed in one number."""
        winners = 0
        points = 0
        on_table = 0
        for slot in range(self.slots):
            on_table += _VALUE[self.card[slot]]
            if (slot + 1) % self.trick_size == 0:
                pair = self.winner[slot] % 2
                winners = winners << 2 | (self.winner[slot] if self.leaders_count else pair)
                points += on_table << (8 * pair)
                on_table = 0
        return winners << 16 | points

    def _cante_chances(self) -> int:
        """Five bits a suit: who holds its Rey and Caballo, and in which trick they part."""
        if not self.cantes_count:
            return 0
        chances = 0
        for seat in range(4):
            held = self._surely_held(seat)
            for suit in range(4):
                both = _CANTE_CARDS[suit]
                if held & both == both:
                    chances |= (self._trick_that_parts(both) << 2 | seat) << (5 * suit)
        return chances

    def _trick_that_parts(self, both: int) -> int:
        """The number of the first trick with one of these cards; 6 if neither is played."""
        for slot in range(self.slots):
            if both >> self.card[slot] & 1:
                return slot // self.trick_size + 1
        return 6
