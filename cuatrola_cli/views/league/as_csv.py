"""A season for a spreadsheet: the tables under one header, then each other part under its own."""

from collections.abc import Iterator

from ...game.seats import PAIRS
from ...league.groups import Table
from ...league.summary import Summary
from ..as_csv import Row, name_cell, text_cell
from ..language import _
from ..words import yes_or_no
from . import wording as words


def season_rows(summary: Summary) -> Iterator[Row]:
    named = any(section.name for section in summary.sections)
    grouped = any(table.group for table in summary.tables)

    def titles(*more: str, group: bool = grouped) -> list[str]:
        return [_("Competition")] * named + [_("Group")] * group + list(more)

    def stage(table: Table) -> list[str]:
        return [name_cell(table.competition)] * named + [name_cell(table.group)] * grouped

    extra = not summary.plain
    header = titles(
        _("Position"),
        words.entrant_title(summary.tables[0].by if summary.tables else summary.by),
        *words.figure_titles(),
    )
    yield header + [_("Tie-break")] * extra
    for table in summary.tables:
        for row in table.rows:
            name, step = words.entrant_name(row.entrant), words.decided_by(row.decided_by)
            yield [*stage(table), row.position, name_cell(name), *row.figures, *[step] * extra]
    if summary.rounds:
        yield []
        both = (f"{title} {p + 1}" for title in (_("Pair"), _("Wins"), _("Marker")) for p in PAIRS)
        yield titles(_("Round"), _("Date"), *both, _("Won by"), _("Walkover"), group=False)
        yield from _round_rows(summary, named)
    for table in summary.tables:
        if table.grid:
            names = [name_cell(words.short_name(row.entrant)) for row in table.rows]
            yield []
            yield titles(_("Pair"), *names)
            # In letters, since a spreadsheet would take 5-3 for a date.
            for name, cells in zip(names, table.grid, strict=True):
                results = (" ".join(words.letter(met.ending) for met in cell) for cell in cells)
                yield [*stage(table), name, *results]
    if any(table.to_play for table in summary.tables):
        yield []
        yield titles(*(f"{_('Pair')} {pair + 1}" for pair in PAIRS), _("Still to be played"))
        for table in summary.tables:
            for pairs, meetings in table.to_play:
                yield [*stage(table), *(name_cell(words.short_name(p)) for p in pairs), meetings]


def _round_rows(summary: Summary, named: bool) -> Iterator[Row]:
    for found in summary.rounds:
        for pairs, meeting, _provisional in found.series:
            series = meeting.series
            names = [name_cell(words.entrant_name(pair)) for pair in pairs]
            yield [
                *[name_cell(found.competition)] * named,
                name_cell(found.name),
                text_cell(meeting.date),
                *names,
                *series.wins,
                *meeting.marker,
                None if series.winner is None else names[series.winner],
                yes_or_no(series.walkover),
            ]
