"""What is known of one hand as it was played: what analysis takes in place of a `WholeHand`.

Unlike a `WholeHand`, it may lack cards, start part-way through, or hold a renuncio.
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
    from .hand import WholeHand
    from .view import Earlier, View

AnyHand = TypeVar("AnyHand", bound="WholeHand")


class Moment(NamedTuple):
    """The position before a card, or after the last one."""

    position: Position
    card: CardId | None
    # A cante that the referee worked out for this moment. `position` has not scored it yet.
    cante: Suit | None

    def after_cante(self) -> Position:
        """The position once this moment's cante, if any, is sung, and no other may be."""
        position = self.position.copy()
        if self.cante is not None:
            position.sing(self.cante)
        position.may_sing = False
        return position


@dataclass(frozen=True)
class Transcript:
    start: Position  # before the first of `tricks`
    held: tuple[Cards, ...]  # each seat's cards at `start`, even if it sits out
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
    # When seat 0 had a hint or took a move back: 0 is the bidding, and 1 to 5 are the tricks.
    hinted: tuple[int, ...] = ()
    taken_back: tuple[int, ...] = ()

    @classmethod
    def of(cls, hand: "WholeHand") -> "Transcript":
        """The transcript of a hand. In an unfinished bidding, the others are taken to pass."""
        return cls(
            start=Position.dealt(hand.dealt, hand.trump, hand.dealer, hand.bid, hand.rules),
            held=hand.dealt,
            dealer=hand.dealer,
            shown=hand.shown,
            calls=hand.calls,
            tricks=hand.tricks,
            cantes=hand.cantes,
            settled=hand.over,
            outcome=hand.outcome,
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
        """The hand before its first call, as a `kind`. The whole deal must be known."""
        assert self.dealer is not None
        return kind(
            dealt=self.held,
            dealer=self.dealer,
            trump=self.start.trump,
            shown=self.shown,
            rules=self.start.rules,
            marker=self.marker,
            hands_played=self.hands_played,
        )

    def as_played(self, kind: type[AnyHand]) -> AnyHand:
        """The hand as it was played, up to any renuncio. A bid that was struck out is a pass."""
        from .moves import PASS, Call

        hand = self.as_dealt(kind)
        for call in map(Call, self.calls):
            hand.push(call if call in hand.legal_moves else PASS)
        hand.follow(self.plays, self.cantes)
        return hand

    def moments(self, cantes: Sequence[Cante] | None = None) -> Iterator[Moment]:
        """The moment before each card, and the one after the last.

        `cantes` replaces the transcript's own. After a trick with no cante announced, the
        position still lets its winners sing.
        """
        if cantes is None:
            cantes = self.cantes
        sung_after = {cante.trick: cante.suit for cante in cantes}
        position = self.start.copy()
        pending = None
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
        yield Moment(position, card=None, cante=pending)

    def view(self, seat: Seat, after: int) -> "View":
        """What a player knew once `after` cards were played, with any cante sung then."""
        from .moves import CARDS
        from .view import View

        tricks_before = self.start.tricks_played
        tricks_done = tricks_before + after // len(self.start.order)
        heard = [
            cante for cante in self.cantes if tricks_before < (cante.trick or 0) <= tricks_done
        ]
        return View(
            seat=seat,
            rules=self.start.rules,
            dealer=self.dealer,
            trump=self.start.trump,
            shown=None if self.shown is None else CARDS[self.shown],
            dealt=self.held[seat],
            calls=self.calls,
            plays=self.plays[:after],
            cantes=tuple(heard),
            marker=self.marker,
            hands_played=self.hands_played,
            earlier=self._earlier(),
        )

    def _earlier(self) -> "Earlier | None":
        """What everybody knew at `start`, unless a view can work that out from the deal."""
        from .view import Earlier

        if not self.is_endgame and self.dealer is not None:
            return None
        assert self.gone is not None
        start = self.start
        public = sum(CANTE_CARDS[suit] for suit in start.sung)
        if self.shown is not None:
            public |= 1 << self.shown
        return Earlier(
            bid=start.bid,
            leader=start.to_play,
            tricks=(start.tricks[0], start.tricks[1]),
            points=(start.points[0], start.points[1]),
            sung=start.sung,
            gone=self.gone,
            revealed=tuple(cards & public for cards in self.held),
        )

    def view_to_speak(self, place: int) -> "View":
        """What the player in this place of the bidding, from 0, knew when it was their turn."""
        assert self.dealer is not None
        rules = self.start.rules
        seat = turn_order(mano_of(self.dealer, rules))[place]
        return replace(self.view(seat, 0), calls=self.calls[:place])
