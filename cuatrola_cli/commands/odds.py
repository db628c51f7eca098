import click

from ..analysis.dangers import find_dangers
from ..analysis.face_up_odds import Holding, default_sample, holding_at, holding_in, work_out_odds
from ..analysis.workers import core_count
from ..game.rules import DEFAULT_RULES
from ..problems.problem import problem, refuse
from ..records.notation import parse_cards, parse_trump
from ..records.values import parse_player
from ..referee.match_ruling import Ruled
from ..views.as_json import json_line
from ..views.odds_report import odds_json, show_odds
from ..views.progress import progress_bar
from .base import (
    Command,
    Number,
    Overrides,
    exact_option,
    hand_option,
    json_option,
    refuse_together,
    rule_option,
    samples_option,
)
from .documents import Run


@click.command(cls=Command)
@click.argument("cards", nargs=-1, required=True, metavar="CARDS|FILE")
@click.option("--trump", metavar="CARD")
@click.option("--seat", type=Number(1, 4))
@click.option("--player", metavar="NAME")
@hand_option
@exact_option
@samples_option
@rule_option
@json_option
def odds(
    cards: tuple[str, ...],
    trump: str | None,
    seat: int | None,
    player: str | None,
    number: int | None,
    exact: bool,
    samples: int | None,
    overrides: Overrides,
    as_json: bool,
) -> int:
    refuse_together(exact=exact, samples=samples)
    run = Run(cards, as_json)

    def answer(holding: Holding, ruled: Ruled | None = None, **place: int) -> None:
        with progress_bar() as progress:
            found = work_out_odds(
                holding,
                None if exact else samples or default_sample(holding),
                core_count(),
                progress,
            )
        if as_json:
            print(json_line({**place, **odds_json(found)}, ruled))
        else:
            always_won = found.bids[found.best].won == found.layouts
            show_odds(run.out, found, [] if always_won else find_dangers(holding, found.best))

    if player is None and trump is not None and seat is not None:
        rules = DEFAULT_RULES.changed(overrides)
        answer(holding_at(parse_cards(" ".join(cards)), *parse_trump(trump), seat, rules))
    elif player is not None and trump is None and seat is None:
        for ruled, ruling, hands in run.rulings(overrides, number):
            if len(hands) > 1:
                run.fail(ruled, [problem("one_hand_wanted", ruling.record.line)])
                continue
            for holding in run.analyses(
                ruled, hands, lambda h: holding_in(h, parse_player(player, h.players))
            ):
                if not as_json:
                    run.head(ruled, ruling)
                    run.out.line()
                answer(holding, ruled, hand=hands[0].number)
    else:
        raise refuse("odds_usage")
    return run.status
