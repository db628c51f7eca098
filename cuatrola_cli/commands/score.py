import click

from ..views.as_json import ruling_json
from ..views.sheets import show_sheet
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
        run.note_faults(hands)
        run.head(ruled, ruling)
        if as_json:
            run.print_json(ruled, ruling_json(ruling, hands))
        else:
            show_sheet(run.out, ruling, hands)
        if run.page:
            run.page.add_sheet(ruling, hands)
    return run.finish()
