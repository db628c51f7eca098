"""The records of two pairs in one group and round, put together into series."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.series import Marker, Series
from ..records.model import Competition
from .dates import date_order, moment_of, unsure_dates
from .entries import Entry, Side
from .notes import Note, Place


class Meeting(NamedTuple):
    """A series, which may be one match. Its pairs are in the order of its first record."""

    entries: list[Entry]
    series: Series
    credit: Marker  # the marker for a walkover, the winner's first

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.entries[0].sides

    @property
    def matches(self) -> int:
        return len(self.series.markers) + self.series.walkover

    @property
    def marker(self) -> Marker:
        series = self.series
        own, other = series.marker
        if series.walkover_by is None:
            return own, other
        return own + self.credit[series.walkover_by], other + self.credit[1 - series.walkover_by]

    @property
    def date(self) -> str:
        return next((entry.date for entry in self.entries if entry.date), "")


def markers_for(side: Side, entry: Entry) -> list[Marker]:
    """An entry's results, with this pair's points first."""
    if entry.sides[0] == side:
        return [result.marker for result in entry.results]
    return [(result.marker[1], result.marker[0]) for result in entry.results]


class Pairing:
    """Goes through the finished records that two pairs have in one group and round."""

    def __init__(self, entries: list[Entry], competition: Competition, notes: list[Note]) -> None:
        self._competition, self._notes = competition, notes
        self.meetings: list[Meeting] = []
        self._open: Meeting | None = None
        self._used = 0
        first = entries[0]
        self._meetings_given = None if first.knock_out else competition.meetings
        self._allowed = self._meetings_given or 1
        self._best_of = competition.best_of
        own = next((entry.best_of for entry in entries if entry.best_of), None)
        # Where there is to be one series, any of its records may say how long it is.
        if own and self._allowed == 1 and (self._best_of or first.group or first.round):
            self._best_of = own
        in_series = own or self._best_of or self._meetings_given
        self._alone = len(entries) == 1
        for entry in self._by_date(entries) if in_series and not self._alone else entries:
            self._add(entry)
        self._abandon()

    def _by_date(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """Files are read by name, which need not be the order of play."""
        dates = [entry.date for entry in entries]
        if len(set(dates)) == 1:
            return entries
        unsure = (entries[at] for at in unsure_dates(dates))
        self._notes += (Note("date_unread", entry.place, names=(entry.date,)) for entry in unsure)
        return [entries[at] for at in date_order(dates)] if all(map(moment_of, dates)) else entries

    def _is_series_score(self, entry: Entry, best_of: int) -> bool:
        """`2-1` in a best of three. A `3-1` may be a match to 3, if there are others with it."""
        if best_of == 1 or not entry.odd or entry.is_series:
            return False
        least, most = sorted(entry.odd[0].marker)
        return least < most == best_of // 2 + 1 and (most == 2 or self._alone)

    def _add(self, entry: Entry) -> None:
        best_of = entry.best_of or self._best_of
        if self._is_series_score(entry, best_of or 1):
            self._notes.append(Note("series_score", entry.place, score=entry.odd[0].marker))
            return
        if self._open and entry.is_series and _stands_alone(entry, self._open):
            self._abandon()
        # With no length and no number of meetings, pairs play as often as they like.
        limited = bool(self._open or best_of or self._meetings_given)
        if limited and self._used == self._allowed:
            self._leave_out(entry, self.meetings[-1])
            return
        meeting = self._open or Meeting([], Series(best_of), self._competition.walkover or (0, 0))
        meeting.entries.append(entry)
        side, before = meeting.sides[0], meeting.series
        if entry.best_of:
            before = before._replace(best_of=entry.best_of)
        series = before.after(markers_for(side, entry))
        if entry.walkover:
            winner = None if entry.winner is None else int(entry.sides[entry.winner] != side)
            series = series.given_to(winner)
        meeting = Meeting(meeting.entries, series, meeting.credit)
        if series.over:
            self.meetings.append(meeting)
            self._open, self._used = None, self._used + limited
            for result in entry.results[len(series.markers) - len(before.markers) :]:
                place = Place(entry.place.file, result.line)
                self._notes.append(_after_series(place, result.marker, meeting))
        else:
            self._open = meeting
            if series.best_of is None:
                self._abandon()

    def _leave_out(self, entry: Entry, last: Meeting) -> None:
        markers: list[Marker | None] = [result.marker for result in entry.results]
        for marker in markers or [None]:
            note = _after_series(entry.place, marker, last)
            if not entry.knock_out:
                note = note._replace(reason="after_meetings", number=self._allowed)
            self._notes.append(note)

    def _abandon(self) -> None:
        if self._open:
            series, place = self._open.series, self._open.entries[0].place
            self._notes.append(
                Note("series_unfinished", place, score=series.wins, number=series.best_of)
                if series.best_of
                else Note("series_level", place, score=series.wins)
            )
        self._open = None


def _after_series(place: Place, marker: Marker | None, decided: Meeting) -> Note:
    return Note("after_series", place, decided.entries[-1].place, score=marker)


def _stands_alone(entry: Entry, begun: Meeting) -> bool:
    """Whether these `results` are a whole series, and too many to finish the one begun."""
    markers = markers_for(begun.sides[0], entry)
    best_of = entry.best_of or begun.series.best_of
    joined = begun.series._replace(best_of=best_of).after(markers)
    alone = Series(best_of).after(markers)
    spare = len(begun.series.markers) + len(markers) - len(joined.markers)
    return spare > 0 and alone.over and len(alone.markers) == len(markers)
