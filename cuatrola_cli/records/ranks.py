"""A pile as people count it, with no suits: dos ases, un tres y una sota."""

import re
from collections import Counter
from typing import NamedTuple

from ..game.cards import RANK_LETTERS, RANK_WORDS, SUITS, CardId
from ..problems import RecordError, RulingKind, refuse
from .notation import find_suit, parse_cards
from .vocabulary import fold, spellings

Rank = int

_ONE = {
    fold(typed): rank
    for rank, word in enumerate(RANK_WORDS)
    for typed in (*spellings(word), RANK_LETTERS[rank])
}
_PLURALS = (
    "aces ases",
    "threes treses",
    "kings reyes reis",
    "knights caballos cabalos",
    "jacks sotas",
)
_SEVERAL = {word: rank for rank, words in enumerate(_PLURALS) for word in words.split()}
_NUMBERS = (
    "no ningun ninguna ningunha cero zero",
    "one a an un uno una unha",
    "two dos dous duas",
    "three tres",
    "four cuatro catro",
    "five cinco",
    "six seis",
)
_HOW_MANY = {word: n for n, words in enumerate(_NUMBERS) for word in (*words.split(), str(n))}
_IDLE = ("y", "e", "and", "de", "of", "el", "la", "los", "las", "o", "os", "the")


def _find_ranks(text: str) -> list[Rank] | None:
    """None if the text is not a pile counted so."""
    ranks: list[Rank] = []
    named: dict[Rank, str] = {}
    for part in re.split(r"[,;]", fold(text)):
        words = [w for w in re.findall(r"[^\s.]+", part) if w not in _IDLE and (len(w) == 1 or find_suit(w) is None)]  # fmt: skip
        while words:
            word, following = words.pop(0), "".join(words[:1])
            # `tres` and `a` are also ranks: `tres reyes` counts, and `tres rey` is two cards.
            counts = following in _SEVERAL or (following in _ONE and (word not in _ONE or (word == "a" and len(following) > 1)))  # fmt: skip
            count = _HOW_MANY.get(word) if counts else None
            word = word if count is None else words.pop(0)
            rank = _ONE.get(word) if count is None else (_ONE | _SEVERAL)[word]
            if rank is None:
                return None
            ranks += [rank] * (1 if count is None else count)
            named[rank] = word
    for rank, count in Counter(ranks).items():
        if count > len(SUITS):
            raise refuse(RulingKind.rank_too_often, n=count, text=named[rank])
    return ranks or None


class Pile(NamedTuple):
    cards: list[CardId]
    by_ranks: bool = False  # then the suits of `cards` are made up


def parse_pile(text: str) -> Pile:
    try:
        return Pile(parse_cards(text))
    except RecordError:
        if (ranks := _find_ranks(text)) is None:
            raise
    # The nth card of a rank takes the nth suit.
    return Pile([5 * ranks[:at].count(rank) + rank for at, rank in enumerate(ranks)], by_ranks=True)
