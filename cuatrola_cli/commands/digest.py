"""Reducing each file of a batch to what the outputs need, in worker processes."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ..analysis.workers import Progress, ordered_map
from ..league.findings import findings_in
from ..league.folders import Source
from ..league.governing import terms_of
from ..league.reading import rulings_in
from ..league.season import Season, is_sheet_without_columns
from ..records.model import Competition
from ..records.reader import STANDARD_INPUT
from ..referee.match_referee import Settings
from ..referee.match_ruling import Ruled, Ruling
from ..views import as_csv
from ..views.as_json import Json, json_line, problems_json
from ..views.errors import problem_line
from ..views.language import use_language
from ..views.league.as_json import finding_json
from ..views.league.notes import Worded, note_on_finding, notes_on_faults
from ..views.ruling.as_json import ruling_json

# A worker returns a file's results at once, so a larger file is streamed by the parent.
_LARGEST_FOR_WORKER = 1 << 20
_HANDS_IN_DIGEST = 500


class Wanted(NamedTuple):
    overrides: Settings
    language: str
    analyse: bool
    season: bool
    json_lines: bool
    hand_rows: bool


class _FileToRead(NamedTuple):
    source: Source
    terms: Competition


@dataclass
class Digest:
    season: Season = field(default_factory=Season)
    notes: list[Worded] = field(default_factory=list)
    records: int = 0  # those that got a ruling
    failed: bool = False
    has_fault: bool = False
    # These three are printed or written as they come, and are not merged.
    errors: list[str] = field(default_factory=list)
    json_lines: list[str] = field(default_factory=list)
    hand_rows: list[bytes] = field(default_factory=list)

    def add(self, ruled: Ruled, in_sheet: bool, wanted: Wanted) -> None:
        if wanted.season or is_sheet_without_columns(ruled):
            self.season.add(ruled, in_sheet)
        if ruled.ruling:
            self._add_ruling(ruled, ruled.ruling, wanted)
        elif ruled.problems and not is_sheet_without_columns(ruled):
            self.failed = True
            self.errors += (problem_line(ruled.file, found) for found in ruled.problems)
            if wanted.json_lines:
                self.json_lines.append(json_line(problems_json(ruled.problems), ruled))

    def _add_ruling(self, ruled: Ruled, ruling: Ruling, wanted: Wanted) -> None:
        self.records += 1
        if ruling.hands and ruling.has_fault:
            self.has_fault = True
        if ruling.hands and wanted.season:
            self.notes += notes_on_faults(ruled.file, ruling)
        findings = self._analyse(ruled.file, ruling, wanted) if wanted.analyse else {}
        if wanted.json_lines:
            self.json_lines.append(json_line(ruling_json(ruling, ruling.hands) | findings, ruled))
        if wanted.hand_rows:
            self.hand_rows.append(as_csv.encoded(as_csv.hand_rows(ruled)))

    def _analyse(self, file: str, ruling: Ruling, wanted: Wanted) -> Json:
        listed: list[Json] = []
        for hand in ruling.hands:
            findings = findings_in(hand)
            if findings is None:
                continue
            listed += (finding_json(finding, hand) for finding in findings)
            if wanted.season:
                self.season.add_findings(findings)
                self.notes += (note_on_finding(file, hand, finding) for finding in findings)
        return {"findings": listed}

    def merge(self, other: "Digest") -> None:
        self.season.merge(other.season)
        self.notes += other.notes
        self.records += other.records
        self.failed |= other.failed
        self.has_fault |= other.has_fault


def _digests(wanted: Wanted, file: _FileToRead) -> Iterator[Digest]:
    digest = Digest()
    hands = 0
    in_sheet = file.source.is_sheet
    for ruled in rulings_in(file.source, file.terms, wanted.overrides):
        digest.add(ruled, in_sheet, wanted)
        hands += len(ruled.ruling.hands) + 1 if ruled.ruling else 1
        if hands >= _HANDS_IN_DIGEST:
            yield digest
            digest = Digest()
            hands = 0
    yield digest


def _in_worker(wanted: Wanted, file: _FileToRead) -> list[Digest] | None:
    """The digests of a file, or None if the parent must read it."""
    # Standard input and other pipes have no size.
    if file.source.path == STANDARD_INPUT or not 0 < file.source.size <= _LARGEST_FOR_WORKER:
        return None
    use_language(wanted.language)
    return list(_digests(wanted, file))


def digest_all(
    sources: Sequence[Source], wanted: Wanted, jobs: int, progress: Progress
) -> Generator[Digest, None, None]:
    terms = terms_of(sources)
    # Thousands of entries are slow to send to a worker, and the referee has no use for them.
    files = [_FileToRead(source, terms(source.path)._replace(entries=())) for source in sources]
    with closing(ordered_map(partial(_in_worker, wanted), files, jobs)) as results:
        for done, (file, digests) in enumerate(zip(files, results, strict=True), 1):
            yield from _digests(wanted, file) if digests is None else digests
            progress(done, len(files))
