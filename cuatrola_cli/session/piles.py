"""A hand taken down from the cards that a pair won, one answer at a time."""

from dataclasses import replace
from typing import Literal

from ..game.bidding import Bid, for_tricks, trick_size
from ..game.cards import DECK, HAND_SIZE, CardId, Suit
from ..game.seats import Seat, next_seat
from ..problems import RulingKind, refuse
from ..records.model import CanteRecord, HandRecord
from ..records.notation import distinct
from ..records.values import require_biddable
from ..referee.hand_referee import rule_on_hand
from ..referee.ruling import HandRuling
from .kept import Seating


class Piles:
    """`question` names the method to call next. A refused answer leaves it open."""

    def __init__(self, seating: Seating) -> None:
        self.seating, self.hand = seating, HandRecord(seating.players, cantes=[])
        self.question: Literal["bid", "owner", "pile", "cantes", "last"] | None = "bid"
        self.whose: Seat = 0  # the pile that is asked for

    @property
    def ruling(self) -> HandRuling:
        return rule_on_hand(self.hand, self.seating.rules, due_to_deal=self.seating.dealer)

    def bid(self, bid: Bid | None) -> None:
        if bid:
            require_biddable(bid.contract, self.seating.rules)
        self.hand.bid, self.question = bid, "owner"

    def owner(self, seat: Seat) -> None:
        self.whose, self.question = seat, "pile"

    def pile(self, cards: list[CardId]) -> None:
        hand = self.hand
        seen, size = sum(hand.won.values()), trick_size(hand.bid, self.seating.rules)
        pile = distinct(cards, seen)
        if len(cards) % size:
            raise refuse(RulingKind.pile_size, n=len(cards), size=size)
        if hand.won and not for_tricks(hand.bid) and (seen | pile).bit_count() != size * HAND_SIZE:
            raise refuse(RulingKind.piles_incomplete, cards=DECK & ~seen & ~pile)
        hand.won[self.whose] = pile
        if size == 3 and len(hand.won) == 1:  # the other pile is not the rest of the deck
            self.whose = next_seat(self.whose)
        else:
            self.question = None if for_tricks(hand.bid) else "cantes"

    def cantes(self, trump: Suit | None, sung: list[CanteRecord]) -> None:
        self.hand.trump, self.hand.cantes, self.question = trump, sung, "last"

    def last(self, seat: Seat | None) -> None:
        rule_on_hand(replace(self.hand, last=seat), self.seating.rules, 1, self.seating.dealer)
        self.hand.last, self.question = seat, None
