"""The knock-out rounds of one competition."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.series import Series
from ..records.model import Competition
from ..records.stage_names import is_for_losers, is_match_day, knock_out_rank
from .dates import date_order, moment_of, sorted_where_known, unsure_dates, with_years
from .entrants import Entrant, Entrants
from .entries import Side
from .fixtures import Fixture
from .meetings import Meeting
from .notes import Note


class KnockOut(NamedTuple):
    pairs: tuple[Entrant, Entrant]
    meeting: Meeting
    provisional: bool  # whether its winner hangs on a match that may be entered twice


class Tie(NamedTuple):
    """A place in the bracket: a meeting, played or not, or a bye."""

    fixture: Fixture
    pairs: list[Entrant]
    series: list[KnockOut]
    through: Side | None
    settled: bool  # with nobody through, where both pairs lose or leave


class Round(NamedTuple):
    competition: str
    name: str
    date: str
    ties: list[Tie]

    @property
    def series(self) -> list[KnockOut]:
        return [series for tie in self.ties for series in tie.series]


def rounds_of(
    fixtures: Sequence[Fixture], competition: Competition, entrants: Entrants, notes: list[Note]
) -> list[Round]:
    """As their names say; else by date; else the largest first."""
    found: dict[str, list[Fixture]] = {}
    for fixture in fixtures:
        if fixture.entries[0].knock_out:
            found.setdefault(fixture.entries[0].stage[1], []).append(fixture)
    stages = [found[key] for key in sorted(found, key=lambda key: -len(found[key]))]
    names = [stage[0].first.round for stage in stages]
    dates = [_earliest([e.date for f in stage for e in f.entries]) for stage in stages]
    ranks = {at: (rank,) for at, name in enumerate(names) if (rank := knock_out_rank(name)) is not None}  # fmt: skip
    numbers = {at: (int(key),) for at, s in enumerate(stages) if (key := s[0].first.stage[1]).isdecimal()}  # fmt: skip
    for at in unsure_dates(dates) if len(stages) > 1 else ():
        if at not in ranks and at not in numbers:
            notes.append(Note("date_unread", stages[at][0].first.place, names=(dates[at],)))
    order = sorted_where_known(sorted_where_known(date_order(dates), numbers), ranks)
    rounds = [
        Round(
            competition.name,
            names[at],
            dates[at],
            [_tie(f, competition, entrants) for f in stages[at]],
        )
        for at in order
    ]
    notes += _playing_on(rounds, entrants)
    return rounds


def _tie(fixture: Fixture, competition: Competition, entrants: Entrants) -> Tie:
    pairs, meetings = [entrants.pair(side) for side in fixture.sides if side], fixture.meetings
    if resting := fixture.first.resting:
        return Tie(fixture, pairs, [], resting, True)
    staying = [pair for pair, side in enumerate(fixture.sides) if side not in entrants.withdrawn]
    if len(staying) < 2 and not meetings:
        walkover = Series().given_to(staying[0] if staying else None)
        meetings = [Meeting([fixture.first], walkover, competition.walkover or (0, 0))]
    through = fixture.winner(meetings)
    doubt = fixture.winner(fixture.meetings) != fixture.winner(fixture.if_doubled)
    series = [
        KnockOut((entrants.pair(m.sides[0]), entrants.pair(m.sides[1])), m, doubt) for m in meetings
    ]
    return Tie(
        fixture, pairs, series, through, bool(through) or any(m.series.walkover for m in meetings)
    )


def _playing_on(rounds: Sequence[Round], entrants: Entrants) -> Iterator[Note]:
    out: dict[Side, Fixture] = {}
    named = set(entrants.withdrawn)  # it is not known when they left
    for found in rounds:
        if is_for_losers(found.name) or is_match_day(found.name):
            continue
        for tie in found.ties:
            for side in (side for side in tie.fixture.sides if side in out and side not in named):
                named.add(side)
                places = tie.fixture.first.place, out[side].first.place
                yield Note("knocked_out", *places, entrants.pair(side).shown)
        for tie in (tie for tie in found.ties if tie.settled):
            out |= {side: tie.fixture for side in tie.fixture.sides if side and side != tie.through}


def _earliest(dates: Sequence[str]) -> str:
    read = {date: moment for date in dates if (moment := moment_of(date))}
    if not read:
        return next(filter(None, dates), "")
    return min(zip(with_years(list(read.values())), read, strict=True))[1]
