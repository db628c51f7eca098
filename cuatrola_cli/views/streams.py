"""Standard output and error, for text that needs no layout."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterable

from ..problems.problem import Problem
from .errors.messages import problem_line

# Control codes, line separators, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_UNACCENTED = "cuatrola.unaccented"


def harmless(text: str) -> str:
    """Text that cannot drive a terminal or break a line."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins of the same width, for a terminal that lacks a character."""
    assert isinstance(error, UnicodeEncodeError)
    from rich.cells import cell_len  # only terminals without Unicode get here

    letters = unicodedata.normalize("NFD", error.object[error.start : error.end])
    return re.sub(r"[^\0-\x7f]+", lambda run: "?" * cell_len(run[0]), letters), error.end


def prepare_streams() -> None:
    codecs.register_error(_UNACCENTED, _unaccented)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_UNACCENTED)


def complain(words: str) -> None:
    sys.stdout.flush()
    print(harmless(words), file=sys.stderr, flush=True)


def report_problems(file: str, problems: Iterable[Problem]) -> None:
    for problem in problems:
        complain(problem_line(file, problem))
