"""Fitting the words of a line to a form, in every way that they fit.

A form is written like a command's usage line. `<bidder:player> [the] <contract> wins|loses` fits
"luis solo gana" and "Lu el solo perdido".

    word         a word of the vocabulary, in any of its spellings and languages. `wins` is in
                 `records/table_words.py`; a small word like `the` is in `small_words.py`.
    a|b          either of the two
    [a]          may be left out
    <kind>       a slot for something that the user supplies
    <name:kind>  the same, where the slot needs a name of its own

The kinds of slot:

    player       a player's name, or the start of it
    pair         a pair, in any way that players name one; only in spoken lines
    number       digits
    contract     solo, cuatrola or quintola
    words        one word or more, with something after them
    rest         all the rest of the line
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ...game.bidding import Contract
from ...game.seats import Seat
from ...records.values import find_contract, parse_number
from ...records.vocabulary import Words, fold
from .short_names import players_named, players_starting

_NUMBERS_JOINED = re.compile(r"(?<![^\s])([0-9]+) ?[-,/:\u2010-\u2015] ?([0-9]+)(?![^\s])")
_MOST_WORDS = 60


@dataclass(frozen=True)
class Term:
    """One keyword or slot of a form."""

    name: str
    kind: str  # "keyword", or a kind of slot


@dataclass(frozen=True)
class Part:
    """What stands between two spaces of a form."""

    alternatives: tuple[Term, ...]
    is_optional: bool


@cache
def parts_of(form: str) -> tuple[Part, ...]:
    return tuple(
        Part(tuple(map(_term, text.strip("[]").split("|"))), is_optional=text.startswith("["))
        for text in form.split()
    )


def _term(text: str) -> Term:
    if not text.startswith("<"):
        return Term(text, "keyword")
    name, _colon, kind = text.strip("<>").partition(":")
    return Term(name, kind or name)


@dataclass(frozen=True)
class Span:
    """The words from `start` up to `end` that fit a term, and their seat, number or contract."""

    term: Term
    start: int
    end: int
    value: int = 0


@dataclass(frozen=True)
class Fit:
    """One way in which some words fit a form."""

    spans: tuple[Span, ...]
    end: int  # the place of the first word after them

    @property
    def slots(self) -> dict[str, int]:
        """The value of each slot that was filled, by its name."""
        return {span.term.name: span.value for span in self.spans if span.term.kind != "keyword"}

    @property
    def keywords(self) -> dict[str, int]:
        """The place of each keyword that was typed."""
        return {span.term.name: span.start for span in self.spans if span.term.kind == "keyword"}

    def span_of(self, slot: str) -> Span:
        return next(s for s in self.spans if s.term.name == slot and s.term.kind != "keyword")


def split_words(text: str) -> list[str]:
    """The words of a line, with a count like `72-58` as two."""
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


class TypedLine:
    """The words of one line. After a slash, the first of them is not a name."""

    words_in_a_keyword = 1

    def __init__(self, text: str, players: Sequence[str]) -> None:
        self._is_slashed = text.lstrip().startswith("/")
        self.words = split_words(text.lstrip().removeprefix("/"))
        self.players = players
        self._spans_found: dict[tuple[Term, int], list[Span]] = {}

    def text_from(self, start: int) -> str:
        return " ".join(self.words[start:])

    def text_of(self, fit: Fit, slot: str) -> str:
        span = fit.span_of(slot)
        return " ".join(self.words[span.start : span.end])

    def whole_fits(self, *forms: str) -> list[Fit]:
        """Each way in which the whole line fits any of these forms."""
        return [fit for form in forms for fit in self.fits(form, 0) if fit.end == len(self.words)]

    def fits(self, form: str, start: int) -> list[Fit]:
        """Each way in which the words from `start` on begin with the form."""
        return list(self._fits(parts_of(form), start))

    def _fits(self, parts: Sequence[Part], start: int) -> Iterator[Fit]:
        if not parts:
            yield Fit(spans=(), end=start)
            return
        first, rest = parts[0], parts[1:]
        if first.is_optional:
            yield from self._fits(rest, start)
        for term in first.alternatives:
            for span in self._spans(term, start):
                for fit in self._fits(rest, span.end):
                    yield Fit(spans=(span, *fit.spans), end=fit.end)

    def _spans(self, term: Term, start: int) -> list[Span]:
        if start >= len(self.words):
            return []
        if (term, start) not in self._spans_found:
            self._spans_found[term, start] = [
                Span(term, start, end, value) for end, value in self._endings(term, start)
            ]
        return self._spans_found[term, start]

    def _endings(self, term: Term, start: int) -> list[tuple[int, int]]:
        """Each place where a term that starts here could end, and its value if it does."""
        word, last = self.words[start], len(self.words)
        match term.kind:
            case "keyword":
                return [(end, 0) for end in self._keyword_ends(term.name, start)]
            case "number" if is_number(word):
                return [(start + 1, parse_number(word))]
            case "contract" if contract := bid_word(word):
                return [(start + 1, contract)]
            case "rest":
                return [(last, 0)]
            case "words":
                return [(end, 0) for end in range(start + 1, last)]
            case "player" if start > 0 or not self._is_slashed:
                return list(self.names_at(start))
            case "pair":
                return list(self.pairs_at(start))
        return []

    def _keyword_ends(self, keyword: str, start: int) -> list[int]:
        furthest = min(start + self.words_in_a_keyword, len(self.words))
        ends = range(start + 1, furthest + 1)
        return [end for end in ends if self.spells(keyword, " ".join(self.words[start:end]))]

    def spells(self, keyword: str, typed: str) -> bool:
        return _spellings_of(keyword).find(typed) is not None

    def names_at(self, start: int) -> Iterator[tuple[int, Seat]]:
        """Each player whose name could start here, with the place where it ends."""
        longest = max(len(fold(name).split()) for name in self.players)
        for end in range(min(start + longest, len(self.words)), start, -1):
            typed = " ".join(self.words[start:end])
            for seat in players_starting(typed, self.players):
                yield end, seat
            if players_named(typed, self.players):
                break  # a whole name of several words is not also its first word

    def pairs_at(self, start: int) -> Iterator[tuple[int, Seat]]:
        """Like `names_at`, for a pair. A short line names one only by a player."""
        return self.names_at(start)
