"""Problems to solve: fresh ones, or a player's own mistakes from the moment they were made."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ..analysis.budgets import ADVICE
from ..analysis.hidden.adviser import Recommendation, compared
from ..analysis.review.drills import Puzzle, fresh_puzzle
from ..analysis.review.hand import review_hand
from ..analysis.review.match import costliest
from ..analysis.workers import Workers
from ..game.moves import Move
from ..game.rules import Rules
from ..game.seats import SEATS
from .house.terms import USUAL_PLAYERS
from .study import Studied

USUAL_COUNT = 5
_ONE_CALL_IN = 3


class Problem(NamedTuple):
    puzzle: Puzzle
    players: tuple[str, ...]
    source: Studied | None = None

    def is_right(self, move: Move) -> bool:
        return self.puzzle.advice.is_level(move)

    def explained(self, move: Move) -> Recommendation:
        """Against the answer or, if that is right, against the tempting move."""
        return compared(self.puzzle.advice, self.puzzle.tempting if self.is_right(move) else move)


def fresh_problem(seed: int, number: int, rules: Rules, workers: Workers) -> Problem:
    puzzle = fresh_puzzle(f"{seed} {number}", rules, number % _ONE_CALL_IN == 1, workers)
    return Problem(puzzle, tuple(USUAL_PLAYERS[seat - puzzle.advice.view.seat] for seat in SEATS))


def fresh_problems(seed: int, rules: Rules, workers: Workers) -> Iterator[Problem]:
    return (fresh_problem(seed, number, rules, workers) for number in count())


def own_problems(hands: Sequence[Studied], seed: int, workers: Workers) -> Iterator[Problem]:
    """A hand is reviewed only when its turn comes, and gives at most one problem a player."""
    whole = [hand for hand in hands if not hand.transcript.is_endgame]
    for studied in random.Random(seed).sample(whole, len(whole)):
        review = review_hand(studied.transcript, ADVICE, workers, seats=studied.seats)
        for seat in studied.seats:
            found = (judged.judgement for judged in costliest(review) if judged.seat == seat)
            clear = (
                j
                for j in found
                if j and not j.advice.is_level(j.move) and not j.advice.view.earlier
            )
            if worst := next(clear, None):
                yield Problem(Puzzle(worst.advice, worst.move), studied.hand.players, studied)
