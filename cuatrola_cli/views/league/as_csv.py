"""A season for a spreadsheet: the tables under one header, then each other part under its own."""

from collections.abc import Iterator

from ...league.groups import Table
from ...league.knock_out import Stage
from ...league.meetings import Meeting
from ...league.summary import Summary
from ..as_csv import Row, name_cell, text_cell
from ..language import _
from ..words import yes_or_no
from . import notice
from . import wording as words


def season_rows(summary: Summary) -> Iterator[Row]:
    sheet = _SeasonSheet(summary)
    yield from sheet.standings()
    for part in (sheet.rounds(), *map(sheet.grid, summary.tables), sheet.to_play(), sheet.doubts()):
        if part:
            yield []
            yield from part


class _SeasonSheet:
    """Each part begins with columns for the competition and the group, if any has a name."""

    def __init__(self, summary: Summary) -> None:
        self._summary = summary
        self._has_competitions = any(tournament.name for tournament in summary.tournaments)
        self._has_groups = any(table.group for table in summary.tables)

    def _competition_column(self, text: str) -> list[str]:
        return [name_cell(text)] if self._has_competitions else []

    def _first_columns(self, competition: str, group: str) -> list[str]:
        group_column = [name_cell(group)] if self._has_groups else []
        return self._competition_column(competition) + group_column

    def _header(self, *titles: str) -> Row:
        return [*self._first_columns(_("Competition"), _("Group")), *titles]

    def standings(self) -> Iterator[Row]:
        summary = self._summary
        by = summary.tables[0].by if summary.tables else summary.by
        titles = [_("Position"), words.entrant_title(by), *words.figure_titles()]
        if not summary.plain:
            titles.append(_("Tie-break"))
        yield self._header(*titles)
        for table in summary.tables:
            for row in table.rows:
                name = name_cell(words.entrant_name(row.entrant))
                cells: list[str | int] = [row.position, name, *words.figures(row)]
                if not summary.plain:
                    cells.append(words.decided_by(row.decided_by))
                yield [*self._first_columns(table.competition, table.group), *cells]

    def rounds(self) -> list[Row]:
        rows: list[Row] = [
            [*self._competition_column(tournament.name), *_result_cells(stage, meeting)]
            for tournament in self._summary.tournaments
            for stage in tournament.rounds
            for meeting in stage.meetings
            if meeting.state == "result"
        ]
        header = [
            *self._competition_column(_("Competition")),
            _("Round"),
            _("Date"),
            *_numbered(_("Pair")),
            *_numbered(_("Wins")),
            *_numbered(_("Marker")),
            _("Won by"),
            _("Walkover"),
        ]
        return [header, *rows] if rows else []

    def grid(self, table: Table) -> list[Row]:
        if not table.grid:
            return []
        names = [name_cell(words.short_name(row.entrant)) for row in table.rows]
        rows = [self._header(_("Pair"), *names)]
        for name, cells in zip(names, table.grid, strict=True):
            # In letters, since a spreadsheet would take 5-3 for a date.
            results = [" ".join(words.letter(met.ending) for met in cell) for cell in cells]
            rows.append([*self._first_columns(table.competition, table.group), name, *results])
        return rows

    def to_play(self) -> list[Row]:
        rows: list[Row] = []
        for table in self._summary.tables:
            for pairs, meetings in table.to_play:
                names = [name_cell(words.short_name(pair)) for pair in pairs]
                rows.append(
                    [*self._first_columns(table.competition, table.group), *names, meetings]
                )
        header = self._header(*_numbered(_("Pair")), _("Still to be played"))
        return [header, *rows] if rows else []

    def doubts(self) -> list[Row]:
        rows: list[Row] = [
            [text_cell(sentence)]
            for tournament in self._summary.tournaments
            for sentence in notice.doubt_sentences(tournament)
        ]
        return [[notice.doubts_title()], *rows] if rows else []


def _numbered(title: str) -> list[str]:
    return [f"{title} 1", f"{title} 2"]


def _result_cells(stage: Stage, meeting: Meeting) -> Row:
    winner = name_cell(words.entrant_name(meeting.winner)) if meeting.winner else None
    return [
        name_cell(stage.name),
        text_cell(meeting.date),
        *(name_cell(words.entrant_name(pair)) for pair in meeting.pairs),
        *meeting.series.wins,
        *meeting.marker,
        winner,
        yes_or_no(meeting.series.walkover),
    ]
