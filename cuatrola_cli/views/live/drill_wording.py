"""What a drill says: each problem, its answer and the score."""

import os

from ...game.moves import Move
from ...session.drill import DrillAnswer, DrillProblem
from ..advice.moves import describe_comparison
from ..advice.reasons import move_name
from ..description import Description, said
from ..language import _
from .card_table import CardTable, card_table


def describe_how() -> Description:
    how = _(
        "Type your move, or its number. 'cards' shows what has gone, and 'quit' ends the drill."
    )
    yield said("remarks", how)


def describe_welcome(seed: int | None) -> Description:
    if seed is None:
        yield said("remarks", _("A drill of your own mistakes, the costliest first."), "strong")
    else:
        yield said("remarks", _("A drill, with seed {seed}.").format(seed=seed), "strong")
    yield from describe_how()


def problem_table(problem: DrillProblem, number: int) -> CardTable:
    title = _("Problem {number}").format(number=number)
    table = card_table(problem.view, problem.players, title, with_every_trick=True)
    source = problem.source
    if source is None:
        return table
    who = _("You are {player}, in hand {number} of {file}.")
    if not source.file:
        who = _("You are {player}, in hand {number}.")
    who = who.format(
        player=problem.players[problem.view.seat],
        number=source.hand.number,
        file=os.path.basename(source.file),
    )
    return table._replace(facts=[who, *table.facts])


def describe_problem(problem: DrillProblem, number: int) -> Description:
    return problem_table(problem, number).passages()


def describe_answer(problem: DrillProblem, answer: DrillAnswer) -> Description:
    best = problem.puzzle.advice.best
    if not answer.is_right:
        yield said("verdict", _("Not this time."), "bad")
    elif answer.move == best:
        yield said("verdict", _("Right."), "good")
    else:
        as_good = _("Right: it cannot be told from {best}.").format(best=move_name(best))
        yield said("verdict", as_good, "good")
    yield from describe_comparison(answer.comparison, problem.players)
    if problem.source:
        chosen = _("At the table, the choice was {move}.")
        yield said("remarks", chosen.format(move=move_name(problem.puzzle.tempting)), "quiet")


def describe_first_answer_stands(move: Move) -> Description:
    stands = _("You had already answered {move}, and the first answer stands.")
    yield said("remarks", stands.format(move=move_name(move)))


def describe_no_mistakes() -> Description:
    yield said(
        "verdict", _("These hands have no mistake of your own that makes a problem."), "good"
    )


def describe_score(right: int, answered: int) -> Description:
    score = _("You got {right} of {answered}.").format(right=right, answered=answered)
    yield said("verdict", score, "strong", apart=True)
