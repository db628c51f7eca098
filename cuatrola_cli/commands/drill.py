from itertools import islice

import click

from ..analysis.workers import Workers, core_count
from ..game.rules import DEFAULT_RULES
from ..problems import AnalysisKind, refuse
from ..session.drill import USUAL_COUNT, fresh_problems, own_problems
from ..session.seeds import new_seed
from ..terminal.drill import run_drill
from .base import Command, Number, Overrides, rule_option
from .documents import Run
from .studying import record_files, studied_in


@click.command(cls=Command)
@click.argument("files", nargs=-1, metavar="[PATH]...")
@click.option("--player", metavar="NAME")
@click.option("--count", type=Number(1), default=USUAL_COUNT)
@click.option("--seed", type=Number(0))
@rule_option
def drill(
    files: tuple[str, ...], player: str | None, count: int, seed: int | None, overrides: Overrides
) -> int:
    if player is not None and not files:
        raise refuse(AnalysisKind.drill_player)
    run, seed = (
        Run(list(record_files(files)), False),
        new_seed() if seed is None else seed,
    )
    with Workers(core_count()) as workers:
        if not files:
            problems = fresh_problems(seed, DEFAULT_RULES.changed(overrides), workers)
        elif hands := studied_in(run, overrides, None, player):
            problems = own_problems(hands, seed, workers)
        else:
            return run.status
        run_drill(islice(problems, count), seed)
    return run.status
