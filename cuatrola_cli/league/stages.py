"""The groups and the knock-out rounds of one competition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, NamedTuple

from ..game.seats import Pair
from ..game.series import Marker
from ..records.model import Competition, TieBreak
from ..records.vocabulary import name_key
from .dates import date_order, moment_of, with_years
from .duplicates import probable_duplicates
from .entrants import Entrant, Entrants
from .entries import Entry, Side, alphabetical
from .meetings import Meeting, Pairing
from .natural_order import natural
from .notes import Note
from .standings import By, Standing, standings

MOST_PAIRS_IN_GRID = 24

Ending = Literal["won", "drawn", "lost"]


class Encounter(NamedTuple):
    """A meeting as one of its pairs had it."""

    ending: Ending
    score: Marker | None  # a match's marker, or the matches of a series; a walkover has none


class ToPlay(NamedTuple):
    pairs: tuple[Entrant, Entrant]
    meetings: int


class Table(NamedTuple):
    competition: str
    group: str
    rows: list[Standing]
    matches: int
    tie_break: tuple[TieBreak, ...]
    grid: list[list[list[Encounter]]] | None  # each row against each other row
    to_play: list[ToPlay]


class KnockOut(NamedTuple):
    pairs: tuple[Entrant, Entrant]
    meeting: Meeting


class Round(NamedTuple):
    competition: str
    name: str
    date: str
    series: list[KnockOut]


@dataclass
class _Stage:
    name: str
    dates: list[str] = field(default_factory=list)
    # Every two pairs that have a record here, even an unfinished one.
    pairings: dict[tuple[Side, Side], list[Meeting]] = field(default_factory=dict)

    @property
    def meetings(self) -> list[Meeting]:
        return [meeting for meetings in self.pairings.values() for meeting in meetings]


class Stages:
    def __init__(
        self, entries: Sequence[Entry], competition: Competition | None, entrants: Entrants
    ) -> None:
        self._declared, self._entrants = competition is not None, entrants
        self._competition = competition or Competition()
        self.notes: list[Note] = []
        self._groups: dict[str, _Stage] = {}
        self._rounds: dict[str, _Stage] = {}
        pairings: dict[tuple[str, str, tuple[Side, Side]], list[Entry]] = {}
        for entry in entries:
            key = name_key(entry.group), name_key(entry.round), _in_order(*entry.sides)
            pairings.setdefault(key, []).append(entry)
        between: dict[tuple[Side, Side], list[Meeting]] = {}
        for (group, round_key, sides), found in pairings.items():
            first = found[0]
            stages, key_of = (self._rounds, round_key) if first.knock_out else (self._groups, group)
            if key_of not in stages:
                stages[key_of] = _Stage(first.group or first.round)
            if first.knock_out:
                stages[key_of].dates += (entry.date for entry in found)
            finished = [entry for entry in found if entry.finished]
            meetings = Pairing(finished, self._competition, self.notes).meetings if finished else []
            stages[key_of].pairings.setdefault(sides, []).extend(meetings)
            if meetings:
                between.setdefault(sides, []).extend(meetings)
        for meetings in between.values():
            self.notes += probable_duplicates(meetings, self._competition)
        self._note_extra_meetings()

    def _note_extra_meetings(self) -> None:
        """Those that are series of their own: in another round, or with no `best_of`."""
        competition = self._competition
        due = competition.meetings or 1
        for stage in self._groups.values() if self._declared else ():
            if stage.name or competition.meetings or competition.best_of:
                for meetings in stage.pairings.values():
                    for extra in meetings[due:]:
                        places = extra.entries[0].place, meetings[0].entries[0].place
                        self.notes.append(Note("extra_meeting", *places, number=due))

    def tables(self, by: By) -> Iterator[Table]:
        competition = self._competition
        for key in sorted(self._groups, key=natural):
            stage = self._groups[key]
            meetings = stage.meetings
            if rows := standings(meetings, by, competition.tie_break, self._entrants):
                pairs = {side for sides in stage.pairings for side in sides}
                is_group = by == "pair" and (self._declared or bool(stage.name))
                small = is_group and len(pairs) <= MOST_PAIRS_IN_GRID
                yield Table(
                    competition.name,
                    stage.name,
                    rows,
                    sum(meeting.matches for meeting in meetings),
                    competition.tie_break,
                    _grid(stage, rows) if small else None,
                    list(self._to_play(stage, pairs)) if small else [],
                )

    def _to_play(self, stage: _Stage, pairs: set[Side]) -> Iterator[ToPlay]:
        entrants = {side: self._entrants.pair(side) for side in sorted(pairs, key=alphabetical)}
        for first, second in combinations(entrants, 2):
            played = len(stage.pairings.get(_in_order(first, second), ()))
            left = (self._competition.meetings or 1) - played
            if left > 0 and set(first).isdisjoint(second):  # nobody plays against themselves
                yield ToPlay((entrants[first], entrants[second]), left)

    def rounds(self) -> Iterator[Round]:
        """By date, and then the largest first. One with no date keeps the place of its size."""
        stages = sorted(self._rounds.values(), key=lambda stage: -len(stage.pairings))
        dates = [_earliest(stage.dates) for stage in stages]
        pair = self._entrants.pair
        for at in date_order(dates):
            series = [
                KnockOut((pair(meeting.sides[0]), pair(meeting.sides[1])), meeting)
                for meeting in stages[at].meetings
            ]
            if series:
                yield Round(self._competition.name, stages[at].name, dates[at], series)


def _in_order(first: Side, second: Side) -> tuple[Side, Side]:
    return (first, second) if first < second else (second, first)


def _earliest(dates: Sequence[str]) -> str:
    read = {date: moment for date in dates if (moment := moment_of(date))}
    if not read:
        return next(filter(None, dates), "")
    return min(zip(with_years(list(read.values())), read, strict=True))[1]


def _grid(stage: _Stage, rows: Sequence[Standing]) -> list[list[list[Encounter]]]:
    return [
        [
            [
                encounter(meeting, meeting.sides.index(row.side))
                for meeting in stage.pairings.get(_in_order(row.side, other.side), ())
            ]
            for other in rows
        ]
        for row in rows
    ]


def encounter(meeting: Meeting, pair: Pair) -> Encounter:
    series = meeting.series
    if series.walkover:
        return Encounter("won" if series.winner == pair else "lost", None)
    score = series.markers[0] if len(series.markers) == 1 else series.wins
    ending: Ending = "won" if series.winner == pair else "lost"
    return Encounter("drawn" if series.winner is None else ending, (score[pair], score[1 - pair]))
