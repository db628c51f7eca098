"""What the whole table has seen and heard, and the layouts that one player may then expect.

Like `search.py`, this is compiled where it can be, with the C types of `beliefs.pxd`. Sets of cards
are bit masks, and `mask & -mask` is the first card of one. A set of cantes is the mask of their
Reyes. Nothing here holds a hidden card: a player's own cards come as an argument.
"""

from array import array
from math import comb
from typing import Any

from ...face_up import lookups
from ...face_up.search import Search
from ..model import hand_shapes

NOBODY = -1  # in place of a seat
# Players do forget to sing, so a cante not sung makes its cards unlikely, not impossible.
FORGETS = 0.02

# Cython keeps typed names to itself, so this module works with its own copies.
_NOBODY = NOBODY
_BEFORE_HIGH = hand_shapes.BEFORE_HIGH
_BEFORE_MIDDLE = hand_shapes.BEFORE_MIDDLE
_FIRST_SHAPE = hand_shapes.FIRST_SHAPE
_PLACE_AMONG_PLAIN = hand_shapes.PLACE_AMONG_PLAIN
_BINOMIALS = hand_shapes.BINOMIALS
_SHAPE_COUNT = len(hand_shapes.SHAPES)
_COUNT = lookups.COUNT
_REYES = lookups.REYES

_DECK = (1 << 20) - 1
_MOST_HANDS = comb(15, 5)
# No weight is zero, so that a layout is left however wildly somebody has bid or sung.
_NEXT_TO_NEVER = 1e-9
_MOST_TRIES = 64
# The generator of drand48, which gives the same numbers compiled or not.
_MULTIPLIER = 0x5DEECE66D
_INCREMENT = 11
_STATE_MASK = (1 << 48) - 1


def scattered(seed: int) -> int:
    """A small seed, spread over the generator's 48 bits."""
    return (seed + 1) * 0x9E3779B97F4B % (1 << 48)


def shape_of(hand: int, trump: int) -> int:
    """The number that `hand_shapes.py` gives to a hand of five cards."""
    trumps = _ranks_in(hand, trump)
    first = _ranks_in(hand, (trump + 1) & 3)
    second = _ranks_in(hand, (trump + 2) & 3)
    third = _ranks_in(hand, (trump + 3) & 3)
    high = max(first, second, third)
    low = min(first, second, third)
    middle = first + second + third - high - low
    triple = _BEFORE_HIGH[high] + _BEFORE_MIDDLE[middle] + low
    return _FIRST_SHAPE[trumps] + _PLACE_AMONG_PLAIN[triple]


