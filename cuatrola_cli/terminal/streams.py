"""Standard output and error, for text that needs no layout."""

import codecs
import errno
import io
import os
import re
import stat
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any, TextIO

from ..problems import Problem
from ..views.errors import problem_line
from ..views.words import harmless

_UNACCENTED = "cuatrola.unaccented"


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins of the same width, for a terminal that lacks a character."""
    assert isinstance(error, UnicodeEncodeError)
    from rich.cells import cell_len  # only terminals without Unicode get here

    letters = unicodedata.normalize("NFD", error.object[error.start : error.end])
    return re.sub(r"[^\0-\x7f]+", lambda run: "?" * cell_len(run[0]), letters), error.end


class WindowsPipe(io.FileIO):
    """Windows reports a closed pipe as EINVAL, which anywhere else means other things."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def _telling_when_closed(stream: TextIO) -> TextIO:
    """The stream, made to raise BrokenPipeError on Windows if it is a pipe."""
    own = stream in (sys.__stdout__, sys.__stderr__) and isinstance(stream, io.TextIOWrapper)
    if not own or not stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
        return stream
    pipe = io.BufferedWriter(WindowsPipe(stream.fileno(), "w", closefd=False))
    eager = bool(stream.line_buffering) or getattr(stream, "write_through", False)
    return io.TextIOWrapper(pipe, stream.encoding, line_buffering=eager)


def prepare_streams() -> None:
    if sys.platform == "win32":
        sys.stdout, sys.stderr = map(_telling_when_closed, (sys.stdout, sys.stderr))
    codecs.register_error(_UNACCENTED, _unaccented)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_UNACCENTED)


def complain(words: str) -> None:
    """Print a line on standard error, after whatever standard output still holds."""
    sys.stdout.flush()
    print(harmless(words), file=sys.stderr, flush=True)


def report_problems(file: str, problems: Iterable[Problem]) -> None:
    for problem in problems:
        complain(problem_line(file, problem))
