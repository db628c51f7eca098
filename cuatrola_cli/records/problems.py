"""Errors as data. `views.problems` has the sentence for each kind."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Problem(NamedTuple):
    kind: str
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


def problem(kind: str, line: int | None = None, **details: Any) -> Problem:
    return Problem(kind, line, details)


def refuse(kind: str, line: int | None = None, **details: Any) -> RecordError:
    return RecordError([Problem(kind, line, details)])
