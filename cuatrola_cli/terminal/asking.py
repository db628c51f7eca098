"""Reading lines: with editing and completion at a terminal, plainly from a pipe."""

import io
import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from typing import TextIO, TypeVar

from ..problems import RecordError, TableKind, refuse
from ..records.values import parse_truth
from ..records.vocabulary import Words
from ..views.errors import problem_message
from ..views.words import harmless, yes_or_no
from .streams import complain

T = TypeVar("T")
_LEAVING = Words("cancel", "quit")
_UNDECODED = "\ufffd"


class CancelledError(Exception):
    """The person left a dialogue. The end of input is an EOFError instead."""


def refused(error: RecordError) -> None:
    """Say on standard error why a typed line was not accepted."""
    for found in error.problems:
        message = "! " + problem_message(found)
        lines = [message]
        if sys.stderr.isatty():
            lines = textwrap.wrap(message, shutil.get_terminal_size().columns)
        for line in lines:
            complain(line)


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    # On Windows `isatty` is true of any device, even NUL. Only a console has this raw stream.
    raw = getattr(stream.buffer, "raw", stream.buffer)
    return sys.platform != "win32" or type(raw).__name__ == "_WindowsConsoleIO"


class Asker:
    def __init__(self) -> None:
        self.names: Sequence[str] = ()  # of the players, for completion
        typed = is_terminal(sys.stdin)
        at_terminal = typed and is_terminal(sys.stdout)
        self._read: Callable[[str], str] = self._editor() if at_terminal else _plain_line
        if not at_terminal and isinstance(sys.stdin, io.TextIOWrapper):
            # A pipe is UTF-8 like a record, whatever the system's own code page.
            sys.stdin.reconfigure(encoding=None if typed else "utf-8-sig", errors="replace")

    def _editor(self) -> Callable[[str], str]:
        from .line_editor import line_editor  # slow to import, and of no use in a pipe

        return line_editor(lambda: self.names)

    def line(self, prompt: str) -> str:
        """The next line. One that is not UTF-8 is refused, and another is read."""
        while True:
            text = self._read(prompt)
            if _UNDECODED not in text:
                return text
            refused(refuse(TableKind.line_not_utf8, text=text))

    def ask(self, question: str, read: Callable[[str], T], default: str | None = None) -> T:
        """Ask until the answer can be read."""
        prompt = f"{question} [{default}]" if default else question
        prompt += " " if prompt.endswith("?") else ": "
        while True:
            try:
                answer = self.line(prompt).strip()
            except KeyboardInterrupt:
                raise CancelledError from None
            if _LEAVING.find(answer.removeprefix("/")):
                raise CancelledError
            if not answer:
                if default is None:
                    continue
                answer = default
            try:
                return read(answer)
            except RecordError as error:
                refused(error)

    def confirm(self, question: str, default: bool) -> bool:
        return self.ask(question, parse_truth, yes_or_no(default))


def _plain_line(prompt: str) -> str:
    # Flushed, since whoever is to answer may be at the far end of a pipe.
    print(harmless(prompt), end="", flush=True)
    line = ""
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    finally:
        # A pipe does not echo, so this keeps the output readable as a conversation.
        print(harmless(line.rstrip("\r\n")))
    if not line:
        raise EOFError
    return line.rstrip("\r\n")
