"""The application: who is let in, in which language, and what a refusal looks like."""

from typing import Any

from flask import Flask, Response, g, request
from werkzeug.exceptions import HTTPException

from ..problems import Kind, RecordError, ServeKind, UsageKind, problem
from ..views.language import find_language, use_language
from . import disputes, drill, evening, house, score
from .club import Club, access, club, require
from .keys import VIEWER
from .rendering import LANGUAGE_NAMES, refusal
from .server import LARGEST_REQUEST

_A_YEAR = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src"
        " 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REFUSALS: dict[int | None, Kind] = {403: ServeKind.link_refused, 404: ServeKind.page_missing}


def create_app(served: Club) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["club"] = served
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    for area in (evening, score, disputes, house, drill):
        app.register_blueprint(area.screens, url_prefix="/<key>")
    app.url_value_preprocessor(_take_key)
    app.url_defaults(lambda _endpoint, values: values.setdefault("key", g.key))
    app.before_request(_admit)
    app.after_request(_finish)
    app.register_error_handler(Exception, _refused)
    return app


def _take_key(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.key = (values or {}).pop("key", request.path.split("/")[1])


def _admit() -> None:
    chosen = request.args.get("lang") or request.cookies.get("lang", "")
    spoken = next(
        filter(None, map(find_language, (chosen, *request.accept_languages.values()))), None
    )
    use_language(spoken or club().language)
    # Another site's page may send a request here, or give its own name to this address.
    require(request.headers.get("Host") in club().hosts)
    require(request.headers.get("Origin") in (None, f"http://{request.host}"))
    g.access = club().keys.access(g.key)
    require(g.access is not None)
    require(request.method != "POST" or access().scope != VIEWER)


def _finish(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.args.get("lang") in LANGUAGE_NAMES:
        response.set_cookie("lang", request.args["lang"], _A_YEAR, httponly=True, samesite="Lax")
    return response


def _refused(error: Exception) -> Response:
    if isinstance(error, RecordError):
        return refusal(
            error.problems, 503 if error.problems[0].kind is ServeKind.serve_busy else 409
        )
    if isinstance(error, HTTPException):
        return refusal(
            [problem(_REFUSALS.get(error.code, ServeKind.request_refused))], error.code or 400
        )
    return refusal([problem(UsageKind.internal, text=type(error).__name__)], 500)
