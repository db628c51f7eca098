"""The tables of one competition: a group each, or one for the matches that have none."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from ..game.seats import Pair
from ..game.series import Marker
from ..records.model import Competition, TieBreak
from ..records.stage_names import is_play_off
from .entrants import Entrant, Entrants
from .entries import Side, alphabetical, in_order
from .fixtures import Fixture
from .meetings import Meeting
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
    by: By
    counts_series: bool
    # How many of the first places stay as they are, should a doubtful match be entered twice.
    sure_places: int

    @property
    def provisional(self) -> bool:
        return not self.sure_places


class Group:
    def __init__(
        self, fixtures: list[Fixture], competition: Competition | None, entrants: Entrants
    ) -> None:
        self.name = fixtures[0].first.group
        self._declared, self._entrants = competition is not None, entrants
        self._competition = competition or Competition()
        gone = set() if entrants.changing else entrants.withdrawn
        # A pair that withdraws takes its results with it, but leaves its rivals in the group.
        self.sides = {side for f in fixtures for side in f.sides if side and side not in gone}
        self._drawn = {side for f in fixtures if f.drawn or f.first.resting for side in f.sides}
        standing = [f for f in fixtures if self.sides.issuperset(f.sides)]
        self._play_offs = [m for f in standing if is_play_off(f.first.round) for m in f.meetings]
        self.fixtures = [fixture for fixture in standing if not is_play_off(fixture.first.round)]
        self._between: dict[tuple[Side, Side], list[Meeting]] = {}
        for fixture in self.fixtures:
            self._between.setdefault(in_order(*fixture.sides), []).extend(fixture.meetings)

    def extra_meetings(self) -> Iterator[Note]:
        """Those that are series of their own: in another round, or with no `best_of`."""
        competition, due = self._competition, self._competition.meetings or 1
        limited = self.name or competition.meetings or competition.best_of
        if self._declared and limited and not self._entrants.changing:
            for meetings in self._between.values():
                for extra in meetings[due:]:
                    places = extra.entries[0].place, meetings[0].entries[0].place
                    yield Note("extra_meeting", *places, number=due)

    def table(self, by: By) -> Table:
        meetings = [meeting for fixture in self.fixtures for meeting in fixture.meetings]
        rows = self._rows(meetings, by)
        sure = len(rows)
        if any(fixture.if_doubled != fixture.meetings for fixture in self.fixtures):
            other = self._rows([m for fixture in self.fixtures for m in fixture.if_doubled], by)
            places = {row.side: (row.position, row.shared) for row in other}
            moved = (row for row in rows if places.get(row.side) != (row.position, row.shared))
            sure = next((row.position - 1 for row in moved), sure)
        is_group = by == "pair" and (self._declared or bool(self.name))
        small = is_group and len(self.sides) <= MOST_PAIRS_IN_GRID and not self._entrants.changing
        pair = self._entrants.pair
        return Table(
            self._competition.name,
            self.name,
            rows,
            sum(meeting.matches for meeting in meetings),
            self._competition.tie_break,
            self._grid(rows) if small else None,
            [ToPlay((pair(a), pair(b)), left) for a, b, left in self.unplayed()] if small else [],
            by,
            any(len(meeting.series.markers) > 1 for meeting in meetings),
            sure,
        )

    def _rows(self, meetings: Sequence[Meeting], by: By) -> list[Standing]:
        waiting, steps = self.sides & self._drawn, self._competition.tie_break
        return standings(meetings, by, steps, self._entrants, waiting, self._play_offs)

    def unplayed(self) -> Iterator[tuple[Side, Side, int]]:
        """Every two pairs that have meetings left, and how many."""
        for first, second in combinations(sorted(self.sides, key=alphabetical), 2):
            played = len(self._between.get(in_order(first, second), ()))
            left = (self._competition.meetings or 1) - played
            if left > 0 and set(first).isdisjoint(second):  # nobody plays against themselves
                yield first, second, left

    def _grid(self, rows: Sequence[Standing]) -> list[list[list[Encounter]]]:
        def met(own: Side, other: Side) -> list[Encounter]:
            meetings = self._between.get(in_order(own, other), ())
            return [encounter(meeting, meeting.sides.index(own)) for meeting in meetings]

        return [[met(row.side, other.side) for other in rows] for row in rows]


def groups_of(
    fixtures: Sequence[Fixture], competition: Competition | None, entrants: Entrants
) -> list[Group]:
    found: dict[str, list[Fixture]] = {}
    for fixture in fixtures:
        if not fixture.entries[0].knock_out:
            found.setdefault(fixture.entries[0].stage[0], []).append(fixture)
    return [Group(found[key], competition, entrants) for key in sorted(found, key=natural)]


def encounter(meeting: Meeting, pair: Pair) -> Encounter:
    series = meeting.series
    if series.walkover:
        return Encounter("won" if series.winner == pair else "lost", None)
    score = series.markers[0] if len(series.markers) == 1 else series.wins
    ending: Ending = "won" if series.winner == pair else "lost"
    return Encounter("drawn" if series.winner is None else ending, (score[pair], score[1 - pair]))
