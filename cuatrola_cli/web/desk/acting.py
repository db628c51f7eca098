"""What every route of the desk does: find its competition, read it, and take a step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from ...league.meetings import Meeting
from ...league.reports import Report
from ...problems import DeskKind, RecordError, refuse
from ...session.desk.results import claims_on
from ...session.desk.state import Desk, read_desk
from ...session.desk.steps import Step, Steps
from ...session.desk.terms import TERMS_FILE
from ...views.desk import wording
from ...views.league.doubts import refusal_sentence
from ...views.league.wording import round_title, short_name
from ..club import changing, club, slowly
from ..folder import FolderFile, digest
from ..hosting import Lane
from ..rendering import screen, sentences

screens = Blueprint("desk", __name__, url_prefix="/desk")
# A long list of entries, or a match with all its cards, is more than an ordinary form.
_LARGEST_FORM = 512 * 1024
_MOST_DIGITS = 4


@screens.before_request
def _take_larger_forms() -> None:
    request.max_content_length = _LARGEST_FORM


def competition_files() -> list[FolderFile]:
    """The files that describe a competition, readable or not, with the last changed first."""
    files = club().folder.files()
    found = []
    for file in files:
        is_broken = file.may_be_a_draw and any(match.state == "broken" for match in file.matches)
        if (file.competition and not file.matches and not file.may_be_a_draw) or is_broken:
            found.append(file)
    return sorted(found, key=lambda file: (_last_change(file, files), file.stamp), reverse=True)


def _last_change(terms: FolderFile, files: list[FolderFile]) -> int:
    folder = terms.path.parent
    return max(file.stamp.modified for file in files if file.path.is_relative_to(folder))


def terms_path(id: str) -> Path:
    """The file of the competition with this id. If it is gone, the answer is the desk's home."""
    paths = {club().folder.id_of(file.path): file.path for file in competition_files()}
    if id not in paths:
        abort(redirect(url_for("desk.home"), 303))
    return paths[id]


def desk_to_show(id: str) -> Desk:
    return slowly(Lane.FOLDER, _read_at, terms_path(id), club().folder.results_version())


def _read_at(path: Path, _version: str) -> Desk:
    return read_desk(path)


def desk_screen(template: str, error: RecordError | None = None, **context: Any) -> Response:
    return screen(
        f"desk/{template}.html",
        409 if error else 200,
        errors=_error_sentences(error) if error else [],
        words=wording,
        short_name=short_name,
        round_title=round_title,
        **context,
    )


def _error_sentences(error: RecordError) -> list[str]:
    """A draw's own refusals name keys and options, so a phone gets other words for them."""
    if error.problems[0].kind.name.startswith(("draw_", "redo_")):
        return [refusal_sentence(error)]
    return sentences(error.problems)


@contextmanager
def holding_the_desk() -> Iterator[None]:
    """While a step is taken, no other organiser acts and no table starts a match."""
    folder = club().folder
    with club().starting, changing(folder.path / TERMS_FILE):
        try:
            yield
        finally:
            folder.scan()


def tap_sent() -> str:
    """What tells a form that is sent twice from a new one.

    The browser's Back button shows a form again with the same `tap`, so its content counts too.
    """
    if not request.form.get("tap"):
        abort(400)
    uploads = []
    for file in request.files.values():
        uploads.append(file.read())
        file.seek(0)
    return digest(sorted(request.form.items(multi=True)), uploads)


def act(id: str, plan: Callable[[Desk], Step]) -> Response:
    """Take the step that `plan` makes of the files as they are now. A form sent twice acts once."""
    path = terms_path(id)
    with holding_the_desk():
        steps = Steps(path.parent)
        if not steps.was_taken(tap_sent()):
            steps.take(plan(read_desk(path))._replace(tap=tap_sent()))
    return to_overview(path)


def to_overview(path: Path, **news: Any) -> Response:
    """Go to a competition's main page, which tells of the step that this form took."""
    folder = club().folder
    done = tap_sent() if "tap" in request.form else None
    address = url_for(
        "desk.overview", id=folder.id_of(path), done=done, at=folder.version(), **news
    )
    return redirect(address, 303)


def check_seen(now: str) -> None:
    """Refuse a form that was filled in while things stood otherwise."""
    if request.form.get("seen") != now:
        raise refuse(DeskKind.desk_stale)


def meetings_by_key(desk: Desk) -> dict[str, Meeting]:
    """Each meeting by its name in an address. Two pairs may meet twice in rounds with no name."""
    found: dict[str, Meeting] = {}
    for meeting in desk.tournament.meetings:
        key = digest(meeting.key)
        while key in found:
            key = digest(key)
        found[key] = meeting
    return found


def report_key(report: Report) -> str:
    markers = report.markers_for(report.sides[0])
    return digest(report.place, report.sides, markers, report.winner, report.corrects)


def meeting_seen(meeting: Meeting) -> str:
    """A text that changes with what is reported of a meeting, and with the order of its pairs."""
    return digest(meeting.sides, meeting.best_of, [*map(report_key, claims_on(meeting))])


def stages_seen(desk: Desk) -> str:
    """A text that changes with any draw, result or change of terms."""
    meetings = [meeting_seen(meeting) for meeting in desk.tournament.meetings]
    return digest(desk.terms_file.data, meetings)


def whole_number(text: str, least: int = 0) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS and int(text) >= least):
        raise refuse(DeskKind.desk_not_a_number, text=text)
    return int(text)
