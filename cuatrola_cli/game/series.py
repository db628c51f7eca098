"""A series: matches between the same pairs, until one pair has won most of them."""

from collections.abc import Sequence
from typing import NamedTuple

from .match import ahead
from .seats import Pair

Marker = tuple[int, int]


def _over(best_of: int | None, played: int, first: int, second: int) -> bool:
    if played == 1 and best_of in (None, 1):
        return True  # a single match may be drawn; in a longer series, it is played again
    if best_of is None:
        return first != second
    return 2 * max(first, second) > best_of or 2 * min(first, second) == best_of


class Series(NamedTuple):
    best_of: int | None = None  # None: it is as long as it is written
    markers: tuple[Marker, ...] = ()
    wins: tuple[int, int] = (0, 0)
    walkover: bool = False
    walkover_by: Pair | None = None  # None where both pairs lose it

    @property
    def over(self) -> bool:
        return self.walkover or _over(self.best_of, len(self.markers), *self.wins)

    @property
    def winner(self) -> Pair | None:
        """None until the series is over, for a draw, and where both pairs lose."""
        if self.walkover:
            return self.walkover_by
        return ahead(self.wins) if self.over else None

    @property
    def marker(self) -> Marker:
        return sum(marker[0] for marker in self.markers), sum(marker[1] for marker in self.markers)

    def after(self, markers: Sequence[Marker]) -> "Series":
        """With more matches. Those that come once it is over are left out."""
        played, (first, second) = list(self.markers), self.wins
        for own, other in markers:
            if self.best_of and (self.walkover or _over(self.best_of, len(played), first, second)):
                break
            played.append((own, other))
            first, second = first + (own > other), second + (own < other)
        return Series(self.best_of, tuple(played), (first, second), self.walkover, self.walkover_by)

    def given_to(self, pair: Pair | None) -> "Series":
        """Ended by a walkover."""
        return self._replace(walkover=True, walkover_by=pair)
