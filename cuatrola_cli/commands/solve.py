from typing import TYPE_CHECKING

import click

from ..analysis.face_up.best_play import Analysis, analyse, analyse_opening
from ..problems import AnalysisKind, refuse
from ..records.values import parse_bid
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import face_up_transcript, transcript_under
from ..terminal.printing import show
from ..views.as_json import Json
from ..views.description import Description
from ..views.ruling.sheets import describe_findings, describe_hand_heading
from ..views.solution.as_json import contract_json, solution_json
from ..views.solution.report import describe_solution
from .base import (
    Command,
    Number,
    Overrides,
    files_argument,
    hand_option,
    html_option,
    json_option,
    rule_option,
)
from .documents import Run

# What a hand from memory needs is imported where it is used, so that `solve` starts sooner.
if TYPE_CHECKING:
    from ..analysis.face_up.from_memory import MemoryAnswer


@click.command(cls=Command)
@files_argument
@hand_option
@click.option("--after", type=Number(0))
@click.option("--bid", metavar="BID")
@rule_option
@json_option
@html_option
def solve(
    files: tuple[str, ...],
    number: int | None,
    after: int | None,
    bid: str | None,
    overrides: Overrides,
    as_json: bool,
    html: str | None,
) -> int:
    if bid is not None and after:
        raise refuse(AnalysisKind.bid_with_after)

    def solve_hand(hand: HandRuling) -> "tuple[HandRuling, Analysis | MemoryAnswer]":
        if hand.is_from_memory:
            return hand, _solve_from_memory(hand, after, bid)
        if bid is None:
            return hand, analyse(face_up_transcript(hand), after)
        return hand, analyse(transcript_under(hand, parse_bid(bid, hand.players)))

    run = Run(files, as_json, html)
    for ruled, ruling, hands in run.rulings(overrides, number):
        for hand, found in run.analyses(ruled, hands, solve_hand, from_memory=True):
            _report(run, ruled, ruling, hand, found)
        if run.page:
            run.page.add_check(ruled, hands)
    return run.finish()


def _report(
    run: Run, ruled: Ruled, ruling: Ruling, hand: HandRuling, found: "Analysis | MemoryAnswer"
) -> None:
    run.head(ruled, ruling)
    if run.as_json:
        run.print_json(ruled, {"hand": hand.number, **_as_json(hand, found)})
    else:
        show(run.out, describe_hand_heading(hand, ruling.record.is_match))
        show(run.out, _described(hand, found))
    if run.page and isinstance(found, Analysis):
        run.page.add_solution(hand, found)
    elif run.page:
        run.page.add_hand(hand, [*_described(hand, found), *describe_findings(hand)])


def _solve_from_memory(hand: HandRuling, after: int | None, bid: str | None) -> "MemoryAnswer":
    from ..session.recall import solve_remembered, solve_remembered_under
    from ..terminal.progress import progress_bar

    if after:
        raise refuse(AnalysisKind.after_from_memory)
    with progress_bar() as progress:
        if bid is None:
            return solve_remembered(hand, progress)
        return solve_remembered_under(hand, parse_bid(bid, hand.players), progress)


def _described(hand: HandRuling, found: "Analysis | MemoryAnswer") -> Description:
    if isinstance(found, Analysis):
        return describe_solution(hand, found)
    from ..views.solution.memory import describe_remembered_hand

    return describe_remembered_hand(hand, found)


def _as_json(hand: HandRuling, found: "Analysis | MemoryAnswer") -> Json:
    if isinstance(found, Analysis):
        return solution_json(hand, found)
    from ..views.solution.memory_json import memory_json

    if found.exact and found.fits == 1:
        body = solution_json(hand, analyse_opening(found.example.start))
    else:
        body = contract_json(found.start, hand.players)
    return {**body, "memory": memory_json(found, hand.players)}
