"""Alpha-beta search over bit masks, with all cards face up.

This is plain Python. `search.pxd` gives the same file C types for Cython, so keep to
integers and fixed-size tables, and declare each new local variable there.

A score is seen from one pair's side and orders outcomes by marker points first:

- for tricks: its tricks less the other pair's;
- for points: PER_POINT times its lead in points, +-1 for the last trick where that
  breaks a tie, and +-SWEEP for all five tricks where that is worth more.

The recursive methods pass the position as plain integers, which is what makes them fast:

- `live` is the cards still in the hands, and `table` those of the trick in play;
- `top` is the highest card of the suit led, `best` the card that is winning, `winning` its seat;
- `waiting` is how many players have yet to play to the trick;
- `state` has the Rey of each cante not yet sung, and a bit for each pair that may still sweep;
- `low` and `high` are alpha and beta, counted from that position on.

`mask & -mask` is the lowest bit of a set of cards, which within a suit is its highest card.
`mask & mask >> 1` has the Rey of each suit whose Rey and Caballo are both in `mask`.
"""

from array import array
from itertools import combinations

from ...game import cards
from ...game.bidding import for_tricks, tricks_needed
from ...game.cantes import CANTE_CARDS, cante_points
from ...game.position import Position
from . import lookups

PER_POINT = 4
SWEEP = 2000
INFINITE = 9999
# How a hand ends for the side, from worst to best. A sweep is apart only where it pays more.
SWEPT, LOST, TIED, WON, SWEEPS = range(5)

# Cython keeps typed names to itself, so the search works with its own copies.
_SWEEP = SWEEP
_INFINITE = INFINITE
_SWEPT, _LOST, _TIED, _WON, _SWEEPS = SWEPT, LOST, TIED, WON, SWEEPS
_ACES = lookups.ACES
_REYES = lookups.REYES
_LEAST_VALUE = lookups.LEAST_VALUE
_POINTS = lookups.POINTS
_COUNT = lookups.COUNT
_SURVIVORS = lookups.SURVIVORS
_TOP_POINTS = lookups.TOP_POINTS
_LEAST_EXTRA = lookups.LEAST_EXTRA
_CARD_OF_BIT = lookups.CARD_OF_BIT
_LOWEST_RANK = lookups.LOWEST_RANK
_SUIT = lookups.SUIT
_VALUE = list(cards.VALUE)
_HIGHER = list(cards.HIGHER)

_DECK = cards.DECK
_HAND_SIZE = cards.HAND_SIZE
# A larger memory is slower, since it no longer fits the processor's cache.
_SLOT_BITS = 15
# A position finds its slot by Fibonacci hashing in 64 bits.
_SLOT_SHIFT = 64 - _SLOT_BITS
_SCRAMBLE = 0x9E3779B97F4A7C15
_WORD = (1 << 64) - 1

# The two bits of `state` above the cards.
_WE_MAY_SWEEP = 1 << 20
_THEY_MAY_SWEEP = 1 << 21


def winning_score(position: Position) -> int:
    """The least score with which the bidder's pair, or with no bid either pair, takes the hand."""
    if position.bid and for_tricks(position.bid):
        return 2 * tricks_needed(position.bid.contract, position.rules) - cards.HAND_SIZE
    return 1


