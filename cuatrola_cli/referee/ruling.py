"""Rulings as data. `views` turns them into sentences."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..game.bidding import Bid, sitting_out
from ..game.cantes import Cante
from ..game.cards import HAND_SIZE, CardId, Cards
from ..game.outcome import NOBODY_SCORES, Outcome
from ..game.position import Position, Trick
from ..game.rules import Rules
from ..game.seats import SEATS, Pair, Seat
from ..records.model import HandRecord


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

    def in_match(self, running: tuple[int, int]) -> "HandRuling":
        """With the match's marker after it."""
        return replace(self, running=running)

    def ignored(self) -> "HandRuling":
        """As a hand that comes after the end of its match."""
        faults = [Fault("match_over", self.record.line)]
        return replace(self, status="ignored", outcome=NOBODY_SCORES, faults=faults)

    def remark(self, kind: str, **details: Any) -> None:
        self.remarks.append(Remark(kind, details))

    def forfeit(self, offender: Seat, outcome: Outcome) -> None:
        self.offender, self.outcome = offender, outcome
        self.status = "void" if outcome.winner is None else "forfeited"
