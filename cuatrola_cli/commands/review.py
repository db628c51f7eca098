from collections.abc import Sequence
from functools import partial

import click

from ..analysis.budgets import Level, chosen_level
from ..analysis.review.hand import review_hand
from ..analysis.workers import Workers, core_count
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import face_up_transcript
from ..session.study import Studied, seats_of
from ..terminal.printing import show
from ..terminal.progress import progress_bar
from ..views.as_json import json_line
from ..views.review.as_json import review_json
from ..views.review.overview import Overview, describe_overview, overview_json
from ..views.review.report import describe_legend, describe_match_review, describe_review
from ..views.review.wording import Reviewed
from ..views.ruling.sheets import describe_hand_heading
from .base import (
    Command,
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
from .studying import hands_of, record_files, studied_in


def _summary(run: Run, hands: Sequence[Studied], level: Level, workers: Workers) -> None:
    reviews = []
    with progress_bar() as progress:
        for studied in hands:
            reviews.append(
                (studied, review_hand(studied.transcript, level, workers, seats=studied.seats))
            )
            progress(len(reviews), len(hands))
    if run.as_json:
        print(json_line(overview_json(Overview(reviews))))
    else:
        show(run.out, describe_overview(Overview(reviews)))


def _report(run: Run, ruling: Ruling, reviews: Sequence[Reviewed], of_match: bool) -> None:
    """A match leads with its costliest choices."""
    lead = list(describe_match_review(reviews)) if of_match else []
    show(run.out, lead)
    for found in reviews:
        show(run.out, describe_hand_heading(found.ruling, ruling.record.is_match))
        show(run.out, describe_review(found))
        if run.page:
            run.page.add_review(found)
    legend = list(describe_legend(reviews))
    show(run.out, legend)
    if run.page:
        run.page.add_summary([*lead, *legend])


@click.command(cls=Command)
@click.argument("files", nargs=-1, required=True, metavar="PATH...")
@click.option("--player", metavar="NAME")
@click.option("--summary", is_flag=True)
@hand_option
@exact_option
@samples_option
@rule_option
@json_option
@html_option
def review(
    files: tuple[str, ...],
    player: str | None,
    summary: bool,
    number: int | None,
    exact: bool,
    samples: int | None,
    overrides: Overrides,
    as_json: bool,
    html: str | None,
) -> int:
    refuse_together(exact=exact, samples=samples)
    refuse_together(summary=summary, html=html)
    level, run = chosen_level(exact, samples), Run(list(record_files(files)), as_json, html)

    def review_one(ruling: Ruling, hand: HandRuling) -> Reviewed:
        transcript, seats = face_up_transcript(hand, ruling), seats_of(player, hand)
        with progress_bar() as progress:
            return Reviewed(hand, review_hand(transcript, level, workers, progress, seats))

    with Workers(core_count()) as workers:
        if summary:
            _summary(run, studied_in(run, overrides, number, player), level, workers)
            return run.status
        for ruled, ruling, hands in hands_of(run, overrides, number, player):
            reviews = []
            for found in run.analyses(ruled, hands, partial(review_one, ruling)):
                reviews.append(found)
                run.head(ruled, ruling)
                if as_json:
                    run.print_json(ruled, {"hand": found.ruling.number, **review_json(found)})
            if reviews:
                _report(run, ruling, reviews, of_match=len(hands) > 1)
                if run.page:
                    run.page.add_check(ruled, hands)
    return run.finish()
