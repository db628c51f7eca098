"""Choosing where opened files go. Nothing on the phone is replaced, and nothing comes twice."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import PurePosixPath

from .arrivals import Arrival, is_record_name

_TOP = PurePosixPath()
# For a competition that comes with no folder of its own, to a phone that has other records.
_NEW_HOME = PurePosixPath("competition")


class Placing:
    def __init__(self, here: Mapping[str, bytes]) -> None:
        self._here = {PurePosixPath(name): content for name, content in here.items()}
        self._records = {
            path: content for path, content in self._here.items() if is_record_name(str(path))
        }
        self._taken = {taken for path in self._here for taken in (path, *path.parents)}
        self.to_write: dict[PurePosixPath, Arrival] = {}
        self.added = 0
        self.already_here = 0
        self.beside_another: list[str] = []

    def place(self, arrivals: Sequence[Arrival]) -> None:
        homes = {PurePosixPath(arrival.name).parent for arrival in arrivals if arrival.has_terms}
        left = list(arrivals)
        # Outer folders come first, and take the folders within them along.
        for home in sorted(homes):
            files = [file for file in left if PurePosixPath(file.name).is_relative_to(home)]
            left = [file for file in left if not PurePosixPath(file.name).is_relative_to(home)]
            if files:
                self._place_competition(home, files)
        for arrival in left:
            self._place_loose_file(arrival)

    def _place_loose_file(self, arrival: Arrival) -> None:
        wanted = PurePosixPath(arrival.name)
        if not arrival.is_record:
            # Notes tell of their own folder's past, so they mean nothing among other records.
            if not self._records and self._is_free(wanted):
                self._add(wanted, arrival)
        elif any(_says_no_more(arrival.content, kept) for kept in self._records.values()):
            self.already_here += 1
        else:
            path = self._free_path(wanted)
            self._add(path, arrival)
            if path != wanted:
                self.beside_another.append(arrival.name)

    def _place_competition(self, home: PurePosixPath, files: Sequence[Arrival]) -> None:
        """A competition's files are never mixed with those of another, or of another day."""
        by_path = {PurePosixPath(file.name).relative_to(home): file for file in files}
        records = {path: file.content for path, file in by_path.items() if file.is_record}
        folders = {path.parent for path in self._records}
        if any(self._holds_all(folder, records) for folder in folders):
            self.already_here += len(records)
            return
        folder = home
        if not self._has_only(home, records):
            folder = self._free_path(_NEW_HOME if home == _TOP else home)
            if home != _TOP:
                self.beside_another.append(home.name)
        for path, file in by_path.items():
            if self._is_free(folder / path):
                self._add(folder / path, file)
            elif file.is_record:
                self.already_here += 1

    def _holds_all(self, folder: PurePosixPath, records: Mapping[PurePosixPath, bytes]) -> bool:
        return all(
            _says_no_more(content, self._records.get(folder / path, b""))
            for path, content in records.items()
        )

    def _has_only(self, folder: PurePosixPath, records: Mapping[PurePosixPath, bytes]) -> bool:
        """Whether each record that the phone has in this folder is among these, unchanged."""
        return all(
            records.get(path.relative_to(folder)) == content
            for path, content in self._records.items()
            if path.is_relative_to(folder)
        )

    def _is_free(self, path: PurePosixPath) -> bool:
        return path not in self._taken

    def _free_path(self, wanted: PurePosixPath) -> PurePosixPath:
        path = wanted
        numbers = count(2)
        while not self._is_free(path):
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        return path

    def _add(self, path: PurePosixPath, arrival: Arrival) -> None:
        self.to_write[path] = arrival
        self._taken.update((path, *path.parents))
        if arrival.is_record:
            self.added += 1


def _says_no_more(arrived: bytes, kept: bytes) -> bool:
    """Hands are added at a file's end, so an earlier copy of a match is how the file begins."""
    return kept == arrived or (arrived.endswith(b"\n") and kept.startswith(arrived))
