"""Seeded deals, and legal play for them."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..game.bidding import Bid, Contract, biddable, run_bidding
from ..game.cards import (
    DECK,
    HAND_SIZE,
    SUIT_CARDS,
    SUIT_OF,
    VALUE,
    CardId,
    Cards,
    Suit,
    cards_in,
    mask_of,
)
from ..game.match import MatchScore
from ..game.outcome import Outcome
from ..game.position import Position
from ..game.rules import DEFAULT_RULES, Rules, Setting
from ..game.seats import SEATS, Seat, mano_of, turn_order
from ..problems import AnalysisKind, ReadingKind, refuse
from ..records import limits
from ..records.model import CanteRecord, HandRecord, Record, TrickRecord
from ..records.values import require_biddable
from .face_up.best_play import can_make
from .face_up.lookups import ACES

_MOST_TRIES = 5000
_VALUE_OF_A_TRES = 10
# The strength (trumps, plus aces, plus the two top trumps again) at which a bid is called.
_STRENGTH = {Contract.SOLO: 6, Contract.CUATROLA: 7, Contract.QUINTOLA: 8}


def rule_of_thumb_call(cards: Cards, trump: Suit, rules: Rules) -> Contract:
    trumps = cards_in(cards & SUIT_CARDS[trump])
    top_trumps = [card for card in trumps if VALUE[card] >= _VALUE_OF_A_TRES]
    strength = len(trumps) + (cards & ACES).bit_count() + len(top_trumps)
    within_reach = [contract for contract in biddable(rules) if strength >= _STRENGTH[contract]]
    return max(within_reach, default=Contract.NONE)


@dataclass
class Dealer:
    """Makes records of deals that have the cards `given`, and in which `makeable` can be made."""

    players: tuple[str, ...]
    settings: Mapping[str, Setting]
    rng: random.Random
    given: Mapping[Seat, Cards] = field(default_factory=dict)
    trump: Suit | None = None
    shown: CardId | None = None
    makeable: Contract | None = None
    maker: Seat | None = None

    def __post_init__(self) -> None:
        self.rules: Rules = DEFAULT_RULES.changed(self.settings)
        if self.makeable:
            require_biddable(self.makeable, self.rules)
        for seat, cards in self.given.items():
            if cards.bit_count() > HAND_SIZE:
                raise refuse(AnalysisKind.give_too_many, player=self.players[seat])

    def single(self, dealer: Seat, play: bool) -> Record:
        hand = self._deal(dealer)
        if play:
            self._play(hand, dealer)
        return Record(self.players, dict(self.settings), [hand], is_match=False)

    def match(self, dealer: Seat) -> Record:
        record = Record(self.players, dict(self.settings))
        match = MatchScore(self.rules, dealer)
        while not match.over:
            assert match.dealer is not None
            if len(record.hands) == limits.HANDS_IN_MATCH:
                raise refuse(ReadingKind.too_many_hands, limit=limits.HANDS_IN_MATCH)
            hand = self._deal(match.dealer)
            record.hands.append(hand)
            match.score(self._play(hand, match.dealer))
        return record

    def _deal(self, dealer: Seat) -> HandRecord:
        for _ in range(_MOST_TRIES):
            held, shown = self._shuffle(dealer)
            hand = HandRecord(self.players, dealer=dealer, trump=SUIT_OF[shown], shown=shown)
            hand.deal = dict(enumerate(held))
            if self.makeable is None:
                return hand
            bidders = SEATS if self.maker is None else (self.maker,)
            for seat in bidders:
                hand.bid = Bid(seat, self.makeable)
                if can_make(Position.dealt(held, SUIT_OF[shown], dealer, hand.bid, self.rules)):
                    return hand
        raise refuse(AnalysisKind.no_such_deal, limit=_MOST_TRIES)

    def _shuffle(self, dealer: Seat) -> tuple[list[Cards], CardId]:
        """The four hands, and the card shown."""
        held = [self.given.get(seat, 0) for seat in SEATS]
        shown = self._card_to_show(held[dealer], free=DECK & ~sum(held))
        held[dealer] |= 1 << shown
        deck = cards_in(DECK & ~sum(held))
        self.rng.shuffle(deck)
        for seat in SEATS:
            held[seat] |= mask_of(deck.pop() for _ in range(HAND_SIZE - held[seat].bit_count()))
        return held, shown

    def _card_to_show(self, dealers_own: Cards, free: Cards) -> CardId:
        """Any of the dealer's five cards is as likely to be shown, whether given or not."""
        if self.shown is not None:
            wanted = 1 << self.shown
        elif self.trump is not None:
            wanted = SUIT_CARDS[self.trump]
        else:
            wanted = DECK
        room = HAND_SIZE - dealers_own.bit_count()
        chance_of_holding = dict.fromkeys(cards_in(dealers_own & wanted), 1.0)
        for card in cards_in(free & wanted):
            chance_of_holding[card] = room / free.bit_count()
        if not any(chance_of_holding.values()):
            raise refuse(AnalysisKind.give_trumps)
        [shown] = self.rng.choices(list(chance_of_holding), list(chance_of_holding.values()))
        return shown

    def _play(self, record: HandRecord, dealer: Seat) -> Outcome:
        """Fill the record in: bid by a rule of thumb, play any legal card, and always sing."""
        assert record.trump is not None
        held = list(record.deal.values())
        if record.bid is None:
            mano = mano_of(dealer, self.rules)
            calls = [
                rule_of_thumb_call(held[seat], record.trump, self.rules)
                for seat in turn_order(mano)
            ]
            record.bid, _struck_out = run_bidding(calls, mano)
        position = Position.dealt(held, record.trump, dealer, record.bid, self.rules)
        record.cantes = []
        while not position.finished:
            cards = []
            for _ in position.order:
                card = self.rng.choice(cards_in(position.legal()))
                cards.append(card)
                position.play(card)
            record.tricks.append(TrickRecord(tuple(cards)))
            options = position.cante_options()
            if options:
                seat, suit = self.rng.choice(options)
                record.cantes.append(CanteRecord(suit, seat, position.tricks_played))
                position.sing(suit)
        outcome = position.outcome()
        assert outcome is not None
        return outcome
