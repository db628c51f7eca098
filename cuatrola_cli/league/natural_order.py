"""Names in the order that people expect: 2 comes before 10."""

import os
import re
from collections.abc import Iterable

from ..records.vocabulary import fold
from .notes import Place

_NUMBER = re.compile("[0-9]+")


def natural(name: str) -> str:
    """A key to sort names by."""
    return _NUMBER.sub(_led_by_length, fold(name))


def _led_by_length(number: re.Match[str]) -> str:
    figures = number[0].lstrip("0")
    return f"\1{chr(len(figures))}{figures}"


class ReadingOrder:
    """The order of records: by file, and then by line.

    Folders and wildcards list `p10` before `p8`, which is put right. Files that the user has named
    in some other order keep it.
    """

    def __init__(self, files: Iterable[str]) -> None:
        keys: dict[str, tuple[int, str]] = {}
        sorted_run = 0
        previous = ""
        for file in dict.fromkeys(files):
            path = file.replace(os.sep, "\0")
            if path < previous:
                sorted_run += 1
            previous = path
            keys[file] = sorted_run, natural(os.path.splitext(file)[0].replace(os.sep, "\0"))
        self._rank = {file: at for at, file in enumerate(sorted(keys, key=keys.__getitem__))}

    def of_file(self, file: str) -> int:
        return self._rank.get(file, -1)

    def of(self, place: Place) -> tuple[int, int]:
        """A key to sort places by."""
        return self._rank.get(place.file, -1), place.line or 0
