"""A problem as a sentence, and as a line that says where it is."""

from ..problems import Problem
from .words import fill


def problem_message(problem: Problem) -> str:
    details = problem.details
    if "clash" in details:
        from .ruling.clues import clash_text  # few errors need it, and it is slow to import

        details = {"clash": clash_text(details["clash"])}
    return fill(problem.kind.value, details)


def problem_line(file: str, problem: Problem) -> str:
    place = f"{file}:{problem.line}" if problem.line else file
    return f"{place}: {problem_message(problem)}"
