"""What a worker of the site calls: a request goes in as plain data, and an answer comes out."""

import io
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypedDict
from urllib.parse import unquote, urlsplit

from flask import Flask, Response, request
from jinja2 import FileSystemBytecodeCache, PackageLoader
from werkzeug.urls import uri_to_iri
from werkzeug.wrappers import Response as WsgiResponse

from ..problems import PocketKind, refuse
from ..views.html.render import environment
from ..web.app import create_app
from ..web.club import club
from ..web.hosting import Hosting
from ..web.permissions import Role, Visitor
from ..web.rendering import screen_templates
from . import files
from .jobs import JobToSend, WorkerRunner

# Compiling a template takes longer than all the rest of a tap, so the build does it.
_COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")
_REFUSAL = "cuatrola.refusal"
_MARKER = "cuatrola.marker"


class Asked(TypedDict):
    root: str  # the address under which the screens live
    address: str
    method: str
    headers: Mapping[str, str]
    body: bytes  # cut short at `Front.LARGEST_BODY`
    length: int  # of the whole body
    settings: Mapping[str, str]
    results: Mapping[str, bytes]  # of the jobs that have ended since the last request


class Answered(TypedDict):
    status: int
    headers: dict[str, str]
    body: bytes
    remembered: dict[str, str]
    job: JobToSend | None  # the request is to be made again once this is done
    marker: Literal["in_play", "over"] | None  # for the page of a match's marker


@dataclass(frozen=True)
class WorkerStorage:
    """The worker stores each request's changes afterwards, and guards them from other tabs."""

    folder: Path

    def changing(self, path: Path) -> AbstractContextManager[object]:
        return nullcontext()


class OwnPhone:
    """Whoever holds the phone may do everything."""

    def __init__(self) -> None:
        self.settings: Mapping[str, str] = {}
        self.remembered: dict[str, str] = {}

    def visitor(self) -> Visitor:
        return Visitor(Role.ORGANISER)

    def let_keep(self, match_id: str) -> str:
        return request.script_root

    def recall(self, name: str) -> str:
        return self.settings.get(name, "")

    def remember(self, name: str, value: str) -> None:
        self.remembered[name] = value


class Front:
    LARGEST_BODY = files.LARGEST_UPLOAD

    def __init__(self, folder: str) -> None:
        self._runner = WorkerRunner(Path(folder))
        self._phone = OwnPhone()
        self._hosting = Hosting(
            storage=WorkerStorage(Path(folder)),
            runner=self._runner,
            access=self._phone,
            language="es",
            areas=[files.screens],
            templates=PackageLoader(__package__),
        )
        if _COMPILED_TEMPLATES.exists():
            environment().bytecode_cache = FileSystemBytecodeCache(str(_COMPILED_TEMPLATES))
        self.app = self._new_app()

    def forget(self) -> None:
        """Drop all that is known of the files, since they have been changed from outside."""
        self.app = self._new_app()

    def answer(self, asked: Asked) -> Answered:
        return self._respond(asked, refusal=None)

    def refuse(self, asked: Asked, is_full: bool) -> Answered:
        """Answer that the browser could not read or store the files."""
        kind = PocketKind.storage_full if is_full else PocketKind.storage_failed
        return self._respond(asked, refusal=kind)

    def _new_app(self) -> Flask:
        app = create_app(self._hosting)
        app.before_request(_refuse_if_told)
        app.after_request(_note_marker)
        return app

    def _respond(self, asked: Asked, refusal: PocketKind | None) -> Answered:
        self._runner.receive(asked["results"])
        self._phone.settings = asked["settings"]
        self._phone.remembered = {}
        environ = _environ_of(asked)
        environ[_REFUSAL] = refusal
        with self.app.request_context(environ):
            response: WsgiResponse = self.app.full_dispatch_request()
            body = b"".join(response.get_app_iter(environ))
        return Answered(
            status=response.status_code,
            headers=dict(response.get_wsgi_headers(environ)),
            body=body,
            remembered=self._phone.remembered,
            job=self._runner.take_job(),
            marker=environ.get(_MARKER),
        )


def _environ_of(asked: Asked) -> dict[str, Any]:
    """Return a request in WSGI's form, where a path's bytes are read as Latin-1."""
    address = urlsplit(asked["address"])
    root = urlsplit(asked["root"]).path
    environ: dict[str, Any] = {
        f"HTTP_{name.upper().replace('-', '_')}": value for name, value in asked["headers"].items()
    }
    return environ | {
        "REQUEST_METHOD": asked["method"],
        "SCRIPT_NAME": root,  # still escaped, since Flask puts it into links as it is
        "HTTP_REFERER": uri_to_iri(environ.get("HTTP_REFERER", "")),  # as Flask spells its own
        "PATH_INFO": unquote(address.path.removeprefix(root), "latin-1"),
        "QUERY_STRING": address.query,
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(asked["length"]),
        "HTTP_HOST": address.netloc,
        "wsgi.url_scheme": address.scheme,
        "wsgi.input": io.BytesIO(asked["body"]),
    }


def _refuse_if_told() -> None:
    if request.environ[_REFUSAL] is not None:
        raise refuse(request.environ[_REFUSAL])


def _note_marker(response: Response) -> Response:
    """The site reopens on the last marker that was shown, for as long as its match is in play."""
    is_marker = request.endpoint == "score.marker" and request.method == "GET"
    if is_marker and request.view_args and request.environ[_REFUSAL] is None:
        match = club().folder.find(request.view_args["id"])
        in_play = match is not None and match.state == "in_play" and response.status_code == 200
        request.environ[_MARKER] = "in_play" if in_play else "over"
    return response


def compile_templates() -> None:
    _COMPILED_TEMPLATES.mkdir()
    with Front(str(_COMPILED_TEMPLATES)).app.app_context():
        for templates in (environment(), screen_templates()):
            for name in templates.list_templates():
                templates.get_template(name)
