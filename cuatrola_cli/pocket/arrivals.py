"""Reading a file or a backup that a player opens, and choosing where each record goes.

Nothing that is on the phone is ever replaced.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePosixPath

from ..problems import PocketKind, Problem, ReadingKind, problem, refuse
from ..records import limits
from ..records.reader import RECORD_SUFFIXES, SHEET_SUFFIXES, read_every_document
from ..referee.match_referee import rule_on_documents
from .backup import files_in_backup, is_backup

_LONGEST_STEM = 60


@dataclass(frozen=True)
class Arrival:
    name: str
    content: bytes
    problems: Sequence[Problem] = ()
    is_record: bool = True  # otherwise a note of ours, such as what Undo needs
    is_of_competition: bool = False  # its terms, a draw or a slip


@dataclass
class Placing:
    to_write: dict[str, bytes] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)
    beside_another: list[str] = field(default_factory=list)
    already_here: list[str] = field(default_factory=list)
    of_another_competition: list[str] = field(default_factory=list)
    unreadable: list[Arrival] = field(default_factory=list)


def read_upload(name: str, data: bytes) -> list[Arrival]:
    """Rule on every record of an opened file. This may be slow, and touches no file."""
    if len(data) > limits.FILE_BYTES:
        raise refuse(ReadingKind.file_too_large, limit=limits.FILE_BYTES >> 20)
    if name.lower().endswith(SHEET_SUFFIXES):
        raise refuse(PocketKind.sheet_needs_laptop)
    if not is_backup(data):
        return [_ruled(_record_name(name), data, in_backup=False)]
    arrivals = [_from_backup(path, content) for path, content in files_in_backup(data).items()]
    if not any(arrival.is_record for arrival in arrivals):
        raise refuse(PocketKind.backup_empty)
    return arrivals


def _record_name(given: str) -> str:
    """A chat may hand a record on as `match.yaml.txt`, or with no ending at all."""
    words = re.findall(r"[\w-]+", given.split(".")[0])
    stem = "-".join(words)[:_LONGEST_STEM]
    return f"{stem or 'cuatrola'}.yaml"


def _from_backup(name: str, content: bytes) -> Arrival:
    if name.lower().endswith(SHEET_SUFFIXES):
        return Arrival(name, b"", [problem(PocketKind.sheet_needs_laptop)])
    if _is_record_name(name):
        return _ruled(name, content, in_backup=True)
    return Arrival(name, content, is_record=False)


def _ruled(name: str, content: bytes, in_backup: bool) -> Arrival:
    documents = list(rule_on_documents(name, read_every_document(content), {}))
    problems = [found for ruled in documents for found in ruled.problems]
    has_terms = any(ruled.competition for ruled in documents)
    names_pairs = any(ruled.ruling and ruled.ruling.record.paired for ruled in documents)
    # A slip that is opened by itself is meant for the competition on this phone.
    is_of_competition = has_terms or (in_backup and names_pairs)
    return Arrival(name, content, problems, is_of_competition=is_of_competition)


def place(
    arrivals: Sequence[Arrival], here: Mapping[str, bytes], has_other_competition: bool
) -> Placing:
    """Decide what becomes of each arrival, given the files that the phone has."""
    placing = Placing()
    records_here = [content for name, content in here.items() if _is_record_name(name)]
    for arrival in arrivals:
        if arrival.problems:
            placing.unreadable.append(arrival)
        elif not arrival.is_record:
            # Notes tell of their own folder's past, so they mean nothing among other records.
            if not here:
                _add(placing, arrival, here)
        elif any(_says_no_more(arrival.content, content) for content in records_here):
            placing.already_here.append(arrival.name)
        elif arrival.is_of_competition and has_other_competition:
            placing.of_another_competition.append(arrival.name)
        else:
            _add(placing, arrival, here)
    return placing


def _is_record_name(name: str) -> bool:
    is_hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
    return name.lower().endswith(RECORD_SUFFIXES) and not is_hidden


def _says_no_more(arrived: bytes, kept: bytes) -> bool:
    """Hands are added at a file's end, so an earlier copy of a match is how the file begins."""
    return kept == arrived or (arrived.endswith(b"\n") and kept.startswith(arrived))


def _add(placing: Placing, arrival: Arrival, here: Mapping[str, bytes]) -> None:
    wanted = PurePosixPath(arrival.name)
    name = arrival.name
    numbers = count(2)
    while name in here or name in placing.to_write:
        name = str(wanted.with_stem(f"{wanted.stem}-{next(numbers)}"))
    placing.to_write[name] = arrival.content
    if arrival.is_record:
        placing.added.append(name)
        if name != arrival.name:
            placing.beside_another.append(arrival.name)
