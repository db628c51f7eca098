"""What a workbook's XML says and the workbook library does not.

That is how far each tab reaches before it is loaded, the merged cells and error cells of an
`.ods`, and the formulas that were saved with no value. Rows and columns count from 0.
"""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from .sheet_cells import NO_SAVED_VALUE

Attributes = dict[str, str]

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]+)")
_ODS_ERROR = re.compile(r"#\S+|Err:[0-9]+")


@dataclass
class TabMarkup:
    height: int = 0
    width: int = 0
    # By row and then by column: the last row of each merged cell that starts there.
    merged_down_to: dict[int, dict[int, int]] = field(default_factory=dict)
    # By row and then by column: the text that stands for a cell with no proper value.
    errors: dict[int, dict[int, str]] = field(default_factory=dict)

    def reach(self, row: int, column: int) -> None:
        self.height = max(self.height, row + 1)
        self.width = max(self.width, column + 1)

    def merge(self, row: int, column: int, last_row: int) -> None:
        if last_row > row:
            self.merged_down_to.setdefault(row, {})[column] = last_row

    def mark_error(self, row: int, column: int, text: str) -> None:
        self.errors.setdefault(row, {})[column] = text


def read_markup(archive: ZipFile) -> dict[str, TabMarkup]:
    """Each tab's markup, by the tab's name."""
    if "content.xml" in archive.namelist():
        ods = _OdsScan()
        _parse(archive, "content.xml", ods.start, ods.end, ods.text)
        return ods.tabs
    tabs = {}
    for name, part in _xlsx_parts(archive).items():
        xlsx = _XlsxScan()
        _parse(archive, part, xlsx.start)
        tabs[name] = xlsx.tab
    return tabs


def _parse(
    archive: ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text
    with archive.open(part) as file:
        parser.ParseFile(file)


def _xlsx_parts(archive: ZipFile) -> dict[str, str]:
    """The name in the archive of each tab's XML."""
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {relation.attrib["Id"]: relation.attrib["Target"] for relation in relations}
    parts = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        for attribute, value in sheet.attrib.items():
            if attribute.endswith("}id") and value in targets:
                parts[sheet.attrib["name"]] = posixpath.join("xl", targets[value]).lstrip("/")
    return parts


def _row_and_column(reference: str) -> tuple[int, int]:
    """The place of a cell such as `AA7`."""
    found = _REFERENCE.fullmatch(reference)
    if found is None:
        raise ValueError(reference)
    letters, digits = found.groups()
    column = 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(digits) - 1, column - 1


class _XlsxScan:
    def __init__(self) -> None:
        self.tab = TabMarkup()
        self.row = -1
        self.column = -1
        self.cell_type = ""

    def start(self, element: str, attributes: Attributes) -> None:
        match element.rpartition(":")[2]:
            case "c":
                self.column += 1
                if "r" in attributes:
                    self.row, self.column = _row_and_column(attributes["r"])
                self.cell_type = attributes.get("t", "n")
            case "v" | "is":
                self.tab.reach(self.row, self.column)
            case "row":
                self.row = int(attributes["r"]) - 1 if "r" in attributes else self.row + 1
                self.column = -1
            case "f":
                # Only a formula that gives text can rightly leave its cell empty.
                if self.cell_type != "str":
                    self.tab.mark_error(self.row, self.column, NO_SAVED_VALUE)
            case "mergeCell":
                first, _colon, last = attributes["ref"].partition(":")
                row, column = _row_and_column(first)
                last_row, _last_column = _row_and_column(last or first)
                self.tab.merge(row, column, last_row)


class _OdsScan:
    def __init__(self) -> None:
        self.tabs: dict[str, TabMarkup] = {}
        self.tab = TabMarkup()
        self.row = 0
        self.column = 0
        self.rows_repeated = 1
        self.cell: Attributes = {}
        self.cell_text: str | None = None  # None until the cell shows a paragraph

    def start(self, element: str, attributes: Attributes) -> None:
        match element:
            case "table:table":
                self.tab = self.tabs.setdefault(attributes.get("table:name", ""), TabMarkup())
                self.row = 0
            case "table:table-row":
                self.column = 0
                self.rows_repeated = int(attributes.get("table:number-rows-repeated", 1))
            case "table:table-cell" | "table:covered-table-cell":
                self.cell = attributes
                self.cell_text = None
            case "text:p":
                self.cell_text = ""

    def text(self, text: str) -> None:
        if self.cell_text == "":
            self.cell_text = text.strip()

    def end(self, element: str) -> None:
        match element:
            case "table:table-row":
                self.row += self.rows_repeated
            case "table:table-cell" | "table:covered-table-cell":
                self._end_cell()

    def _end_cell(self) -> None:
        repeated = int(self.cell.get("table:number-columns-repeated", 1))
        has_formula = "table:formula" in self.cell
        has_value = any(name.endswith(("value", "value-type")) for name in self.cell)
        if has_value or has_formula:
            self.tab.reach(self.row + self.rows_repeated - 1, self.column + repeated - 1)
        if has_formula and self.cell_text is None and not has_value:
            self.tab.mark_error(self.row, self.column, NO_SAVED_VALUE)
        elif self.cell_text and _ODS_ERROR.fullmatch(self.cell_text):
            self.tab.mark_error(self.row, self.column, self.cell_text)
        spanned = int(self.cell.get("table:number-rows-spanned", 1))
        self.tab.merge(self.row, self.column, self.row + spanned - 1)
        self.column += repeated
