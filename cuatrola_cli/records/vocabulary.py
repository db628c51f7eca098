"""Every word that a user may type, in English, Spanish and Galician."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from .cante_words import CANTE_WORDS
from .play_words import PLAY_WORDS
from .record_words import RECORD_WORDS
from .table_words import TABLE_WORDS

LANGUAGES = ("en", "es", "gl")

WORDS = RECORD_WORDS | CANTE_WORDS | TABLE_WORDS | PLAY_WORDS

CURLY_QUOTES = "\u201c\u201d\u201e\u201f\u2018\u2019\u201a\u201b\u00ab\u00bb\u2039\u203a"
# Any of them but an apostrophe. One that opens has a word, or another mark, right after it.
_QUOTE_MARK = re.compile(rf"(?!(?<=\w)\u2019\w)[{CURLY_QUOTES}](?P<opens>\w|[{CURLY_QUOTES}]+\w)?")
_STRAIGHTENED = str.maketrans(CURLY_QUOTES, "\"\"\"\"''''\"\"''")


def _fold(text: str) -> str:
    if not text.isascii():
        # Marks are accents; format characters are invisible and come with pasted text.
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().split())


_fold_short = lru_cache(maxsize=4096)(_fold)


def fold(text: str) -> str:
    """Text without the differences that never matter: case, accents and spacing."""
    return _fold_short(text) if len(text) < 40 else _fold(text)


def bare(text: str) -> str:
    """A word or number folded, and without the full stop that a phone adds."""
    return fold(text).removesuffix(".")


def unquoted(text: str) -> str:
    """Without the curly or angle quotes around it, which YAML does not know for quotes."""
    while not text.isascii() and len(trimmed := text.strip()) > 1:
        first, inner, last = trimmed[0], trimmed[1:-1], trimmed[-1]
        if first not in CURLY_QUOTES or last not in CURLY_QUOTES + "\"'":
            break
        if (mark := _QUOTE_MARK.search(inner)) and not mark["opens"]:
            break  # two quotations, with something between them
        text = inner.strip()
    return text


def name_key(name: str) -> str:
    """The same for the same person: like `fold`, but ñ is a letter."""
    if name.isascii():
        return fold(name)
    name = unquoted(name).translate(_STRAIGHTENED)
    parts = unicodedata.normalize("NFC", name).replace("Ñ", "ñ").split("ñ")
    # The bars keep the spaces at the ends of each part.
    return " ".join("ñ".join(fold(f"|{part}|")[1:-1] for part in parts).split())


def one_slip(typed: str, meant: str) -> bool:
    """One letter wrong, missing or extra, or two that changed places."""
    while typed and typed[0] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    swapped = typed[1::-1] + typed[2:]
    return meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:])


def spellings(word: str) -> list[str]:
    return list(dict.fromkeys([word, *" ".join(WORDS[word]).split()]))


@lru_cache(maxsize=1024)
def usual_spelling(word: str, language: str) -> str:
    if language == "en" or word not in WORDS:
        return word
    return WORDS[word][LANGUAGES.index(language)].split()[0]


def spanish_for(typed: str) -> str:
    """A word that only Galician has, in Spanish. Any other, a name included, stays as it is."""
    for word, (english, spanish, galician) in WORDS.items() if typed.islower() else ():
        if fold(typed) in fold(galician).split():
            known = fold(f"{word} {english} {spanish}").split()
            return typed if fold(typed) in known else spanish.split()[0]
    return typed


def nearest(typed: str, candidates: Iterable[str]) -> str | None:
    import difflib  # only errors need it, and it is slow to import

    by_folded = {fold(candidate): candidate for candidate in candidates}
    close = difflib.get_close_matches(fold(typed)[:50], by_folded, n=1)
    return by_folded[close[0]] if close else None


class Words:
    """The words that are allowed in one place, however they are spelled."""

    def __init__(self, *words: str) -> None:
        self.words = words
        self._meanings = {fold(typed): word for word in words for typed in spellings(word)}

    def find(self, typed: str) -> str | None:
        meanings = self._meanings
        return meanings.get(typed) or meanings.get(bare(typed).replace(" ", "_").replace("-", "_"))

    def nearest(self, typed: str) -> str | None:
        return nearest(typed, (spelling for word in self.words for spelling in spellings(word)))

    def closest(self, typed: str, count: int) -> list[str]:
        """The words most like this one in any spelling, however unlike they are."""
        from difflib import SequenceMatcher

        wanted = fold(typed)[:50]
        by_likeness = sorted(
            self._meanings, key=lambda s: -SequenceMatcher(None, s, wanted).ratio()
        )
        return list(dict.fromkeys(self._meanings[spelling] for spelling in by_likeness))[:count]
