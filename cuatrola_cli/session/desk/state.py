"""A competition as its files now stand."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from ...game.rules import DEFAULT_RULES, Rules, sets_length
from ...league.entrants import Entrant
from ...league.meetings import Meeting
from ...league.reading import read_folder
from ...league.summary import Summary
from ...league.targets import common_target
from ...league.tournament import Tournament
from ...problems import DeskKind, refuse
from ...records.model import Competition
from ...records.reader import read_bytes, read_every_document
from ...records.vocabulary import fold
from .steps import FileChange

_LONGEST_STEM = 60


@dataclass(frozen=True)
class TermsFile:
    """The file that describes a competition. Its folder holds all the competition's files."""

    path: Path
    data: bytes
    terms: Competition


@dataclass(frozen=True)
class Desk:
    terms_file: TermsFile
    summary: Summary
    tournament: Tournament

    @property
    def home(self) -> Path:
        return self.terms_file.path.parent

    @property
    def rules(self) -> Rules:
        """The rules of a match. Where the terms give no length, the results so far show it."""
        stated = self.tournament.terms.rules
        rules = DEFAULT_RULES.changed(stated)
        target = common_target(self.tournament.reports)
        return rules.changed({"target": target}) if target and not sets_length(stated) else rules

    @property
    def has_begun(self) -> bool:
        return bool(self.tournament.meetings)

    def name_of(self, path: str | Path) -> str:
        return Path(path).relative_to(self.home).as_posix()

    def new_file(self, stem: str, text: str, folder: str = "") -> FileChange:
        """A change that writes a record under a name that no file has."""
        path = _free_path(self.home / folder / f"{plain_stem(stem)}.yaml")
        return FileChange(self.name_of(path), before=None, after=text.encode())

    def set_aside(self, paths: Iterable[Path], folder: str) -> list[FileChange]:
        """The changes that move files into a hidden folder, where they are kept and not read."""
        changes = []
        taken: list[Path] = []
        for path in paths:
            content = read_bytes(str(path))
            kept = _free_path(self.home / folder / path.name, taken)
            taken.append(kept)
            changes.append(FileChange(self.name_of(kept), before=None, after=content))
            changes.append(FileChange(self.name_of(path), before=content, after=None))
        return changes


def read_terms(path: Path) -> TermsFile:
    data = read_bytes(str(path))
    for document in read_every_document(data):
        if document.competition and not document.problems:
            return TermsFile(path, data, document.competition)
    raise refuse(DeskKind.desk_terms_broken, text=path.name)


def read_desk(path: Path) -> Desk:
    """Read the competition whose terms are in this file. It must have entries."""
    terms_file = read_terms(path)
    summary = read_folder(str(path.parent))
    for tournament in summary.tournaments:
        if tournament.place and Path(tournament.place.file) == path:
            # Another competition may be in a folder below.
            return Desk(terms_file, replace(summary, tournaments=[tournament]), tournament)
    raise refuse(DeskKind.desk_terms_broken, text=path.name)


def plain_stem(text: str) -> str:
    """The words of a text as a name that every system allows for a file."""
    letters = [c if c.isascii() and c.isalnum() else " " for c in fold(text)]
    return "-".join("".join(letters).split())[:_LONGEST_STEM].strip("-") or "cuatrola"


def _free_path(path: Path, taken: Collection[Path] = ()) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    candidates = chain([path], numbered)
    return next(free for free in candidates if free not in taken and not os.path.lexists(free))


def label_of(pairs: Iterable[Entrant], between: str = ", ") -> str:
    """The names of pairs, with no word of any language, since a step's note outlives a visit."""
    return between.join(pair.team or "/".join(pair.shown) for pair in pairs)


def stem_for(meeting: Meeting) -> str:
    return f"{meeting.group} {meeting.round} {label_of(meeting.pairs)}"
