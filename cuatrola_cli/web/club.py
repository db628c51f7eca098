"""What every request is served from, and what it may do."""

import secrets
import threading
from pathlib import Path
from typing import cast

from flask import abort, current_app, g, request

from ..views.language import current_language
from .background import Background
from .folder import Folder, Listed
from .keys import Access, Keys
from .shared_pages import Standings, standings_of
from .tables import Tables

TABLES_COOKIE = "tables"


class Club:
    def __init__(self, folder: Path, keys: Keys, hosts: list[str], language: str) -> None:
        """The first of `hosts` is the one for links that other phones will follow."""
        self.folder, self.keys, self.hosts, self.language = Folder(folder), keys, hosts, language
        self.tables = Tables()
        # The house's moves do not wait behind a review, or behind the standings.
        self.house, self.thinker = Background(), Background()
        self._standings: dict[str, Standings] = {}
        self._counting = threading.Lock()

    def standings(self, wait: bool = False) -> Standings:
        """While they are being worked out for one screen, the others get the last ones."""
        language = current_language()
        if self._counting.acquire(blocking=wait or language not in self._standings):
            try:
                version, known = self.folder.results_version(), self._standings.get(language)
                if known is None or known.version != version:
                    self._standings[language] = self.thinker.run(
                        standings_of, self.folder.path, version
                    )
            finally:
                self._counting.release()
        return self._standings[language]

    def close(self) -> None:
        self.house.close()
        self.thinker.close()


def club() -> Club:
    return cast(Club, current_app.extensions["club"])


def access() -> Access:
    return cast(Access, g.access)


def listed(id: str) -> Listed:
    return club().folder.find(id) or abort(404)


def require(allowed: bool) -> None:
    if not allowed:
        abort(403)


def key_for(id: str) -> str:
    """The key of this request or, for a match that this phone started, that table's."""
    own = club().keys.key(id)
    started = access().may_start and own in request.cookies.get(TABLES_COOKIE, "").split(".")
    return own if started and not access().is_keeper else str(g.key)


def new_tap() -> str:
    return secrets.token_hex(8)
