"""Fixtures: two pairs in one group and round, with their result, wherever each was read from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..game.series import Series
from ..records.model import Competition
from .dates import may_coincide
from .duplicates import probable_duplicates, without_copied_files, without_copies
from .entries import Entry, Side, in_order
from .meetings import Meeting, Pairing, markers_for
from .notes import Note, Place


@dataclass(slots=True)
class Fixture:
    entries: list[Entry] = field(default_factory=list)
    meetings: list[Meeting] = field(default_factory=list)  # those that are over
    # The same, if every match that may be entered twice is so.
    if_doubled: list[Meeting] = field(default_factory=list)

    @property
    def first(self) -> Entry:
        """The row that drew it, or else its first record."""
        return next((entry for entry in self.entries if entry.is_fixture), self.entries[0])

    @property
    def drawn(self) -> bool:
        return self.first.is_fixture

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.first.sides

    def winner(self, meetings: Sequence[Meeting]) -> Side | None:
        won = [m.sides[m.series.winner] for m in meetings if m.series.winner is not None]
        first, second = map(won.count, self.sides)
        return None if first == second else self.sides[first < second]


def fixtures_of(entries: list[Entry], competition: Competition, notes: list[Note]) -> list[Fixture]:
    """In the order of their draw, or else of their first records."""
    between: dict[tuple[Side, Side], list[Entry]] = {}
    for entry in without_copied_files(entries, notes):
        between.setdefault(in_order(*entry.sides), []).append(entry)
    fixtures = [f for own in between.values() for f in _between_two(own, competition, notes)]
    order = {entry.place: at for at, entry in enumerate(entries)}
    return sorted(fixtures, key=lambda fixture: order[fixture.first.place])


def _between_two(
    entries: list[Entry], competition: Competition, notes: list[Note]
) -> list[Fixture]:
    stages: dict[tuple[str, str], Fixture] = {}
    for entry in without_copies(_placed(entries, competition), notes):
        stages.setdefault(entry.stage, Fixture()).entries.append(entry)
    fixtures = list(stages.values())
    for fixture in fixtures:
        fixture.meetings = fixture.if_doubled = _meetings(fixture.entries, competition, notes)
    meetings = [meeting for fixture in fixtures for meeting in fixture.meetings]
    notes += (note for meeting in meetings for note in _odd_results(meeting))
    if sum(len(meeting.entries) for meeting in meetings) > 1:
        doubts = list(probable_duplicates(meetings, competition))
        notes += doubts
        spare = {note.place for note in doubts}
        for fixture in fixtures if spare else ():
            sure = [entry for entry in fixture.entries if entry.place not in spare]
            if len(sure) < len(fixture.entries):
                fixture.if_doubled = _meetings(sure, competition, [])
    return fixtures


def _meetings(entries: list[Entry], competition: Competition, notes: list[Note]) -> list[Meeting]:
    finished = [entry for entry in entries if entry.finished]
    return Pairing(finished, competition, notes).meetings if finished else []


def _odd_results(meeting: Meeting) -> Iterator[Note]:
    for entry in meeting.entries:
        for marker, line in entry.odd:
            place = Place(entry.place.file, line)
            yield Note("odd_result", place, score=marker, number=entry.target or 0)


def _placed(entries: list[Entry], competition: Competition) -> list[Entry]:
    """A result that leaves out its group or its round fills the first open fixture that it fits."""
    drawn = {entry.stage: entry for entry in entries if entry.is_fixture}
    if not drawn:
        return entries
    given = {stage: [e for e in entries if e.stage == stage and e.finished] for stage in drawn}
    placed = []
    for entry in entries:
        fitting = [] if entry.stage in drawn else [s for s in drawn if _fits(entry.stage, s)]
        if fitting:
            # One that repeats a result is more likely that match again than a later one.
            twins = [s for s in fitting if any(_alike(entry, other) for other in given[s])]
            unfilled = [s for s in fitting if not _is_over(given[s], competition)]
            stage = (twins or unfilled or fitting[::-1])[0]
            row = drawn[stage]
            entry = entry._replace(group=row.group, round=row.round, knock_out=row.knock_out)
            given[stage] += [entry] * entry.finished
        placed.append(entry)
    return placed


def _fits(partial: tuple[str, str], whole: tuple[str, str]) -> bool:
    return all(own in ("", other) for own, other in zip(partial, whole, strict=True))


def _alike(entry: Entry, other: Entry) -> bool:
    same = markers_for(entry.sides[0], entry) == markers_for(entry.sides[0], other)
    both_kept = entry.hands is not None and other.hands not in (None, entry.hands)
    return same and not both_kept and may_coincide(entry.date, other.date)


def _is_over(entries: Sequence[Entry], competition: Competition) -> bool:
    markers = [marker for entry in entries for marker in markers_for(min(entry.sides), entry)]
    return any(e.walkover for e in entries) or Series(competition.best_of).after(markers).over
