"""The pages that `batch` and `check` write, as parts to show in the frame. These are slow jobs."""

from pathlib import Path
from typing import NamedTuple

from ..records.reader import STANDARD_INPUT
from ..referee.match_referee import rule_on_file
from ..referee.match_ruling import Ruled, Ruling
from ..views.html.records_page import Page
from ..views.league.page import season_page
from .schedule import summary_of

_MOST_HOUSE_MATCHES = 10


class StandingsPage(NamedTuple):
    version: str
    html: str


def standings_page(folder: Path, version: str) -> StandingsPage:
    parts = season_page(summary_of(folder, version), embedded=True)
    return StandingsPage(version, b"".join(parts).decode())


def match_page(path: Path, position: int, _version: str) -> str:
    """Return the page of one match or, against the house, of the file's latest matches."""
    page = Page()
    documents = list(rule_on_file(str(path), {}))[: position + 1]
    for ruled in reversed(documents[-_MOST_HOUSE_MATCHES:]):
        if ruled.ruling is None:
            break
        _add(page, ruled, ruled.ruling)
        if not ruled.ruling.record.house:
            break
    return b"".join(page.content(embedded=True)).decode() if page.sections else ""


def _add(page: Page, ruled: Ruled, ruling: Ruling) -> None:
    """The cards of a hand in play against the house are not shown."""
    hands = list(ruling.hands)
    if ruling.record.house:
        hands = [hand for hand in hands if hand.status != "unfinished"]
    if ruling.record.is_match or hands:  # an unfinished replay's note would give its cards away
        page.begin(ruling)
        # The name of the file means nothing on a phone, and standard input has none.
        page.add_check(ruled._replace(file=STANDARD_INPUT, number=1), hands)
