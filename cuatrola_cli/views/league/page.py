"""The page of a season."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...league.groups import Table
from ...league.summary import Summary
from ..description import column_blocks
from ..html.render import render
from ..language import _
from . import notice
from . import wording as words
from .bracket import bracket_parts
from .notes import Worded

# What a phone has room for beside the names, in figures' widths.
_GRID_WIDTH = 27
_SCORE = re.compile(r"([0-9]+-[0-9]+)")


class GridBlock(NamedTuple):
    columns: range
    rows: list[tuple[str, list[list[words.Mark]]]]


def _grid_blocks(table: Table) -> list[GridBlock]:
    if not (table.grid and table.matches):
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
    summary: Summary, on_documents: Sequence[Worded], embedded: bool = False
) -> Iterator[bytes]:
    """For sharing, so it says nothing of the files that the results are kept in."""
    sections, tables = summary.sections, summary.tables
    if len(sections) == 1 and sections[0].name:
        title = sections[0].name
    elif len(tables) == 1 and not summary.rounds:
        title = words.table_title(tables[0])
    else:
        title = _("Standings") if sections else words.standings_title(0)
    return render(
        "season.html",
        embedded,
        title=title,
        summary=summary,
        words=words,
        grid_blocks=_grid_blocks,
        around_scores=_SCORE.split,
        tie_break_title=_("Tie-break"),
        notice=notice,
        bracket_parts=bracket_parts,
        provisional=notice.provisional(summary, on_documents),
        statistics_title=_("Statistics of every hand read"),
    )
