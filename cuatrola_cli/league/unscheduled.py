"""The meetings of a folder with no entries, where each result makes its own meeting."""

from collections.abc import Sequence

from ..game.series import Marker, Series
from ..records.model import Competition
from .dates import may_coincide, unsure_dates
from .duplicates import probable_duplicates, without_copies
from .entrants import Entrants
from .meetings import (
    Bye,
    Meeting,
    ProbableDuplicates,
    Programme,
    series_after,
    unfinished_series_note,
)
from .notes import Note, Place
from .reports import Report, by_pairs, odd_result_notes
from .settling import in_order_of_play, may_repeat
from .substitutes import may_be_in_stage
from .targets import is_series_score, target_to_nil


def programme_from_results(
    reports: Sequence[Report], terms: Competition, entrants: Entrants
) -> Programme:
    programme = Programme()
    for sides, own in by_pairs(reports).items():
        if own[0].resting is not None:
            programme.byes += (_bye(report, entrants) for report in own if any(sides))
            continue
        own = _corrected(without_copies(_in_their_rows(own, terms), programme.notes))
        meetings = _meetings_of_two(own, terms, entrants, programme.notes)
        programme.meetings += meetings
        if len(own) > 1 and (duplicates := probable_duplicates(meetings, terms)):
            programme.notes += duplicates
            spare = {note.place for note in duplicates}
            sure = [report for report in own if report.place not in spare]
            without_them = _meetings_of_two(sure, terms, entrants, [])
            programme.duplicates[sides] = ProbableDuplicates(meetings, without_them)
    return programme


def _bye(report: Report, entrants: Entrants) -> Bye:
    return Bye(
        pair=entrants.pair(max(report.sides)),
        place=report.place,
        group=report.group,
        round=report.round,
        is_knock_out=report.names_knock_out and not entrants.changing,
        drawn=report.is_fixture,
    )


def _in_their_rows(reports: list[Report], terms: Competition) -> list[Report]:
    """A result that leaves out its group or its round takes those of the first row it can fill."""
    rows = {report.stage: report for report in reports if report.is_fixture}
    if not rows:
        return reports
    results = {stage: [r for r in reports if r.finished and r.stage == stage] for stage in rows}
    placed = []
    for report in reports:
        fitting = [row for row in rows.values() if may_be_in_stage(report, row)]
        if fitting and report.stage not in rows:
            # A result that a row has already is more likely that match again than a later one.
            same = [
                row for row in fitting if any(may_repeat(report, r) for r in results[row.stage])
            ]
            unfilled = [row for row in fitting if not _is_over(row, results[row.stage], terms)]
            row = (same or unfilled or fitting[-1:])[0]
            report = report._replace(group=row.group, round=row.round)
            if report.finished:
                results[row.stage].append(report)
        placed.append(report)
    return placed


def _is_over(row: Report, results: Sequence[Report], terms: Competition) -> bool:
    markers = [marker for report in results for marker in report.markers_for(row.sides[0])]
    series = Series(terms.best_of_in(row.group, row.round)).after(markers)
    return series.over or any(report.walkover for report in results)


def _corrected(reports: list[Report]) -> list[Report]:
    """A correction stands over the results of its group and round, and of its date if it has one.

    One that names no group or round replaces only the last such result.
    """
    for correction in [report for report in reports if report.corrects and report.finished]:
        replaced = [
            report
            for report in reports
            if report.finished
            and not report.corrects
            and may_be_in_stage(correction, report)
            and may_coincide(correction.date, report.date)
        ]
        if not replaced:
            continue
        last = replaced[-1]
        if last.names_stage:
            replaced = [report for report in replaced if report.stage == last.stage]
        else:
            replaced = [last]
        reports = [report for report in reports if report not in (*replaced, correction)]
        reports.append(correction._replace(group=last.group, round=last.round))
    return reports


def _meetings_of_two(
    reports: list[Report], terms: Competition, entrants: Entrants, notes: list[Note]
) -> list[Meeting]:
    stages: dict[tuple[str, str], list[Report]] = {}
    for report in reports:
        stages.setdefault(report.stage, []).append(report)
    meetings = []
    for own in stages.values():
        meetings += _SeriesMaker(own, terms, entrants, notes).meetings
    return meetings


