"""Keeping score by tapping: the marker, the screen of one hand, and taking a match up."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from ..game.bidding import biddable
from ..problems import RecordError
from ..records.values import parse_number
from ..views.live.table_wording import dealing_sentence, describe_state
from ..views.ruling.match_wording import match_state
from ..views.ruling.wording import verdict_of
from .club import changing, to_kept, visitor
from .forms import Fields, action_in, posted
from .meetings import is_in_a_competition
from .news import match_title, news_of, substitutes_in
from .permissions import allow, anyone, keepers, players
from .rendering import screen, sentences, unchanged
from .taps import OpenTable, open_match, take

screens = Blueprint("score", __name__)
_KINDS_OF_RESULT = ("any", "solo", "cuatrola", "quintola", "count", "tie", "renuncio")


@screens.get("/match/<id>")
@allow(anyone)
def marker(id: str) -> Response:
    with open_match(id) as table:
        return unchanged(table.version) or _marker(table)


@screens.get("/match/<id>/others")
@allow(keepers)
def other_phones(id: str) -> Response:
    """Say what other phones have done. The marker of a keeper asks for this every few seconds."""
    with open_match(id) as table:
        has_changed = request.args.get("seen") != table.version
        return match_screen("match/others.html", table, has_changed=has_changed)


@screens.post("/match/<id>/keepers")
@allow(players)
def take_up(id: str) -> Response:
    with open_match(id) as table:
        if table.match.in_play and not visitor().may_change(id):
            with changing(table.listed.path):
                table.match.history.note_another_phone(request.form.get("tap", ""))
            return to_kept("score.marker", table.listed.path, id)
    return redirect(url_for(".marker", id=id), 303)


@screens.get("/match/<id>/hand")
@allow(keepers)
def hand(id: str) -> Response:
    with open_match(id) as table:
        if "number" in request.args and request.args.get("seen", table.version) != table.version:
            # That number may now be another hand's, so the sheet is shown again.
            return redirect(url_for(".marker", id=id, changed="yes"))
        return _hand(table, request.args.to_dict())


@screens.post("/match/<id>")
@allow(keepers)
def tap(id: str) -> Response:
    fields = posted()
    try:
        return take(id, fields, partial(action_in, fields), may_offer_again=True)
    except RecordError as error:
        errors = sentences(error.problems)
    with open_match(id) as table:
        if "kind" in fields:
            return _hand(table, fields, errors)
        if fields.get("action") in ("swap", "join") and table.match.in_play:
            return match_screen("match/more.html", table, errors, fields=fields)
        return _marker(table, errors)


def match_screen(
    template: str, table: OpenTable, errors: list[str] | None = None, **context: Any
) -> Response:
    """Draw one of a match's screens, with what they all need."""
    ruling = table.match.ruling
    return screen(
        template,
        409 if errors else 200,
        errors=errors,
        id=table.listed.id,
        seen=table.version,
        ruling=ruling,
        contracts=biddable(ruling.rules),
        taken_up_at=list(table.match.history.journal.taken_up.values()),
        verdict_of=verdict_of,
        **context,
    )


def _marker(table: OpenTable, errors: list[str] | None = None) -> Response:
    ruling = table.match.ruling
    may_change = visitor().may_change(table.listed.id)
    change = table.match.history.change_just_made_by(request.args.get("did", ""))
    return match_screen(
        "match/marker.html",
        table,
        errors,
        # A page with buttons stays as its keeper last saw it. If it changed under their finger,
        # two phones would both record the same hand, and neither would be asked.
        version="" if may_change else table.version,
        may_change=may_change,
        news=news_of(change) if change else [],
        may_redo=table.match.history.journal.to_take_back("redo") is not None,
        state=match_state(ruling),
        title=match_title(ruling.record),
        dealing=dealing_sentence(ruling),
        substitutes=substitutes_in(ruling),
        warnings=[passage for passage in describe_state(ruling) if passage.topic == "faults"],
        has_next=ruling.over and (ruling.record.friendly or is_in_a_competition(table.listed)),
    )


def _hand(table: OpenTable, fields: Fields, errors: list[str] | None = None) -> Response:
    """Ask for one kind of result: of the next hand or, given a number, of a hand to mend."""
    kind = fields.get("kind", "any")
    if kind not in _KINDS_OF_RESULT:
        abort(404)
    match = table.match
    place = {name: fields[name] for name in ("number", "forgotten") if name in fields}
    seating, old = match.seating_next(), None
    if "number" in place:
        number = parse_number(place["number"])
        if "forgotten" in place:
            seating = match.seating_before(number)
        else:
            seating, old = match.seating_of(number), match.ruling.hands[number - 1]
    return match_screen(
        "match/hand.html",
        table,
        errors,
        kind=kind,
        place=place,
        fields=fields,
        old=old,
        players=seating.players,
        # The form belongs to the match as it was at the first of its taps.
        began=fields.get("seen", table.version),
    )
