"""A problem as a sentence, and as a line that says where it is."""

from ..problems import Problem
from .words import fill


def problem_message(problem: Problem) -> str:
    details = problem.details
    if "clash" in details:
        from .ruling.clues import clash_text  # few errors need it, and it is slow to import

        details = {"clash": clash_text(details["clash"])}
    return fill(problem.kind.value, details)


def problem_sentence(problem: Problem) -> str:
    """The message with a capital and a full stop, to stand by itself."""
    message = problem_message(problem)
    return f"{message[:1].upper()}{message[1:]}."


def problem_line(file: str, problem: Problem) -> str:
    place = f"{file}:{problem.line}" if problem.line else file
    return f"{place}: {problem_message(problem)}"
