"""The application as a laptop hosts it, and the server that runs it."""

import logging
import re
import socket
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from jinja2 import PackageLoader
from waitress.server import create_server

from ...session.file_lock import opened
from ..app import create_app
from ..hosting import Hosting, Runner
from . import links
from .keys import LinkAccess
from .network import MOST_CONNECTIONS

_THREADS = 12
_SECONDS_IDLE = 30
_LARGEST_HEADER = 16_384
_LARGEST_UPLOAD = 1 << 20
_SIGNATURE = re.compile(r"-[0-9a-f]{32}")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src"
        " 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class SharedFolder:
    """A folder in which `table` and `play` may have files open too."""

    folder: Path

    def changing(self, path: Path) -> AbstractContextManager[object]:
        return opened(str(path))


def laptop_app(folder: Path, runner: Runner, access: LinkAccess, language: str) -> Flask:
    hosting = Hosting(
        storage=SharedFolder(folder),
        runner=runner,
        access=access,
        language=language,
        areas=[links.screens],
        templates=PackageLoader(__package__),
    )
    app = create_app(hosting)
    app.after_request(_add_headers)
    app.wsgi_app = _with_key_as_prefix(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _with_key_as_prefix(app: WSGIApplication) -> WSGIApplication:
    """Treat the key as the place where the app is mounted, so that every address keeps it."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        key, _slash, page = environ["PATH_INFO"].removeprefix("/").partition("/")
        environ["SCRIPT_NAME"] = f"/{key}"
        environ["PATH_INFO"] = f"/{page}"
        return app(environ, start_response)

    return mounted


class KeylessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SIGNATURE.sub("-KEY", super().format(record))


def log_failures(file: Path) -> None:
    """Write unexpected errors to the terminal and to a file, which is made with the first."""
    for handler in (logging.StreamHandler(), logging.FileHandler(file, "a", "utf-8", delay=True)):
        handler.setFormatter(KeylessFormatter("%(asctime)s %(message)s"))
        handler.setLevel(logging.ERROR)  # waitress warns of every queue, and of being stopped
        logging.getLogger().addHandler(handler)


def serve_forever(app: Flask, sockets: list[socket.socket]) -> None:
    server = create_server(
        app,
        sockets=sockets,
        threads=_THREADS,
        connection_limit=MOST_CONNECTIONS,
        channel_timeout=_SECONDS_IDLE,
        max_request_body_size=_LARGEST_UPLOAD,
        max_request_header_size=_LARGEST_HEADER,
    )
    server.run()
