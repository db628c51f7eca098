"""Cards and suits as people type them, in records and in command arguments alike."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product

from ..game.cards import (
    CODE,
    DECK,
    FORGOTTEN,
    RANK_LETTERS,
    RANK_WORDS,
    SUIT_CARDS,
    SUIT_LETTERS,
    SUIT_OF,
    SUITS,
    CardId,
    Cards,
    Suit,
)
from ..problems import Problem, ReadingKind, RecordError, problem, refuse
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
# Rank and suit in one word: RO, 12o, 12oros.
_JOINED = {
    rank_text + suit_text: 5 * suit + rank
    for rank_text, rank in _RANKS.items()
    for suit_text, suit in _SUITS.items()
    if rank_text.isdigit() or len(rank_text) == len(suit_text) == 1
}
_BY_CODE = {code: card for card, code in enumerate(CODE)}
_OF = ("de", "of")
_UNKNOWN = dict.fromkeys(("x", "?", "\u00d7"), DECK)
_ARTICLES = ("el", "la", "the", "un", "una", "unha", "an", "otro", "otra", "outro", "outra")
_A_TRUMP = [fold(typed) for word in ("trump", "trumps") for typed in spellings(word)]
_AND = ("y", "e", "and")
_WORD = re.compile(rf"[^\s,;._\-\u2010-\u2015\u2212{CURLY_QUOTES}]+")
_SUIT_NAMES = [name for name in _SUITS if len(name) > 1]


def parse_cards(text: str) -> list[CardId]:
    try:
        return [_BY_CODE[code] for code in text.split()]
    except KeyError:
        return [cards.bit_length() - 1 for cards in _read(text, {})]


def parse_trick(text: str) -> list[CardId]:
    """Cards, of which some may be forgotten."""
    try:
        return [_BY_CODE[code] for code in text.split()]
    except KeyError:
        return [FORGOTTEN if c == DECK else c.bit_length() - 1 for c in _read(text, _UNKNOWN)]


def parse_remembered(text: str, trump: Suit | None = None) -> list[Cards]:
    """What each card may be, where some are known only by their suit, or not at all."""
    suits = {name: _SUITS[name] for name in _SUIT_NAMES}
    suits |= {} if trump is None else dict.fromkeys(_A_TRUMP, trump)
    return _read(
        text, _UNKNOWN | dict.fromkeys(_ARTICLES, 0) | {n: SUIT_CARDS[s] for n, s in suits.items()}
    )


def _read(text: str, vague: Mapping[str, Cards]) -> list[Cards]:
    """`vague` has the words that stand for more than one card, or for none."""
    text = text.replace("?", " ? ") if vague else text
    typed = [part for word in _WORD.findall(text) if fold(word) for part in _parted(word)]
    words = [fold(word) for word in typed]
    # Among words a lone letter is no suit: in "rei e cabalo de copas", "e" means "and".
    wordy = any(word not in _JOINED and not word.isdigit() and len(word) > 1 for word in words)
    suits = _SUIT_NAMES if wordy else list(_SUITS)
    cards: list[Cards] = []
    problems: list[Problem] = []
    at = 0
    while at < len(words):
        word = words[at]
        end = at + 1
        if word in _JOINED:
            cards.append(1 << _JOINED[word])
        elif word in vague:
            cards += filter(None, [vague[word]])
        elif word not in _AND or not cards:
            end = _end_of_card(words, at, suits)
            if word in _RANKS and end > at + 1 and words[end - 1] in suits:
                cards.append(1 << 5 * _SUITS[words[end - 1]] + _RANKS[word])
            else:
                problems.append(_not_a_card(typed[at:end]))
        at = end
    if problems:
        raise RecordError(problems)
    return cards


@cache
def _run_together() -> dict[str, tuple[str, ...]]:
    """Two or three words of a card with no space between them: caballodecopas, reiouros."""
    runs: list[tuple[str, ...]] = [*product(_RANKS, _OF, _SUIT_NAMES), *product(_OF, _SUIT_NAMES)]
    # A lone letter beside a word is more likely a slip: `coros` for `oros`.
    runs += product((rank for rank in _RANKS if len(rank) > 1), (*_OF, *_SUIT_NAMES))
    return {"".join(run): run for run in runs}


def _parted(word: str) -> tuple[str, ...]:
    return (word,) if fold(word) in _JOINED else _run_together().get(fold(word), (word,))


def _end_of_card(words: list[str], at: int, suits: list[str]) -> int:
    """Where a card written in words ends: RANK [de] SUIT, perhaps misspelled."""
    following = words[at + 1] if at + 1 < len(words) else ""
    if following in _OF:
        return min(at + 3, len(words))
    return at + 2 if following in suits else at + 1


def _not_a_card(typed: list[str]) -> Problem:
    text, first, last = " ".join(typed), fold(typed[0]), fold(typed[-1])
    if re.fullmatch(r"[2456789]([oceb]| .*)", fold(text)):
        return problem(ReadingKind.card_not_in_deck, text=text)
    if len(typed) == 1 and first in _RANKS and first != "10":
        return problem(ReadingKind.card_without_suit, text=text)
    if len(typed) > 1:
        rank = typed[0] if first in _RANKS else nearest(first, _RANKS)
        suit = typed[-1] if last in _SUITS else nearest(last, _SUITS)
        guess = " ".join([rank, *typed[1:-1], suit]) if rank and suit else None
    elif len(first) > 3:
        known = first in _SUITS or first in _RANKS
        guess = None if known else nearest(first, _run_together() if len(first) > 8 else _SUITS)
        guess = guess and " ".join(_parted(guess))
    else:
        # A zero for the O of oros, the letters swapped, or the English K and J.
        zero = first[:-1] + first[-1].replace("0", "o")
        guesses = (zero, first[::-1], first.replace("k", "r").replace("j", "s"))
        guess = next((guess.upper() for guess in guesses if guess in _JOINED), None)
    if guess:
        return problem(ReadingKind.card_misspelled, text=text, suggestion=guess)
    return problem(ReadingKind.not_a_card, text=text)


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
