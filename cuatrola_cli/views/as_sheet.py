"""Rows as a file for a spreadsheet, in which text stays text."""

import io
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from . import as_csv
from .as_csv import Row
from .words import harmless

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_WIDEST_COLUMN = 45
_COLUMN_PADDING = 3


def csv_bytes(rows: Sequence[Row]) -> bytes:
    return as_csv.BYTE_ORDER_MARK + as_csv.encoded(map(_guarded, rows))


def _guarded(row: Row) -> Row:
    return [as_csv.name_cell(cell) if isinstance(cell, str) else cell for cell in row]


def can_write_workbooks() -> bool:
    return find_spec("openpyxl") is not None


def workbook_bytes(rows: Sequence[Row]) -> bytes:
    """An `.xlsx` whose first row is the header. It can be printed and filled in with a pen."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Cuatrola"
    for column, values in enumerate(zip(*rows, strict=True), 1):
        _write_column(sheet, column, values)
        sheet.cell(1, column).font = Font(bold=True)
    sheet.freeze_panes = "A2"
    _print_one_page_wide(sheet)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _write_column(sheet: "Worksheet", column: int, values: Row) -> None:
    from openpyxl.styles import Alignment, Border, Side
    from openpyxl.utils import get_column_letter

    width = max(len(str(value or "")) for value in values) + _COLUMN_PADDING
    sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST_COLUMN)
    line = Side("thin")
    border = Border(left=line, right=line, top=line, bottom=line)
    centred = Alignment(horizontal="center")
    for row, value in enumerate(values, 1):
        if isinstance(value, str):
            cell = sheet.cell(row, column, harmless(value))
            cell.data_type = "s"  # never a formula
        else:
            cell = sheet.cell(row, column, value)
        cell.border = border
        cell.alignment = centred


def _print_one_page_wide(sheet: "Worksheet") -> None:
    from openpyxl.worksheet.properties import PageSetupProperties

    sheet.print_title_rows = "1:1"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0  # as many pages as it takes
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
