from functools import partial

import click

from ..analysis.budgets import chosen_level
from ..analysis.hidden.adviser import Recommendation, others_holdings, recommend
from ..analysis.hidden.layouts.inference import after_cante
from ..analysis.workers import Workers, core_count
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import view_to_play
from ..terminal.printing import show
from ..terminal.progress import progress_bar
from ..views.advice.as_json import advice_json
from ..views.advice.moves import describe_advice
from ..views.ruling.sheets import describe_hand_heading
from .base import (
    Command,
    Overrides,
    exact_option,
    files_argument,
    hand_option,
    json_option,
    refuse_together,
    rule_option,
    samples_option,
)
from .documents import Run


@click.command(cls=Command)
@files_argument
@hand_option
@exact_option
@samples_option
@rule_option
@json_option
def advise(
    files: tuple[str, ...],
    number: int | None,
    exact: bool,
    samples: int | None,
    overrides: Overrides,
    as_json: bool,
) -> int:
    refuse_together(exact=exact, samples=samples)
    level, run = chosen_level(exact, samples), Run(files, as_json)

    def weigh(ruling: Ruling, hand: HandRuling) -> tuple[Recommendation | None, Recommendation]:
        view, cante = view_to_play(hand, ruling), None
        with progress_bar() as progress:
            if view.may_sing:
                cante = recommend(view, level, workers, progress)
                view = after_cante(view, cante.advice.best)
            return cante, recommend(view, level, workers, progress)

    with Workers(core_count()) as workers:
        for ruled, ruling, hands in run.rulings(overrides, number):
            # In a match, only the last hand can still be in play.
            for cante, card in run.analyses(ruled, hands[-1:], partial(weigh, ruling)):
                holdings = others_holdings(card.advice.view)
                if as_json:
                    run.print_json(ruled, advice_json(hands[-1], cante, card, holdings))
                else:
                    run.head(ruled, ruling)
                    show(run.out, describe_hand_heading(hands[-1], ruling.record.is_match))
                    show(run.out, describe_advice(hands[-1], cante, card, holdings))
    return run.status
