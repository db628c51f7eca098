import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from typing import BinaryIO

import click

from ..analysis.workers import core_count
from ..league.folders import Source, find_sources, is_no_input, note_on_unread
from ..league.standings import By
from ..league.summary import Summary, summarise
from ..problems import LeagueKind, UsageKind, refuse
from ..records.sheet_reader import holds_results
from ..records.vocabulary import Words
from ..terminal.printing import show
from ..terminal.progress import progress_bar
from ..terminal.screen import Terminal
from ..terminal.streams import complain
from ..views import as_csv
from ..views.as_json import json_line
from ..views.errors import problem_line
from ..views.help import BY_WANTED
from ..views.language import _, current_language
from ..views.league.as_csv import season_rows
from ..views.league.as_json import season_json
from ..views.league.digest import Digest, Wanted, digest_all
from ..views.league.notes import FINDING_TITLES, Worded, all_notes, place_text
from ..views.league.notice import chat_lines
from ..views.league.report import describe_season
from .base import (
    CLEAN,
    ERROR,
    FAULT,
    Command,
    Number,
    Overrides,
    html_option,
    json_option,
    rule_option,
)
from .outputs import STANDARD_OUTPUT, check_output, output

_BY = Words("pair", "player")
# Below this, starting the workers takes longer than the work.
_BYTES_FOR_WORKERS = 200_000


def _by(_ctx: click.Context, _param: click.Parameter, typed: str | None) -> By | None:
    if typed is None:
        return None
    if by := _BY.find(typed):
        return "pair" if by == "pair" else "player"
    raise click.BadParameter(_(BY_WANTED))


@click.command(cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--by", metavar="pair|player", callback=_by)
@click.option("--analyse", "--analyze", "analyse", is_flag=True)
@json_option
@click.option("--standings", is_flag=True)
@click.option("--text", is_flag=True)
@click.option("--csv", is_flag=False, flag_value=STANDARD_OUTPUT, metavar="[FILE]")
@click.option("--per-hand", is_flag=True)
@html_option
@click.option("--jobs", type=Number(1, 61))
@rule_option
def batch(
    paths: tuple[str, ...],
    by: By | None,
    analyse: bool,
    as_json: bool,
    standings: bool,
    text: bool,
    csv: str | None,
    per_hand: bool,
    html: str | None,
    jobs: int | None,
    overrides: Overrides,
) -> int:
    on_stdout = [as_json or standings, text, csv == STANDARD_OUTPUT, html == STANDARD_OUTPUT]
    if sum(on_stdout) > 1:
        raise refuse(UsageKind.two_on_stdout)
    if csv and html and os.path.realpath(csv) == os.path.realpath(html):
        raise refuse(LeagueKind.same_output)
    if per_hand and csv is None:
        raise refuse(LeagueKind.per_hand_needs_csv)
    sources, not_read = find_sources(paths)
    if csv:
        sources = _without_output(sources, csv)
    for name, suffix in ((csv, ".csv"), (html, ".html")):
        if name is not None:
            check_output(name, suffix, (source.path for source in sources))
    if jobs is None:
        jobs = core_count() if analyse or sum(s.size for s in sources) > _BYTES_FOR_WORKERS else 1
    json_lines = as_json and not standings
    needs_season = not json_lines or html is not None or (csv is not None and not per_hand)
    wanted = Wanted(overrides, current_language(), analyse, needs_season, json_lines, per_hand)
    files = [name for name in (csv, html) if name not in (None, STANDARD_OUTPUT)]

    def print_season(summary: Summary, notes: Sequence[Worded]) -> None:
        if standings:
            print("\n".join(map(json_line, season_json(summary, notes))))
        elif not any(on_stdout):
            show(Terminal(), describe_season(summary, notes))
        else:
            if text:
                print("\n".join(chat_lines(summary, notes)))
            in_standings = text or html is not None or (csv is not None and not per_hand)
            _name_what_is_missing(all_notes(summary, notes), in_standings)

    with ExitStack() as stack:
        sheet = None if csv is None else stack.enter_context(output(csv))
        if sheet:
            sheet.write(as_csv.BYTE_ORDER_MARK + as_csv.encoded([as_csv.hands_header()] * per_hand))
        whole = _read_all(sources, wanted, max(1, min(jobs, len(sources))), sheet, any(on_stdout))
        whole.season.notes[:0] = map(note_on_unread, not_read)
        summary = summarise(whole.season, by)
        for place, found in summary.errors:
            complain(problem_line(place.file, found))
        if files and (not whole.records or summary.held_back):
            print_season(summary, whole.notes)
            raise refuse(LeagueKind.outputs_kept, names=files)  # leaving this way drops the draft
        if sheet and not per_hand:
            sheet.write(as_csv.encoded(season_rows(summary)))

    if html is not None:
        from ..views.league.page import season_page  # Jinja2 is slow to import

        with output(html) as page:
            page.writelines(season_page(summary, whole.notes))
    print_season(summary, whole.notes)
    return ERROR if summary.errors or whole.failed else FAULT if whole.has_fault else CLEAN


def _without_output(sources: list[Source], csv: str) -> list[Source]:
    """A sheet of results is never written over. Any other CSV of that name is no input."""
    if not (csv.lower().endswith(".csv") and os.path.isfile(csv)):
        return sources
    if not is_no_input(csv) and holds_results(csv):
        raise refuse(UsageKind.output_is_input, text=csv, suffix=".csv")
    return [s for s in sources if os.path.realpath(s.path) != os.path.realpath(csv)]


def _read_all(
    sources: Sequence[Source], wanted: Wanted, jobs: int, sheet: BinaryIO | None, streaming: bool
) -> Digest:
    """Print or write what streams, and gather the rest."""
    whole = Digest()
    with (
        progress_bar(streaming=streaming) as progress,
        closing(digest_all(sources, wanted, jobs, progress)) as digests,
    ):
        for digest in digests:
            whole.merge(digest)
            for error in digest.errors:
                complain(error)
            if digest.json_lines:
                print("\n".join(digest.json_lines), flush=True)
            if sheet:
                sheet.writelines(digest.hand_rows)
    return whole


def _name_what_is_missing(notes: Iterable[Worded], in_standings: bool) -> None:
    """On standard error, for an output that has no room for notes."""
    for note in notes:
        if note.kind == "not_read" or (
            in_standings and note.kind not in ("error", "fault", *FINDING_TITLES)
        ):
            complain(f"{place_text(note.place)}: {note.words}")
