"""The standings of a season, and the slips that could falsify them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from ..game.seats import PAIRS, SEATS, pair_of
from ..records.vocabulary import fold
from .season import MatchResult, Place, Side, side_key

_MOST_SIMILAR = 200


@dataclass
class Standing:
    names: Side
    position: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    marker_for: int = 0
    marker_against: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def merit(self) -> tuple[int, int, int, int]:
        return self.won, self.drawn, self.marker_for - self.marker_against, self.marker_for


class Spelling(NamedTuple):
    name: str
    first_seen: Place


def _spellings(matches: Sequence[MatchResult]) -> dict[str, Spelling]:
    spellings: dict[str, Spelling] = {}
    for match in matches:
        for name in match.players:
            spellings.setdefault(fold(name), Spelling(name, match.place))
    return spellings


def standings(matches: Sequence[MatchResult], by: str) -> list[Standing]:
    spellings, rows = _spellings(matches), dict[Side, Standing]()
    groups = [(pair, pair + 2) for pair in PAIRS] if by == "pair" else [(seat,) for seat in SEATS]
    for match in matches:
        for seats in groups:
            key, pair = side_key(tuple(match.players[seat] for seat in seats)), pair_of(seats[0])
            if key not in rows:
                rows[key] = Standing(tuple(spellings[name].name for name in key))
            row = rows[key]
            row.won += match.winner == pair
            row.drawn += match.winner is None
            row.lost += match.winner == 1 - pair
            row.marker_for += match.marker[pair]
            row.marker_against += match.marker[1 - pair]
    ranked = sorted((rows[key] for key in sorted(rows)), key=lambda row: row.merit, reverse=True)
    for index, row in enumerate(ranked):
        level = index and row.merit == ranked[index - 1].merit
        row.position = ranked[index - 1].position if level else index + 1
    return ranked


def probable_duplicates(matches: Sequence[MatchResult]) -> Iterator[tuple[Place, Place]]:
    """(repeat, original): the same pairs and results, unless their dates differ."""
    seen: dict[bytes, dict[str, Place]] = {}
    for match in matches:
        dated = seen.setdefault(match.fingerprint, {})
        original = dated.get(match.date) or (
            dated.get("") if match.date else next(iter(dated.values()), None)
        )
        if original:
            yield match.place, original
        dated.setdefault(match.date, match.place)


def similar_names(matches: Sequence[MatchResult]) -> list[tuple[Spelling, Spelling]]:
    """Names one slip apart: a letter changed, added, dropped or swapped with the next."""
    spellings = _spellings(matches)
    # Two such names are equal once at most one letter is dropped from each.
    neighbours: dict[str, list[str]] = {}
    for name in spellings:
        for stem in {name, *(name[:at] + name[at + 1 :] for at in range(len(name)))}:
            neighbours.setdefault(stem, []).append(name)
    found: set[tuple[str, str]] = set()
    for names in neighbours.values():
        found.update(
            pair for pair in combinations(names[:_MOST_SIMILAR], 2) if _one_slip_apart(*pair)
        )
    return [(spellings[first], spellings[second]) for first, second in sorted(found)]


def _one_slip_apart(first: str, second: str) -> bool:
    if len(first) != len(second):
        return True
    differing = [at for at in range(len(first)) if first[at] != second[at]]
    if len(differing) == 1:
        return True
    start, end = differing[0], differing[-1]
    return end == start + 1 and (first[start], first[end]) == (second[end], second[start])
