"""A pile as people give it: its cards, their ranks (dos ases y una sota), or their total."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..game.cards import RANK_LETTERS, RANK_WORDS, SUITS, CardId, card_of
from ..problems import RecordError, RulingKind, refuse
from . import limits
from .notation import find_suit, parse_cards
from .vocabulary import Words, fold, spellings

Rank = int

_SINGULARS = {
    fold(typed): rank
    for rank, word in enumerate(RANK_WORDS)
    for typed in (*spellings(word), RANK_LETTERS[rank])
}
_PLURALS_BY_RANK = (
    "aces ases",
    "threes treses",
    "kings reyes reis",
    "knights caballos cabalos",
    "jacks sotas",
)
_PLURALS = {word: rank for rank, words in enumerate(_PLURALS_BY_RANK) for word in words.split()}
_NUMBER_WORDS = (
    "no ningun ninguna ningunha cero zero",
    "one a an un uno una unha",
    "two dos dous duas",
    "three tres",
    "four cuatro catro",
    "five cinco",
    "six seis",
)
_NUMBERS = {
    word: number
    for number, words in enumerate(_NUMBER_WORDS)
    for word in (*words.split(), str(number))
}
_FILLERS = ("y", "e", "and", "de", "of", "el", "la", "los", "las", "o", "os", "the")
_OF_A_CANTE = Words("twenty", "forty", "sings", "cantes")
_TOTAL = re.compile(rf"([0-9]{{1,{limits.DIGITS_IN_NUMBER}}}) *(points|puntos|tantos)?\.?")


class Pile(NamedTuple):
    cards: list[CardId]
    by_ranks: bool = False  # then the suits of `cards` are made up


def parse_total(text: str) -> int | None:
    """The points of a pile's cards, if the text is only that number."""
    found = _TOTAL.fullmatch(fold(text).strip())
    return int(found[1]) if found else None


def cante_among(text: str) -> str | None:
    """The first word of the text that belongs to a cante, and to no card."""
    for word in re.findall(r"\w+", text):
        if fold(word) in ("20", "40", "cante") or _OF_A_CANTE.find(word):
            return str(word)
    return None


def parse_pile(text: str) -> Pile:
    cante = cante_among(text)
    if cante:
        raise refuse(RulingKind.cante_among_cards, text=cante)
    try:
        return Pile(parse_cards(text))
    except RecordError:
        ranks = _find_ranks(text)
        if not ranks:
            raise
    # The first card of a rank takes the first suit, and so on.
    cards = [card_of(rank, suit=ranks[:at].count(rank)) for at, rank in enumerate(ranks)]
    return Pile(cards, by_ranks=True)


def _find_ranks(text: str) -> list[Rank] | None:
    """The rank of each card, or None if the text is not a pile counted by its ranks."""
    ranks: list[Rank] = []
    as_typed: dict[Rank, str] = {}
    for part in re.split(r"[,;]", fold(text)):
        for count, word in _counted_words(part):
            rank = _SINGULARS.get(word) if count is None else (_SINGULARS | _PLURALS)[word]
            if rank is None:
                return None
            ranks += [rank] * (1 if count is None else count)
            as_typed[rank] = word
    for rank, count in Counter(ranks).items():
        if count > len(SUITS):
            raise refuse(RulingKind.rank_too_often, n=count, text=as_typed[rank])
    return ranks


def _counted_words(text: str) -> Iterator[tuple[int | None, str]]:
    """Each word that should be a rank, with the number before it if there is one."""
    words = [word for word in re.findall(r"[^\s.]+", text) if not _is_filler(word)]
    while words:
        word = words.pop(0)
        if words and _is_number_of(word, words[0]):
            yield _NUMBERS[word], words.pop(0)
        else:
            yield None, word


def _is_filler(word: str) -> bool:
    # A single letter may be a suit, but here it is a rank: C for Caballo.
    return word in _FILLERS or (len(word) > 1 and find_suit(word) is not None)


def _is_number_of(word: str, following: str) -> bool:
    """`tres` and `a` are also ranks: `tres reyes` is a count, and `tres rey` is two cards."""
    if word not in _NUMBERS:
        return False
    if following in _PLURALS:
        return True
    is_article = word == "a" and len(following) > 1
    return following in _SINGULARS and (word not in _SINGULARS or is_article)
