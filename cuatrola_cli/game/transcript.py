"""What is known of one hand as it was played: what analysis takes in place of a `Hand`.

Unlike a `Hand`, it may lack cards, start part-way through, or hold a renuncio.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .bidding import Bid, Contract
from .cantes import CANTE_CARDS, Cante
from .cards import HAND_SIZE, CardId, Cards, Suit
from .outcome import Outcome
from .position import Position, Trick
from .seats import Seat, mano_of, turn_order

# `solve` starts sooner without the moves and the view, so they are imported where they are used.
if TYPE_CHECKING:
    from .hand import Hand
    from .view import View

AnyHand = TypeVar("AnyHand", bound="Hand")


class Moment(NamedTuple):
    """The position before a card, or after the last one."""

    position: Position
    card: CardId | None
    # The cante that comes next, where it was worked out and so the position leaves it open.
    cante: Suit | None

    def after_cante(self) -> Position:
        """The position as the table had it, with the choice of a cante behind it."""
        position = self.position.copy()
        if self.cante is not None:
            position.sing(self.cante)
        position.may_sing = False
        return position


@dataclass(frozen=True)
class Transcript:
    start: Position  # before the first of `tricks`
    held: tuple[Cards, ...]  # then, with the cards of whoever sits out
    dealer: Seat | None
    shown: CardId | None
    calls: tuple[Contract, ...]
    tricks: tuple[Trick, ...]
    cantes: tuple[Cante, ...]
    # Whether the cards, or a renuncio, have settled the hand; and what it scored, if it counts.
    settled: bool
    outcome: Outcome | None
    # Whether each call is known. A record may name only the contract: the rest are then passes.
    all_calls_known: bool = True
    # Where the cantes were worked out and not announced, every order that is as good.
    cante_orders: tuple[tuple[Cante, ...], ...] | None = None
    # Cantes that were announced, and of which the record cannot say whose they were, or when.
    unplaced: tuple[Suit, ...] = ()
    gone: Cards | None = 0  # the cards of the tricks before an endgame, if known
    marker: tuple[int, int] = (0, 0)
    hands_played: int = 0
    # The stages, as in `View.stage`, at which the first player had a hint or took a move back.
    helped: tuple[int, ...] = ()

    @classmethod
    def of(cls, hand: "Hand") -> "Transcript":
        """A hand that is still being bid is taken as if the others passed."""
        return cls(
            Position.dealt(hand.dealt, hand.trump, hand.dealer, hand.bid, hand.rules),
            hand.dealt,
            hand.dealer,
            hand.shown,
            hand.calls,
            hand.tricks,
            hand.cantes,
            hand.over,
            hand.outcome,
            marker=hand.marker,
            hands_played=hand.hands_played,
        )

    @property
    def plays(self) -> tuple[CardId, ...]:
        return tuple(card for trick in self.tricks for card in trick.cards)

    @property
    def is_endgame(self) -> bool:
        return self.start.tricks_played > 0

    @property
    def whole_deal_known(self) -> bool:
        dealt = [cards.bit_count() for cards in self.held]
        return dealt == [HAND_SIZE] * 4 and self.dealer is not None

    def opening_under(self, bid: Bid | None) -> Position:
        """The opening lead of the same deal, under any contract."""
        assert self.dealer is not None
        return Position.dealt(self.held, self.start.trump, self.dealer, bid, self.start.rules)

    def as_dealt(self, kind: type[AnyHand]) -> AnyHand:
        """The hand before its first call. The whole deal must be known."""
        assert self.dealer is not None
        setting = self.start.trump, self.shown, self.start.rules, self.marker, self.hands_played
        return kind(self.held, self.dealer, *setting)

    def as_played(self, kind: type[AnyHand]) -> AnyHand:
        """Up to any renuncio. A bid that was struck out is a pass."""
        from .moves import PASS, Call

        hand = self.as_dealt(kind)
        for call in map(Call, self.calls):
            hand.push(call if call in hand.legal_moves else PASS)
        hand.follow(self.plays, self.cantes)
        return hand

    def moments(self, cantes: Sequence[Cante] | None = None) -> Iterator[Moment]:
        """At the end of a trick with no cante announced, the winners may still sing."""
        position, pending = self.start.copy(), None
        sung_after = {c.trick: c.suit for c in (self.cantes if cantes is None else cantes)}
        for trick in self.tricks:
            for card in trick.cards:
                yield Moment(position.copy(), card, pending)
                if pending is not None:
                    position.sing(pending)
                position.play(card)
                pending = None
            if trick.number in sung_after:
                if self.cante_orders is None:
                    position.sing(sung_after[trick.number])
                else:
                    pending = sung_after[trick.number]
        yield Moment(position, None, pending)

    def view(self, seat: Seat, after: int) -> "View":
        """What a player knew after so many cards, and the cante that followed them."""
        from .moves import CARDS
        from .view import Earlier, View

        start = self.start
        done = start.tricks_played + after // len(start.order)
        earlier = None
        if self.is_endgame or self.dealer is None:
            assert self.gone is not None
            public = sum(CANTE_CARDS[suit] for suit in start.sung)
            public |= 0 if self.shown is None else 1 << self.shown
            earlier = Earlier(
                start.bid,
                start.to_play,
                (start.tricks[0], start.tricks[1]),
                (start.points[0], start.points[1]),
                start.sung,
                self.gone,
                tuple(cards & public for cards in self.held),
            )
        return View(
            seat,
            start.rules,
            self.dealer,
            start.trump,
            None if self.shown is None else CARDS[self.shown],
            self.held[seat],
            self.calls,
            self.plays[:after],
            tuple(c for c in self.cantes if start.tricks_played < (c.trick or 0) <= done),
            marker=self.marker,
            hands_played=self.hands_played,
            earlier=earlier,
        )

    def view_to_speak(self, place: int) -> "View":
        """What the player in this place of the bidding, from 0, knew when it was their turn."""
        assert self.dealer is not None
        rules = self.start.rules
        seat = turn_order(mano_of(self.dealer, rules))[place]
        return replace(self.view(seat, 0), calls=self.calls[:place])
