"""Matches that may have been entered twice."""

from collections.abc import Hashable, Iterator, Sequence

from .dates import day_key
from .entries import Entry
from .meetings import Meeting, markers_for
from .notes import Note


def probable_duplicates(meetings: Sequence[Meeting], meet_again: bool) -> Iterator[Note]:
    """Among the meetings of two pairs in one group and round."""
    seen: dict[Hashable, dict[Hashable, Entry]] = {}
    by_form: dict[Hashable, Entry] = {}
    for meeting in meetings:
        for entry in meeting.entries:
            day, is_slip = day_key(entry.date), entry.hands is None
            winner = None if entry.winner is None else entry.sides[entry.winner]
            results = (*markers_for(min(entry.sides), entry), entry.walkover and winner)
            dated = seen.setdefault((results, entry.hands), {})
            original = dated.get(day) or (
                dated.get("") if day else next(iter(dated.values()), None)
            )
            if original and _may_repeat(entry, original, meeting, meet_again):
                original = None
            # By its hands and on a slip: only the marker can be compared, so the day must agree.
            if original := original or by_form.get((results, day, not is_slip)):
                yield Note("duplicate", entry.place, original.place)
            dated.setdefault(day, entry)
            by_form.setdefault((results, day, is_slip), entry)


def _may_repeat(entry: Entry, original: Entry, meeting: Meeting, meet_again: bool) -> bool:
    """Pairs that are meant to play several matches often end two of them alike."""
    if entry.hands is not None and entry.place.file != original.place.file:
        return False
    part_of_series = (meeting.series.best_of or 1) > 1 and len(meeting.entries) > 1
    return part_of_series or (meet_again and not entry.date)
