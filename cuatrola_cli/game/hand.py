"""One whole hand, from the first call to the last trick, with undo."""

import copy
import random
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from .bidding import Bid, Contract, bidding_over, legal_calls, run_bidding
from .cantes import Cante, cante_points
from .cards import (
    CODE,
    DECK,
    DECK_SIZE,
    HAND_SIZE,
    SUIT_OF,
    SUITS,
    CardId,
    Cards,
    Suit,
    cards_in,
    codes,
    mask_of,
)
from .duties import Duty
from .moves import CARDS, DECLINE, Call, Card, Decline, Move, Sing
from .outcome import Outcome
from .position import Position, Trick
from .rules import DEFAULT_RULES, Rules
from .seats import SEATS, Seat, mano_of, pair_of, partner_of, turn_order
from .view import View

Reason = (
    Duty | Literal["hand_over", "call_due", "cante_due", "card_due", "call_not_open", "not_held"]
)


class IllegalMove(ValueError):  # noqa: N818
    """A move that the rules do not allow now. `reason` is the duty it breaks, or why else."""

    def __init__(self, move: Move, reason: Reason, where: str = "here") -> None:
        super().__init__(move, reason, where)
        self.move, self.reason, self._where = move, reason, where

    def __str__(self) -> str:
        return f"{self.move} is not legal {self._where} ({self.reason})"


class _State(NamedTuple):
    """Never changed once made, so undo and copying only keep or drop states."""

    calls: tuple[Contract, ...] = ()
    position: Position | None = None
    plays: tuple[CardId, ...] = ()
    tricks: tuple[Trick, ...] = ()
    cantes: tuple[Cante, ...] = ()
    # Who has still to sing or decline after the trick just won.
    singers: tuple[Seat, ...] = ()


