"""Grids on the terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from ..views.description import BAR_EMPTY, BAR_FULL, Crosstable, Grid, column_blocks
from ..views.words import harmless
from .screen import GOOD, QUIET, Terminal, styled

_GAP = "  "
_NAME_IN_GRID = 24  # a longer one wraps
_MOST_ROWS_WRAPPED = 500


def show_grid(out: Terminal, grid: Grid) -> None:
    rows = [[_cell(out, cell) for cell in row] for row in grid.rows]
    if grid.best is not None:
        rows[grid.best][0] = styled(grid.rows[grid.best][0], GOOD)
    out.table(grid.header or None, rows, grid.align, grid.footer)


def _cell(out: Terminal, cell: str) -> Text:
    is_bar = bool(cell) and set(cell) <= {BAR_FULL, BAR_EMPTY}
    if not is_bar:
        return styled(cell)
    full, empty = ("#", ".") if out.options.ascii_only else (BAR_FULL, BAR_EMPTY)
    filled = cell.count(BAR_FULL)
    return Text.assemble((full * filled, "green"), (empty * (len(cell) - filled), QUIET))


def show_crosstable(out: Terminal, table: Crosstable) -> None:
    """Print the table in as many parts as the terminal's width needs."""
    cell_width = max(2, *(len(cell) for row in table.cells for cell in row))
    name_width = min(max(map(cell_len, table.names)), _NAME_IN_GRID)
    room_for_cells = out.width - name_width - 3 * len(_GAP)
    for block in column_blocks(len(table.names), room_for_cells // (cell_width + len(_GAP))):
        header = ["", "", *(str(column + 1) for column in block)]
        rows = []
        for index, name in enumerate(table.names):
            cells = [table.cells[index][column] for column in block]
            rows.append([str(index + 1), name, *cells])
        out.line()
        show_listing(out, Grid(header, rows, "Rl" + "R" * len(block)))


def show_listing(out: Terminal, grid: Grid) -> None:
    """Print a long grid by padding it ourselves, since Rich takes a millisecond a row.

    Rich is still used for a short one whose names must wrap.
    """
    rows = [[harmless(cell) for cell in row] for row in (grid.header, *grid.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    too_wide = sum(widths) + len(_GAP) * len(widths) > out.width
    if too_wide and len(rows) <= _MOST_ROWS_WRAPPED:
        show_grid(out, grid)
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
