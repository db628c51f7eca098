"""Cards and suits as people type them, in records and in command arguments alike."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from ..game.cards import (
    CODE,
    DECK,
    RANK_CARDS,
    RANK_LETTERS,
    RANK_WORDS,
    SUIT_CARDS,
    SUIT_LETTERS,
    SUIT_OF,
    SUITS,
    CardId,
    Cards,
    Suit,
    card_of,
)
from ..problems import Problem, ReadingKind, RecordError, RulingKind, problem, refuse
from .vocabulary import CURLY_QUOTES, bare, fold, nearest, spellings

_RANK_NUMBERS = ("1", "3", "12", "11", "10")
_RANKS = {
    fold(typed): rank
    for rank, word in enumerate(RANK_WORDS)
    for typed in (*spellings(word), RANK_LETTERS[rank], _RANK_NUMBERS[rank])
}
_SUITS = {
    fold(typed): suit
    for suit, word in enumerate(SUITS)
    for typed in (*spellings(word), SUIT_LETTERS[suit])
}
_RANK_NAMES = [name for name in _RANKS if len(name) > 1 and not name.isdigit()]
_SUIT_NAMES = [name for name in _SUITS if len(name) > 1]
# Rank and suit in one word: RO, 12o, 12oros.
_JOINED = {
    rank_text + suit_text: card_of(rank, suit)
    for rank_text, rank in _RANKS.items()
    for suit_text, suit in _SUITS.items()
    if rank_text.isdigit() or len(rank_text) == len(suit_text) == 1
}
_BY_CODE = {code: card for card, code in enumerate(CODE)}
_OF = ("de", "of")
_AND = ("y", "e", "and")
_WORD = re.compile(rf"[^\s,;._\-\u2010-\u2015\u2212{CURLY_QUOTES}]+")

_ARTICLES = ("el", "la", "the", "un", "una", "unha", "an", "otro", "otra", "outro", "outra")
# These two are articles before a rank's name or a trump, and otherwise letters of a card.
_LETTER_ARTICLES = ("a", "o")
_TRUMP_WORDS = [fold(typed) for word in ("trump", "trumps") for typed in spellings(word)]
# The words for a card that is known only in part, each with the cards that it may be.
_VAGUE_WORDS: dict[str, Cards] = {
    **dict.fromkeys(("x", "?", "\u00d7"), DECK),
    **{name: SUIT_CARDS[_SUITS[name]] for name in _SUIT_NAMES},
    **{f"x{name}": SUIT_CARDS[suit] for name, suit in _SUITS.items() if name not in _SUIT_NAMES},
    **{f"{name}x": RANK_CARDS[rank] for name, rank in _RANKS.items() if name not in _RANK_NAMES},
}
_LONGEST_CODE = 3
_LONGEST_SUIT_SLIP = 8


def parse_cards(text: str) -> list[CardId]:
    """Read cards that are each given in full."""
    try:
        return [_BY_CODE[code] for code in text.split()]
    except KeyError:
        return [cards.bit_length() - 1 for cards in _CardWords(text).read()]


def parse_remembered(text: str, trump: Suit | None = None) -> list[Cards]:
    """Read cards of which some may be known only by their suit or rank, or not at all.

    Each comes as the set of cards that it may be.
    """
    try:
        return [1 << card for card in parse_cards(text)]
    except RecordError:
        pass
    cards: list[Cards] = []
    problems: list[Problem] = []
    # Commas matter here: `una sota, oros` is two cards.
    for part in re.split("[,;]", text.replace("?", " ? ")):
        try:
            cards += _RememberedWords(part, trump).read()
        except RecordError as error:
            problems += error.problems
    if problems:
        raise RecordError(problems)
    return cards


def remembered_code(cards: Cards) -> str:
    """Write a card that may be known only in part: `RO`, `xO`, `Rx` or `x`."""
    if cards in SUIT_CARDS:
        return "x" + SUIT_LETTERS[SUIT_CARDS.index(cards)]
    if cards in RANK_CARDS:
        return RANK_LETTERS[RANK_CARDS.index(cards)] + "x"
    if cards.bit_count() == 1:
        return CODE[cards.bit_length() - 1]
    return "x"


class _CardWords:
    """Reads the words of a text from left to right, a card at a time."""

    def __init__(self, text: str) -> None:
        self._typed = [part for word in _WORD.findall(text) if fold(word) for part in _parted(word)]
        self._words = [fold(word) for word in self._typed]
        # Among words a lone letter is no suit: in "rei e cabalo de copas", "e" means "and".
        self._suits = _SUIT_NAMES if any(map(_is_spelled_out, self._words)) else list(_SUITS)
        self._cards: list[Cards] = []
        self._problems: list[Problem] = []

    def read(self) -> list[Cards]:
        at = 0
        while at < len(self._words):
            at = self._read_at(at)
        if self._problems:
            raise RecordError(self._problems)
        return self._cards

    def _word(self, at: int) -> str:
        return self._words[at] if at < len(self._words) else ""

    def _read_at(self, at: int) -> int:
        """Read the card that starts at this word, and return where the next one starts."""
        word = self._words[at]
        if word in _JOINED:
            self._cards.append(1 << _JOINED[word])
            return at + 1
        if word in _AND and self._cards:
            return at + 1
        end = self._end_of_card(at)
        suit = self._words[end - 1]
        if word in _RANKS and end > at + 1 and suit in self._suits:
            self._cards.append(1 << card_of(_RANKS[word], _SUITS[suit]))
        else:
            self._problems.append(_not_a_card(self._typed[at:end]))
        return end

    def _end_of_card(self, at: int) -> int:
        """Where a card written in words ends: RANK [de] SUIT, perhaps misspelled."""
        following = self._word(at + 1)
        if following in _OF:
            return min(at + 3, len(self._words))
        return at + 2 if following in self._suits else at + 1


class _RememberedWords(_CardWords):
    """Also reads articles, and the words for a card that is known only in part."""

    def __init__(self, text: str, trump: Suit | None) -> None:
        super().__init__(text)
        self._trump = trump

    def _read_at(self, at: int) -> int:
        word = self._words[at]
        if word in _VAGUE_WORDS:
            self._cards.append(_VAGUE_WORDS[word])
        elif word in _TRUMP_WORDS:
            if self._trump is None:
                raise refuse(RulingKind.trump_missing)
            self._cards.append(SUIT_CARDS[self._trump])
        elif self._is_rank_alone(at):
            self._cards.append(RANK_CARDS[_RANKS[word]])
        elif not self._is_filler(at):
            return super()._read_at(at)
        return at + 1

    def _is_rank_alone(self, at: int) -> bool:
        if self._words[at] not in _RANK_NAMES or self._end_of_card(at) > at + 1:
            return False
        has_article = at > 0 and self._is_filler(at - 1)
        # In `rey y caballo de oros` the writer knows the suit, and is asked to repeat it.
        shares_a_suit = self._word(at + 1) in (*_AND, *_RANK_NAMES)
        return has_article or not shares_a_suit

    def _is_filler(self, at: int) -> bool:
        word = self._words[at]
        if word in _LETTER_ARTICLES:
            return self._word(at + 1) in (*_RANK_NAMES, *_TRUMP_WORDS)
        return word in _ARTICLES


def _is_spelled_out(word: str) -> bool:
    is_code = word in _JOINED or (word in _VAGUE_WORDS and word not in _SUIT_NAMES)
    return len(word) > 1 and not is_code and not word.isdigit()


@cache
def _run_together() -> dict[str, tuple[str, ...]]:
    """Two or three words of a card with no space between them: caballodecopas, reiouros."""
    runs: list[tuple[str, ...]] = [*product(_RANKS, _OF, _SUIT_NAMES), *product(_OF, _SUIT_NAMES)]
    # A lone letter beside a word is more likely a slip: `coros` for `oros`.
    runs += product((rank for rank in _RANKS if len(rank) > 1), (*_OF, *_SUIT_NAMES))
    return {"".join(run): run for run in runs}


def _parted(word: str) -> tuple[str, ...]:
    if fold(word) in _JOINED:
        return (word,)
    return _run_together().get(fold(word), (word,))


def _not_a_card(typed: list[str]) -> Problem:
    text, first = " ".join(typed), fold(typed[0])
    if re.fullmatch(r"[2456789]([oceb]| .*)", fold(text)):
        return problem(ReadingKind.card_not_in_deck, text=text)
    if len(typed) == 1 and first in _RANKS and first != "10":
        return problem(ReadingKind.card_without_suit, text=text)
    if len(typed) > 1:
        guess = _guess_from_words(typed)
    elif len(first) > _LONGEST_CODE:
        guess = _guess_from_one_word(first)
    else:
        guess = _guess_from_code(first)
    if guess:
        return problem(ReadingKind.card_misspelled, text=text, suggestion=guess)
    return problem(ReadingKind.not_a_card, text=text)


def _guess_from_words(typed: list[str]) -> str | None:
    first, *between, last = typed
    rank = first if fold(first) in _RANKS else nearest(fold(first), _RANKS)
    suit = last if fold(last) in _SUITS else nearest(fold(last), _SUITS)
    if rank and suit:
        return " ".join([rank, *between, suit])
    return None


def _guess_from_one_word(word: str) -> str | None:
    if word in _SUITS or word in _RANKS:
        return None
    guess = nearest(word, _run_together() if len(word) > _LONGEST_SUIT_SLIP else _SUITS)
    return " ".join(_parted(guess)) if guess else None


def _guess_from_code(code: str) -> str | None:
    zero_for_oros = code[:-1] + code[-1].replace("0", "o")
    swapped = code[::-1]
    english_letters = code.replace("k", "r").replace("j", "s")
    for guess in (zero_for_oros, swapped, english_letters):
        if guess in _JOINED:
            return guess.upper()
    return None


def distinct(cards: Sequence[CardId], seen: Cards = 0) -> Cards:
    """The cards as a set, provided that none comes twice or is among those seen."""
    found = 0
    for card in cards:
        if (found | seen) >> card & 1:
            raise refuse(ReadingKind.card_repeated, card=card)
        found |= 1 << card
    return found


def parse_card(text: str) -> CardId:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise refuse(ReadingKind.one_card, text=text)
    return cards[0]


@lru_cache(maxsize=256)
def find_suit(text: str) -> Suit | None:
    return _SUITS.get(bare(text))


@lru_cache(maxsize=256)
def parse_trump(text: str) -> tuple[Suit, CardId | None]:
    """The trump suit, and the card shown if it is named."""
    suit = find_suit(text)
    if suit is not None:
        return suit, None
    card = parse_card(text)
    return SUIT_OF[card], card
