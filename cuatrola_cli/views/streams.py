"""Standard output and error, for text that needs no layout."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterable

from ..records.problems import Problem
from .problems import problem_line

# Control codes, line separators, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_UNACCENTED = "cuatrola.unaccented"


def harmless(text: str) -> str:
    """Text that cannot drive a terminal or break a line."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins of the same width, for a terminal that lacks a character."""
    assert isinstance(error, UnicodeEncodeError)
    stand_ins = []
    for character in error.object[error.start : error.end]:
        letter = unicodedata.normalize("NFD", character)[0]
        if letter.isascii():
            stand_ins.append(letter)
        elif not unicodedata.combining(character):
            stand_ins.append("??" if unicodedata.east_asian_width(character) in "WF" else "?")
    return "".join(stand_ins), error.end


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
