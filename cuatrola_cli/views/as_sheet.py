"""Rows as a file for a spreadsheet, in which text stays text."""

import io
from collections.abc import Sequence

from . import as_csv
from .as_csv import Row
from .words import harmless

_WIDEST_COLUMN = 45


def csv_bytes(rows: Sequence[Row]) -> bytes:
    guarded = ([as_csv.name_cell(c) if isinstance(c, str) else c for c in row] for row in rows)
    return as_csv.BYTE_ORDER_MARK + as_csv.encoded(guarded)


def workbook_bytes(rows: Sequence[Row]) -> bytes:
    """The first row is the header. It prints one page wide, to be filled in with a pen too."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Border, Font, Side
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.properties import PageSetupProperties

    book, line = Workbook(), Side("thin")
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes, sheet.print_title_rows = "Cuatrola", "A2", "1:1"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight, sheet.page_setup.paperSize = 0, sheet.PAPERSIZE_A4
    border, centred = Border(line, line, line, line), Alignment(horizontal="center")
    for column, values in enumerate(zip(*rows, strict=True), 1):
        width = max(len(str(value or "")) for value in values) + 3
        sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST_COLUMN)
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, column, harmless(value) if isinstance(value, str) else value)
            cell.border, cell.alignment = border, centred
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula
        sheet.cell(1, column).font = Font(bold=True)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()
