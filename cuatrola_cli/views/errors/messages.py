"""A problem as a sentence, and as a line that says where it is."""

from ...problems.problem import Problem
from ..words import Template, fill
from . import (
    analysis_errors,
    league_errors,
    play_errors,
    reading_errors,
    ruling_errors,
    table_errors,
    usage_errors,
)

_AREAS = (
    analysis_errors,
    league_errors,
    play_errors,
    reading_errors,
    ruling_errors,
    table_errors,
    usage_errors,
)
SENTENCES: dict[str, Template] = {
    kind: words for area in _AREAS for kind, words in area.SENTENCES.items()
}


def problem_message(problem: Problem) -> str:
    return fill(SENTENCES[problem.kind], problem.details)


def problem_line(file: str, problem: Problem) -> str:
    place = f"{file}:{problem.line}" if problem.line else file
    return f"{place}: {problem_message(problem)}"
