from itertools import islice

import click

from ..analysis.workers import Workers, core_count
from ..game.rules import DEFAULT_RULES
from ..problems import AnalysisKind, refuse
from ..session.drill import USUAL_COUNT, fresh_problems, own_problems
from ..session.seeds import new_seed
from ..terminal.drill import run_drill
from ..terminal.progress import progress_bar
from .base import CLEAN, Command, Number, Overrides, rule_option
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
    if files:
        return _drill_own_mistakes(files, player, count, overrides)
    if player is not None:
        raise refuse(AnalysisKind.drill_player)
    if seed is None:
        seed = new_seed()
    with Workers(core_count()) as workers:
        problems = fresh_problems(seed, DEFAULT_RULES.changed(overrides), workers)
        run_drill(islice(problems, count), seed)
    return CLEAN


def _drill_own_mistakes(
    files: tuple[str, ...], player: str | None, count: int, overrides: Overrides
) -> int:
    run = Run(list(record_files(files)), as_json=False)
    if hands := studied_in(run, overrides, None, player):
        with Workers(core_count()) as workers, progress_bar() as progress:
            problems = own_problems(hands, count, workers, progress)
        run_drill(problems, seed=None)
    return run.status
