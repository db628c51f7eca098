"""Who takes part: a late pair, a withdrawal, a misspelled name, and who came tonight."""

from flask import request
from werkzeug.wrappers import Response

from ...league.entrants import Entrant
from ...problems import DeskKind, RecordError, refuse
from ...records.vocabulary import name_key
from ...session.desk import draws, respelling, terms
from ...session.desk.pasted import read_late_entry
from ...session.desk.state import Desk
from ...session.desk.steps import Step, Steps
from ...session.seeds import new_seed
from ...views.league.wording import entrant_name
from ..folder import digest
from ..permissions import allow, organiser
from .acting import act, check_seen, desk_screen, desk_to_show, screens, stages_seen


@screens.get("/<id>/entries")
@allow(organiser)
def entries(id: str) -> Response:
    return _screen("entries", id)


@screens.post("/<id>/entries")
@allow(organiser)
def change_entries(id: str) -> Response:
    try:
        return act(id, _change_of_entries)
    except RecordError as error:
        return _screen("entries", id, error)


def _change_of_entries(desk: Desk) -> Step:
    form = request.form
    if "name" in form:
        return terms.add_entries(desk, [read_late_entry(form["name"])])
    for pair in desk.tournament.entries:
        if form.get("withdraw") == digest(pair.side):
            return terms.withdraw(desk, pair)
        if form.get("return") == digest(pair.side):
            return terms.bring_back(desk, pair)
        if form.get("respell") == digest(pair):
            numbers = range(len(respelling.names_of(pair)))
            return respelling.respell(desk, pair, [form.get(f"name{n}", "") for n in numbers])
    raise refuse(DeskKind.desk_stale)


@screens.get("/<id>/tonight")
@allow(organiser)
def tonight(id: str) -> Response:
    return _screen("tonight", id)


@screens.post("/<id>/tonight")
@allow(organiser)
def draw_those_present(id: str) -> Response:
    try:
        return act(id, _draw_of_those_present)
    except RecordError as error:
        return _screen("tonight", id, error)


def _draw_of_those_present(desk: Desk) -> Step:
    check_seen(stages_seen(desk))
    present = request.form.getlist("present")
    absent = [
        pair.players[0] for pair in desk.tournament.entries if digest(pair.side) not in present
    ]
    draw = draws.draw_again if request.values.get("again") else draws.draw_next
    return draw(desk, new_seed(), absent)


def _absent_last_time(desk: Desk) -> list[Entrant]:
    keys = {(name_key(name),) for name in Steps(desk.home).absent_from_last_draw()}
    staying = [pair for pair in desk.tournament.entries if pair not in desk.tournament.withdrawn]
    return [player for player in staying if player.side in keys]


def _screen(template: str, id: str, error: RecordError | None = None) -> Response:
    desk = desk_to_show(id)
    return desk_screen(
        template,
        error,
        id=id,
        desk=desk,
        tournament=desk.tournament,
        seen=stages_seen(desk),
        pair_key=digest,
        names_of=respelling.names_of,
        absent=_absent_last_time(desk) if template == "tonight" else [],
        still_to_play={key for m in desk.tournament.pending for side in m.sides for key in side},
        entrant_name=entrant_name,
    )
