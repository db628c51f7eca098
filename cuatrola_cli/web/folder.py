"""What the folder holds, as the screens list it. A file is read again only when it has changed."""

import hashlib
import os
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from ..league.folders import find_sources
from ..records.model import Competition, Record
from ..records.reader import SHEET_SUFFIXES
from ..referee.match_referee import rule_on_every_document
from ..referee.match_ruling import Ruling

# "other" is a record that is shown but cannot be kept from a phone, such as a single hand.
MatchState = Literal["in_play", "over", "broken", "other"]
_SECONDS_FRESH = 2.0
_LARGEST_LISTED = 1 << 20  # a larger file is an archive, and reading it would hold up the taps


class Stamp(NamedTuple):
    """What changes when a file is written."""

    modified: int
    size: int
    inode: int


@dataclass(frozen=True)
class Listed:
    """A match. A file against the house, or with an error, is listed once."""

    id: str
    path: Path
    stamp: Stamp
    state: MatchState
    position: int = 0  # among the file's records, from 0
    record: Record = field(default_factory=Record)  # without its hands
    marker: tuple[int, int] | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.players

    @property
    def house(self) -> bool:
        return self.record.house is not None

    @property
    def is_kept(self) -> bool:
        """Return whether this is a match at a real table, which a phone can change."""
        return self.state in ("in_play", "over") and not self.house