class Hand:
    """`dealt` is each seat's five cards. `marker` and `hands_played` are the match's, before it."""

    def __init__(
        self,
        dealt: Sequence[Cards],
        dealer: Seat,
        trump: Suit,
        shown: CardId | None,  # a record may name only the suit
        rules: Rules = DEFAULT_RULES,
        marker: tuple[int, int] = (0, 0),
        hands_played: int = 0,
    ) -> None:
        if [cards.bit_count() for cards in dealt] != [HAND_SIZE] * 4 or sum(dealt) != DECK:
            raise ValueError("a deal is the twenty cards, five to each of four players")
        if shown is not None and not (dealt[dealer] >> shown & 1 and SUIT_OF[shown] == trump):
            raise ValueError("the card shown is the dealer's, and names trumps")
        if not isinstance(rules, Rules):
            raise TypeError("the rules are given like Rules(quintola=True)")
        self.dealt, self.dealer, self.trump, self.shown = tuple(dealt), dealer, trump, shown
        self.rules = rules
        self.marker, self.hands_played = marker, hands_played
        self._states = [_State()]
        self._moves: list[Move] = []

    @classmethod
    def deal(
        cls,
        seed: int | str | None = None,
        rules: Rules = DEFAULT_RULES,
        dealer: Seat = 3,
        marker: tuple[int, int] = (0, 0),
        hands_played: int = 0,
    ) -> Self:
        """A shuffled deal; the same one for the same seed."""
        if dealer not in SEATS:
            raise ValueError("the dealer is a seat, from 0 to 3")
        # Only `random()` is promised to give the same numbers in every Python.
        rng = random.Random(seed)
        deck = sorted(range(DECK_SIZE), key=lambda _card: rng.random())
        hands = [deck[seat::4] for seat in SEATS]
        dealt, shown = list(map(mask_of, hands)), hands[dealer][-1]
        return cls(dealt, dealer, SUIT_OF[shown], shown, rules, marker, hands_played)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def mano(self) -> Seat:
        return mano_of(self.dealer, self.rules)

    @property
    def calls(self) -> tuple[Contract, ...]:
        return self._states[-1].calls

    @property
    def bid(self) -> Bid | None:
        """The standing bid, which is the contract once the bidding is over."""
        return run_bidding(self.calls, self.mano)[0]

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks so far; the last has no winner while it is on the table."""
        state = self._states[-1]
        if not (state.position and state.position.table):
            return state.tricks
        table = tuple(state.position.table)
        seats = state.position.order[: len(table)]
        return (*state.tricks, Trick(len(state.tricks) + 1, seats, table, None))

    @property
    def cantes(self) -> tuple[Cante, ...]:
        return self._states[-1].cantes

    def position(self) -> Position | None:
        """The cards as they stand, all face up; None during the bidding."""
        position = self._states[-1].position
        return position and position.copy()

    @property
    def outcome(self) -> Outcome | None:
        """None until the hand is decided. A Cuatrola or Quintola stops there."""
        position = self._states[-1].position
        return position.outcome() if position else None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def turn(self) -> Seat | None:
        state = self._states[-1]
        if state.position is None:
            return turn_order(self.mano)[len(state.calls)]
        if self.over:
            return None
        return state.singers[0] if state.singers else state.position.to_play

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        state = self._states[-1]
        if state.position is None:
            return tuple(map(Call, legal_calls(self.bid, self.rules)))
        if state.singers:
            return (*map(Sing, self._singable(state.singers[0])), DECLINE)
        return () if self.over else tuple(CARDS[c] for c in cards_in(state.position.legal()))

    def view(self, seat: Seat) -> View:
        if seat not in SEATS:
            raise ValueError("a seat is a number from 0 to 3")
        state = self._states[-1]
        return View(
            seat,
            self.rules,
            self.dealer,
            self.trump,
            None if self.shown is None else CARDS[self.shown],
            self.dealt[seat],
            state.calls,
            state.plays,
            state.cantes,
            may_sing=self._singable(seat) if seat in state.singers[:1] else (),
            marker=self.marker,
            hands_played=self.hands_played,
        )

    def push(self, move: Move) -> None:
        if move not in self.legal_moves:
            raise IllegalMove(move, self._why_not(move))
        self._states.append(self._after(move))
        self._moves.append(move)

    def follow(self, cards: Iterable[CardId], cantes: Iterable[Cante]) -> None:
        """Play these cards, with these cantes and no others, until one is not legal."""
        sung_after = {cante.trick: Sing(cante.suit) for cante in cantes}
        for card in (*cards, None):
            while self._states[-1].singers:
                sing = sung_after.get(len(self.tricks))
                if sing is None and card is None:
                    return  # the cante is still open
                self.push(sing if sing and sing in self.legal_moves else DECLINE)
            if card is None or CARDS[card] not in self.legal_moves:
                return
            self.push(CARDS[card])

    def pop(self) -> Move:
        if not self._moves:
            raise ValueError("there is no move to take back")
        move = self._moves.pop()
        self._states.pop()
        return move

    def copy(self) -> Self:
        return copy.copy(self)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _states=self._states[:], _moves=self._moves[:])
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self._identity() == other._identity()

    def __repr__(self) -> str:
        dealt = " | ".join(" ".join(codes(cards)) for cards in self.dealt)
        moves = " ".join(map(str, self._moves)) or "no moves"
        trump = SUITS[self.trump] if self.shown is None else CODE[self.shown]
        return f"<Hand {dealt}; trump {trump}; {moves}>"

    def _identity(self) -> tuple[object, ...]:
        deal = self.dealt, self.dealer, self.trump, self.shown
        return deal, self.rules, self.marker, self.hands_played, self._moves

    def _singable(self, seat: Seat) -> tuple[Suit, ...]:
        position = self._states[-1].position
        return tuple(s for by, s in position.cante_options() if by == seat) if position else ()

    def _why_not(self, move: Move) -> Reason:
        state = self._states[-1]
        if state.position is None:
            return "call_not_open" if isinstance(move, Call) else "call_due"
        if self.over:
            return "hand_over"
        if state.singers:
            return "cante_due"
        if not isinstance(move, Card):
            return "card_due"
        held = state.position.held[state.position.to_play] >> move.id & 1
        return (state.position.broken_duty(move.id) if held else None) or "not_held"

    def _after(self, move: Move) -> _State:
        state = self._states[-1]
        if isinstance(move, Call):
            calls = (*state.calls, move.contract)
            if not bidding_over(calls):
                return _State(calls)
            bid = run_bidding(calls, self.mano)[0]
            return _State(
                calls, Position.dealt(self.dealt, self.trump, self.dealer, bid, self.rules)
            )
        assert state.position is not None
        position = state.position.copy()
        if isinstance(move, Decline):
            position.may_sing = len(state.singers) > 1
            return state._replace(position=position, singers=state.singers[1:])
        if isinstance(move, Sing):
            seat, points = state.singers[0], cante_points(move.suit, self.trump)
            cante = Cante(position.tricks_played, seat, pair_of(seat), move.suit, points)
            position.sing(move.suit)
            return state._replace(position=position, cantes=(*state.cantes, cante), singers=())
        order, cards = position.order, (*position.table, move.id)
        position.play(move.id)
        state = state._replace(position=position, plays=(*state.plays, move.id))
        if position.table:
            return state
        winner, able = position.to_play, [seat for seat, _ in position.cante_options()]
        return state._replace(
            tricks=(*state.tricks, Trick(position.tricks_played, order, cards, winner)),
            singers=tuple(seat for seat in (winner, partner_of(winner)) if seat in able),
        )
