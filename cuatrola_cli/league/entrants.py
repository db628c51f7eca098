"""The pairs of one competition, under all the names that they are given."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..records.model import Competition, NamedPair
from ..records.pairs_reader import split_partners
from ..records.values import team_of
from ..records.vocabulary import name_key
from .names import Names
from .notes import Note, Place
from .reports import Report
from .sides import Side, side_key

# Other joints may belong to a name, as in `Ron con Cola` and `Padre e Hijo`.
_PLAIN_JOINT = re.compile(r"\s(?:y|and)\s|[/&+,;-]")


class Entrant(NamedTuple):
    """A pair or a player. A team with no players given stands for them."""

    side: Side
    players: tuple[str, ...]
    team: str = ""
    shown: tuple[str, ...] = ()  # its players in the order written, or its whole name as written
    namesake: bool = False  # whether another pair has this team's name


class _Team(NamedTuple):
    side: Side
    place: Place  # where its players were first given


class Entrants:
    def __init__(
        self, reports: Sequence[Report], terms: Competition, place: Place, names: Names
    ) -> None:
        """`place` is that of the terms."""
        self.changing = terms.partners == "changing"
        self.team_clashes: dict[tuple[Side, Side], Note] = {}  # by the name's key, and the pair
        self._names = names
        self._teams: dict[Side, _Team] = {}  # by the key of the team's name
        self._team_name: dict[Side, str] = {}
        self._written: dict[Side, str] = {}
        self._with_substitute: dict[Side, Side] = {}
        self._lone_names: set[Side] = set()
        self._entrants: dict[Side, Entrant] = {}

        declared_teams = [NamedPair(team, players) for team, players in terms.teams]
        for pair in (*declared_teams, *terms.entries):
            names.learn(pair.players or [pair.team], place)
            self._learn(pair.team, pair.written, _side_of(pair), place)
        self._learn_from(reports)
        self.entered = [self.side_named(pair) for pair in terms.entries]
        self.withdrawn = {self.side_named(pair) for pair in terms.withdrawn}
        self._entry_of = {key: side for side in self.entered for key in side}
        self._lone_names.update(side for side in self.entered if len(side) == 1)
        self._is_entered = set(self.entered)

    @property
    def staying(self) -> list[Side]:
        return [side for side in self.entered if side not in self.withdrawn]

    @property
    def knows_pairs(self) -> bool:
        """Whether any pair is known by an entry or a team's name, and so can have a substitute."""
        return bool(self._teams or self.entered)

    def _learn_from(self, reports: Sequence[Report]) -> None:
        for report in reports:
            if not report.finished:
                self._names.learn(report.players, report.place)
            first, second = report.sides
            is_known = first in self._written and second in self._written
            if not report.paired or (is_known and not any(report.teams)):
                continue
            for side, team, written in zip(report.sides, report.teams, report.written, strict=True):
                if len(side) == 1:
                    self._lone_names.add(side)
                else:
                    self._learn(team, written, side, report.place)

    def _learn(self, team: str, written: str, side: Side, place: Place) -> None:
        if written:
            self._written.setdefault(side, written)
        if not team or len(side) != 2:
            return
        self._team_name.setdefault(side, team)
        # Alone on a slip, a name like "Pan y Vino" is read as two players.
        key = side_key(split_partners(team))
        first = self._teams.setdefault(key, _Team(side, place))
        if first.side == side:
            return
        if set(first.side) & set(side):
            self._with_substitute[side] = first.side
        else:
            note = Note("team_twice", place, first.place, names=(team,))
            self.team_clashes.setdefault((key, side), note)

    def has_entered(self, *sides: Side) -> bool:
        return self._is_entered.issuperset(sides)

    def side_named(self, pair: NamedPair) -> Side:
        return self._team_behind(_side_of(pair))

    def _team_behind(self, side: Side) -> Side:
        return self._teams[side].side if side in self._teams else side

    def identified(self, reports: list[Report]) -> list[Report]:
        """The reports with each team's name, and each pair with a substitute, as the pair."""
        if not (self.knows_pairs or self._lone_names):
            return reports
        return [self._identified(report) for report in reports]

    def _identified(self, report: Report) -> Report:
        if self._is_entered.issuperset(report.sides):
            return report
        first, second = (self.pair_behind(side, report.paired) for side in report.sides)
        if first == second or (first, second) == report.sides:
            return report
        return report.counted_for((first, second))

    def pair_behind(self, side: Side, may_be_team: bool = True) -> Side:
        if self.changing:
            return side
        if side in self._teams and may_be_team:
            return self._teams[side].side
        if team := self._team_seated_as(side):
            return team
        own_pairs = self.entries_of(side)
        if len(side) == 2 and len(own_pairs) == 1 and len(own_pairs[0]) == 2:
            return own_pairs[0]
        return side if side in own_pairs else self._with_substitute.get(side, side)

    def _team_seated_as(self, side: Side) -> Side | None:
        """A phone seats a team whose players it does not know as `Bravos 1` and `Bravos 2`."""
        team = team_of(*side) if len(side) == 2 else None
        if team is None:
            return None
        name = side_key(split_partners(team))
        return self._team_behind(name) if name in self._lone_names or name in self._teams else None

    def entries_of(self, players: Iterable[str]) -> list[Side]:
        """The entered pairs that these players belong to."""
        return list(dict.fromkeys(self._entry_of[key] for key in players if key in self._entry_of))

    def spelled(self, keys: Iterable[str]) -> tuple[str, ...]:
        return self._names.spelled(keys)

    def pair(self, side: Side) -> Entrant:
        if side not in self._entrants:
            self._entrants[side] = self._new_entrant(side)
        return self._entrants[side]

    def _new_entrant(self, side: Side) -> Entrant:
        if self.changing and len(side) == 1:
            return self.player(side)
        players = self.spelled(side)
        team = players[0] if len(side) == 1 else self._team_name.get(side, "")
        written = self._written.get(side)
        if not written:
            shown = players
        elif _PLAIN_JOINT.search(written):
            shown = self.spelled(map(name_key, split_partners(written)))
        else:
            shown = (written,)
        namesake = any(note.names == (team,) for note in self.team_clashes.values())
        return Entrant(side, players, team=team, shown=shown, namesake=namesake)

    def player(self, side: Side) -> Entrant:
        return Entrant(side, self.spelled(side), shown=self.spelled(side))

    def sorted_pairs(self, sides: Iterable[Side]) -> tuple[Entrant, ...]:
        return tuple(self.pair(side) for side in sorted(sides))


def _side_of(pair: NamedPair) -> Side:
    return side_key(pair.players or [pair.team])
