"""A hand taken down card by card, with the referee looking on."""

from dataclasses import replace
from typing import Literal

from ..game.cantes import possible_suits
from ..game.cards import HAND_SIZE, CardId, Cards, Suit, mask_of
from ..game.rules import Rules
from ..game.seats import Pair, Seat, pair_of, turn_order
from ..problems import TableKind, refuse
from ..records.model import CanteRecord, HandRecord, TrickRecord
from ..records.notation import distinct
from ..referee.card_play import first_leader
from ..referee.hand_referee import rule_on_hand
from ..referee.holdings import union
from ..referee.ruling import Fault, HandRuling


class CardByCard:
    """`question` says what to give next. A refused answer leaves it open."""

    def __init__(self, record: HandRecord, rules: Rules) -> None:
        """The record gives the dealer, the trump and the bid."""
        self._rules = rules
        self._steps = [rule_on_hand(replace(record, order="played", cantes=[]), rules)]
        self._declined: HandRuling | None = None  # the step after which nobody sang
        self._to_show: list[Seat] | None = None  # once play has stopped early

    @property
    def question(self) -> Literal["cante", "card", "left"] | None:
        if self._to_show is not None:
            return None if self.to_show is None else "left"
        if self.possible_cantes() and self._declined is not self.ruling:
            return "cante"
        return None if self.finished else "card"

    @property
    def to_show(self) -> Seat | None:
        """Who is asked for the cards that they still hold."""
        return next((s for s in self._to_show or () if s in self.ruling.partly_known()), None)

    @property
    def ruling(self) -> HandRuling:
        return self._steps[-1]

    @property
    def tricks_done(self) -> int:
        return sum(trick.winner is not None for trick in self.ruling.tricks)

    @property
    def finished(self) -> bool:
        return self.tricks_done == HAND_SIZE

    @property
    def on_table(self) -> tuple[CardId, ...]:
        tricks = self.ruling.tricks
        return tricks[-1].cards if tricks and tricks[-1].winner is None else ()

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

    def possible_cantes(self) -> list[Suit]:
        """The suits that the last trick's winners could sing, for all that is known."""
        ruling, trick = self.ruling, self.tricks_done
        asked = any(cante.trick == trick for cante in ruling.record.cantes or ())
        if self.on_table or asked:
            return []
        others: Pair = 1 - pair_of(self.to_play)
        out_of_reach = self.played | union(ruling.held[others::2])
        return possible_suits(trick, ruling.bid, out_of_reach, {c.suit for c in ruling.cantes})

    def play(self, card: CardId) -> list[Fault]:
        """Add a card; the faults that it brings to light are returned."""
        if self.finished:
            raise refuse(TableKind.hand_complete)
        distinct([card], self.played)
        tricks = self.ruling.record.tricks
        done = tricks[:-1] if self.on_table else tricks
        return self._step(
            replace(self.ruling.record, tricks=[*done, TrickRecord((*self.on_table, card))])
        )

    def sing(self, suit: Suit, seat: Seat | None) -> list[Fault]:
        record = self.ruling.record
        cante = CanteRecord(suit, seat, self.tricks_done)
        return self._step(replace(record, cantes=[*(record.cantes or ()), cante]))

    def decline(self) -> None:
        self._declined = self.ruling

    def ask_again(self) -> None:
        self._declined = None

    def stop(self) -> None:
        self._to_show = self.ruling.partly_known()

    def show_left(self, cards: list[CardId]) -> list[Fault]:
        """No cards, if nobody knows them."""
        record, seat = self.ruling.record, self.to_show
        assert seat is not None
        left = distinct(cards, self.played | sum(record.left.values()))
        faults = self._step(replace(record, left={**record.left, seat: left})) if left else []
        self._to_show = [later for later in self._to_show or () if later > seat]
        return faults

    def undo(self) -> None:
        if len(self._steps) == 1:
            raise refuse(TableKind.nothing_to_undo)
        self._steps.pop()
        self.ask_again()

    def _step(self, record: HandRecord) -> list[Fault]:
        known = {(fault.rule, fault.trick, fault.seat) for fault in self.ruling.faults}
        self._steps.append(rule_on_hand(record, self._rules))
        return [f for f in self.ruling.faults if (f.rule, f.trick, f.seat) not in known]
