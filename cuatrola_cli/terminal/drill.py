"""The loop of a drill: set a problem, read the answer, give the reason."""

from collections.abc import Iterable
from contextlib import suppress

from ..game.moves import Move
from ..game.view import View
from ..problems import RecordError
from ..session.drill import Problem
from ..views.live import drill_wording as words
from ..views.live.card_table import describe_cards_gone
from .asking import Asker, refused
from .printing import show
from .screen import Terminal
from .typed.moves import find_command, read_move


def _answer(out: Terminal, asker: Asker, view: View, problem: Problem) -> Move:
    while (command := find_command(text := asker.line("> "))) != "quit":
        if command == "cards":
            show(out, describe_cards_gone(view, problem.players))
        elif command:
            show(out, words.describe_how())
        elif text.strip():
            try:
                return read_move(text, view)
            except RecordError as error:
                refused(error)
    raise EOFError


def run_drill(problems: Iterable[Problem], seed: int) -> None:
    out, asker = Terminal(), Asker()
    right = answered = number = 0
    show(out, words.describe_welcome(seed))
    with suppress(EOFError, KeyboardInterrupt):
        for number, problem in enumerate(problems, 1):
            show(out, words.describe_problem(problem, number))
            move = _answer(out, asker, problem.puzzle.advice.view, problem)
            right, answered = right + problem.is_right(move), number
            show(out, words.describe_answer(problem, move))
        if not number:
            show(out, words.describe_no_mistakes())
    if answered:
        show(out, words.describe_score(right, answered))
