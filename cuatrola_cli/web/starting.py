"""Starting a match."""

import datetime
from collections import Counter
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.wrappers import Response as Redirect

from ..game.rules import DEFAULT_RULES
from ..game.seats import SEATS
from ..league.governing import terms_for
from ..problems import RecordError
from ..records.model import Record
from ..records.values import DEFAULT_PLAYERS, parse_players
from ..records.vocabulary import name_key
from ..session.kept import KeptMatch, pairs_of
from ..session.match_file import TableFile
from ..views.league import notice
from ..views.ruling.match_wording import round_name
from ..views.ruling.rulebook import house_rule_choices
from .club import changing, club, slowly, to_kept
from .folder import digest
from .forms import Fields, posted, rules_in, seat_in
from .hosting import Lane
from .permissions import allow, players
from .rendering import screen, sentences
from .shared_pages import Drawn, standings_of

screens = Blueprint("starting", __name__)
_MOST_LISTED, _MOST_NAMES, _TABLES_REMEMBERED = 60, 200, 10
_A_WEEK = 7 * 24 * 3600


def _seats(drawn: Drawn) -> tuple[str, ...]:
    first, second = (pair.players for pair in drawn.meeting.pairs)
    return tuple(name for two in zip(first, second, strict=False) for name in two)


def _to_play(wait: bool) -> dict[str, Drawn]:
    """The meetings that are drawn and not being kept. A team needs its players' names for that."""
    files = club().folder.files()
    if all(file.players for file in files):
        return {}  # no competition and no sheet, so no need to wait for the standings
    kept = [pairs_of(file.players) for file in files if file.state == "in_play"]
    named = (
        drawn
        for drawn in slowly(
            Lane.FOLDER, standings_of, club().folder.path, club().folder.results_version()
        ).drawn
        if len(_seats(drawn)) == len(SEATS)
    )
    return {
        digest((drawn.home, drawn.meeting.key)): drawn
        for drawn in named
        if pairs_of(_seats(drawn)) not in kept
    }


def usual_rules(home: Path) -> Fields:
    """The competition's, or else those of the latest match."""
    latest = next((file.rules for file in club().folder.files() if file.state in ("in_play", "over") and not file.house), {})  # fmt: skip
    terms = terms_for(home / "new.yaml", club().folder.path)
    rules = DEFAULT_RULES.changed(terms.rules or latest)
    length_in = "target" if rules.target else "fixed_hands"
    fields = {key: str(value).lower() for key, value in rules._asdict().items()}
    return fields | {"length_in": length_in, "length": fields[length_in]}


def known_names() -> list[str]:
    files = (
        file for file in club().folder.files() if not file.house and file.players != DEFAULT_PLAYERS
    )
    counts = Counter(name for file in files for name in file.players if name)
    return sorted((name for name, _ in counts.most_common(_MOST_NAMES)), key=name_key)


@screens.get("/new")
@allow(players)
def new() -> Response:
    meetings = _to_play(wait=False)
    drawn = meetings.get(request.args.get("meeting", ""))
    fields = {**usual_rules(drawn.home if drawn else club().folder.path), "dealer": str(SEATS[-1])}
    if drawn:
        fields |= {f"player{seat}": name for seat, name in enumerate(_seats(drawn))}
        fields["meeting"] = request.args["meeting"]
    offered = [(id, round_name(d.meeting.round), notice.meeting_line(d.meeting)) for id, d in meetings.items() if not drawn]  # fmt: skip
    return _form(fields, offered[:_MOST_LISTED])


def _form(
    fields: Fields, offered: list[tuple[str, str, str]], errors: list[str] | None = None
) -> Response:
    context = {"fields": fields, "offered": offered, "names": known_names(), "errors": errors}
    return screen("new.html", 409 if errors else 200, choices=house_rule_choices(), **context)


@screens.post("/new")
@allow(players)
def start() -> Redirect:
    fields, folder = posted(), club().folder
    name = new_file_name(fields)
    if again := next((file for file in folder.files() if file.path.name == name), None):
        return to_kept("score.marker", again.path)
    try:
        names = parse_players([fields.get(f"player{seat}", "") for seat in SEATS])
        record = Record(names, rules_in(fields), dealer=seat_in(fields.get("dealer", "")))
    except RecordError as error:
        return _form(fields, [], sentences(error.problems))
    path = folder.path / name
    if "meeting" in fields:
        drawn = _to_play(wait=True).get(fields["meeting"]) or abort(404)
        record.group, record.round = drawn.meeting.group, drawn.meeting.round
        path = drawn.home / name if folder.holds(drawn.home) else path
    with changing(path):
        if (match := KeptMatch(TableFile(path))).history.state.ruling is None:
            match.start(record)
    return to_kept("score.marker", path)


def new_file_name(fields: Fields) -> str:
    """The same for a form that is sent twice, and with nothing in it that anybody typed."""
    return f"{datetime.date.today()}-{digest(sorted(fields.items()))[:8]}.yaml"
