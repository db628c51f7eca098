import click

from ..analysis.face_up.best_play import Analysis, analyse
from ..problems import AnalysisKind, refuse
from ..records.values import parse_bid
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

    def analyse_hand(hand: HandRuling) -> tuple[HandRuling, Analysis]:
        if bid is None:
            return hand, analyse(face_up_transcript(hand), after)
        return hand, analyse(transcript_under(hand, parse_bid(bid, hand.players)))

    run = Run(files, as_json, html)
    for ruled, ruling, hands in run.rulings(overrides, number):
        for hand, analysis in run.analyses(ruled, hands, analyse_hand):
            run.head(ruled, ruling)
            if as_json:
                run.print_json(ruled, {"hand": hand.number, **solution_json(hand, analysis)})
            else:
                show(run.out, describe_hand_heading(hand, ruling.record.is_match))
                show(run.out, describe_solution(hand, analysis))
            if run.page:
                run.page.add_solution(hand, analysis)
        if run.page:
            run.page.add_check(ruled, hands)
    return run.finish()
