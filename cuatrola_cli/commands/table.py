import click

from ..records.problems import RecordError
from ..records.table_file import opened
from ..records.values import parse_player_list
from ..referee.table import Table
from ..views.streams import report_problems
from .base import CLEAN, ERROR, Command, Overrides, rule_option
from .live.asking import CancelledError
from .live.session import Session


@click.command(cls=Command)
@click.argument("file", metavar="FILE")
@click.option("--players", metavar="A,B,C,D")
@click.option("--dealer", metavar="NAME")
@rule_option
def table(file: str, players: str | None, dealer: str | None, overrides: Overrides) -> int:
    named = None if players is None else parse_player_list(players)
    try:
        with opened(file) as table_file:
            session = Session(Table(table_file), file)
            session.begin(named, dealer, overrides)
            return session.run()
    except (EOFError, CancelledError):
        return CLEAN
    except RecordError as error:
        report_problems(file, error.problems)
        return ERROR
