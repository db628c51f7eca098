"""Rulings as data. `views` turns them into sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..game.bidding import Bid, sitting_out
from ..game.cantes import Cante, CanteFault
from ..game.cards import HAND_SIZE, CardId, Cards, Suit
from ..game.duties import Duty
from ..game.outcome import NOBODY_SCORES, Outcome
from ..game.position import Position, Trick
from ..game.rules import Rules
from ..game.seats import SEATS, Pair, Seat
from ..records.model import HandRecord

if TYPE_CHECKING:  # `check` starts sooner without it
    from ..game.fitting.clashes import Fact

Status = Literal["played", "counted", "recorded", "unfinished", "forfeited", "void", "ignored"]
FaultRule = Duty | CanteFault | Literal["bid", "claim", "match_over", "renuncio"]
ClaimKey = Literal["renuncio", "winner", "made", "points", "sweep", "last"]
RemarkKind = Literal[
    "cantes_worked_out",
    "no_cantes_found",
    "cantes_ignored",
    "cantes_without_cards",
    "cante_unchecked",
    "cante_open",
    "cante_missed",
    "hands_inferred",
    "hands_partly_known",
    "earlier_tricks_unchecked",
    "piles_hide_duties",
    "piles_no_cantes",
    "last_unknown",
    "claim_stands",
    "renuncio_unchecked",
    "dealer_out_of_turn",
    "dealer_has_no_trump",
    "dealer_from_shown_card",
    "legal_in_seat_order",
    "forgotten_one_way",
    "forgotten_agree",
    "forgotten_range",
    "forgotten_decides",
    "forgotten_disagree",
    "forgotten_illegal",
    "forgotten_too_open",
    "facts_clash",
]


class Evidence(NamedTuple):
    """The trick as it stood before an illegal card."""

    legal: Cards  # what the player could have played
    top: CardId  # the highest card of the suit led
    best: CardId  # the card that was winning


class Renuncio(NamedTuple):
    card: CardId | None  # None if it hangs on forgotten cards which one it was
    inferred: bool  # whether only the order of the tricks shows the player's cards
    forfeits: bool
    evidence: Evidence | None = None  # None where cards are forgotten


class Clash(NamedTuple):
    """Facts of a memory that cannot all be true, with what is needed to word them."""

    facts: tuple["Fact", ...]
    players: tuple[str, ...]
    dealer: Seat | None
    shown: CardId | None
    trump: Suit | None = None
    may_be_renuncio: bool = False  # whether illegal play would explain them


class Fault(NamedTuple):
    rule: FaultRule
    line: int
    trick: int | None = None
    seat: Seat | None = None
    # What the fault is about: the illegal card, a cante's suit, a struck bid or a claim's key.
    about: Renuncio | Suit | Bid | ClaimKey | None = None

    @property
    def forfeits(self) -> bool:
        """Whether this is the renuncio that settled the hand."""
        return isinstance(self.about, Renuncio) and self.about.forfeits


class Remark(NamedTuple):
    """Something that the referee worked out by itself, or could not check."""

    kind: RemarkKind
    facts: tuple[tuple[str, Any], ...] = ()

    @property
    def details(self) -> dict[str, Any]:
        return dict(self.facts)


def short_of_cards(
    held: Sequence[Cards], start: Position | None, sits_out: Seat | None
) -> list[Seat]:
    """The players in the hand of whom some card is not known."""
    if start is None:
        return [seat for seat in SEATS if seat != sits_out]
    size = HAND_SIZE - start.tricks_played
    return [seat for seat in SEATS if seat != sits_out and held[seat].bit_count() < size]


@dataclass(frozen=True)
class HandRuling:
    number: int
    record: HandRecord
    rules: Rules
    dealer: Seat | None
    bid: Bid | None
    status: Status
    outcome: Outcome
    faults: tuple[Fault, ...]
    remarks: tuple[Remark, ...]
    tricks_won: tuple[int, int] | None
    points: tuple[int, int] | None
    last: Pair | None
    cantes: tuple[Cante, ...]
    piles: tuple[Cards, Cards] | None
    held: tuple[Cards, ...]  # what each seat is known to hold at `start`
    tricks: tuple[Trick, ...]
    offender: Seat | None  # whose renuncio settled the hand
    settled_by_cards: bool
    _start: Position | None = field(compare=False, repr=False)
    running: tuple[int, int] = (0, 0)  # the match's marker after this hand

    @property
    def start(self) -> Position | None:
        """The position before the first recorded card: a copy, which the caller may play on."""
        return self._start and self._start.copy()

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.players

    @property
    def sits_out(self) -> Seat | None:
        return sitting_out(self.bid, self.rules)

    @property
    def is_endgame(self) -> bool:
        return self._start is not None and self._start.tricks_played > 0

    def partly_known(self) -> list[Seat]:
        """The players in the hand of whom some card is not known."""
        return short_of_cards(self.held, self._start, self.sits_out)

    @property
    def scored(self) -> bool:
        """Whether this is one of the hands that its match has played."""
        return self.status not in ("void", "unfinished", "ignored")

    @property
    def solvable(self) -> bool:
        """Whether every card in play is known."""
        return self._start is not None and not self.partly_known()

    @property
    def is_from_memory(self) -> bool:
        """Whether the record has some cards of a whole hand, but not all that are in play."""
        if self._start is None:
            is_endgame = self.record.so_far or self.record.won
            return bool(self.record.forgotten) and not is_endgame and not self.record.void
        return not self.is_endgame and not self.solvable

    def was_called(self, fault: Fault) -> bool:
        """Whether this is the renuncio that settled the hand, and the table had called it."""
        return fault.forfeits and fault.seat == self.record.renuncio

    @property
    def has_fault(self) -> bool:
        """Whether the referee found something that the table had not."""
        return not all(map(self.was_called, self.faults))

    @property
    def rests_on_order(self) -> bool:
        """Whether only the order of the tricks as written shows the forfeiting renuncio."""
        for fault in self.faults:
            if isinstance(fault.about, Renuncio) and fault.forfeits:
                return fault.about.inferred and not self.was_called(fault)
        return False

    @property
    def has_renuncio(self) -> bool:
        return any(isinstance(fault.about, Renuncio) for fault in self.faults)

    def illegal_cards(self) -> list[CardId]:
        renuncios = [fault.about for fault in self.faults if isinstance(fault.about, Renuncio)]
        return [renuncio.card for renuncio in renuncios if renuncio.card is not None]

    def in_match(self, running: tuple[int, int]) -> "HandRuling":
        """A copy of this ruling, with the match's marker after it."""
        # `replace` would take a tenth of the time that a whole hand's ruling does.
        twin = object.__new__(HandRuling)
        twin.__dict__.update(self.__dict__, running=running)
        return twin

    def ignored(self) -> "HandRuling":
        """A copy of this ruling, for a hand that comes after the end of its match."""
        faults = (Fault("match_over", self.record.line),)
        return replace(self, status="ignored", outcome=NOBODY_SCORES, faults=faults)
