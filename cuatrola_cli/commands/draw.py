import os

import click

from ..league.draw import DoubtsError, ResultsMissingError, next_stage
from ..league.draw_files import save_draw
from ..league.reading import read_folder
from ..league.tournament import Tournament
from ..problems import LeagueKind, UsageKind, refuse
from ..session.seeds import new_seed
from ..terminal.printing import show
from ..terminal.screen import Terminal
from ..terminal.streams import complain, report_problems
from ..views.as_json import json_line
from ..views.as_sheet import csv_bytes, workbook_bytes
from ..views.league.doubts import doubt_lines
from ..views.league.draw import describe_draw, draw_json, file_stem, sheet_rows
from ..views.league.notes import all_notes, place_text
from ..views.league.notice import meeting_line
from ..views.league.wording import round_title
from .base import CLEAN, ERROR, Command, Number, Word, json_option


@click.command(cls=Command)
@click.argument("folder", metavar="FOLDER")
@click.option("--seed", type=Number(0))
@click.option("--as", "form", default="xlsx", type=Word("xlsx", "csv"), metavar="xlsx|csv")
@click.option("--redo", is_flag=True)
@click.option("--without", multiple=True, metavar="NAME")
@json_option
def draw(
    folder: str, seed: int | None, form: str, redo: bool, without: tuple[str, ...], as_json: bool
) -> int:
    if seed is None:
        seed = new_seed()
    tournament = _competition_in(folder)
    try:
        drawn = next_stage(tournament, seed, redo, without)
    except ResultsMissingError as error:
        report_problems("cuatrola", error.problems)
        for meeting in error.missing:
            parts = round_title(meeting.round), meeting_line(meeting)
            complain("  " + ", ".join(filter(None, parts)))
        return ERROR
    except DoubtsError as error:
        report_problems("cuatrola", error.problems)
        for doubt in error.doubts:
            for line in doubt_lines(doubt):
                complain("  " + line)
        return ERROR

    rows = list(sheet_rows(drawn))
    content = workbook_bytes(rows) if form == "xlsx" else csv_bytes(rows)
    saved = save_draw(drawn, f"{file_stem(drawn)}.{form}", content)
    for doubt in drawn.doubts:
        for line in doubt_lines(doubt):
            complain(line)
    if as_json:
        print(json_line(draw_json(drawn, saved, seed)))
    else:
        show(Terminal(), describe_draw(drawn, saved, seed))
    return CLEAN


def _competition_in(folder: str) -> Tournament:
    if not os.path.isdir(folder):
        raise refuse(UsageKind.not_a_folder, text=folder)
    summary = read_folder(folder)
    for note in all_notes(summary):
        if note.reason != "no_meeting":  # its remedy is this very draw
            complain(f"{place_text(note.place)}: {note.words}")
    if summary.errors:
        raise refuse(LeagueKind.draw_errors)
    return summary.to_draw()
