"""One thing that is wrong with the input, and the exception that carries several."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple


class Kind(Enum):
    """A kind of error. JSON gives its name, and its value is its sentence in English.

    Two sentences are a singular and a plural, chosen by the detail `n`.
    """


class Problem(NamedTuple):
    kind: Kind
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


def problem(kind: Kind, line: int | None = None, **details: Any) -> Problem:
    return Problem(kind, line, details)


def refuse(kind: Kind, line: int | None = None, **details: Any) -> RecordError:
    return RecordError([Problem(kind, line, details)])
