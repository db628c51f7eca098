"""The cells of a spreadsheet, as text."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..problems import LeagueKind, refuse
from . import limits

_BYTES_SNIFFED = 20_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})([0-9]+)"[^<>]*(?<!/)>')
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)[\s/>]([^<>]*)")
_REPEATS = re.compile(rb'-repeated="([0-9]+)"')


class Tab(NamedTuple):
    name: str  # none in a CSV
    rows: Iterable[list[str]]


def csv_tab(data: bytes) -> Tab:
    from charset_normalizer import from_bytes
    from clevercsv import Detector

    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    text = str(found or "")
    dialect = Detector().detect(text[:_BYTES_SNIFFED].replace("\0", ""), delimiters=list(",;\t"))
    separator = (dialect and dialect.delimiter) or ","
    return Tab("", _csv_rows(text, separator))


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
    except csv.Error:
        raise refuse(LeagueKind.sheet_unreadable) from None


def workbook_tabs(data: bytes) -> Iterator[Tab]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        _check_size(data)
        merges = b"xl/workbook" in data  # the library gives those of .xlsx only
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in (tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(tab.name, load_merged_cells=merges)
            rows = sheet.to_python(skip_empty_area=False)
            # A group or a date is often one cell, merged down the side of its matches.
            for (top, left), (bottom, _right) in (merges and sheet.merged_cell_ranges) or ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            yield Tab(tab.name, (list(map(_text, row)) for row in rows))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise refuse(LeagueKind.sheet_unreadable) from None


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)


def _check_size(data: bytes) -> None:
    """Before the workbook is loaded, which takes memory for every cell up to the last."""
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        parts = [part for part in book.infolist() if part.filename.endswith(".xml")]
        too_large = sum(part.file_size for part in parts) > limits.FILE_BYTES
        if too_large or sum(_cells(book.read(part)) for part in parts) > limits.CELLS_IN_WORKBOOK:
            raise refuse(LeagueKind.sheet_too_large, limit=limits.CELLS_IN_WORKBOOK)


def _cells(xml: bytes) -> int:
    rows = columns = 0
    for found in _FILLED_CELL.finditer(xml):
        rows = max(rows, int(found[2][:12]))
        columns = max(columns, int(found[1], 36) - 9)  # at least the column's number
    return rows * columns + _ods_cells(xml)


def _ods_cells(xml: bytes) -> int:
    cells = row = column = rows = columns = 0
    for found in _ODS_PART.finditer(xml):
        repeats = int(given[1][:12]) if (given := _REPEATS.search(found[2])) else 1
        if found[1] == b"table":
            cells, row, rows, columns = cells + rows * columns, 0, 0, 0
        elif found[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in found[2] or b"formula" in found[2]:
                rows, columns = row, max(columns, column)
    return cells + rows * columns
