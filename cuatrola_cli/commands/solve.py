from functools import partial
from typing import TYPE_CHECKING

import click

from ..analysis.face_up.best_play import Analysis, analyse
from ..problems import AnalysisKind, refuse
from ..records.values import parse_bid
from ..referee.match_ruling import Ruled
from ..referee.ruling import HandRuling
from ..referee.transcripts import face_up_transcript, transcript_under
from ..terminal.printing import show
from ..views.ruling.sheets import describe_hand_heading
from ..views.solution.as_json import solution_json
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
    solve_hand = partial(_solve_hand, after=after, bid=bid)
    run = Run(files, as_json, html)
    for ruled, ruling, hands in run.rulings(overrides, number):
        for hand, found in run.analyses(ruled, hands, solve_hand, from_memory=True):
            run.head(ruled, ruling)
            if not as_json:
                show(run.out, describe_hand_heading(hand, ruling.record.is_match))
            if isinstance(found, Analysis):
                _report_solution(run, ruled, hand, found)
            else:
                _report_memory(run, ruled, hand, found)
        if run.page:
            run.page.add_check(ruled, hands)
    return run.finish()


def _solve_hand(
    hand: HandRuling, after: int | None, bid: str | None
) -> "tuple[HandRuling, Analysis | MemoryAnswer]":
    if hand.is_from_memory:
        return hand, _solve_from_memory(hand, after, bid)
    if bid is None:
        return hand, analyse(face_up_transcript(hand), after)
    return hand, analyse(transcript_under(hand, parse_bid(bid, hand.players)))


def _report_solution(run: Run, ruled: Ruled, hand: HandRuling, analysis: Analysis) -> None:
    if run.as_json:
        run.print_json(ruled, {"hand": hand.number, **solution_json(hand, analysis)})
    else:
        show(run.out, describe_solution(hand, analysis))
    if run.page:
        run.page.add_solution(hand, analysis)


def _report_memory(run: Run, ruled: Ruled, hand: HandRuling, answer: "MemoryAnswer") -> None:
    from ..views.solution.memory import describe_remembered_hand
    from ..views.solution.memory_json import remembered_hand_json

    if run.as_json:
        run.print_json(ruled, {"hand": hand.number, **remembered_hand_json(hand, answer)})
    else:
        show(run.out, describe_remembered_hand(hand, answer))
    if run.page:
        # The page is for sharing with people who never see the record.
        run.page.add_hand(hand, describe_remembered_hand(hand, answer, with_keys=False))


def _solve_from_memory(hand: HandRuling, after: int | None, bid: str | None) -> "MemoryAnswer":
    from ..session.recall import solve_remembered, solve_remembered_under
    from ..terminal.progress import progress_bar

    if after:
        raise refuse(AnalysisKind.after_from_memory)
    with progress_bar() as progress:
        if bid is None:
            return solve_remembered(hand, progress)
        return solve_remembered_under(hand, parse_bid(bid, hand.players), progress)
