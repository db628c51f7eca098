"""The evening's list, starting a match, the standings and the links to share."""

from flask import Blueprint, Response, abort, request, url_for

from .club import club, listed, slowly, visitor
from .folder import Listed, digest
from .hosting import Lane
from .permissions import allow, anyone
from .rendering import screen, unchanged
from .shared_pages import match_page, standings_of

screens = Blueprint("evening", __name__)
_MOST_LISTED, _MOST_NAMES, _TABLES_REMEMBERED = 60, 200, 10
_A_WEEK = 7 * 24 * 3600


@screens.get("/")
@allow(anyone)
def home() -> Response:
    version = club().folder.version()
    if answer := unchanged(version):
        return answer
    files = [file for file in club().folder.files() if file.players or file.state == "broken"]
    files.sort(key=lambda file: (file.state != "in_play", file.house))
    shown = files if "all" in request.args else files[:_MOST_LISTED]
    rows = [(file, _address(file)) for file in shown]
    return screen("evening.html", version=version, rows=rows, more=len(files) - len(shown))


def _address(file: Listed) -> str:
    if file.house and visitor().may_change(file.id):
        return url_for("house.table", id=file.id)
    kept = file.state != "other" and not file.house
    return url_for("score.marker" if kept else "evening.page", id=file.id)


@screens.get("/standings")
@allow(anyone)
def standings() -> Response:
    if answer := unchanged(club().folder.results_version()):
        return answer
    found = slowly(Lane.FOLDER, standings_of, club().folder.path, club().folder.results_version())
    return screen("framed.html", version=found.version, inner=found.page, back=None)


@screens.get("/page/<id>")
@allow(anyone)
def page(id: str) -> Response:
    file = listed(id)
    if not (file.players or file.state == "broken"):
        abort(404)
    version = digest(file.stamp)
    back = None if file.state == "other" and not file.house else _address(file)
    return unchanged(version) or screen(
        "framed.html",
        version=version,
        inner=slowly(Lane.FOLDER, match_page, file.path, version),
        back=back,
    )
