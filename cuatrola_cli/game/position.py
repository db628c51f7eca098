"""Where the cards of a hand stand, once the bidding is over.

A referee meets partly known hands and illegal cards, so this accepts both: `held`
is what each player is known to hold, and `play` takes any card.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .bidding import Bid, for_tricks, opening_leader, sitting_out
from .cantes import cante_points, singable
from .cards import BEATERS, HAND_SIZE, HIGHER, LAST_TRICK_POINTS, VALUE, CardId, Cards, Suit
from .duties import Duty, duties, first_broken
from .outcome import Outcome, outcome_of
from .rules import Rules
from .seats import Seat, mano_of, pair_of, turn_order


class Trick(NamedTuple):
    number: int
    seats: tuple[Seat, ...]
    cards: tuple[CardId, ...]
    winner: Seat | None  # None while the trick is still on the table


class Position:
    def __init__(
        self, held: Sequence[Cards], trump: Suit, leader: Seat, bid: Bid | None, rules: Rules
    ) -> None:
        self.trump = trump
        self.bid = bid
        self.rules = rules
        self.sits_out = sitting_out(bid, rules)
        self.held = list(held)
        if self.sits_out is not None:
            self.held[self.sits_out] = 0
        self.order = turn_order(leader, self.sits_out)
        self.to_play = leader
        self.table: list[CardId] = []
        # The tricks and the points that each pair has won.
        self.tricks = [0, 0]
        self.points = [0, 0]
        self.sung: frozenset[Suit] = frozenset()
        self.may_sing = False
        # Of the trick on the table: the highest card of the suit led, the card
        # that is winning, and who played that.
        self.top = self.best = -1
        self.winning = leader

    @classmethod
    def dealt(
        cls, held: Sequence[Cards], trump: Suit, dealer: Seat, bid: Bid | None, rules: Rules
    ) -> "Position":
        """The position before the opening lead."""
        leader = opening_leader(mano_of(dealer, rules), bid, rules)
        return cls(held, trump, leader, bid, rules)

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.__dict__.update(self.__dict__)
        twin.held = self.held[:]
        twin.table = self.table[:]
        twin.tricks = self.tricks[:]
        twin.points = self.points[:]
        return twin

    @property
    def tricks_played(self) -> int:
        return self.tricks[0] + self.tricks[1]

    @property
    def finished(self) -> bool:
        return self.tricks_played == HAND_SIZE

    def legal(self, held: Cards | None = None) -> Cards:
        """The cards that the player in turn may play, or might if they held `held`."""
        if held is None:
            held = self.held[self.to_play]
        if not self.table:
            return held
        binding = duties(held, self.top, self.best, self.trump, self.rules)
        if not binding:
            return held
        _strictest, allowed = binding[-1]
        return allowed

    def broken_duty(self, card: CardId) -> Duty | None:
        """The first duty that the player in turn would break with this card."""
        if not self.table:
            return None
        held = self.held[self.to_play] | 1 << card
        return first_broken(card, held, self.top, self.best, self.trump, self.rules)

    def play(self, card: CardId) -> None:
        seat, table = self.to_play, self.table
        self.held[seat] &= ~(1 << card)
        if not table:
            self.top = self.best = card
            self.may_sing = False
        else:
            if BEATERS[self.trump][self.best] >> card & 1:
                self.best, self.winning = card, seat
            if HIGHER[self.top] >> card & 1:
                self.top = card
        table.append(card)
        if len(table) < len(self.order):
            self.to_play = self.order[len(table)]
        else:
            self._take_trick()

    def _take_trick(self) -> None:
        pair = pair_of(self.winning)
        self.tricks[pair] += 1
        self.points[pair] += sum([VALUE[card] for card in self.table])
        if self.finished:
            self.points[pair] += LAST_TRICK_POINTS
        self.table = []
        self.to_play = self.winning
        self.order = turn_order(self.winning, self.sits_out)
        self.may_sing = not for_tricks(self.bid)

    def cante_options(self) -> list[tuple[Seat, Suit]]:
        if not self.may_sing:
            return []
        return singable(self.held, pair_of(self.to_play), self.trump, self.sung)

    def sing(self, suit: Suit) -> None:
        """Score a cante for the pair that has just won a trick."""
        self.points[pair_of(self.to_play)] += cante_points(suit, self.trump)
        self.sung |= {suit}
        self.may_sing = False

    def outcome(self) -> Outcome | None:
        """Who takes the hand on the cards, once that is decided."""
        last = pair_of(self.to_play) if self.finished else None
        return outcome_of(self.tricks, self.points, last, self.bid, self.rules)
