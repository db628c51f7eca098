"""What a drill says: each problem, its answer and the score."""

import os

from ...game.moves import Move
from ...session.drill import Problem
from ..advice.moves import describe_comparison
from ..advice.reasons import move_name
from ..description import Description, Sentence, said
from ..language import _
from .card_table import describe_card_table


def describe_how() -> Description:
    yield said("remarks", _("Type your move, or its number. 'cards' shows what has gone, and 'quit' ends the drill."))  # fmt: skip


def describe_welcome(seed: int) -> Description:
    yield said("remarks", _("A drill, with seed {seed}.").format(seed=seed), "strong")
    yield from describe_how()


def describe_problem(problem: Problem, number: int) -> Description:
    view, players = problem.puzzle.advice.view, problem.players
    title = _("Problem {number}").format(number=number)
    heading, *rest = describe_card_table(view, players, title, whole_hand=True)
    if source := problem.source:
        note = _("You are {player}, in hand {number} of {file}.").format(
            player=players[view.seat], number=source.hand.number, file=os.path.basename(source.file)
        )
        heading = heading._replace(blocks=[Sentence(note), *heading.blocks])
    return [heading, *rest]


def describe_answer(problem: Problem, move: Move) -> Description:
    best = problem.puzzle.advice.best
    if not problem.is_right(move):
        yield said("verdict", _("Not this time."), "bad")
    elif move == best:
        yield said("verdict", _("Right."), "good")
    else:
        as_good = _("Right: it cannot be told from {best}.").format(best=move_name(best))
        yield said("verdict", as_good, "good")
    yield from describe_comparison(problem.explained(move), problem.players)
    if problem.source:
        chosen = _("At the table, the choice was {move}.")
        yield said("remarks", chosen.format(move=move_name(problem.puzzle.tempting)), "quiet")


def describe_no_mistakes() -> Description:
    yield said("verdict", _("No mistake was found in these hands."), "good")


def describe_score(right: int, answered: int) -> Description:
    score = _("You got {right} of {answered}.").format(right=right, answered=answered)
    yield said("verdict", score, "strong", apart=True)
