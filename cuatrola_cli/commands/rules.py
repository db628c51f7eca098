import click

from ..game.rules import DEFAULT_RULES
from ..referee.match_referee import rule_on_file
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..terminal.streams import report_problems
from ..views.as_json import json_line
from ..views.ruling.rulebook import describe_rules
from .base import CLEAN, ERROR, Command, Overrides, json_option, rule_option


@click.command(cls=Command)
@click.argument("file", required=False, metavar="[FILE]")
@rule_option
@json_option
def rules(file: str | None, overrides: Overrides, as_json: bool) -> int:
    in_force = DEFAULT_RULES.changed(overrides)
    # A file that holds only a competition has no record, and so no rules of its own.
    ruled = None if file is None else next(rule_on_file(file, overrides), None)
    if ruled:
        if ruled.ruling is None:
            report_problems(ruled.file, ruled.problems)
            return ERROR
        in_force = ruled.ruling.rules
    if as_json:
        print(json_line({"rules": in_force._asdict()}))
    else:
        show(Terminal(), describe_rules(in_force))
    return CLEAN
