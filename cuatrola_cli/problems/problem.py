"""One thing that is wrong with the input, and the exception that carries several."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .analysis_kinds import AnalysisKind
from .league_kinds import LeagueKind
from .play_kinds import PlayKind
from .reading_kinds import ReadingKind
from .ruling_kinds import RulingKind
from .table_kinds import TableKind
from .usage_kinds import UsageKind

ProblemKind = (
    AnalysisKind | LeagueKind | PlayKind | ReadingKind | RulingKind | TableKind | UsageKind
)


class Problem(NamedTuple):
    kind: ProblemKind
    line: int | None
    details: dict[str, Any]


class RecordError(Exception):
    """Input that cannot be read, or cannot be what happened."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def at(self, line: int | None) -> list[Problem]:
        """The problems, with those that have no line yet placed on this one."""
        return [p if p.line else p._replace(line=line) for p in self.problems]


def problem(kind: ProblemKind, line: int | None = None, **details: Any) -> Problem:
    return Problem(kind, line, details)


def refuse(kind: ProblemKind, line: int | None = None, **details: Any) -> RecordError:
    return RecordError([Problem(kind, line, details)])
