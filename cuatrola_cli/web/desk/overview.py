"""The desk's main page, and what is done from it: draws, doubts and undoing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast, get_args

from flask import abort, redirect, request, url_for
from werkzeug.wrappers import Response

from ...league.notes import Mistake
from ...problems import DeskKind, RecordError, refuse
from ...records.reader import SHEET_SUFFIXES
from ...session.desk import draws, results, terms
from ...session.desk.agenda import Remedies, agenda_of
from ...session.desk.state import Desk, read_terms
from ...session.desk.steps import Step, StepKind, Steps
from ...session.seeds import new_seed
from ...views.desk.wording import step_line
from ...views.errors import problem_message
from ...views.language import _
from ...views.league.doubts import doubt_sentence, refusal_sentence
from ..club import club
from ..folder import digest
from ..permissions import allow, organiser
from ..rendering import unchanged
from .acting import (
    act,
    check_seen,
    competition_files,
    desk_screen,
    desk_to_show,
    holding_the_desk,
    report_key,
    screens,
    stages_seen,
    terms_path,
    to_overview,
)
from .listing import listed_rounds, meeting_addresses


class OtherCompetition(NamedTuple):
    name: str
    address: str


@screens.get("")
@allow(organiser)
def home() -> Response:
    files = competition_files()
    if not files:
        return redirect(url_for("desk.new"), 303)
    return redirect(url_for("desk.overview", id=club().folder.id_of(files[0].path)), 303)


@screens.get("/<id>")
@allow(organiser)
def overview(id: str) -> Response:
    version = club().folder.version()
    return unchanged(version) or overview_screen(id, version=version)


def overview_screen(id: str, error: RecordError | None = None, version: str = "") -> Response:
    path = terms_path(id)
    around = _around_the_page(id, path) | {"version": version}
    try:
        if not read_terms(path).terms.entries:
            return desk_screen("not_ready", error, lacks_entries=True, **around)
        desk = desk_to_show(id)
    except RecordError as unreadable:
        return desk_screen("not_ready", error or unreadable, lacks_entries=False, **around)
    agenda = agenda_of(desk)
    return desk_screen(
        "overview",
        error,
        desk=desk,
        tournament=desk.tournament,
        agenda=agenda,
        seen=stages_seen(desk),
        missing=listed_rounds(id, desk, desk.tournament.pending),
        address_of=meeting_addresses(id, desk),
        unread=[_unread_sentence(desk, mistake) for mistake in desk.summary.errors],
        doubt_sentence=doubt_sentence,
        refusal_sentence=refusal_sentence,
        report_key=report_key,
        pair_key=digest,
        **around,
    )


def _around_the_page(id: str, path: Path) -> dict[str, Any]:
    """The news at the top of the page, and the undo and the other competitions at its foot."""
    last = Steps(path.parent).last()
    undone = request.args.get("undone", "")
    others = []
    for file in competition_files():
        if file.path != path:
            name = file.competition.name if file.competition else ""
            address = url_for("desk.overview", id=club().folder.id_of(file.path))
            others.append(OtherCompetition(name or file.path.parent.name, address))
    context = {"id": id, "last": last, "others": others, "undone": ""}
    if undone in get_args(StepKind):
        context["undone"] = step_line(cast(StepKind, undone), request.args.get("subject", ""))
    return context


def _unread_sentence(desk: Desk, mistake: Mistake) -> str:
    """A sheet's error is given in full. That of a record speaks of YAML, so it is only placed."""
    place = desk.name_of(mistake.place.file)
    if mistake.place.line:
        place = _("{file}, line {line}").format(file=place, line=mistake.place.line)
    if mistake.place.path.lower().endswith(SHEET_SUFFIXES):
        return f"{place}: {problem_message(mistake.problem)}."
    return f"{place}: " + _("This file has an error.")


@screens.post("/<id>")
@allow(organiser)
def decide(id: str) -> Response:
    """Take the step of one of the main page's buttons, whose value is `what:which`."""
    try:
        return act(id, _decision)
    except RecordError as error:
        return overview_screen(id, error)


def _decision(desk: Desk) -> Step:
    check_seen(stages_seen(desk))
    offered = _steps_offered(desk)
    if request.form.get("do") not in offered:
        raise refuse(DeskKind.desk_stale)
    return offered[request.form["do"]]()


def _steps_offered(desk: Desk) -> dict[str, Callable[[], Step]]:
    agenda = agenda_of(desk)
    offered: dict[str, Callable[[], Step]] = {}
    if agenda.draw:
        offered["draw"] = partial(draws.draw_next, desk, new_seed())
    if agenda.redraw:
        offered["redraw"] = partial(draws.draw_again, desk, new_seed())
    for level in agenda.play_offs:
        offered[f"play_off:{level.group}"] = partial(draws.draw_play_off, desk, level)
        offered["lots"] = partial(terms.break_ties_by_lots, desk)
    for remedies in agenda.doubts:
        offered |= _remedies_offered(desk, remedies)
    return offered


def _remedies_offered(desk: Desk, remedies: Remedies) -> dict[str, Callable[[], Step]]:
    offered: dict[str, Callable[[], Step]] = {}
    for meeting, report in remedies.choices:
        choose = partial(results.choose_report, desk, meeting, report)
        offered[f"choose:{report_key(report)}"] = choose
    for meeting, report in remedies.friendlies:
        leave_out = partial(results.call_a_friendly, desk, meeting, report)
        offered[f"friendly:{report_key(report)}"] = leave_out
    for pair in remedies.strangers:
        enter = partial(terms.add_entries, desk, [terms.as_entry(pair)])
        offered[f"enter:{digest(pair.side)}"] = enter
    if remedies.may_stand:
        round_name = remedies.doubt.round
        offered[f"stand:{round_name}"] = partial(terms.let_stand, desk, round_name)
    return offered


@screens.post("/<id>/undo")
@allow(organiser)
def undo(id: str) -> Response:
    """Undo the step that the form names, and only while it is the last."""
    path = terms_path(id)
    meant = request.form.get("step") or abort(400)
    try:
        with holding_the_desk():
            undone = _undo(path, meant)
    except RecordError as error:
        return overview_screen(id, error)
    if undone is None:
        return to_overview(path)
    return to_overview(path, undone=undone.kind, subject=undone.subject)


def _undo(path: Path, meant: str) -> Step | None:
    """Return the step that was undone, or None if it had been already."""
    steps = Steps(path.parent)
    last = steps.last()
    if last is None or not steps.was_taken(meant):
        return None
    if last.tap != meant:
        raise refuse(DeskKind.desk_stale)
    draws.check_can_undo(path, last)
    steps.undo()
    return last
