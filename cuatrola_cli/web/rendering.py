"""Filling the templates of the screens."""

import secrets
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from flask import Response, current_app, g, request, url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader

from ..game.cards import CODE, SUITS
from ..problems import Problem
from ..views.errors import problem_message
from ..views.html.render import environment
from ..views.language import _, current_language
from ..views.words import card_name, contract_name, pair_name, suit_name
from .club import club, one_per_club

LANGUAGE_NAMES = {"es": "Español", "gl": "Galego", "en": "English"}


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
    messages = [problem_message(found) for found in problems]
    return [f"{message[:1].upper()}{message[1:]}." for message in messages]


def refusal(problems: Sequence[Problem], status: int) -> Response:
    return screen("refusal.html", status, errors=sentences(problems))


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
        "card_name": card_name,
        "contract_name": contract_name,
        "pair_name": pair_name,
        "suit_name": suit_name,
        "request": request,
        "url_for": url_for,
        "has_route": _has_route,
        "new_tap": _new_tap,
        "in_language": _in_language,
    }
    return own


def _has_route(endpoint: str) -> bool:
    return endpoint in current_app.view_functions


def _new_tap() -> str:
    """Return a name for one showing of a form, by which it is known if it is sent twice."""
    return secrets.token_hex(8)


def _in_language(language: str) -> str:
    """Return the address of the present page in another language."""
    query = [(key, value) for key, value in request.args.items(multi=True) if key != "lang"]
    return "?" + urlencode([*query, ("lang", language)])
