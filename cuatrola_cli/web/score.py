"""Keeping score by tapping."""

from collections.abc import Callable

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as Redirect

from ..game.bidding import biddable
from ..problems import RecordError, TableKind
from ..records.values import parse_number
from ..session.actions import Action
from ..session.kept import KeptMatch
from ..views.live import table_wording as words
from ..views.ruling.match_wording import match_state, title_of
from ..views.ruling.wording import verdict_of
from .club import visitor
from .folder import digest
from .forms import Fields, action_in, posted
from .permissions import allow, anyone, keepers
from .rendering import screen, sentences, unchanged
from .taps import ChangedMeanwhileError, OpenTable, open_match

screens = Blueprint("score", __name__)
_KINDS = ("any", "solo", "cuatrola", "quintola", "count", "tie", "renuncio")


def _screen(
    template: str, id: str, table: OpenTable, status: int = 200, **context: object
) -> Response:
    if table.match.history.state.ruling is None or not table.match.keeps_last:
        abort(404)
    ruling, may_change = table.match.ruling, visitor().may_change(id)
    return screen(
        template,
        status,
        # A page with buttons stays as its keeper last saw it, so that a clash can be asked about.
        version="" if may_change else table.version,
        id=id,
        seen=table.version,
        may_change=may_change,
        ruling=ruling,
        contracts=biddable(ruling.rules),
        state=match_state(ruling),
        verdict_of=verdict_of,
        **context,
    )


@screens.get("/match/<id>")
@allow(anyone)
def marker(id: str) -> Response:
    with open_match(id) as table:
        return unchanged(table.version) or _marker(id, table)


def _marker(id: str, table: OpenTable, errors: list[str] | None = None) -> Response:
    ruling = table.match.history.state.ruling or abort(404)
    done = table.done.get(request.args.get("did", ""))
    # Said only while it is still the last thing done.
    done = done if done and done is next(reversed(table.done.values())) else None
    return _screen(
        "score.html",
        id,
        table,
        409 if errors else 200,
        errors=errors,
        news=list(words.describe_change(*done, ruling)) if done else [],
        undone=done is not None and done.action == "undo",
        stage=title_of(ruling.record),
        dealing=words.dealing_sentence(ruling),
        warnings=list(words.describe_state(ruling))[1:],
        tally=list(words.describe_tally(table.match.matches))
        if len(table.match.matches) > 1
        else [],
    )


@screens.get("/match/<id>/hand")
@allow(keepers)
def hand(id: str) -> Response:
    with open_match(id) as table:
        return _hand(id, table, request.args.to_dict())


def _hand(id: str, table: OpenTable, fields: Fields, errors: list[str] | None = None) -> Response:
    """One kind of result: for the next hand or, with a number, for one to mend."""
    if (kind := fields.get("kind", "any")) not in _KINDS:
        abort(404)
    match, place = (
        table.match,
        {key: fields[key] for key in ("number", "forgotten") if key in fields},
    )
    seating, old = match.seating_next(), None
    if "number" in place and "forgotten" in place:
        seating = match.seating_before(parse_number(place["number"]))
    elif "number" in place:
        seating = match.seating_of(number := parse_number(place["number"]))
        old = match.ruling.hands[number - 1]
    context = {"kind": kind, "place": place, "fields": fields, "errors": errors, "old": old}
    # The match as it was when the first of the taps was made.
    began = fields.get("seen", table.version)
    return _screen(
        "hand.html",
        id,
        table,
        409 if errors else 200,
        players=seating.players,
        began=began,
        **context,
    )


@screens.get("/match/<id>/more")
@allow(keepers)
def more(id: str) -> Response:
    with open_match(id) as table:
        return _screen("more.html", id, table)


@screens.post("/match/<id>")
@allow(keepers)
def tap(id: str) -> Redirect:
    fields = posted()
    return taken(id, fields, lambda match: action_in(fields, match), None)


def taken(
    id: str,
    fields: Fields,
    action_of: Callable[[KeptMatch], Action],
    if_stale: Callable[[], Redirect] | None,
) -> Redirect:
    """The answer comes only once the change is on disk."""
    tap = digest(sorted(fields.items()))
    with open_match(id) as table:
        if table.match.history.state.ruling is None:
            abort(404)
        try:
            table.take(tap, fields.get("seen", ""), action_of)
        except ChangedMeanwhileError:
            return if_stale() if if_stale else _clash(id, table, fields)
        except RecordError as error:
            if error.problems[0].kind is TableKind.table_edited:
                return if_stale() if if_stale else _clash(id, table, fields)
            errors = sentences(error.problems)
            return (
                _hand(id, table, fields, errors) if "kind" in fields else _marker(id, table, errors)
            )
    return redirect(url_for("score.marker", id=id, did=tap), 303)


def _clash(id: str, table: OpenTable, fields: Fields) -> Response:
    again = {key: value for key, value in fields.items() if key not in ("seen", "tap")}
    is_hand = not {"action", "number"} & again.keys()
    return _screen(
        "clash.html",
        id,
        table,
        409,
        again=again,
        is_hand=is_hand,
        target=request.script_root + request.path,
    )
