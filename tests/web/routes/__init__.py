"""Who is let into each route. Every module here has `ROWS`, which `test_access.py` checks."""

from typing import NamedTuple

# The kinds of link. "own" ones keep the match that a row is about; "other" ones keep another.
ORGANISER = frozenset({"organiser"})
KEEPERS = ORGANISER | {"own player", "own table"}
PLAYERS = ORGANISER | {"player", "own player", "other player"}
WRITERS = KEEPERS | PLAYERS | {"other table"}
ANYONE = WRITERS | {"spectator"}


class Row(NamedTuple):
    """In `path`, {match} is a kept match in play, and {house} is a match against the house."""

    method: str
    path: str
    allowed: frozenset[str]
