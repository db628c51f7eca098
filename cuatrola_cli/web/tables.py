"""The matches being kept, and taking each tap at most once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..session.actions import Action
from ..session.history import Change
from ..session.kept import KeptMatch
from ..session.match_file import TableFile, opened
from .folder import digest

_MOST_OPEN, _TAPS_REMEMBERED, _LOCKS = 100, 50, 64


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
        with opened(str(self.path)):  # only for now, so that `table` can open the file too
            self.match.history.refresh()
            if seen != self.version:
                raise ChangedMeanwhileError
            action, before = action_of(self.match), self.match.ruling.marker
            self.done[tap] = Done(action, self.match.act(action), before)
        if len(self.done) > _TAPS_REMEMBERED:
            self.done.popitem(last=False)


class Tables:
    def __init__(self) -> None:
        self._open: OrderedDict[Path, OpenTable] = OrderedDict()
        self._listing = threading.Lock()
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    def lock(self, path: Path) -> threading.Lock:
        return self._locks[hash(path) % _LOCKS]

    @contextmanager
    def at(self, path: Path) -> Iterator[OpenTable]:
        with self.lock(path):
            table = self._open.get(path) or OpenTable(path)
            with self._listing:
                self._open[path] = table
                self._open.move_to_end(path)
                if len(self._open) > _MOST_OPEN:
                    self._open.popitem(last=False)
            table.match.history.refresh()
            yield table
