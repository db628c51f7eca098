"""`cuatrola advise`: the cante and the card to play now."""

from functools import partial

import click

from ..analysis.budgets import Level, chosen_level
from ..analysis.hidden.adviser import Recommendation, recommend
from ..analysis.hidden.layouts.holdings import others_holdings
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
    level = chosen_level(exact, samples)
    run = Run(files, as_json)
    with Workers(core_count()) as workers:
        for ruled, ruling, hands in run.rulings(overrides, number):
            weigh = partial(_cante_and_card, ruling=ruling, level=level, workers=workers)
            # In a match, only the last hand can still be in play.
            for cante, card in run.analyses(ruled, hands[-1:], weigh):
                hand = hands[-1]
                holdings = others_holdings(card.advice.view)
                if as_json:
                    run.print_json(ruled, advice_json(hand, cante, card, holdings))
                else:
                    run.head(ruled, ruling)
                    show(run.out, describe_hand_heading(hand, ruling.record.is_match))
                    show(run.out, describe_advice(hand, cante, card, holdings))
    return run.status


def _cante_and_card(
    hand: HandRuling, ruling: Ruling, level: Level, workers: Workers
) -> tuple[Recommendation | None, Recommendation]:
    """The advice for the cante that is due, if one is, and then for the card."""
    view = view_to_play(hand, ruling)
    cante = None
    with progress_bar() as progress:
        if view.may_sing:
            cante = recommend(view, level, workers, progress)
            view = after_cante(view, cante.advice.best)
        return cante, recommend(view, level, workers, progress)
