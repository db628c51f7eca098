"""A hand taken down card by card, with the referee looking on."""

from dataclasses import replace

from ..game.cantes import possible_suits
from ..game.cards import HAND_SIZE, CardId, Cards, Suit, mask_of, union
from ..game.rules import Rules
from ..game.seats import Seat, pair_of, turn_order
from ..records.model import CanteRecord, HandRecord, TrickRecord
from ..records.notation import distinct
from ..referee.card_play import first_leader
from ..referee.hand_referee import rule_on_hand
from ..referee.ruling import Fault, HandRuling


class CardByCard:
    """Each method that adds to the hand returns the faults that this brings to light."""

    def __init__(self, record: HandRecord, rules: Rules) -> None:
        """The record gives the dealer, the trump and the bid."""
        self.ruling: HandRuling = rule_on_hand(replace(record, order="played", cantes=[]), rules)

    @property
    def tricks_done(self) -> int:
        return sum(trick.winner is not None for trick in self.ruling.tricks)

    @property
    def finished(self) -> bool:
        return self.tricks_done == HAND_SIZE

    @property
    def on_table(self) -> tuple[CardId, ...]:
        tricks = self.ruling.tricks
        if tricks and tricks[-1].winner is None:
            return tricks[-1].cards
        return ()

    @property
    def to_play(self) -> Seat:
        ruling = self.ruling
        if not ruling.tricks:
            return first_leader(ruling, 0, ruling.record.line)
        last = ruling.tricks[-1]
        if last.winner is not None:
            return last.winner
        return turn_order(last.seats[0], ruling.sits_out)[len(last.cards)]

    @property
    def played(self) -> Cards:
        return mask_of(card for trick in self.ruling.tricks for card in trick.cards)

    @property
    def seen(self) -> Cards:
        """The cards that were played, or shown afterwards."""
        record = self.ruling.record
        return union([self.played, *record.left.values(), *record.deal.values()])

    def cards_left_to(self, seat: Seat) -> int:
        """How many cards this player has not played."""
        return HAND_SIZE - sum(seat in t.seats[: len(t.cards)] for t in self.ruling.tricks)

    def possible_cantes(self) -> list[Suit]:
        """The suits that the winners of the trick just ended could sing, for all that is known."""
        if self.on_table:
            return []
        ruling = self.ruling
        other_pair = 1 - pair_of(self.to_play)
        out_of_reach = self.played | union(ruling.held[other_pair::2])
        sung = {cante.suit for cante in ruling.cantes}
        return possible_suits(self.tricks_done, ruling.bid, out_of_reach, sung)

    def play(self, card: CardId) -> list[Fault]:
        distinct([card], self.played)
        record = self.ruling.record
        ended = record.tricks[:-1] if self.on_table else record.tricks
        return self._rule_on(replace(record, tricks=[*ended, TrickRecord((*self.on_table, card))]))

    def sing(self, suit: Suit, seat: Seat | None) -> list[Fault]:
        record = self.ruling.record
        cante = CanteRecord(suit, seat, self.tricks_done)
        return self._rule_on(replace(record, cantes=[*(record.cantes or ()), cante]))

    def name_singer(self, suit: Suit, seat: Seat) -> list[Fault]:
        """Say who sang a cante that was given only by its suit."""
        record = self.ruling.record
        cantes = [
            cante._replace(seat=seat) if cante.suit == suit and cante.seat is None else cante
            for cante in record.cantes or ()
        ]
        return self._rule_on(replace(record, cantes=cantes))

    def show_left(self, seat: Seat, cards: list[CardId]) -> list[Fault]:
        """Give the cards that a player still held when play stopped, or some of them."""
        record = self.ruling.record
        held = distinct(cards, self.seen)
        if len(cards) < self.cards_left_to(seat):  # `left` is for a whole hand
            return self._rule_on(replace(record, deal={**record.deal, seat: held}))
        return self._rule_on(replace(record, left={**record.left, seat: held}))

    def _rule_on(self, record: HandRecord) -> list[Fault]:
        known = {(fault.rule, fault.trick, fault.seat) for fault in self.ruling.faults}
        self.ruling = rule_on_hand(record, self.ruling.rules)
        return [f for f in self.ruling.faults if (f.rule, f.trick, f.seat) not in known]
