"""What weighing a player's moves comes to, be they calls, cantes or cards."""

from typing import NamedTuple

from ....game.moves import Move
from ....game.view import View

# Moves are level within this share of what makes one poor: for cards, 2 points out of 5.
LEVEL = 0.4


class Gap(NamedTuple):
    """How far one move falls short of another, in the chance of the match."""

    size: float
    doubt: float  # half the 95% interval

    def is_clear(self, poor: float) -> bool:
        """With something to spare, since the widest of several gaps is flattered by chance."""
        return self.size - self.doubt > LEVEL * poor / 2

    def reaches(self, bar: float) -> bool | None:
        """None where the sample cannot tell."""
        return None if self.size - self.doubt < bar <= self.size + self.doubt else self.size >= bar


class Prospect(NamedTuple):
    """A move's future, for the player's pair."""

    chance: float  # of taking the hand; for a call, if nobody raises afterwards
    tied: float
    expected: float  # marker points, less the other pair's
    match: float
    tried: float  # how many layouts `chance` stands on
    certain: bool  # whether the pair takes the hand however the cards lie
    behind: Gap  # the best move

    @property
    def share(self) -> float:
        """A tie is halfway between winning and losing, as it is on the marker."""
        return self.chance + self.tied / 2


class Evaluation(NamedTuple):
    view: View
    moves: dict[Move, Prospect]
    best: Move
    layouts: int  # how many the best move was tried in
    possible: int
    exact: bool
    played_out: bool
    poor: float  # a move that costs this much is a poor one

    def cost(self, move: Move) -> float:
        """The chance of the match that a move gives up."""
        return max(self.moves[move].behind.size, 0.0)

    def is_level(self, move: Move) -> bool:
        """Whether a move cannot be told from the best, or is not worth telling from it."""
        return not self.moves[move].behind.is_clear(self.poor)

    def is_as_good(self, move: Move) -> bool:
        """Level, and not only because the sample is small."""
        size, doubt = self.moves[move].behind
        return self.is_level(move) and abs(size) + doubt <= 2 * self.poor

    def ranked(self) -> list[Move]:
        return sorted(self.moves, key=lambda move: (move != self.best, self.cost(move)))
