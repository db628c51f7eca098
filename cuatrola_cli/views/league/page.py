"""The page of a season."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ...league.notes import Place
from ...league.stages import Table
from ...league.summary import Summary
from ..description import column_blocks
from ..html.render import render
from ..language import _
from . import wording as words
from .notes import Worded, all_notes, note_groups, place_text

# What a phone has room for beside the names, in figures' widths.
_GRID_WIDTH = 27
_SCORE = re.compile(r"([0-9]+-[0-9]+)")


class GridBlock(NamedTuple):
    columns: range
    rows: list[tuple[str, list[list[words.Mark]]]]


def _grid_blocks(table: Table) -> list[GridBlock]:
    if not table.grid:
        return []
    names = [words.short_name(row.entrant) for row in table.rows]
    cells = [list(map(words.marks, row)) for row in table.grid]
    widest = max(3, *(len(mark.text) for row in cells for cell in row for mark in cell))
    return [
        GridBlock(
            block,
            [(name, row[block.start : block.stop]) for name, row in zip(names, cells, strict=True)],
        )
        for block in column_blocks(len(names), _GRID_WIDTH // (widest + 1))
    ]


def season_page(
    summary: Summary, on_documents: Sequence[Worded], files: Sequence[str]
) -> Iterator[bytes]:
    # The page is for sharing, so it does not tell where the files are kept.
    paths = {file: Path(file).absolute().parts for file in files}
    folders = zip(*(parts[:-1] for parts in paths.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, folders)))

    def where(place: Place) -> str:
        return place_text(place._replace(file="/".join(paths[place.file][shared:])))

    sections, tables = summary.sections, summary.tables
    if len(sections) == 1 and sections[0].name:
        title = sections[0].name
    elif len(tables) == 1 and not summary.rounds:
        title = words.table_title(tables[0])
    else:
        title = _("Standings") if sections else words.standings_title(0)
    return render(
        "season.html",
        title=title,
        summary=summary,
        words=words,
        grid_blocks=_grid_blocks,
        around_scores=_SCORE.split,
        tie_break_title=_("Tie-break"),
        groups=note_groups(all_notes(summary, on_documents, where)),
        where=where,
        statistics_title=_("Statistics of every hand read"),
    )
