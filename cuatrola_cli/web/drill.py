"""Drills on a phone. The address has the drill's seed, the problem's number and the score."""

import threading
from collections import OrderedDict
from typing import NamedTuple

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from ..game.moves import Move
from ..game.view import View
from ..session.drill import USUAL_COUNT, DrillProblem
from ..session.house.tutor import hands_played_out
from ..session.seeds import new_seed
from ..session.study import hands_to_study
from ..views.description import Passage
from ..views.live import drill_wording as words
from . import tutoring
from .club import one_per_club, require, slowly, visitor
from .hosting import Lane
from .house_table import house_table, move_named
from .permissions import allow, anyone
from .rendering import screen

screens = Blueprint("drill", __name__)
_MOST_ANSWERS_KEPT = 5000


class PlaceInDrill(NamedTuple):
    match: str | None  # the id of the match whose mistakes are set; None for fresh problems
    seed: int
    number: int  # how many problems came before this one
    right: int  # how many of those were answered right


class FirstAnswers:
    """The first answer given to each problem. It stands, so that going back gains nothing."""

    def __init__(self) -> None:
        self._answers: OrderedDict[tuple[int, View], Move] = OrderedDict()
        self._lock = threading.Lock()

    def standing(self, seed: int, view: View, given: Move | None) -> Move | None:
        # A problem is known by its position, since more play changes which mistake comes first.
        problem = seed, view
        with self._lock:
            if given is not None:
                self._answers.setdefault(problem, given)
            if len(self._answers) > _MOST_ANSWERS_KEPT:
                self._answers.popitem(last=False)
            return self._answers.get(problem)


@screens.get("/drill")
@allow(anyone)
def problem() -> Response:
    match = request.args.get("match")
    if match:
        require(visitor().may_change(match))
    seed = request.args.get("seed", type=int)
    if seed is None:
        # With the seed in the address, a reload or a change of language keeps the problem.
        return redirect(url_for(".problem", match=match, seed=new_seed()))
    number = max(request.args.get("number", 0, int), 0)
    right = min(max(request.args.get("right", 0, int), 0), number)
    place = PlaceInDrill(match, seed, number, right)

    if not match:
        if number >= USUAL_COUNT:
            abort(404)
        found = slowly(Lane.THINKING, tutoring.drill_problem, seed, number)
        return _problem_screen(found, place, USUAL_COUNT)
    mistakes = _own_problems(match)
    if not mistakes:
        ending = list(words.describe_no_mistakes())
        return screen("house/drill.html", table=None, place=place, ending=ending)
    if number >= len(mistakes):
        abort(404)
    return _problem_screen(mistakes[number], place, len(mistakes))


def _own_problems(match_id: str) -> list[DrillProblem]:
    """The user's mistakes in a file's last finished match, or in the replay that follows it."""
    games = house_table(match_id).file.rulings
    finished = [game for game in games if game.over or not game.record.is_match]
    if not finished:
        return []
    match = finished[-1]
    hands = list(hands_to_study("", match, hands_played_out(match), player=None))
    return slowly(Lane.THINKING, tutoring.own_problems, hands)


def _problem_screen(found: DrillProblem, place: PlaceInDrill, count: int) -> Response:
    given = move_named(request.args.get("move", ""), found.view.legal_moves)
    move = one_per_club(FirstAnswers).standing(place.seed, found.view, given)
    verdict: list[Passage] = []
    ending = []
    following = None
    if move is not None:
        answer = slowly(Lane.THINKING, DrillProblem.answered, found, move)
        if given not in (None, move):
            verdict += words.describe_first_answer_stands(move)
        verdict += words.describe_answer(found, answer)
        right = place.right + 1 if answer.is_right else place.right
        if place.number + 1 < count:
            following = place._replace(number=place.number + 1, right=right)
        else:
            ending = list(words.describe_score(right, count))
    return screen(
        "house/drill.html",
        table=words.problem_table(found, place.number + 1),
        place=place,
        chosen=move,
        answer=verdict,
        following=following,
        ending=ending,
    )
