"""The application: its areas, who is let in, in which language, and what a refusal looks like."""

import logging

from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import HTTPException

from ..problems import Kind, RecordError, ServeKind, problem
from ..views.language import find_language, use_language
from . import desk, disputes, drill, evening, house, meetings, mending, score, sharing, starting
from .club import Club, club, require, visitor
from .hosting import Hosting, StillWorkingError
from .permissions import RULE_OF_VIEW, Role
from .rendering import LANGUAGE_NAMES, refusal, screen

AREAS = (
    evening.screens,
    starting.screens,
    meetings.screens,
    score.screens,
    mending.screens,
    sharing.screens,
    disputes.screens,
    house.screens,
    drill.screens,
    desk.screens,
)
# A route that takes a file or a long text sets its own `request.max_content_length`.
_LARGEST_FORM = 16_384
_REFUSALS: dict[int | None, Kind] = {403: ServeKind.link_refused, 404: ServeKind.page_missing}
_log = logging.getLogger(__name__)


def create_app(hosting: Hosting) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_FORM
    for area in (*AREAS, *hosting.areas):
        app.register_blueprint(area)
    for endpoint, view in app.view_functions.items():
        if view not in RULE_OF_VIEW:
            raise TypeError(f"the route {endpoint} needs a rule, given with @allow")
    app.before_request(_choose_language)
    app.before_request(_admit)
    app.register_error_handler(StillWorkingError, _ask_to_wait)
    app.register_error_handler(RecordError, _refuse_change)
    app.register_error_handler(HTTPException, _refuse_request)
    app.register_error_handler(Exception, _report_failure)
    app.extensions["club"] = served = Club(hosting)
    served.folder.scan()  # now, so that no phone waits for it
    return app


def _choose_language() -> None:
    hosting = club().hosting
    chosen = request.args.get("lang", "")
    if chosen in LANGUAGE_NAMES:
        hosting.access.remember("lang", chosen)
    wishes = [chosen, hosting.access.recall("lang"), *request.accept_languages.values()]
    spoken = [language for language in map(find_language, wishes) if language]
    use_language(spoken[0] if spoken else hosting.language)


def _admit() -> None:
    g.visitor = club().hosting.access.visitor()
    require(g.visitor is not None)
    if request.method == "POST":
        require(visitor().role is not Role.SPECTATOR)
    if request.endpoint is not None:
        is_allowed = RULE_OF_VIEW[current_app.view_functions[request.endpoint]]
        require(is_allowed(visitor()))


def _ask_to_wait(_error: StillWorkingError) -> Response:
    return screen("waiting.html", 202)


def _refuse_change(error: RecordError) -> Response:
    return refusal(error.problems, 409)


def _refuse_request(error: HTTPException) -> Response:
    kind = _REFUSALS.get(error.code, ServeKind.request_refused)
    return refusal([problem(kind)], error.code or 400)


def _report_failure(error: Exception) -> Response:
    # The route's name is logged in place of the address, which holds a key.
    _log.error("%s %s failed", request.method, request.endpoint, exc_info=error)
    return refusal([problem(ServeKind.page_failed)], 500)
