"""A meeting's result at the desk: entered, corrected, removed, or taken from a shared match."""

from functools import partial

from flask import request
from werkzeug.wrappers import Response

from ...game.series import Marker
from ...league.meetings import Meeting
from ...problems import DeskKind, RecordError, refuse
from ...records.values import parse_two_numbers
from ...session.desk import results
from ...session.desk.shared import take_shared_match
from ...session.desk.state import Desk
from ...session.desk.steps import Step
from ...views.league.notice import where
from ..permissions import allow, organiser
from .acting import (
    act,
    check_seen,
    desk_screen,
    desk_to_show,
    meeting_seen,
    meetings_by_key,
    screens,
    terms_path,
    whole_number,
)
from .listing import kept_match, listed_rounds
from .overview import overview_screen

# Up to this target, every usual final score has a button of its own.
_HIGHEST_TARGET_WITH_BUTTONS = 12
_MOST_MATCHES_SHOWN = 15
_WALKOVERS = {"first": 0, "second": 1, "nobody": None}


@screens.get("/<id>/results")
@allow(organiser)
def all_results(id: str) -> Response:
    desk = desk_to_show(id)
    played = [found for found in desk.tournament.meetings if results.claims_on(found)]
    return desk_screen("results", id=id, rounds=listed_rounds(id, desk, played)[::-1])


@screens.get("/<id>/meeting/<key>")
@allow(organiser)
def meeting(id: str, key: str) -> Response:
    return _meeting_screen(id, key)


def _meeting_screen(id: str, key: str, error: RecordError | None = None) -> Response:
    desk = desk_to_show(id)
    found = meetings_by_key(desk).get(key)
    if found is None:
        return overview_screen(id, refuse(DeskKind.desk_stale))
    target = desk.rules.target or 0
    is_stale = request.form.get("seen") != meeting_seen(found)
    return desk_screen(
        "meeting",
        error,
        id=id,
        key=key,
        meeting=found,
        where=where(found),
        seen=meeting_seen(found),
        target=target if target <= _HIGHEST_TARGET_WITH_BUTTONS else 0,
        matches=min(found.best_of or 1, _MOST_MATCHES_SHOWN),
        claims=results.claims_on(found),
        kept_match=kept_match,
        may_remove=bool(results.own_files(desk, found)),
        typed={} if is_stale else request.form,
    )


@screens.post("/<id>/meeting/<key>")
@allow(organiser)
def settle(id: str, key: str) -> Response:
    try:
        return act(id, partial(_step_for, key))
    except RecordError as error:
        return _meeting_screen(id, key, error)


def _step_for(key: str, desk: Desk) -> Step:
    found = meetings_by_key(desk).get(key)
    if found is None:
        raise refuse(DeskKind.desk_stale)
    check_seen(meeting_seen(found))
    form = request.form
    if "score" in form:
        markers = [*_matches_that_stay(found), parse_two_numbers(form["score"])]
        return results.enter_scores(desk, found, markers)
    if form.get("walkover") in _WALKOVERS:
        return results.enter_walkover(desk, found, _WALKOVERS[form["walkover"]])
    if "remove" in form:
        return results.remove_result(desk, found)
    if "shared" in form:
        return take_shared_match(desk, _uploaded(), found)
    return results.enter_scores(desk, found, _typed_markers())


def _matches_that_stay(found: Meeting) -> tuple[Marker, ...]:
    """A button gives the next match of a series that goes on, and otherwise the only match."""
    return found.series.markers if found.state == "open" else ()


def _typed_markers() -> list[Marker]:
    markers = []
    for number in range(_MOST_MATCHES_SHOWN):
        first = request.form.get(f"first{number}", "").strip()
        second = request.form.get(f"second{number}", "").strip()
        if first and second:
            markers.append((whole_number(first), whole_number(second)))
        elif first or second:
            raise refuse(DeskKind.desk_score_missing)
    return markers


def _uploaded() -> bytes:
    file = request.files.get("file")
    return (file.read() if file else b"") or request.form.get("text", "").encode()


@screens.get("/<id>/shared")
@allow(organiser)
def shared_match(id: str) -> Response:
    terms_path(id)
    return desk_screen("shared", id=id)


@screens.post("/<id>/shared")
@allow(organiser)
def add_shared_match(id: str) -> Response:
    try:
        return act(id, lambda desk: take_shared_match(desk, _uploaded()))
    except RecordError as error:
        return desk_screen("shared", error, id=id)
