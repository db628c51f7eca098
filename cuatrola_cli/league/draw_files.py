"""Draws and results as records, and saving a draw without overwriting anything."""

import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..game.rules import LENGTHS
from ..problems import LeagueKind, UsageKind, refuse
from ..records.model import NOBODY, Record
from ..records.reader import RECORD_SUFFIXES
from ..records.saving import replacing
from ..records.writer import write_record
from .draw import Draw
from .entrants import Entrant
from .meetings import Meeting
from .reports import Report
from .sides import Side

SET_ASIDE_FOLDER = ".redrawn"  # `batch` reads no hidden folder
_BYE = Entrant(side=(), players=("bye",))


class SavedDraw(NamedTuple):
    path: Path
    set_aside: dict[Path, Path]  # where each file of the old draw has gone
    friendlies: Path | None  # the file that marks earlier results as friendlies, beside a sheet


def _record_between(pairs: Sequence[Entrant], group: str, round_name: str) -> Record:
    first, second = pairs if len(pairs) == 2 else (*pairs, _BYE)
    seat_0, seat_2 = _two_seats(first)
    seat_1, seat_3 = _two_seats(second)
    return Record(
        players=(seat_0, seat_1, seat_2, seat_3),
        paired=True,
        teams=(first.team, second.team),
        group=group,
        round=round_name,
    )


def _two_seats(pair: Entrant) -> tuple[str, ...]:
    return pair.players if len(pair.players) == 2 else (*pair.players, "")


def record_for(meeting: Meeting) -> Record:
    """A slip for a meeting, still without its result."""
    return _record_between(meeting.pairs, meeting.group, meeting.round)


def correction_from(meeting: Meeting, report: Report) -> Record:
    """A slip that makes what one report says the organiser's word on its meeting.

    In a series, it has all the matches that the report's file gives.
    """
    reports = [report]
    if (meeting.best_of or 1) > 1 and not (report.is_series or report.walkover):
        same_file = [other for other in meeting.reports if other.place.file == report.place.file]
        reports = [other for other in same_file if other.results and not other.is_series]
    record = _with_results(record_for(meeting), meeting.pairs[0].side, reports or [report])
    return replace(record, corrects=True)


def _with_results(record: Record, side: Side, reports: Sequence[Report]) -> Record:
    """The record with what these reports say. Its first pair is `side`."""
    first = reports[0]
    if first.walkover:
        winner = first.winning_side
        return replace(record, walkover=NOBODY if winner is None else int(winner != side))
    markers = tuple(marker for report in reports for marker in report.markers_for(side))
    length = {key: value for key, value in first.rules.settings().items() if key in LENGTHS}
    record = replace(record, rules=length, best_of=first.best_of)
    if len(markers) == 1:
        return replace(record, result=markers[0])
    return replace(record, results=markers)


def as_yaml(draw: Draw) -> str:
    """A draw as records: one for each meeting or bye, and for each friendly that it sets apart."""
    documents = []
    for line in draw.lines:
        record = _record_between(line.pairs, line.group, line.round)
        record.table = str(line.table or "")
        documents.append(write_record(record).removesuffix("hands:\n"))
    return "---\n".join([*documents, *_friendly_documents(draw)])


def _friendly_documents(draw: Draw) -> list[str]:
    pairs = {pair.side: pair for line in draw.lines for pair in line.pairs}
    documents = []
    for report in draw.friendlies:
        record = _record_between([pairs[side] for side in report.sides], "", "")
        record = _with_results(record, report.sides[0], [report])
        documents.append(
            write_record(replace(record, date=report.date, friendly=True, corrects=True))
        )
    return documents


def save_draw(draw: Draw, name: str, content: bytes) -> SavedDraw:
    """Write a draw's file, and set aside those that it replaces. On an error nothing changes."""
    path = draw.home / name
    set_aside: dict[Path, Path] = {}
    friendlies = None
    try:
        for old in draw.replaces:
            set_aside[old] = _set_aside(old)
        _write_new(path, content)
    except BaseException:
        for old, new in set_aside.items():
            new.rename(old)
        raise
    if draw.friendlies and path.suffix not in RECORD_SUFFIXES:
        friendlies = _free_path(path.with_name(f"{path.stem}-friendlies.yaml"))
        _write_new(friendlies, "---\n".join(_friendly_documents(draw)).encode())
    return SavedDraw(path, set_aside, friendlies)


def _set_aside(path: Path) -> Path:
    new = _free_path(path.parent / SET_ASIDE_FOLDER / path.name)
    try:
        new.parent.mkdir(exist_ok=True)
        return path.rename(new)
    except OSError as error:
        raise refuse(UsageKind.output_failed, text=str(path), error=error) from None


def _free_path(path: Path) -> Path:
    if not os.path.lexists(path):
        return path
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in numbered if not os.path.lexists(other))


def _write_new(path: Path, content: bytes) -> None:
    def check_new() -> None:
        if os.path.lexists(path):
            raise refuse(LeagueKind.draw_exists, text=str(path))

    try:
        with replacing(path, check_new) as file:
            file.write(content)
    except OSError as error:
        raise refuse(UsageKind.output_failed, text=str(path), error=error) from None
