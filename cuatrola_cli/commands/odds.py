"""`cuatrola odds`: which call to make with a hand, or the bidding chart."""

from dataclasses import dataclass
from functools import partial

import click

from ..analysis.budgets import ADVICE
from ..analysis.face_up.dangers import Danger, find_dangers
from ..analysis.face_up.odds import Odds, default_sample, work_out_odds
from ..analysis.hidden.adviser import Recommendation, recommend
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
from ..views.description import Description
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

# The face-up figures get this share of their usual time where no model speeds the advice up.
_FACE_UP_SHARE_OF_TIME = 0.6


@dataclass(frozen=True)
class _OddsOptions:
    bids: str | None
    marker: str | None
    played: int | None
    face_up: bool
    exact: bool
    samples: int | None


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
        about_a_hand = [trump, seat, marker, played, bids, player, number, samples]
        if cards or face_up or exact or as_json or any(given is not None for given in about_a_hand):
            raise refuse(AnalysisKind.chart_alone)
        return _show_chart(DEFAULT_RULES.changed(overrides), html)
    if html is not None or not cards:
        raise refuse(AnalysisKind.html_needs_chart if html else AnalysisKind.odds_usage)
    refuse_together(exact=exact, samples=samples)
    options = _OddsOptions(
        bids=bids, marker=marker, played=played, face_up=face_up, exact=exact, samples=samples
    )
    run = Run(cards, as_json)
    if player is None and trump is not None and seat is not None:
        rules = DEFAULT_RULES.changed(overrides)
        held = parse_cards(" ".join(cards))
        suit, shown = parse_trump(trump)
        view = _with_options(view_in_place(held, suit, shown, seat, rules), options)
        _answer(run, view, options)
    elif player is not None and trump is None and seat is None:
        for ruled, ruling, hands in run.rulings(overrides, number):
            if len(hands) > 1:
                run.fail(ruled, [problem(AnalysisKind.one_hand_wanted, ruling.record.line)])
                continue
            in_record = partial(_view_in_record, ruling=ruling, player=player, options=options)
            for view in run.analyses(ruled, hands, in_record):
                _introduce_record(run, ruled, ruling, hands[0])
                _answer(run, view, options, ruled, hand=hands[0].number)
    else:
        raise refuse(AnalysisKind.odds_usage)
    return run.status


def _show_chart(rules: Rules, html: str | None) -> int:
    passages = list(describe_chart(rules))
    if html is not None:
        from ..views.html.render import render  # slow to import

        check_output(html, ".html", ())
        with output(html) as file:
            file.writelines(render("card.html", title=chart_title(), passages=passages))
    if html != STANDARD_OUTPUT:
        show(Terminal(), passages)
    return CLEAN


def _view_in_record(hand: HandRuling, ruling: Ruling, player: str, options: _OddsOptions) -> View:
    view = view_to_speak(hand, ruling, parse_player(player, hand.players))
    return _with_options(with_card_shown(view), options)


def _with_options(view: View, options: _OddsOptions) -> View:
    if options.bids is not None:
        words = [word for part in split_list(options.bids) for word in part.split()]
        view = after_calls(view, [parse_contract(word) for word in words])
    marker = None if options.marker is None else parse_two_numbers(options.marker)
    return at_marker(view, marker, options.played)


def _introduce_record(run: Run, ruled: Ruled, ruling: Ruling, hand: HandRuling) -> None:
    if run.as_json:
        return
    run.head(ruled, ruling)
    run.out.line()
    if hand.tricks:
        show(run.out, describe_bidding_only())


def _answer(
    run: Run, view: View, options: _OddsOptions, ruled: Ruled | None = None, hand: int | None = None
) -> None:
    with progress_bar() as progress, Workers(core_count()) as workers:
        solved = work_out_odds(view, _face_up_sample(view, options), workers, progress)
        found = None if options.face_up else recommend(view, ADVICE, workers, progress)
    if run.as_json:
        place = {} if hand is None else {"hand": hand}
        print(json_line({**place, **odds_json(solved, found and found.advice)}, ruled))
    else:
        show(run.out, _describe(solved, found))


def _face_up_sample(view: View, options: _OddsOptions) -> int | None:
    """How many layouts to solve face up, or None for all of them."""
    if options.exact:
        return None
    share_of_time = 1.0 if options.face_up or is_modelled(view) else _FACE_UP_SHARE_OF_TIME
    return options.samples or default_sample(view, share_of_time)


def _describe(solved: Odds, found: Recommendation | None) -> Description:
    if found is None:
        return describe_face_up_odds(solved, _dangers(solved, solved.best))
    best = found.advice.best
    assert isinstance(best, Call)
    is_first_bid = best.contract is not Contract.NONE and not solved.view.bid
    return describe_odds(found, solved, _dangers(solved, best.contract) if is_first_bid else [])


def _dangers(solved: Odds, contract: Contract) -> list[Danger]:
    if solved.bids[contract].won == solved.layouts:
        return []
    return find_dangers(solved.view, contract)
