"""Finding the record files under some paths."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..problems import LeagueKind, Problem, ReadingKind, problem
from ..records.reader import RECORD_SUFFIXES, SHEET_SUFFIXES, STANDARD_INPUT
from ..records.sheet_reader import is_our_output
from ..records.vocabulary import Words
from .notes import Note, Place

# Notepad adds its own ending, which Windows then hides.
_NOTEPAD_SUFFIXES = tuple(suffix + ".txt" for suffix in RECORD_SUFFIXES)
# A record may have been typed into one of these, where its keys cannot be seen.
_OFFICE_SUFFIXES = (".doc", ".docx", ".odt", ".rtf", ".pages", ".xls", ".xlsm", ".numbers", ".tsv")
_RECORD_KEYS = Words(
    *("players", "pairs", "competition", "hands", "result", "results", "walkover"),
    *("dealer", "trump", "deal", "bid", "tricks", "won", "winner", "points"),
)
_KEY = re.compile(r"""(?:^|[\r{,])[^\w\r\n{,]*(\w+)["']? *:""", re.MULTILINE)
# Other hidden names are an editor's or the system's, like ".match.yaml.swp" or ".DS_Store".
_HIDDEN_BY_HAND = re.compile(
    r"\.(?![_#~]|nfs[0-9a-f]{8})(?:.*\.(?:ya?ml|txt)|[^\W_]+)", re.IGNORECASE
)
_BYTES_LOOKED_AT = 16_384


class Source(NamedTuple):
    path: str
    size: int = 0
    problem: Problem | None = None  # for what cannot give any record

    @property
    def is_sheet(self) -> bool:
        return self.path.lower().endswith(SHEET_SUFFIXES)


class Found(NamedTuple):
    sources: list[Source]
    not_read: list[str]  # files that may be records, under a name that does not say so


def find_sources(paths: Sequence[str]) -> Found:
    """The files in the order given, and by name within a folder. Each comes only once."""
    seen: set[object] = set()
    sources: list[Source] = []
    others: list[str] = []
    for path in paths:
        if is_no_input(path):
            continue
        is_folder = path != STANDARD_INPUT and os.path.isdir(path)
        found = list(_walk(path, set(), others)) if is_folder else [Source(path)]
        for source in found or [Source(path, problem=problem(LeagueKind.no_files))]:
            identity, size = _identify(source.path)
            if identity not in seen:
                seen.add(identity)
                sources.append(source._replace(size=size))
    not_read = []
    for path in others:
        identity, _size = _identify(path)
        if identity not in seen and _may_be_record(path):
            seen.add(identity)
            not_read.append(path)
    return Found(sources, not_read)


def note_on_unread(path: str) -> Note:
    hidden = os.path.basename(path).startswith(".")
    return Note("hidden" if hidden else "not_read", Place(path, line=None))


def _identify(path: str) -> tuple[object, int]:
    """A value that is the same for every path to one file, and the file's size."""
    try:
        status = os.stat(path)
    except OSError:
        return path, 0
    # Some network drives have no file numbers.
    identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
    return identity, status.st_size


def _walk(folder: str, visited: set[str], others: list[str]) -> Iterator[Source]:
    """Yield the sources under a folder, and add its other files to `others`."""
    real = os.path.realpath(folder)
    if real in visited:
        return
    visited.add(real)
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        yield Source(folder, problem=problem(ReadingKind.cannot_read, error=error))
        return
    for name in names:
        path = os.path.join(folder, name)
        if name.startswith("."):
            if _HIDDEN_BY_HAND.fullmatch(name) and os.path.isfile(path):
                others.append(path)
        elif is_no_input(path):
            continue
        elif os.path.isdir(path):
            yield from _walk(path, visited, others)
        elif not _named_as_record(path):
            others.append(path)
        elif os.path.exists(path) and not os.path.isfile(path):
            yield Source(path, problem=problem(LeagueKind.not_a_file))  # a pipe would never end
        else:
            yield Source(path)


def _named_as_record(path: str) -> bool:
    if path.lower().endswith(_NOTEPAD_SUFFIXES):
        without_txt, _suffix = os.path.splitext(path)
        return not os.path.exists(without_txt)  # if both are there, the .txt is a copy
    return path.lower().endswith(RECORD_SUFFIXES + SHEET_SUFFIXES)


def is_no_input(path: str) -> bool:
    """Whether a file is an office program's lock file, or standings that `batch` wrote."""
    if os.path.basename(path).startswith("~$"):
        return True
    if not (path.lower().endswith(".csv") and os.path.isfile(path)):
        return False
    with suppress(OSError), open(path, "rb") as file:
        return is_our_output(file.read(_BYTES_LOOKED_AT))
    return False


def _may_be_record(path: str) -> bool:
    name = os.path.basename(path).lower()
    if name.endswith(".html"):
        return False
    says_so = name.endswith(_OFFICE_SUFFIXES) or any(suffix in name for suffix in RECORD_SUFFIXES)
    if says_so and not name.startswith("."):  # many programs keep their settings in hidden YAML
        return True
    if os.path.exists(path) and not os.path.isfile(path):
        return False
    try:
        with open(path, "rb") as file:
            start = file.read(_BYTES_LOOKED_AT)
    except OSError:
        return True  # such as a link to a folder that is gone
    # Without its zeros, UTF-16 shows its keys too.
    text = start.replace(b"\0", b"").decode(errors="ignore")
    return any(_RECORD_KEYS.find(key) for key in _KEY.findall(text))
