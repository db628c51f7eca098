"""What leaves the desk: the text for the chat, the page to print, and the sheets."""

from flask import abort
from werkzeug.wrappers import Response

from ...session.desk.state import plain_stem
from ...views import as_csv
from ...views.as_sheet import can_write_workbooks, csv_bytes, workbook_bytes
from ...views.desk.results_sheet import results_rows
from ...views.language import _
from ...views.league.as_csv import season_rows
from ...views.league.notice import chat_lines
from ...views.league.page import season_page
from ..permissions import allow, organiser
from .acting import desk_screen, desk_to_show, screens

_CSV = "text/csv"
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@screens.get("/<id>/share")
@allow(organiser)
def share(id: str) -> Response:
    text = "\n".join(chat_lines(desk_to_show(id).summary))
    return desk_screen("share", id=id, text=text, has_workbooks=can_write_workbooks())


@screens.get("/<id>/page")
@allow(organiser)
def page(id: str) -> Response:
    inner = b"".join(season_page(desk_to_show(id).summary, embedded=True)).decode()
    return desk_screen("page", id=id, inner=inner)


@screens.get("/<id>/results.csv")
@allow(organiser)
def results_csv(id: str) -> Response:
    tournament = desk_to_show(id).tournament
    stem = _stem(tournament.name, _("Results"))
    return _download(csv_bytes(results_rows(tournament)), _CSV, f"{stem}.csv")


@screens.get("/<id>/results.xlsx")
@allow(organiser)
def results_workbook(id: str) -> Response:
    if not can_write_workbooks():
        abort(404)
    tournament = desk_to_show(id).tournament
    stem = _stem(tournament.name, _("Results"))
    return _download(workbook_bytes(results_rows(tournament)), _WORKBOOK, f"{stem}.xlsx")


@screens.get("/<id>/standings.csv")
@allow(organiser)
def standings_csv(id: str) -> Response:
    desk = desk_to_show(id)
    content = as_csv.BYTE_ORDER_MARK + as_csv.encoded(season_rows(desk.summary))
    stem = _stem(desk.tournament.name, _("Standings"))
    return _download(content, _CSV, f"{stem}.csv")


def _stem(competition: str, content: str) -> str:
    return plain_stem(f"{competition} {content}")


def _download(content: bytes, kind: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, mimetype=kind, headers=headers)
