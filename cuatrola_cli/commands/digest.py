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
_BYTES_IN_TASK = 150_000
_TASKS_A_JOB = 20  # at the least, so that the workers finish together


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


def _digests(wanted: Wanted, files: Sequence[_FileToRead]) -> Iterator[Digest]:
    digest = Digest()
    hands = 0
    for source, terms in files:
        in_sheet = source.is_sheet
        for ruled in rulings_in(source, terms, wanted.overrides):
            digest.add(ruled, in_sheet, wanted)
            hands += len(ruled.ruling.hands) + 1 if ruled.ruling else 1
            if hands >= _HANDS_IN_DIGEST:
                yield digest
                digest = Digest()
                hands = 0
    yield digest


def _in_worker(wanted: Wanted, files: list[_FileToRead]) -> list[Digest] | None:
    """The digests of some files, or None if the parent must read them."""
    if not _suits_a_worker(files[0].source):
        return None
    use_language(wanted.language)
    return list(_digests(wanted, files))


def _suits_a_worker(source: Source) -> bool:
    # Standard input and other pipes have no size.
    return source.path != STANDARD_INPUT and 0 < source.size <= _LARGEST_FOR_WORKER


def _in_tasks(files: Sequence[_FileToRead], jobs: int) -> list[list[_FileToRead]]:
    """Small files go to a worker several at a time, since each task has a cost of its own."""
    total = sum(file.source.size for file in files)
    most_bytes = min(_BYTES_IN_TASK, total // (_TASKS_A_JOB * jobs))
    tasks: list[list[_FileToRead]] = []
    room = 0
    for file in files:
        suits_a_worker = _suits_a_worker(file.source)
        if not suits_a_worker or file.source.size > room:
            tasks.append([])
            room = most_bytes if suits_a_worker else 0
        tasks[-1].append(file)
        room -= file.source.size
    return tasks


def digest_all(
    sources: Sequence[Source], wanted: Wanted, jobs: int, progress: Progress
) -> Generator[Digest, None, None]:
    terms = terms_of(sources)
    # Thousands of entries are slow to send to a worker, and the referee has no use for them.
    files = [_FileToRead(source, terms(source.path)._replace(entries=())) for source in sources]
    tasks = _in_tasks(files, jobs)
    done = 0
    with closing(ordered_map(partial(_in_worker, wanted), tasks, jobs)) as results:
        for task, digests in zip(tasks, results, strict=True):
            yield from _digests(wanted, task) if digests is None else digests
            done += len(task)
            progress(done, len(files))
