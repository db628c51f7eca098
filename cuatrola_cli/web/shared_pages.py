"""The pages that `batch` and `check` write, made in the background to be shown in the frame."""

from pathlib import Path
from typing import NamedTuple

from ..league.meetings import Meeting
from ..league.reading import read_folder
from ..problems import RecordError
from ..referee.match_referee import rule_on_file
from ..views.html.records_page import Page
from ..views.league.page import season_page

_MOST_MATCHES = 10


class Drawn(NamedTuple):
    meeting: Meeting
    home: Path  # the folder of its competition


class Standings(NamedTuple):
    version: str
    page: str
    drawn: list[Drawn]


def standings_of(folder: Path, version: str) -> Standings:
    summary = read_folder(str(folder))
    drawn = [
        Drawn(meeting, tournament.home or folder)
        for tournament in summary.tournaments
        for meeting in tournament.pending
    ]
    return Standings(version, b"".join(season_page(summary, embedded=True)).decode(), drawn)


def match_page(path: Path, _version: str) -> str:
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
    return b"".join(page.content(embedded=True)).decode() if page.sections else ""
