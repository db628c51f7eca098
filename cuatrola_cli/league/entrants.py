"""The pairs of one competition: their team names, and those entered in two places."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.seats import PAIRS
from ..records.model import Competition, NamedPair
from ..records.pairs_reader import split_partners
from ..records.vocabulary import name_key
from .entries import Entry, Side, side_key
from .names import Names
from .notes import Note, Place
from .season import Declared

# Other joints may belong to a name, as in `Ron con Cola` and `Padre e Hijo`.
_PLAIN_JOINT = re.compile(r"\s(?:y|and)\s|[/&+,;-]")


class Entrant(NamedTuple):
    """A pair or a player. A team with no players given stands for them."""

    players: tuple[str, ...]
    team: str = ""
    shown: tuple[str, ...] = ()  # its players in the order written, or its whole name as written
    namesake: bool = False  # whether another pair has this team's name


class Entrants:
    def __init__(self, entries: Sequence[Entry], declared: Declared | None, names: Names) -> None:
        self._names, self._declared = names, declared
        self._team_of: dict[Side, str] = {}
        self._written: dict[Side, str] = {}
        self._called: dict[Side, tuple[Side, Place]] = {}
        self._clashes: dict[tuple[Side, Side], Note] = {}
        self._stands_for: dict[Side, Side] = {}
        self._substitutes: dict[Side, Note] = {}
        competition = declared.competition if declared else Competition()
        self.changing = competition.partners == "changing"
        self.entered: list[Side] = []
        if declared:
            teams = (NamedPair(team, players) for team, players in competition.teams)
            for pair in (*teams, *competition.entries):
                names.learn(pair.players or [pair.team], declared.place)
                self._learn(pair.team, pair.written, _side_of(pair), declared.place)
            self.entered = list(map(self.side_named, competition.entries))
        self._entry_of = {key: side for side in self.entered for key in side}
        for entry in entries:
            if not entry.finished:
                names.learn(entry.players, entry.place)
            for p in PAIRS if entry.paired else ():
                self._learn(entry.teams[p], entry.written[p], entry.sides[p], entry.place)
        self.withdrawn = set(map(self.side_named, competition.withdrawn))

    def _learn(self, team: str, written: str, side: Side, place: Place) -> None:
        if written:
            self._written.setdefault(side, written)
        if team and len(side) == 2:
            self._team_of.setdefault(side, team)
            # Alone on a slip, a name like "Pan y Vino" is read as two players.
            key = side_key(split_partners(team))
            first, earlier = self._called.setdefault(key, (side, place))
            if len({*first, *side}) == 3:
                self._stands_for[side] = first
            elif first != side:
                self._clashes.setdefault((key, side), Note("team_twice", place, earlier, (team,)))

    def side_named(self, pair: NamedPair) -> Side:
        side = _side_of(pair)
        return self._called.get(side, (side,))[0]

    def identified(self, entry: Entry) -> Entry:
        """With each team's name, and each pair with a substitute, as the pair that entered."""
        if self.changing:
            return entry._replace(knock_out=False)
        if not (self._called or self.entered):
            return entry
        first, second = (self._pair_behind(side, entry) for side in entry.sides)
        return entry if first == second else entry._replace(sides=(first, second))

    def _pair_behind(self, side: Side, entry: Entry) -> Side:
        if entry.paired and side in self._called:
            return self._called[side][0]
        known = [self._entry_of[key] for key in side if key in self._entry_of]
        pair = known[0] if len(known) == 1 == len(side) - 1 else self._stands_for.get(side, side)
        if pair == side or side in known or len(pair) == 1:
            return side
        [new], [absent] = set(side) - set(pair), set(pair) - set(side)
        note = Note("substitute", entry.place, names=self._names.spelled((new, absent)))
        self._substitutes.setdefault(side, note)
        return pair

    def pair(self, side: Side) -> Entrant:
        players, written = self._names.spelled(side), self._written.get(side, "")
        team = self._team_of.get(side, "") if side[1:] else players[0]
        if not written:
            shown = players
        elif _PLAIN_JOINT.search(written):
            shown = self._names.spelled(map(name_key, split_partners(written)))
        else:
            shown = (written,)
        namesake = any(note.names == (team,) for note in self._clashes.values())
        return Entrant(players, team, shown, namesake)

    def player(self, side: Side) -> Entrant:
        return Entrant(self._names.spelled(side), shown=self._names.spelled(side))

    def doubts(self, entries: Sequence[Entry]) -> Iterator[Note]:
        yield from self._clashes.values()
        yield from self._substitutes.values()
        yield from self._doubtful_teams(entries)
        yield from self._not_entered(entries)
        if self.changing:
            return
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

    def _not_entered(self, entries: Sequence[Entry]) -> Iterator[Note]:
        entered = set(self.entered)
        for side, place in _first_places(entries).items() if entered else ():
            for own in [(key,) for key in side] if self.changing else [side]:
                if own not in entered | self.withdrawn:
                    entered.add(own)
                    yield Note("not_entered", place, names=self._names.spelled(own))

    def _in_two_groups(self, entries: Sequence[Entry]) -> Iterator[Note]:
        groups: dict[Side, dict[str, Entry]] = {}
        for entry in entries:
            for side in () if entry.knock_out else filter(None, entry.sides):
                seen, group = groups.setdefault(side, {}), entry.stage[0]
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
        for side in filter(None, entry.sides):
            places.setdefault(side, entry.place)
    return places


def _side_of(pair: NamedPair) -> Side:
    return side_key(pair.players or [pair.team])
