"""A hand taken down from the cards that a pair won, one answer at a time."""

from dataclasses import replace
from functools import partial
from typing import Literal

from ..game.bidding import Bid, for_tricks, trick_size
from ..game.cantes import cante_points
from ..game.cards import (
    CODE,
    DECK,
    HAND_SIZE,
    LAST_TRICK_POINTS,
    SUITS,
    CardId,
    Cards,
    Suit,
    cards_in,
    points_in,
)
from ..game.seats import PAIRS, Seat, next_seat, pair_of
from ..problems import RecordError, RulingKind, refuse
from ..records.model import CanteRecord, HandRecord
from ..records.notation import distinct
from ..records.ranks import Pile
from ..records.values import require_biddable
from ..referee.hand_referee import rule_on_hand
from ..referee.readings import shared
from ..referee.ruling import HandRuling
from .kept import Seating


class Piles:
    """`question` names the method to call next. A refused answer leaves it open."""

    def __init__(self, seating: Seating) -> None:
        self.seating, self.hand = seating, HandRecord(seating.players, cantes=[])
        self.question: Literal["bid", "owner", "pile", "cantes", "last"] | None = "bid"
        self.whose: Seat = 0  # the pile that is asked for
        self._by_ranks = False

    @property
    def ruling(self) -> HandRuling:
        return self._ruled(self.hand)

    def bid(self, bid: Bid | None) -> None:
        if bid:
            require_biddable(bid.contract, self.seating.rules)
        self.hand.bid, self.question = bid, "owner"

    def owner(self, seat: Seat) -> None:
        self.whose, self.question = seat, "pile"

    def pile(self, pile: Pile) -> None:
        hand, count = self.hand, len(pile.cards)
        seen, size = sum(hand.won.values()), trick_size(hand.bid, self.seating.rules)
        by_ranks = self._by_ranks or pile.by_ranks
        cards = _beside(pile.cards, seen) if by_ranks else distinct(pile.cards, seen)
        if count % size:
            raise refuse(RulingKind.pile_size, n=count, size=size)
        if hand.won and not for_tricks(hand.bid) and (seen | cards).bit_count() != size * HAND_SIZE:
            raise refuse(RulingKind.piles_incomplete, cards=DECK & ~seen & ~cards)
        hand.won[self.whose], self._by_ranks = cards, by_ranks
        if size == 3 and len(hand.won) == 1:  # the other pile is not the rest of the deck
            self.whose = next_seat(self.whose)
        else:
            self.question = None if for_tricks(hand.bid) else "cantes"

    def cantes(self, trump: Suit | None, sung: list[CanteRecord]) -> None:
        self.hand.trump, self.hand.cantes, self.question = trump, sung, "last"

    def last(self, seat: Seat | None) -> None:
        self._ruled(replace(self.hand, last=seat))
        self.hand.last, self.question = seat, None

    def _ruled(self, hand: HandRecord) -> HandRuling:
        rule = partial(rule_on_hand, rules=self.seating.rules, due_to_deal=self.seating.dealer)
        if not self._by_ranks:
            return rule(hand)
        # The suits are made up, so they can neither be recorded nor strike out a cante.
        sung = [0, 0]
        for cante in hand.cantes or ():
            sung[pair_of(cante.seat or 0)] += cante_points(cante.suit, hand.trump or 0)
        bare = replace(hand, won={})
        if hand.bid and for_tricks(hand.bid):
            return rule(
                replace(bare, cantes=None, made=rule(hand).outcome.winner == pair_of(hand.bid.seat))
            )
        ways = []
        for last in PAIRS if hand.last is None else [hand.last]:
            try:
                first, second = rule(replace(hand, cantes=[], last=last)).points or (0, 0)
                ways.append(
                    rule(replace(bare, points=(first + sung[0], second + sung[1]), last=last))
                )
            except RecordError as error:
                refusal = error
        if not ways:
            raise refusal
        if len(ways) == 1:
            return ways[0]
        if (outcome := shared(way.outcome for way in ways)) is None or outcome.winner is None:
            raise refuse(RulingKind.last_decides)
        return rule(replace(bare, winner=outcome.winner))


def _beside(cards: list[CardId], seen: Cards) -> Cards:
    """Cards of the same ranks, in suits that the other pile does not have."""
    taken = seen
    for card in cards:
        free = [other for other in cards_in(DECK & ~taken) if CODE[other][0] == CODE[card][0]]
        if not free:
            raise refuse(RulingKind.rank_too_often, n=len(SUITS) + 1, text=CODE[card][0])
        taken |= 1 << free[0]
    return taken & ~seen


def from_own_count(players: tuple[str, ...], seat: Seat, points: int, sung: int) -> HandRecord:
    """A hand with no bid, from one pair's points and what both pairs sang."""
    other = max(0, points_in(DECK) + LAST_TRICK_POINTS + sung - points)
    return HandRecord(players, points=(other, points) if pair_of(seat) else (points, other))
