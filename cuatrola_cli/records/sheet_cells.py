"""The tabs and rows of a spreadsheet as text, and how a CSV gives them."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..problems import LeagueKind, ReadingKind, refuse

# The text of a formula's cell, where the file was saved without working the formula out.
NO_SAVED_VALUE = "#NO_SAVED_VALUE!"

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = [",", ";", "\t"]
_CHARACTERS_SAMPLED = 20_000


class Row(NamedTuple):
    cells: list[str]
    # The columns whose cell is merged with the one above. Each repeats that cell's text.
    merged_from_above: frozenset[int] = frozenset()
    # What kept the cells from being read, if anything did.
    fault: LeagueKind | ReadingKind | None = None


class Tab(NamedTuple):
    name: str  # empty for a CSV
    rows: Iterable[Row]
    hidden: bool = False


def csv_tab(data: bytes) -> Tab:
    """Raises ImportError where the libraries for a CSV are not installed."""
    from charset_normalizer import from_bytes
    from clevercsv import Detector

    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None:
        raise refuse(LeagueKind.sheet_encoding)
    text = str(decoded)
    sample = text[:_CHARACTERS_SAMPLED].replace("\0", "")
    dialect = Detector().detect(sample, delimiters=_SEPARATORS)
    separator = dialect.delimiter if dialect and dialect.delimiter else ","
    return Tab("", _csv_rows(text, separator))


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    # A quotation mark that is never closed swallows the rest of the file. The empty line that
    # is added here shows it, since it is then not the last row.
    lines = io.StringIO(text + "\n\n", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
        for following in reader:
            yield Row(cells)
            cells = following
    except csv.Error:
        raise refuse(LeagueKind.sheet_unreadable) from None
    if cells:
        yield Row([], fault=ReadingKind.open_quote)
