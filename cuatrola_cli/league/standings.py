"""One table: a row for each pair or player, in order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from ..game.seats import PAIRS
from ..records.model import TieBreak
from .entrants import Entrant, Entrants
from .entries import Side, alphabetical
from .meetings import Meeting

By = Literal["pair", "player"]
Step = TieBreak | Literal["play_off"]


@dataclass(slots=True)
class Standing:
    side: Side
    entrant: Entrant
    position: int = 0
    shared: bool = False
    decided_by: Step | None = None  # the last step that parted this row from others
    won: int = 0
    drawn: int = 0
    lost: int = 0
    marker_for: int = 0
    marker_against: int = 0
    beaten: list[list[Side]] = field(default_factory=list)  # the rows that lost, for each win

    @property
    def figures(self) -> tuple[int, ...]:
        played = self.won + self.drawn + self.lost
        return played, self.won, self.drawn, self.lost, self.marker_for, self.marker_against


def standings(
    meetings: Sequence[Meeting],
    by: By,
    tie_break: Sequence[TieBreak],
    entrants: Entrants,
    waiting: Iterable[Side] = (),
    play_offs: Sequence[Meeting] = (),
) -> list[Standing]:
    """`waiting` get a row though they have not played. Play-offs only part those who stay level."""
    rows = _tally(meetings, by, entrants, waiting)
    extra = Counter(m.sides[m.series.winner] for m in play_offs if m.series.winner is not None)
    ranked: list[Standing] = []
    for on_results in _parted(rows, lambda row: (row.won, row.drawn)):
        for level in _tie_broken(on_results, tie_break):
            for part in _parted(level, lambda row: (extra[row.side],)):
                for row in part:
                    row.position, row.shared = len(ranked) + 1, len(part) > 1
                    row.decided_by = "play_off" if len(part) < len(level) else row.decided_by
                ranked += part
    return ranked


def _tally(
    meetings: Sequence[Meeting], by: By, entrants: Entrants, waiting: Iterable[Side]
) -> list[Standing]:
    entrant = entrants.pair if by == "pair" else entrants.player
    rows = {own: Standing(own, entrant(own)) for side in waiting for own in _rows_of(side, by)}
    for meeting in meetings:
        marker, winner = meeting.marker, meeting.series.winner
        sides = [_rows_of(side, by) for side in meeting.sides]
        for pair in PAIRS:
            for side in sides[pair]:
                if side not in rows:
                    rows[side] = Standing(side, entrant(side))
                row = rows[side]
                if winner == pair:
                    row.won += 1
                    row.beaten.append(sides[1 - pair])
                elif winner is None and not meeting.series.walkover:
                    row.drawn += 1
                else:
                    row.lost += 1
                row.marker_for += marker[pair]
                row.marker_against += marker[1 - pair]
    return [rows[side] for side in sorted(rows, key=alphabetical)]


def _rows_of(side: Side, by: By) -> list[Side]:
    return [side] if by == "pair" else [(key,) for key in side]


def _parted(
    rows: list[Standing], merit: Callable[[Standing], tuple[int, ...]]
) -> list[list[Standing]]:
    """The best first, with equals together."""
    return [list(level) for _, level in groupby(sorted(rows, key=merit, reverse=True), merit)]


def _tie_broken(level: list[Standing], steps: Sequence[TieBreak]) -> Iterator[list[Standing]]:
    if len(level) == 1 or not steps:
        yield level
        return
    parts = _parted(level, _merit(steps[0], level))
    for part in parts:
        for row in part if len(parts) > 1 else ():
            row.decided_by = steps[0]
        yield from _tie_broken(part, steps[1:])


def _merit(step: TieBreak, level: list[Standing]) -> Callable[[Standing], tuple[int]]:
    if step == "difference":
        return lambda row: (row.marker_for - row.marker_against,)
    if step == "for":
        return lambda row: (row.marker_for,)
    rivals = {row.side for row in level}
    return lambda row: (sum(not rivals.isdisjoint(beaten) for beaten in row.beaten),)
