"""Reading a sheet's rows as the slips that they stand for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from ..problems import LeagueKind, ReadingKind, RecordError, problem, refuse
from . import limits
from .document_reader import DocumentReader
from .model import Document, Record
from .reader import read_bytes
from .sheet_cells import Tab, csv_tab, workbook_tabs
from .stage_names import is_bye, is_group_title, is_match_day, knock_out_rank
from .tree_values import Problems, TooManyProblemsError
from .values import parse_two_numbers
from .vocabulary import Words, fold
from .yaml_tree import Node

Row = dict[str, str]

_OF_PAIR = {"pair": "pair", "team": "pair", "tally": "score", "score": "score", "points": "score"}
_TWICE = Words(*_OF_PAIR)
_ONCE = Words("result", "results", "date", "time", "group", "round", "matchday", "table", "walkover", "match")  # fmt: skip
_OF_A_MATCH = {"pair 1", "pair 2", "score 1", "score 2", "result"}
_SAME_AS = {"results": "result", "matchday": "round"}
_NUMBERED = re.compile(r"(.+?)[\s_.#-]*(?:(?:pair|pareja|parella|equipo)\s*)?([12]|(?<!\w)[ab])")
# The first row of what `batch --csv` writes: the standings, or a row for each hand.
_OUR_OWN = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:[^\r\n]*(?:Position|Puesto|Posto)\W+\w+\W+(?:Played|PJ|PX)\b"
    rb'|"?(?:File|Archivo|Ficheiro)\W+L[^,;]+\W+(?:Date|Fecha|Data)\W+(?:Hand|Mano|Man)\b)'
)
_AS_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|\d+[-/. ]+(?:de )?[a-z]{3,}\.?(?:[-/. ]\d+)?|[a-z]{3,4}\.?[-/]\d+|0\d[-/:]\d\d|\d+:\d\d:\d\d.*|[34]\d{4}")  # fmt: skip
_WHOLE = re.compile(r"(\d+)[.,]0+")
_GUARDED = re.compile(r"'(?=\s*[-=+@\d\uff1d\uff0b\uff0d\uff20])")  # against being run as a formula
_YES_OR_NO = Words("true", "false")
_EMPTY = ("", "-", "\u2013", "\u2014")


def is_our_output(start: bytes) -> bool:
    return _OUR_OWN.match(start) is not None


def holds_results(path: str) -> bool:
    documents = (document for _tab, found in read_sheets(path) for document in found)
    return any(d.record or d.problems[0].kind is not LeagueKind.sheet_columns for d in documents)


def read_sheets(path: str) -> Iterator[tuple[str, Iterable[Document]]]:
    """The documents of each tab. In a workbook of several, its name follows the file's."""
    try:
        data = read_bytes(path)
        tabs = [csv_tab(data)] if path.lower().endswith(".csv") else list(workbook_tabs(data))
    except RecordError as error:
        yield path, [Document(1, None, error.problems)]
        return
    for tab in tabs:
        yield f"{path}[{tab.name}]" if len(tabs) > 1 else path, _documents(tab)


def _documents(tab: Tab) -> Iterator[Document]:
    columns: dict[str, int] = {}
    stage, count, filled, line = _stage_named(tab.name), 0, False, 0
    try:
        for line, cells in enumerate(tab.rows, 1):
            cells = [_GUARDED.sub("", cell.strip(), count=1) for cell in cells]
            texts = [cell for cell in cells if cell]
            filled = filled or bool(texts)
            if len(texts) == 1:
                stage = _stage_named(texts[0]) or stage
            elif header := _header(cells):
                columns = header
            elif (row := _row(cells, columns)).keys() & _OF_A_MATCH and not _is_total(row, texts):
                count += 1
                yield _document(count, line, stage | row)
    except RecordError as error:
        yield Document(count + 1, None, error.at(line))
        return
    if filled and not columns:
        yield Document(1, None, [problem(LeagueKind.sheet_columns)])


def _row(cells: Sequence[str], columns: dict[str, int]) -> Row:
    return {
        key: cells[at] for key, at in columns.items() if at < len(cells) and cells[at] not in _EMPTY
    }


def _is_total(row: Row, texts: Sequence[str]) -> bool:
    return "pair 2" not in row and fold(texts[0]).startswith("total")


def _stage_named(title: str) -> Row:
    """A tab or a title called `Grupo B` or `Final` says so of the rows under it."""
    if is_group_title(title):
        return {"group": title}
    return {"round": title} if knock_out_rank(title) is not None or (is_match_day(title) and len(title.split()) == 2) else {}  # fmt: skip


def _header(cells: Sequence[str]) -> dict[str, int]:
    """The place of each of our columns, if this row heads them."""
    columns: dict[str, int] = {}
    twice = []
    for at, cell in enumerate(cells):
        if key := _column(fold(cell).rstrip(":"), columns):
            twice += [cell] * (key in columns)
            columns.setdefault(key, at)
    results = ({"score 1", "score 2"}, {"result"}, {"walkover"})
    if not ({"pair 1", "pair 2"} <= columns.keys() and any(r <= columns.keys() for r in results)):
        return {}
    if twice:
        raise refuse(LeagueKind.sheet_column_twice, text=twice[0])
    return columns


def _column(title: str, before: dict[str, int]) -> str | None:
    if word := _ONCE.find(title):
        return _SAME_AS.get(word, word)
    if word := _TWICE.find(title):  # `Pareja; Tantos; Pareja; Tantos`
        return f"{_OF_PAIR[word]} {1 + (f'{_OF_PAIR[word]} 1' in before)}"
    if (found := _NUMBERED.fullmatch(title)) and (word := _TWICE.find(found[1])):
        return f"{_OF_PAIR[word]} {1 + (found[2] in '2b')}"
    return None


def _document(number: int, line: int, row: Row) -> Document:
    problems, record = Problems(), None
    with suppress(TooManyProblemsError):
        record = problems.attempt(lambda _row: _record(row, line, problems), Node("", line))
    return Document(number, None if problems else record, problems)


def _record(row: Row, line: int, problems: Problems) -> Record | None:
    if max(map(len, row.values())) > limits.CHARACTERS_IN_VALUE:
        raise refuse(ReadingKind.value_too_long, limit=limits.CHARACTERS_IN_VALUE)
    if "pair 1" not in row or "pair 2" not in row:
        raise refuse(LeagueKind.sheet_one_pair)
    pairs = row["pair 1"], row["pair 2"]
    values: Row = {key: row[key] for key in ("group", "round", "table") if key in row}
    if date := " ".join(row[key] for key in ("date", "time") if key in row):
        values["date"] = date
    values |= {} if any(map(is_bye, pairs)) else _ending(row)
    nodes = [Node("pairs", line), Node([Node(pair, line) for pair in pairs], line)]
    nodes += (Node(text, line) for entry in values.items() for text in entry)
    if record := DocumentReader(problems).read(Node(tuple(nodes), line)):
        record.place_in_series = row.get("match", "")
    return record


def _ending(row: Row) -> Row:
    result, walkover = _result(row), row.get("walkover", "")
    if not walkover or walkover == "0" or _YES_OR_NO.find(walkover) == "false":
        several = len(re.findall("[0-9]+", result)) > 2
        return {"results" if several else "result": result} if result else {}
    pairs = row["pair 1"], row["pair 2"]
    first, second = parse_two_numbers(result) if result else (0, 0)
    by_scores = None if first == second else pairs[first < second]
    if walkover in ("1", "2"):
        walkover = pairs[int(walkover) - 1]
    elif _YES_OR_NO.find(walkover) or fold(walkover) == "x":
        walkover = by_scores or ""
    if not walkover or (by_scores and fold(walkover) not in fold(by_scores)):
        raise refuse(LeagueKind.sheet_walkover)
    return {"walkover": re.sub(r".*\((.*)\)", r"\1", walkover)}  # `Os Bravos (Brais y Uxía)`


def _result(row: Row) -> str:
    given = {key: row[key] for key in ("score 1", "score 2", "result") if key in row}
    if dated := [text for text in given.values() if _AS_DATE.fullmatch(fold(text))]:
        raise refuse(LeagueKind.sheet_date_for_result, text=dated[0])
    result = given.pop("result", "")
    scores = [found[1] if (found := _WHOLE.fullmatch(text)) else text for text in given.values()]
    if len(scores) == 1:
        raise refuse(LeagueKind.sheet_half_result)
    if wrong := [text for text in scores if not text.isdecimal()]:
        raise refuse(ReadingKind.not_a_number, text=wrong[0])
    if scores and re.findall("[0-9]+", result) not in ([], scores):
        raise refuse(LeagueKind.sheet_two_results)
    return "-".join(scores) or result
