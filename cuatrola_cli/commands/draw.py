import os
from pathlib import Path

import click

from ..league.draw import Draw, ResultsMissingError, next_stage
from ..league.sections import Section
from ..problems import LeagueKind, UsageKind, refuse
from ..records.saving import replacing
from ..session.seeds import new_seed
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..terminal.streams import complain, report_problems
from ..views.as_json import json_line
from ..views.as_sheet import csv_bytes, workbook_bytes
from ..views.league.digest import read_season
from ..views.league.draw import describe_draw, draw_json, file_stem, sheet_rows
from ..views.league.notes import all_notes, place_text
from ..views.league.notice import meeting_line
from ..views.ruling.match_wording import round_name
from .base import CLEAN, ERROR, Command, Number, Word, json_option


@click.command(cls=Command)
@click.argument("folder", metavar="FOLDER")
@click.option("--seed", type=Number(0))
@click.option("--as", "form", default="xlsx", type=Word("xlsx", "csv"), metavar="xlsx|csv")
@json_option
def draw(folder: str, seed: int | None, form: str, as_json: bool) -> int:
    seed = new_seed() if seed is None else seed
    section = _competition_in(folder)
    try:
        drawn = next_stage(section, seed)
    except ResultsMissingError as error:
        report_problems("cuatrola", error.problems)
        for meeting in error.missing:
            complain(
                "  " + ", ".join(filter(None, (round_name(meeting.round), meeting_line(meeting))))
            )
        return ERROR
    file = _write(folder, section, drawn, form)
    if as_json:
        print(json_line(draw_json(drawn, file, seed)))
    else:
        show(Terminal(), describe_draw(drawn, file, seed))
    return CLEAN


def _competition_in(folder: str) -> Section:
    if not os.path.isdir(folder):
        raise refuse(UsageKind.not_a_folder, text=folder)
    summary, on_documents = read_season(folder)
    notes = [n for n in all_notes(summary, on_documents) if n.kind != "fault"]
    for note in notes:
        complain(f"{place_text(note.place)}: {note.words}")
    if any(note.kind == "error" for note in notes):
        raise refuse(LeagueKind.draw_errors)
    # One that shares a file with records governs only those, so a new sheet would not be its.
    declared = [s for s in summary.sections if s.declared and s.declared.place.file not in summary.files_with_records]  # fmt: skip
    if len(declared) != 1:
        raise refuse(LeagueKind.draw_many if declared else LeagueKind.draw_no_competition)
    return declared[0]


def _write(folder: str, section: Section, drawn: Draw, form: str) -> str:
    rows = list(sheet_rows(drawn, section.competition.best_of or 1))
    content = workbook_bytes(rows) if form == "xlsx" else csv_bytes(rows)
    earlier = {fixture.first.place.file for fixture in section.fixtures if fixture.drawn}
    home = os.path.dirname(section.declared.place.file) if section.declared else folder
    path = Path(home, f"{file_stem(drawn, len(earlier) + 1)}.{form}")

    def check_new() -> None:
        if os.path.lexists(path):
            raise refuse(LeagueKind.draw_exists, text=str(path))

    try:
        with replacing(path, check_new) as file:
            file.write(content)
    except OSError as error:
        raise refuse(UsageKind.output_failed, text=str(path), error=error) from None
    return str(path)
