"""Reading files into records."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..problems import LeagueKind, ReadingKind, RecordError, problem, refuse
from . import limits
from .competition_reader import competition_lines
from .document_reader import DOCUMENT_KEYS as DOCUMENT_KEYS
from .document_reader import DocumentReader
from .model import Competition, Document
from .tree_values import (
    Problems,
    TooManyProblemsError,
)
from .yaml_tree import read_documents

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
        raise refuse(ReadingKind.file_too_large, limit=limits.FILE_BYTES >> 20)
    return data


def read_file(path: str) -> Iterator[Document]:
    """Every document of a file, any competition included."""
    try:
        data = read_bytes(path)
    except RecordError as error:
        yield Document(1, None, error.problems)
    else:
        yield from read_every_document(data)


def read_records(data: bytes, first_line: int = 1) -> Iterator[Document]:
    """The documents that are records, or that have errors."""
    documents = read_every_document(data, first_line)
    return (document for document in documents if document.problems or not document.competition)


def read_every_document(data: bytes, first_line: int = 1) -> Iterator[Document]:
    number, first_competition, lines = 0, None, None
    for number, root in enumerate(read_documents(data, first_line), 1):
        if isinstance(root, list):
            # Its records must not be counted as if there were no competition.
            lines = competition_lines(data, first_line) if lines is None else lines
            broken = Competition(line=lines.start) if (root[0].line or 0) in lines else None
            yield Document(number, None, root, broken)
            continue
        problems, record = Problems(), None
        reader = DocumentReader(problems)
        with suppress(TooManyProblemsError):
            record = problems.attempt(reader.read, root)
        if competition := reader.competition:
            if first_competition:
                first = first_competition.line
                problems.append(
                    problem(LeagueKind.second_competition, competition.line, first=first)
                )
            first_competition = first_competition or competition
        yield Document(number, record, list(map(reader.clarified, problems)), competition)
    if not number:
        yield Document(1, None, [problem(ReadingKind.no_record, first_line)])
