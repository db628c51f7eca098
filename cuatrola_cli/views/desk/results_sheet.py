"""Every meeting of a competition as a sheet, which `batch` reads as the same results."""

from ...league.meetings import Meeting
from ...league.tournament import Tournament
from ..as_csv import Row
from ..league.draw import column_titles, pair_cell
from ..league.wording import round_title
from ..words import keyword

_Cells = dict[str, str | int | None]


def results_rows(tournament: Tournament) -> list[Row]:
    titles = column_titles()
    rows: list[Row] = [list(titles.values())]
    for meeting in tournament.meetings:
        for cells in _cells_of(meeting):
            rows.append([cells.get(column) for column in titles])
    return rows


def _cells_of(meeting: Meeting) -> list[_Cells]:
    """A row for each match, and one more for a walkover or for a match that is still to come."""
    series = meeting.series
    endings: list[_Cells] = [{"score 1": own, "score 2": other} for own, other in series.markers]
    if series.walkover:
        endings.append(
            {"walkover": pair_cell(meeting.winner) if meeting.winner else keyword("none")}
        )
    elif not series.over:
        endings.append({})
    if (meeting.best_of or 1) > 1:
        for number, ending in enumerate(endings, 1):
            ending["match"] = number
    shared: _Cells = {
        "group": meeting.group or None,
        "round": int(meeting.round) if meeting.round.isdecimal() else round_title(meeting.round),
        "table": int(meeting.table) if meeting.table.isdecimal() else meeting.table,
        "pair 1": pair_cell(meeting.pairs[0]),
        "pair 2": pair_cell(meeting.pairs[1]),
    }
    return [shared | ending for ending in endings]
