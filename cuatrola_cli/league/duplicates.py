"""Matches that may have been entered twice."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from ..game.series import Marker
from ..records.model import Competition
from ..records.vocabulary import name_key
from .dates import day_key, may_coincide
from .entries import Entry
from .meetings import Meeting, markers_for
from .notes import Note

_MOST_COMPARED = 50


class _Seen:
    """Earlier entries, by what a copy would share with them."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, list[Entry]] = {}

    def add(self, key: Hashable, entry: Entry) -> None:
        for day in (day_key(entry.date), None):
            self._entries.setdefault((key, day), []).append(entry)

    def like(self, key: Hashable, entry: Entry) -> Iterator[Entry]:
        """Those that neither their date nor their stage tells apart from this one."""
        for day in (day_key(entry.date), "") if entry.date else (None,):
            for other in self._entries.get((key, day), ())[-_MOST_COMPARED:]:
                if may_coincide(entry.date, other.date) and _may_share_stage(entry, other):
                    yield other


def probable_duplicates(meetings: Sequence[Meeting], competition: Competition) -> Iterator[Note]:
    """Among all the meetings of two pairs, which come stage by stage."""
    shapes = {(not met.entries[0].group, not met.entries[0].round) for met in meetings}
    if len(meetings) == 1 or len(shapes) > 1:
        parts = [meetings]  # a record may lack the group or the round that its copy has
    else:
        parts = [list(part) for _, part in groupby(meetings, lambda met: _stage(met.entries[0]))]
    for part in parts:
        notes = {note.place: note for note in _copies(part, (competition.meetings or 1) > 1)}
        yield from notes.values()
        if len({entry.hands is None for meeting in part for entry in meeting.entries}) > 1:
            yield from (n for n in _in_both_forms(part, competition) if n.place not in notes)


def _copies(meetings: Sequence[Meeting], meet_again: bool) -> Iterator[Note]:
    """Whole records that are alike: two slips, or two with the same hands."""
    # Pairs that are meant to play several matches often end two of them alike.
    entries = [
        (entry, _is_in_parts(meeting) or (meet_again and not entry.date))
        for meeting in meetings
        for entry in meeting.entries
    ]
    if len(entries) == 1 or all(repeats and e.hands is None for e, repeats in entries):
        return
    seen = _Seen()
    for entry, may_repeat in entries:
        winner = entry.walkover and entry.winner is not None and entry.sides[entry.winner]
        key = (*markers_for(min(entry.sides), entry), entry.walkover, winner, entry.hands)
        for original in () if may_repeat and entry.hands is None else seen.like(key, entry):
            if not may_repeat or entry.place.file != original.place.file:
                yield Note("duplicate", entry.place, original.place)
                break
        seen.add(key, entry)


def _in_both_forms(meetings: Sequence[Meeting], competition: Competition) -> Iterator[Note]:
    """A match given by its hands and on a slip, which may have other matches too."""
    seen = _Seen()
    for entry, markers in _counted(meetings):
        is_slip, named = entry.hands is None, set()
        for marker, result in zip(markers, entry.results, strict=False):
            written = [marker] if is_slip else _as_on_a_slip(marker, entry.target)
            for other in (e for form in written for e in seen.like((form, not is_slip), entry)):
                # Only the marker can be compared, so among loose matches the day must agree.
                loose = entry.plain and other.plain and not competition.best_of
                if other.place in named or (loose and bool(entry.date) != bool(other.date)):
                    continue
                named.add(other.place)
                if markers_for(entry.sides[0], other) == markers_for(entry.sides[0], entry):
                    yield Note("duplicate", entry.place, other.place)
                else:
                    yield Note("same_match", entry.place, other.place, score=result.marker)
                break
            for form in written:
                seen.add((form, is_slip), entry)


def _counted(meetings: Sequence[Meeting]) -> Iterator[tuple[Entry, list[Marker]]]:
    """Each entry with its markers, less those that came after its series was decided."""
    for meeting in meetings:
        left = len(meeting.series.markers)
        for entry in meeting.entries:
            markers = markers_for(min(entry.sides), entry)[:left]
            left -= len(markers)
            yield entry, markers


def _as_on_a_slip(marker: Marker, target: int | None) -> list[Marker]:
    """The last hand may overshoot the target, where many a slip stops."""
    if target and max(marker) > target:
        return [marker, (min(marker[0], target), min(marker[1], target))]
    return [marker]


def _is_in_parts(meeting: Meeting) -> bool:
    return (meeting.series.best_of or 1) > 1 and len(meeting.entries) > 1


def _stage(entry: Entry) -> tuple[str, str]:
    return name_key(entry.group), name_key(entry.round)


def _may_share_stage(first: Entry, second: Entry) -> bool:
    """Whether one's group and round are the other's, or the other's with something left out."""
    (group, round_key), other = _stage(first), _stage(second)
    return (group in ("", other[0]) and round_key in ("", other[1])) or (
        other[0] in ("", group) and other[1] in ("", round_key)
    )
