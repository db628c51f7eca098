"""What is kept of many rulings: a report for each match, the competitions, and totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..game.seats import pair_of
from ..problems import LeagueKind
from ..records.model import Competition, Record
from ..records.values import DEFAULT_PLAYERS, unnamed_players
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from .findings import Finding
from .notes import Mistake, Note, Place
from .reports import Report, compacted, report_of

_UNNAMED = frozenset(DEFAULT_PLAYERS)
# What a phone calls players whose names were not typed, in each language.
_US_AND_THEM = frozenset(
    (
        *unnamed_players("We", "They"),
        *unnamed_players("Nosotros", "Ellos"),
        *unnamed_players("Nós", "Eles"),
    )
)


class Declared(NamedTuple):
    """A competition, as one document gives it."""

    place: Place
    competition: Competition
    sound: bool


def is_sheet_without_columns(ruled: Ruled) -> bool:
    """Whether this is a sheet with no columns of results.

    The organiser is told of it, but it is no error: a club keeps other sheets too.
    """
    return bool(ruled.problems) and ruled.problems[0].kind is LeagueKind.sheet_columns


def _names_its_players(record: Record) -> bool:
    """Whether a match can enter the standings. Every table of a club may be "We" and "They"."""
    if not _UNNAMED.isdisjoint(record.players):
        return False
    # In a competition, a team may really have entered under such a name.
    is_placed = record.group or record.round or record.friendly
    return bool(is_placed) or _US_AND_THEM.isdisjoint(record.players)


@dataclass
class Season:
    reports: list[Report] = field(default_factory=list)
    competitions: list[Declared] = field(default_factory=list)
    files_with_records: set[str] = field(default_factory=set)
    mistakes: list[Mistake] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)

    def add(self, ruled: Ruled, in_sheet: bool = False) -> None:
        if is_sheet_without_columns(ruled):
            self.notes.append(Note("no_columns", Place(ruled.file, line=None)))
            return
        for found in ruled.problems:
            self.mistakes.append(Mistake(Place(ruled.file, found.line), found))
        if ruled.competition:
            place = Place(ruled.file, ruled.competition.line)
            self.competitions.append(Declared(place, ruled.competition, sound=not ruled.problems))
            return
        self.files_with_records.add(ruled.file)
        if ruled.ruling is None:
            return
        place = Place(ruled.file, ruled.ruling.record.line)
        if ruled.ruling.record.house:
            self.notes.append(Note("practice", place))
            return
        for hand in ruled.ruling.hands:
            self._count(hand)
        self._enter(place, ruled.ruling, in_sheet)

    def add_findings(self, findings: Sequence[Finding]) -> None:
        """Count one hand that was solved, and what was found in it."""
        self.totals.update(["analysed", *(finding.kind for finding in findings)])

    def merge(self, other: "Season") -> None:
        self.reports += map(compacted, other.reports)
        self.competitions += other.competitions
        self.files_with_records |= other.files_with_records
        self.mistakes += other.mistakes
        self.notes += other.notes
        self.totals.update(other.totals)

    def _enter(self, place: Place, ruling: Ruling, in_sheet: bool) -> None:
        record = ruling.record
        if not record.is_match:
            self.notes.append(Note("single_hand", place))
            return
        is_named = _names_its_players(record)
        if not (ruling.over or record.is_slip or record.is_fixture):
            if not record.friendly:
                self.notes.append(Note("unfinished", place))
        elif not is_named:
            self.notes.append(Note("unnamed", place))
        if not is_named:
            return
        report = report_of(place, ruling, in_sheet)
        self.reports.append(report)
        if len(report.results) < len(ruling.results) and report.resting is None:
            for result in ruling.results:
                if result.not_played(ruling.rules):
                    self.notes.append(Note("not_played", Place(place.file, result.line)))

    def _count(self, hand: HandRuling) -> None:
        totals = self.totals
        if hand.status == "ignored":
            return
        if hand.offender is not None:
            totals["renuncios"] += 1
        if not hand.scored:
            return
        totals["hands"] += 1
        if hand.tricks or hand.piles:
            totals["with_cards"] += 1
        if hand.bid:
            totals[hand.bid.contract.key] += 1
            if hand.outcome.winner == pair_of(hand.bid.seat):
                totals[hand.bid.contract.key + "_made"] += 1
        for cante in hand.cantes:
            totals[f"cantes_{cante.points}"] += 1
