"""Problems to solve: fresh ones, or a player's own mistakes from the moment they were made."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ..analysis.budgets import ADVICE, EXPERT
from ..analysis.hidden.adviser import Recommendation, compared, deserves_blame
from ..analysis.hidden.weighing.evaluator import evaluate
from ..analysis.review.decisions import decisions_in
from ..analysis.review.drills import Puzzle, call_puzzle, card_puzzle
from ..analysis.review.hand import Review
from ..analysis.workers import Progress, Workers, no_progress
from ..game.moves import Move
from ..game.rules import Rules
from ..game.seats import SEATS
from ..game.view import View
from .house.terms import USUAL_PLAYERS
from .study import Studied, choices_made, mistakes_among, review_all

USUAL_COUNT = 5
_ONE_CALL_IN = 3
# Of a large folder, only so many hands for each problem get a full review.
_HANDS_FOR_A_PROBLEM = 3


class DrillAnswer(NamedTuple):
    move: Move
    is_right: bool
    comparison: Recommendation


class DrillProblem(NamedTuple):
    puzzle: Puzzle
    players: tuple[str, ...]
    source: Studied | None = None  # the hand in which the player made this mistake

    @property
    def view(self) -> View:
        return self.puzzle.advice.view

    def answered(self, move: Move) -> DrillAnswer:
        """Judge an answer. A right one is explained against the tempting move."""
        advice = self.puzzle.advice
        if not advice.hardly_matters(move):
            comparison = compared(advice, move)
            if deserves_blame(comparison.reasons):
                return DrillAnswer(move, is_right=False, comparison=comparison)
        return DrillAnswer(move, is_right=True, comparison=compared(advice, self.puzzle.tempting))


def fresh_problem(seed: int, index: int, rules: Rules, workers: Workers) -> DrillProblem:
    """One problem of a drill. The second is a call, and so is every third after it."""
    calls_before, place = divmod(index, _ONE_CALL_IN)
    if place == 1:
        puzzle = call_puzzle(f"{seed} {index}", rules, seed + calls_before, workers)
    else:
        puzzle = card_puzzle(f"{seed} {index}", rules, workers)
    own_seat = puzzle.advice.view.seat
    return DrillProblem(puzzle, tuple(USUAL_PLAYERS[seat - own_seat] for seat in SEATS))


def fresh_problems(seed: int, rules: Rules, workers: Workers) -> Iterator[DrillProblem]:
    return (fresh_problem(seed, index, rules, workers) for index in count())


def own_problems(
    hands: Sequence[Studied], wanted: int, workers: Workers, progress: Progress = no_progress
) -> list[DrillProblem]:
    """The costliest mistakes in these hands, the worst first."""
    hands = [hand for hand in hands if not hand.transcript.is_endgame]
    most = _HANDS_FOR_A_PROBLEM * wanted
    if len(hands) > most:
        costs = workers.map(_rough_cost, hands, progress)
        worst_first = sorted(range(len(hands)), key=lambda index: costs[index], reverse=True)
        hands = [hands[index] for index in worst_first[:most]]
    return mistakes_as_problems(review_all(hands, ADVICE, workers, progress))[:wanted]


def mistakes_as_problems(reviews: Sequence[tuple[Studied, Review]]) -> list[DrillProblem]:
    """A problem for each of the players' mistakes, the costliest first.

    A mistake made after an undo is left out of their figures, but is still worth trying again.
    """
    problems = []
    for mistake in mistakes_among(choices_made(reviews)):
        judgement = mistake.judged.judgement
        if judgement is None or judgement.advice.view.earlier:
            continue  # a card table cannot be drawn without the dealer
        puzzle = Puzzle(judgement.advice, tempting=judgement.move)
        problems.append(DrillProblem(puzzle, mistake.where.hand.players, mistake.where))
    return problems


def _rough_cost(hand: Studied) -> float:
    """What the costliest choice of a hand gave up, by a quick look."""
    costs = [
        evaluate(decision.view, EXPERT).cost(decision.move)
        for decision in decisions_in(hand.transcript, hand.seats)
        if decision.view is not None
    ]
    return max(costs, default=0.0)
