"""A growing sample of layouts, and what it shows of each move."""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from ....game.bidding import Contract
from ....game.moves import Call, Move
from ....game.view import View
from ...budgets import FEWEST, FIRST_STAGE, LOOKS_A_PLAY_OUT, Effort, seconds_a_move
from ...intervals import Z_95
from ...workers import Workers
from ..model.bid_model import is_modelled
from ..model.stakes import stakes_in
from .bidding_round import Fate
from .evaluation import Gap
from .trials import Trial, run

# Work is shared out in parts of about this many seconds. Each has its own seed, so the answer
# does not depend on the number of workers.
_SECONDS_A_PART = 0.06
# The seeds of two samples are at least this far apart, so that their parts never share one.
_SEEDS_APART = 1_000_003


class Unraised(NamedTuple):
    """How a move fares in the layouts in which nobody raises it."""

    won: float
    tied: float
    size: float  # how many layouts of equal weight those are as good as
    error: float  # the standard error of `won`


def contract_after(view: View, move: Move) -> Contract:
    """The contract that is played after this move, if nobody raises."""
    if isinstance(move, Call):
        return max(view.contract, move.contract)
    return view.contract


def swing_of(view: View, move: Move) -> float:
    """What taking the hand after this move is worth, against losing it."""
    stakes = stakes_in(view, view.seat)
    points = contract_after(view, move)
    return stakes.worth(points) - stakes.worth(-points)


def _mean(values: Iterable[float], weights: Sequence[float]) -> float:
    # Unlike `sum`, `fsum` rounds alike in every version of Python.
    return fsum(map(mul, values, weights)) / fsum(weights)


class Sample:
    """The same layouts, tried with each move. A move left out of one stage stays out afterwards."""

    def __init__(
        self, view: View, *, hidden: bool, seed: int, workers: Workers, listens: bool = True
    ) -> None:
        self.view = view
        self.modelled = hidden and is_modelled(view)
        self.exact = False
        self.seconds = 0.0  # as the budgets estimate them
        self._workers = workers
        self._trial = Trial(
            view,
            moves=(),
            listens=listens,
            hidden=hidden,
            size=None,
            seed=_SEEDS_APART * (2 * seed + hidden),
        )
        self._seconds_a_move = seconds_a_move(view, self.modelled)
        if not hidden:
            self._seconds_a_move /= LOOKS_A_PLAY_OUT
        self._fates: dict[Move, list[Fate]] = {}
        self._weights: list[float] = []

    def __len__(self) -> int:
        return len(self._weights)

    def tried(self, move: Move) -> int:
        """How many layouts the move was tried in."""
        return len(self._fates.get(move, ()))

    def affordable(self, moves: Sequence[Move], size: int, seconds: float) -> int:
        """As many more layouts, up to `size`, as leave the whole sample within so many seconds."""
        return int(min(size, (seconds - self.seconds) / (self._seconds_a_move * len(moves))))

    def next_stage(self, moves: Sequence[Move], effort: Effort) -> bool:
        """Double the sample, as far as the effort allows. Returns whether it grew."""
        if not moves:
            return False
        is_first = len(self) == 0
        wanted = (effort.least or FIRST_STAGE) if is_first else len(self)
        size = self.affordable(moves, min(wanted, effort.most - len(self)), effort.seconds)
        if size < FEWEST:
            size = min(effort.least, FEWEST) if is_first else 0
        if size:
            self.grow(moves, size)
        return size > 0

    def grow(self, moves: Sequence[Move], size: int) -> None:
        """Try the moves in so many more layouts."""
        seconds = size * self._seconds_a_move * len(moves)
        even_number = 2 * round(seconds / _SECONDS_A_PART / 2)  # it keeps two cores equally busy
        parts = max(min(even_number, size), 1)
        trials = [
            self._trial._replace(
                moves=tuple(moves),
                size=(size + part) // parts,
                seed=self._trial.seed + len(self) + part,
            )
            for part in range(parts)
        ]
        self._add(trials)

    def try_every_layout(self, moves: Sequence[Move]) -> None:
        self.exact = True
        self._add([self._trial._replace(moves=tuple(moves))])

    def _add(self, trials: Sequence[Trial]) -> None:
        for tried in self._workers.map(run, trials):
            self._weights += tried.weights
            self.seconds += len(tried.weights) * len(tried.fates) * self._seconds_a_move
            for move, fates in tried.fates.items():
                self._fates.setdefault(move, []).extend(fates)

    def worth(self, move: Move) -> float:
        if not self.tried(move):
            return 0.0
        return self._average([fate.worth for fate in self._fates[move]])

    def gained(self, move: Move) -> float:
        return self._average([fate.gained for fate in self._fates[move]])

    def match(self, move: Move) -> float:
        return self._average([fate.match for fate in self._fates[move]])

    def gap(self, best: Move, move: Move) -> Gap:
        """How far a move falls short of the best, over the layouts that both were tried in."""
        gaps = self._gaps(best, move)
        centre = self._average(gaps)
        if self.exact or move == best:
            return Gap(centre, doubt=0.0)
        swing = max(swing_of(self.view, best), swing_of(self.view, move))
        # One more layout, as far off as can be, keeps a sample with no variety from looking sure.
        variance = (fsum([(gap - centre) ** 2 for gap in gaps]) + swing**2) / len(gaps)
        return Gap(centre, doubt=Z_95 * sqrt(variance / len(gaps)))

    def share_better(self, first: Move, second: Move) -> float:
        """The share of the layouts in which the first move ends better than the second."""
        return self._average([float(gap > 0) for gap in self._gaps(first, second)])

    def if_it_stands(self, move: Move) -> Unraised:
        fates = self._fates[move]
        weights = [fate.stands * weight for fate, weight in zip(fates, self._weights, strict=False)]
        size = fsum(weights) ** 2 / fsum(map(mul, weights, weights))
        won = min(_mean([fate.won for fate in fates], weights), 1.0)
        variance = _mean([(fate.won - won) ** 2 for fate in fates], weights)
        tied = _mean([fate.tied for fate in fates], weights)
        return Unraised(won=won, tied=tied, size=size, error=sqrt(variance / size))

    def correct(self, call: Move, chance: float) -> None:
        """Shift a call's fates, so that it takes the hand this often if nobody raises."""
        shift = chance - self.if_it_stands(call).won
        stakes = stakes_in(self.view, self.view.seat)
        points = contract_after(self.view, call)
        match_swing = stakes.match(points) - stakes.match(-points)
        corrected = []
        for fate in self._fates[call]:
            gained = fate.gained + fate.stands * shift * 2 * points
            match = fate.match + fate.stands * shift * match_swing
            worth = stakes.worth_of(match, gained)
            corrected.append(
                fate._replace(won=fate.won + shift, gained=gained, match=match, worth=worth)
            )
        self._fates[call] = corrected

    def _gaps(self, first: Move, second: Move) -> list[float]:
        both = zip(self._fates[first], self._fates[second], strict=False)
        return [one.worth - other.worth for one, other in both]

    def _average(self, values: Sequence[float]) -> float:
        """The mean of a value for each of the first layouts, each by its weight."""
        return _mean(values, self._weights[: len(values)])
