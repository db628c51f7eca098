"""Filling the templates of the screens."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from flask import Response, g, request, url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader

from ..game.cards import CODE, SUITS, cards_in
from ..problems import Kind, Problem, ReadingKind, RulingKind, ServeKind, TableKind
from ..records.values import team_of
from ..views.errors import problem_sentence
from ..views.html.render import environment
from ..views.language import _, current_language
from ..views.words import card_name, contract_name, pair_name, suit_name
from .club import club, one_per_club
from .forms import new_tap
from .permissions import Role

LANGUAGE_NAMES = {"es": "Español", "gl": "Galego", "en": "English"}
# Refusals whose usual sentence names a command or a key of a record.
_ON_A_PHONE: dict[Kind, Kind] = {
    TableKind.table_locked: ServeKind.match_open_elsewhere,
    TableKind.table_layout: ServeKind.match_not_editable,
    TableKind.table_match_over: ServeKind.match_is_over,
    TableKind.table_slip: ServeKind.match_is_over,
    TableKind.table_unfinished: ServeKind.hand_is_unfinished,
    TableKind.join_late: ServeKind.match_has_hands,
    ReadingKind.quintola_off: ServeKind.rules_against_hands,
    ReadingKind.rule_positive: ServeKind.length_is_zero,
    RulingKind.start_past_target: ServeKind.rules_against_hands,
    RulingKind.tie_needs_last: ServeKind.last_trick_needed,
    RulingKind.made_needed: ServeKind.bid_not_by_count,
}


def screen(template: str, status: int = 200, /, **context: Any) -> Response:
    """Draw a screen. Given a `version`, the page reloads itself once the server has another."""
    version = context.setdefault("version", "")
    page = one_per_club(screen_templates).get_template(template)
    text = page.render(language=current_language(), visitor=g.get("visitor"), **context)
    return Response(text, status, {"X-Version": version})


def unchanged(version: str) -> Response | None:
    """Return the answer to a page that only asks whether it is out of date, if this is one."""
    if request.method == "HEAD":
        return Response(headers={"X-Version": version})
    return None


def sentences(problems: Sequence[Problem]) -> list[str]:
    return [problem_sentence(_for_a_phone(found)) for found in problems]


def refusal(problems: Sequence[Problem], status: int) -> Response:
    # Nobody stands by a screen on the wall, so it must leave this page by itself.
    is_watching = g.get("visitor") and g.visitor.role is Role.SPECTATOR and request.method != "POST"
    version = "refused" if is_watching else ""
    return screen("refusal.html", status, errors=sentences(problems), version=version)


def screen_templates() -> Environment:
    shared = environment()
    loaders = [club().hosting.templates, PackageLoader(__package__), shared.loader]
    own = shared.overlay(
        loader=ChoiceLoader([loader for loader in loaders if loader]), auto_reload=False
    )
    own.globals = shared.globals | {
        "_": _,
        "CODE": CODE,
        "SUITS": SUITS,
        "LANGUAGE_NAMES": LANGUAGE_NAMES,
        "cards_in": cards_in,
        "card_name": card_name,
        "contract_name": contract_name,
        "pair_name": pair_name,
        "team_of": team_of,
        "suit_name": suit_name,
        "request": request,
        "url_for": url_for,
        "new_tap": new_tap,
        "in_language": _in_language,
    }
    return own


def _for_a_phone(problem: Problem) -> Problem:
    return problem._replace(kind=_ON_A_PHONE.get(problem.kind, problem.kind))


def _in_language(language: str) -> str:
    """Return the address of the present page in another language."""
    query = [(key, value) for key, value in request.args.items(multi=True) if key != "lang"]
    return "?" + urlencode([*query, ("lang", language)])
