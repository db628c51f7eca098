"""The language in which the product speaks."""

import gettext
import locale
import os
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


def _(message: str) -> str:
    return _SPOKEN.get()[1].gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _SPOKEN.get()[1].ngettext(singular, plural, count)


def later(message: str) -> str:
    """Mark a message that is stored now and translated when it is shown."""
    return message


def later_plural(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural
