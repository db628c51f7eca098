"""Matches that were entered twice, surely or perhaps, where no draw says what is to be played."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ..game.series import Marker
from ..records.model import Competition
from .dates import at_same_time, day_key, may_coincide
from .meetings import Meeting
from .notes import Note, Place
from .reports import Report
from .settling import up_to_target
from .substitutes import may_be_in_stage

_MOST_COMPARED = 50  # so that the work grows no faster than the folder
_ANY_DAY = None


class _Counted(NamedTuple):
    report: Report
    markers: list[Marker]  # those that count, from the side of the same pair in every report


class _Seen:
    """Earlier reports, by what a copy would share with them."""

    def __init__(self) -> None:
        self._reports: dict[Hashable, list[Report]] = {}

    def add(self, key: Hashable, report: Report) -> None:
        for day in (day_key(report.date), _ANY_DAY):
            self._reports.setdefault((key, day), []).append(report)

    def like(self, key: Hashable, report: Report) -> Iterator[Report]:
        """The earlier reports under this key that could have this report's date and stage."""
        days = (day_key(report.date), day_key("")) if report.date else (_ANY_DAY,)
        for day in days:
            for other in self._reports.get((key, day), [])[-_MOST_COMPARED:]:
                same_stage = may_be_in_stage(report, other) or may_be_in_stage(other, report)
                if same_stage and may_coincide(report.date, other.date):
                    yield other


def without_copied_files(reports: list[Report], notes: list[Note]) -> list[Report]:
    """Drop the results of each file that repeats all of another's, or all that it began with."""
    files: dict[str, list[Report]] = {}
    for report in reports:
        if report.finished:
            files.setdefault(report.place.file, []).append(report)
    longest_first = sorted((own for own in files.values() if len(own) > 1), key=len, reverse=True)
    by_opening: dict[Hashable, list[list[Report]]] = {}
    copies = set()
    for own in longest_first:
        originals = by_opening.setdefault((_content(own[0]), _content(own[1])), [])
        original = next((o for o in originals[-_MOST_COMPARED:] if _begins_with(o, own)), None)
        if original:
            copies.add(own[0].place.file)
            notes.append(Note("copied_file", own[0].place, original[0].place))
        else:
            originals.append(own)
    if not copies:
        return reports
    return [
        _emptied(report) if report.finished and report.place.file in copies else report
        for report in reports
        if report.place.file not in copies or report.is_fixture or not report.finished
    ]


def _begins_with(whole: list[Report], start: list[Report]) -> bool:
    return all(_content(one) == _content(other) for one, other in zip(whole, start, strict=False))


def _content(report: Report) -> Hashable:
    return report.sides, report.stage, report.date, _ending(report), report.hands, report.corrects


def _ending(report: Report) -> Hashable:
    markers = tuple(report.markers_for(min(report.sides)))
    return (markers, report.winning_side) if report.walkover else markers


def _emptied(report: Report) -> Report:
    """The report without its result. A row whose result is a copy still says who was to meet."""
    return report._replace(results=(), odd=(), walkover=False)


def without_copies(reports: list[Report], notes: list[Note]) -> list[Report]:
    """The reports of two pairs, less the results that are surely a match that another gives."""
    dated = [report for report in reports if report.date and report.finished]
    if len(dated) < 2:
        return reports
    originals = _at_the_same_time(dated)
    others = [
        _Counted(report, report.markers_for(min(report.sides)))
        for report in dated
        if report.place not in originals
    ]
    for slip, kept in _in_both_forms(others):
        if slip.stage != kept.stage:
            continue
        if len(slip.results) > 1:
            originals[kept.place] = slip.place  # the slip has the series' other matches too
        else:
            originals[slip.place] = kept.place
    notes += (Note("copy", place, original) for place, original in originals.items())
    return [_emptied(report) if report.place in originals else report for report in reports]


def _at_the_same_time(reports: list[Report]) -> dict[Place, Place]:
    """The original of each report that repeats a result with its time of day."""
    originals = {}
    seen = _Seen()
    for report in reports:
        for other in seen.like(_ending(report), report):
            if at_same_time(report.date, other.date) and not _numbered_apart(report, other):
                originals[report.place] = other.place
                break
        else:
            seen.add(_ending(report), report)
    return originals


def probable_duplicates(meetings: Sequence[Meeting], terms: Competition) -> list[Note]:
    """A note on each record that may be spare, among all the meetings of two pairs."""
    played = [meeting for meeting in meetings if meeting.state == "result"]
    reports = [report for meeting in played for report in meeting.reports]
    notes: list[Note] = []
    if len(set(map(_ending, reports))) < len(reports):
        notes += _equal_records(played, meet_again=(terms.meetings or 1) > 1)
    if all(report.hands is None for report in reports):
        return notes
    named = {note.place for note in notes}
    for slip, kept in _in_both_forms(list(_counted(played))):
        # Only the marker can be compared, so among loose matches the day must agree.
        is_loose = slip.plain and kept.plain and not terms.best_of
        if kept.place in named or (is_loose and bool(slip.date) != bool(kept.date)):
            continue
        if len(slip.results) > 1:
            notes.append(Note("same_match", kept.place, slip.place, score=kept.results[0].marker))
        elif slip.place not in named:
            notes.append(Note("duplicate", slip.place, kept.place))
    return notes


def _equal_records(meetings: Sequence[Meeting], meet_again: bool) -> Iterator[Note]:
    """Two equal slips, or two matches with the same hands."""
    seen = _Seen()
    for meeting in meetings:
        is_in_parts = (meeting.best_of or 1) > 1 and len(meeting.reports) > 1
        for report in meeting.reports:
            key = _ending(report), report.hands
            # Pairs that are meant to play several matches often end two of them alike.
            may_end_alike = is_in_parts or (meet_again and not report.date)
            for original in seen.like(key, report):
                if _is_suspect(report, original, may_end_alike):
                    yield Note("duplicate", report.place, original.place)
                    break
            seen.add(key, report)


def _is_suspect(report: Report, original: Report, may_end_alike: bool) -> bool:
    if _numbered_apart(report, original):
        return False
    slips_of_one_day = report.hands is None and bool(report.date and original.date)
    return slips_of_one_day or report.place.file != original.place.file or not may_end_alike


def _numbered_apart(first: Report, second: Report) -> bool:
    return bool(first.number and second.number) and first.number != second.number


def _in_both_forms(counted: Sequence[_Counted]) -> Iterator[tuple[Report, Report]]:
    """Each slip, with a match kept hand by hand that may be one of the slip's."""
    kept = _Seen()
    for report, markers in counted:
        if report.hands is not None and markers:
            for marker in {markers[0], up_to_target(markers[0], report)}:
                kept.add(marker, report)
    taken: set[Place] = set()
    slips = [own for own in counted if own.report.hands is None]
    for slip, markers in slips:
        for marker in markers:
            twin = next((o for o in kept.like(marker, slip) if o.place not in taken), None)
            if twin and not _numbered_apart(slip, twin):
                taken.add(twin.place)
                yield slip, twin


def _counted(meetings: Sequence[Meeting]) -> Iterator[_Counted]:
    for meeting in meetings:
        left = len(meeting.series.markers)
        for report in meeting.reports:
            markers = report.markers_for(min(report.sides))[:left]
            left -= len(markers)
            yield _Counted(report, markers)