class Beliefs:
    """Tell it what happens with `show`, `watch` and `hear`. Then `look_from` a seat, and draw.

    `sizes` is how many cards each seat holds. `gone` is the cards of any tricks before an endgame;
    who played those is lost, so calls then show nothing. `likelihood` has, seat by seat, the chance
    of that seat's call with each shape of hand. `bidders` are the seats that bid, highest first.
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
        self.trump = trump
        self.forgets = forgets
        self.reads_calls = likelihood is not None and not gone
        self.likelihood = array("f", [1]) if likelihood is None else likelihood
        self.bidder = bidders[0] if bidders else _NOBODY
        self.outbid = bidders[1] if len(bidders) > 1 else _NOBODY
        self.state = 1  # of the generator

        # What the table has seen and heard. Each list has an item for each seat.
        self.gone = gone
        self.sizes = sizes[:]
        self.played = [0] * 4
        self.known = [0] * 4  # cards that the seat was seen to hold
        self.barred = [0] * 4  # cards that it cannot hold
        self.unsung = [0] * 4  # cantes that it could have sung, had it held them
        self.denied = [0] * 4  # cantes that it cannot have held
        self.together = 0  # cantes that were sung by one partner or the other

        # What `look_from` works out. Each list has an item for each of the other three seats.
        self.viewer = 0
        self.own = 0
        self.hidden = 0  # cards whose holder is not known
        self.seats = [0] * 3
        self.fixed = [0] * 3  # cards known to be there
        self.allowed = [0] * 3  # hidden cards that may be there
        self.wanted = [0] * 3  # how many hidden cards are there
        self.possible = 0
        # Every hand that the first of those seats may hold, with a running total of weights.
        self.listed = 0
        self.hands = array("i", [0]) * _MOST_HANDS
        self.running = array("d", [0]) * _MOST_HANDS
        self.layout = [0] * 4  # the last one drawn

    def copy(self) -> "Beliefs":
        likelihood = self.likelihood if self.reads_calls else None
        bidders = (self.bidder, self.outbid)
        twin = Beliefs(self.trump, [0] * 4, 0, likelihood, bidders, self.forgets)
        twin.go_to(self)
        return twin

    def go_to(self, other: "Beliefs") -> None:
        """Take over what other beliefs about the same hand have seen and heard."""
        self.gone = other.gone
        self.together = other.together
        for seat in range(4):
            self.sizes[seat] = other.sizes[seat]
            self.played[seat] = other.played[seat]
            self.known[seat] = other.known[seat]
            self.barred[seat] = other.barred[seat]
            self.unsung[seat] = other.unsung[seat]
            self.denied[seat] = other.denied[seat]

    def seed(self, seed: int) -> None:
        self.state = seed & _STATE_MASK

    def random(self) -> float:
        self.state = (self.state * _MULTIPLIER + _INCREMENT) & _STATE_MASK
        return self.state / (_STATE_MASK + 1.0)

    def show(self, seat: int, cards: int) -> None:
        self.known[seat] |= cards

    def watch(self, position: Search, card: int) -> None:
        """Note a card that is about to be played. Its player lacks any that would forbid it."""
        seat = position.to_play
        bit = 1 << card
        if position.on_table:
            for other in range(20):
                if not position.legal(bit | 1 << other) & bit:
                    self.barred[seat] |= 1 << other
        self.played[seat] |= bit
        self.gone |= bit
        self.sizes[seat] -= 1

    def hear(self, position: Search, rey: int, singer: int) -> None:
        """Note a cante of the pair on lead. The singer is NOBODY if it may be either partner."""
        both_cards = rey | rey << 1
        if singer == _NOBODY:
            self.together |= rey
            self.barred[(position.to_play + 1) & 3] |= both_cards
            self.barred[(position.to_play + 3) & 3] |= both_cards
        else:
            self.known[singer] |= both_cards
        if not rey & position.trumps:  # a 20 may not be sung while the pair holds the 40
            for seat in range(position.to_play & 1, 4, 2):
                if seat != position.sits_out:
                    self.denied[seat] |= self._open_cantes(position) & position.trumps

    def hear_silence(self, position: Search) -> None:
        """Note that the pair on lead could have sung, and did not."""
        for seat in range(position.to_play & 1, 4, 2):
            if seat != position.sits_out:
                self.unsung[seat] |= self._open_cantes(position)

    def _open_cantes(self, position: Search) -> int:
        """The cantes that are not yet sung, and have neither card played."""
        return position.start_state & _REYES & ~self.gone & ~(self.gone >> 1)

    def look_from(self, viewer: int, own: int) -> int:
        """Get ready to draw for a player who holds these cards. Returns how many layouts fit."""
        self.viewer = viewer
        self.own = own
        unseen = _DECK & ~self.gone & ~own
        self.hidden = unseen
        for step in range(1, 4):
            seat = (viewer + step) & 3
            self.hidden &= ~self.known[seat]
            if _count(self.known[seat] & unseen) > self.sizes[seat]:
                return 0
        seat = self._seat_to_list(unseen)
        for place in range(3):
            self.seats[place] = seat
            self.fixed[place] = self.known[seat] & unseen
            self.allowed[place] = self.hidden & ~self.barred[seat]
            self.wanted[place] = self.sizes[seat] - _count(self.fixed[place])
            seat = (seat + 1) & 3
            if seat == viewer:
                seat = (seat + 1) & 3
        self.listed = 0
        self.possible = 0
        self._list_hands(0, self.allowed[0], _count(self.allowed[0]), self.wanted[0])
        return self.possible

    def _seat_to_list(self, unseen: int) -> int:
        """The seat whose hands are all listed with their weights.

        It is a bidder's, since few hands are worth a bid and blind draws would miss them. With
        no other bidder, it is the seat that has the fewest hands to list.
        """
        bidder = self.outbid if self.viewer == self.bidder else self.bidder
        if bidder != _NOBODY:
            return bidder
        chosen = _NOBODY
        fewest = _MOST_HANDS + 1
        for step in range(1, 4):
            seat = (self.viewer + step) & 3
            wanted = self.sizes[seat] - _count(self.known[seat] & unseen)
            ways = _ways_to_choose(self.hidden & ~self.barred[seat], wanted)
            if ways < fewest:
                chosen = seat
                fewest = ways
        return chosen

    def _list_hands(self, hand: int, pool: int, pool_size: int, wanted: int) -> None:
        """List each way to add so many cards from the pool to the first seat's hand."""
        if not wanted:
            self._list_hand(hand)
            return
        while pool_size >= wanted:
            bit = pool & -pool
            pool ^= bit
            pool_size -= 1
            self._list_hands(hand | bit, pool, pool_size, wanted - 1)

    def _list_hand(self, hand: int) -> None:
        """List one hand, weighed by the number of ways to share the rest between the other two."""
        rest = self.hidden ^ hand
        fit_nowhere = rest & ~self.allowed[1] & ~self.allowed[2]
        second_lacks = self.wanted[1] - _count(rest & ~self.allowed[2])
        if fit_nowhere or second_lacks < 0:
            return
        ways = _ways_to_choose(rest & self.allowed[1] & self.allowed[2], second_lacks)
        if not ways:
            return
        total = ways * self._weight(self.seats[0], hand | self.fixed[0])
        if self.listed:
            total += self.running[self.listed - 1]
        self.hands[self.listed] = hand
        self.running[self.listed] = total
        self.listed += 1
        self.possible += ways

    def _weight(self, seat: int, hand: int) -> float:
        """How likely the seat was to call and sing as it did, if it still holds this hand."""
        dealt = hand | self.played[seat]
        weight = 1.0
        if self.reads_calls:
            weight = self.likelihood[seat * _SHAPE_COUNT + shape_of(dealt, self.trump)]
        if dealt & dealt >> 1 & self.unsung[seat]:
            weight *= self.forgets
        if self._belies_cantes(seat, hand):
            weight *= _NEXT_TO_NEVER
        return weight

    def _belies_cantes(self, seat: int, hand: int) -> bool:
        """Whether some cante that was heard would be false, if the seat held this hand."""
        dealt = hand | self.played[seat]
        whole_cantes = dealt & dealt >> 1
        half_cantes = dealt ^ dealt >> 1
        return (whole_cantes & self.denied[seat] | half_cantes & self.together) != 0

    def draw(self) -> None:
        """Put in `layout` one that fits, each as often as its weight says.

        The first hand comes from the list. The other two are drawn blindly, and kept by their
        weights. If none is kept after many tries, as when two players have bid, one of those
        tried is taken by weight.
        """
        total = 0.0
        kept_first = 0
        kept_second = 0
        for _ in range(_MOST_TRIES):
            first = self._draw_first_hand()
            second = self._draw_second_hand(self.hidden ^ first)
            third = self.hidden ^ first ^ second
            weight = self._weight(self.seats[1], second | self.fixed[1])
            weight *= self._weight(self.seats[2], third | self.fixed[2])
            total += weight
            if self.random() < weight:
                self._lay_out(first, second)
                return
            if self.random() * total <= weight:
                kept_first = first
                kept_second = second
        self._lay_out(kept_first, kept_second)

    def _draw_first_hand(self) -> int:
        """Bisect the running totals, at a random share of the whole weight."""
        low = 0
        high = self.listed - 1
        mark = self.random() * self.running[high]
        while low < high:
            middle = (low + high) >> 1
            if self.running[middle] > mark:
                high = middle
            else:
                low = middle + 1
        return self.hands[low]

    def _draw_second_hand(self, rest: int) -> int:
        """Take the cards that the third seat cannot hold, and others at random."""
        hand = rest & ~self.allowed[2]
        pool = rest & self.allowed[1] & self.allowed[2]
        pool_size = _count(pool)
        wanted = self.wanted[1] - _count(hand)
        while 0 < wanted < pool_size:
            bit = pool & -pool
            if self.random() * pool_size < wanted:
                hand |= bit
                wanted -= 1
            pool ^= bit
            pool_size -= 1
        if wanted:
            hand |= pool
        return hand

    def _lay_out(self, first: int, second: int) -> None:
        third = self.hidden ^ first ^ second
        self.layout[self.viewer] = self.own
        self.layout[self.seats[0]] = first | self.fixed[0]
        self.layout[self.seats[1]] = second | self.fixed[1]
        self.layout[self.seats[2]] = third | self.fixed[2]

    def sample(self, size: int) -> list[list[int]]:
        layouts = []
        for _ in range(size):
            self.draw()
            layouts.append(list(self.layout))
        return layouts

    def every_layout(self) -> tuple[list[list[int]], list[float]]:
        """All the layouts that fit, and their weights."""
        layouts = []
        weights = []
        for index in range(self.listed):
            for second in self._second_hands(self.hidden ^ self.hands[index]):
                self._lay_out(self.hands[index], second)
                weight = 1.0
                for place in range(3):
                    weight *= self._weight(self.seats[place], self.layout[self.seats[place]])
                layouts.append(list(self.layout))
                weights.append(weight)
        return layouts, weights

    def cards_possible(self, heeds_cantes: bool) -> list[int]:
        """For each seat, the cards that it holds in some layout that fits.

        With `heeds_cantes`, a layout fits only if every cante heard is true in it.
        """
        possible = [0] * 4
        for index in range(self.listed):
            first = self.hands[index]
            rest = self.hidden ^ first
            news = first & ~possible[self.seats[0]]
            news |= rest & self.allowed[1] & ~possible[self.seats[1]]
            news |= rest & self.allowed[2] & ~possible[self.seats[2]]
            if any(possible) and not news:
                continue
            for second in self._second_hands(rest):
                self._lay_out(first, second)
                if not heeds_cantes or self._cantes_are_true():
                    for seat in range(4):
                        possible[seat] |= self.layout[seat]
        return possible

    def _cantes_are_true(self) -> bool:
        for place in range(3):
            if self._belies_cantes(self.seats[place], self.layout[self.seats[place]]):
                return False
        return True

    def _second_hands(self, rest: int) -> list[int]:
        """Every hand that the second seat may hold, where it shares these cards with the third."""
        forced = rest & ~self.allowed[2]
        pool = rest & self.allowed[1] & self.allowed[2]
        hands = []
        part = pool
        while True:
            if _count(forced | part) == self.wanted[1]:
                hands.append(forced | part)
            if not part:
                return hands
            part = (part - 1) & pool  # the next smaller subset of the pool


def _ranks_in(hand: int, suit: int) -> int:
    return hand >> 5 * suit & 31


def _count(cards: int) -> int:
    return _COUNT[cards & 1023] + _COUNT[cards >> 10]


def _ways_to_choose(cards: int, wanted: int) -> int:
    return _BINOMIALS[16 * _count(cards) + wanted]
