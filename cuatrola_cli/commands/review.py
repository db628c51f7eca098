import click

from ..analysis.card_shares import Effort
from ..analysis.hand_review import DEFAULT_EFFORT, Review, review_hand
from ..analysis.workers import core_count
from ..referee.ruling import HandRuling
from ..views.progress import progress_bar
from ..views.review_report import review_json, show_review, show_summary
from ..views.sheets import show_hand_heading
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
    effort = Effort(samples) if exact or samples else DEFAULT_EFFORT

    def review_one(hand: HandRuling) -> Review:
        with progress_bar() as progress:
            return review_hand(hand, effort, core_count(), progress)

    run = Run(files, as_json, html)
    for ruled, ruling, hands in run.rulings(overrides, number):
        reviews = []
        for found in run.analyses(ruled, hands, review_one):
            reviews.append(found)
            run.head(ruled, ruling)
            if as_json:
                run.print_json(ruled, {"hand": found.ruling.number, **review_json(found)})
            else:
                show_hand_heading(run.out, found.ruling, ruling.record.is_match)
                show_review(run.out, found)
            if run.page:
                run.page.add_review(found)
        if reviews and run.page:
            run.page.add_summary(reviews, of_match=len(hands) > 1)
        if reviews and not as_json:
            show_summary(run.out, reviews, of_match=len(hands) > 1)
    return run.finish()
