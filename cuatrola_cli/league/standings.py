"""One table: a row for each pair or player, in order."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from ..game.seats import Pair
from ..game.series import Marker, Series
from ..records.model import TieBreak
from .entrants import Entrant, Entrants
from .meetings import Meeting, points_of
from .sides import Side, alphabetical

By = Literal["pair", "player"]
TieBreakStep = TieBreak | Literal["play_off"]
Ending = Literal["won", "drawn", "lost"]


class _Share(NamedTuple):
    """What one meeting adds to a row."""

    ending: Ending
    marker_for: int
    marker_against: int


@dataclass(slots=True)
class Standing:
    entrant: Entrant
    position: int = 0
    shared: bool = False
    decided_by: TieBreakStep | None = None  # the last step that parted this row from others
    won: int = 0
    drawn: int = 0
    lost: int = 0
    marker_for: int = 0
    marker_against: int = 0
    beaten: list[Side] = field(default_factory=list)  # the pair that lost, for each win

    @property
    def side(self) -> Side:
        return self.entrant.side

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.marker_for - self.marker_against

    def add(self, share: _Share, rival: Side, times: Literal[1, -1]) -> None:
        self.marker_for += times * share.marker_for
        self.marker_against += times * share.marker_against
        if share.ending == "lost":
            self.lost += times
        elif share.ending == "drawn":
            self.drawn += times
        elif times == 1:
            self.won += 1
            self.beaten.append(rival)
        else:
            self.won -= 1
            self.beaten.remove(rival)


Merit = Callable[[Standing], int]


class Tally:
    """The figures of each pair or player, as results are added or taken away."""

    def __init__(self, by: By, entrants: Entrants, listed: Iterable[Side]) -> None:
        """The `listed` pairs get a row even if they have not played."""
        self._by = by
        self._entrants = entrants
        self._rows: dict[Side, Standing] = {}
        self._rows_of_pair: dict[Side, list[Standing]] = {}
        for side in listed:
            self._rows_of(side)

    def _rows_of(self, pair: Side) -> list[Standing]:
        if pair not in self._rows_of_pair:
            if self._by == "pair":
                entrants = [self._entrants.pair(pair)]
            else:
                entrants = [self._entrants.player((key,)) for key in pair]
            rows = [self._rows.setdefault(entrant.side, Standing(entrant)) for entrant in entrants]
            self._rows_of_pair[pair] = rows
        return self._rows_of_pair[pair]

    def add(self, results: Iterable[Meeting], times: Literal[1, -1] = 1) -> None:
        for meeting in results:
            first, second = meeting.sides
            for_first, for_second = _shares(meeting.series, meeting.credit)
            for row in self._rows_of(first):
                row.add(for_first, second, times)
            for row in self._rows_of(second):
                row.add(for_second, first, times)

    def rows(self) -> list[Standing]:
        return [self._rows[side] for side in sorted(self._rows, key=alphabetical)]

    def copy(self) -> "Tally":
        tally = Tally(self._by, self._entrants, listed=())
        for side, row in self._rows.items():
            tally._rows[side] = replace(row, beaten=list(row.beaten))
        return tally


@lru_cache(maxsize=4096)
def _shares(series: Series, credit: Marker) -> tuple[_Share, _Share]:
    first, second = points_of(series, credit)
    return _Share(ending_for(series, 0), first, second), _Share(
        ending_for(series, 1), second, first
    )


def ending_for(series: Series, pair: Pair) -> Ending:
    if series.winner == pair:
        return "won"
    return "drawn" if series.winner is None and not series.walkover else "lost"


def ranked(
    rows: list[Standing], tie_break: Sequence[TieBreak], play_offs: Sequence[Meeting]
) -> list[Standing]:
    """The rows in order, each given its position. A play-off comes after every step but lots."""
    levels = [
        on_draws
        for on_wins in _parted(rows, lambda row: row.won)
        for on_draws in _parted(on_wins, lambda row: row.drawn)
    ]
    steps: list[TieBreakStep] = [step for step in tie_break if step != "lots"]
    steps.append("play_off")
    if "lots" in tie_break:
        steps.append("lots")
    for step in steps:
        levels = [part for level in levels for part in _parted_by(step, level, play_offs)]
    ordered: list[Standing] = []
    for level in levels:
        for row in level:
            row.position = len(ordered) + 1
            row.shared = len(level) > 1
        ordered += level
    return ordered


def _parted(rows: list[Standing], merit: Merit) -> list[list[Standing]]:
    """The rows in sets of equal merit, with the best set first."""
    return [list(level) for _, level in groupby(sorted(rows, key=merit, reverse=True), merit)]


def _parted_by(
    step: TieBreakStep, level: list[Standing], play_offs: Sequence[Meeting]
) -> list[list[Standing]]:
    if len(level) == 1:
        return [level]
    parts = _parted(level, _merit(step, {row.side for row in level}, play_offs))
    if len(parts) > 1:
        for row in level:
            row.decided_by = step if row.played else None
    return parts


def _merit(step: TieBreakStep, level: set[Side], play_offs: Sequence[Meeting]) -> Merit:
    if step == "difference":
        return lambda row: row.difference
    if step == "for":
        return lambda row: row.marker_for
    if step == "head_to_head":
        return lambda row: sum(_is_among(loser, level) for loser in row.beaten)
    if step == "play_off":
        wins = _play_off_wins(level, play_offs)
        return lambda row: wins[row.side]
    hat = hashlib.sha256(repr(sorted(level)).encode()).hexdigest()
    return lambda row: _lot(hat, row.side) if row.played else 0


def _is_among(pair: Side, rows: set[Side]) -> bool:
    """Whether a pair has one of these rows or, in a table by player, one of its players has."""
    return pair in rows or (pair[0],) in rows or (pair[-1],) in rows


def _play_off_wins(level: set[Side], play_offs: Sequence[Meeting]) -> Counter[Side]:
    """Each pair's wins in the play-offs, which count only once every level pair has played."""
    own = [meeting for meeting in play_offs if level.issuperset(meeting.sides)]
    have_played = {side for meeting in own for side in meeting.sides}
    if have_played != level or any(meeting.state != "result" for meeting in own):
        return Counter()
    return Counter(meeting.winner.side for meeting in own if meeting.winner)


def _lot(hat: str, side: Side) -> int:
    """A number that looks random, and depends only on a pair and on who is in the hat with it."""
    return int.from_bytes(hashlib.sha256(repr((hat, side)).encode()).digest())
