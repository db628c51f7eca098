"""Fitting the words of a line to a form, in every way that they fit.

A form is parts with spaces between them, like `BIDDER the? CONTRACT wins|loses`. A part in
capitals stands for something typed; any other is a word of the vocabulary in any spelling.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ...game.bidding import Contract
from ...records.values import find_contract, parse_number
from ...records.vocabulary import Words, fold
from .short_names import players_named, players_starting

# Each part that was found: a seat, a number, a contract's worth, where WORDS end, or else where
# the part begins.
Found = dict[str, int]

_NUMBERS_JOINED = re.compile(r"(?<![^\s])([0-9]+) ?[-,/:\u2010-\u2015] ?([0-9]+)(?![^\s])")
_NUMBERS = ("NUMBER", "FIRST", "SECOND")
_MOST_WORDS = 60


def split_words(text: str) -> list[str]:
    words = _NUMBERS_JOINED.sub(r"\1 \2", text).split()
    return [word for word in words if fold(word)][:_MOST_WORDS]


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def bid_word(word: str) -> Contract | None:
    contract = find_contract(word)
    return None if contract is Contract.NONE else contract


@cache
def _spellings_of(word: str) -> Words:
    return Words(word)


class Sentence:
    """The words of one line. After a slash, the first of them is not a name."""

    longest_keyword = 1

    def __init__(self, text: str, players: Sequence[str]) -> None:
        self.slashed = text.lstrip().startswith("/")
        self.words = split_words(text.lstrip().removeprefix("/"))
        self.players = players
        self._known: dict[tuple[str, int], list[tuple[int, int]]] = {}

    def text_from(self, at: int) -> str:
        return " ".join(self.words[at:])

    def readings(self, form: str) -> Iterator[Found]:
        """Each way in which the whole line fits the form."""
        return (found for end, found in self.fits(form, 0) if end == len(self.words))

    def fits(self, form: str, at: int) -> Iterator[tuple[int, Found]]:
        """Each way in which the words from here on start with the form, and where it ends."""
        if not form:
            yield at, {}
            return
        first, _, rest = form.partition(" ")
        if first.endswith("?"):
            yield from self.fits(rest, at)
        for part in first.removesuffix("?").split("|") if at < len(self.words) else ():
            if (part, at) not in self._known:
                self._known[part, at] = list(self._part(part, at))
            for after, value in self._known[part, at]:
                yield from ((end, {part: value, **more}) for end, more in self.fits(rest, after))

    def _part(self, part: str, at: int) -> Iterator[tuple[int, int]]:
        """Where one part could end, and what it would mean."""
        word = self.words[at]
        if part.islower():
            for end in range(at + 1, min(at + self.longest_keyword, len(self.words)) + 1):
                if self._spells(part, " ".join(self.words[at:end])):
                    yield end, at
        elif part in _NUMBERS:
            if is_number(word):
                yield at + 1, parse_number(word)
        elif part == "CONTRACT":
            if contract := bid_word(word):
                yield at + 1, contract
        elif part == "TEXT":
            yield len(self.words), at
        elif part == "WORDS":
            yield from ((end, end) for end in range(at + 1, len(self.words)))
        elif at or not self.slashed:
            yield from self._names(at)

    def _spells(self, keyword: str, typed: str) -> bool:
        return _spellings_of(keyword).find(typed) is not None

    def _names(self, at: int) -> Iterator[tuple[int, int]]:
        longest = max(len(fold(name).split()) for name in self.players)
        for end in range(min(at + longest, len(self.words)), at, -1):
            typed = " ".join(self.words[at:end])
            yield from ((end, seat) for seat in players_starting(typed, self.players))
            if players_named(typed, self.players):
                break  # a whole name of several words is not also its first word
