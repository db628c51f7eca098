from functools import partial

import click

from ..analysis.budgets import chosen_level
from ..analysis.review.hand import review_hand
from ..analysis.workers import Workers, core_count
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import face_up_transcript
from ..terminal.printing import show
from ..terminal.progress import progress_bar
from ..views.review.as_json import review_json
from ..views.review.report import describe_review, describe_summary
from ..views.review.wording import Reviewed
from ..views.ruling.sheets import describe_hand_heading
from .base import (
    Command,
    Overrides,
    exact_option,
    files_argument,
    hand_option,
    html_option,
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
@html_option
def review(
    files: tuple[str, ...],
    number: int | None,
    exact: bool,
    samples: int | None,
    overrides: Overrides,
    as_json: bool,
    html: str | None,
) -> int:
    refuse_together(exact=exact, samples=samples)
    level, run = chosen_level(exact, samples), Run(files, as_json, html)

    def review_one(ruling: Ruling, hand: HandRuling) -> Reviewed:
        transcript = face_up_transcript(hand, ruling)
        with progress_bar() as progress:
            return Reviewed(hand, review_hand(transcript, level, workers, progress))

    with Workers(core_count()) as workers:
        for ruled, ruling, hands in run.rulings(overrides, number):
            reviews = []
            for found in run.analyses(ruled, hands, partial(review_one, ruling)):
                reviews.append(found)
                run.head(ruled, ruling)
                if as_json:
                    run.print_json(ruled, {"hand": found.ruling.number, **review_json(found)})
                else:
                    show(run.out, describe_hand_heading(found.ruling, ruling.record.is_match))
                    show(run.out, describe_review(found))
                if run.page:
                    run.page.add_review(found)
            if reviews and run.page:
                run.page.add_check(ruled, hands)
                run.page.add_summary(reviews, of_match=len(hands) > 1)
            if reviews and not as_json:
                show(run.out, describe_summary(reviews, of_match=len(hands) > 1))
    return run.finish()
