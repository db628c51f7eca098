"""One whole hand, from the first call to the last trick, with undo."""

import copy
import random
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from .bidding import Bid, Contract, bidding_over, legal_calls, standing_bid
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
        self.move = move
        self.reason = reason
        self._where = where

    def __str__(self) -> str:
        return f"{self.move} is not legal {self._where} ({self.reason})"


class _State(NamedTuple):
    """A hand after some moves. A state never changes, so undo only drops the last one."""

    calls: tuple[Contract, ...] = ()
    position: Position | None = None
    plays: tuple[CardId, ...] = ()
    tricks: tuple[Trick, ...] = ()
    cantes: tuple[Cante, ...] = ()
    # Who has still to sing or decline after the trick just won.
    singers: tuple[Seat, ...] = ()


class WholeHand:
    """A hand with all twenty cards known, which accepts only legal moves.

    `dealt` is each seat's five cards. `marker` and `hands_played` say how the match
    stood before this hand.
    """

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
        self.dealt = tuple(dealt)
        self.dealer = dealer
        self.trump = trump
        self.shown = shown
        self.rules = rules
        self.marker = marker
        self.hands_played = hands_played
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
        dealt = [mask_of(cards) for cards in hands]
        shown = hands[dealer][-1]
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
        return standing_bid(self.calls, self.mano)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks so far; the last has no winner while it is on the table."""
        state = self._states[-1]
        if not (state.position and state.position.table):
            return state.tricks
        table = tuple(state.position.table)
        seats = state.position.order[: len(table)]
        unfinished = Trick(number=len(state.tricks) + 1, seats=seats, cards=table, winner=None)
        return (*state.tricks, unfinished)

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
        if self.over:
            return ()
        return tuple(CARDS[card] for card in cards_in(state.position.legal()))

    def view(self, seat: Seat) -> View:
        if seat not in SEATS:
            raise ValueError("a seat is a number from 0 to 3")
        state = self._states[-1]
        is_asked_to_sing = bool(state.singers) and state.singers[0] == seat
        return View(
            seat=seat,
            rules=self.rules,
            dealer=self.dealer,
            trump=self.trump,
            shown=None if self.shown is None else CARDS[self.shown],
            dealt=self.dealt[seat],
            calls=state.calls,
            plays=state.plays,
            cantes=state.cantes,
            may_sing=self._singable(seat) if is_asked_to_sing else (),
            marker=self.marker,
            hands_played=self.hands_played,
        )

    def push(self, move: Move) -> None:
        """Make a move for the player in turn. Raises IllegalMove if the rules forbid it."""
        if move not in self.legal_moves:
            raise IllegalMove(move, self._why_not(move))
        self._states.append(self._after(move))
        self._moves.append(move)

    def follow(self, cards: Iterable[CardId], cantes: Iterable[Cante]) -> None:
        """Play these cards, singing these cantes and no others. Stops at an illegal card.

        If no cante is given for the trick that the last card ends, that choice is left open.
        """
        sung_after = {cante.trick: Sing(cante.suit) for cante in cantes}
        for card in cards:
            self._sing_or_decline(sung_after.get(len(self.tricks)))
            if CARDS[card] not in self.legal_moves:
                return
            self.push(CARDS[card])
        if len(self.tricks) in sung_after:
            self._sing_or_decline(sung_after[len(self.tricks)])

    def _sing_or_decline(self, cante: Sing | None) -> None:
        """Answer for each player who may sing now: its holder sings `cante`; others decline."""
        while self._states[-1].singers:
            if cante is not None and cante in self.legal_moves:
                self.push(cante)
            else:
                self.push(DECLINE)

    def pop(self) -> Move:
        """Take back the last move, and return it. Raises ValueError if there is none."""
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
        return isinstance(other, WholeHand) and self._identity() == other._identity()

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
        if position is None:
            return ()
        return tuple(suit for singer, suit in position.cante_options() if singer == seat)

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
        held = state.position.held[state.position.to_play]
        if not held >> move.id & 1:
            return "not_held"
        broken = state.position.broken_duty(move.id)
        assert broken is not None
        return broken

    def _after(self, move: Move) -> _State:
        state = self._states[-1]
        if isinstance(move, Call):
            return self._after_call((*state.calls, move.contract))
        assert state.position is not None
        position = state.position.copy()
        if isinstance(move, Decline):
            still_to_answer = state.singers[1:]
            position.may_sing = bool(still_to_answer)
            return state._replace(position=position, singers=still_to_answer)
        if isinstance(move, Sing):
            return _after_cante(state, position, move.suit)
        return _after_card(state, position, move.id)

    def _after_call(self, calls: tuple[Contract, ...]) -> _State:
        if not bidding_over(calls):
            return _State(calls=calls)
        bid = standing_bid(calls, self.mano)
        position = Position.dealt(self.dealt, self.trump, self.dealer, bid, self.rules)
        return _State(calls=calls, position=position)


def _after_cante(state: _State, position: Position, suit: Suit) -> _State:
    """`position` is a copy of the state's, which this changes."""
    singer = state.singers[0]
    cante = Cante(
        trick=position.tricks_played,
        seat=singer,
        pair=pair_of(singer),
        suit=suit,
        points=cante_points(suit, position.trump),
    )
    position.sing(suit)
    return state._replace(position=position, cantes=(*state.cantes, cante), singers=())


def _after_card(state: _State, position: Position, card: CardId) -> _State:
    """`position` is a copy of the state's, which this changes."""
    seats = position.order
    cards = (*position.table, card)
    position.play(card)
    state = state._replace(position=position, plays=(*state.plays, card))
    if position.table:
        return state
    winner = position.to_play
    trick = Trick(number=position.tricks_played, seats=seats, cards=cards, winner=winner)
    able_to_sing = [seat for seat, _suit in position.cante_options()]
    singers = tuple(seat for seat in (winner, partner_of(winner)) if seat in able_to_sing)
    return state._replace(tricks=(*state.tricks, trick), singers=singers)
