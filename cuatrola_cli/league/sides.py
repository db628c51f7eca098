"""The key by which a pair is known, whatever its seats, letter case or accents."""

from collections.abc import Iterable
from functools import lru_cache

from ..records.vocabulary import fold, name_key

# The keys of a pair's two names. A lone player, or a team with no players given, has one.
Side = tuple[str, ...]
NO_SIDE: Side = ()  # the opponent of a pair that rests


def side_key(names: Iterable[str]) -> Side:
    return _side_key(tuple(names))


@lru_cache(maxsize=16384)
def _side_key(names: tuple[str, ...]) -> Side:
    keys = [name_key(name) for name in names if name]
    return tuple(sorted(keys, key=lambda key: (fold(key), key)))


def alphabetical(side: Side) -> tuple[Side, Side]:
    """A key to sort pairs by."""
    return tuple(map(fold, side)), side


def in_order(first: Side, second: Side) -> tuple[Side, Side]:
    """Two pairs in an order that does not depend on who was written first."""
    return (first, second) if first < second else (second, first)
