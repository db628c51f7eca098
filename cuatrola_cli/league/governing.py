"""Which competition each record belongs to."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from ..problems import LeagueKind, Problem, problem
from .entries import Entry
from .notes import Place
from .season import Declared, Season


class Governed(NamedTuple):
    declared: Declared | None
    entries: list[Entry]


class Governors:
    """A competition governs its own file or, if alone there, its folder and those below."""

    def __init__(self, season: Season) -> None:
        self._season = season
        self._of_file: dict[str, Declared | None] = {}
        self._of_folder: dict[str, Declared] = {}
        self.clashes: list[tuple[Place, Problem]] = []
        for declared in season.competitions:
            file = declared.place.file
            if file in season.files_with_records:
                first = self._of_file.get(file)
                self._of_file[file] = first._replace(sound=False) if first else declared
                continue
            folder = _folder(file)
            first = self._of_folder.get(folder)
            self._of_folder[folder] = first._replace(sound=False) if first else declared
            if first and first.place.file != file:
                place, other = declared.place, os.path.basename(first.place.file)
                self.clashes.append(
                    (place, problem(LeagueKind.two_competitions, place.line, text=other))
                )

    def governed(self) -> Iterator[Governed]:
        """In the order of their first records."""
        found: dict[Place | None, Governed] = {}
        for entry in self._season.entries:
            declared = self._governor(entry.place.file)
            key = declared.place if declared else None
            if key not in found:
                found[key] = Governed(declared, [])
            found[key].entries.append(entry)
        return iter(found.values())

    def _governor(self, file: str) -> Declared | None:
        if file not in self._of_file:
            folder = _folder(file)
            while folder not in self._of_folder and (above := os.path.dirname(folder)) != folder:
                folder = above
            self._of_file[file] = self._of_folder.get(folder)
        return self._of_file[file]


def _folder(file: str) -> str:
    return os.path.normcase(os.path.dirname(os.path.abspath(file)))
