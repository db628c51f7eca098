"""All that one player knows. Advice is given from this alone, so it cannot peek."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .bidding import (
    Bid,
    Contract,
    bidding_over,
    contract_of,
    legal_calls,
    opening_leader,
    standing_bid,
)
from .cantes import Cante
from .cards import CODE, CardId, Cards, Suit, cards_in, codes, mask_of
from .moves import CARDS, DECLINE, Call, Card, Move, Sing
from .position import Position
from .rules import Rules
from .seats import SEATS, Seat, mano_of, turn_order


class Earlier(NamedTuple):
    """What is known of the tricks before an endgame. The order of their cards is not."""

    bid: Bid | None
    leader: Seat
    tricks: tuple[int, int]
    points: tuple[int, int]
    sung: frozenset[Suit]
    gone: Cards  # the cards of those tricks
    revealed: tuple[Cards, ...]  # what their cantes, or the card shown, told of each seat


class SeenTrick(NamedTuple):
    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    winner: Seat | None  # None while it is on the table


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat
    rules: Rules
    dealer: Seat | None  # only an endgame may lack one
    trump: Suit
    shown: Card | None
    dealt: Cards  # the player's own cards, before any of `plays`
    calls: tuple[Contract, ...] = ()  # from the mano
    plays: tuple[CardId, ...] = ()
    cantes: tuple[Cante, ...] = ()
    # Whether a trick with no cante in `cantes` is known to have had none.
    silence_heard: bool = True
    # The cantes that the player must sing or decline before play goes on.
    may_sing: tuple[Suit, ...] = ()
    marker: tuple[int, int] = (0, 0)
    hands_played: int = 0
    earlier: Earlier | None = None

    @property
    def mano(self) -> Seat:
        assert self.dealer is not None
        return mano_of(self.dealer, self.rules)

    @property
    def bid(self) -> Bid | None:
        """The standing bid, which is the contract once the bidding is over."""
        if self.earlier:
            return self.earlier.bid
        return standing_bid(self.calls, self.mano)

    @property
    def contract(self) -> Contract:
        return contract_of(self.bid)

    @property
    def bidder(self) -> Seat | None:
        return self.bid.seat if self.bid else None

    @property
    def bidding(self) -> bool:
        return not self.earlier and not bidding_over(self.calls)

    @property
    def stage(self) -> int:
        """0 in the bidding, and then the number of the trick in play, or about to be led."""
        return 0 if self.bidding else self.position().tricks_played + 1

    @property
    def held(self) -> Cards:
        return self.dealt & ~mask_of(self.plays)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(CARDS[card] for card in cards_in(self.held))

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards on the table, from the lead."""
        return () if self.bidding else tuple(CARDS[card] for card in self.position().table)

    @property
    def tricks(self) -> tuple[SeenTrick, ...]:
        """The tricks so far, including the one on the table."""
        # Who plays in which order, for each trick. Its first seat won the trick before.
        orders = [position.order for position in self.positions() if not position.table]
        size = len(orders[0])
        tricks = []
        for index, order in enumerate(orders):
            played = self.plays[index * size : (index + 1) * size]
            if not played:
                break
            winner = orders[index + 1][0] if len(played) == size else None
            cards = tuple(CARDS[card] for card in played)
            tricks.append(SeenTrick(seats=order[: len(cards)], cards=cards, winner=winner))
        return tuple(tricks)

    @property
    def points(self) -> tuple[int, int]:
        """Each pair's count so far, with its cantes."""
        first, second = self.position().points
        return first, second

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """What this player may do now: nothing, if it is another's turn."""
        if self.bidding:
            speaker = turn_order(self.mano)[len(self.calls)]
            if speaker != self.seat:
                return ()
            return tuple(map(Call, legal_calls(self.bid, self.rules)))
        if self.may_sing:
            return (*map(Sing, self.may_sing), DECLINE)
        position = self.position()
        if position.to_play != self.seat or position.outcome():
            return ()
        return tuple(CARDS[card] for card in cards_in(position.legal()))

    def positions(self) -> Iterator[Position]:
        """The position before each of `plays`, and then now, with only this player's cards.

        The same object is yielded each time, so copy it to keep it.
        """
        held = [self.dealt if seat == self.seat else 0 for seat in SEATS]
        bid, earlier = self.bid, self.earlier
        leader = earlier.leader if earlier else opening_leader(self.mano, bid, self.rules)
        position = Position(held, self.trump, leader, bid, self.rules)
        if earlier:
            position.tricks = list(earlier.tricks)
            position.points = list(earlier.points)
            position.sung = earlier.sung
        sung_after = {cante.trick: cante.suit for cante in self.cantes}
        for card in self.plays:
            yield position
            position.play(card)
            if not position.table and position.tricks_played in sung_after:
                position.sing(sung_after[position.tricks_played])
        yield position

    def position(self) -> Position:
        *_, now = self.positions()
        return now

    def __repr__(self) -> str:
        played = " ".join(CODE[card] for card in self.plays) or "nothing"
        return f"<View of seat {self.seat}: holds {' '.join(codes(self.held))}; played {played}>"
