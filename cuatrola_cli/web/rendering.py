"""Filling the templates of the screens."""

from collections.abc import Sequence
from functools import cache
from typing import Any
from urllib.parse import urlencode

import segno
from flask import Response, g, request, url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader
from markupsafe import Markup

from ..game.cards import CODE, SUITS
from ..problems import Problem
from ..views.errors import problem_message
from ..views.html.render import environment
from ..views.language import _, current_language
from ..views.words import card_name, contract_name, pair_name, suit_name
from .club import club, new_tap

LANGUAGE_NAMES = {"es": "Español", "gl": "Galego", "en": "English"}


@cache
def _environment() -> Environment:
    shared = environment()
    assert shared.loader is not None
    own = shared.overlay(loader=ChoiceLoader([PackageLoader(__package__), shared.loader]))
    helpers = card_name, contract_name, pair_name, suit_name, url_for, new_tap, qr_code, in_language
    own.globals = shared.globals | {helper.__name__: helper for helper in helpers}
    own.globals |= {
        "_": _,
        "g": g,
        "request": request,
        "CODE": CODE,
        "SUITS": SUITS,
        "LANGUAGE_NAMES": LANGUAGE_NAMES,
    }
    return own


def screen(template: str, status: int = 200, /, **context: Any) -> Response:
    """With a `version`, the page reloads itself once the server has another."""
    page, version = _environment().get_template(template), context.setdefault("version", "")
    text = page.render(language=current_language(), **context)
    return Response(text, status, {"X-Version": version})


def unchanged(version: str) -> Response | None:
    """The answer to a page that only asks whether it is out of date."""
    return Response(headers={"X-Version": version}) if request.method == "HEAD" else None


def link(endpoint: str, scope: str, **values: Any) -> str:
    """For another phone."""
    return f"http://{club().hosts[0]}{url_for(endpoint, key=club().keys.key(scope), **values)}"


def qr_code(address: str) -> Markup:
    return Markup(segno.make(address).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def in_language(language: str) -> str:
    query = [(key, value) for key, value in request.args.items(multi=True) if key != "lang"]
    return "?" + urlencode([*query, ("lang", language)])


def sentences(problems: Sequence[Problem]) -> list[str]:
    said = map(problem_message, problems)
    return [f"{words[:1].upper()}{words[1:]}." for words in said]


def refusal(problems: Sequence[Problem], status: int) -> Response:
    return screen("refusal.html", status, errors=sentences(problems))
