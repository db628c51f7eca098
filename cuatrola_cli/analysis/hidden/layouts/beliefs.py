"""What the whole table has seen and heard, and the layouts that one player may then expect.

Like `search.py`, this is compiled where it can be, with the C types of `beliefs.pxd`.
Nothing here holds a hidden card: a player's own come as an argument.
"""

from array import array
from typing import Any

from ...face_up import lookups
from ...face_up.search import Search
from ..model import hand_shapes

_TETRA, _TRI, _CHOOSE = hand_shapes.TETRA, hand_shapes.TRI, hand_shapes.CHOOSE
_FIRST, _AMONG_PLAIN = hand_shapes.FIRST, hand_shapes.AMONG_PLAIN
_SHAPE_COUNT = len(hand_shapes.SHAPES)
_COUNT, _REYES = lookups.COUNT, lookups.REYES
_DECK = (1 << 20) - 1
_MOST_HANDS = 3003  # five cards out of fifteen

# Players do forget to sing, so a cante not sung makes its cards unlikely, not impossible.
FORGETS = 0.02
# No weight is zero, so that a layout is left however wildly somebody has bid or sung.
_NEXT_TO_NEVER = 1e-9
_MOST_TRIES = 64
# The generator of drand48, which gives the same numbers compiled or not.
_MULTIPLIER, _MASK = 0x5DEECE66D, (1 << 48) - 1


def scattered(seed: int) -> int:
    """A small seed, spread over the generator's 48 bits."""
    return (seed + 1) * 0x9E3779B97F4B % (1 << 48)


def shape_of(hand: int, trump: int) -> int:
    hand = (hand >> 5 * trump | (hand & (1 << 5 * trump) - 1) << 20 - 5 * trump) & _DECK
    a, b, c = hand >> 5 & 31, hand >> 10 & 31, hand >> 15
    high, low = max(a, b, c), min(a, b, c)
    return _FIRST[hand & 31] + _AMONG_PLAIN[_TETRA[high] + _TRI[a + b + c - high - low] + low]


