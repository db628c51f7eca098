"""What all commands share: translated help, common options and exit statuses."""

import sys
from collections.abc import Callable
from typing import Any

import click

from ..game.rules import Setting
from ..problems import UsageKind, refuse
from ..records.values import parse_rule_options
from ..views import help as help_texts
from ..views.language import _, find_language
from .wildcards import at_home, expanded

Overrides = dict[str, Setting]

# Exit statuses.
CLEAN = 0
FAULT = 1
ERROR = 2

_MOST_DIGITS = 18
SHELL_EXPANDS = sys.platform != "win32"


class Command(click.Command):
    """A command whose help comes from `views.help`, in the language of the moment."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The language is chosen before parsing; this only checks and documents it.
        self.params.append(
            click.Option(["--lang"], metavar="LANG", expose_value=False, callback=_check_language)
        )
        self._metavars = {param: param.metavar for param in self.params if param.metavar}

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        self.options_metavar = help_texts.placeholder("[OPTIONS]")
        self.subcommand_metavar = help_texts.placeholder("COMMAND [ARGS]...")
        for param, english in self._metavars.items():
            param.metavar = help_texts.placeholder(english)
        if SHELL_EXPANDS:
            return super().parse_args(ctx, args)
        rest = super().parse_args(ctx, list(map(at_home, args)))
        self._expand_wildcards(ctx)
        return rest

    def _expand_wildcards(self, ctx: click.Context) -> None:
        """Replace each input that has * or ? with the files that it matches."""
        for param, english in self._metavars.items():
            # Only inputs come in lists. A file to write must never become another's name.
            if param.nargs == -1 and ("FILE" in english or "PATH" in english):
                ctx.params[param.name] = expanded(ctx.params[param.name] or ())
        if self.name == "rules" and ctx.params["file"]:  # the one input that comes alone
            ctx.params["file"] = expanded([ctx.params["file"]])[0]

    @property
    def texts(self) -> help_texts.Help:
        return help_texts.COMMANDS.get(self.name or "", help_texts.MAIN)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = f"{_(self.texts.summary)}\n\n{_(self.texts.details)}"
        for param in self.get_params(ctx):
            if isinstance(param, click.Option):
                name = "help" if "--help" in param.opts else str(param.name)
                own = help_texts.OPTIONS.get(f"{self.name}.{name}")
                param.help = _(own or help_texts.OPTIONS[name])
        super().format_help(ctx, formatter)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_(help_texts.EXAMPLES)):
            for example in self.texts.examples:
                formatter.write(f"  {example}\n")


class Number(click.ParamType[int]):
    name = "N"

    def __init__(self, least: int, most: int | None = None) -> None:
        self.least = least
        self.most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value)
        if not self._accepts(text):
            self.fail(help_texts.number_wanted(text, self.least, self.most), param, ctx)
        return int(text)

    def _accepts(self, text: str) -> bool:
        if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
            return False
        return int(text) >= self.least and (self.most is None or int(text) <= self.most)


class Word(click.ParamType[str]):
    name = "WORD"

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = str(value).lower().lstrip(".")
        if word not in self.choices:
            self.fail(help_texts.word_wanted(self.choices), param, ctx)
        return word


def _check_language(_ctx: click.Context, _param: click.Parameter, name: str | None) -> None:
    if name is not None and not find_language(name):
        raise click.BadParameter(_(help_texts.LANGUAGE_WANTED))


files_argument = click.argument("files", nargs=-1, required=True, metavar="FILE...")
rule_option = click.option(
    "--rule",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    callback=lambda _ctx, _param, typed: parse_rule_options(typed),
)
json_option = click.option("--json", "as_json", is_flag=True)
hand_option = click.option("--hand", "number", type=Number(1))
html_option = click.option("--html", metavar="FILE")
exact_option = click.option("--exact", is_flag=True)
samples_option = click.option("--samples", type=Number(10))


def on_records(command: Callable[..., int]) -> Callable[..., int]:
    """The options of a command that reports on the records of some files."""
    for add_option in (html_option, json_option, rule_option, hand_option, files_argument):
        command = add_option(command)
    return command


def refuse_together(**given: object) -> None:
    """Refuse options of which at most one may be given."""
    names = [f"--{name}" for name, value in given.items() if value not in (None, False)]
    if len(names) > 1:
        raise refuse(UsageKind.options_clash, names=names)