@dataclass(frozen=True)
class FolderFile:
    path: Path
    stamp: Stamp
    matches: tuple[Listed, ...] = ()
    competition: Competition | None = None
    may_be_a_draw: bool = False  # it is a sheet, or names pairs who are still to meet

    @cached_property
    def key(self) -> str:
        return digest(self.path, self.stamp)

    @property
    def only_match(self) -> Listed | None:
        """Return the file's match, if there is nothing else in it."""
        if len(self.matches) != 1 or self.competition or self.may_be_a_draw:
            return None
        return self.matches[0]

    @cached_property
    def results_key(self) -> str:
        """Return a text that changes with whatever in this file can change the standings."""
        match = self.only_match
        if match and match.house:
            return ""
        if match and match.state == "in_play":  # a hand changes nothing until it ends its match
            record = match.record
            return digest(self.path, record.players, record.group, record.round, record.friendly)
        return self.key

    @cached_property
    def schedule_key(self) -> str:
        """Return a text that changes with whatever in this file can settle a meeting."""
        match = self.only_match
        if match is None:
            return self.key
        is_friendly = match.record.friendly and not match.record.corrects
        return "" if match.house or is_friendly or match.state == "in_play" else self.key


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._files: dict[str, FolderFile] = {}
        self._scanning = threading.Lock()
        self._scanned_at = 0.0

    def id_of(self, path: Path) -> str:
        """Return the id of a file's last match. So nothing that a browser sends is ever a path."""
        return digest(path.relative_to(self.path).as_posix())

    def holds(self, path: Path) -> bool:
        """Return whether a path stays within the folder when its links are followed."""
        return Path(os.path.realpath(path)).is_relative_to(self.path)

    def scan(self) -> None:
        """Look for new, changed and missing files now."""
        with self._scanning:
            paths = {file.path for file in self._known()}
            for source in find_sources([str(self.path)]).sources:
                if not source.problem:
                    paths.add(Path(source.path))
            for path in paths:
                self.read(path)
            self._scanned_at = time.monotonic()

    def read(self, path: Path) -> FolderFile | None:
        """Return what a file holds now, or None if it is gone."""
        id = self.id_of(path)
        try:
            status = path.stat()
        except OSError:
            self._files.pop(id, None)
            return None
        stamp = Stamp(modified=status.st_mtime_ns, size=status.st_size, inode=status.st_ino)
        file = self._files.get(id)
        if file is None or file.stamp != stamp:
            file = self._files[id] = self._summed_up(path, stamp)
        return file

    def scan_if_due(self) -> None:
        is_stale = time.monotonic() - self._scanned_at >= _SECONDS_FRESH
        if is_stale and not self._scanning.locked():
            self.scan()

    def files(self) -> list[FolderFile]:
        self.scan_if_due()
        return self._known()

    def matches(self) -> list[Listed]:
        return [match for file in self._known() for match in file.matches]

    def latest_matches(self) -> list[Listed]:
        """Return every match, the latest first."""
        return sorted(self.matches(), key=lambda match: (match.stamp, match.position), reverse=True)

    def find(self, id: str) -> Listed | None:
        file_id = id.partition("_")[0]
        if file_id not in self._files:
            self.scan()
        known = self._files.get(file_id)
        file = self.read(known.path) if known else None
        if file is None or not self.holds(file.path):
            return None
        return next((match for match in file.matches if match.id == id), None)

    def competition_over(self, folder: Path) -> Competition | None:
        """Return the competition that would govern a new file in a folder."""
        governing = [
            file
            for file in self._known()
            if file.competition and not file.matches and folder.is_relative_to(file.path.parent)
        ]
        nearest = max(governing, key=lambda file: len(file.path.parts), default=None)
        return nearest.competition if nearest else None

    def may_have_meetings(self) -> bool:
        return any(file.competition or file.may_be_a_draw for file in self._known())

    def version(self) -> str:
        """Return a text that changes with any file."""
        return _version_of(file.key for file in self.files())

    def results_version(self) -> str:
        """Return a text that changes whenever the standings may have."""
        return _version_of(file.results_key for file in self.files())

    def schedule_version(self) -> str:
        """Return a text that changes whenever the meetings left to play may have.

        Starting a match leaves it as it is, so that tables which start together wait only once.
        """
        return _version_of(file.schedule_key for file in self.files())

    def _known(self) -> list[FolderFile]:
        """Return the files as they were last seen. A tap must not wait for a whole scan."""
        return list(self._files.copy().values())

    def _summed_up(self, path: Path, stamp: Stamp) -> FolderFile:
        if path.suffix.lower() in SHEET_SUFFIXES:
            return FolderFile(path, stamp, may_be_a_draw=True)
        if stamp.size > _LARGEST_LISTED or not self.holds(path):
            return FolderFile(path, stamp)
        id = self.id_of(path)
        documents = list(rule_on_every_document(str(path), {}))
        competitions = [ruled.competition for ruled in documents if ruled.competition]
        if any(ruled.problems for ruled in documents):
            broken = Listed(id, path, stamp, "broken")
            return FolderFile(path, stamp, (broken,), may_be_a_draw=bool(competitions))
        rulings = [ruled.ruling for ruled in documents if ruled.ruling]
        return FolderFile(
            path,
            stamp,
            matches=_listed(rulings, id, path, stamp),
            competition=competitions[0] if competitions else None,
            may_be_a_draw=any(ruling.record.is_fixture for ruling in rulings),
        )


def _version_of(keys: Iterable[str]) -> str:
    return digest(sorted(key for key in keys if key))


def _listed(rulings: list[Ruling], file_id: str, path: Path, stamp: Stamp) -> tuple[Listed, ...]:
    matches = []
    for position, ruling in enumerate(rulings):
        record = ruling.record
        is_last = position == len(rulings) - 1
        if record.is_fixture or (record.house and not is_last):
            continue
        matches.append(
            Listed(
                id=file_id if is_last else f"{file_id}_{position}",
                path=path,
                stamp=stamp,
                state=_state_of(ruling),
                position=position,
                record=replace(record, hands=[], lines={}),
                marker=ruling.marker if record.is_match else None,
            )
        )
    return tuple(matches)


def _state_of(ruling: Ruling) -> MatchState:
    if not ruling.record.is_match or ruling.record.paired or ruling.series:
        return "other"
    return "over" if ruling.over else "in_play"
