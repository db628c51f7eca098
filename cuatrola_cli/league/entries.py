"""What the standings need of one record."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..game.seats import PAIRS, Pair
from ..records.stage_names import group_key, is_bye, round_key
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
    odd: tuple[Result, ...]  # those of its results that do not fit the usual target
    written: tuple[str, str]
    table: str
    place_in_series: str
    is_fixture: bool  # it says who is to meet, as a row of a sheet does even once it is filled in
    knock_out: bool

    @property
    def stage(self) -> tuple[str, str]:
        return group_key(self.group), round_key(self.round)

    @property
    def resting(self) -> Side | None:
        """The pair that has a bye, if this is one."""
        return next((s for s in self.sides if s), None) if () in self.sides else None

    @property
    def finished(self) -> bool:
        return bool(self.results) or self.walkover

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
    players, group, round = record.players, _tidy(record.group), _tidy(record.round)
    walkover = record.walkover is not None
    if record.paired and any(byes := [not players[p + 2] and is_bye(players[p]) for p in PAIRS]):
        sides = (() if byes[0] else sides[0], () if byes[1] else sides[1])
        results, walkover = (), False
    return Entry(
        place,
        players,
        record.teams,
        sides,
        group,
        round,
        record.date,
        record.best_of,
        results,
        bool(record.results),
        walkover,
        ruling.winner,
        hands,
        record.paired,
        ruling.rules.target,
        tuple(ruling.odd_results),
        record.written,
        record.table,
        record.place_in_series,
        record.is_fixture or (record.paired and bool(record.table)),
        bool(round) and not group,
    )


def in_order(first: Side, second: Side) -> tuple[Side, Side]:
    return (first, second) if first < second else (second, first)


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
