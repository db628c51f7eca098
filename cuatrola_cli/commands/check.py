import click

from ..views.ruling.sheets import describe_check
from .base import Command, Overrides, on_records
from .documents import Run


@click.command(cls=Command)
@on_records
def check(
    files: tuple[str, ...],
    number: int | None,
    overrides: Overrides,
    as_json: bool,
    html: str | None,
) -> int:
    run = Run(files, as_json, html)
    for ruled, ruling, hands in run.rulings(overrides, number):
        run.report(ruled, ruling, hands, describe_check)
        if run.page:
            run.page.add_check(ruled, hands)
    return run.finish()
