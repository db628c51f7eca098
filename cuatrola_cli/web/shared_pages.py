"""The pages that `batch` and `check` write, made in the background to be shown in the frame."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..league.sections import Pending
from ..problems import RecordError
from ..referee.match_referee import rule_on_file
from ..views.html.records_page import Page
from ..views.league.digest import read_season
from ..views.league.notice import sittings
from ..views.league.page import season_page

_PARTS = re.compile(r"<style>(.*?)</style>.*?<main>(.*)</main>", re.DOTALL)
_MOST_MATCHES = 10


class Inner(NamedTuple):
    style: str
    main: str


class Drawn(NamedTuple):
    meeting: Pending
    home: Path  # the folder of its competition


class Standings(NamedTuple):
    version: str
    page: Inner
    drawn: list[Drawn]


def _inner(page: Iterable[bytes]) -> Inner:
    found = _PARTS.search(b"".join(page).decode())
    assert found is not None
    return Inner(found[1], found[2])


def standings_of(folder: Path, version: str) -> Standings:
    summary, notes = read_season(str(folder))
    drawn = [
        Drawn(meeting, Path(section.declared.place.file).parent if section.declared else folder)
        for section in summary.sections
        for sitting in sittings(section)
        for meeting in sitting.meetings
    ]
    return Standings(version, _inner(season_page(summary, notes)), drawn)


def match_page(path: Path) -> Inner:
    """The latest first. Of a match against the house, the hand in play stays hidden."""
    page, documents = Page(), list(rule_on_file(str(path), {}))
    for ruled in documents[::-1][:_MOST_MATCHES]:
        if (ruling := ruled.ruling) is None:
            raise RecordError(ruled.problems)
        hidden = ruling.record.house and any(hand.status == "unfinished" for hand in ruling.hands)
        if ruling.record.is_match or not hidden:  # a replay's note has the real hand
            page.begin(ruling)
            page.add_check(
                ruled, [h for h in ruling.hands if not (hidden and h.status == "unfinished")]
            )
    return _inner(page.content()) if page.sections else Inner("", "")
