"""Taking a match away: its result as text, and its record as a file."""

from dataclasses import replace

from flask import Blueprint, Response
from werkzeug.wrappers import Response as AnyResponse

from ..records.writer import write_record
from ..referee.match_ruling import Ruling
from ..views.language import _
from ..views.ruling.match_wording import match_state
from ..views.words import pairs_heading, score_text
from .forms import settings_of
from .news import match_title
from .permissions import allow, anyone
from .score import match_screen
from .taps import open_match

screens = Blueprint("sharing", __name__)


@screens.get("/match/<id>/share")
@allow(anyone)
def share(id: str) -> AnyResponse:
    with open_match(id) as table:
        return match_screen("match/share.html", table, lines=_result_lines(table.match.ruling))


@screens.get("/match/<id>/record")
@allow(anyone)
def record(id: str) -> Response:
    with open_match(id) as table:
        ruling = table.match.ruling
    # With its rules in full, the record gets the same ruling away from its competition.
    text = write_record(replace(ruling.record, rules=settings_of(ruling.rules)))
    response = Response(text, content_type="application/yaml; charset=utf-8")
    response.headers.set("Content-Disposition", "attachment", filename=f"cuatrola-{id[:8]}.yaml")
    return response


def _result_lines(ruling: Ruling) -> list[str]:
    lines = [match_title(ruling.record), pairs_heading(ruling.record.players), match_state(ruling)]
    markers = [score_text(hand.running) for hand in ruling.hands if hand.scored and hand.running]
    if markers:
        lines.append(_("Hand by hand: {markers}").format(markers=", ".join(markers)))
    return [line for line in lines if line]
