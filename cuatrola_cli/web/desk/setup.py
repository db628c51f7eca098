"""Starting a competition from a pasted list, and changing its format afterwards."""

import datetime
from collections import defaultdict

from werkzeug.wrappers import Response

from ...problems import DeskKind, RecordError, refuse
from ...records.model import Competition
from ...session.desk import terms
from ...session.desk.pasted import Pasted, read_pasted
from ...session.desk.state import TermsFile, read_desk, read_terms
from ...session.desk.steps import Steps
from ...views.ruling.rulebook import house_rule_choices
from ..club import club
from ..folder import digest
from ..forms import Fields, fields_of, posted
from ..permissions import allow, organiser
from ..starting import usual_rules
from .acting import (
    check_seen,
    competition_files,
    desk_screen,
    desk_to_show,
    holding_the_desk,
    screens,
    tap_sent,
    terms_path,
    to_overview,
)
from .setup_form import fields_for, formats_in, numbered, with_format, with_options


@screens.get("/new")
@allow(organiser)
def new() -> Response:
    fields = {**fields_for(Competition()), **usual_rules(club().folder.path)}
    return _setup_screen(fields)


@screens.post("/new")
@allow(organiser)
def start() -> Response:
    fields = posted()
    try:
        if _list_needs_a_look(fields):
            return _setup_screen(fields)
        entries = read_pasted(fields["entries"]).entries
        step = terms.start(with_options(with_format(Competition(), fields, entries), fields))
        with holding_the_desk():
            club().folder.scan()
            for file in competition_files():
                if Steps(file.path.parent).was_taken(tap_sent()):
                    return to_overview(file.path)
            today = datetime.date.today().isoformat()
            home = terms.home_for(club().folder.path, step.subject, today)
            Steps(home).take(step._replace(tap=tap_sent()))
    except RecordError as error:
        return _setup_screen(fields, error)
    return to_overview(home / terms.TERMS_FILE)


def _list_needs_a_look(fields: Fields) -> bool:
    """Nothing is saved until the organiser has seen how the list was read."""
    pasted = read_pasted(fields.get("entries", ""))
    if len(pasted.entries) < 2:
        raise refuse(DeskKind.desk_too_few)
    return "save" not in fields or fields.get("read") != digest(numbered(pasted.entries))


@screens.get("/<id>/format")
@allow(organiser)
def settings(id: str) -> Response:
    return _settings_screen(id)


@screens.post("/<id>/format")
@allow(organiser)
def change_settings(id: str) -> Response:
    path = terms_path(id)
    fields = posted()
    try:
        if "is_drawn" not in fields and _list_needs_a_look(fields):
            return _settings_screen(id, fields)
        with holding_the_desk():
            steps = Steps(path.parent)
            if not steps.was_taken(tap_sent()):
                file = read_terms(path)
                step = terms.change_terms(file, _changed_terms(file, fields))
                steps.take(step._replace(tap=tap_sent()))
    except RecordError as error:
        is_stale = error.problems[0].kind is DeskKind.desk_stale
        return _settings_screen(id, None if is_stale else fields, error)
    return to_overview(path)


def _changed_terms(file: TermsFile, fields: Fields) -> Competition:
    is_drawn = bool(file.terms.entries) and read_desk(file.path).has_begun
    check_seen(digest(file.data, is_drawn))
    if is_drawn:
        return with_options(file.terms, fields)
    entries = read_pasted(fields.get("entries", "")).entries
    return with_options(with_format(file.terms, fields, entries), fields)


def _settings_screen(
    id: str, fields: Fields | None = None, error: RecordError | None = None
) -> Response:
    file = read_terms(terms_path(id))
    desk = desk_to_show(id) if file.terms.entries else None
    is_drawn = desk is not None and desk.has_begun
    if fields is None:
        fields = fields_for(file.terms) | {"seen": digest(file.data, is_drawn)}
        if desk:
            fields |= fields_of(desk.rules)
    return _setup_screen(fields, error, id, drawn=file.terms if is_drawn else None)


def _setup_screen(
    fields: Fields,
    error: RecordError | None = None,
    id: str | None = None,
    drawn: Competition | None = None,
) -> Response:
    """`drawn` is the competition, if it has been drawn and so its list can no longer change."""
    pasted = _usable_list(fields)
    formats = []
    if pasted:
        entries = numbered(pasted.entries)
        fields = {**fields, "entries": entries, "read": digest(entries)}
        fields.setdefault("name", pasted.title)
        formats = formats_in(fields, pasted.entries)
    return desk_screen(
        "setup",
        error,
        id=id,
        drawn=drawn,
        fields=defaultdict(str, fields),
        pasted=pasted,
        formats=formats,
        choices=house_rule_choices(),
        has_others=bool(competition_files()),
    )


def _usable_list(fields: Fields) -> Pasted | None:
    try:
        pasted = read_pasted(fields.get("entries", ""))
    except RecordError:
        return None
    return pasted if len(pasted.entries) >= 2 else None
