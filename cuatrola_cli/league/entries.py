"""What the standings need of one record."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..game.seats import Pair
from ..records.vocabulary import fold, name_key, unquoted
from ..referee.match_ruling import Result, Ruling
from .notes import Place

# The keys of a pair's two names, or of one: a player's, or that of a team with no players given.
Side = tuple[str, ...]


class Entry(NamedTuple):
    place: Place
    players: tuple[str, ...]
    teams: tuple[str, str]
    sides: tuple[Side, Side]
    group: str
    round: str
    date: str
    best_of: int | None
    results: tuple[Result, ...]  # the finished matches
    is_series: bool  # written with `results`
    walkover: bool
    winner: Pair | None
    hands: int | None  # a fingerprint of them; a slip has none
    paired: bool
    target: int | None

    @property
    def finished(self) -> bool:
        return bool(self.results) or self.walkover

    @property
    def knock_out(self) -> bool:
        return bool(self.round) and not self.group

    @property
    def plain(self) -> bool:
        """Whether this is a match with nothing of a competition about it."""
        staged = self.group or self.round or self.best_of
        return not (staged or self.paired or self.is_series or self.walkover)


def alphabetical(side: Side) -> tuple[Side, Side]:
    return tuple(map(fold, side)), side


def side_key(names: Iterable[str]) -> Side:
    """The same for the same people, whatever their seats, letter case or accents."""
    return _side_key(tuple(names))


@lru_cache(maxsize=4096)
def _side_key(names: tuple[str, ...]) -> Side:
    return tuple(sorted(map(name_key, filter(None, names)), key=lambda key: (fold(key), key)))


def entry_of(place: Place, ruling: Ruling) -> Entry:
    record = ruling.record
    sides = side_key(record.players[::2]), side_key(record.players[1::2])
    results = tuple(result for result in ruling.results if not result.not_played(ruling.rules))
    hands = None
    if ruling.over and not record.is_slip:
        results = (Result(ruling.marker, record.line),)
        hands = _fingerprint(ruling, 1 if sides[0] < sides[1] else -1)
    return Entry(
        place,
        record.players,
        record.teams,
        sides,
        _tidy(record.group),
        _tidy(record.round),
        record.date,
        record.best_of,
        results,
        bool(record.results),
        record.walkover is not None,
        ruling.winner,
        hands,
        record.paired,
        ruling.rules.target,
    )


def compacted(entry: Entry) -> Entry:
    """With one copy of each name, however many files and processes it came through."""
    place, players, teams, (first, second), *rest = entry
    players = tuple(map(sys.intern, players))
    return Entry._make((place, players, _shared(teams), (_shared(first), _shared(second)), *rest))


@lru_cache(maxsize=65536)
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    return names


def _tidy(text: str) -> str:
    return " ".join(unquoted(text).split()).rstrip(". ") if text and name_key(text) else ""


def _fingerprint(ruling: Ruling, step: int) -> int:
    """The same for the same results and cards, whoever is listed first.

    The hash of numbers, unlike that of text, is the same in every process.
    """
    return hash(
        tuple(
            (hand.outcome.marker[::step], *(tuple(trick.cards) for trick in hand.tricks))
            for hand in ruling.hands
        )
    )
