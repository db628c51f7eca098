"""The evening's list, starting a match, the standings and the links to share."""

import datetime
from collections import Counter
from pathlib import Path

from flask import Blueprint, Response, abort, g, redirect, request, url_for
from werkzeug.wrappers import Response as Redirect

from ..game.rules import DEFAULT_RULES
from ..game.seats import SEATS
from ..league.governing import terms_for
from ..problems import RecordError
from ..records.model import Record
from ..records.values import DEFAULT_PLAYERS, parse_players
from ..records.vocabulary import name_key
from ..session.kept import KeptMatch, pairs_of
from ..session.match_file import opened
from ..views.language import _
from ..views.league import notice
from ..views.live.serving import LINKS
from ..views.ruling.match_wording import round_name
from ..views.ruling.rulebook import house_rule_choices
from .club import TABLES_COOKIE, access, club, key_for, listed, require
from .folder import Listed, digest
from .forms import Fields, posted, rules_in, seat_in
from .rendering import link, screen, sentences, unchanged
from .shared_pages import Drawn, match_page

screens = Blueprint("evening", __name__)
_MOST_LISTED, _MOST_NAMES, _TABLES_REMEMBERED = 60, 200, 10
_A_WEEK = 7 * 24 * 3600


@screens.get("/")
def home() -> Response:
    version = club().folder.version()
    if answer := unchanged(version):
        return answer
    files = [file for file in club().folder.files() if file.players or file.state == "broken"]
    files.sort(key=lambda file: (file.state != "in_play", file.house))
    shown = files if "all" in request.args else files[:_MOST_LISTED]
    rows = [(file, _address(file)) for file in shown]
    return screen("evening.html", version=version, rows=rows, more=len(files) - len(shown))


def _address(file: Listed) -> str:
    key = key_for(file.id)
    if file.house and (key != g.key or access().may_change(file.id)):
        return url_for("house.table", id=file.id, key=key)
    kept = file.state != "other" and not file.house
    return url_for("score.marker" if kept else "evening.page", id=file.id, key=key)


@screens.get("/standings")
def standings() -> Response:
    if answer := unchanged(club().folder.results_version()):
        return answer
    found = club().standings()
    return screen("framed.html", version=found.version, inner=found.page, back=None)


@screens.get("/page/<id>")
def page(id: str) -> Response:
    file = listed(id)
    if not (file.players or file.state == "broken"):
        abort(404)
    version = digest(file.stamp)
    back = None if file.state == "other" and not file.house else _address(file)
    return unchanged(version) or screen(
        "framed.html", version=version, inner=club().thinker.run(match_page, file.path), back=back
    )


@screens.get("/links")
def links() -> Response:
    require(access().is_keeper)
    return screen(
        "links.html",
        links=[(_(words), link("evening.home", scope)) for scope, words in LINKS.items()],
    )


def _seats(drawn: Drawn) -> tuple[str, ...]:
    first, second = (pair.players for pair in drawn.meeting.pairs)
    return tuple(name for two in zip(first, second, strict=False) for name in two)


def _to_play(wait: bool) -> dict[str, Drawn]:
    """The meetings that are drawn and not being kept. A team needs its players' names for that."""
    files = club().folder.files()
    if all(file.players for file in files):
        return {}  # no competition and no sheet, so no need to wait for the standings
    kept = [pairs_of(file.players) for file in files if file.state == "in_play"]
    named = (drawn for drawn in club().standings(wait).drawn if len(_seats(drawn)) == len(SEATS))
    return {digest(drawn): drawn for drawn in named if pairs_of(_seats(drawn)) not in kept}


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
def new() -> Response:
    require(access().may_start)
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
def start() -> Redirect:
    require(access().may_start)
    fields, folder = posted(), club().folder
    name = new_file_name(fields)
    if again := next((file for file in folder.files() if file.path.name == name), None):
        return to_own_table("score.marker", again.path)
    try:
        players = parse_players([fields.get(f"player{seat}", "") for seat in SEATS])
        record = Record(players, rules_in(fields), dealer=seat_in(fields.get("dealer", "")))
    except RecordError as error:
        return _form(fields, [], sentences(error.problems))
    path = folder.path / name
    if "meeting" in fields:
        drawn = _to_play(wait=True).get(fields["meeting"]) or abort(404)
        record.group, record.round = drawn.meeting.group, drawn.meeting.round
        path = drawn.home / name if folder.holds(drawn.home) else path
    with club().tables.lock(path), opened(str(path)) as file:
        if (match := KeptMatch(file)).history.state.ruling is None:
            match.start(record)
    return to_own_table("score.marker", path)


def new_file_name(fields: Fields) -> str:
    """The same for a form that is sent twice, and with nothing in it that anybody typed."""
    return f"{datetime.date.today()}-{club().keys.signature(f'file {sorted(fields.items())}')[:8]}.yaml"


def to_own_table(endpoint: str, path: Path) -> Redirect:
    file = club().folder.read(path) or abort(404)
    key = g.key if access().is_keeper else club().keys.key(file.id)
    response = redirect(url_for(endpoint, id=file.id, key=key), 303)
    if not access().is_keeper:
        earlier = request.cookies.get(TABLES_COOKIE, "").split(".")[: _TABLES_REMEMBERED - 1]
        response.set_cookie(
            TABLES_COOKIE,
            ".".join([key, *earlier]),
            _A_WEEK,
            path=f"/{g.key}",
            httponly=True,
            samesite="Lax",
        )
    return response
