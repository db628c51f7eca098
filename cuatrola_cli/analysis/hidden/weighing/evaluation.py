"""What weighing a player's moves comes to, be they calls, cantes or cards."""

from typing import NamedTuple

from ....game.moves import Card, Move
from ....game.view import View

# Moves are level within this share of what makes one poor: for cards, 2 points out of 5.
LEVEL = 0.4
# A chance under this is shown as "<1%".
_HOPELESS = 0.005


class Gap(NamedTuple):
    """How far one move falls short of another, in the chance of the match."""

    size: float
    doubt: float  # half the 95% interval

    def is_clear(self, poor: float) -> bool:
        """Whether the gap is real. It needs something to spare, as chance flatters the widest."""
        return self.size - self.doubt > LEVEL * poor / 2

    def reaches(self, bar: float) -> bool | None:
        """Whether the gap is at least as wide as the bar, or None if the sample cannot tell."""
        if self.size - self.doubt < bar <= self.size + self.doubt:
            return None
        return self.size >= bar


class Prospect(NamedTuple):
    """How the player's pair can expect to fare after one move."""

    chance: float  # of taking the hand; for a call, if nobody raises afterwards
    interval: tuple[float, float]  # the 95% interval of that chance
    tied: float
    expected: float  # marker points, less the other pair's
    match: float
    tried: int  # how many layouts the move was tried in
    certain: bool  # whether the pair takes the hand however the cards lie
    behind: Gap  # the best move

    @property
    def share(self) -> float:
        """The chance with a tie as half a win, as it is on the marker."""
        return self.chance + self.tied / 2


class Evaluation(NamedTuple):
    view: View
    moves: dict[Move, Prospect]  # cards that are the same to their holder share one prospect
    best: Move
    layouts: int  # how many the best move was tried in
    possible: int  # how many layouts fit
    exact: bool  # whether every layout was solved face up
    played_out: bool  # whether the figures come from play with the cards hidden, with no model
    poor: float  # a move that costs this much is a poor one

    def cost(self, move: Move) -> float:
        """The chance of the match that a move gives up."""
        return max(self.moves[move].behind.size, 0.0)

    def is_level(self, move: Move) -> bool:
        """Whether the move cannot be told from the best."""
        return not self.moves[move].behind.is_clear(self.poor)

    def hardly_matters(self, move: Move) -> bool:
        """Whether the move is level with the best, or is a card under 5 points behind it."""
        return self.is_level(move) or (isinstance(move, Card) and self.cost(move) < self.poor)

    def is_as_good(self, move: Move) -> bool:
        """Whether the move hardly matters, and not only because the sample is small."""
        gap = self.moves[move].behind
        return self.hardly_matters(move) and abs(gap.size) + gap.doubt <= 2 * self.poor

    @property
    def is_lost_anyway(self) -> bool:
        """Whether there are cards to choose from, and none leaves a chance worth showing."""
        if len(self.moves) < 2 or not isinstance(self.best, Card):
            return False
        # Where a sweep counts double, a lost hand still has something to play for.
        return all(
            prospect.chance + prospect.tied < _HOPELESS and self.hardly_matters(move)
            for move, prospect in self.moves.items()
        )

    def ranked(self) -> list[Move]:
        """The moves from the best to the worst."""
        return sorted(self.moves, key=lambda move: (move != self.best, self.cost(move)))
