"""The loop of a drill: set a problem, read the answer, give the reason."""

from collections.abc import Iterable
from contextlib import suppress

from ..game.moves import Move
from ..problems import RecordError
from ..session.drill import DrillProblem
from ..views.live import drill_wording as words
from ..views.live.card_table import describe_cards_gone
from .asking import Asker, refused
from .printing import show
from .screen import Terminal
from .typed.moves import find_command, read_move


def run_drill(problems: Iterable[DrillProblem], seed: int | None) -> None:
    """Set the problems in turn. `seed` is None for a drill of the player's own mistakes."""
    out, asker = Terminal(), Asker()
    answered = 0
    right = 0
    show(out, words.describe_welcome(seed))
    with suppress(EOFError, KeyboardInterrupt):
        for problem in problems:
            show(out, words.describe_problem(problem, answered + 1))
            answer = problem.answered(_ask_for_move(out, asker, problem))
            answered += 1
            if answer.is_right:
                right += 1
            show(out, words.describe_answer(problem, answer))
        if not answered:
            show(out, words.describe_no_mistakes())
    if answered:
        show(out, words.describe_score(right, answered))


def _ask_for_move(out: Terminal, asker: Asker, problem: DrillProblem) -> Move:
    """Read lines until one is a legal move. Raises EOFError if the user quits."""
    while True:
        text = asker.line("> ")
        command = find_command(text)
        if command == "quit":
            raise EOFError
        if command == "cards":
            show(out, describe_cards_gone(problem.view, problem.players))
        elif command:
            show(out, words.describe_how())
        elif text.strip():
            try:
                return read_move(text, problem.view)
            except RecordError as error:
                refused(error)
