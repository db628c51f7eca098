import click

from ..game.rules import DEFAULT_RULES
from ..referee.match_referee import rule_on_file
from ..views.as_json import json_line
from ..views.rulebook import show_rules
from ..views.streams import report_problems
from ..views.terminal import Terminal
from .base import CLEAN, ERROR, Command, Overrides, json_option, rule_option


@click.command(cls=Command)
@click.argument("file", required=False, metavar="[FILE]")
@rule_option
@json_option
def rules(file: str | None, overrides: Overrides, as_json: bool) -> int:
    in_force = DEFAULT_RULES.changed(overrides)
    # A file that holds only a competition has no record, and so no rules of its own.
    if ruled := None if file is None else next(rule_on_file(file, overrides), None):
        if ruled.ruling is None:
            report_problems(ruled.file, ruled.problems)
            return ERROR
        in_force = ruled.ruling.rules
    if as_json:
        print(json_line({"rules": in_force._asdict()}))
    else:
        show_rules(Terminal(), in_force)
    return CLEAN
