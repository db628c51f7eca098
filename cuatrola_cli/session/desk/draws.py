"""The steps that draw a stage, draw it again, or draw a play-off."""

from collections.abc import Collection, Sequence
from pathlib import Path

from ...league.draw import Draw, next_stage
from ...league.draw_files import SET_ASIDE_FOLDER, as_yaml
from ...league.draw_lines import DrawLine
from ...league.pairings import all_against_all
from ...league.tournament import LevelPairs
from ...problems import DeskKind, refuse
from ...records.stage_names import group_key, round_key
from .respelling import check_can_restore_name
from .state import Desk, label_of, read_desk
from .steps import FileChange, Step

_STEPS_THAT_DRAW = ("draw", "redraw", "play_off")


def draw_next(desk: Desk, seed: int, without: Sequence[str] = ()) -> Step:
    draw = next_stage(desk.tournament, seed, without=without)
    return Step("draw", draw.round, [_file_of(desk, draw, seed)], absent=without)


def draw_again(desk: Desk, seed: int, without: Sequence[str] = ()) -> Step:
    draw = planned_again(desk, seed, without)
    changes = [_file_of(desk, draw, seed), *desk.set_aside(draw.replaces, SET_ASIDE_FOLDER)]
    return Step("redraw", draw.round, changes, absent=without)


def planned_again(desk: Desk, seed: int, without: Sequence[str] = ()) -> Draw:
    """The last stage as it would be drawn again. Raises RecordError if it cannot be."""
    draw = next_stage(desk.tournament, seed, redo=True, without=without)
    _check_unused(desk, draw.replaces)
    return draw


def _file_of(desk: Desk, draw: Draw, seed: int) -> FileChange:
    return desk.new_file(draw.stem, f"# Seed: {seed}\n{as_yaml(draw)}")


def draw_play_off(desk: Desk, level: LevelPairs) -> Step:
    """Pairs that are level play all against all, and again if that leaves them level."""
    earlier = {
        round_key(meeting.round)
        for group in desk.tournament.groups
        if group_key(group.name) == group_key(level.group)
        for meeting in group.play_offs
    }
    name = f"Tie-break {len(earlier) + 1}" if earlier else "Tie-break"
    pair = desk.tournament.entrants.pair
    lines = []
    for pairings in all_against_all([entrant.side for entrant in level.pairs]):
        for table, (first, second) in enumerate(filter(all, pairings), _first_free_table(desk)):
            lines.append(DrawLine(level.group, name, table, (pair(first), pair(second))))
    draw = Draw("groups", lines, desk.home, number=0, replaces=[], friendlies=[], doubts=[])
    file = desk.new_file(f"{name} {level.group}", as_yaml(draw))
    return Step("play_off", label_of(level.pairs), [file])


def _first_free_table(desk: Desk) -> int:
    tables = [meeting.table for meeting in desk.tournament.pending]
    return 1 + max((int(table) for table in tables if table.isdecimal()), default=0)


def check_can_undo(terms_path: Path, step: Step) -> None:
    """Undoing a draw, a name or the start must not leave a table's match without its meeting."""
    if step.kind == "name":
        check_can_restore_name(read_desk(terms_path), step)
    if step.kind == "start" and read_desk(terms_path).tournament.reports:
        raise refuse(DeskKind.desk_draw_in_use)
    if step.kind in _STEPS_THAT_DRAW:
        desk = read_desk(terms_path)
        written = [desk.home / change.name for change in step.changes if change.before is None]
        _check_unused(desk, written)


def _check_unused(desk: Desk, files: Collection[Path]) -> None:
    """Refuse if a meeting that these files draw has a result, or a match in play."""
    for meeting in desk.tournament.meetings:
        is_drawn_here = any(Path(report.place.path) in files for report in meeting.reports)
        has_begun = meeting.in_play or any(report.claims_result for report in meeting.reports)
        if is_drawn_here and has_begun:
            raise refuse(DeskKind.desk_draw_in_use)
