"""A growing sample of layouts, and what it shows of each move."""

from collections.abc import Iterable, Sequence
from math import hypot, sqrt
from operator import mul

from ....game.moves import Call, Move
from ....game.view import View
from ...budgets import FEWEST, FIRST_STAGE, LOOKS_A_PLAY_OUT, Effort, seconds_a_move
from ...intervals import Z_95
from ...workers import Workers
from ..model.bid_model import MODEL_DOUBT, is_modelled
from ..model.bidding_habits import stakes_in
from .bidding_round import Fate
from .certainty import is_certain
from .evaluation import Gap, Prospect
from .trials import Trial, run

# Work is shared out in parts of about this many seconds. Each has its own seed, so the answer
# does not depend on the number of workers.
_PART = 0.06


def swing_of(view: View, move: Move) -> float:
    """What taking the hand is worth, against losing it."""
    stakes, stake = stakes_in(view, view.seat), view.contract
    stake = max(stake, move.contract) if isinstance(move, Call) else stake
    return stakes.worth(stake) - stakes.worth(-stake)


def _mean(values: Iterable[float], weights: Sequence[float]) -> float:
    return sum(map(mul, values, weights)) / sum(weights)


class Sample:
    """A move that is left out of one stage must be left out of the later ones too."""

    def __init__(
        self, view: View, listens: bool, hidden: bool, seed: int, workers: Workers
    ) -> None:
        self.view, self.workers, self.modelled = view, workers, hidden and is_modelled(view)
        self._trial = Trial(view, (), listens, hidden, None, 1_000_003 * (2 * seed + hidden))
        self._cost = seconds_a_move(view, self.modelled) / (1 if hidden else LOOKS_A_PLAY_OUT)
        self.fates: dict[Move, list[Fate]] = {}
        self.weights: list[float] = []
        self.seconds, self.exact = 0.0, False

    def __len__(self) -> int:
        return len(self.weights)

    def affordable(self, moves: Sequence[Move], size: int, seconds: float) -> int:
        return int(min(size, (seconds - self.seconds) / (self._cost * len(moves))))

    def next_stage(self, moves: Sequence[Move], effort: Effort) -> bool:
        """Doubles the sample as far as the effort allows. False if there is nothing more to do."""
        wanted = min(len(self) or effort.least or FIRST_STAGE, effort.most - len(self))
        size = self.affordable(moves, wanted, effort.seconds) if moves else 0
        if size < FEWEST:
            size = 0 if self else min(effort.least, FEWEST)
        if size:
            self.grow(moves, size)
        return size > 0

    def grow(self, moves: Sequence[Move], size: int | None) -> None:
        """By so many layouts, or to all that there are."""
        whole, self.exact = self._trial._replace(moves=tuple(moves)), size is None
        trials = [whole]
        if size is not None:
            parts = min(2 * round(size * self._cost * len(moves) / _PART / 2), size) or 1
            trials = [
                whole._replace(size=(size + part) // parts, seed=whole.seed + len(self) + part)
                for part in range(parts)
            ]
        for tried in self.workers.map(run, trials):
            self.weights += tried.weights
            self.seconds += len(tried.weights) * len(moves) * self._cost
            for move, fates in tried.fates.items():
                self.fates.setdefault(move, []).extend(fates)

    def worth(self, move: Move) -> float:
        worths = [fate.worth for fate in self.fates.get(move, ())]
        return _mean(worths, self.weights[: len(worths)]) if worths else 0.0

    def gap(self, best: Move, move: Move) -> Gap:
        """Over the layouts that both were tried in."""
        gaps = [a.worth - b.worth for a, b in zip(self.fates[best], self.fates[move], strict=False)]
        size = len(gaps)
        centre = _mean(gaps, self.weights[:size])
        if self.exact or move == best:
            return Gap(centre, 0.0)
        swing = max(swing_of(self.view, best), swing_of(self.view, move))
        # One more layout, as far off as can be, keeps a sample with no variety from looking sure.
        variance = (sum([(gap - centre) ** 2 for gap in gaps]) + swing**2) / size
        return Gap(centre, Z_95 * sqrt(variance / size))

    def whole_gap(self, best: Move, move: Move) -> Gap:
        """With the model's own error, which no sample makes smaller. It is less near certainty."""
        gap = self.gap(best, move)
        if not self.modelled or move == best:
            return gap
        chances = {m: self._if_it_stands(m)[0] for m in (best, move)}
        error = max(sqrt(abs(4 * p * (1 - p))) * swing_of(self.view, m) for m, p in chances.items())
        return Gap(gap.size, hypot(gap.doubt, MODEL_DOUBT * error))

    def _if_it_stands(self, move: Move) -> tuple[float, float, float]:
        """The chance of a win, that of a tie, and how many layouts those are as good as."""
        stands, won, tied, *_ = zip(*self.fates[move], strict=True)
        weights = list(map(mul, stands, self.weights))
        size = sum(weights) ** 2 / sum(map(mul, weights, weights))
        return min(_mean(won, weights), 1.0), _mean(tied, weights), size

    def prospect(self, move: Move, best: Move) -> Prospect:
        fates, certain = self.fates[move], is_certain(self.view, move)
        weights, (won, tied, size) = self.weights[: len(fates)], self._if_it_stands(move)
        return Prospect(
            1.0 if certain else won,
            0.0 if certain else tied,
            _mean([fate.gained for fate in fates], weights),
            min(round(_mean([fate.match for fate in fates], weights), 12), 1.0),
            size,
            certain,
            self.whole_gap(best, move),
        )
