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
# A curly quote that is not the apostrophe inside a word. The group `opens` matches if a word
# follows at once, which makes it an opening quote.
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
    """The text without curly or angle quotes around it, which YAML leaves in place."""
    while not text.isascii():
        trimmed = text.strip()
        if len(trimmed) < 2:
            break
        first, inner, last = trimmed[0], trimmed[1:-1], trimmed[-1]
        if first not in CURLY_QUOTES or last not in CURLY_QUOTES + "\"'":
            break
        inner_quote = _QUOTE_MARK.search(inner)
        if inner_quote and not inner_quote["opens"]:
            break  # two quotations, with something between them
        text = inner.strip()
    return text


def name_key(name: str) -> str:
    """A name in the form in which names are compared: like `fold`, but ñ differs from n."""
    if name.isascii():
        return fold(name)
    name = unquoted(name).translate(_STRAIGHTENED)
    parts = unicodedata.normalize("NFC", name).replace("Ñ", "ñ").split("ñ")
    # `fold` strips spaces from the ends, so each part is folded between two bars.
    folded_parts = [fold(f"|{part}|")[1:-1] for part in parts]
    return " ".join("ñ".join(folded_parts).split())


def one_slip(typed: str, meant: str) -> bool:
    """Whether `typed` has one letter wrong, missing or extra, or two that changed places."""
    # Drop what they have in common, so that the slip is in the first letter.
    while typed and typed[0] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    is_wrong = typed[1:] == meant[1:]
    is_missing = typed == meant[1:]
    is_extra = typed[1:] == meant
    is_swapped = typed[1:2] + typed[:1] + typed[2:] == meant
    return is_wrong or is_missing or is_extra or is_swapped


def spellings(word: str) -> list[str]:
    """Every way to write an English key or word, in any language, starting with itself."""
    in_every_language = " ".join(WORDS[word]).split()
    return list(dict.fromkeys([word, *in_every_language]))


@lru_cache(maxsize=1024)
def usual_spelling(word: str, language: str) -> str:
    if language == "en" or word not in WORDS:
        return word
    in_language = WORDS[word][LANGUAGES.index(language)]
    usual, *_others = in_language.split()
    return usual


def spanish_for(typed: str) -> str:
    """A word that only Galician has, in Spanish. Any other, a name included, stays as it is."""
    if not typed.islower():
        return typed
    for word, (english, spanish, galician) in WORDS.items():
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
        """The English word that was typed, or None if it is not one of these."""
        if typed in self._meanings:
            return self._meanings[typed]
        return self._meanings.get(bare(typed).replace(" ", "_").replace("-", "_"))

    def nearest(self, typed: str) -> str | None:
        return nearest(typed, (spelling for word in self.words for spelling in spellings(word)))

    def closest(self, typed: str, count: int) -> list[str]:
        """The `count` words that are most like `typed` in any spelling, even if none is near."""
        from difflib import SequenceMatcher

        wanted = fold(typed)[:50]
        by_likeness = sorted(
            self._meanings, key=lambda spelling: -SequenceMatcher(None, spelling, wanted).ratio()
        )
        return list(dict.fromkeys(self._meanings[spelling] for spelling in by_likeness))[:count]
