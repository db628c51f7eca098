"""What the folder's competitions say about their meetings. These are slow jobs, which only read.

Each takes the folder and its `schedule_version`, and answers in plain values that are quick to send
to another process.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..game.rules import DEFAULT_RULES, Rules
from ..game.seats import PAIRS
from ..league.entrants import Entrant
from ..league.meetings import Meeting
from ..league.next_meeting import is_held_up, next_for
from ..league.reading import read_folder
from ..league.summary import Summary
from ..league.tournament import Tournament
from ..records.model import Record
from ..records.values import team_of, unnamed_players
from ..views.language import _
from ..views.league.notice import meeting_line, next_sentence
from ..views.league.wording import round_title, short_name
from ..views.words import score_text
from .folder import digest
from .forms import settings_of


class OpenMeeting(NamedTuple):
    key: str  # its name in an address
    stage: str
    line: str  # the table, and who plays whom
    series: str  # how its series stands, or nothing if it is one match
    is_drawn: bool
    home: Path  # the folder in which its matches are kept
    rules: Rules
    record: Record  # its next match, with no dealer yet


class MeetingsLeft(NamedTuple):
    meetings: list[OpenMeeting]
    is_closed: bool  # whether only the meetings count, so that any other match is a friendly


class Follows(NamedTuple):
    """What comes after a match, for its two pairs."""

    meetings: list[OpenMeeting]
    reasons: list[str]  # why a pair has no next meeting
    overruled: bool  # whether the organiser's word stands in place of this match
    series_goes_on: bool = False


@lru_cache(maxsize=2)
def summary_of(folder: Path, _version: str) -> Summary:
    return read_folder(str(folder))


def schedule_of(folder: Path, version: str) -> MeetingsLeft:
    tournaments = summary_of(folder, version).tournaments
    meetings = [
        _described(folder, tournament, meeting)
        for tournament in tournaments
        for meeting in tournament.pending
        if not is_held_up(tournament, meeting)
    ]
    # A competition in a folder of its own stops mattering to new matches once it is over.
    current = [each for each in tournaments if each.home == folder or each.champion is None]
    return MeetingsLeft(meetings, is_closed=any(map(_is_closed, current)))


def meeting_with_key(folder: Path, version: str, key: str) -> OpenMeeting | None:
    for tournament in summary_of(folder, version).tournaments:
        unfinished = [meeting for meeting in tournament.meetings if meeting.state == "open"]
        for meeting in (*tournament.pending, *unfinished):
            if _key(tournament, meeting) == key and not is_held_up(tournament, meeting):
                return _described(folder, tournament, meeting)
    return None


def meeting_between(folder: Path, version: str, players: tuple[str, ...]) -> OpenMeeting | None:
    """Return the meeting that a match between these four would count for."""
    for tournament in summary_of(folder, version).tournaments:
        meeting = tournament.open_meeting(_names(players, 0), _names(players, 1))
        if meeting and not is_held_up(tournament, meeting):
            return _described(folder, tournament, meeting)
    return None


def what_follows(folder: Path, version: str, file: Path, players: tuple[str, ...]) -> Follows:
    meetings: dict[str, OpenMeeting] = {}
    reasons = []
    overruled = False
    for tournament in summary_of(folder, version).tournaments:
        played = tournament.meeting_of(file)
        if played and played.state == "open":
            same = _described(folder, tournament, played)
            return Follows([same], reasons=[], overruled=False, series_goes_on=True)
        if played and any(report.corrects for report in played.reports):
            overruled = True
        if not _is_closed(tournament):
            continue
        for entrant in _entrants_among(tournament, players):
            next_up = next_for(tournament, entrant)
            if next_up.meeting:
                described = _described(folder, tournament, next_up.meeting)
                meetings[described.key] = described
            else:
                reasons.append(f"{short_name(entrant)}: {next_sentence(next_up)}")
    return Follows(list(meetings.values()), reasons, overruled)


def _is_closed(tournament: Tournament) -> bool:
    return tournament.has_entries or any(meeting.drawn for meeting in tournament.meetings)


def _entrants_among(tournament: Tournament, players: tuple[str, ...]) -> Iterator[Entrant]:
    if tournament.terms.partners == "changing":
        wanted: list[Sequence[str]] = [[player] for player in players]
    else:
        wanted = [_names(players, pair) for pair in PAIRS]
    for names in wanted:
        if entrant := tournament.entrant_of(names):
            yield entrant


def _names(players: tuple[str, ...], pair: int) -> Sequence[str]:
    """Return a pair's two names, or its team's if it has no others."""
    partners = players[pair::2]
    team = team_of(*partners)
    return [team] if team else partners


def _key(tournament: Tournament, meeting: Meeting) -> str:
    return digest(tournament.place and tournament.place.file, meeting.key)


def _described(folder: Path, tournament: Tournament, meeting: Meeting) -> OpenMeeting:
    rules = DEFAULT_RULES.changed(tournament.terms.rules)
    number = len(meeting.series.markers) + 1
    record = Record(
        _seats(meeting),
        settings_of(rules),
        group=meeting.group,
        round=meeting.round,
        table=meeting.table,
        place_in_series=str(number),
    )
    series = ""
    if (meeting.best_of or 1) > 1:
        series = _("Match {number} of a best of {best_of}; the series stands at {wins}.").format(
            number=number, best_of=meeting.best_of, wins=score_text(meeting.series.wins)
        )
    return OpenMeeting(
        key=_key(tournament, meeting),
        stage=round_title(meeting.round),
        line=meeting_line(meeting),
        series=series,
        is_drawn=meeting.drawn,
        home=tournament.home or folder,
        rules=rules,
        record=record,
    )


def _seats(meeting: Meeting) -> tuple[str, ...]:
    """Seat two pairs in turn. A team with no players' names fills its seats with its own."""
    seats = list(unnamed_players(*(pair.players[0] for pair in meeting.pairs)))
    for side, pair in enumerate(meeting.pairs):
        if len(pair.players) == 2:
            seats[side::2] = pair.players
    return tuple(seats)
