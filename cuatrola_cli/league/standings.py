"""One table: a row for each pair or player, in order."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from ..game.seats import PAIRS
from ..records.model import TieBreak
from .entrants import Entrant, Entrants
from .meetings import Meeting
from .sides import Side, alphabetical

By = Literal["pair", "player"]
TieBreakStep = TieBreak | Literal["play_off"]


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
    beaten: list[list[Side]] = field(default_factory=list)  # for each win, the rows that lost

    @property
    def side(self) -> Side:
        return self.entrant.side

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.marker_for - self.marker_against


Merit = Callable[[Standing], int]


def tally(
    results: Iterable[Meeting], by: By, entrants: Entrants, listed: Iterable[Side]
) -> list[Standing]:
    """The rows in alphabetical order. The `listed` pairs get one even if they have not played."""
    entrant = entrants.pair if by == "pair" else entrants.player
    rows = {own: Standing(entrant(own)) for side in listed for own in _rows_of(side, by)}
    for meeting in results:
        marker = meeting.marker
        winner = meeting.series.winner
        is_draw = winner is None and not meeting.series.walkover
        sides = [_rows_of(side, by) for side in meeting.sides]
        for pair in PAIRS:
            for side in sides[pair]:
                row = rows.get(side) or rows.setdefault(side, Standing(entrant(side)))
                row.marker_for += marker[pair]
                row.marker_against += marker[1 - pair]
                if winner == pair:
                    row.won += 1
                    row.beaten.append(sides[1 - pair])
                elif is_draw:
                    row.drawn += 1
                else:
                    row.lost += 1
    return [rows[side] for side in sorted(rows, key=alphabetical)]


def _rows_of(side: Side, by: By) -> list[Side]:
    return [side] if by == "pair" else [(key,) for key in side]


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
    """The best first, with equals together."""
    return [list(level) for _, level in groupby(sorted(rows, key=merit, reverse=True), merit)]


def _parted_by(
    step: TieBreakStep, level: list[Standing], play_offs: Sequence[Meeting]
) -> list[list[Standing]]:
    if len(level) == 1:
        return [level]
    parts = _parted(level, _merit(step, {row.side for row in level}, play_offs))
    if len(parts) > 1:
        for row in level:
            row.decided_by = step
    return parts


def _merit(step: TieBreakStep, level: set[Side], play_offs: Sequence[Meeting]) -> Merit:
    if step == "difference":
        return lambda row: row.difference
    if step == "for":
        return lambda row: row.marker_for
    if step == "head_to_head":
        return lambda row: sum(not level.isdisjoint(losers) for losers in row.beaten)
    if step == "play_off":
        wins = _play_off_wins(level, play_offs)
        return lambda row: wins[row.side]
    hat = hashlib.sha256(repr(sorted(level)).encode()).hexdigest()
    return lambda row: _lot(hat, row.side) if row.played else 0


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
