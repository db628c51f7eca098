"""The page of a season. It is for sharing, so it says nothing of the files behind it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...league.groups import Table
from ...league.summary import Summary
from ...league.tournament import Tournament
from ..description import column_blocks
from ..html.render import render
from ..language import _
from . import notice
from . import wording as words
from .bracket import bracket_parts
from .statistics import statistics_grid, statistics_title

# What a phone has room for beside the names, in figures' widths.
_GRID_WIDTH = 27
_SCORE = re.compile(r"([0-9]+-[0-9]+)")


class GridBlock(NamedTuple):
    """As many columns of a grid as fit a phone."""

    columns: range
    rows: list[tuple[str, list[list[words.GridMark]]]]


def season_page(summary: Summary, embedded: bool = False) -> Iterator[bytes]:
    is_tournament = any(tournament.has_entries for tournament in summary.tournaments)
    return render(
        "season.html",
        embedded,
        title=_title(summary),
        summary=summary,
        words=words,
        notice=notice,
        grid_blocks=_grid_blocks,
        bracket_parts=bracket_parts,
        shows_draws=_shows_draws,
        legend=_legend,
        around_scores=_SCORE.split,
        tie_break_title=_("Tie-break"),
        provisional=notice.provisional(summary),
        statistics=None if is_tournament else statistics_grid(summary.totals),
        statistics_title=statistics_title(),
    )


def _title(summary: Summary) -> str:
    tournaments = summary.tournaments
    if not tournaments:
        return words.standings_title(0)
    if len(tournaments) == 1 and tournaments[0].name:
        return tournaments[0].name
    if len(summary.tables) == 1 and not any(tournament.rounds for tournament in tournaments):
        return words.table_title(summary.tables[0])
    return _("Standings")


def _shows_draws(tournament: Tournament) -> bool:
    """Whether the tables need a column of draws: in a competition, only if there can be any."""
    terms = tournament.terms
    if tournament.place is None or "fixed_hands" in terms.rules:
        return True
    lengths = (terms.best_of or 1, *terms.best_of_by_round.values())
    has_draws = any(row.drawn for table in tournament.tables for row in table.rows)
    return has_draws or any(length % 2 == 0 for length in lengths)


def _legend(tournament: Tournament) -> str:
    """How to read the tables and the grids, said once for them all."""
    with_draws = _shows_draws(tournament)
    sentences = [words.figures_legend(with_draws)]
    for table in tournament.tables:
        sentences += words.table_remarks(table, with_draws)
    for table in tournament.tables:
        if table.grid and table.matches:
            sentences += words.grid_legend(table)
    return " ".join(dict.fromkeys(sentences))


def _grid_blocks(table: Table) -> list[GridBlock]:
    if not (table.grid and table.matches):
        return []
    names = [words.short_name(row.entrant) for row in table.rows]
    cells = [[words.marks(cell) for cell in row] for row in table.grid]
    widest = max([3, *(len(mark.text) for row in cells for cell in row for mark in cell)])
    blocks = []
    for columns in column_blocks(len(names), _GRID_WIDTH // (widest + 1)):
        rows = [row[columns.start : columns.stop] for row in cells]
        blocks.append(GridBlock(columns, list(zip(names, rows, strict=True))))
    return blocks
