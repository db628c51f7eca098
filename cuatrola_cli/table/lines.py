"""The short lines that a scorekeeper types."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..game.bidding import Bid, Contract
from ..game.rules import Setting
from ..game.seats import Seat
from ..problems.problem import RecordError, refuse
from ..records.model import NOBODY, HandRecord
from ..records.values import find_contract, parse_number, parse_player
from ..records.vocabulary import Words, fold

COMMANDS = ("undo", "redo", "show", "new", "help", "quit", "count", "cards")
KEYWORDS = Words(
    *COMMANDS, "fix", "dealer", "swap", "partners",
    "tie", "nobody", "void", "renuncio", "sweep", "last", "wins", "loses",
)  # fmt: skip
_HANDS = Words("hands")
_NUMBERS_JOINED = re.compile(r"(?<![^\s])([0-9]+) ?[-,/:\u2010-\u2015] ?([0-9]+)(?![^\s])")
_LINKS = ("for", "with", "to", "por", "polo", "pola", "a", "->")  # swap Luis for Pepe
_MOST_WORDS = 60

# Capitals stand for something typed; the other words are keywords.
_RESULTS = (
    "WINNER", "WINNER wins", "wins WINNER", "nobody", "WINNER sweep", "sweep WINNER",
    "N N", "N N last LAST", "tie", "tie last LAST", "void",
    "renuncio OFFENDER", "OFFENDER renuncio",
    "BIDDER CONTRACT wins", "BIDDER CONTRACT loses", "CONTRACT BIDDER wins", "CONTRACT BIDDER loses",
    "BIDDER CONTRACT renuncio OFFENDER",
)  # fmt: skip
_OTHERS = (
    *COMMANDS,
    "count TEXT",
    "fix N TEXT",
    "dealer PLAYER",
    "swap PLAYER NAME",
    "partners PLAYER PLAYER",
)
_UNFINISHED = ("BIDDER CONTRACT", "CONTRACT BIDDER", "BIDDER CONTRACT N N")


class Line(NamedTuple):
    command: str  # "hand" for a result
    arguments: tuple[Any, ...] = ()


def players_starting(text: str, players: Sequence[str]) -> list[Seat]:
    """Who could be meant. A whole name is never taken for the start of a longer one."""
    start, names = fold(text), [fold(name) for name in players]
    if start in names:
        return [names.index(start)]
    return [seat for seat, name in enumerate(names) if start and name.startswith(start)]


def parse_short_name(text: str, players: Sequence[str]) -> Seat:
    seats = players_starting(text, players)
    if len(seats) > 1:
        raise refuse("line_ambiguous", text=text, options=[players[seat] for seat in seats])
    return seats[0] if seats else parse_player(text, players)


def parse_short_bid(text: str, players: Sequence[str]) -> Bid | None:
    if find_contract(text) is Contract.NONE:
        return None
    found = {
        Bid(dict(parts)["BIDDER"], dict(parts)["CONTRACT"])
        for form in _UNFINISHED[:2]
        for parts in _matches(form.split(), _words(text), players)
    }
    if len(found) > 1:
        raise refuse("line_ambiguous", text=text, options=[players[b.seat] for b in sorted(found)])
    if not found:
        raise refuse("bid_form", text=text)
    return found.pop()


def parse_length(text: str) -> dict[str, Setting]:
    """A target, or a number of hands."""
    number, _, unit = " ".join(text.split()).partition(" ")
    if not (number.isascii() and number.isdigit() and parse_number(number)) or (
        unit and not _HANDS.find(unit)
    ):
        raise refuse("length_form", text=text)
    return {"fixed_hands" if unit else "target": parse_number(number)}


def _words(text: str) -> list[str]:
    return [word for word in _NUMBERS_JOINED.sub(r"\1 \2", text).split() if fold(word)][
        :_MOST_WORDS
    ]


def _matches(
    form: Sequence[str], words: Sequence[str], players: Sequence[str]
) -> Iterator[list[tuple[str, Any]]]:
    """Each way to read the words in this form, as (part of the form, value)."""
    if not form or not words:
        if not form and not words:
            yield []
        return
    part = form[0]
    for length, value in _readings(part, words, players):
        for rest in _matches(form[1:], words[length:], players):
            yield [(part, value), *rest]


def _readings(part: str, words: Sequence[str], players: Sequence[str]) -> Iterator[tuple[int, Any]]:
    """How many words one part of a form could take, and what they would mean."""
    word = words[0]
    if part.islower():
        if KEYWORDS.find(word) == part:
            yield 1, True
    elif part == "N":
        if word.isascii() and word.isdigit():
            yield 1, parse_number(word)
    elif part == "CONTRACT":
        if (contract := find_contract(word)) not in (None, Contract.NONE):
            yield 1, contract
    elif part == "NAME":
        linked = len(words) > 1 and fold(word) in _LINKS
        yield len(words), " ".join(words[linked:])
    elif part == "TEXT":
        yield len(words), " ".join(words)
    else:
        for length in range(len(words), 0, -1):
            typed = " ".join(words[:length])
            seats = players_starting(typed, players)
            yield from ((length, seat) for seat in seats)
            if any(fold(players[seat]) == fold(typed) for seat in seats):
                break  # a whole name of several words is not also its first word


def _hand(parts: list[tuple[str, Any]], players: Sequence[str]) -> HandRecord:
    found = dict(parts)
    hand = HandRecord(
        tuple(players),
        winner=NOBODY if "tie" in found or "nobody" in found else found.get("WINNER"),
        sweep=found.get("sweep"),
        last=found.get("LAST"),
        renuncio=found.get("OFFENDER"),
        void="void" in found,
    )
    if "N" in found:
        hand.points = parts[0][1], parts[1][1]
    if "BIDDER" in found:
        hand.bid = Bid(found["BIDDER"], found["CONTRACT"])
        hand.made = None if hand.renuncio is not None else "wins" in found
    return hand


def parse_line(text: str, players: Sequence[str]) -> Line:
    text = text.strip()
    keyword_first = text.startswith("/")
    words = _words(text.removeprefix("/"))
    meanings: list[tuple[Line, str]] = []
    for form in (*_RESULTS, *_OTHERS):
        if keyword_first and not form[0].islower():
            continue
        for parts in _matches(form.split(), words, players):
            if form in _RESULTS:
                line = Line("hand", (_hand(parts, players),))
            else:
                line = Line(parts[0][0], tuple(value for _, value in parts[1:]))
            if all(line != known for known, _ in meanings):
                meanings.append((line, _spelled_out(parts, words, players)))
    if len(meanings) > 1:
        raise refuse("line_ambiguous", text=text, options=[said for _, said in meanings])
    if not meanings:
        raise _not_understood(text, words, players)
    return meanings[0][0]


def _spelled_out(parts: list[tuple[str, Any]], words: Sequence[str], players: Sequence[str]) -> str:
    named = [
        players[value]
        for part, value in parts
        if part.isupper() and part not in ("N", "CONTRACT", "TEXT", "NAME")
    ]
    return " + ".join(named) or "/" + " ".join(words)


def _not_understood(text: str, words: Sequence[str], players: Sequence[str]) -> RecordError:
    if any(any(_matches(form.split(), words, players)) for form in _UNFINISHED):
        return refuse("line_needs_result", text=text)
    return refuse("line_unknown", text=text)
