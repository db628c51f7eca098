"""Rulings as data. `views` turns them into sentences."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..game.bidding import Bid, biddable, sitting_out
from ..game.cantes import Cante
from ..game.cards import HAND_SIZE, CardId, Cards
from ..game.match import ahead
from ..game.outcome import NOBODY_SCORES, Outcome
from ..game.position import Position, Trick
from ..game.rules import Rules
from ..game.seats import SEATS, Pair, Seat
from ..problems.problem import Problem
from ..records.model import HandRecord, Record


class Renuncio(NamedTuple):
    card: CardId
    legal: Cards
    held: Cards
    top: CardId
    best: CardId
    inferred: bool
    forfeits: bool


class Fault(NamedTuple):
    rule: str
    line: int
    trick: int | None = None
    seat: Seat | None = None
    # What the fault is about: the illegal card, a cante's suit, a struck bid or a claim's key.
    about: Renuncio | int | Bid | str | None = None

    @property
    def forfeits(self) -> bool:
        """Whether this is the renuncio that settled the hand."""
        return isinstance(self.about, Renuncio) and self.about.forfeits


class Remark(NamedTuple):
    """Something that the referee worked out by itself, or could not check."""

    kind: str
    details: dict[str, Any]


@dataclass(slots=True)
class HandRuling:
    number: int
    record: HandRecord
    rules: Rules
    dealer: Seat | None
    bid: Bid | None = None
    status: str = "unfinished"
    outcome: Outcome = NOBODY_SCORES
    running: tuple[int, int] = (0, 0)
    faults: list[Fault] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    tricks_won: tuple[int, int] | None = None
    points: tuple[int, int] | None = None
    last: Pair | None = None
    cantes: list[Cante] = field(default_factory=list)
    piles: tuple[Cards, Cards] | None = None
    # The position before the first recorded card, and what each seat then held.
    start: Position | None = None
    held: list[Cards] = field(default_factory=list)
    tricks: list[Trick] = field(default_factory=list)
    offender: Seat | None = None  # whose renuncio settled the hand
    settled_by_cards: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.players

    @property
    def sits_out(self) -> Seat | None:
        return sitting_out(self.bid, self.rules)

    @property
    def is_endgame(self) -> bool:
        return self.start is not None and self.start.tricks_played > 0

    def partly_known(self) -> list[Seat]:
        """The players in the hand of whom some card is not known."""
        size = HAND_SIZE - (self.start.tricks_played if self.start else 0)
        held = self.held or [0] * 4
        return [s for s in SEATS if s != self.sits_out and held[s].bit_count() < size]

    @property
    def solvable(self) -> bool:
        """Whether every card in play is known."""
        return self.start is not None and not self.partly_known()

    def was_called(self, fault: Fault) -> bool:
        """Whether this is the renuncio that settled the hand, and the table had called it."""
        return fault.forfeits and fault.seat == self.record.renuncio

    @property
    def has_fault(self) -> bool:
        """Whether the referee found something that the table had not."""
        return not all(map(self.was_called, self.faults))

    def illegal_cards(self) -> list[CardId]:
        return [fault.about.card for fault in self.faults if isinstance(fault.about, Renuncio)]

    def remark(self, kind: str, **details: Any) -> None:
        self.remarks.append(Remark(kind, details))

    def forfeit(self, offender: Seat, outcome: Outcome) -> None:
        self.offender, self.outcome = offender, outcome
        self.status = "void" if outcome.winner is None else "forfeited"


@dataclass(slots=True)
class Ruling:
    record: Record
    rules: Rules
    hands: list[HandRuling]
    marker: tuple[int, int]
    over: bool
    hands_played: int
    # Who sits at the table, and who deals, after the last hand.
    players: tuple[str, ...]
    next_dealer: Seat | None

    @property
    def winner(self) -> Pair | None:
        return ahead(self.marker) if self.over else None

    @property
    def has_fault(self) -> bool:
        return any(hand.has_fault for hand in self.hands)

    @property
    def odd_slip(self) -> bool:
        """Whether this is a slip whose result cannot end a match played to the target."""
        result, target = self.record.result, self.rules.target
        if not (result and target):
            return False
        return not min(result) < target <= max(result) < target + biddable(self.rules)[-1]


class Ruled(NamedTuple):
    """A document of a file: its ruling, or the errors that stand in the way of one."""

    file: str
    number: int
    ruling: Ruling | None
    problems: list[Problem]