class Search:
    """One position, whose cards can be dealt afresh to search many layouts."""

    def __init__(self, position: Position, side: int) -> None:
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
        self.next = lookups.next_seats(position.sits_out)
        self.per_point = 0 if self.by_tricks else PER_POINT
        self.per_trick = 1 if self.by_tricks else 0
        self.per_last = self.per_point * cards.LAST_TRICK_POINTS
        if rules.tie == "last_trick" and not self.by_tricks:
            self.per_last += 1
        self.forty = self.per_point * cante_points(0, trump=0)
        self.twenty = self.per_point * cante_points(1, trump=0)
        # The least scores with which the side wins, and does not lose.
        self.to_win = winning_score(position)
        self.to_tie = self.to_win if position.bid else 0
        if position.bid and position.bid.seat & 1 != side:
            self.to_win = self.to_tie = 1 - self.to_win
        self.by_pattern: dict[int, int] = {}
        self.remembers = False
        self.leads = 0  # a measure of work that is the same on every machine
        self._start_at(position)
        self.held = list(position.held)
        self._take_up_cards()

    def _start_at(self, position: Position) -> None:
        side = self.side
        other = 1 - side
        self.so_far = self.per_point * (position.points[side] - position.points[other])
        self.so_far += self.per_trick * (position.tricks[side] - position.tricks[other])
        self.to_play = position.to_play
        self.on_table = cards.mask_of(position.table)
        self.waiting = self.size - len(position.table)
        self.top = position.top
        self.best = position.best
        self.winning = position.winning
        self.may_sing = position.may_sing
        self.finished = position.finished
        self.tricks_left = cards.HAND_SIZE - position.tricks_played
        self.played = 0  # the cards that `play` has played since this position
        self.start_state = 0
        if not self.by_tricks:
            self.start_state = _REYES & ~sum([CANTE_CARDS[suit] for suit in position.sung])
        if position.rules.sweep > 1 and not position.bid:
            self.start_state |= 0 if position.tricks[other] else _WE_MAY_SWEEP
            self.start_state |= 0 if position.tricks[side] else _THEY_MAY_SWEEP
        if self.finished:
            tie_break = self.per_last % 2
            self.so_far += tie_break if self.to_play & 1 == side else -tie_break
            self.so_far += self._sweep_bonus(self.start_state)

    def deal(self, held: list[int]) -> None:
        self.lay(held[0], held[1], held[2], held[3])

    def lay(self, first: int, second: int, third: int, fourth: int) -> None:
        """Give each seat these cards, less any that `play` has played."""
        self.held[0] = first & ~self.played
        self.held[1] = second & ~self.played
        self.held[2] = third & ~self.played
        self.held[3] = fourth & ~self.played
        self._take_up_cards()

    def go_to(self, other: "Search") -> None:
        """Take the position that another search of the same hand has reached."""
        self.so_far = other.so_far
        self.start_state = other.start_state
        self.to_play = other.to_play
        self.on_table = other.on_table
        self.waiting = other.waiting
        self.top = other.top
        self.best = other.best
        self.winning = other.winning
        self.may_sing = other.may_sing
        self.finished = other.finished
        self.tricks_left = other.tricks_left
        self.played = other.played

    def legal(self, hand: int) -> int:
        return self._legal(hand, self.top, self.best) if self.on_table else hand

    def alike(self, card: int, hand: int, gone: int, points: int) -> int:
        """The other legal cards that win the same tricks, and differ by at most so many points."""
        others = self.legal(hand) & ~(1 << card)
        in_play = ~gone | self.on_table
        slack = 2 * self.per_point * points
        return self._no_better(card, others, hand, in_play, self.start_state, slack)

    def play(self, card: int) -> None:
        """Move the position on. The cards must be dealt again before the next search."""
        bit = 1 << card
        if not self.on_table:
            self.top = self.best = card
            self.winning = self.to_play
            self.may_sing = False
        if bit & self.beaters[self.best]:
            self.best = card
            self.winning = self.to_play
        if bit & _HIGHER[self.top]:
            self.top = card
        self.on_table |= bit
        self.played |= bit
        self.waiting -= 1
        self.to_play = self.next[self.to_play]
        if self.waiting:
            return
        self.tricks_left -= 1
        self.finished = not self.tricks_left
        ours = self.winning & 1 == self.side
        gain = self.per_point * _points(self.on_table) + self.per_trick
        self.start_state &= ~(_THEY_MAY_SWEEP if ours else _WE_MAY_SWEEP)
        if self.finished:
            gain += self.per_last
            self.so_far += self._sweep_bonus(self.start_state)
        self.so_far += gain if ours else -gain
        self.to_play = self.winning
        self.on_table = 0
        self.waiting = self.size
        self.may_sing = not self.by_tricks

    def sing(self, rey: int) -> None:
        gain = self.forty if rey & self.trumps else self.twenty
        self.so_far += gain if self.to_play & 1 == self.side else -gain
        self.start_state &= ~rey
        self.may_sing = False

    def settled(self) -> bool:
        """Whether, between tricks, no play of the cards dealt can change the grade."""
        live = self.ours | self.theirs
        swing = self.per_point * _points(live) + self.per_trick * self.tricks_left + self.per_last
        swing += self._most_sung(self.state & _REYES, self.tricks_left)
        if self.state & ~_REYES:
            return False  # a pair may still sweep
        return self.so_far - swing >= self.to_win or self.so_far + swing < self.to_tie

    def grade(self) -> int:
        """How the hand ends under best play."""
        score = self.score(self.to_tie - 1, self.to_win)
        if score >= self.to_win:
            return _SWEEPS if self.state & _WE_MAY_SWEEP and self.reaches(_SWEEP // 2) else _WON
        if score >= self.to_tie:
            return _TIED
        swept = self.state & _THEY_MAY_SWEEP and not self.reaches(-(_SWEEP // 2))
        return _SWEPT if swept else _LOST

    def grades(self, layouts: list[list[int]]) -> list[int]:
        found = []
        for layout in layouts:
            self.deal(layout)
            found.append(self.grade())
        return found

    def _take_up_cards(self) -> None:
        if self.sits_out >= 0:
            self.held[self.sits_out] = 0
        mine = self.held[self.side]
        partners = self.held[self.side + 2]
        left = self.held[1 - self.side]
        right = self.held[3 - self.side]
        self.ours = mine | partners
        self.theirs = left | right
        pairs = mine & mine >> 1 | partners & partners >> 1 | left & left >> 1 | right & right >> 1
        self.state = self.start_state & (pairs | ~_REYES)

    def score(self, low: int, high: int) -> int:
        """The score under best play if it lies between the bounds; else a bound beyond them."""
        if self.finished:
            return self.so_far
        live = self.ours | self.theirs
        low = low - self.so_far
        high = high - self.so_far
        if self.on_table:
            return self.so_far + self._follow(
                live,
                self.on_table,
                self.to_play,
                self.waiting,
                self.top,
                self.best,
                self.winning,
                self.state,
                low,
                high,
            )
        if self.may_sing:
            return self.so_far + self._sing(live, self.to_play, self.state, low, high)
        return self.so_far + self._lead(live, self.to_play, self.state, low, high)

    def reaches(self, goal: int) -> bool:
        return self.score(goal - 1, goal) >= goal

    def goals_reached(self, goals: list[int]) -> int:
        """How many of these rising goals the score reaches. Quick if they are close together."""
        score = self.score(goals[0] - 1, goals[len(goals) - 1])
        reached = 0
        for goal in goals:
            if score >= goal:
                reached += 1
        return reached

    def tally(
        self, known: list[int], seats: list[int], goals: list[int], part: int, parts: int
    ) -> list[int]:
        """Fill the hands of three seats from the other cards in every way, and search each layout.

        Item n of the result counts the layouts that reach exactly n goals. The layouts fall
        into `parts` parts, of which this does one.
        """
        counts = [0] * (len(goals) + 1)
        one, two, three = seats
        known_one = known[one]
        known_two = known[two]
        known_three = known[three]
        hidden = cards.DECK & ~sum(known)
        size_two = cards.HAND_SIZE - _count(known_two)
        bits = [1 << card for card in cards.cards_in(hidden)]
        choices = list(combinations(bits, cards.HAND_SIZE - _count(known_one)))
        self.by_pattern = {}
        if not self.by_tricks:
            self._start_remembering()
        self.deal(known)
        start = len(choices) * part // parts
        end = len(choices) * (part + 1) // parts
        for chosen in choices[start:end]:
            first = sum(chosen)
            pool = hidden & ~first
            second = pool
            while second:  # through every subset of the pool
                if _count(second) == size_two:
                    self.held[one] = known_one | first
                    self.held[two] = known_two | second
                    self.held[three] = known_three | pool ^ second
                    self._take_up_cards()
                    counts[self._merged_goals_reached(goals)] += 1
                second = (second - 1) & pool
        return counts

    def outcomes(self, deals: "array[int]", goal: int, leads: list[int]) -> bytearray:
        """Search each deal from the opening lead. They are packed as in `game/fitting`.

        A deal gets one byte. Its lowest bit is set if the score reaches `goal`, and the bits
        above say the same after each of `leads`.
        """
        found = bytearray()
        if not self.remembers and not self.by_tricks:
            self._start_remembering()
        for deal in deals:
            first = deal & _DECK
            second = deal >> 20 & _DECK
            third = deal >> 40
            self.lay(first, second, third, _DECK & ~(first | second | third))
            if not self.by_tricks or self.sits_out < 0:
                found.append(self._outcome(goal, leads))
                continue
            pattern = self._pattern()
            if pattern not in self.by_pattern:
                self.by_pattern[pattern] = self._outcome(goal, leads)
            found.append(self.by_pattern[pattern])
        return found

    def _outcome(self, goal: int, leads: list[int]) -> int:
        if not self.reaches(goal):
            return 0
        live = self.ours | self.theirs
        seat = self.to_play
        outcome = 1
        for index, card in enumerate(leads):
            bit = 1 << card
            score = self._follow(
                live ^ bit,
                bit,
                self.next[seat],
                self.size - 1,
                card,
                card,
                seat,
                self.state,
                goal - 1,
                goal,
            )
            if score >= goal:
                outcome |= 2 << index
        return outcome

    def _start_remembering(self) -> None:
        self.memory = array("q", [0]) * (2 << _SLOT_BITS)
        self.remembers = True

    def _merged_goals_reached(self, goals: list[int]) -> int:
        if not self.by_tricks or self.sits_out < 0:
            return self.goals_reached(goals)
        # For tricks only the order of the cards in play matters, not which ones sit out.
        pattern = self._pattern()
        if pattern not in self.by_pattern:
            self.by_pattern[pattern] = self.goals_reached(goals)
        return self.by_pattern[pattern]

    def _pattern(self) -> int:
        """Who holds each card in play, suit by suit from the top, three bits to a card.

        A 0 starts a suit, 1 to 4 are the seats, and 5 is the table.
        """
        pattern = 0
        in_play = self.ours | self.theirs | self.on_table
        for card in range(20):
            if _ACES >> card & 1:
                pattern <<= 3
            if in_play >> card & 1:
                owner = 5
                for seat in range(4):
                    if self.held[seat] >> card & 1:
                        owner = seat + 1
                pattern = pattern << 3 | owner
        return pattern

    def _lead(self, live: int, seat: int, state: int, low: int, high: int) -> int:
        """The score from a lead. Quick bounds settle most positions without a search."""
        self.leads += 1
        moves = self.held[seat] & live
        if not moves & (moves - 1):
            return self._last_trick(live, seat, state)
        ours = seat & 1 == self.side
        tricks = _count(moves)
        at_stake = self.per_point * _points(live) + self.per_trick * tricks + self.per_last
        most = -self._sure_lead(live, 1 - self.side, tricks, at_stake, state)
        if most <= low:
            return most
        least = self._sure_lead(live, self.side, tricks, at_stake, state)
        if least >= high:
            return least
        cashed = self._cashing_lead(live, seat, tricks, at_stake, state)
        if ours and cashed >= high:
            return cashed
        if not ours and -cashed <= low:
            return -cashed

        if self.remembers and 2 < tricks < _HAND_SIZE:
            return self._recall(live, seat, state, low, high)
        return self._try_leads(live, seat, state, low, high)

    def _recall(self, live: int, seat: int, state: int, low: int, high: int) -> int:
        """Many layouts come down to the same ending, so the bounds that were found are kept.

        A slot is two numbers: who holds each live card and who leads; then the state and bounds.
        """
        key = self.held[1] | self.held[3]
        key = (key & live) << 20 | (self.held[2] | self.held[3]) & live
        key = (key << 20 | live) << 2 | seat
        slot = ((key ^ key >> 31) * _SCRAMBLE & _WORD) >> _SLOT_SHIFT << 1
        live_state = state & (live & live >> 1 | ~_REYES)
        least = -_INFINITE
        most = _INFINITE
        if self.memory[slot] == key and self.memory[slot + 1] >> 32 == live_state:
            least = (self.memory[slot + 1] >> 16 & 0xFFFF) - _INFINITE
            most = (self.memory[slot + 1] & 0xFFFF) - _INFINITE
            if least >= high:
                return least
            if most <= low or least == most:
                return most
        result = self._try_leads(live, seat, state, low, high)
        if result > low:
            least = result
        if result < high:
            most = result
        self.memory[slot] = key
        self.memory[slot + 1] = live_state << 32 | least + _INFINITE << 16 | most + _INFINITE
        return result

    def _try_leads(self, live: int, seat: int, state: int, low: int, high: int) -> int:
        """Search each lead: the safe ones from the dearest, then the rest from the cheapest."""
        moves = self.held[seat] & live
        ours = seat & 1 == self.side
        tricks = _count(moves)
        result = -_INFINITE if ours else _INFINITE
        safe = self._safe_leads(moves, live, seat) if tricks > 2 else moves
        while moves:
            if moves & safe:
                bit = _dearest(moves & safe)
            else:
                bit = _cheapest(moves & ~self.trumps or moves)
            card = _card_of(bit)
            score = self._follow(
                live ^ bit, bit, self.next[seat], self.size - 1, card, card, seat, state, low, high
            )
            if _cuts_off(ours, score, low, high):
                return score
            moves ^= bit
            if moves & _SUIT[card]:
                slack = low - score if ours else score - high
                moves ^= self._no_better(card, moves, live, live, state, slack)
                score += self.swing if ours else -self.swing
            if ours:
                result = max(result, score)
                low = max(low, score)
            else:
                result = min(result, score)
                high = min(high, score)
        return result

    def _follow(
        self,
        live: int,
        table: int,
        seat: int,
        waiting: int,
        top: int,
        best: int,
        winning: int,
        state: int,
        low: int,
        high: int,
    ) -> int:
        """The score from the middle of a trick."""
        moves = self._legal(self.held[seat] & live, top, best)
        while not moves & (moves - 1):  # most cards are forced, and need no search
            card = _card_of(moves)
            live ^= moves
            table |= moves
            if moves & self.beaters[best]:
                best = card
                winning = seat
            if waiting == 1:
                return self._take_trick(live, table, winning, state, low, high)
            if moves & _HIGHER[top]:
                top = card
            seat = self.next[seat]
            waiting -= 1
            moves = self._legal(self.held[seat] & live, top, best)
        return self._choose(moves, live, table, seat, waiting, top, best, winning, state, low, high)

    def _choose(
        self,
        moves: int,
        live: int,
        table: int,
        seat: int,
        waiting: int,
        top: int,
        best: int,
        winning: int,
        state: int,
        low: int,
        high: int,
    ) -> int:
        """Search each of a follower's `moves`."""
        ours = seat & 1 == self.side
        result = -_INFINITE if ours else _INFINITE
        beaters = self.beaters[best]
        # Dear cards are tried first if this pair can take the trick, or is taking it.
        generous = moves & beaters or not (seat ^ winning) & 1
        while moves:
            bit = _dearest(moves) if generous else _cheapest(moves)
            card = _card_of(bit)
            winner = seat if bit & beaters else winning
            if waiting == 1:
                score = self._take_trick(live ^ bit, table | bit, winner, state, low, high)
            else:
                score = self._follow(
                    live ^ bit,
                    table | bit,
                    self.next[seat],
                    waiting - 1,
                    card if bit & _HIGHER[top] else top,
                    card if bit & beaters else best,
                    winner,
                    state,
                    low,
                    high,
                )
            if _cuts_off(ours, score, low, high):
                return score
            moves ^= bit
            if moves & _SUIT[card]:
                slack = low - score if ours else score - high
                moves ^= self._no_better(card, moves, live, live | table, state, slack)
                score += self.swing if ours else -self.swing
            if ours:
                result = max(result, score)
                low = max(low, score)
            else:
                result = min(result, score)
                high = min(high, score)
        return result

    def _legal(self, hand: int, top: int, best: int) -> int:
        """`game/duties.py`, restated for speed."""
        following = hand & _SUIT[top]
        if following:
            higher = following & _HIGHER[top]
            if higher and (top == best or self.beat_after_ruff):
                return higher
            return following
        winners = hand & self.beaters[best]
        if winners:
            return winners
        if self.undertrump and hand & self.trumps:
            return hand & self.trumps
        return hand

    def _take_trick(
        self, live: int, table: int, winner: int, state: int, low: int, high: int
    ) -> int:
        gain = self.per_point * _points(table) + self.per_trick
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
        """Each player has one card: the highest trump wins, or else the best of the suit led."""
        rivals = live & self.trumps or live & _SUIT[_card_of(self.held[seat] & live)]
        pair = self.side if rivals & -rivals & self.ours else 1 - self.side
        return self._take_trick(0, live, pair, state, 0, 0)

    def _sing(self, live: int, winner: int, state: int, low: int, high: int) -> int:
        """Singing never hurts, so the only choice is which 20 goes first."""
        ours = winner & 1 == self.side
        options = state & live & live >> 1 & (self.ours if ours else self.theirs)
        if not options:
            return self._lead(live, winner, state, low, high)
        gain = self.twenty
        if options & self.trumps:
            options = options & self.trumps
            gain = self.forty
        if not ours:
            gain = -gain
        result = -_INFINITE if ours else _INFINITE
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

    def _sweep_bonus(self, state: int) -> int:
        if state & _WE_MAY_SWEEP:
            return _SWEEP
        if state & _THEY_MAY_SWEEP:
            return -_SWEEP
        return 0

    def _sure_lead(self, live: int, pair: int, tricks: int, at_stake: int, state: int) -> int:
        """The least by which a pair ends ahead, from the trumps that win however play goes."""
        rivals = (self.held[1 - pair] | self.held[3 - pair]) & live
        against = rivals >> self.trump_shift & 31
        first = (self.held[pair] & live) >> self.trump_shift & 31
        second = (self.held[pair + 2] & live) >> self.trump_shift & 31
        won = max(_SURVIVORS[first << 5 | against], _SURVIVORS[second << 5 | against])
        # The masters are the pair's trumps above the rivals' highest.
        masters = (first | second) & ((against & -against) - 1)
        points = _POINTS[masters] + _LEAST_VALUE * (won * self.size - _COUNT[masters])
        lead = 2 * (self.per_point * points + self.per_trick * won) - at_stake
        if state:
            lead -= self._most_sung(state & rivals & rivals >> 1, min(tricks - won, tricks - 2))
            if not won and state & (_THEY_MAY_SWEEP if pair == self.side else _WE_MAY_SWEEP):
                lead -= _SWEEP
        return lead

    def _cashing_lead(self, live: int, seat: int, tricks: int, at_stake: int, state: int) -> int:
        """The least by which the leader's pair ends ahead if the leader plays out masters."""
        hand = self.held[seat] & live
        one = self.held[seat ^ 1] & live
        two = self.held[seat ^ 2] & live
        three = self.held[seat ^ 3] & live
        won = drawn = points = 0
        shift = self.trump_shift  # trumps first, to draw those of the others
        for step in range(4):
            others = (live ^ hand) >> shift & 31
            masters = hand >> shift & 31 & ((others & -others) - 1)
            if masters:
                rounds = _COUNT[masters]
                if step:
                    rounds = self._until_ruffed(one, shift, drawn, rounds)
                    rounds = self._until_ruffed(two, shift, drawn, rounds)
                    rounds = self._until_ruffed(three, shift, drawn, rounds)
                else:
                    drawn = rounds
                won += rounds
                points += _TOP_POINTS[rounds << 5 | masters]
                points += _LEAST_EXTRA[rounds << 5 | one >> shift & 31]
                points += _LEAST_EXTRA[rounds << 5 | two >> shift & 31]
                points += _LEAST_EXTRA[rounds << 5 | three >> shift & 31]
            shift = (shift + 5) % 20
        if won == tricks:
            return at_stake
        if not won:
            return -_INFINITE
        points += _LEAST_VALUE * won * (self.size - 1)
        sung = self._most_sung(state & (one & one >> 1 | three & three >> 1), tricks - won - 2)
        return 2 * (self.per_point * points + self.per_trick * won) - at_stake - sung

    def _until_ruffed(self, hand: int, shift: int, drawn: int, rounds: int) -> int:
        """How many of these rounds of a suit pass before a hand may ruff, after `drawn` trumps."""
        if _COUNT[hand >> self.trump_shift & 31] > drawn:
            return min(rounds, _COUNT[hand >> shift & 31])
        return rounds

    def _most_sung(self, reyes: int, chances: int) -> int:
        """The most that the cantes of these Reyes can score after so many tricks."""
        if chances <= 0 or not reyes:
            return 0
        extra = self.forty - self.twenty if reyes & self.trumps else 0
        return self.twenty * min(_count(reyes), chances) + extra

    def _safe_leads(self, moves: int, live: int, seat: int) -> int:
        """The leads that neither opponent can beat, which are tried first."""
        left = self.held[seat ^ 1] & live
        right = self.held[seat ^ 3] & live
        safe = 0
        while moves:
            bit = moves & -moves
            moves ^= bit
            card = _card_of(bit)
            replies = self._legal(left, card, card) | self._legal(right, card, card)
            if not replies & self.beaters[card]:
                safe |= bit
        return safe

    def _no_better(
        self, card: int, moves: int, live: int, in_play: int, state: int, slack: int
    ) -> int:
        """The moves that need no search, now that `card` fell short by `slack`.

        Two cards with nothing in play between them win the same tricks, so their scores
        differ by at most twice the difference in value. `swing` is left as the most that
        a skipped card could add.
        """
        self.swing = 0
        cantes = state & live & live >> 1
        cantes |= cantes << 1
        if cantes >> card & 1 or (slack < 0 and not self.by_tricks):
            return 0
        moves &= _SUIT[card] & ~cantes
        # Keep only the moves between the nearest cards in play, above and below `card`.
        walls = in_play & _SUIT[card] & ~moves & ~(1 << card)
        above = walls & _HIGHER[card]
        below = walls & ~_HIGHER[card]
        moves &= ((below & -below) - 1) & ~(above >> 1 | above >> 2 | above >> 3)
        skipped = 0
        while moves:
            bit = moves & -moves
            moves ^= bit
            swing = _VALUE[card] - _VALUE[_card_of(bit)]
            swing = 2 * self.per_point * max(swing, -swing)
            if swing <= slack or not swing:
                skipped |= bit
                self.swing = max(self.swing, swing)
        return skipped


def _cuts_off(ours: bool, score: int, low: int, high: int) -> bool:
    """Whether a move is so good for its player that the other side will avoid this position."""
    return score >= high if ours else score <= low


def _card_of(bit: int) -> int:
    """The card of a set of one. `lookups.py` explains the number."""
    return _CARD_OF_BIT[bit * 0x077CB531 >> 27 & 31]


def _count(mask: int) -> int:
    return _COUNT[mask & 1023] + _COUNT[mask >> 10]


def _points(mask: int) -> int:
    return _POINTS[mask & 1023] + _POINTS[mask >> 10]


def _dearest(moves: int) -> int:
    """One card of the highest rank, as a set. A rank's bit times _ACES is its four cards."""
    ranks = (moves | moves >> 5 | moves >> 10 | moves >> 15) & 31
    moves &= (ranks & -ranks) * _ACES
    return moves & -moves


def _cheapest(moves: int) -> int:
    ranks = (moves | moves >> 5 | moves >> 10 | moves >> 15) & 31
    moves &= _LOWEST_RANK[ranks] * _ACES
    return moves & -moves