class _SeriesMaker:
    """Cuts the results that two pairs have in one group and round into series."""

    def __init__(
        self, reports: list[Report], terms: Competition, entrants: Entrants, notes: list[Note]
    ) -> None:
        self.meetings: list[Meeting] = []
        self._terms = terms
        self._entrants = entrants
        self._notes = notes
        self._row = next((report for report in reports if report.is_fixture), None)
        self._begun: Meeting | None = None
        self._series_played = 0

        first = reports[0]
        finished = [report for report in reports if report.finished]
        self._is_knock_out = first.names_knock_out and not entrants.changing
        self._meetings_given = None if self._is_knock_out else terms.meetings
        self._best_of = terms.best_of_in(first.group, first.round)
        own_length = next((report.best_of for report in finished if report.best_of), None)
        # Where there is to be one series, any of its records may say how long it is.
        if own_length and (self._meetings_given or 1) == 1 and (self._best_of or first.names_stage):
            self._best_of = own_length

        order_matters = own_length or self._best_of or self._meetings_given
        for report in self._by_date(finished) if order_matters else finished:
            self._add(report, alone=len(finished) == 1)
        self._abandon_series()
        if not self.meetings:
            unplayed = self._new_meeting(self._row or first, self._best_of)
            unplayed.reports = reports
            self.meetings.append(unplayed)

    def _by_date(self, reports: Sequence[Report]) -> Sequence[Report]:
        dates = [report.date for report in reports]
        if any(dates) and len(set(dates)) > 1:
            for at in unsure_dates(dates):
                self._notes.append(Note("date_unread", reports[at].place, names=(dates[at],)))
        return in_order_of_play(reports)

    def _new_meeting(self, report: Report, best_of: int | None) -> Meeting:
        first, second = report.sides
        row = self._row or report
        return Meeting(
            pairs=(self._entrants.pair(first), self._entrants.pair(second)),
            place=row.place,
            group=row.group,
            round=row.round,
            table=row.table,
            is_knock_out=self._is_knock_out,
            drawn=self._row is not None,
            series=Series(best_of),
            credit=self._terms.walkover or _usual_credit(report, self._terms),
        )

    def _add(self, report: Report, alone: bool) -> None:
        best_of = report.best_of or self._best_of
        if report.odd and is_series_score(report, best_of, alone):
            self._notes.append(Note("series_score", report.place, score=report.odd[0].marker))
            return
        if self._begun and report.is_series and _stands_alone(report, self._begun):
            self._abandon_series()
        # With no length and no number of meetings, pairs play as often as they like.
        is_limited = bool(self._begun or best_of or self._meetings_given)
        if is_limited and self._series_played == (self._meetings_given or 1):
            self._leave_out(report)
            return
        meeting = self._begun or self._new_meeting(report, best_of)
        counted_before = len(meeting.series.markers)
        meeting.reports.append(report)
        meeting.series = _continued(meeting, report)
        if meeting.series.over:
            self._finish(meeting, counted=len(meeting.series.markers) - counted_before)
            self._series_played += is_limited
        else:
            self._begun = meeting
            if meeting.best_of is None:
                self._abandon_series()

    def _finish(self, meeting: Meeting, counted: int) -> None:
        """Close a meeting whose series needed the first `counted` matches of its last report."""
        meeting.state = "result"
        self.meetings.append(meeting)
        self._begun = None
        last = meeting.reports[-1]
        for marker, line in last.results[counted:]:
            place = Place(last.place.file, line)
            self._notes.append(Note("after_series", place, last.place, score=marker))
        for report in meeting.reports:
            if report.odd:
                self._notes += odd_result_notes(report)

    def _leave_out(self, report: Report) -> None:
        decider = self.meetings[-1].reports[-1]
        markers: list[Marker | None] = [result.marker for result in report.results]
        for marker in markers or [None]:  # a walkover has no marker
            note = Note("after_series", report.place, decider.place, score=marker)
            if not self._is_knock_out:
                note = note._replace(reason="after_meetings", number=self._meetings_given or 1)
            self._notes.append(note)

    def _abandon_series(self) -> None:
        if self._begun:
            note = unfinished_series_note(self._begun)
            self._notes.append(note._replace(place=self._begun.reports[0].place))
        self._begun = None


def _usual_credit(report: Report, terms: Competition) -> Marker:
    """The marker for a walkover: the target to nil if there are entries, and else no points.

    There can be entries and no draw where partners change.
    """
    return target_to_nil(report.rules) if terms.entries else (0, 0)


def _continued(meeting: Meeting, report: Report) -> Series:
    side = meeting.pairs[0].side
    series = meeting.series
    if report.best_of:
        series = series._replace(best_of=report.best_of)
    series = series_after(series, tuple(report.markers_for(side)))
    if not report.walkover:
        return series
    winner = report.winning_side
    return series.given_to(None if winner is None else meeting.sides.index(winner))


def _stands_alone(report: Report, begun: Meeting) -> bool:
    """Whether a report's `results` are a whole series, and too many to finish the one begun."""
    markers = report.markers_for(begun.pairs[0].side)
    best_of = report.best_of or begun.best_of
    joined = begun.series._replace(best_of=best_of).after(markers)
    alone = Series(best_of).after(markers)
    has_spare = len(begun.series.markers) + len(markers) > len(joined.markers)
    return has_spare and alone.over and len(alone.markers) == len(markers)
