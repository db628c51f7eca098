"""The pairs of one competition: their team names, and those entered in two places."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.seats import PAIRS
from ..records.pairs_reader import split_partners
from ..records.vocabulary import name_key
from .entries import Entry, Side, side_key
from .names import Names
from .notes import Note, Place
from .season import Declared


class Entrant(NamedTuple):
    """A pair or a player, as it is shown. A team with no players given stands for them."""

    players: tuple[str, ...]
    team: str = ""


class Entrants:
    def __init__(self, entries: Sequence[Entry], declared: Declared | None, names: Names) -> None:
        self._names, self._declared = names, declared
        self._team_of: dict[Side, str] = {}
        self._called: dict[Side, tuple[Side, Place]] = {}
        self._clashes: dict[tuple[Side, Side], Note] = {}
        if declared:
            for team, players in declared.competition.teams:
                names.learn(players, declared.place)
                self._name_team(team, side_key(players), declared.place)
        for entry in entries:
            if not entry.finished:
                names.learn(entry.players, entry.place)
            for pair in PAIRS if entry.paired else ():
                if entry.teams[pair] and len(entry.sides[pair]) == 2:
                    self._name_team(entry.teams[pair], entry.sides[pair], entry.place)

    def _name_team(self, team: str, side: Side, place: Place) -> None:
        self._team_of.setdefault(side, team)
        # Alone on a slip, a name like "Pan y Vino" is read as two players.
        key = side_key(split_partners(team))
        first, earlier = self._called.setdefault(key, (side, place))
        if first != side:
            self._clashes.setdefault((key, side), Note("team_twice", place, earlier, (team,)))

    def identified(self, entry: Entry) -> Entry:
        """With each team's name replaced by its players, where they are known."""
        if not (entry.paired and self._called):
            return entry
        first, second = (self._called.get(side, (side,))[0] for side in entry.sides)
        return entry if first == second else entry._replace(sides=(first, second))

    def pair(self, side: Side) -> Entrant:
        players = self._names.spelled(side)
        return Entrant(players, self._team_of.get(side, "") if side[1:] else players[0])

    def player(self, side: Side) -> Entrant:
        return Entrant(self._names.spelled(side))

    def doubts(self, entries: Sequence[Entry]) -> Iterator[Note]:
        yield from self._clashes.values()
        yield from self._doubtful_teams(entries)
        # Outside a competition, people change partners as they please.
        entered = [entry for entry in entries if self._declared or entry.group or entry.round]
        yield from self._in_two_groups(entered)
        yield from self._in_two_pairs(entered)

    def _doubtful_teams(self, entries: Sequence[Entry]) -> Iterator[Note]:
        """A name alone may be half of a pair, or a pair with its "y" forgotten."""
        places = _first_places(entries) if any(entry.paired for entry in entries) else {}
        alone = [side for side in places if len(side) == 1]
        pairs = [side for side in places if len(side) == 2] if alone else []
        known = {name for side in pairs for name in (*side, " ".join(side), " ".join(side[::-1]))}
        listed = self._declared and self._declared.competition.teams
        for side in alone:
            if listed or side[0] in known:
                yield Note("team_unknown", places[side], names=self._names.spelled(side))

    def _in_two_groups(self, entries: Sequence[Entry]) -> Iterator[Note]:
        groups: dict[Side, dict[str, Entry]] = {}
        for entry in entries:
            for side in () if entry.knock_out else entry.sides:
                seen, group = groups.setdefault(side, {}), name_key(entry.group)
                if seen and group not in seen:
                    first = next(iter(seen.values()))
                    yield Note("two_groups", entry.place, first.place, self._names.spelled(side))
                seen.setdefault(group, entry)

    def _in_two_pairs(self, entries: Sequence[Entry]) -> Iterator[Note]:
        first_pair: dict[str, tuple[Side, Place]] = {}
        named = set()
        for side, place in _first_places(entries).items():
            for key in side if side[1:] else ():
                first, earlier = first_pair.setdefault(key, (side, place))
                if first != side and key not in named:
                    named.add(key)
                    partners = (other for pair in (side, first) for other in pair if other != key)
                    yield Note("two_pairs", place, earlier, self._names.spelled((key, *partners)))


def _first_places(entries: Sequence[Entry]) -> dict[Side, Place]:
    places: dict[Side, Place] = {}
    for entry in entries:
        for side in entry.sides:
            places.setdefault(side, entry.place)
    return places
