"""A knock-out laid out as a tree, with room for the rounds still to be drawn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from ...league.draw_lines import round_for
from ...league.knock_out import Stage, Tie
from ...league.sides import Side
from ...league.tournament import Tournament
from ..language import _
from ..words import score_text
from . import wording as words

_COLUMNS_ON_A_PHONE = 3


class Slot(NamedTuple):
    name: str = ""
    score: str = ""
    through: bool = False


class Box(NamedTuple):
    slots: list[Slot]
    detail: str = ""


class Column(NamedTuple):
    title: str
    boxes: list[Box]
    feeds_next: bool  # whether each two boxes lead to one of the next column


def bracket_parts(tournament: Tournament) -> list[list[Column]]:
    """The columns in parts that fit a phone. The part with the final is a full one."""
    rounds = _lined_up(tournament.bracket)
    columns = [
        Column(words.stage_title(stage), [_box(tie) for tie in stage.ties], _feeds(stage, after))
        for stage, after in zip_longest(rounds, rounds[1:])
    ]
    if rounds and not tournament.champion and (to_come := _columns_to_come(rounds[-1])):
        columns[-1] = columns[-1]._replace(feeds_next=True)
        columns += to_come
    ends = range(len(columns), 0, -_COLUMNS_ON_A_PHONE)
    return [columns[max(0, end - _COLUMNS_ON_A_PHONE) : end] for end in reversed(ends)]


def _columns_to_come(last: Stage) -> list[Column]:
    is_whole_bracket = len(last.ties).bit_count() == 1 and all(tie.drawn for tie in last.ties)
    if not is_whole_bracket:
        return []
    slots = [Slot(_name_of_winner(tie)) for tie in last.ties]
    columns = []
    while len(slots) > 1:
        boxes = [Box(slots[at : at + 2]) for at in range(0, len(slots), 2)]
        title = words.round_title(round_for(len(slots)))
        columns.append(Column(title, boxes, feeds_next=len(boxes) > 1))
        slots = [Slot() for _box in boxes]
    return columns


def _name_of_winner(tie: Tie) -> str:
    return next((words.short_name(pair) for pair in tie.pairs if pair.side == tie.through), "")


def _lined_up(rounds: Sequence[Stage]) -> list[Stage]:
    """Slips come in any order, so each round is sorted by where its winners play next."""
    lined = list(rounds[-1:])
    for stage in reversed(rounds[:-1]):
        next_sides = [side for tie in lined[0].ties for side in tie.sides]
        places: dict[Side | None, int] = {side: at for at, side in enumerate(next_sides)}
        if all(tie.through in places for tie in stage.ties):
            stage = replace(stage, ties=sorted(stage.ties, key=lambda tie: places[tie.through]))
        lined.insert(0, stage)
    return lined


def _feeds(stage: Stage, after: Stage | None) -> bool:
    if after is None or len(stage.ties) != 2 * len(after.ties):
        return False
    return all(
        side in (stage.ties[2 * at].through, stage.ties[2 * at + 1].through)
        for at, tie in enumerate(after.ties)
        for side in tie.sides
    )


def _box(tie: Tie) -> Box:
    slots = [
        Slot(words.short_name(pair), _score(tie, pair.side), through=pair.side == tie.through)
        for pair in tie.pairs
    ]
    return Box(slots, ", ".join(_details(tie)))


def _score(tie: Tie, side: Side) -> str:
    """A pair's points in the one match, or its wins in the one series."""
    if len(tie.results) != 1 or tie.results[0].series.walkover:
        return ""
    [meeting] = tie.results
    series = meeting.series
    score = series.wins if len(series.markers) > 1 else series.markers[0]
    return str(score[meeting.sides.index(side)])


def _details(tie: Tie) -> list[str]:
    if not tie.meetings:
        return [_("bye")]
    details: list[str] = []
    for meeting in tie.results:
        markers = meeting.series.markers
        if len(markers) > 1 or len(tie.results) > 1:
            is_reversed = meeting.sides[0] != tie.sides[0]
            details += (score_text(marker[::-1] if is_reversed else marker) for marker in markers)
        if meeting.series.walkover:
            details.append(_("walkover"))
    if tie.provisional:
        details.append(_("provisional"))
    if any(meeting.state == "doubt" for meeting in tie.meetings):
        details.append(_("in doubt"))
    return details
