"""Matches that were entered twice, surely or perhaps."""

from collections.abc import Hashable, Iterator, Sequence

from ..game.series import Marker
from ..records.model import Competition
from .dates import at_same_time, day_key, may_coincide
from .entries import Entry
from .meetings import Meeting, markers_for
from .notes import Note, Place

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


def without_copied_files(entries: list[Entry], notes: list[Note]) -> list[Entry]:
    """A file of several results that are all those of another, or all that it began with."""
    files: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.finished:
            files.setdefault(entry.place.file, []).append(entry)
    originals: dict[Hashable, list[list[Entry]]] = {}
    copies = set()
    for own in sorted((own for own in files.values() if len(own) > 1), key=len, reverse=True):
        alike = originals.setdefault((_content(own[0]), _content(own[1])), [])
        for original in alike[-_MOST_COMPARED:]:
            if list(map(_content, original[: len(own)])) == list(map(_content, own)):
                copies.add(own[0].place.file)
                notes.append(Note("copied_file", own[0].place, original[0].place))
                break
        else:
            alike.append(own)
    return (
        [e for e in entries if not (e.finished and e.place.file in copies)] if copies else entries
    )


def _content(entry: Entry) -> Hashable:
    return entry.sides, entry.stage, entry.date, _ending(entry), entry.hands


def _ending(entry: Entry) -> Hashable:
    winner = entry.walkover and entry.winner is not None and entry.sides[entry.winner]
    return *markers_for(min(entry.sides), entry), entry.walkover, winner


def without_copies(entries: list[Entry], notes: list[Note]) -> list[Entry]:
    """The records of two pairs, less those that are surely a match that another one gives."""
    dated = [entry for entry in entries if entry.date and entry.finished]
    if len(dated) < 2:
        return entries
    copies: dict[Place, Place] = {}
    seen = _Seen()
    for entry in dated:
        twins = (o for o in seen.like(_ending(entry), entry) if at_same_time(entry.date, o.date))
        if original := next((o for o in twins if not _numbered_apart(entry, o)), None):
            copies[entry.place] = original.place
        else:
            seen.add(_ending(entry), entry)
    kept = [(e, markers_for(min(e.sides), e)) for e in dated if e.place not in copies]
    for slip, by_hands in _in_both_forms(kept):
        if slip.stage == by_hands.stage:
            # A slip of a series holds other matches too. Otherwise the hands are the better record.
            copy, original = (by_hands, slip) if len(slip.results) > 1 else (slip, by_hands)
            copies[copy.place] = original.place
    notes += (Note("copy", place, original) for place, original in copies.items())
    # A row of a sheet is still the fixture.
    return [e._replace(results=(), walkover=False) if e.place in copies else e for e in entries]


def probable_duplicates(meetings: Sequence[Meeting], competition: Competition) -> Iterator[Note]:
    """Among all the meetings of two pairs. Each note is on the record that may be spare."""
    named = set()
    for note in _alike(meetings, (competition.meetings or 1) > 1):
        named.add(note.place)
        yield note
    for slip, by_hands in _in_both_forms(list(_counted(meetings))):
        # Only the marker can be compared, so among loose matches the day must agree.
        loose = slip.plain and by_hands.plain and not competition.best_of
        if not (loose and bool(slip.date) != bool(by_hands.date)) and by_hands.place not in named:
            if len(slip.results) > 1:
                marker = by_hands.results[0].marker
                yield Note("same_match", by_hands.place, slip.place, score=marker)
            elif slip.place not in named:
                yield Note("duplicate", slip.place, by_hands.place)


def _alike(meetings: Sequence[Meeting], meet_again: bool) -> Iterator[Note]:
    """Whole records: two slips, or two with the same hands."""
    seen = _Seen()
    for meeting in meetings:
        for entry in meeting.entries:
            key = _ending(entry), entry.hands
            # Pairs that are meant to play several matches often end two of them alike.
            may_repeat = _is_in_parts(meeting) or (meet_again and not entry.date)
            for original in seen.like(key, entry):
                one_day = entry.hands is None and entry.date and original.date
                apart = entry.place.file != original.place.file
                if (apart or one_day or not may_repeat) and not _numbered_apart(entry, original):
                    yield Note("duplicate", entry.place, original.place)
                    break
            seen.add(key, entry)


def _numbered_apart(first: Entry, second: Entry) -> bool:
    return len({first.place_in_series, second.place_in_series} - {""}) == 2


def _in_both_forms(entries: Sequence[tuple[Entry, list[Marker]]]) -> Iterator[tuple[Entry, Entry]]:
    """Each match on a slip, with the one kept by its hands that may be the same."""
    seen, taken = _Seen(), set[Place]()
    kept = [
        (entry, markers[0]) for entry, markers in entries if entry.hands is not None and markers
    ]
    for entry, marker in kept:
        for form in _as_on_a_slip(marker, entry.target):
            seen.add(form, entry)
    for slip, markers in entries if kept else ():
        for marker in markers if slip.hands is None else ():
            if twin := next((e for e in seen.like(marker, slip) if e.place not in taken), None):
                taken.add(twin.place)
                yield slip, twin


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


def _may_share_stage(first: Entry, second: Entry) -> bool:
    """Whether one's group and round are the other's, or the other's with something left out."""
    (group, round_key), other = first.stage, second.stage
    return (group in ("", other[0]) and round_key in ("", other[1])) or (
        other[0] in ("", group) and other[1] in ("", round_key)
    )
