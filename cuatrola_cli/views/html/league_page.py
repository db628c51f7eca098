"""The page of a season."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from ...league.season import Place
from ...league.standings import standings
from ..language import _
from ..league_report import (
    Report,
    note_groups,
    place_text,
    season_title,
    standings_grid,
    statistics_grid,
    tie_break,
)
from .render import render


def season_page(report: Report, by: str, files: Sequence[str]) -> Iterator[bytes]:
    # The page is for sharing, so it does not tell where the files are kept.
    paths = {file: Path(file).absolute().parts for file in files}
    folders = zip(*(parts[:-1] for parts in paths.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, folders)))

    def where(place: Place) -> str:
        return place_text(place._replace(file="/".join(paths[place.file][shared:])))

    season = report.season
    return render(
        "season.html",
        title=season_title(season),
        standings=standings_grid(standings(season.matches, by), by),
        tie_break=tie_break(),
        groups=note_groups(report, where),
        where=where,
        statistics_title=_("Statistics of every hand read"),
        statistics=statistics_grid(season),
    )
