"""Meetings as the desk lists them, round by round."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from flask import url_for

from ...league.meetings import Meeting
from ...league.reports import Report
from ...records.stage_names import round_key
from ...session.desk.state import Desk
from ...views.desk.wording import resting_sentence, stage_title
from ...views.league.notice import where
from ...views.words import score_text
from ..club import club
from ..folder import Listed
from .acting import meetings_by_key


@dataclass(frozen=True)
class ListedMeeting:
    meeting: Meeting
    address: str
    where: str
    live_marker: str  # of the match that a table is keeping for it, if there is one


@dataclass(frozen=True)
class ListedRound:
    title: str
    resting: str
    is_first: bool
    meetings: list[ListedMeeting] = field(default_factory=list)

    @property
    def is_current(self) -> bool:
        """Whether this round is being played, or has no earlier one to wait for."""
        return self.is_first or any(
            line.live_marker or line.meeting.is_knock_out for line in self.meetings
        )


def meeting_addresses(id: str, desk: Desk) -> dict[Meeting, str]:
    by_key = meetings_by_key(desk).items()
    return {meeting: url_for("desk.meeting", id=id, key=key) for key, meeting in by_key}


def listed_rounds(id: str, desk: Desk, meetings: Iterable[Meeting]) -> list[ListedRound]:
    addresses = meeting_addresses(id, desk)
    rounds: dict[str, ListedRound] = {}
    for meeting in meetings:
        key = round_key(meeting.round)
        if key not in rounds:
            resting = resting_sentence(desk.tournament, meeting)
            rounds[key] = ListedRound(stage_title(meeting.round), resting, is_first=not rounds)
        line = ListedMeeting(meeting, addresses[meeting], where(meeting), _live_marker(meeting))
        rounds[key].meetings.append(line)
    return list(rounds.values())


def kept_match(report: Report) -> Listed | None:
    """The match behind a report, if it is one that a phone can open."""
    file = club().folder.read(Path(report.place.path)) if report.form == "kept" else None
    for match in file.matches if file else ():
        if match.is_kept and match.record.line == report.place.line:
            return match
    return None


def _live_marker(meeting: Meeting) -> str:
    for report in meeting.in_play:
        match = kept_match(report)
        if match and match.marker:
            is_same_way_round = report.sides[0] == meeting.sides[0]
            return score_text(match.marker if is_same_way_round else match.marker[::-1])
    return ""
