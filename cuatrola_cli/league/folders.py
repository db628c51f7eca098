"""Finding the record files under some paths."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..problems.problem import Problem, problem
from ..records.reader import STANDARD_INPUT

RECORD_SUFFIXES = (".yaml", ".yml")


class Source(NamedTuple):
    path: str
    size: int = 0
    problem: Problem | None = None  # for a folder that gives no files


def find_sources(paths: Sequence[str]) -> list[Source]:
    """In the order given, and by name within a folder. A file reached twice comes once."""
    seen: set[object] = set()
    sources: list[Source] = []
    for path in paths:
        is_folder = path != STANDARD_INPUT and os.path.isdir(path)
        found = list(_walk(path, set())) if is_folder else [Source(path)]
        for source in found or [Source(path, problem=problem("no_files"))]:
            identity, size = _identify(source.path)
            if identity not in seen:
                seen.add(identity)
                sources.append(source._replace(size=size))
    return sources


def _identify(path: str) -> tuple[object, int]:
    try:
        status = os.stat(path)
    except OSError:
        return path, 0
    # Some network drives have no file numbers.
    identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
    return identity, status.st_size


def _walk(folder: str, visited: set[str]) -> Iterator[Source]:
    if (real := os.path.realpath(folder)) in visited:
        return
    visited.add(real)
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        yield Source(folder, problem=problem("cannot_read", error=error))
        return
    # Hidden files are an editor's or the system's, such as macOS's "._match.yaml".
    for path in (os.path.join(folder, name) for name in names if not name.startswith(".")):
        if os.path.isdir(path):
            yield from _walk(path, visited)
        elif path.lower().endswith(RECORD_SUFFIXES):
            yield Source(path)
