import gc
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import BinaryIO

import click

from ..analysis.workers import core_count
from ..league.folders import Source, find_sources, is_no_input, note_on_unread
from ..league.season import Season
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
from ..views.league.doubts import doubt_lines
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
from .digest import Digest, Wanted, digest_all
from .outputs import STANDARD_OUTPUT, check_output, output

_BY = Words("pair", "player")
# Below this, starting the workers takes longer than the work.
_BYTES_FOR_WORKERS = 200_000


@dataclass(frozen=True)
class _Outputs:
    """What the options ask to be printed and written."""

    json_lines: bool
    standings: bool
    text: bool
    csv: str | None
    per_hand: bool
    html: str | None

    @property
    def on_stdout(self) -> int:
        """How many of the outputs take standard output, in place of the usual report."""
        as_json = self.json_lines or self.standings
        return [
            as_json,
            self.text,
            self.csv == STANDARD_OUTPUT,
            self.html == STANDARD_OUTPUT,
        ].count(True)

    @property
    def files(self) -> list[str]:
        return [name for name in (self.csv, self.html) if name and name != STANDARD_OUTPUT]

    @property
    def has_notice(self) -> bool:
        """Whether one of the outputs gives the standings with no room for notes."""
        return self.text or self.html is not None or (self.csv is not None and not self.per_hand)

    def check(self) -> None:
        if self.on_stdout > 1:
            raise refuse(UsageKind.two_on_stdout)
        if self.csv and self.html and os.path.realpath(self.csv) == os.path.realpath(self.html):
            raise refuse(LeagueKind.same_output)
        if self.per_hand and self.csv is None:
            raise refuse(LeagueKind.per_hand_needs_csv)

    def check_against(self, sources: Sequence[Source]) -> None:
        for name, suffix in ((self.csv, ".csv"), (self.html, ".html")):
            if name is not None:
                check_output(name, suffix, (source.path for source in sources))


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
    outputs = _Outputs(
        json_lines=as_json and not standings,
        standings=standings,
        text=text,
        csv=csv,
        per_hand=per_hand,
        html=html,
    )
    outputs.check()
    sources, not_read = find_sources(paths)
    if csv:
        sources = _without_output(sources, csv)
    outputs.check_against(sources)
    wanted = Wanted(
        overrides=overrides,
        language=current_language(),
        analyse=analyse,
        season=outputs.has_notice or not outputs.json_lines,
        json_lines=outputs.json_lines,
        hand_rows=per_hand,
    )

    with ExitStack() as stack:
        sheet = None if csv is None else stack.enter_context(output(csv))
        whole = _read_all(sources, wanted, _jobs(jobs, sources, analyse), sheet, outputs)
        whole.season.notes[:0] = map(note_on_unread, not_read)
        summary = _summarise_without_collecting(whole.season, by)
        for place, found in summary.errors_between_files:
            complain(problem_line(place.file, found))
        if outputs.files and (summary.held_back or not whole.records):
            _print_season(summary, whole.notes, outputs)
            raise refuse(LeagueKind.outputs_kept, names=outputs.files)  # which drops the draft
        if sheet and not per_hand:
            sheet.write(as_csv.encoded(season_rows(summary)))

    if html is not None:
        from ..views.league.page import season_page  # Jinja2 is slow to import

        with output(html) as page:
            page.writelines(season_page(summary))
    _print_season(summary, whole.notes, outputs)
    if summary.errors or whole.failed:
        return ERROR
    return FAULT if whole.has_fault else CLEAN


def _summarise_without_collecting(season: Season, by: By | None) -> Summary:
    """All that a summary makes stays alive, so the garbage collector would only lose time."""
    gc.disable()
    try:
        return summarise(season, by)
    finally:
        gc.enable()


def _jobs(asked: int | None, sources: Sequence[Source], analyse: bool) -> int:
    is_much_work = analyse or sum(source.size for source in sources) > _BYTES_FOR_WORKERS
    jobs = asked or (core_count() if is_much_work else 1)
    return max(1, min(jobs, len(sources)))


def _without_output(sources: list[Source], csv: str) -> list[Source]:
    """The sources without the file that `--csv` will write. Refuses if that file has results."""
    if not (csv.lower().endswith(".csv") and os.path.isfile(csv)):
        return sources
    if not is_no_input(csv) and holds_results(csv):
        raise refuse(UsageKind.output_is_input, text=csv, suffix=".csv")
    return [source for source in sources if os.path.realpath(source.path) != os.path.realpath(csv)]


def _read_all(
    sources: Sequence[Source], wanted: Wanted, jobs: int, sheet: BinaryIO | None, outputs: _Outputs
) -> Digest:
    """Read every source into one digest. Errors, JSON lines and rows of hands go out at once."""
    if sheet:
        sheet.write(as_csv.BYTE_ORDER_MARK)
        if outputs.per_hand:
            sheet.write(as_csv.encoded([as_csv.hands_header()]))
    whole = Digest()
    with (
        progress_bar(streaming=outputs.on_stdout > 0) as progress,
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


def _print_season(summary: Summary, on_hands: Sequence[Worded], outputs: _Outputs) -> None:
    if outputs.standings:
        print("\n".join(map(json_line, season_json(summary, on_hands))))
    elif not outputs.on_stdout:
        show(Terminal(), describe_season(summary, on_hands))
    else:
        if outputs.text:
            print("\n".join(chat_lines(summary)))
        _tell_the_organiser(summary, outputs)


def _tell_the_organiser(summary: Summary, outputs: _Outputs) -> None:
    """Notes and doubts go to standard error when standard output has no room for them."""
    for note in all_notes(summary):
        is_about_standings = note.kind not in ("error", "fault", *FINDING_TITLES)
        if note.kind == "not_read" or (outputs.has_notice and is_about_standings):
            complain(f"{place_text(note.place)}: {note.words}")
    for doubt in summary.doubts:
        for line in doubt_lines(doubt):
            complain(line)
