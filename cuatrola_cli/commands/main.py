"""The `cuatrola` command. Each subcommand is imported only when it is used."""

import errno
import gettext
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from .. import __version__
from ..problems import Kind, ReadingKind, RecordError, UsageKind, problem
from ..records.saving import discard_open_drafts
from ..terminal.streams import prepare_streams, report_problems
from ..views import help as help_texts
from ..views.language import DOMAIN, LOCALE_FOLDER, _, default_language, find_language, use_language
from .base import ERROR, Command

PROGRAM = "cuatrola"
# The exit statuses that a shell gives for Ctrl-C and for a closed pipe.
INTERRUPTED = 130
PIPE_CLOSED = 141
# Click needs only the names, to suggest one for a misspelled command.
_PLACEHOLDERS = [click.Command(name) for name in help_texts.COMMANDS]


class Main(Command, click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            return None
        command: click.Command = getattr(import_module(f".{cmd_name}", __package__), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, help_texts.COMMANDS))
        for title, names in help_texts.GROUPS.items():
            rows = [(name.ljust(widest), _(help_texts.COMMANDS[name].summary)) for name in names]
            with formatter.section(_(title)):
                formatter.write_dl(rows)

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        prepare_streams()
        _choose_language(sys.argv[1:] if args is None else args)
        options["windows_expand_args"] = False  # `Command` expands the inputs only
        return super().main(args, *more, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except RecordError as error:
            report_problems(PROGRAM, error.problems)
            status = ERROR
        except KeyboardInterrupt:
            click.echo("\n" + _(help_texts.STOPPED), err=True)
            status = INTERRUPTED
        except BrokenPipeError:
            # Python flushes once more as it exits, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            status = PIPE_CLOSED
        ctx.exit(status or 0)


def _choose_language(args: Sequence[str]) -> None:
    """Find `--lang` before Click parses anything, so that help and usage errors obey it."""
    language = default_language()
    for arg, following in zip(args, [*args[1:], ""], strict=False):
        option, _equals, value = arg.partition("=")
        if option == "--lang":
            language = find_language(value or following) or language
    use_language(language)
    # Click translates its own messages through the process-wide domain.
    os.environ["LANGUAGE"] = language
    gettext.bindtextdomain(DOMAIN, LOCALE_FOLDER)
    gettext.textdomain(DOMAIN)


def _show_version(ctx: click.Context, _param: click.Parameter, wanted: bool) -> None:
    if wanted:
        from ..analysis.budgets import COMPILED

        click.echo(help_texts.version_line(__version__, COMPILED))
        ctx.exit()


@click.group(
    PROGRAM,
    cls=Main,
    commands=_PLACEHOLDERS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--version", is_flag=True, is_eager=True, expose_value=False, callback=_show_version)
def cli() -> None:
    pass


def _die_tidily(number: int, _frame: object) -> None:
    """Delete any half-written file, and then let the signal end the process."""
    discard_open_drafts()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def run() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_DFL:  # nohup ignores SIGHUP
            signal.signal(number, _die_tidily)
    try:
        cli(prog_name=PROGRAM)
    except OSError as error:
        writing = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EROFS)
        kind: Kind = ReadingKind.cannot_write if writing else UsageKind.system_failed
        report_problems(str(error.filename or PROGRAM), [problem(kind, error=error)])
        sys.exit(ERROR)
    except Exception as error:  # a player can do nothing with a traceback
        report_problems(PROGRAM, [problem(UsageKind.internal, text=repr(error))])
        sys.exit(ERROR)
