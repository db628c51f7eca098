"""Reading lines: with editing and completion at a terminal, plainly from a pipe."""

import io
import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..problems.problem import RecordError
from ..records.values import parse_truth
from ..records.vocabulary import Words
from ..views.errors.messages import problem_message
from ..views.streams import complain, harmless
from ..views.words import yes_or_no

T = TypeVar("T")
_LEAVING = Words("cancel", "quit")


class CancelledError(Exception):
    """The person left a dialogue. The end of input is an EOFError instead."""


def refused(error: RecordError) -> None:
    for found in error.problems:
        words = "! " + problem_message(found)
        width = shutil.get_terminal_size().columns
        for line in textwrap.wrap(words, width) if sys.stderr.isatty() else [words]:
            complain(line)


class Asker:
    def __init__(self) -> None:
        self.names: Sequence[str] = ()
        at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.line: Callable[[str], str] = self._editor() if at_terminal else _piped_line
        if not at_terminal and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def _editor(self) -> Callable[[str], str]:
        from .line_editor import line_editor  # slow to import, and of no use in a pipe

        return line_editor(lambda: self.names)

    def ask(self, question: str, read: Callable[[str], T], default: str | None = None) -> T:
        """Ask until the answer can be read."""
        prompt = f"{question} [{default}]" if default else question
        prompt += " " if prompt.endswith("?") else ": "
        while True:
            try:
                answer = self.line(prompt).strip()
            except KeyboardInterrupt:
                raise CancelledError from None
            if _LEAVING.find(answer):
                raise CancelledError
            try:
                if answer or default is not None:
                    return read(answer or default or "")
            except RecordError as error:
                refused(error)

    def confirm(self, question: str, default: bool) -> bool:
        return self.ask(question, parse_truth, yes_or_no(default))


def _piped_line(prompt: str) -> str:
    sys.stdout.flush()  # whoever feeds the pipe may be waiting for the last answer
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    line = line.rstrip("\r\n")
    print(harmless(prompt + line))
    return line
