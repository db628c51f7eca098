"""What every request is served from, and the few things that any route may ask of it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from flask import abort, current_app, g, redirect, request, url_for
from werkzeug.wrappers import Response

from ..views.language import current_language
from .folder import Folder, Listed
from .hosting import Hosting, Job, Lane
from .permissions import Visitor

P = ParamSpec("P")
R = TypeVar("R")


class Club:
    def __init__(self, hosting: Hosting) -> None:
        self.hosting = hosting
        self.folder = Folder(hosting.storage.folder)
        # Held from the check that a match has not been started until its file exists.
        self.starting = threading.Lock()
        self._locks: dict[Path, threading.RLock] = {}

    def lock(self, path: Path) -> threading.RLock:
        """Return the lock that keeps this program's other requests away from a file."""
        return self._locks.setdefault(path, threading.RLock())


def club() -> Club:
    return cast(Club, current_app.extensions["club"])


def one_per_club(make: Callable[[], R]) -> R:
    """Return what an area keeps in memory between requests, making it on the first call."""
    name = f"{make.__module__}.{make.__qualname__}"
    if name not in current_app.extensions:
        current_app.extensions.setdefault(name, make())
    return cast(R, current_app.extensions[name])


def visitor() -> Visitor:
    return cast(Visitor, g.visitor)


def require(allowed: bool) -> None:
    if not allowed:
        abort(403)


def listed(id: str) -> Listed:
    return club().folder.find(id) or abort(404)


def slowly(lane: Lane, work: Callable[P, R], *args: P.args, **options: P.kwargs) -> R:
    """Return the result of a slow call, which is made where it holds up no tap.

    Until there is a result this raises StillWorkingError, and the whole request is made again.
    So call it before changing anything, and while holding no lock.
    """
    job = Job(lane, current_language(), partial(work, *args, **options))
    return club().hosting.runner.result(job)


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Hold a file while it is written or removed. The lists show the change at once."""
    with club().lock(path), club().hosting.storage.changing(path):
        try:
            yield
        finally:
            club().folder.read(path)


def to_kept(endpoint: str, path: Path, id: str | None = None) -> Response:
    """Make this phone a keeper of a file's match, and send it to one of that match's pages.

    With no `id`, the match is the file's last.
    """
    id = id or club().folder.id_of(path)
    page = url_for(endpoint, id=id).removeprefix(request.script_root)
    return redirect(club().hosting.access.let_keep(id) + page, 303)
