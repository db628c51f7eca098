"""Setting the problems of a drill. This runs in the background process."""

from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..analysis.workers import Workers
from ..game.rules import DEFAULT_RULES
from ..game.view import View
from ..referee.match_referee import rule_on_file
from ..session.drill import USUAL_COUNT, Problem, fresh_problem, own_problems
from ..session.study import hands_to_study
from ..views.description import Passage
from ..views.live import drill_wording as words

_MOST_KEPT = 64


class Posed(NamedTuple):
    view: View
    table: list[Passage]
    answer: list[Passage]
    right: bool
    last: bool


@lru_cache(maxsize=_MOST_KEPT)
def _fresh(seed: int, number: int) -> Problem:
    return fresh_problem(seed, number, DEFAULT_RULES, Workers(1))


@lru_cache(maxsize=_MOST_KEPT)
def _own(path: Path, seed: int) -> list[Problem]:
    """From the file's last match that was played to its end."""
    matches = [
        ruled.ruling for ruled in rule_on_file(str(path), {}) if ruled.ruling and ruled.ruling.over
    ]
    hands = [
        hand
        for match in matches[-1:]
        for hand in hands_to_study(path.name, match, match.hands, None)
    ]
    return list(islice(own_problems(hands, seed, Workers(1)), USUAL_COUNT))


def posed(path: Path | None, seed: int, number: int, answer: str) -> Posed | None:
    count = len(_own(path, seed)) if path else USUAL_COUNT
    if number >= count:
        return None
    problem = _own(path, seed)[number] if path else _fresh(seed, number)
    view = problem.puzzle.advice.view
    move = next((move for move in view.legal_moves if str(move) == answer), None)
    return Posed(
        view,
        list(words.describe_problem(problem, number + 1)),
        list(words.describe_answer(problem, move)) if move else [],
        move is not None and problem.is_right(move),
        number + 1 == count,
    )
