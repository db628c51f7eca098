"""Rows as the bytes of a CSV, and the rows that `batch --per-hand` writes."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ..game.seats import PAIRS
from ..referee.match_ruling import Ruled
from .language import _, current_language, later
from .words import harmless, keyword, pair_name

Row = Sequence[str | int | None]

# Without the mark, Excel takes UTF-8 for the system's old code page.
BYTE_ORDER_MARK = codecs.BOM_UTF8
_STATUSES = {
    "played": later("played"),
    "counted": later("counted"),
    "recorded": later("recorded"),
    "unfinished": later("unfinished"),
    "forfeited": later("forfeited"),
    "void": later("void"),
    "ignored": later("ignored"),
}
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def text_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from running the text as a formula."""
    return "'" + harmless(text) if _FORMULA.match(text) else harmless(text)


def name_cell(name: str) -> str:
    """A name such as 007 must not become a number either."""
    return "'" + harmless(name) if name[:1].isdigit() else text_cell(name)


def encoded(rows: Iterable[Row]) -> bytes:
    # Where the comma is the decimal mark, spreadsheets expect semicolons. Quoting all
    # text keeps a name whole under either separator.
    separator = "," if current_language() == "en" else ";"
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return buffer.getvalue().encode()


def hands_header() -> Row:
    titles = [
        _("File"),
        _("Line"),
        _("Date"),
        _("Hand"),
        _("Status"),
        _("Dealer"),
        _("Bid"),
        _("Bidder"),
    ]
    for title in (_("Pair"), _("Tricks"), _("Points"), _("Marker")):
        titles += [f"{title} 1", f"{title} 2"]
    return [*titles, _("Faults")]


def hand_rows(ruled: Ruled) -> Iterator[Row]:
    if ruled.ruling is None:
        return
    for hand in ruled.ruling.hands:
        players = hand.players
        yield [
            text_cell(ruled.file),
            hand.record.line,
            text_cell(hand.record.date or ruled.ruling.record.date),
            hand.number,
            _(_STATUSES[hand.status]),
            None if hand.dealer is None else name_cell(players[hand.dealer]),
            hand.bid.contract.key if hand.bid else keyword("pass"),
            name_cell(players[hand.bid.seat]) if hand.bid else None,
            *(name_cell(pair_name(pair, players)) for pair in PAIRS),
            *(hand.tricks_won or (None, None)),
            *(hand.points or (None, None)),
            *hand.outcome.marker,
            " ".join(fault.rule for fault in hand.faults),
        ]
