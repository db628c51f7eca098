"""One thing that is wrong with the input, and the exception that carries several."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple


class Kind(Enum):
    """A kind of error. JSON gives its name, and its value is its sentence in English.

    A value with two sentences has the singular and the plural, and the detail `n` chooses.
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
        return [found._replace(line=found.line or line) for found in self.problems]


def problem(kind: Kind, line: int | None = None, **details: Any) -> Problem:
    return Problem(kind, line, details)


def refuse(kind: Kind, line: int | None = None, **details: Any) -> RecordError:
    """The error to raise for one problem. `details` fill the gaps in its kind's sentence."""
    return RecordError([Problem(kind, line, details)])
