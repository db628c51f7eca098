"""A series: matches between the same pairs, until one pair has won most of them."""

from collections.abc import Sequence
from typing import NamedTuple

from .match import ahead
from .seats import Pair

Marker = tuple[int, int]


def _is_decided(best_of: int | None, played: int, wins: Sequence[int]) -> bool:
    if played == 1 and best_of in (None, 1):
        return True  # a single match may be drawn; in a longer series, it is played again
    if best_of is None:
        return wins[0] != wins[1]
    has_majority = 2 * max(wins) > best_of
    is_split_evenly = 2 * min(wins) == best_of
    return has_majority or is_split_evenly


class Series(NamedTuple):
    best_of: int | None = None  # None: the series has as many matches as are recorded
    markers: tuple[Marker, ...] = ()
    wins: tuple[int, int] = (0, 0)
    walkover: bool = False
    walkover_by: Pair | None = None  # the pair that wins the walkover; None if both lose

    @property
    def over(self) -> bool:
        return self.walkover or _is_decided(self.best_of, len(self.markers), self.wins)

    @property
    def winner(self) -> Pair | None:
        """None until the series is over, for a draw, and where both pairs lose."""
        if self.walkover:
            return self.walkover_by
        return ahead(self.wins) if self.over else None

    @property
    def marker(self) -> Marker:
        """Each pair's marker points, added up over the matches."""
        first = sum(marker[0] for marker in self.markers)
        second = sum(marker[1] for marker in self.markers)
        return first, second

    def after(self, markers: Sequence[Marker]) -> "Series":
        """The series with these matches added. Those that come once it is over are left out."""
        played = list(self.markers)
        wins = list(self.wins)
        for marker in markers:
            if self.best_of and (self.walkover or _is_decided(self.best_of, len(played), wins)):
                break
            played.append(marker)
            winner = ahead(marker)
            if winner is not None:
                wins[winner] += 1
        return self._replace(markers=tuple(played), wins=(wins[0], wins[1]))

    def given_to(self, pair: Pair | None) -> "Series":
        """The series, ended by a walkover that `pair` wins. With None, both pairs lose."""
        return self._replace(walkover=True, walkover_by=pair)
