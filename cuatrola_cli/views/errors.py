"""A problem as a sentence, and as a line that says where it is."""

from ..problems import Problem
from .words import fill


def problem_message(problem: Problem) -> str:
    return fill(problem.kind.value, problem.details)


def problem_line(file: str, problem: Problem) -> str:
    place = f"{file}:{problem.line}" if problem.line else file
    return f"{place}: {problem_message(problem)}"
