"""The folder's matches, as the evening lists them. A file is read again only when it has changed."""

import hashlib
import os
import threading
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from ..game.rules import Setting
from ..league.folders import find_sources
from ..records.reader import SHEET_SUFFIXES
from ..referee.match_referee import rule_on_file

State = Literal["in_play", "over", "broken", "other"]
_SECONDS_FRESH = 2.0
_LARGEST_LISTED = 1 << 20  # a larger file is an archive, and would hold up the taps


class Listed(NamedTuple):
    """A file, by its last record."""

    id: str
    path: Path
    stamp: tuple[int, int]  # when it was changed, and its size
    state: State = "other"
    players: tuple[str, ...] = ()
    marker: tuple[int, int] = (0, 0)
    date: str = ""
    rules: Mapping[str, Setting] = {}
    house: bool = False
    records: int = 0


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._files: dict[str, Listed] = {}
        self._scanning, self._scanned_at = threading.Lock(), -_SECONDS_FRESH

    def id_of(self, path: Path) -> str:
        """Links name a file by this, so nothing that a browser sends is ever a path."""
        return digest(path.relative_to(self.path).as_posix())

    def files(self) -> list[Listed]:
        """The latest first."""
        with self._scanning:
            if time.monotonic() - self._scanned_at >= _SECONDS_FRESH:
                before = set(self._files)
                found = (self.read(Path(s.path)) for s in find_sources([str(self.path)]).sources if not s.problem)  # fmt: skip
                for gone in before - {listed.id for listed in found if listed}:
                    self._files.pop(gone, None)
                self._scanned_at = time.monotonic()
        return sorted(self._files.copy().values(), key=lambda listed: listed.stamp, reverse=True)

    def scan(self) -> None:
        """Look for new, changed and missing files now."""
        self._scanned_at = -_SECONDS_FRESH
        self.files()

    def find(self, id: str) -> Listed | None:
        if id not in self._files:
            self.scan()
        listed = self._files.get(id)
        return self.read(listed.path) if listed and self.holds(listed.path) else None

    def holds(self, path: Path) -> bool:
        """A link in the folder may lead out of it."""
        return Path(os.path.realpath(path)).is_relative_to(self.path)

    def read(self, path: Path) -> Listed | None:
        with suppress(OSError):
            status, id = path.stat(), self.id_of(path)
            stamp = status.st_mtime_ns, status.st_size
            if id not in self._files or self._files[id].stamp != stamp:
                listed = Listed(id, path, stamp)
                readable = status.st_size <= _LARGEST_LISTED and self.holds(path)
                is_record = readable and path.suffix.lower() not in SHEET_SUFFIXES
                self._files[id] = _summed_up(listed) if is_record else listed
            return self._files[id]
        self._files.pop(self.id_of(path), None)
        return None

    def version(self) -> str:
        return digest([(listed.id, listed.stamp) for listed in self.files()])

    def results_version(self) -> str:
        """A hand changes no standings until it ends its match."""
        counting = (listed for listed in self.files() if not listed.house)
        return digest(
            sorted((f.id, f.records, () if f.state == "in_play" else f.stamp) for f in counting)
        )


def _summed_up(listed: Listed) -> Listed:
    documents = deque(rule_on_file(str(listed.path), {}))
    if any(ruled.problems for ruled in documents):
        return listed._replace(state="broken")
    if not documents or (ruling := documents[-1].ruling) is None:
        return listed
    record = ruling.record
    kept = record.is_match and not (record.is_slip or record.paired)
    state: State = "other" if not kept else "over" if ruling.over else "in_play"
    house = any(ruled.ruling and ruled.ruling.record.house for ruled in documents)
    return Listed(
        *listed[:3],
        state,
        ruling.players,
        ruling.marker,
        record.date,
        record.rules,
        house,
        len(documents),
    )
