"""Reducing each file of a batch to what the outputs need, in worker processes."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...analysis.workers import Progress, no_progress, ordered_map
from ...league.findings import findings_in
from ...league.folders import Source, find_sources, note_on_unread
from ...league.governing import terms_of
from ...league.notes import Note, Place
from ...league.season import Season
from ...league.summary import Summary, summarise
from ...problems import LeagueKind
from ...records.model import Competition
from ...records.reader import SHEET_SUFFIXES, STANDARD_INPUT, read_file
from ...records.sheet_reader import read_sheets
from ...referee.match_referee import Settings, rule_on_documents
from ...referee.match_ruling import Ruled
from .. import as_csv
from ..as_json import Json, json_line, problems_json
from ..errors import problem_line
from ..language import current_language, use_language
from ..ruling.as_json import ruling_json
from .as_json import finding_json
from .notes import Worded, note_on_finding, notes_on_document

# A worker returns a file's results at once, so a larger file is streamed by the parent.
_LARGEST_FOR_WORKER = 1 << 20
_HANDS_IN_DIGEST = 500


class Wanted(NamedTuple):
    overrides: Settings
    language: str
    analyse: bool = False
    season: bool = True
    json_lines: bool = False
    hand_rows: bool = False


@dataclass
class Digest:
    season: Season = field(default_factory=Season)
    notes: list[Worded] = field(default_factory=list)
    records: int = 0  # those that got a ruling
    failed: bool = False
    has_fault: bool = False
    errors: list[str] = field(default_factory=list)
    json_lines: list[str] = field(default_factory=list)
    hand_rows: list[bytes] = field(default_factory=list)

    def add(self, ruled: Ruled, wanted: Wanted) -> None:
        ruling = ruled.ruling
        if ruled.problems and ruled.problems[0].kind is LeagueKind.sheet_columns:
            self.season.notes.append(Note("no_columns", Place(ruled.file, None)))
            return
        if wanted.season:
            self.season.add(ruled)
            self.notes += notes_on_document(ruled)
        if ruled.competition and not ruled.problems:
            return
        self.records += ruling is not None
        self.failed |= ruling is None
        self.has_fault = self.has_fault or bool(ruling and ruling.has_fault)
        self.errors += (problem_line(ruled.file, found) for found in ruled.problems)
        extra = self._analyse(ruled, wanted) if wanted.analyse and ruling else {}
        if wanted.json_lines:
            body = ruling_json(ruling, ruling.hands) if ruling else problems_json(ruled.problems)
            self.json_lines.append(json_line(body | extra, ruled))
        if wanted.hand_rows:
            self.hand_rows.append(as_csv.encoded(as_csv.hand_rows(ruled)))

    def merge(self, other: "Digest") -> None:
        """Take in what the end of the run needs. The rest is streamed."""
        self.season.merge(other.season)
        self.notes += other.notes
        self.records += other.records
        self.failed |= other.failed
        self.has_fault |= other.has_fault

    def _analyse(self, ruled: Ruled, wanted: Wanted) -> Json:
        listed: list[Json] = []
        for hand in ruled.ruling.hands if ruled.ruling else ():
            if (findings := findings_in(hand)) is not None:
                listed += (finding_json(finding, hand) for finding in findings)
                if wanted.season:
                    self.season.add_findings(findings)
                    self.notes += (note_on_finding(ruled.file, hand, found) for found in findings)
        return {"findings": listed}


def _rulings(source: Source, terms: Competition, overrides: Settings) -> Iterator[Ruled]:
    if source.problem:
        yield Ruled(source.path, 1, None, [source.problem])
    elif source.path.lower().endswith(SHEET_SUFFIXES):
        for tab, documents in read_sheets(source.path):
            yield from rule_on_documents(tab, documents, overrides, terms)
    else:
        yield from rule_on_documents(source.path, read_file(source.path), overrides, terms)


def _digests(wanted: Wanted, source: Source, terms: Competition) -> Iterator[Digest]:
    digest, hands = Digest(), 0
    for ruled in _rulings(source, terms, wanted.overrides):
        digest.add(ruled, wanted)
        hands += len(ruled.ruling.hands) + 1 if ruled.ruling else 1
        if hands >= _HANDS_IN_DIGEST:
            yield digest
            digest, hands = Digest(), 0
    yield digest


def _in_worker(wanted: Wanted, task: tuple[Source, Competition]) -> list[Digest] | None:
    source = task[0]
    # Standard input and other pipes have no size, and only the parent can read them.
    if source.path == STANDARD_INPUT or not 0 < source.size <= _LARGEST_FOR_WORKER:
        return None
    use_language(wanted.language)
    return list(_digests(wanted, *task))


def digest_all(
    sources: Sequence[Source], wanted: Wanted, jobs: int, progress: Progress
) -> Generator[Digest, None, None]:
    terms = terms_of(sources)
    tasks = [(source, terms(source.path)) for source in sources]
    results = ordered_map(partial(_in_worker, wanted), tasks, jobs)
    with closing(results):
        for done, (task, digests) in enumerate(zip(tasks, results, strict=True), 1):
            yield from _digests(wanted, *task) if digests is None else digests
            progress(done, len(sources))


def read_season(folder: str) -> tuple[Summary, list[Worded]]:
    """A folder as `batch` works it out, and the notes on its documents."""
    sources, not_read = find_sources([folder])
    whole = Digest()
    whole.season.notes += map(note_on_unread, not_read)
    for digest in digest_all(sources, Wanted({}, current_language()), 1, no_progress):
        whole.merge(digest)
    return summarise(whole.season), whole.notes
