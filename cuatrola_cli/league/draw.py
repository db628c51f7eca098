"""The next stage of a competition, from its entries and its results so far."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, product, zip_longest
from string import ascii_uppercase
from typing import Literal, NamedTuple

from ..problems import LeagueKind, RecordError, problem, refuse
from ..records.stage_names import group_key
from .entrants import Entrant
from .entries import Side, in_order
from .groups import Group
from .schedules import NOBODY, Match, all_against_all, bracket, in_rounds, match_day
from .sections import Pending, Section
from .standings import Standing


class Line(NamedTuple):
    group: str
    round: int  # in a knock-out, how many places it has
    table: int | None  # a bye has none
    pairs: list[Entrant]


class Draw(NamedTuple):
    stage: Literal["groups", "knock_out", "match_day"]
    lines: list[Line]


class ResultsMissingError(RecordError):
    def __init__(self, missing: Sequence[Pending]) -> None:
        super().__init__([problem(LeagueKind.draw_results_missing, n=len(missing))])
        self.missing = missing


def next_stage(section: Section, seed: int) -> Draw:
    entrants, competition = section.entrants, section.competition
    rng = random.Random(seed)
    staying = [side for side in entrants.entered if side not in entrants.withdrawn]
    if section.champion:
        raise refuse(LeagueKind.draw_finished)
    if entrants.changing:
        return _match_day(section, staying, rng)
    if not section.bracket and (competition.groups or section.groups):
        if lines := _group_meetings(section, staying, rng):
            return Draw("groups", lines)
        _check_all_played(section)
        seeds, group_of = _qualified(section, rng)
        return _knock_out(section, bracket(seeds, group_of))
    if not section.bracket:
        _check_enough(staying, 2)
        return _knock_out(section, bracket(rng.sample(staying, len(staying)), {}))
    _check_all_played(section)
    return _knock_out(section, _next_places(section, staying, rng))


def _check_enough(sides: Sequence[Side], needed: int) -> None:
    if len(sides) < needed:
        raise refuse(LeagueKind.draw_too_few, n=len(sides), needed=needed)


def _check_all_played(section: Section) -> None:
    if pending := section.pending:
        raise ResultsMissingError(pending)


def _lines(section: Section, matches: Iterable[tuple[str, int, Match]]) -> list[Line]:
    """The tables are numbered anew in each round."""
    tables: Counter[int] = Counter()
    lines = []
    for group, number, match in matches:
        pairs = [section.entrants.pair(side) for side in match if side]
        tables[number] += len(pairs) == 2
        lines += [Line(group, number, tables[number] if pairs[1:] else None, pairs)] * bool(pairs)
    return lines


def _group_meetings(section: Section, staying: list[Side], rng: random.Random) -> list[Line]:
    """All of them at first. Later, those of a pair that has joined since."""
    groups = {group_key(group.name): group for group in section.groups}
    names = {key: group.name for key, group in groups.items()}
    members = {key: sorted(group.sides) for key, group in groups.items()}
    if not groups:
        _check_enough(staying, 2 * (section.competition.groups or 1))
        letters = ("".join(name) for n in count(1) for name in product(ascii_uppercase, repeat=n))
        names = {name: name for name, _ in zip(letters, range(section.competition.groups or 1), strict=False)}  # fmt: skip
        members = {key: [] for key in names}
    placed = {side for sides in members.values() for side in sides}
    late = [side for side in staying if side not in placed]
    for side in rng.sample(late, len(late)):
        min(members.values(), key=len).append(side)
    taken = (f.first.stage[1] for group in groups.values() for f in group.fixtures)
    first = 1 + max((int(key) for key in taken if key.isdecimal()), default=0)
    meetings = section.competition.meetings or 1
    schedules = [_rounds(members[key], groups.get(key), meetings) for key in names]
    return _lines(
        section,
        (
            (name, number, match)
            for number, rounds in enumerate(zip_longest(*schedules), first)
            for name, matches in zip(names.values(), rounds, strict=True)
            for match in matches or ()
        ),
    )


def _rounds(sides: list[Side], group: Group | None, meetings: int) -> list[list[Match]]:
    rounds = list(all_against_all(sides)) * meetings if len(sides) > 1 else []
    if group is None:
        return rounds
    known: Counter[Match] = Counter()
    for fixture in group.fixtures:
        known[in_order(*fixture.sides)] += len(fixture.meetings) or fixture.drawn
    wanted = Counter(in_order(*match) for found in rounds for match in found if all(match))
    return in_rounds((wanted - known).elements())


def _qualified(section: Section, rng: random.Random) -> tuple[list[Side], dict[Side, str]]:
    """The best placed first: by their place, and then by their results for each meeting."""
    cut = section.competition.qualify
    if not cut:
        raise refuse(LeagueKind.draw_finished)
    rows: list[tuple[int, Standing]] = []
    group_of: dict[Side, str] = {}
    for table in section.tables:
        if table.sure_places < min(cut, len(table.rows)):
            raise refuse(LeagueKind.draw_in_doubt)
        if table.rows[cut:] and table.rows[cut].position <= cut:
            level = [r.entrant for r in table.rows if r.position == table.rows[cut].position]
            names = [entrant.team or "/".join(entrant.shown) for entrant in level]
            raise refuse(LeagueKind.draw_tie_at_cut, names=names)
        rows += ((row.position, row) for row in table.rows[:cut])
        group_of |= {row.side: table.group for row in table.rows}
    _check_enough([row.side for _, row in rows], 2)

    def merit(entry: tuple[int, Standing]) -> tuple[float, ...]:
        place, row = entry
        played = row.figures[0] or 1
        return place, -row.won / played, (row.marker_against - row.marker_for) / played

    return [row.side for _, row in sorted(rng.sample(rows, len(rows)), key=merit)], group_of


def _next_places(section: Section, staying: list[Side], rng: random.Random) -> list[Side]:
    last = section.bracket[-1]
    if any(series.provisional for series in last.series):
        raise refuse(LeagueKind.draw_in_doubt)
    gone = section.entrants.withdrawn
    places = [
        tie.through if tie.through and tie.through not in gone else NOBODY for tie in last.ties
    ]
    # After a round that was written by hand, those who had no part in it come in, and rest first.
    seen = {side for fixture in section.fixtures for side in fixture.sides}
    by_hand = not any(tie.fixture.drawn for tie in last.ties)
    waiting = [side for side in staying if side not in seen] if by_hand else []
    alive = [*rng.sample(waiting, len(waiting)), *filter(None, places)]
    if len(alive) < 2:
        raise refuse(LeagueKind.draw_finished)
    if waiting or len(places).bit_count() > 1:
        return bracket(alive, {})
    while not any(map(all, zip(places[::2], places[1::2], strict=True))):
        places = [one or other for one, other in zip(places[::2], places[1::2], strict=True)]
    return places


def _knock_out(section: Section, places: Sequence[Side]) -> Draw:
    matches = zip(places[::2], places[1::2], strict=True)
    return Draw("knock_out", _lines(section, (("", len(places), match) for match in matches)))


def _match_day(section: Section, staying: list[Side], rng: random.Random) -> Draw:
    _check_enough(staying, 4)
    _check_all_played(section)
    players, fixtures = [key for (key,) in staying], section.fixtures
    days = {fixture.first.stage[1] for fixture in fixtures}
    present = {(key, f.first.stage[1]) for f in fixtures if all(f.sides) for s in f.sides for key in s}  # fmt: skip
    rested = Counter(key for key in players for day in days if (key, day) not in present)
    matches, resting = match_day(players, [f.sides for f in fixtures if all(f.sides)], rested, rng)
    number = 1 + max([len(days), *(int(day) for day in days if day.isdecimal())])
    matches += (((key,), NOBODY) for key in resting)
    return Draw("match_day", _lines(section, (("", number, match) for match in matches)))
