"""Scorer, referee and hand analyser for the card game Cuatrola. docs/library.md has the API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .game.hand import IllegalMove
    from .game.moves import Card, UnreadableMove
    from .game.rules import Rules
    from .library.analysing import advise, odds, review, solve
    from .library.bots import duel, house
    from .library.files import BadRecord, dumps, load
    from .library.playing import Hand, Match
    from .library.remembering import solve_memory

__version__ = "0.4.0"
__all__ = [
    "BadRecord",
    "Card",
    "Hand",
    "IllegalMove",
    "Match",
    "Rules",
    "UnreadableMove",
    "advise",
    "duel",
    "dumps",
    "house",
    "load",
    "odds",
    "review",
    "solve",
    "solve_memory",
]

# Each is imported when it is first asked for, so that the command starts without them.
_HOMES = {
    "game.hand": ("IllegalMove",),
    "game.moves": ("Card", "UnreadableMove"),
    "game.rules": ("Rules",),
    "library.analysing": ("advise", "odds", "review", "solve"),
    "library.bots": ("duel", "house"),
    "library.files": ("BadRecord", "dumps", "load"),
    "library.playing": ("Hand", "Match"),
    "library.remembering": ("solve_memory",),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
