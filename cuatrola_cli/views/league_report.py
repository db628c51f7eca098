"""A season on the terminal."""

from collections.abc import Sequence

from rich.cells import cell_len

from ..league.stages import Table
from ..league.summary import Summary
from . import league_wording as words
from .grids import Grid
from .language import _
from .league_notes import Worded, all_notes, note_groups, place_text
from .streams import harmless
from .terminal import QUIET, STRONG, Terminal

_GAP = "  "
_NAME_IN_GRID = 24  # a longer one wraps
_MOST_ROWS_WRAPPED = 500


def show_season(out: Terminal, summary: Summary, on_documents: Sequence[Worded]) -> None:
    if not summary.sections:
        out.say(words.standings_title(0), STRONG)
    heading = _Headings(out)
    for section in summary.sections:
        if section.name:
            heading(f"== {section.name} ==")
        for table in section.tables:
            heading(words.table_title(table))
            _show_table(out, table, summary)
        for found in section.rounds:
            heading(words.round_title(found))
            for series in found.series:
                out.bullet(words.knock_out_sentence(series))
    for title, notes in note_groups(all_notes(summary, on_documents)):
        out.heading(title)
        for note in notes:
            _show_note(out, note)
    if words.has_statistics(summary):
        out.heading(_("Statistics of every hand read"))
        out.table(*words.statistics_grid(summary.totals))


class _Headings:
    """No blank line comes before the first."""

    def __init__(self, out: Terminal) -> None:
        self._out, self._begun = out, False

    def __call__(self, title: str) -> None:
        if self._begun:
            self._out.line()
        self._out.say(title, STRONG)
        self._begun = True


def _show_table(out: Terminal, table: Table, summary: Summary) -> None:
    _show_grid(out, words.standings_grid(table, summary))
    out.say(words.order_sentence(table.tie_break), QUIET, _GAP)
    if table.grid:
        for block in _grid_blocks(table, out.width):
            out.line()
            _show_grid(out, block)
        out.say(words.grid_legend(table), QUIET, _GAP)
    if table.to_play:
        out.line()
        out.say(words.to_play_title(table), margin=_GAP)
        for line in words.to_play_lines(table):
            out.bullet(line)


def _grid_blocks(table: Table, width: int) -> list[Grid]:
    names = [words.short_name(row.entrant) for row in table.rows]
    cells = [
        [" ".join(mark.text for mark in words.marks(cell)) or "." for cell in row]
        for row in table.grid or ()
    ]
    for at, row in enumerate(cells):
        row[at] = ""
    widest = max(2, *(len(cell) for row in cells for cell in row))
    before = 3 * len(_GAP) + min(max(map(cell_len, names)), _NAME_IN_GRID)
    return [
        Grid(
            ["", "", *(str(column + 1) for column in block)],
            [[str(at + 1), name, *(cells[at][c] for c in block)] for at, name in enumerate(names)],
            "Rl" + "R" * len(block),
        )
        for block in words.column_blocks(len(names), (width - before) // (widest + len(_GAP)))
    ]


def _show_grid(out: Terminal, grid: Grid) -> None:
    """Rich takes a millisecond a row, so it lays out only a table whose names must wrap."""
    rows = [[harmless(cell) for cell in row] for row in (grid.header, *grid.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    too_wide = sum(widths) + len(_GAP) * len(widths) > out.width
    if too_wide and len(rows) <= _MOST_ROWS_WRAPPED:
        out.table(*grid)
        return
    header, *lines = (_padded(row, widths, grid.align) for row in rows)
    out.print(header, style=QUIET, soft_wrap=True)
    print("\n".join(lines))


def _padded(row: Sequence[str], widths: Sequence[int], align: str) -> str:
    line = ""
    for cell, width, side in zip(row, widths, align, strict=True):
        spare = " " * (width - cell_len(cell))
        line += _GAP + (spare + cell if side in "rR" else cell + spare)
    return line.rstrip()


def _show_note(out: Terminal, note: Worded) -> None:
    """The place is never wrapped, so that it can be copied."""
    place = harmless(f"  {place_text(note.place)}:")
    line = f"{place} {harmless(note.words)}"
    print(line if cell_len(line) <= out.width else place)
    if cell_len(line) > out.width:
        out.say(note.words, margin="    ")
