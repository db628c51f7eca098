"""The language in which the product speaks."""

import gettext
import locale
import os
import re
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from ..records.vocabulary import fold

DOMAIN = "cuatrola"
LOCALE_FOLDER = Path(__file__).parent / "locale"
_NAMES = {
    "en": ("en", "english", "ingles"),
    "es": ("es", "spanish", "espanol", "castellano", "castelan"),
    "gl": ("gl", "galician", "galego", "gallego"),
}

# A preposition before a placeholder, which may be filled with a nickname like "el Rubio".
_BEFORE_A_NAME = re.compile(r" (a|de) \{(\w+)\}")
_CONTRACTIONS = {
    "es": {"a el": "al", "de el": "del"},
    "gl": {
        "a o": "ao",
        "a os": "aos",
        "a a": "á",
        "a as": "ás",
        "de o": "do",
        "de os": "dos",
        "de a": "da",
        "de as": "das",
    },
}
# A pair with no names may be called "we", and then its verbs are in the first person.
_FIRST_PERSON = {
    "Nosotros": {"se anotan": "nos anotamos", "ganan": "ganamos", "ganaron": "ganamos"},
    "Nós": {"anotan": "anotamos", "gañan": "gañamos", "gañaron": "gañamos"},
}


class _Language(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations


_ENGLISH = _Language(code="en", catalogue=gettext.NullTranslations())
# Each thread has its own, so one server can answer two phones in two languages.
_SPOKEN = ContextVar("spoken", default=_ENGLISH)


def find_language(name: str) -> str | None:
    """The language of `es`, `galego`, `es_ES.UTF-8` or Windows' `Spanish_Spain`."""
    stem = re.split(r"[-_.]", fold(name))[0]
    for code, names in _NAMES.items():
        if stem in names:
            return code
    return None


def default_language() -> str:
    """The language of CUATROLA_LANG, or else the system's, or else English."""
    # LANGUAGE may list several, like `ca:es`.
    for name in (os.environ.get("CUATROLA_LANG", ""), *_system_locale().split(":")):
        language = find_language(name)
        if language:
            return language
    return "en"


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    # Windows sets none of those, but the C library knows the user's locale.
    return locale.setlocale(locale.LC_CTYPE)


def use_language(language: str) -> None:
    """Speak this language for the rest of this command, or of this request."""
    catalogue = gettext.translation(DOMAIN, LOCALE_FOLDER, [language], fallback=True)
    _SPOKEN.set(_Language(code=language, catalogue=catalogue))


def current_language() -> str:
    return _SPOKEN.get().code


class _Contracting(str):
    """A sentence that fits itself to its names: ganan al Rubio, Nosotros ganamos."""

    def format(self, *args: object, **details: object) -> str:
        template = str(self)
        for third, first in _FIRST_PERSON.get(str(details.get("pair")), {}).items():
            template = template.replace(f"{{pair}} {third}", f"{{pair}} {first}")
            template = template.replace(f"{third} {{pair}}", f"{first} {{pair}}")
        contractions = _CONTRACTIONS[current_language()]
        for preposition, placeholder in _BEFORE_A_NAME.findall(template):
            article, _space, nickname = str(details.get(placeholder, "")).partition(" ")
            contraction = contractions.get(f"{preposition} {article.lower()}")
            if contraction and nickname[:1].isupper():
                # A new placeholder, since the whole name may be wanted elsewhere in the sentence.
                shortened = f"{placeholder}_without_article"
                details[shortened] = nickname
                template = template.replace(
                    f" {preposition} {{{placeholder}}}", f" {contraction} {{{shortened}}}"
                )
        return template.format(*args, **details)


def _(message: str) -> str:
    """The message in the current language."""
    language = _SPOKEN.get()
    text = language.catalogue.gettext(message)
    if language.code in _CONTRACTIONS and ("{pair}" in text or _BEFORE_A_NAME.search(text)):
        return _Contracting(text)
    return text


def ngettext(singular: str, plural: str, count: int) -> str:
    return _SPOKEN.get().catalogue.ngettext(singular, plural, count)


def later(message: str) -> str:
    """Mark a message that is stored now and translated when it is shown."""
    return message


def later_plural(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural
