"""What is kept of many rulings: an entry for each match, the competitions, and totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..game.seats import pair_of
from ..records.model import Competition
from ..records.values import DEFAULT_PLAYERS
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from .entries import Entry, compacted, entry_of
from .findings import Finding
from .notes import Note, Place


class Declared(NamedTuple):
    place: Place
    competition: Competition
    sound: bool


@dataclass
class Season:
    entries: list[Entry] = field(default_factory=list)
    competitions: list[Declared] = field(default_factory=list)
    files_with_records: set[str] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)

    def add(self, ruled: Ruled) -> None:
        if ruled.competition:
            place = Place(ruled.file, ruled.competition.line)
            self.competitions.append(Declared(place, ruled.competition, not ruled.problems))
            return
        self.files_with_records.add(ruled.file)
        if ruled.ruling and ruled.ruling.record.house:
            self.notes.append(Note("practice", Place(ruled.file, ruled.ruling.record.line)))
        elif ruled.ruling:
            for hand in ruled.ruling.hands:
                self._count(hand)
            self._enter(Place(ruled.file, ruled.ruling.record.line), ruled.ruling)

    def add_findings(self, findings: Sequence[Finding]) -> None:
        """Those of one hand that was solved."""
        self.totals.update(["analysed", *(finding.kind for finding in findings)])

    def merge(self, other: "Season") -> None:
        self.entries += map(compacted, other.entries)
        self.competitions += other.competitions
        self.files_with_records |= other.files_with_records
        self.notes += other.notes
        self.totals.update(other.totals)

    def _enter(self, place: Place, ruling: Ruling) -> None:
        record = ruling.record
        if not record.is_match:
            self.notes.append(Note("single_hand", place))
            return
        named = not any(name in DEFAULT_PLAYERS for name in record.players)
        if not (ruling.over or record.is_slip or record.is_fixture):
            self.notes.append(Note("unfinished", place))
        elif not named:
            self.notes.append(Note("unnamed", place))
        if named:
            entry = entry_of(place, ruling)
            if ruling.impossible_results:  # the meeting is still to be given its result
                entry = entry._replace(results=(), odd=())
            self.entries.append(entry)
            for result in () if entry.resting else ruling.results:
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
        totals["with_cards"] += bool(hand.tricks or hand.piles)
        if hand.bid:
            totals[hand.bid.contract.key] += 1
            totals[hand.bid.contract.key + "_made"] += hand.outcome.winner == pair_of(hand.bid.seat)
        for cante in hand.cantes:
            totals[f"cantes_{cante.points}"] += 1
