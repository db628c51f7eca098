"""Reducing each file of a batch to what the outputs need, in worker processes."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ..analysis.workers import Progress, ordered_map
from ..league.findings import findings_in
from ..league.folders import Source
from ..league.season import Season
from ..records.reader import STANDARD_INPUT
from ..referee.match_referee import rule_on_every_document
from ..referee.match_ruling import Ruled
from ..views import as_csv
from ..views.as_json import Json, json_line, problems_json
from ..views.errors import problem_line
from ..views.language import use_language
from ..views.league.as_json import finding_json
from ..views.league.notes import Worded, note_on_finding, notes_on_document
from ..views.ruling.as_json import ruling_json
from .base import CLEAN, ERROR, FAULT, Overrides

# A worker returns a file's results at once, so a larger file is streamed by the parent.
_LARGEST_FOR_WORKER = 1 << 20
_HANDS_IN_DIGEST = 500


class Wanted(NamedTuple):
    overrides: Overrides
    language: str
    analyse: bool
    season: bool
    json_lines: bool
    hand_rows: bool


@dataclass
class Digest:
    season: Season = field(default_factory=Season)
    notes: list[Worded] = field(default_factory=list)
    records: int = 0  # those that got a ruling
    status: int = CLEAN
    errors: list[str] = field(default_factory=list)
    json_lines: list[str] = field(default_factory=list)
    hand_rows: list[bytes] = field(default_factory=list)

    def add(self, ruled: Ruled, wanted: Wanted) -> None:
        ruling = ruled.ruling
        if wanted.season:
            self.season.add(ruled)
            self.notes += notes_on_document(ruled)
        if ruled.competition and not ruled.problems:
            return
        self.records += ruling is not None
        self.status = max(
            self.status, ERROR if ruling is None else FAULT if ruling.has_fault else CLEAN
        )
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
        self.status = max(self.status, other.status)

    def _analyse(self, ruled: Ruled, wanted: Wanted) -> Json:
        listed: list[Json] = []
        for hand in ruled.ruling.hands if ruled.ruling else ():
            if (findings := findings_in(hand)) is not None:
                listed += (finding_json(finding, hand) for finding in findings)
                if wanted.season:
                    self.season.add_findings(findings)
                    self.notes += (note_on_finding(ruled.file, hand, found) for found in findings)
        return {"findings": listed}


def _digests(wanted: Wanted, source: Source) -> Iterator[Digest]:
    if source.problem:
        documents = iter([Ruled(source.path, 1, None, [source.problem])])
    else:
        documents = rule_on_every_document(source.path, wanted.overrides)
    digest, hands = Digest(), 0
    for ruled in documents:
        digest.add(ruled, wanted)
        hands += len(ruled.ruling.hands) + 1 if ruled.ruling else 1
        if hands >= _HANDS_IN_DIGEST:
            yield digest
            digest, hands = Digest(), 0
    yield digest


def _in_worker(wanted: Wanted, source: Source) -> list[Digest] | None:
    # Standard input and other pipes have no size, and only the parent can read them.
    if source.path == STANDARD_INPUT or not 0 < source.size <= _LARGEST_FOR_WORKER:
        return None
    use_language(wanted.language)
    return list(_digests(wanted, source))


def digest_all(
    sources: Sequence[Source], wanted: Wanted, jobs: int, progress: Progress
) -> Generator[Digest, None, None]:
    results = ordered_map(partial(_in_worker, wanted), sources, jobs)
    with closing(results):
        for done, (source, digests) in enumerate(zip(sources, results, strict=True), 1):
            yield from _digests(wanted, source) if digests is None else digests
            progress(done, len(sources))
