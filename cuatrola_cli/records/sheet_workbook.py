"""The tabs of an `.xlsx` or `.ods` workbook, with their cells as text."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ..problems import LeagueKind, refuse
from . import limits
from .sheet_cells import NO_SAVED_VALUE, Row, Tab
from .sheet_markup import TabMarkup, read_markup

_DAMAGED = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ExpatError,
    ParseError,
    LookupError,
    ValueError,
)


class _MergedCell(NamedTuple):
    text: str
    last_row: int


def workbook_tabs(data: bytes) -> list[Tab]:
    tabs = []
    try:
        markups = _markup_within_limits(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for listed in book.sheets_metadata:
            if listed.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(listed.name, load_merged_cells=False)
                rows = _rows(sheet, markups[listed.name])
                tabs.append(Tab(listed.name, rows, listed.visible != SheetVisibleEnum.Visible))
    except _DAMAGED:
        raise refuse(LeagueKind.sheet_unreadable) from None
    return tabs


def _markup_within_limits(data: bytes) -> dict[str, TabMarkup]:
    """Loading a workbook takes memory for every cell up to the last, so this comes first."""
    too_large = refuse(LeagueKind.sheet_too_large, limit=limits.CELLS_IN_WORKBOOK)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > limits.FILE_BYTES:
            raise too_large
        markups = read_markup(archive)
    if sum(tab.height * tab.width for tab in markups.values()) > limits.CELLS_IN_WORKBOOK:
        raise too_large
    return markups


def _rows(sheet: CalamineSheet, markup: TabMarkup) -> Iterator[Row]:
    loaded = _loaded_rows(sheet)
    merged: dict[int, _MergedCell] = {}  # by column
    for number in range(markup.height):
        row = next(loaded, Row([]))
        cells = row.cells + [""] * (markup.width - len(row.cells))
        for column, error in markup.errors.get(number, {}).items():
            if column < len(cells) and not (error == NO_SAVED_VALUE and cells[column]):
                cells[column] = error
        merged = {column: cell for column, cell in merged.items() if cell.last_row >= number}
        for column, cell in merged.items():
            cells[column] = cell.text
        yield Row(cells, frozenset(merged), row.fault)
        for column, last_row in markup.merged_down_to.get(number, {}).items():
            if column < len(cells):
                merged[column] = _MergedCell(cells[column], last_row)


def _loaded_rows(sheet: CalamineSheet) -> Iterator[Row]:
    if sheet.start is None:
        return
    _first_row, first_column = sheet.start
    margin = [""] * first_column  # the library leaves out empty columns at the left
    rows = sheet.iter_rows(preserve_errors=True)
    while True:
        try:
            cells: Sequence[object] = next(rows)
        except StopIteration:
            return
        except BaseException as error:
            # A huge number formatted as a duration overflows. A negative one makes the library
            # panic, with an exception whose class cannot be imported.
            if type(error).__name__ not in ("OverflowError", "PanicException"):
                raise
            yield Row([], fault=LeagueKind.sheet_huge_time)
        else:
            yield Row(margin + [_text(cell) for cell in cells])


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)
