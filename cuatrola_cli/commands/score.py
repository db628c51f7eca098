import click

from ..views.ruling.sheets import describe_sheet
from .base import Command, Overrides, on_records
from .documents import Run


@click.command(cls=Command)
@on_records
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
