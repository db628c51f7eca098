"""The matches being kept, and taking each tap at most once."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from flask import abort
from werkzeug.wrappers import Response

from ..session.actions import Action
from ..session.history import Change
from ..session.kept import KeptMatch
from ..session.match_file import TableFile
from .club import changing, club, listed, one_per_club
from .folder import digest
from .forms import Fields

_TAPS_REMEMBERED = 50


class Done(NamedTuple):
    action: Action
    change: Change
    marker_before: tuple[int, int]


class ChangedMeanwhileError(Exception):
    """The tap was made on a page that no longer shows the match as it is."""


class OpenTable:
    def __init__(self, path: Path) -> None:
        self.path, self.match = path, KeptMatch(TableFile(path))
        self.done: OrderedDict[str, Done] = OrderedDict()

    @property
    def version(self) -> str:
        return digest(self.match.history.state.text)

    def take(self, tap: str, seen: str, action_of: Callable[[KeptMatch], Action]) -> None:
        """A tap that comes again is done already. After a restart, the version it saw is stale."""
        if tap in self.done:
            return
        with changing(self.path):
            self.match.history.refresh()
            if seen != self.version:
                raise ChangedMeanwhileError
            action, before = action_of(self.match), self.match.ruling.marker
            self.done[tap] = Done(action, self.match.act(action), before)
        if len(self.done) > _TAPS_REMEMBERED:
            self.done.popitem(last=False)


def _open_tables() -> dict[Path, OpenTable]:
    return {}


@contextmanager
def open_match(id: str) -> Iterator[OpenTable]:
    path, tables = listed(id).path, one_per_club(_open_tables)
    with club().lock(path):
        table = tables[path] = tables.get(path) or OpenTable(path)
        table.match.history.refresh()
        if table.match.history.state.ruling is None:
            abort(404)
        yield table


def take(
    id: str,
    fields: Fields,
    action_of: Callable[[KeptMatch], Action],
    if_stale: Callable[[], Response] | None = None,
) -> Response:
    from .score import taken

    return taken(id, fields, action_of, if_stale)
