"""Alpha-beta search over bit masks, with all cards face up.

This is plain Python. `search.pxd` gives the same file C types for Cython, so keep to
integers and fixed-size tables, and declare each new local variable there.

A score is seen from one pair's side and orders outcomes by marker points first:

- for tricks: its tricks less the other pair's;
- for points: PER_POINT times its lead in points, +-1 for the last trick where that breaks a tie,
  and +-SWEEP for all five tricks where that is worth more.

Nothing is remembered between searches but the order in which to try cards, which
cannot change a result.
"""

from ..game import cards
from ..game.bidding import for_tricks
from ..game.cantes import CANTE_CARDS, cante_points
from ..game.hand import Hand

PER_POINT = 4
SWEEP = 2000
INFINITE = 9999

# `state` holds the Rey of each cante not yet sung, and who may still win every trick.
_REYES = sum(both & -both for both in CANTE_CARDS)
_WE_MAY_SWEEP = 1 << 20
_THEY_MAY_SWEEP = 1 << 21
_ACES = sum(1 << 5 * suit for suit in range(4))


def _subset_sums(values: list[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


def _survivor_table() -> list[int]:
    """[mine << 5 | theirs]: my trumps that win a trick, though each of theirs takes one."""
    ways = [(0, 0, 0)]
    for rank in range(5):
        ways += [
            way
            for at, waiting, safe in ways
            for way in (
                (at | 1 << rank, waiting + 1, safe),
                (at | 32 << rank, max(waiting - 1, 0), safe + (not waiting)),
            )
        ]
    table = [0] * 1024
    for at, _, safe in ways:
        table[at] = safe
    return table


def _card_of_bit_table() -> list[int]:
    # Powers of two leave different remainders modulo 29, so this finds a bit's position.
    by_remainder = {(1 << card) % 29: card for card in range(cards.DECK_SIZE)}
    return [by_remainder.get(remainder, 0) for remainder in range(29)]


# The first two are indexed by ten bits: two suits at a time.
_POINTS = _subset_sums(list(cards.VALUE[:10]))
_COUNT = _subset_sums([1] * 10)
_SURVIVORS = _survivor_table()
_CARD_OF_BIT = _card_of_bit_table()
_LOWEST_RANK = [1 << ranks.bit_length() >> 1 for ranks in range(32)]
_VALUE = list(cards.VALUE)
_HIGHER = list(cards.HIGHER)
_SUIT = [cards.SUIT_CARDS[suit] for suit in cards.SUIT_OF]
_LEAST_VALUE = min(cards.VALUE)


class Search:
    """One position, whose cards can be dealt afresh to search many layouts."""

    def __init__(self, position: Hand, side: int) -> None:
        rules = position.rules
        self.side = side
        self.by_tricks = for_tricks(position.bid)
        self.trump_shift = 5 * position.trump
        self.trumps = cards.SUIT_CARDS[position.trump]
        self.beaters = list(cards.BEATERS[position.trump])
        self.beat_after_ruff = rules.beat_after_ruff
        self.undertrump = rules.undertrump
        self.size = len(position.order)
        self.sits_out = -1 if position.sits_out is None else position.sits_out
        self.next = [(seat + 1 + ((seat + 1) % 4 == self.sits_out)) % 4 for seat in range(4)]
        self.per_point = 0 if self.by_tricks else PER_POINT
        self.per_trick = 1 if self.by_tricks else 0
        self.per_last = self.per_point * cards.LAST_TRICK_POINTS
        if rules.tie == "last_trick" and not self.by_tricks:
            self.per_last += 1
        self.forty = self.per_point * cante_points(0, trump=0)
        self.twenty = self.per_point * cante_points(1, trump=0)
        self.first_try = [0] * 400
        self.held = [0, 0, 0, 0]
        self._start_at(position)
        self.deal(position.held[0], position.held[1], position.held[2], position.held[3])

    def _start_at(self, position: Hand) -> None:
        side, other = self.side, 1 - self.side
        self.so_far = self.per_point * (position.points[side] - position.points[other])
        self.so_far += self.per_trick * (position.tricks[side] - position.tricks[other])
        self.to_play = position.to_play
        self.on_table = cards.mask_of(position.table)
        self.waiting = self.size - len(position.table)
        self.top, self.best, self.winning = position.top, position.best, position.winning
        self.may_sing = position.may_sing
        self.tricks_left = cards.HAND_SIZE - position.tricks_played
        self.start_state = 0
        if not self.by_tricks:
            self.start_state = _REYES & ~sum([CANTE_CARDS[suit] for suit in position.sung])
        if position.rules.sweep > 1 and not position.bid:
            self.start_state |= 0 if position.tricks[other] else _WE_MAY_SWEEP
            self.start_state |= 0 if position.tricks[side] else _THEY_MAY_SWEEP
        if position.finished:
            tie_break = self.per_last % 2
            self.so_far += tie_break if self.to_play & 1 == side else -tie_break
            self.so_far += self._sweep_bonus(self.start_state)

    def deal(self, first: int, second: int, third: int, fourth: int) -> None:
        self.held[0], self.held[1], self.held[2], self.held[3] = first, second, third, fourth
        if self.sits_out >= 0:
            self.held[self.sits_out] = 0
        mine, partners = self.held[self.side], self.held[self.side + 2]
        left, right = self.held[1 - self.side], self.held[3 - self.side]
        self.ours = mine | partners
        self.theirs = left | right
        pairs = mine & mine >> 1 | partners & partners >> 1 | left & left >> 1 | right & right >> 1
        self.state = self.start_state & (pairs | ~_REYES)

    def score(self, low: int, high: int) -> int:
        """The score under best play if it lies between the bounds; else a bound beyond them."""
        live = self.ours | self.theirs
        low, high = low - self.so_far, high - self.so_far
        if not self.tricks_left:
            return self.so_far
        if self.on_table:
            return self.so_far + self._follow(
                live, self.on_table, self.to_play, self.waiting,
                self.top, self.best, self.winning, self.state, low, high,
            )  # fmt: skip
        if self.may_sing:
            return self.so_far + self._sing(live, self.to_play, self.state, low, high)
        return self.so_far + self._lead(live, self.to_play, self.state, low, high)

    def reaches(self, goal: int) -> bool:
        return self.score(goal - 1, goal) >= goal

    def _lead(self, live: int, seat: int, state: int, low: int, high: int) -> int:
        hand = self.held[seat] & live
        if not hand & (hand - 1):
            return self._last_trick(live, seat, state)
        tricks = _COUNT[hand & 1023] + _COUNT[hand >> 10]
        at_stake = self.per_point * (_POINTS[live & 1023] + _POINTS[live >> 10])
        at_stake += self.per_trick * tricks + self.per_last
        most = at_stake - 2 * self._sure_gain(live, 1 - self.side, self.theirs, self.ours)
        least = 2 * self._sure_gain(live, self.side, self.ours, self.theirs) - at_stake
        if state:
            if tricks > 2:
                intact = state & live & live >> 1
                most += self._cante_worth(intact & self.ours)
                least -= self._cante_worth(intact & self.theirs)
            most += SWEEP if state & _WE_MAY_SWEEP else 0
            least -= SWEEP if state & _THEY_MAY_SWEEP else 0
        if most <= low or most == least:
            return most
        if least >= high:
            return least

        ours = seat & 1 == self.side
        result = -INFINITE if ours else INFINITE
        moves = self._distinct(hand, live)
        slot = 20 * (tricks - 1) * 4 + seat
        bit = self.first_try[slot] & moves
        while moves:
            if not bit:
                bit = self._next_lead(moves, live, seat)
            card = _CARD_OF_BIT[bit % 29]
            score = self._follow(
                live ^ bit, bit, self.next[seat], self.size - 1, card, card, seat, state, low, high
            )
            if ours:
                result = max(result, score)
                low = max(low, score)
            else:
                result = min(result, score)
                high = min(high, score)
            if low >= high:
                self.first_try[slot] = bit
                break
            moves ^= bit
            bit = 0
        return result

    def _next_lead(self, moves: int, live: int, seat: int) -> int:
        return _dearest(moves)

    def _follow(
        self, live: int, table: int, seat: int, waiting: int,
        top: int, best: int, winning: int, state: int, low: int, high: int,
    ) -> int:  # fmt: skip
        moves = self._legal(self.held[seat] & live, top, best)
        if moves & (moves - 1):
            moves = self._distinct(moves, live | table)
        ours = seat & 1 == self.side
        result = -INFINITE if ours else INFINITE
        beaters = self.beaters[best]
        generous = moves & beaters or not (seat ^ winning) & 1
        while moves:
            bit = _dearest(moves) if generous else _cheapest(moves)
            moves ^= bit
            card = _CARD_OF_BIT[bit % 29]
            if waiting == 1:
                score = self._take_trick(
                    live ^ bit, table | bit, seat if bit & beaters else winning, state, low, high
                )
            else:
                score = self._follow(
                    live ^ bit, table | bit, self.next[seat], waiting - 1,
                    card if bit & _HIGHER[top] else top,
                    card if bit & beaters else best,
                    seat if bit & beaters else winning,
                    state, low, high,
                )  # fmt: skip
            if ours:
                result = max(result, score)
                low = max(low, score)
            else:
                result = min(result, score)
                high = min(high, score)
            if low >= high:
                break
        return result

    def _legal(self, hand: int, top: int, best: int) -> int:
        following = hand & _SUIT[top]
        if following:
            higher = following & _HIGHER[top]
            return higher if higher and (top == best or self.beat_after_ruff) else following
        winners = hand & self.beaters[best]
        if winners:
            return winners
        return hand & self.trumps if self.undertrump and hand & self.trumps else hand

    def _take_trick(
        self, live: int, table: int, winner: int, state: int, low: int, high: int
    ) -> int:
        gain = self.per_point * (_POINTS[table & 1023] + _POINTS[table >> 10]) + self.per_trick
        if not live:
            gain += self.per_last
        if winner & 1 == self.side:
            state &= ~_THEY_MAY_SWEEP
        else:
            state &= ~_WE_MAY_SWEEP
            gain = -gain
        if not live:
            return gain + self._sweep_bonus(state)
        return gain + self._sing(live, winner, state, low - gain, high - gain)

    def _last_trick(self, live: int, seat: int, state: int) -> int:
        best = _CARD_OF_BIT[(self.held[seat] & live) % 29]
        winner = seat
        for _ in range(self.size - 1):
            seat = self.next[seat]
            bit = self.held[seat] & live
            if bit & self.beaters[best]:
                best, winner = _CARD_OF_BIT[bit % 29], seat
        return self._take_trick(0, live, winner, state, 0, 0)

    def _sing(self, live: int, winner: int, state: int, low: int, high: int) -> int:
        """Singing never hurts, so the only choice is which 20 goes first."""
        ours = winner & 1 == self.side
        options = state & live & live >> 1 & (self.ours if ours else self.theirs)
        if not options:
            return self._lead(live, winner, state, low, high)
        gain = self.twenty
        if options & self.trumps:
            options, gain = options & self.trumps, self.forty
        if not ours:
            gain = -gain
        result = -INFINITE if ours else INFINITE
        while options and low < high:
            bit = options & -options
            options ^= bit
            score = gain + self._lead(live, winner, state ^ bit, low - gain, high - gain)
            if ours:
                result = max(result, score)
                low = max(low, score)
            else:
                result = min(result, score)
                high = min(high, score)
        return result

    def _sure_gain(self, live: int, pair: int, own: int, other: int) -> int:
        """What a pair's trumps win however the play goes."""
        own = (own & live) >> self.trump_shift & 31
        if not own:
            return 0
        other = (other & live) >> self.trump_shift & 31
        first = self.held[pair] >> self.trump_shift & own
        tricks = max(_SURVIVORS[first << 5 | other], _SURVIVORS[(own ^ first) << 5 | other])
        masters = own & ((other & -other) - 1)
        points = _POINTS[masters] + _LEAST_VALUE * (tricks * self.size - _COUNT[masters])
        return self.per_point * points + self.per_trick * tricks

    def _cante_worth(self, reyes: int) -> int:
        extra = self.forty - self.twenty if reyes & self.trumps else 0
        return self.twenty * (_COUNT[reyes & 1023] + _COUNT[reyes >> 10]) + extra

    def _sweep_bonus(self, state: int) -> int:
        return SWEEP if state & _WE_MAY_SWEEP else -SWEEP if state & _THEY_MAY_SWEEP else 0

    def _distinct(self, moves: int, in_play: int) -> int:
        """For tricks, cards with nothing in play between them are alike: keep the highest."""
        if not self.by_tricks:
            return moves
        below = moves << 1 & ~_ACES
        for _ in range(3):
            below |= (below & ~in_play) << 1 & ~_ACES
        return moves & ~below


def _dearest(moves: int) -> int:
    ranks = (moves | moves >> 5 | moves >> 10 | moves >> 15) & 31
    moves &= (ranks & -ranks) * _ACES
    return moves & -moves


def _cheapest(moves: int) -> int:
    moves &= _LOWEST_RANK[(moves | moves >> 5 | moves >> 10 | moves >> 15) & 31] * _ACES
    return moves & -moves
