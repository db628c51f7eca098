import click

from ..views.as_json import ruling_json
from ..views.sheets import show_sheet
from .base import Command, Overrides, files_argument, hand_option, json_option, rule_option
from .documents import Run


@click.command(cls=Command)
@files_argument
@hand_option
@rule_option
@json_option
def score(files: tuple[str, ...], number: int | None, overrides: Overrides, as_json: bool) -> int:
    run = Run(as_json)
    for ruled, ruling, hands in run.rulings(files, overrides, number):
        run.note_faults(hands)
        if as_json:
            run.print_json(ruled, ruling_json(ruling, hands))
        else:
            run.head(ruled, ruling)
            show_sheet(run.out, ruling, hands)
    return run.status
