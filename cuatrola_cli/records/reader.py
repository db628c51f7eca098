"""Reading files into records."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..problems import LeagueKind, Problem, ReadingKind, RecordError, problem, refuse
from . import limits
from .competition_reader import competition_lines
from .document_reader import DOCUMENT_KEYS as DOCUMENT_KEYS
from .document_reader import DocumentReader
from .model import Competition, Document
from .tree_values import Problems, TooManyProblemsError
from .yaml_tree import Node, read_documents

STANDARD_INPUT = "-"
RECORD_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".xlsx", ".ods", ".csv")


def read_bytes(path: str) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        elif Path(path).is_dir():
            raise refuse(ReadingKind.is_folder)
        else:
            with open(path, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise refuse(ReadingKind.no_such_file) from None
    except OSError as error:
        raise refuse(ReadingKind.cannot_read, error=error) from None
    if len(data) > limits.FILE_BYTES:
        raise refuse(ReadingKind.file_too_large, limit=limits.FILE_BYTES // (1024 * 1024))
    return data


def read_file(path: str) -> Iterator[Document]:
    """Every document of a file, any competition included."""
    try:
        data = read_bytes(path)
    except RecordError as error:
        yield Document(number=1, record=None, problems=error.problems)
    else:
        yield from read_every_document(data)


def read_records(data: bytes, first_line: int = 1) -> Iterator[Document]:
    """The documents that are records, or that have errors."""
    documents = read_every_document(data, first_line)
    return (document for document in documents if document.problems or not document.competition)


def read_every_document(data: bytes, first_line: int = 1) -> Iterator[Document]:
    """Every document of a file's contents. A file with none gives one error."""
    number = 0
    first_competition = None
    lines_of_competition = None
    for number, root in enumerate(read_documents(data, first_line), 1):
        if isinstance(root, Node):
            document = _read_document(number, root, first_competition)
            first_competition = first_competition or document.competition
            yield document
            continue
        if lines_of_competition is None:
            lines_of_competition = competition_lines(data, first_line)
        yield _broken_document(number, root, lines_of_competition)
    if number == 0:
        empty = problem(ReadingKind.no_record, first_line)
        yield Document(number=1, record=None, problems=[empty])


def _read_document(number: int, root: Node, earlier_competition: Competition | None) -> Document:
    problems = Problems()
    reader = DocumentReader(problems)
    record = None
    with suppress(TooManyProblemsError):
        record = problems.attempt(reader.read, root)
    if reader.competition and earlier_competition:
        line = reader.competition.line
        problems.append(
            problem(LeagueKind.second_competition, line, first=earlier_competition.line)
        )
    return Document(
        number=number,
        record=record,
        problems=[reader.clarified(found) for found in problems],
        competition=reader.competition,
    )


def _broken_document(number: int, problems: list[Problem], lines_of_competition: range) -> Document:
    """A document that is not YAML.

    If it is the competition it still counts as one, so that its records are not ranked as if
    there were none.
    """
    competition = None
    if (problems[0].line or 0) in lines_of_competition:
        competition = Competition(line=lines_of_competition.start)
    return Document(number=number, record=None, problems=problems, competition=competition)
