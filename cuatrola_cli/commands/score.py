import click

from ..views.ruling.sheets import describe_sheet
from .base import (
    Command,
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
@rule_option
@json_option
@html_option
def score(
    files: tuple[str, ...],
    number: int | None,
    overrides: Overrides,
    as_json: bool,
    html: str | None,
) -> int:
    run = Run(files, as_json, html)
    for ruled, ruling, hands in run.rulings(overrides, number):
        run.report(ruled, ruling, hands, describe_sheet)
        if run.page:
            run.page.add_score(ruled, hands)
    return run.finish()
