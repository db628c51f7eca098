"""Starting a match that is no drawn meeting: with names or without, or as a rematch."""

import datetime
from collections import Counter
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, redirect, url_for
from werkzeug.wrappers import Response

from ..game.rules import DEFAULT_RULES, Rules
from ..game.seats import SEATS
from ..problems import RecordError
from ..records.model import Record
from ..records.values import DEFAULT_PLAYERS
from ..records.vocabulary import name_key
from ..session.kept import pairs_of
from ..views.ruling.rulebook import house_rule_choices
from .club import changing, club, to_kept, visitor
from .folder import Listed
from .forms import Fields, fields_of, players_in, posted, rules_in, seat_in, settings_of
from .meetings import ask_folder, begin_meeting, is_in_a_competition, keys_of_started
from .new_files import begin_match, new_file_name, started_by
from .permissions import allow, keepers, players
from .rendering import screen, sentences
from .schedule import OpenMeeting, meeting_between, schedule_of
from .taps import open_match

screens = Blueprint("starting", __name__)
_MOST_NAMES = 200


@screens.get("/new")
@allow(players)
def new() -> Response:
    club().folder.scan_if_due()  # to notice a draw made at the terminal
    return _form({**usual_rules(club().folder.path), "dealer": str(SEATS[-1])})


@screens.post("/new")
@allow(players)
def start() -> Response:
    """A form with no fields, as on the home screen, starts We against They as usual."""
    fields = posted()
    folder = club().folder
    if started := started_by(fields):
        return to_kept("score.marker", started.path)
    try:
        record = _record_in(fields)
    except RecordError as error:
        return _form(fields, sentences(error.problems))
    if folder.may_have_meetings() and not record.friendly:
        if not _has_names(fields):
            record.friendly = True
        elif meeting := ask_folder(meeting_between, record.players):
            return _start_as_meeting(meeting, record, new_file_name(fields))
        else:
            record.friendly = ask_folder(schedule_of).is_closed
    path = folder.path / new_file_name(fields)
    with club().starting:
        begin_match(path, _numbered(record))
    return to_kept("score.marker", path)


@screens.post("/match/<id>/rematch")
@allow(keepers)
def rematch(id: str) -> Response:
    """However many phones tap this, a match has one rematch, and they all go to it."""
    with open_match(id) as table:
        listed, record = table.listed, table.match.next_match()
        rules = table.match.ruling.rules
    if listed.state != "over":
        return redirect(url_for("score.marker", id=id, changed="yes"), 303)
    record.rules = settings_of(rules)
    if is_in_a_competition(listed):
        record = replace(record, friendly=True, group="", round="", best_of=None)
    fields = {"after": id, "position": str(listed.position)}
    with club().starting:
        started = started_by(fields)
        if started is None:
            path = listed.path.with_name(new_file_name(fields))
            begin_match(path, _numbered(record))
            return to_kept("score.marker", path)
    return _join(started)


def usual_rules(folder: Path) -> Fields:
    """Return the fields of a form with the rules that a new match in a folder is offered."""
    return fields_of(_usual_rules(folder))


def known_names() -> list[str]:
    """Return the names to suggest: those of the players who have played most."""
    counts: Counter[str] = Counter()
    for match in club().folder.matches():
        if not match.house and match.players != DEFAULT_PLAYERS:
            counts.update(match.players)
    common = [name for name, _count in counts.most_common(_MOST_NAMES)]
    return sorted((name for name in common if _is_a_persons_name(name)), key=name_key)


def _start_as_meeting(meeting: OpenMeeting, typed: Record, file_name: str) -> Response:
    """The names typed are a meeting's. One that is drawn shows its terms before it starts."""
    if meeting.is_drawn:
        return redirect(url_for("meetings.meeting", key=meeting.key), 303)
    record = replace(meeting.record, players=typed.players, dealer=typed.dealer)
    return begin_meeting(meeting, record, file_name)


def _join(rematch: Listed) -> Response:
    if rematch.state != "in_play" or visitor().may_change(rematch.id):
        return redirect(url_for("score.marker", id=rematch.id), 303)
    with open_match(rematch.id) as table, changing(rematch.path):
        table.match.history.note_another_phone(posted().get("tap", ""))
    return to_kept("score.marker", rematch.path)


def _form(fields: Fields, errors: list[str] | None = None) -> Response:
    schedule = ask_folder(schedule_of) if club().folder.may_have_meetings() else None
    return screen(
        "new.html",
        409 if errors else 200,
        errors=errors,
        fields=fields,
        schedule=schedule,
        started=keys_of_started(schedule.meetings if schedule else []),
        names=known_names(),
        choices=house_rule_choices(),
    )


def _record_in(fields: Fields) -> Record:
    record = Record(players_in(fields), friendly="friendly" in fields)
    if "length_in" in fields:
        record.rules = rules_in(fields)
    else:
        record.rules = settings_of(_usual_rules(club().folder.path))
    if _has_names(fields):
        record.dealer = seat_in(fields.get("dealer", ""))
    return record


def _has_names(fields: Fields) -> bool:
    return any(fields.get(f"player{seat}", "").strip() for seat in SEATS)


def _is_a_persons_name(name: str) -> bool:
    return bool(name) and not name.endswith((" 1", " 2"))


def _usual_rules(folder: Path) -> Rules:
    """Return the competition's rules or, where there is none, those of the latest match."""
    if competition := club().folder.competition_over(folder):
        return DEFAULT_RULES.changed(competition.rules)
    for match in club().folder.latest_matches():
        if match.is_kept:
            return DEFAULT_RULES.changed(match.record.rules)
    return DEFAULT_RULES


def _numbered(record: Record) -> Record:
    """Number a further match of the same pairs today, so that it is not taken for a copy."""
    today = datetime.date.today().isoformat()
    pairs = pairs_of(record.players)
    numbers = [
        int(match.record.place_in_series) if match.record.place_in_series.isdecimal() else 1
        for match in club().folder.matches()
        if match.record.date == today and pairs_of(match.players) == pairs
    ]
    if record.friendly or not numbers:
        return record
    return replace(record, place_in_series=str(max(numbers) + 1))
