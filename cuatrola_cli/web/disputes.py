"""A dispute's screens. Its answers so far are in the address, so it needs no memory here."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as Redirect

from ..game.rules import DEFAULT_RULES
from ..problems import RecordError
from ..session.actions import Scored
from ..session.house.terms import USUAL_PLAYERS
from ..session.kept import KeptMatch, Seating
from .club import club, visitor
from .flows import FLOWS, Ask, Settled
from .forms import posted, rules_in
from .permissions import allow, anyone, keepers
from .rendering import screen, sentences
from .starting import usual_rules
from .taps import open_match, take

screens = Blueprint("disputes", __name__)
_BETWEEN = "."


def _after(name: str, seating: Seating, answers: Sequence[str]) -> Ask | Settled:
    flow = (FLOWS.get(name) or abort(404))(seating)
    try:
        asked = next(flow)
        for answer in answers:
            asked = flow.send(answer) if asked.takes(answer) else abort(400)
    except StopIteration as end:
        settled: Settled = end.value
        return settled
    return asked


def _answers(text: str) -> list[str]:
    return text.split(_BETWEEN)[1:]


def _joined(answers: Sequence[str]) -> str:
    return "".join(_BETWEEN + answer for answer in answers)


@screens.get("/dispute")
@allow(anyone)
def menu() -> Response:
    return screen("disputes.html", id=request.args.get("id"))


@screens.get("/dispute/<name>")
@allow(anyone)
def step(name: str) -> Response:
    id, seen, recordable = request.args.get("id"), request.args.get("seen"), False
    if id:
        with open_match(id) as table:
            if table.match.history.state.ruling is None:
                abort(404)
            seating, seen = table.match.seating_next(), seen or table.version
            recordable = visitor().may_change(id) and table.match.in_play
    else:
        seating = Seating(
            USUAL_PLAYERS, None, DEFAULT_RULES.changed(rules_in(usual_rules(club().folder.path)))
        )
    answers, errors = _answers(request.args.get("said", "")), None
    if "answer" in request.args or "picked" in request.args:
        answers.append(request.args.get("answer", " ".join(request.args.getlist("card"))))
    try:
        now = _after(name, seating, answers)
    except RecordError as error:
        answers, errors = answers[:-1], sentences(error.problems)
        now = _after(name, seating, answers)
    back = (
        url_for(".step", name=name, id=id, seen=seen, said=_joined(answers[:-1]))
        if answers
        else url_for(".menu", id=id)
    )
    context = {"name": name, "id": id, "seen": seen, "said": _joined(answers), "back": back}
    if isinstance(now, Settled):
        return screen("settled.html", settled=now, recordable=recordable, **context)
    picked = request.args.getlist("card") if errors else []
    return screen("asking.html", ask=now, errors=errors, picked=picked, **context)


@screens.post("/dispute/<name>/<id>")
@allow(keepers)
def record(name: str, id: str) -> Redirect:
    fields = posted()

    def ruled(match: KeptMatch) -> Scored:
        end = _after(name, match.seating_next(), _answers(fields.get("said", "")))
        if not isinstance(end, Settled) or end.hand is None or end.hand.status == "unfinished":
            abort(400)
        return Scored(end.hand.record)

    return take(id, fields, ruled)
