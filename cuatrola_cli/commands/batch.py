from contextlib import ExitStack, closing
from pathlib import Path

import click

from ..analysis.workers import core_count
from ..league.folders import find_sources
from ..league.standings import standings as rank
from ..problems.problem import refuse
from ..records.vocabulary import Words
from ..views import as_csv
from ..views.as_json import json_line
from ..views.help import BY_WANTED
from ..views.language import _, current_language
from ..views.league_report import Report, season_json, show_season
from ..views.progress import progress_bar
from ..views.streams import complain
from ..views.terminal import Terminal
from .base import CLEAN, Command, Number, Overrides, html_option, json_option, rule_option
from .digest import Wanted, digest_all
from .outputs import STANDARD_OUTPUT, check_output, output

_BY = Words("pair", "player")
# Below this, starting the workers takes longer than the work.
_BYTES_FOR_WORKERS = 200_000


def _by(_ctx: click.Context, _param: click.Parameter, typed: str) -> str:
    if by := _BY.find(typed):
        return by
    raise click.BadParameter(_(BY_WANTED))


@click.command(cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--by", default="pair", metavar="pair|player", callback=_by)
@click.option("--analyse", "--analyze", "analyse", is_flag=True)
@json_option
@click.option("--standings", is_flag=True)
@click.option("--csv", is_flag=False, flag_value=STANDARD_OUTPUT, metavar="[FILE]")
@click.option("--per-hand", is_flag=True)
@html_option
@click.option("--jobs", type=Number(1, 61))
@rule_option
def batch(
    paths: tuple[str, ...],
    by: str,
    analyse: bool,
    as_json: bool,
    standings: bool,
    csv: str | None,
    per_hand: bool,
    html: str | None,
    jobs: int | None,
    overrides: Overrides,
) -> int:
    on_stdout = [as_json or standings, csv == STANDARD_OUTPUT, html == STANDARD_OUTPUT]
    if sum(on_stdout) > 1:
        raise refuse("two_on_stdout")
    if csv and html and Path(csv).resolve() == Path(html).resolve():
        raise refuse("same_output")
    if per_hand and csv is None:
        raise refuse("per_hand_needs_csv")
    sources = find_sources(paths)
    for name, suffix in ((csv, ".csv"), (html, ".html")):
        if name is not None:
            check_output(name, suffix, (source.path for source in sources))
    if jobs is None:
        jobs = core_count() if analyse or sum(s.size for s in sources) > _BYTES_FOR_WORKERS else 1
    json_lines = as_json and not standings
    needs_report = not json_lines or html is not None or (csv is not None and not per_hand)
    wanted = Wanted(overrides, current_language(), analyse, needs_report, json_lines, per_hand)

    report, status = Report(), CLEAN
    with ExitStack() as stack:
        sheet = None if csv is None else stack.enter_context(output(csv))
        if sheet:
            sheet.write(as_csv.BYTE_ORDER_MARK + as_csv.encoded([as_csv.hands_header()] * per_hand))
        progress = stack.enter_context(progress_bar(streaming=any(on_stdout)))
        for digest in stack.enter_context(
            closing(digest_all(sources, wanted, min(jobs, len(sources)), progress))
        ):
            status = max(status, digest.status)
            report.merge(digest.report)
            for error in digest.errors:
                complain(error)
            if digest.json_lines:
                print("\n".join(digest.json_lines), flush=True)
            if sheet:
                sheet.writelines(digest.hand_rows)
        if sheet and not per_hand:
            sheet.write(as_csv.encoded(as_csv.standings_rows(rank(report.season.matches, by), by)))

    if html is not None:
        from ..views.html.league_page import season_page  # Jinja2 is slow to import

        with output(html) as page:
            page.writelines(season_page(report, by, [source.path for source in sources]))
    if standings:
        print(json_line(season_json(report, by)))
    elif not any(on_stdout):
        show_season(Terminal(), report, by)
    return status
