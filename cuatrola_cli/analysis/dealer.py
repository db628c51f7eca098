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
    CardId,
    Cards,
    Suit,
    cards_in,
    mask_of,
)
from ..game.match import Match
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
# The strength (trumps, plus aces, plus the two top trumps again) at which a bid is called.
_STRENGTH = {Contract.SOLO: 6, Contract.CUATROLA: 7, Contract.QUINTOLA: 8}


def rule_of_thumb_call(cards: Cards, trump: Suit, rules: Rules) -> Contract:
    trumps = cards & SUIT_CARDS[trump]
    strength = (
        trumps.bit_count() + (cards & ACES).bit_count() + (trumps >> 5 * trump & 3).bit_count()
    )
    return max((c for c in biddable(rules) if strength >= _STRENGTH[c]), default=Contract.NONE)


@dataclass
class Dealer:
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
        record, match = Record(self.players, dict(self.settings)), Match(self.rules, dealer)
        while not match.over:
            assert match.dealer is not None
            if len(record.hands) == limits.HANDS_IN_MATCH:
                raise refuse(ReadingKind.too_many_hands, limit=limits.HANDS_IN_MATCH)
            record.hands.append(self._deal(match.dealer))
            match.score(self._play(record.hands[-1], match.dealer))
        return record

    def _deal(self, dealer: Seat) -> HandRecord:
        for _ in range(_MOST_TRIES):
            held, shown = self._shuffle(dealer)
            hand = HandRecord(self.players, dealer=dealer, trump=SUIT_OF[shown], shown=shown)
            hand.deal = dict(enumerate(held))
            if self.makeable is None:
                return hand
            for seat in SEATS if self.maker is None else (self.maker,):
                hand.bid = Bid(seat, self.makeable)
                if can_make(Position.dealt(held, SUIT_OF[shown], dealer, hand.bid, self.rules)):
                    return hand
        raise refuse(AnalysisKind.no_such_deal, limit=_MOST_TRIES)

    def _shuffle(self, dealer: Seat) -> tuple[list[Cards], CardId]:
        held = [self.given.get(seat, 0) for seat in SEATS]
        free = DECK & ~sum(held)
        wanted = DECK if self.trump is None else SUIT_CARDS[self.trump]
        if self.shown is not None:
            wanted = 1 << self.shown
        # The card shown is any of the dealer's five alike, given or not.
        room, own, loose = (
            HAND_SIZE - held[dealer].bit_count(),
            held[dealer] & wanted,
            free & wanted,
        )
        weights = [1.0] * own.bit_count() + [room / free.bit_count() for _ in cards_in(loose)]
        if not any(weights):
            raise refuse(AnalysisKind.give_trumps)
        [shown] = self.rng.choices(cards_in(own) + cards_in(loose), weights)
        held[dealer] |= 1 << shown
        deck = cards_in(free & ~(1 << shown))
        self.rng.shuffle(deck)
        for seat in SEATS:
            held[seat] |= mask_of(deck.pop() for _ in range(HAND_SIZE - held[seat].bit_count()))
        return held, shown

    def _play(self, record: HandRecord, dealer: Seat) -> Outcome:
        """Bid by a rule of thumb, play any legal card, always sing."""
        assert record.trump is not None
        held, mano = list(record.deal.values()), mano_of(dealer, self.rules)
        if record.bid is None:
            calls = [
                rule_of_thumb_call(held[seat], record.trump, self.rules)
                for seat in turn_order(mano)
            ]
            record.bid = run_bidding(calls, mano)[0]
        hand, record.cantes = Position.dealt(held, record.trump, dealer, record.bid, self.rules), []
        while not hand.finished:
            cards = []
            for _ in hand.order:
                cards.append(self.rng.choice(cards_in(hand.legal())))
                hand.play(cards[-1])
            record.tricks.append(TrickRecord(tuple(cards)))
            if options := hand.cante_options():
                seat, suit = self.rng.choice(options)
                record.cantes.append(CanteRecord(suit, seat, hand.tricks_played))
                hand.sing(suit)
        outcome = hand.outcome()
        assert outcome is not None
        return outcome
