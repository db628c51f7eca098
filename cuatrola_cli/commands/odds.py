from functools import partial

import click

from ..analysis.budgets import ADVICE
from ..analysis.face_up.dangers import Danger, find_dangers
from ..analysis.face_up.odds import Odds, default_sample, work_out_odds
from ..analysis.hidden.adviser import recommend
from ..analysis.hidden.bidding_question import (
    after_calls,
    at_marker,
    view_in_place,
    with_card_shown,
)
from ..analysis.hidden.model.bid_model import is_modelled
from ..analysis.workers import Workers, core_count
from ..game.bidding import Contract
from ..game.moves import Call
from ..game.rules import DEFAULT_RULES, Rules
from ..game.view import View
from ..problems import AnalysisKind, problem, refuse
from ..records.notation import parse_cards, parse_trump
from ..records.values import parse_contract, parse_player, parse_two_numbers, split_list
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import view_to_speak
from ..terminal.printing import show
from ..terminal.progress import progress_bar
from ..terminal.screen import Terminal
from ..views.advice.as_json import odds_json
from ..views.advice.chart import chart_title, describe_chart
from ..views.advice.odds import describe_bidding_only, describe_face_up_odds, describe_odds
from ..views.as_json import json_line
from .base import (
    CLEAN,
    Command,
    Number,
    Overrides,
    exact_option,
    hand_option,
    html_option,
    json_option,
    refuse_together,
    rule_option,
    samples_option,
)
from .documents import Run
from .outputs import STANDARD_OUTPUT, check_output, output


def _dangers(odds: Odds, contract: Contract) -> list[Danger]:
    return [] if odds.bids[contract].won == odds.layouts else find_dangers(odds.view, contract)


def _chart(rules: Rules, html: str | None) -> int:
    passages = list(describe_chart(rules))
    if html is not None:
        from ..views.html.render import render  # slow to import

        check_output(html, ".html", ())
        with output(html) as file:
            file.writelines(render("card.html", title=chart_title(), passages=passages))
    if html != STANDARD_OUTPUT:
        show(Terminal(), passages)
    return CLEAN


@click.command(cls=Command)
@click.argument("cards", nargs=-1, metavar="CARDS|FILE")
@click.option("--trump", metavar="CARD")
@click.option("--seat", type=Number(1, 4))
@click.option("--marker", metavar="N-N")
@click.option("--played", type=Number(0))
@click.option("--bids", metavar="CALLS")
@click.option("--player", metavar="NAME")
@hand_option
@click.option("--face-up", is_flag=True)
@click.option("--chart", is_flag=True)
@html_option
@exact_option
@samples_option
@rule_option
@json_option
def odds(
    cards: tuple[str, ...],
    trump: str | None,
    seat: int | None,
    marker: str | None,
    played: int | None,
    bids: str | None,
    player: str | None,
    number: int | None,
    face_up: bool,
    chart: bool,
    html: str | None,
    exact: bool,
    samples: int | None,
    overrides: Overrides,
    as_json: bool,
) -> int:
    if chart:
        asked = trump, seat, marker, played, bids, player, number, samples
        if cards or face_up or exact or as_json or set(asked) != {None}:
            raise refuse(AnalysisKind.chart_alone)
        return _chart(DEFAULT_RULES.changed(overrides), html)
    if html is not None or not cards:
        raise refuse(AnalysisKind.html_needs_chart if html else AnalysisKind.odds_usage)
    refuse_together(exact=exact, samples=samples)
    run = Run(cards, as_json)

    def with_options(view: View) -> View:
        if bids is not None:
            calls = [parse_contract(word) for part in split_list(bids) for word in part.split()]
            view = after_calls(view, calls)
        return at_marker(view, None if marker is None else parse_two_numbers(marker), played)

    def in_record(hand: HandRuling, ruling: Ruling, name: str) -> View:
        view = view_to_speak(hand, ruling, parse_player(name, hand.players))
        return with_options(with_card_shown(view))

    def answer(view: View, ruled: Ruled | None = None, **place: int) -> None:
        share_of_time = 1.0 if face_up or is_modelled(view) else 0.6
        with progress_bar() as progress, Workers(core_count()) as workers:
            sample = None if exact else samples or default_sample(view, share_of_time)
            solved = work_out_odds(view, sample, workers, progress)
            found = None if face_up else recommend(view, ADVICE, workers, progress)
        if as_json:
            print(json_line({**place, **odds_json(solved, found and found.advice)}, ruled))
        elif found is None:
            show(run.out, describe_face_up_odds(solved, _dangers(solved, solved.best)))
        else:
            best = found.advice.best
            assert isinstance(best, Call)
            bid_first = best.contract is not Contract.NONE and not view.bid
            show(
                run.out,
                describe_odds(found, solved, _dangers(solved, best.contract) if bid_first else []),
            )

    if player is None and trump is not None and seat is not None:
        rules, held = DEFAULT_RULES.changed(overrides), parse_cards(" ".join(cards))
        answer(with_options(view_in_place(held, *parse_trump(trump), seat, rules)))
    elif player is not None and trump is None and seat is None:
        for ruled, ruling, hands in run.rulings(overrides, number):
            if len(hands) > 1:
                run.fail(ruled, [problem(AnalysisKind.one_hand_wanted, ruling.record.line)])
                continue
            for view in run.analyses(ruled, hands, partial(in_record, ruling=ruling, name=player)):
                if not as_json:
                    run.head(ruled, ruling)
                    run.out.line()
                    if hands[0].tricks:
                        show(run.out, describe_bidding_only())
                answer(view, ruled, hand=hands[0].number)
    else:
        raise refuse(AnalysisKind.odds_usage)
    return run.status
