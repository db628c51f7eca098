"""Reading a record or a backup that a player opens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ..problems import PocketKind, Problem, ReadingKind, problem, refuse
from ..records import limits
from ..records.reader import RECORD_SUFFIXES, SHEET_SUFFIXES, read_every_document
from ..referee.match_referee import rule_on_documents
from .backup import SavedFile, files_in_backup, is_backup

_LONGEST_STEM = 60


@dataclass(frozen=True)
class Arrival:
    name: str
    content: bytes
    problems: Sequence[Problem] = ()
    is_record: bool = True  # otherwise a note of ours, such as what Undo needs
    has_terms: bool = False  # of a competition
    modified: float | None = None  # known only for the files of a backup


def read_upload(name: str, data: bytes) -> list[Arrival]:
    """Rule on every record of an opened file. This may be slow, and touches no file."""
    if len(data) > limits.FILE_BYTES:
        raise refuse(ReadingKind.file_too_large, limit=limits.FILE_BYTES >> 20)
    if name.lower().endswith(SHEET_SUFFIXES):
        raise refuse(PocketKind.sheet_needs_laptop)
    if not is_backup(data):
        return [_ruled(_record_name(name), data)]
    arrivals = [_from_backup(path, saved) for path, saved in files_in_backup(data).items()]
    if not any(arrival.is_record for arrival in arrivals):
        raise refuse(PocketKind.backup_empty)
    return arrivals


def _record_name(given: str) -> str:
    """A chat may hand a record on as `match.yaml.txt`, or with no ending at all."""
    words = re.findall(r"[\w-]+", given.split(".")[0])
    stem = "-".join(words)[:_LONGEST_STEM]
    return f"{stem or 'cuatrola'}.yaml"


def _from_backup(name: str, saved: SavedFile) -> Arrival:
    if name.lower().endswith(SHEET_SUFFIXES):
        return Arrival(name, b"", [problem(PocketKind.sheet_needs_laptop)])
    if is_record_name(name):
        return replace(_ruled(name, saved.content), modified=saved.modified)
    return Arrival(name, saved.content, is_record=False, modified=saved.modified)


def is_record_name(name: str) -> bool:
    is_hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
    return name.lower().endswith(RECORD_SUFFIXES) and not is_hidden


def _ruled(name: str, content: bytes) -> Arrival:
    documents = list(rule_on_documents(name, read_every_document(content), {}))
    problems = [found for ruled in documents for found in ruled.problems]
    return Arrival(name, content, problems, has_terms=any(ruled.competition for ruled in documents))
