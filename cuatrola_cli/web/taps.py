"""Opening a kept match for a request, and taking each tap on it at most once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import abort, redirect, url_for
from werkzeug.wrappers import Response

from ..problems import RecordError, ServeKind, TableKind, refuse
from ..session.actions import Action
from ..session.discarded import discarded_files
from ..session.kept import KeptMatch
from ..session.match_file import TableFile
from .clash import clash_screen
from .club import changing, club
from .folder import Listed, digest
from .forms import Fields


@dataclass(frozen=True)
class OpenTable:
    listed: Listed
    match: KeptMatch

    @property
    def version(self) -> str:
        """Return what a form must send back as `seen`, to show that its page was up to date."""
        return self.match.history.version


@contextmanager
def open_match(id: str) -> Iterator[OpenTable]:
    """Read a match from its file. No other request changes it until the block ends."""
    path = _kept_match(id).path
    with club().lock(path):
        listed = _kept_match(id)  # again, since it may have changed while the lock was held
        yield OpenTable(listed, KeptMatch(TableFile(path), listed.position))


def take(
    id: str,
    fields: Fields,
    action_of: Callable[[KeptMatch], Action],
    if_stale: Callable[[], Response] | None = None,
    may_offer_again: bool = False,
) -> Response:
    """Do what a form asks, and go to the marker. The answer comes once the change is on disk.

    If the match is no longer as the form's page showed it, nothing is done. The phone then gets
    `if_stale`, or else is told what happened meanwhile. Raises RecordError for a refusal.
    """
    tap = digest(sorted(fields.items()))
    with open_match(id) as table:
        is_taken = table.match.history.has_taken(tap)
        if not is_taken and fields.get("seen") == table.version:
            is_taken = _act(table, action_of(table.match), tap)
        if is_taken:
            return redirect(url_for("score.marker", id=id, did=tap), 303)
        if if_stale:
            return if_stale()
        return clash_screen(id, table.match, fields, action_of, may_offer_again)


def _act(table: OpenTable, action: Action, tap: str) -> bool:
    """Return False if another program changed the file at the last moment."""
    try:
        with changing(table.listed.path):
            table.match.act(action, tap)
    except RecordError as error:
        if error.problems[0].kind is TableKind.table_edited:
            return False
        raise
    return True


def _kept_match(id: str) -> Listed:
    folder = club().folder
    listed = folder.find(id)
    if listed is None:
        if id in map(folder.id_of, discarded_files(folder.path)):
            abort(redirect(url_for("mending.discarded", id=id), 303))
        abort(404)
    if listed.state == "broken":
        raise refuse(ServeKind.file_broken, text=listed.path.name)
    if not listed.is_kept:
        abort(404)
    return listed
