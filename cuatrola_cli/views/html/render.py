"""Filling a template. Sentences are passed in, so templates hold no words of their own."""

from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...game.cards import CARD_PATTERN, CODE
from ..language import current_language
from ..streams import harmless


def _with_cards(text: str) -> Markup:
    """Escaped text, with each card in its suit's colour."""
    return Markup(CARD_PATTERN.sub(r'<b class="suit-\1">\g<0></b>', str(escape(harmless(text)))))


def render(template: str, **context: Any) -> Iterator[bytes]:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    environment.filters.update(cards=_with_cards, code=CODE.__getitem__)
    parts = environment.get_template(template).generate(language=current_language(), **context)
    return (part.encode() for part in parts)
