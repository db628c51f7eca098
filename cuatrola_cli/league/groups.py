"""The groups of one competition: their tables, and who goes through."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from ..game.seats import Pair
from ..game.series import Marker
from ..records.model import Competition, TieBreak
from ..records.stage_names import group_key, is_play_off
from .entrants import Entrant, Entrants
from .meetings import Meeting, Programme
from .natural_order import natural
from .notes import Note
from .sides import Side, alphabetical, in_order
from .standings import By, Ending, Standing, Tally, ending_for, ranked

MOST_PAIRS_IN_GRID = 24


class Encounter(NamedTuple):
    """A meeting as one of its pairs had it."""

    ending: Ending
    score: Marker | None  # a match's marker, or the matches of a series; a walkover has none


class ToPlay(NamedTuple):
    pairs: tuple[Entrant, Entrant]
    meetings: int


class Cut(NamedTuple):
    """Who takes the first places of a group, as far as its results tell."""

    through: list[Standing]
    undecided: list[Standing]  # those who may yet take a place that is left
    needs_play_off: bool  # whether all has been played, and the undecided are level


class Table(NamedTuple):
    competition: str
    group: str
    by: By
    rows: list[Standing]
    matches: int
    tie_break: tuple[TieBreak, ...]
    grid: list[list[list[Encounter]]] | None  # each row against each other row
    to_play: list[ToPlay]
    counts_series: bool
    in_doubt: bool  # whether a doubt could change it
    # How many of the first places stay as they are, if each probable duplicate is one.
    sure_places: int
    qualify: int | None
    cut: Cut | None
    play_offs: list[Meeting]  # those that have a result

    @property
    def provisional(self) -> bool:
        return self.in_doubt or not self.sure_places


class Group:
    def __init__(
        self,
        name: str,
        meetings: list[Meeting],
        members: set[Side],
        listed: set[Side],
        terms: Competition,
        entrants: Entrants,
    ) -> None:
        """`members` are to play all against all. The `listed` have a row before they play."""
        self.name = name
        self.sides = members
        self._listed = listed
        self._terms = terms
        self._entrants = entrants
        self.play_offs = [m for m in meetings if m.round and is_play_off(m.round)]
        self.meetings = [m for m in meetings if not (m.round and is_play_off(m.round))]
        self._results = [meeting for meeting in self.meetings if meeting.state == "result"]

    def without(self, annulled: Collection[Side]) -> "Group":
        """The group without some pairs, and without their results."""
        if self.sides.isdisjoint(annulled):
            return self
        members = self.sides.difference(annulled)
        meetings = [m for m in (*self.meetings, *self.play_offs) if members.issuperset(m.sides)]
        return Group(self.name, meetings, members, self._listed, self._terms, self._entrants)

    @cached_property
    def _between(self) -> dict[tuple[Side, Side], list[Meeting]]:
        """The meetings of each two pairs that have been played, whether in doubt or not."""
        between: dict[tuple[Side, Side], list[Meeting]] = {}
        for meeting in self.meetings:
            if meeting.state != "open":
                between.setdefault(in_order(*meeting.sides), []).append(meeting)
        return between

    @cached_property
    def rows(self) -> list[Standing]:
        return self._ranked(self._by_pair)

    @cached_property
    def _by_pair(self) -> Tally:
        return self._tally("pair")

    def _tally(self, by: By) -> Tally:
        tally = Tally(by, self._entrants, self.sides & self._listed)
        tally.add(self._results)
        return tally

    def _ranked(self, tally: Tally) -> list[Standing]:
        return ranked(tally.rows(), self._terms.tie_break, self.play_offs)

    def unplayed(self) -> Iterator[tuple[Side, Side, int]]:
        """Every two pairs that have meetings left, and how many."""
        for first, second in combinations(sorted(self.sides, key=alphabetical), 2):
            played = len(self._between.get(in_order(first, second), ()))
            left = (self._terms.meetings or 1) - played
            if left > 0 and set(first).isdisjoint(second):  # nobody plays against themselves
                yield first, second, left

    @property
    def has_doubt(self) -> bool:
        return any(meeting.state == "doubt" for meeting in (*self.meetings, *self.play_offs))

    @cached_property
    def is_complete(self) -> bool:
        if not self._entrants.entered:  # then some pairs may have met more often than is due
            return next(self.unplayed(), None) is None
        due = math.comb(len(self.sides), 2) * (self._terms.meetings or 1)
        return due <= len(self._results) == len(self.meetings)

    def cut(self, places: int) -> Cut:
        rows = self.rows
        if not self.is_complete:
            return self._cut_so_far(places)
        if len(rows) <= places or rows[places].position > places:
            return Cut(through=rows[:places], undecided=[], needs_play_off=False)
        contested = rows[places].position
        return Cut(
            through=[row for row in rows if row.position < contested],
            undecided=[row for row in rows if row.position == contested],
            needs_play_off=True,
        )

    def _cut_so_far(self, places: int) -> Cut:
        """Who is already sure of a place, in a group that has meetings left.

        A pair is sure if all the pairs that can still reach its number of wins would fit in the
        places.
        """
        meetings_each = (len(self.sides) - 1) * (self._terms.meetings or 1)
        rows = self.rows + [
            Standing(self._entrants.pair(side))
            for side in sorted(self.sides.difference(row.side for row in self.rows))
        ]
        most_wins = Counter(row.won + max(meetings_each - row.played, 0) for row in rows)
        through = []
        for row in rows[:places]:
            can_equal = sum(count for wins, count in most_wins.items() if wins >= row.won)
            if can_equal <= places:  # the row itself is one of them
                through.append(row)
        undecided = [row for row in rows if row not in through] if len(through) < places else []
        return Cut(through, undecided, needs_play_off=False)

    def extra_meeting_notes(self) -> Iterator[Note]:
        """Without entries, a meeting beyond `meetings` is counted if it is a series of its own."""
        terms = self._terms
        due = terms.meetings or 1
        if len(self._results) > due and (self.name or terms.meetings or terms.best_of):
            for first, *others in self._between.values():
                for extra in others[due - 1 :]:
                    place, earlier = extra.reports[0].place, first.reports[0].place
                    yield Note("extra_meeting", place, earlier, number=due)

    def table(self, by: By, programme: Programme, has_grid: bool, cut: Cut | None) -> Table:
        tally = self._by_pair if by == "pair" else self._tally(by)
        rows = self.rows if by == "pair" else self._ranked(tally)
        has_grid = has_grid and by == "pair" and len(self.sides) <= MOST_PAIRS_IN_GRID
        return Table(
            competition=self._terms.name,
            group=self.name,
            by=by,
            rows=rows,
            matches=sum(meeting.matches for meeting in self._results),
            tie_break=self._terms.tie_break,
            grid=self._grid(rows) if has_grid else None,
            to_play=self._to_play() if has_grid else [],
            counts_series=any(len(meeting.series.markers) > 1 for meeting in self._results),
            in_doubt=self.has_doubt,
            sure_places=self._sure_places(rows, tally, programme),
            qualify=self._terms.qualify,
            cut=cut,
            play_offs=[meeting for meeting in self.play_offs if meeting.state == "result"],
        )

    def _sure_places(self, rows: list[Standing], tally: Tally, programme: Programme) -> int:
        """How many of the first places stay the same without the probable duplicates."""
        replaced = programme.duplicates
        if not replaced:
            return len(rows)
        tally = tally.copy()
        for sides, meetings in replaced.items():
            if self.sides.issuperset(sides):
                tally.add(filter(self._is_own_result, meetings.as_counted), times=-1)
                tally.add(filter(self._is_own_result, meetings.without_them))
        places = {row.side: (row.position, row.shared) for row in self._ranked(tally)}
        for row in rows:
            if places[row.side] != (row.position, row.shared):
                return row.position - 1
        return len(rows)

    def _is_own_result(self, meeting: Meeting) -> bool:
        is_own = not meeting.is_knock_out and group_key(meeting.group) == group_key(self.name)
        return is_own and meeting.state == "result" and not is_play_off(meeting.round)

    def _to_play(self) -> list[ToPlay]:
        pair = self._entrants.pair
        return [ToPlay((pair(one), pair(other)), left) for one, other, left in self.unplayed()]

    def _grid(self, rows: Sequence[Standing]) -> list[list[list[Encounter]]]:
        def met(own: Side, other: Side) -> list[Encounter]:
            meetings = self._between.get(in_order(own, other), ())
            return [_encounter(m, m.sides.index(own)) for m in meetings if m.state == "result"]

        return [[met(row.side, other.side) for other in rows] for row in rows]


def groups_of(programme: Programme, terms: Competition, entrants: Entrants) -> list[Group]:
    """The groups in order of name, still with any pairs that have withdrawn."""
    names: dict[str, str] = {}
    meetings: dict[str, list[Meeting]] = {}
    resting: dict[str, set[Side]] = {}
    for meeting in programme.meetings:
        if not meeting.is_knock_out:
            key = group_key(meeting.group)
            names.setdefault(key, meeting.group)
            meetings.setdefault(key, []).append(meeting)
    for bye in programme.byes:
        if not bye.is_knock_out:
            names.setdefault(group_key(bye.group), bye.group)
            resting.setdefault(group_key(bye.group), set()).add(bye.pair.side)

    groups = []
    for key in sorted(names, key=natural):
        own = meetings.get(key, [])
        members = {side for meeting in own for side in meeting.sides}
        listed = {side for m in own if m.drawn or m.state == "doubt" for side in m.sides}
        players = {(player,) for side in members if len(side) == 2 for player in side}
        # A player who rests is no pair. Only a table by player has a row for one.
        listed |= resting.get(key, set()) - (set() if entrants.changing else players)
        members |= listed
        if list(names) == [""] and not entrants.changing:
            members.update(entrants.entered)
        groups.append(Group(names[key], own, members, listed, terms, entrants))
    return groups


def _encounter(meeting: Meeting, pair: Pair) -> Encounter:
    series = meeting.series
    if series.walkover:
        return Encounter(ending_for(series, pair), score=None)
    score = series.markers[0] if len(series.markers) == 1 else series.wins
    return Encounter(ending_for(series, pair), (score[pair], score[1 - pair]))
