"""The language in which the product speaks."""

import gettext
import locale
import os
import re
from contextvars import ContextVar
from pathlib import Path

from ..records.vocabulary import fold

DOMAIN = "cuatrola"
LOCALE_FOLDER = Path(__file__).parent / "locale"
_NAMES = {
    "en": ("en", "english", "ingles"),
    "es": ("es", "spanish", "espanol", "castellano", "castelan"),
    "gl": ("gl", "galician", "galego", "gallego"),
}

_BEFORE_A_NAME = re.compile(r" (a|de) \{(\w+)\}")
_CONTRACTIONS = {
    "es": {"a el": "al", "de el": "del"},
    "gl": {"a o": "ao", "a os": "aos", "a a": "á", "a as": "ás", "de o": "do", "de os": "dos", "de a": "da", "de as": "das"},
}  # fmt: skip

# Each thread has its own, so one server can answer two phones in two languages.
_SPOKEN = ContextVar("spoken", default=("en", gettext.NullTranslations()))


def find_language(name: str) -> str | None:
    """The language of `es`, `galego`, `es_ES.UTF-8` or Windows' `Spanish_Spain`."""
    stem = fold(name).replace("-", "_").replace(".", "_").partition("_")[0]
    return next((code for code, names in _NAMES.items() if stem in names), None)


def default_language() -> str:
    if chosen := find_language(os.environ.get("CUATROLA_LANG", "")):
        return chosen
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, but the C library knows the user's locale.
    system = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return next(filter(None, map(find_language, system.split(":"))), "en")


def use_language(language: str) -> None:
    """For the rest of this command, or of this request."""
    _SPOKEN.set((language, gettext.translation(DOMAIN, LOCALE_FOLDER, [language], fallback=True)))


def current_language() -> str:
    return _SPOKEN.get()[0]


class _Contracting(str):
    """A sentence that may put `a` or `de` before a nickname: ganan al Rubio, gañan aos Bravos."""

    def format(self, *args: object, **details: object) -> str:
        template, joined = str(self), _CONTRACTIONS[current_language()]
        for word, name in _BEFORE_A_NAME.findall(template):
            article, _space, rest = str(details.get(name, "")).partition(" ")
            if rest[:1].isupper() and (both := joined.get(f"{word} {article.lower()}")):
                template = template.replace(f" {word} {{{name}}}", f" {both} {{{name}_alone}}")
                details[f"{name}_alone"] = rest
        return template.format(*args, **details)


def _(message: str) -> str:
    language, catalogue = _SPOKEN.get()
    text = catalogue.gettext(message)
    return _Contracting(text) if language != "en" and _BEFORE_A_NAME.search(text) else text


def ngettext(singular: str, plural: str, count: int) -> str:
    return _SPOKEN.get()[1].ngettext(singular, plural, count)


def later(message: str) -> str:
    """Mark a message that is stored now and translated when it is shown."""
    return message


def later_plural(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural
