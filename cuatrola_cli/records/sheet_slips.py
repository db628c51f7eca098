"""One match of a sheet, read as the slip that it stands for."""

import re
from contextlib import suppress

from ..problems import LeagueKind, Problem, ReadingKind, RecordError, problem, refuse
from . import limits
from .document_reader import DocumentReader
from .model import Document, Record
from .sheet_cells import NO_SAVED_VALUE
from .stage_names import is_bye
from .tree_values import Problems, TooManyProblemsError
from .values import parse_two_numbers
from .vocabulary import Words, fold
from .yaml_tree import Node

# The filled cells of a match, by the English title of their column.
Cells = dict[str, str]

PAIR_COLUMNS = ("pair 1", "pair 2")
SCORE_COLUMNS = ("score 1", "score 2")

_DATE_OR_TIME = re.compile(
    r"""
    \d+[-/.]\d+[-/.]\d+.*                           # 5/3/2026
    | \d+[-/.\ ]+(?:de\ )?[a-z]{3,}\.?(?:[-/.\ ]\d+)?  # 05-mar
    | [a-z]{3,4}\.?[-/]\d+                          # may-03
    | 0\d[-/:]\d\d                                  # 05/03
    | \d+:\d\d:\d\d.*                               # 05:03:00
    | [34]\d{4}                                     # the number that is kept for a date
    """,
    re.VERBOSE,
)
# Spreadsheets translate these: #N/A is #N/D, and #NAME? is #¿NOMBRE?
_ERROR_VALUE = re.compile(r"#N/[AD]|#[¡¿]?[A-ZÁÉÍÓÚ_/]+0?[!?]|#GETTING_DATA|Err:\d+|#{3,}")
_WHOLE_WITH_DECIMALS = re.compile(r"(?<=\d)[.,]0+$")
_NUMBER = re.compile("[0-9]+")
_PLAYERS_IN_BRACKETS = re.compile(r".*\((.*)\)")
_TICKS = {"x": "true", "1": "true", "0": "false"}
_YES_OR_NO = Words("true", "false")


def is_date_or_time(text: str) -> bool:
    return _DATE_OR_TIME.fullmatch(fold(text)) is not None


def is_error_value(text: str) -> bool:
    return _ERROR_VALUE.fullmatch(text) is not None


def slip_document(number: int, line: int, cells: Cells) -> Document:
    problems = Problems()
    record = None
    with suppress(TooManyProblemsError):
        try:
            record = _record(cells, line, problems)
        except RecordError as error:
            problems.note(error, line)
    if problems:
        return Document(
            number, record=None, problems=[_for_a_sheet(found, cells) for found in problems]
        )
    return Document(number, record, [])


def _for_a_sheet(found: Problem, cells: Cells) -> Problem:
    """The same problem, with a remedy that works in a cell where a slip's is YAML."""
    if found.kind in (ReadingKind.two_numbers, LeagueKind.results_form):
        return problem(LeagueKind.sheet_not_a_result, found.line, text=cells.get("result", ""))
    if found.kind is LeagueKind.pair_form:
        return problem(LeagueKind.sheet_not_a_pair, found.line, text=found.details["text"])
    return found


def _record(cells: Cells, line: int, problems: Problems) -> Record | None:
    _check_cells(cells)
    pairs = [cells[column] for column in PAIR_COLUMNS]
    keys: dict[str, str] = {key: cells[key] for key in ("group", "round", "table") if key in cells}
    if date := " ".join(cells[key] for key in ("date", "time") if key in cells):
        keys["date"] = date
    for key in ("friendly", "corrects"):
        if key in cells:
            keys[key] = _TICKS.get(fold(cells[key]), cells[key])
    if not any(map(is_bye, pairs)):
        keys |= _ending(cells)

    nodes = [Node("pairs", line), Node([Node(pair, line) for pair in pairs], line)]
    for key, value in keys.items():
        nodes += [Node(key, line), Node(value, line)]
    record = DocumentReader(problems).read(Node(tuple(nodes), line))
    if record:
        record.place_in_series = cells.get("match", "")
    return record


def _check_cells(cells: Cells) -> None:
    for text in cells.values():
        if len(text) > limits.CHARACTERS_IN_VALUE:
            raise refuse(ReadingKind.value_too_long, limit=limits.CHARACTERS_IN_VALUE)
        if text == NO_SAVED_VALUE:
            raise refuse(LeagueKind.sheet_formula_unsaved)
        if is_error_value(text):
            raise refuse(LeagueKind.sheet_error_cell, text=text)
    if "pair 1" not in cells or "pair 2" not in cells:
        raise refuse(LeagueKind.sheet_one_pair)


def _ending(cells: Cells) -> dict[str, str]:
    """The key of a slip that says how the match ended. A match still to be played has none."""
    result = _result(cells)
    walkover = cells.get("walkover", "0")
    if walkover != "0" and _YES_OR_NO.find(walkover) != "false":
        return {"walkover": _walkover_winner(cells, result)}
    if not result:
        return {}
    is_series = len(_NUMBER.findall(result)) > 2
    return {"results": result} if is_series else {"result": result}


def _walkover_winner(cells: Cells, result: str) -> str:
    """The walkover cell names the pair, or gives its number, or is a tick beside the scores."""
    ahead = ""
    if result:
        first, second = parse_two_numbers(result)
        if first != second:
            ahead = cells["pair 1"] if first > second else cells["pair 2"]

    winner = cells["walkover"]
    if winner in ("1", "2"):
        winner = cells[f"pair {winner}"]
    elif _YES_OR_NO.find(winner) or fold(winner) == "x":
        winner = ahead
    if not winner or (ahead and fold(winner) not in fold(ahead)):
        raise refuse(LeagueKind.sheet_walkover)
    return _PLAYERS_IN_BRACKETS.sub(r"\1", winner)  # `Os Bravos (Brais y Uxía)`


def _result(cells: Cells) -> str:
    for column in (*SCORE_COLUMNS, "result"):
        if column in cells and is_date_or_time(cells[column]):
            raise refuse(LeagueKind.sheet_date_for_result, text=cells[column])
    result = cells.get("result", "")
    scores = [_WHOLE_WITH_DECIMALS.sub("", cells[key]) for key in SCORE_COLUMNS if key in cells]
    if not scores:
        return result
    for score in scores:
        if not score.isdecimal():
            raise refuse(LeagueKind.sheet_not_a_score, text=score)
    if len(scores) == 1:
        raise refuse(LeagueKind.sheet_half_result)
    if _NUMBER.findall(result) not in ([], scores):
        raise refuse(LeagueKind.sheet_two_results)
    return "-".join(scores)
