"""What weighing a player's moves comes to, be they calls, cantes or cards."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from ...game.moves import Move
from ...game.view import View
from ..intervals import Z_95


class Effort(NamedTuple):
    layouts: int | None  # None for every layout that fits
    # Whether each layout is played out with the cards hidden, and not just solved face up.
    played_out: bool = False


class Prospect(NamedTuple):
    """A move's future, for the player's pair."""

    chance: float  # of taking the hand; for a call, if nobody raises afterwards
    tied: float
    expected: float  # marker points, less the other pair's
    match: float
    tried: float  # how many layouts of equal weight `chance` is as good as
    # `match`, with marker points to break ties; and half the 95% interval of how far
    # that falls short of the best move's.
    worth: float
    doubt: float = 0.0

    @property
    def share(self) -> float:
        """A tie is halfway between winning and losing, as it is on the marker."""
        return self.chance + self.tied / 2


class Evaluation(NamedTuple):
    view: View
    moves: dict[Move, Prospect]
    best: Move
    layouts: int  # how many were tried
    possible: int
    exact: bool
    played_out: bool
    poor: float  # a move that costs this much is a poor one

    def cost(self, move: Move) -> float:
        """The chance of the match that a move gives up."""
        return max(self.moves[self.best].worth - self.moves[move].worth, 0.0)

    def is_level(self, move: Move) -> bool:
        """Whether a move cannot be told from the best, or is not worth telling from it."""
        return self.cost(move) <= max(self.moves[move].doubt, self.poor / 10)

    def ranked(self) -> list[Move]:
        return sorted(self.moves, key=lambda move: (move != self.best, self.cost(move)))


def mean(values: Sequence[float], weights: Sequence[float]) -> float:
    return sum(map(mul, values, weights)) / sum(weights)


def effective_size(weights: Sequence[float]) -> float:
    return sum(weights) ** 2 / sum(map(mul, weights, weights))


def paired_doubt(
    gaps: Sequence[float], weights: Sequence[float], size: float, swing: float
) -> float:
    """Half the 95% interval of the mean gap between two moves that met the same `size` layouts.

    One more layout, as far off as can be, keeps a sample with no variety from looking sure.
    """
    centre = mean(gaps, weights)
    variance = mean([(gap - centre) ** 2 for gap in gaps], weights) + swing**2 / (size + 1)
    return Z_95 * sqrt(variance / size)
