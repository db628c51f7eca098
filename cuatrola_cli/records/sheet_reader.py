"""Reading a spreadsheet of results, tab by tab and row by row."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..problems import LeagueKind, Problem, RecordError, problem, refuse
from .model import Document
from .reader import read_bytes
from .sheet_cells import Row, Tab, csv_tab
from .sheet_headings import Columns, Titles, header_columns, names_a_stage, round_under
from .sheet_slips import (
    PAIR_COLUMNS,
    SCORE_COLUMNS,
    Cells,
    is_date_or_time,
    is_error_value,
    slip_document,
)
from .vocabulary import fold

_RESULT_COLUMNS = (*SCORE_COLUMNS, "result")
_MATCH_COLUMNS = (*PAIR_COLUMNS, *_RESULT_COLUMNS)
_EMPTY = ("", "-", "\u2013", "\u2014")
# The first row of what `batch --csv` writes: the standings, or a row for each hand.
_OUR_OWN = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:[^\r\n]*(?:Position|Puesto|Posto)\W+\w+\W+(?:Played|PJ|PX)\b"
    rb'|"?(?:File|Archivo|Ficheiro)\W+L[^,;]+\W+(?:Date|Fecha|Data)\W+(?:Hand|Mano|Man)\b)'
)
# The apostrophe that keeps a spreadsheet from taking text for a formula or a number.
_GUARD = re.compile(r"^'(?=\s*[-=+@\d\uff1d\uff0b\uff0d\uff20])")
_MONTHS = (
    r"ene(?:ro)?|xan(?:eiro)?|jan(?:uary)?|feb\w*|mar(?:zo|ch)?|a[bp]r(?:il)?|ma[iy]o?"
    r"|[jx]u[nl](?:[eoy]|io|lo)?|ago(?:sto)?|aug(?:ust)?|sep?t?(?:i?emb\w+)?|o[cu]t(?:[uo]b\w+)?"
    r"|nov(?:i?emb\w+)?|d[ie]c(?:i?emb\w+)?"
)
# `sábado 4 de marzo de 2026`, `Fecha: 4/3/26`
_WRITTEN_DATE = re.compile(
    rf"(?:\w+[,:]? )?(?:\d\d?[- ](?:de )?(?:{_MONTHS})|\d+[-/.:]\d+)[\d\W]*(?:de \d+)?"
)
_PARTNERS = re.compile(r"[^\W\d] (?:y|e|and|[/&+]) [^\W\d]")
_SMALL_NUMBER = re.compile(r"\b\d{1,2}\b")


@dataclass
class _Match:
    line: int
    cells: Cells


def is_our_output(start: bytes) -> bool:
    return _OUR_OWN.match(start) is not None


def holds_results(path: str) -> bool:
    for _tab, documents in read_sheets(path):
        for document in documents:
            if document.record or document.problems[0].kind is not LeagueKind.sheet_columns:
                return True
    return False


def read_sheets(path: str) -> Iterator[tuple[str, Iterable[Document]]]:
    """The name and the documents of each tab. Among several, a tab is named `file[tab]`."""
    try:
        tabs = _tabs(path)
    except RecordError as error:
        yield path, [Document(number=1, record=None, problems=error.problems)]
        return
    for tab in tabs:
        name = f"{path}[{tab.name}]" if len(tabs) > 1 else path
        yield name, _hidden_documents(tab) if tab.hidden else _documents(tab)


def _tabs(path: str) -> list[Tab]:
    data = read_bytes(path)
    # The libraries are slow to import, and a phone's browser has none of them.
    try:
        if path.lower().endswith(".csv"):
            return [csv_tab(data)]
        from .sheet_workbook import workbook_tabs
    except ImportError:
        raise refuse(LeagueKind.sheet_not_here) from None
    return workbook_tabs(data)


def _hidden_documents(tab: Tab) -> Iterator[Document]:
    """A hidden tab may be last year's or this year's, so its results are named and not counted."""
    if any(document.record and document.record.is_slip for document in _documents(tab)):
        yield Document(
            number=1, record=None, problems=[problem(LeagueKind.sheet_hidden, text=tab.name)]
        )


def _documents(tab: Tab) -> Iterator[Document]:
    for number, found in enumerate(_TabReader(tab).matches(), 1):
        if isinstance(found, _Match):
            yield slip_document(number, found.line, found.cells)
        else:
            yield Document(number, record=None, problems=[found])


class _TabReader:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.titles = Titles(tab.name)
        self.columns: Columns = {}
        self.header: list[str] = []
        self.has_text = False
        # The last match is held back, since it may go on in the next row.
        self.held: _Match | Problem | None = None

    def matches(self) -> Iterator[_Match | Problem]:
        """Each match of the tab, and the problem of each row that cannot be one."""
        line = 0
        stopped_by: list[Problem] = []
        try:
            for line, row in enumerate(self.tab.rows, 1):
                if found := self._read_row(line, row):
                    if self.held:
                        yield self.held
                    self.held = found
        except RecordError as error:
            stopped_by = error.at(line)
        if self.held:
            yield self.held
        if stopped_by:
            yield from stopped_by
        elif self.has_text and not self.columns:
            yield problem(LeagueKind.sheet_columns)

    def _read_row(self, line: int, row: Row) -> _Match | Problem | None:
        if row.fault:
            self.has_text = True
            return problem(row.fault, line) if self.columns else None
        texts = [_GUARD.sub("", cell.strip()) for cell in row.cells]
        own = [text for at, text in enumerate(texts) if text and at not in row.merged_from_above]
        if not own:
            return None
        self.has_text = True
        if columns := header_columns(texts):
            self.columns = columns
            self.header = texts
            return None

        cells = self._cells(texts)
        if self._is_lower_half(row, cells):
            self._add_partners(row, cells)
        elif _is_title(own, cells):
            return self._read_title(line, own)
        elif any(key in cells for key in _MATCH_COLUMNS) and not _is_total(own, cells):
            return _Match(line, self.titles.stage | cells)
        return None

    def _cells(self, texts: list[str]) -> Cells:
        cells = {}
        for key, place in self.columns.items():
            if place < len(texts) and texts[place] not in _EMPTY:
                cells[key] = texts[place]
        if "round" in cells and not is_error_value(cells["round"]):
            cells["round"] = round_under(self.header[self.columns["round"]], cells["round"])
        return cells

    def _is_merged(self, row: Row, key: str) -> bool:
        return self.columns.get(key) in row.merged_from_above

    def _is_lower_half(self, row: Row, cells: Cells) -> bool:
        """Whether the row only goes on with the match above, whose cells are merged over it."""
        if not row.merged_from_above:
            return False
        endings = [key for key in (*_RESULT_COLUMNS, "walkover") if key in self.columns]
        if any(key in cells and not self._is_merged(row, key) for key in endings):
            return False
        if all(self._is_merged(row, key) for key in PAIR_COLUMNS):
            return True
        return any(self._is_merged(row, key) for key in endings)

    def _add_partners(self, row: Row, cells: Cells) -> None:
        """Beside one merged score, each player of a pair may have a row."""
        if not isinstance(self.held, _Match):
            return
        for key in PAIR_COLUMNS:
            if key in cells and key in self.held.cells and not self._is_merged(row, key):
                self.held.cells[key] += " / " + cells[key]

    def _read_title(self, line: int, own: list[str]) -> Problem | None:
        for text in own:
            if self.columns and _is_match_in_one_cell(text):
                return problem(LeagueKind.sheet_one_cell, line)
            self.titles.read(text)
        return None


def _is_title(own: list[str], cells: Cells) -> bool:
    """A title is a text alone, or with dates and names of stages, in whichever columns."""
    of_a_match = [cells[key] for key in _MATCH_COLUMNS if key in cells]
    if _has_a_result(cells) or any(map(is_error_value, of_a_match)):
        return False
    pairs = [cells[key] for key in PAIR_COLUMNS if key in cells]
    if len(pairs) == 2:
        # One team may be called `Grupo Salvaje`, but none is called by a date.
        return any(map(_is_date, pairs)) or all(map(_is_stage_or_date, own))
    others = [text for text in own if not _is_stage_or_date(text)]
    if len(own) == 1 or not others:
        return True
    # In `Sábado; 12/03/2026` the date is out of its column. Beside a lone team it would be in it.
    has_a_stray_date = any(map(_is_stage_or_date, of_a_match))
    return len(others) == 1 and has_a_stray_date and not _PARTNERS.search(others[0])


def _has_a_result(cells: Cells) -> bool:
    if "result" in cells and not is_date_or_time(cells["result"]):
        return len(_SMALL_NUMBER.findall(cells["result"])) >= 2
    return all(cells.get(key, "").isdecimal() for key in SCORE_COLUMNS)


def _is_date(text: str) -> bool:
    return _WRITTEN_DATE.fullmatch(fold(text)) is not None


def _is_stage_or_date(text: str) -> bool:
    return _is_date(text) or names_a_stage(text)


def _is_match_in_one_cell(text: str) -> bool:
    return len(_PARTNERS.findall(text)) >= 2 and len(_SMALL_NUMBER.findall(text)) >= 2


def _is_total(own: list[str], cells: Cells) -> bool:
    return "pair 2" not in cells and fold(own[0]).startswith("total")
