"""The referee's working state. Only the finished `HandRuling` leaves this package."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..game.bidding import Bid, sitting_out
from ..game.cantes import Cante
from ..game.cards import Cards, Suit
from ..game.outcome import NOBODY_SCORES, Outcome
from ..game.position import Position, Trick
from ..game.rules import Rules
from ..game.seats import Pair, Seat
from ..records.model import HandRecord
from .ruling import Fault, HandRuling, Remark, RemarkKind, Status, short_of_cards


class PairsCante(NamedTuple):
    """A cante of which only the suit is known, and perhaps the pair."""

    suit: Suit
    pair: Pair | None


@dataclass(slots=True)
class Draft:
    record: HandRecord
    rules: Rules
    dealer: Seat | None
    bid: Bid | None = None
    status: Status = "unfinished"
    outcome: Outcome = NOBODY_SCORES
    faults: list[Fault] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    tricks_won: tuple[int, int] | None = None
    points: tuple[int, int] | None = None
    last: Pair | None = None
    cantes: list[Cante] = field(default_factory=list)
    # Listed cantes that stand, but follow no recorded trick or belong to no known pair.
    uncounted: list[PairsCante] = field(default_factory=list)
    piles: tuple[Cards, Cards] | None = None
    start: Position | None = None
    held: list[Cards] = field(default_factory=list)
    tricks: list[Trick] = field(default_factory=list)
    offender: Seat | None = None
    settled_by_cards: bool = False

    @property
    def sits_out(self) -> Seat | None:
        return sitting_out(self.bid, self.rules)

    @property
    def is_endgame(self) -> bool:
        return self.start is not None and self.start.tricks_played > 0

    def partly_known(self) -> list[Seat]:
        return short_of_cards(self.held, self.start, self.sits_out)

    def remark(self, kind: RemarkKind, **details: Any) -> None:
        remark = Remark(kind, tuple(details.items()))
        if remark not in self.remarks:
            self.remarks.append(remark)

    def forfeit(self, offender: Seat, outcome: Outcome) -> None:
        self.offender = offender
        self.outcome = outcome
        self.status = "void" if outcome.winner is None else "forfeited"

    def finished(self, number: int) -> HandRuling:
        return HandRuling(
            number=number,
            record=self.record,
            rules=self.rules,
            dealer=self.dealer,
            bid=self.bid,
            status=self.status,
            outcome=self.outcome,
            faults=tuple(self.faults),
            remarks=tuple(self.remarks),
            tricks_won=self.tricks_won,
            points=self.points,
            last=self.last,
            cantes=tuple(self.cantes),
            piles=self.piles,
            held=tuple(self.held),
            tricks=tuple(self.tricks),
            offender=self.offender,
            settled_by_cards=self.settled_by_cards,
            _start=self.start,
        )
