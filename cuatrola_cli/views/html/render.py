"""Filling a template. Sentences are passed in, so templates hold no words of their own."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...game.cards import CARD_PATTERN, CODE
from ..language import current_language
from ..words import harmless

_SCORE = re.compile(r"(?<![\w-])[0-9]{1,5}-[0-9]{1,5}(?![\w-])")


def _with_cards(text: str) -> Markup:
    """Escaped text, with each card in its suit's colour."""
    escaped = str(escape(harmless(text)))
    return Markup(CARD_PATTERN.sub(r'<b class="suit-\1">\g<0></b>', escaped))


def _as_cell(text: str) -> Markup:
    """As `_with_cards`, with scores kept whole: one split at its hyphen reads as two figures."""
    return Markup(_SCORE.sub(r'<span class="score">\g<0></span>', str(_with_cards(text))))


def _is_a(block: object, kind: str) -> bool:
    return type(block).__name__ == kind


def _without_control_codes(value: object) -> object:
    # Markup is a subclass of str, and is safe already.
    return harmless(value) if type(value) is str else value


@cache
def environment() -> Environment:
    made = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_without_control_codes,
    )
    made.filters.update(cards=_with_cards, cell=_as_cell, code=CODE.__getitem__)
    made.tests.update(a=_is_a)
    return made


def render(template: str, embedded: bool = False, **context: Any) -> Iterator[bytes]:
    """Fill a template as a whole page or, if `embedded`, as a part to put in another page."""
    context["frame"] = "embedded.html" if embedded else "base.html"
    parts = environment().get_template(template).generate(language=current_language(), **context)
    return (part.encode() for part in parts)
