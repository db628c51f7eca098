"""Putting a whole match right: its seats, its rules, its final score, or discarding it."""

from pathlib import Path

from flask import Blueprint, abort, redirect, url_for
from werkzeug.wrappers import Response

from ..game.seats import SEATS
from ..problems import RecordError, ServeKind, problem, refuse
from ..referee.match_referee import rule_on_file
from ..referee.match_ruling import Ruling
from ..session import discarded as store
from ..session.actions import Action, FinalScore, SetPlayers, SetRules
from ..session.kept import KeptMatch, pairs_of
from ..views.ruling.rulebook import house_rule_choices
from .clash import clash_screen
from .club import changing, club, listed, to_kept, visitor
from .forms import Fields, fields_of, players_in, posted, rules_in, two_numbers_in
from .meetings import kept_for_same_meeting, terms_are_drawn
from .permissions import allow, anyone, keepers
from .rendering import screen, sentences
from .score import match_screen
from .starting import known_names
from .taps import OpenTable, open_match, take

screens = Blueprint("mending", __name__)


@screens.get("/match/<id>/more")
@allow(keepers)
def more(id: str) -> Response:
    with open_match(id) as table:
        return match_screen("match/more.html", table, fields={})


@screens.get("/match/<id>/result")
@allow(keepers)
def result(id: str) -> Response:
    with open_match(id) as table:
        return match_screen("match/result.html", table, fields={})


@screens.post("/match/<id>/result")
@allow(keepers)
def set_result(id: str) -> Response:
    fields = posted()
    try:
        return take(id, fields, lambda _match: FinalScore(two_numbers_in(fields)))
    except RecordError as error:
        errors = sentences(error.problems)
    with open_match(id) as table:
        return match_screen("match/result.html", table, errors, fields=fields)


@screens.get("/match/<id>/terms")
@allow(keepers)
def terms(id: str) -> Response:
    with open_match(id) as table:
        return _terms(table, {})


@screens.post("/match/<id>/terms")
@allow(keepers)
def change_terms(id: str) -> Response:
    fields = posted()
    is_drawn = terms_are_drawn(listed(id))

    def action_of(match: KeptMatch) -> Action:
        if "length_in" in fields:
            if is_drawn and not visitor().is_organiser:
                raise refuse(ServeKind.terms_drawn)
            return SetRules(rules_in(fields))
        names = players_in(fields)
        if is_drawn and pairs_of(names) != pairs_of(match.ruling.record.players):
            raise refuse(ServeKind.terms_drawn)
        return SetPlayers(names)

    try:
        return take(id, fields, action_of)
    except RecordError as error:
        # A problem with a line is about a hand that was recorded under the old terms.
        is_about_a_hand = any(found.line for found in error.problems)
        problems = [problem(ServeKind.rules_against_hands)] if is_about_a_hand else error.problems
        errors = sentences(problems)
    with open_match(id) as table:
        return _terms(table, fields, errors)


@screens.get("/match/<id>/discard")
@allow(keepers)
def ask_to_discard(id: str) -> Response:
    with open_match(id) as table:
        return match_screen("match/discard.html", table, is_drawn=terms_are_drawn(table.listed))


@screens.post("/match/<id>/discard")
@allow(keepers)
def discard(id: str) -> Response:
    fields = posted()
    with open_match(id) as table, changing(table.listed.path):
        history = table.match.history
        history.refresh()
        if fields.get("seen") != table.version:
            return clash_screen(id, table.match, fields)
        path = store.discard(club().folder.path, history.file, history.state.text)
    return to_kept("mending.discarded", path)


@screens.get("/discarded")
@allow(anyone)
def all_discarded() -> Response:
    return _discarded_screen(store.discarded_files(club().folder.path))


@screens.get("/discarded/<id>")
@allow(anyone)
def discarded(id: str) -> Response:
    path = _discarded_path(id)
    if path is None:
        return redirect(url_for("score.marker", id=id), 303)  # it has been brought back
    return _discarded_screen([path])


@screens.post("/discarded/<id>")
@allow(keepers)
def bring_back(id: str) -> Response:
    path = _discarded_path(id)
    if path is not None:
        ruling = _discarded_ruling(path) or abort(404)
        with club().starting, changing(path):
            if path.exists() or kept_for_same_meeting(ruling.record, path.parent):
                raise refuse(ServeKind.started_again)
            store.bring_back(club().folder.path, path)
    return redirect(url_for("score.marker", id=id), 303)


def _terms(table: OpenTable, typed: Fields, errors: list[str] | None = None) -> Response:
    ruling = table.match.ruling
    names = {f"player{seat}": ruling.record.players[seat] for seat in SEATS}
    return match_screen(
        "match/terms.html",
        table,
        errors,
        fields={**fields_of(ruling.rules), **names, **typed},
        is_drawn=terms_are_drawn(table.listed),
        names=known_names(),
        choices=house_rule_choices(),
    )


def _discarded_path(id: str) -> Path | None:
    folder = club().folder
    paths = store.discarded_files(folder.path)
    return next((path for path in paths if folder.id_of(path) == id), None)


def _discarded_ruling(path: Path) -> Ruling | None:
    stored = store.stored_at(club().folder.path, path)
    return next((ruled.ruling for ruled in rule_on_file(str(stored), {})), None)


def _discarded_screen(paths: list[Path]) -> Response:
    rulings = {}
    for path in paths:
        if ruling := _discarded_ruling(path):
            rulings[club().folder.id_of(path)] = ruling
    return screen("match/discarded.html", rulings=rulings)
