"""Names in the order that people expect: 2 comes before 10."""

import os
import re

from ..records.vocabulary import fold
from .entries import Entry

_NUMBER = re.compile("[0-9]+")


def natural(name: str) -> str:
    """A key to sort by."""
    return _NUMBER.sub(_led_by_length, fold(name))


def _led_by_length(number: re.Match[str]) -> str:
    figures = number[0].lstrip("0")
    return f"\1{chr(len(figures))}{figures}"


def by_file_name(entries: list[Entry]) -> list[Entry]:
    """Folders and wildcards give `p10` before `p8`. Files named in another order keep it."""
    keys: dict[str, tuple[int, str]] = {}
    run, last = 0, ""
    for file in dict.fromkeys(entry.place.file for entry in entries):
        path = file.replace(os.sep, "\0")
        run, last = run + (path < last), path
        keys[file] = run, natural(os.path.splitext(file)[0].replace(os.sep, "\0"))
    return sorted(entries, key=lambda entry: keys[entry.place.file])