class Beliefs:
    """`likelihood` has, seat by seat, the chance of that seat's call with each shape of hand.

    `bidders` are the seats that bid, the highest first. `gone` is the cards of any tricks before
    an endgame; who played those is lost, so calls then show nothing.
    """

    def __init__(
        self,
        trump: int,
        sizes: list[int],
        gone: int = 0,
        likelihood: Any = None,
        bidders: tuple[int, ...] = (),
        forgets: float = FORGETS,
    ) -> None:
        self.trump, self.gone, self.forgets = trump, gone, forgets
        self.reads_calls = likelihood is not None and not gone
        self.likelihood = array("f", [1]) if likelihood is None else likelihood
        self.bidders = [*bidders, -1, -1][:2]
        self.sizes = sizes[:]
        self.played, self.known, self.barred = [0] * 4, [0] * 4, [0] * 4
        # Of cantes, by their Rey: those that a seat kept quiet about, and those it cannot have had.
        self.unsung, self.denied = [0] * 4, [0] * 4
        self.together = 0  # sung, by one partner or the other
        self.state = 1
        self.seats, self.fixed, self.allowed, self.wanted = [0] * 3, [0] * 3, [0] * 3, [0] * 3
        self.viewer = self.own = self.hidden = self.listed = self.possible = 0
        self.hands = array("i", [0]) * _MOST_HANDS
        self.running = array("d", [0]) * _MOST_HANDS
        self.layout = [0] * 4

    def copy(self) -> "Beliefs":
        likelihood = self.likelihood if self.reads_calls else None
        twin = Beliefs(self.trump, [0] * 4, 0, likelihood, tuple(self.bidders), self.forgets)
        twin.go_to(self)
        return twin

    def go_to(self, other: "Beliefs") -> None:
        """Know what other beliefs about the same hand do."""
        self.gone, self.together = other.gone, other.together
        for seat in range(4):
            self.sizes[seat], self.played[seat] = other.sizes[seat], other.played[seat]
            self.known[seat], self.barred[seat] = other.known[seat], other.barred[seat]
            self.unsung[seat], self.denied[seat] = other.unsung[seat], other.denied[seat]

    def seed(self, seed: int) -> None:
        self.state = seed & _MASK

    def show(self, seat: int, cards: int) -> None:
        self.known[seat] |= cards

    def watch(self, position: Search, card: int) -> None:
        """Called before the card is played. It rules out those that would make it a renuncio."""
        seat, bit = position.to_play, 1 << card
        if position.on_table:
            for other in range(20):
                if not position.legal(bit | 1 << other) & bit:
                    self.barred[seat] |= 1 << other
        self.played[seat] |= bit
        self.gone |= bit
        self.sizes[seat] -= 1

    def hear(self, position: Search, rey: int, singer: int) -> None:
        """A cante of the pair on lead, by its Rey. The singer is -1 if it may be either."""
        pair, both = position.to_play & 1, rey | rey << 1
        if singer >= 0:
            self.known[singer] |= both
        else:
            self.together |= rey
            self.barred[pair ^ 1] |= both
            self.barred[pair ^ 3] |= both
        if not rey & position.trumps:
            for seat in range(pair, 4, 2):
                if seat != position.sits_out:
                    self.denied[seat] |= self._unbroken(position) & position.trumps

    def hear_silence(self, position: Search) -> None:
        for seat in range(position.to_play & 1, 4, 2):
            if seat != position.sits_out:
                self.unsung[seat] |= self._unbroken(position)

    def _unbroken(self, position: Search) -> int:
        """The cantes that might still be sung."""
        return position.start_state & _REYES & ~self.gone & ~(self.gone >> 1)

    def certainties(self, seat: int) -> tuple[int, int]:
        """The unplayed cards that a seat has been seen to hold, and seen to lack."""
        return self.known[seat] & ~self.gone, self.barred[seat] & ~self.gone

    def _weight(self, seat: int, hand: int) -> float:
        dealt = hand | self.played[seat]
        cantes = dealt & dealt >> 1
        weight = 1.0
        if self.reads_calls:
            weight = self.likelihood[seat * _SHAPE_COUNT + shape_of(dealt, self.trump)]
        if cantes & self.unsung[seat]:
            weight *= self.forgets
        if cantes & self.denied[seat] or (dealt ^ dealt >> 1) & self.together:
            weight *= _NEXT_TO_NEVER
        return weight

    def look_from(self, viewer: int, own: int) -> int:
        """Get ready to draw for a player who holds these cards. Returns how many layouts fit.

        One seat's hands are all listed with their weights: a bidder's, since few hands are
        worth a bid and blind draws would miss them, or else those of the seat with fewest.
        """
        self.viewer, self.own, self.hidden = viewer, own, _DECK & ~self.gone & ~own
        unseen = self.hidden
        for step in range(1, 4):
            self.hidden &= ~self.known[viewer + step & 3]
        first, fewest = 0, _MOST_HANDS + 1
        for step in range(1, 4):
            seat = viewer + step & 3
            wanted = self.sizes[seat] - _count(self.known[seat] & unseen)
            if wanted < 0:
                return 0
            ways = _CHOOSE[_count(self.hidden & ~self.barred[seat]) << 4 | wanted]
            if seat == self.bidders[0] or (seat == self.bidders[1] and viewer == self.bidders[0]):
                ways = -1
            if ways < fewest:
                first, fewest = step, ways
        for place in range(3):
            seat = viewer + first & 3
            first = 1 if first == 3 else first + 1  # round the table, skipping the viewer
            self.seats[place], self.fixed[place] = seat, self.known[seat] & unseen
            self.allowed[place] = self.hidden & ~self.barred[seat]
            self.wanted[place] = self.sizes[seat] - _count(self.fixed[place])
        self.listed = self.possible = 0
        self._list_hands(0, self.allowed[0], _count(self.allowed[0]), self.wanted[0])
        return self.possible

    def _list_hands(self, hand: int, pool: int, size: int, wanted: int) -> None:
        if wanted:
            while size >= wanted:
                bit = pool & -pool
                pool, size = pool ^ bit, size - 1
                self._list_hands(hand | bit, pool, size, wanted - 1)
            return
        rest = self.hidden ^ hand
        lacking = self.wanted[1] - _count(rest & ~self.allowed[2])
        if lacking < 0 or rest & ~self.allowed[1] & ~self.allowed[2]:
            return
        ways = _CHOOSE[_count(rest & self.allowed[1] & self.allowed[2]) << 4 | lacking]
        if ways:
            weight = ways * self._weight(self.seats[0], hand | self.fixed[0])
            self.hands[self.listed] = hand
            self.running[self.listed] = weight + (
                self.running[self.listed - 1] if self.listed else 0.0
            )
            self.listed += 1
            self.possible += ways

    def random(self) -> float:
        self.state = (self.state * _MULTIPLIER + 11) & _MASK
        return self.state / (_MASK + 1.0)

    def draw(self) -> None:
        """Put in `layout` one that fits, each as often as its weight says.

        The other two hands are drawn blindly and kept by their weights. If none is kept
        after many tries, as when two players have bid, one of those tried is taken by weight.
        """
        total, first, second = 0.0, 0, 0
        for _ in range(_MOST_TRIES):
            one = self._listed_hand()
            two = self._second_hand(self.hidden ^ one)
            weight = self._weight(self.seats[1], two | self.fixed[1])
            weight *= self._weight(self.seats[2], self.hidden ^ one ^ two | self.fixed[2])
            total += weight
            if self.random() < weight:
                first, second = one, two
                break
            if self.random() * total <= weight:
                first, second = one, two
        self._lay_out(first, second)

    def _listed_hand(self) -> int:
        low, high = 0, self.listed - 1
        mark = self.random() * self.running[high]
        while low < high:
            middle = (low + high) >> 1
            if self.running[middle] > mark:
                high = middle
            else:
                low = middle + 1
        return self.hands[low]

    def _second_hand(self, rest: int) -> int:
        hand = rest & ~self.allowed[2]
        pool = rest & self.allowed[1] & self.allowed[2]
        size, wanted = _count(pool), self.wanted[1] - _count(hand)
        while 0 < wanted < size:
            bit = pool & -pool
            if self.random() * size < wanted:
                hand, wanted = hand | bit, wanted - 1
            pool, size = pool ^ bit, size - 1
        return hand | pool if wanted else hand

    def _lay_out(self, first: int, second: int) -> None:
        self.layout[self.viewer] = self.own
        self.layout[self.seats[0]] = first | self.fixed[0]
        self.layout[self.seats[1]] = second | self.fixed[1]
        self.layout[self.seats[2]] = self.hidden ^ first ^ second | self.fixed[2]

    def sample(self, size: int) -> list[list[int]]:
        layouts = []
        for _ in range(size):
            self.draw()
            layouts.append(list(self.layout))
        return layouts

    def every_layout(self) -> tuple[list[list[int]], list[float]]:
        """All that fit, and their weights."""
        layouts, weights = [], []
        for index in range(self.listed):
            rest = self.hidden ^ self.hands[index]
            forced = rest & ~self.allowed[2]
            part = pool = rest & self.allowed[1] & self.allowed[2]
            while True:
                if _count(forced | part) == self.wanted[1]:
                    self._lay_out(self.hands[index], forced | part)
                    weight = 1.0
                    for place in range(3):
                        weight *= self._weight(self.seats[place], self.layout[self.seats[place]])
                    layouts.append(list(self.layout))
                    weights.append(weight)
                if not part:
                    break
                part = (part - 1) & pool
        return layouts, weights


def _count(mask: int) -> int:
    return _COUNT[mask & 1023] + _COUNT[mask >> 10]
