"""The groups and the knock-out rounds of one competition."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, NamedTuple

from ..game.seats import Pair
from ..game.series import Marker
from ..records.model import Competition, TieBreak
from ..records.vocabulary import fold, name_key
from .dates import comparable, moment_of
from .duplicates import probable_duplicates
from .entrants import Entrant, Entrants
from .entries import Entry, Side, alphabetical
from .meetings import Meeting, Pairing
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
        for (group, round_key, sides), found in pairings.items():
            first = found[0]
            stages, key_of = (self._rounds, round_key) if first.knock_out else (self._groups, group)
            if key_of not in stages:
                stages[key_of] = _Stage(first.group or first.round)
            stages[key_of].dates += (entry.date for entry in found if entry.knock_out)
            stages[key_of].pairings.setdefault(sides, []).extend(self._meetings(found))
        self._note_extra_meetings()

    def _meetings(self, entries: list[Entry]) -> list[Meeting]:
        finished = [entry for entry in entries if entry.finished]
        meetings = Pairing(finished, self._competition, self.notes).meetings if finished else []
        if len(finished) > 1:
            self.notes += probable_duplicates(meetings, (self._competition.meetings or 1) > 1)
        return meetings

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
        for key in sorted(self._groups, key=_natural):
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
        slots = [at for at, date in enumerate(dates) if moment_of(date)]
        moments = comparable([moment for date in dates if (moment := moment_of(date))])
        in_order = (at for _moment, at in sorted(zip(moments, slots, strict=True)))
        moved, pair = dict(zip(slots, in_order, strict=True)), self._entrants.pair
        for at in (moved.get(slot, slot) for slot in range(len(stages))):
            series = [
                KnockOut((pair(meeting.sides[0]), pair(meeting.sides[1])), meeting)
                for meeting in stages[at].meetings
            ]
            if series:
                yield Round(self._competition.name, stages[at].name, dates[at], series)


def _in_order(first: Side, second: Side) -> tuple[Side, Side]:
    return (first, second) if first < second else (second, first)


def _natural(key: str) -> list[tuple[int, str]]:
    """Group 2 comes before group 10."""
    parts = re.split("([0-9]+)", fold(key))
    return [(len(part) if at % 2 else 0, part) for at, part in enumerate(parts)]


def _earliest(dates: Sequence[str]) -> str:
    read = {date: moment for date in dates if (moment := moment_of(date))}
    if not read:
        return next(filter(None, dates), "")
    return min(zip(comparable(list(read.values())), read, strict=True))[1]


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
