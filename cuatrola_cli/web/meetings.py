"""The meetings of a competition: starting one, and saying what comes next after a match."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from flask import Blueprint, abort, redirect, url_for
from werkzeug.wrappers import Response

from ..problems import ServeKind, refuse
from ..records.model import Record
from ..session.kept import pairs_of
from .club import club, listed, slowly, to_kept
from .folder import Listed
from .forms import posted, seat_in
from .hosting import Lane
from .new_files import begin_match, new_file_name, started_by
from .permissions import allow, anyone, players
from .rendering import screen
from .schedule import OpenMeeting, meeting_with_key, what_follows

P = ParamSpec("P")
R = TypeVar("R")
screens = Blueprint("meetings", __name__)


@screens.get("/meeting/<key>")
@allow(anyone)
def meeting(key: str) -> Response:
    found = _open_meeting(key)
    return screen("meeting.html", meeting=found, started=started_for(found))


@screens.post("/meeting/<key>")
@allow(players)
def start(key: str) -> Response:
    """The form gives only the turn order and the dealer. All the rest is the draw's."""
    fields = posted() | {"meeting": key}
    if started := started_by(fields):
        return to_kept("score.marker", started.path)
    found = _open_meeting(key)
    record = replace(found.record)
    if "other_order" in fields:
        first, second, third, fourth = record.players
        record.players = (first, fourth, third, second)
    if "dealer" in fields:
        record.dealer = record.players.index(found.record.players[seat_in(fields["dealer"])])
    return begin_meeting(found, record, new_file_name(fields))


@screens.get("/match/<id>/next")
@allow(anyone)
def after(id: str) -> Response:
    match = listed(id)
    version = club().folder.schedule_version()
    follows = ask_folder(what_follows, match.path, match.players)
    return screen(
        "match/next.html",
        version=version,
        id=id,
        follows=follows,
        started=keys_of_started(follows.meetings),
    )


def ask_folder(
    question: Callable[Concatenate[Path, str, P], R], *args: P.args, **options: P.kwargs
) -> R:
    """Answer one of the questions of `schedule.py`, for the folder as it is now."""
    folder = club().folder
    return slowly(Lane.FOLDER, question, folder.path, folder.schedule_version(), *args, **options)


def begin_meeting(meeting: OpenMeeting, record: Record, file_name: str) -> Response:
    """Start a meeting's next match and go to it, unless another phone has started it."""
    path = meeting.home / file_name
    if not club().folder.holds(path):
        abort(404)
    with club().starting:
        if started := started_for(meeting):
            return redirect(url_for("score.marker", id=started.id, started="already"), 303)
        begin_match(path, record)
    return to_kept("score.marker", path)


def is_in_a_competition(match: Listed) -> bool:
    folder = club().folder
    is_drawn = bool(match.record.round or match.record.group) and folder.may_have_meetings()
    return is_drawn or folder.competition_over(match.path.parent) is not None


def terms_are_drawn(match: Listed) -> bool:
    """Return whether a match is a meeting, whose pairs and rules are not the table's to change."""
    record = match.record
    if record.friendly or not is_in_a_competition(match):
        return False
    competition = club().folder.competition_over(match.path.parent)
    return bool(record.round or record.group or (competition and competition.entries))


def kept_for_same_meeting(
    record: Record, home: Path, among: list[Listed] | None = None
) -> Listed | None:
    """Return the match in a folder that already has this record's place in the competition."""
    if record.friendly or not record.place_in_series:
        return None
    for match in club().folder.matches() if among is None else among:
        if _takes_the_place_of(record, match) and match.path.parent == home:
            return match
    return None


def started_for(meeting: OpenMeeting) -> Listed | None:
    return kept_for_same_meeting(meeting.record, meeting.home)


def keys_of_started(meetings: list[OpenMeeting]) -> set[str]:
    in_play = [
        match
        for match in club().folder.matches()
        if match.state == "in_play" and not match.record.friendly
    ]
    return {
        meeting.key
        for meeting in meetings
        if kept_for_same_meeting(meeting.record, meeting.home, in_play)
    }


def _takes_the_place_of(record: Record, match: Listed) -> bool:
    other = match.record
    names_a_stage = bool(other.group or other.round)
    if names_a_stage and (other.group, other.round) != (record.group, record.round):
        return False
    # One that is over may have ended since the schedule was worked out.
    is_that_match = bool(other.round) and other.place_in_series == record.place_in_series
    if match.state != "in_play" and not is_that_match:
        return False
    counts = match.is_kept and not other.friendly
    return counts and pairs_of(other.players) == pairs_of(record.players)


def _open_meeting(key: str) -> OpenMeeting:
    found = ask_folder(meeting_with_key, key)
    if found is None:
        raise refuse(ServeKind.meeting_closed)
    return found
