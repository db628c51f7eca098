import click

from ..problems import RecordError
from ..session.file_lock import opened
from ..session.kept import KeptMatch
from ..terminal.asking import CancelledError
from ..terminal.streams import report_problems
from ..terminal.table.loop import TableLoop
from ..terminal.table.opening import Options
from ..terminal.typed.answers import parse_seats
from .base import CLEAN, ERROR, Command, Overrides, rule_option


@click.command(cls=Command)
@click.argument("file", metavar="FILE")
@click.option("--players", metavar="A,B,C,D")
@click.option("--dealer", metavar="NAME")
@click.option("--group", metavar="NAME")
@click.option("--round", metavar="NAME")
@rule_option
def table(
    file: str,
    players: str | None,
    dealer: str | None,
    group: str | None,
    round: str | None,
    overrides: Overrides,
) -> int:
    named = None if players is None else parse_seats(players)
    try:
        with opened(file) as table_file:
            session = TableLoop(KeptMatch(table_file), file)
            options = Options(
                players=named, dealer=dealer, rules=overrides, group=group, round=round
            )
            session.begin(options)
            return CLEAN if session.run() else ERROR
    except (EOFError, CancelledError):
        return CLEAN
    except RecordError as error:
        report_problems(file, error.problems)
        return ERROR
