"""Which competition each record belongs to."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..problems import LeagueKind, Problem, RecordError, problem
from ..records.competition_reader import mentions_competition
from ..records.model import Competition
from ..records.reader import RECORD_SUFFIXES, SHEET_SUFFIXES, read_bytes, read_every_document
from ..referee.match_ruling import Ruled
from .entries import Entry
from .folders import Source
from .notes import Place
from .season import Declared, Season

_LARGEST_LOOKED_AT = 1 << 20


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
            declared = self.governor(entry.place.file)
            key = declared.place if declared else None
            if key not in found:
                found[key] = Governed(declared, [])
            found[key].entries.append(entry)
        for declared in self._season.competitions:
            if declared.competition.entries:  # there is a draw to make before the first record
                found.setdefault(declared.place, Governed(declared, []))
        return iter(found.values())

    def governor(self, file: str) -> Declared | None:
        if file not in self._of_file:
            folder = _folder(file)
            while folder not in self._of_folder and (above := os.path.dirname(folder)) != folder:
                folder = above
            self._of_file[file] = self._of_folder.get(folder)
        return self._of_file[file]


def terms_of(sources: Sequence[Source]) -> Callable[[str], Competition]:
    """The competition that each file's records are ruled under, from a look before they are read."""
    season = Season()
    for path, size, _problem in sources:
        if 0 < size <= _LARGEST_LOOKED_AT and not path.lower().endswith(SHEET_SUFFIXES):
            with suppress(RecordError):
                data = read_bytes(path)
                for document in (
                    islice(read_every_document(data), 2) if mentions_competition(data) else ()
                ):
                    season.add(Ruled(path, 1, None, document.problems, document.competition))
    governor = Governors(season).governor
    return lambda path: found.competition if (found := governor(path)) else Competition()


def terms_for(file: Path, top: Path | None = None) -> Competition:
    """For a new match: the competition in its folder, or in one above it as far as `top`."""
    folders = [above for above in file.parents if above.is_relative_to(top or file.parent)]
    paths = (path for folder in folders for path in sorted(folder.iterdir()) if path.is_file())
    sources = [
        Source(str(p), p.stat().st_size) for p in paths if p.suffix.lower() in RECORD_SUFFIXES
    ]
    return terms_of(sources)(str(file))


def _folder(file: str) -> str:
    return os.path.normcase(os.path.dirname(os.path.abspath(file)))
