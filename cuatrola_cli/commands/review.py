from collections.abc import Sequence
from functools import partial

import click

from ..analysis.budgets import Level, chosen_level
from ..analysis.review.hand import face_up_odds, review_hand
from ..analysis.workers import Workers, core_count
from ..problems import RecordError
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from ..session.recall import solve_remembered
from ..session.study import Studied, review_all, seats_of, transcript_to_review
from ..terminal.printing import show
from ..terminal.progress import progress_bar
from ..views.as_json import json_line
from ..views.review.as_json import review_json
from ..views.review.overview import Overview, describe_overview, overview_json
from ..views.review.report import describe_review
from ..views.review.summary import describe_legend, describe_match_review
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


class _Reviewer:
    """Reviews hands with the command's options, and reports on them."""

    def __init__(self, run: Run, player: str | None, level: Level, workers: Workers) -> None:
        self.run = run
        self.player = player
        self.level = level
        self.workers = workers

    def sum_up(self, hands: Sequence[Studied]) -> None:
        with progress_bar() as progress:
            overview = Overview(review_all(hands, self.level, self.workers, progress))
        if self.run.as_json:
            print(json_line(overview_json(overview)))
        else:
            show(self.run.out, describe_overview(overview))

    def review_record(self, ruled: Ruled, match: Ruling, hands: Sequence[HandRuling]) -> None:
        run = self.run
        reviews = []
        review_hand_of_match = partial(self._review_hand, match)
        for found in run.analyses(ruled, hands, review_hand_of_match, from_memory=True):
            reviews.append(found)
            run.head(ruled, match)
            if run.as_json:
                odds = face_up_odds(found.review, self.level, self.workers)
                run.print_json(ruled, {"hand": found.ruling.number, **review_json(found, odds)})
        if not reviews:
            return
        lead = list(describe_match_review(reviews)) if len(hands) > 1 else []
        legend = list(describe_legend(reviews))
        show(run.out, lead)
        for found in reviews:
            show(run.out, describe_hand_heading(found.ruling, match.record.is_match))
            show(run.out, describe_review(found))
        show(run.out, legend)
        if run.page:
            for found in reviews:
                run.page.add_review(found)
            run.page.add_summary([*lead, *legend])
            run.page.add_check(ruled, hands)

    def _review_hand(self, match: Ruling, hand: HandRuling) -> Reviewed:
        seats = seats_of(self.player, hand)
        transcript = transcript_to_review(hand, match, seats)
        with progress_bar() as progress:
            review = review_hand(transcript, self.level, self.workers, progress, seats)
        if review.face_up is not None or not hand.is_from_memory:
            return Reviewed(hand, review)
        try:
            with progress_bar() as progress:
                return Reviewed(hand, review, solve_remembered(hand, progress))
        except RecordError:
            # No legal deal fits a hand with a renuncio, but its choices can still be judged.
            return Reviewed(hand, review)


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
    run = Run(list(record_files(files)), as_json, html)
    with Workers(core_count()) as workers:
        reviewer = _Reviewer(run, player, chosen_level(exact, samples), workers)
        if summary:
            reviewer.sum_up(studied_in(run, overrides, number, player))
        else:
            for ruled, match, hands in hands_of(run, overrides, number, player):
                reviewer.review_record(ruled, match, hands)
    return run.finish()
