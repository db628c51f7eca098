"""Which competition each record belongs to."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..problems import LeagueKind, RecordError, problem
from ..records.competition_reader import mentions_competition
from ..records.model import Competition
from ..records.reader import RECORD_SUFFIXES, read_bytes, read_every_document
from ..referee.match_ruling import Ruled
from .folders import Source
from .notes import Mistake, Place
from .reports import Report
from .season import Declared, Season

_LARGEST_LOOKED_AT = 1 << 20


class Governed(NamedTuple):
    """A competition, or none, with its reports and the errors in its files."""

    declared: Declared | None
    reports: list[Report]
    mistakes: list[Mistake]


class Governors:
    """A competition governs its own file or, if alone there, its folder and those below."""

    def __init__(self, season: Season) -> None:
        self._season = season
        self._of_file: dict[str, Declared | None] = {}
        self._of_folder: dict[str, Declared] = {}
        self.clashes: list[Mistake] = []
        for declared in season.competitions:
            file = declared.place.file
            if file in season.files_with_records:
                first = self._of_file.get(file)
                self._of_file[file] = first._replace(sound=False) if first else declared
            else:
                self._govern_folder(declared)

    def _govern_folder(self, declared: Declared) -> None:
        place = declared.place
        first = self._of_folder.get(_folder(place.file))
        self._of_folder[_folder(place.file)] = first._replace(sound=False) if first else declared
        if first and first.place.file != place.file:
            other = os.path.basename(first.place.file)
            clash = problem(LeagueKind.two_competitions, place.line, text=other)
            self.clashes.append(Mistake(place, clash))

    def governed(self) -> list[Governed]:
        """The competitions, in the order of their first records."""
        found: dict[Place | None, Governed] = {}
        for report in self._season.reports:
            declared = self.governor(report.place.file)
            key = declared.place if declared else None
            if key not in found:
                found[key] = Governed(declared, [], [])
            found[key].reports.append(report)
        for declared in self._season.competitions:
            if declared.competition.entries:  # there is a draw to make before the first record
                found.setdefault(declared.place, Governed(declared, [], []))
        for mistake in self._season.mistakes:
            declared = self.governor(mistake.place.file)
            if declared and declared.place in found:
                found[declared.place].mistakes.append(mistake)
        return list(found.values())

    def governor(self, file: str) -> Declared | None:
        if file not in self._of_file:
            folder = _folder(file)
            while folder not in self._of_folder and os.path.dirname(folder) != folder:
                folder = os.path.dirname(folder)
            self._of_file[file] = self._of_folder.get(folder)
        return self._of_file[file]


def terms_of(sources: Sequence[Source]) -> Callable[[str], Competition]:
    """A function from a file to the competition that its records are to be ruled under.

    It comes from a quick look at the files, since the terms are needed before they are read.
    """
    season = Season()
    for source in sources:
        if 0 < source.size <= _LARGEST_LOOKED_AT and not source.is_sheet:
            with suppress(RecordError):
                _look_for_competition(source.path, season)
    governors = Governors(season)

    def terms(path: str) -> Competition:
        declared = governors.governor(path)
        return declared.competition if declared else Competition()

    return terms


def _look_for_competition(path: str, season: Season) -> None:
    data = read_bytes(path)
    if mentions_competition(data):
        # A second document is enough to show that the competition is not alone in its file.
        for document in islice(read_every_document(data), 2):
            ruled = Ruled(
                path,
                number=1,
                ruling=None,
                problems=document.problems,
                competition=document.competition,
            )
            season.add(ruled)


def terms_for(file: Path, top: Path | None = None) -> Competition:
    """The terms for a new match: the competition in its folder, or in one above as far as `top`."""
    folders = [above for above in file.parents if above.is_relative_to(top or file.parent)]
    sources = [
        Source(str(path), path.stat().st_size)
        for folder in folders
        for path in sorted(folder.iterdir())
        if path.is_file() and path.suffix.lower() in RECORD_SUFFIXES
    ]
    return terms_of(sources)(str(file))


def _folder(file: str) -> str:
    return os.path.normcase(os.path.dirname(os.path.abspath(file)))
