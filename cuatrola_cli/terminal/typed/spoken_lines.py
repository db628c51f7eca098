"""The grammar of lines as players say them: a few clauses, each at most once, in any order."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ...game.bidding import Bid
from ...game.seats import Seat, partner_of
from ...records.model import HandRecord
from ...records.vocabulary import fold
from ...session.actions import Delete, Join, Partners, Scored, SetDealer, Swap
from .forms import Found, Sentence
from .lines import Fix, Insert, Line, OwnCount
from .said import Said
from .short_names import players_named
from .small_words import (
    SMALL,
    SMALL_WORDS,
    accented,
    is_galician_singular,
    is_small,
    is_womans_name,
    verb_marks,
)
from .spoken_results import LOSING, WINNING, results_of

_ENDS = "|".join((*WINNING, *LOSING))
_CLAUSES = {
    "subject": ("PLAYER", "SIDE"),
    "verb": (
        f"and? to_us|to_them? has? has? {_ENDS}|does it?",
        f"be? {_ENDS} by PLAYER|SIDE",
        f"{_ENDS} of BIDDER",
    ),
    "object": ("the|an? hand",),
    "favour": ("for|winner FAVOURED",),
    "rival": ("against RIVAL", "with VICTOR"),
    "bid": (
        "in|with? the|an? CONTRACT",
        "in? the|an? CONTRACT of|by? BIDDER",
        "in? BIDDER own? CONTRACT",
        "BIDDER has? calls of? the|an? CONTRACT",
        "calls of? the|an? CONTRACT BIDDER",
        "calls BIDDER of? the|an? CONTRACT",
    ),
    "count": (
        "by|with? FIRST points? to|and? SECOND points?",
        "with? FIRST points? and? OTHER with? SECOND points?",
    ),
    "level": (
        "has? an? tie|tied",
        "has? an? tie|tied to FIRST",
        "FIRST tied",
        "nobody has? wins|has_won",
        "false? has? wins|has_won nobody",
    ),
    "all_tricks": (
        "and? by|with? the|an? sweep|clean_sweep",
        "the|an? sweep|clean_sweep of|by FAVOURED",
    ),
    "last_trick": ("and? with? the? ten? last trick? of|for|by? LAST",),
    "offence": (
        "and? has? an? renuncio|revokes of|by? OFFENDER",
        "and? by|with an? renuncio|revokes of|by OFFENDER",
        "and? OFFENDER an? renuncio",
        "and? OFFENDER have? revokes",
        "and? OFFENDER have? does|made an? renuncio",
        "does an? renuncio OFFENDER",
        "does OFFENDER an? renuncio",
    ),
}
_SIDES = ("SIDE", "FAVOURED", "RIVAL", "VICTOR", "OTHER", "LAST")
_MISDEALS = (
    "the? hand|cards? has? an? void|misdeal hand?",
    "has? misdeal of|by? ONE",
    "ONE misdeal",
)
_A_HAND = "the? hand? NUMBER"
_PUNCTUATION = re.compile(r"[,;:!¡()\"]|\.+(?!\S)")
_JOINED = re.compile(r"[&+]|(?<=[^\W\d])[-/](?=[^\W\d])")
_POSSESSIVE = re.compile(r"['\u2019]s\b", re.IGNORECASE)


def without_punctuation(text: str) -> str:
    return _POSSESSIVE.sub(" 's", _JOINED.sub(" & ", _PUNCTUATION.sub(" ", text)))


class _Speech(Sentence):
    longest_keyword = 3

    def _spells(self, keyword: str, typed: str) -> bool:
        return is_small(keyword, typed) if keyword in SMALL else super()._spells(keyword, typed)

    def _part(self, part: str, at: int) -> Iterator[tuple[int, int]]:
        return self._sides(at) if part in _SIDES else super()._part(part, at)

    def _sides(self, at: int) -> Iterator[tuple[int, int]]:
        """A pair, as one of its seats."""
        for seat, form in enumerate(("us", "them")):
            yield from ((end, seat) for end, _ in self.fits(form, at))
        for form in ("ONE", "the? pair of ONE", "the of ONE", "ONE own pair"):
            yield from ((end, found["ONE"]) for end, found in self.fits(form, at))
        for end, found in self.fits("ONE and|with? TWO", at):
            # In `gana a carmen`, the `a` is not Ana.
            joined = len(found) > 2 or fold(self.words[at]) not in SMALL_WORDS
            if joined and found["TWO"] == partner_of(found["ONE"]):
                yield end, found["ONE"]

    def _names(self, at: int) -> Iterator[tuple[int, int]]:
        word = fold(self.words[at])
        # `la` is not Laura, nor `mano` Manolo, and before a noun or a name `a` is not Ana.
        small = word in SMALL_WORDS and (len(word) > 1 or self._is_noun(at + 1))
        small = small or any(self.fits("hand", at))
        for end, seat in super()._names(at):
            if not small or end > at + 1 or players_named(word, self.players):
                yield end, seat
        if is_small("the", self.words[at]):
            for end, seat in super()._names(at + 1):
                # `gañou o Pepe`, `a Carme gañou`. Anywhere else, `a` may mark who was beaten.
                leads_verb = not at and any(map(is_galician_singular, self.words[end : end + 1]))
                whole = players_named(" ".join(self.words[at + 1 : end]), self.players)
                # `gañou a Carme` is how a woman wins. With another subject in sight it is both.
                follows_verb = at and is_galician_singular(self.words[at - 1])
                hers = follows_verb and is_womans_name(self.players[seat])
                if whole and (word != "a" or leads_verb or hers):
                    yield end, seat

    def _is_noun(self, at: int) -> bool:
        return any(self.fits("CONTRACT|hand|us|them", at)) or any(super()._names(at))

    def clauses(self, at: int, said: Said) -> Iterator[Said]:
        """Each way to take the rest of the line as clauses."""
        if at == len(self.words):
            yield said
        for clause, forms in _CLAUSES.items():
            for form in () if said.has(clause) else forms:
                for end, found in self.fits(form, at):
                    parts: dict[str, Any] = {p.lower(): v for p, v in found.items() if p.isupper()}
                    if all(getattr(said, part) is None for part in parts):
                        places = {**said.places, **_telling(clause, found), clause: at}
                        places |= dict.fromkeys(self._marks(clause, found, at, end), at)
                        yield from self.clauses(end, said._replace(places=places, **parts))

    def _marks(self, clause: str, found: Found, at: int, end: int) -> Iterator[str]:
        """What the form of a clause's words shows, beyond their meaning."""
        if clause == "verb":
            yield from verb_marks(self.words[at : found.get("by", found.get("of", end))])
            yield from ["agent"] * ("by" in found)
        elif clause == "bid":
            yield from ["bid_by"] * ("by" in found)
        elif clause == "subject":
            yield from ["one_name"] * any(after == end for after, _ in self._names(at))
            yield from {"nos", "nós"} & {accented(self.words[at])}
        elif clause == "all_tricks":
            yield from ["swept"] * (fold(self.words[end - 1]) in ("swept", "sweeps"))


def _heard(text: str, players: Sequence[str]) -> _Speech:
    return _Speech(without_punctuation(text), list(map(without_punctuation, players)))


def _telling(clause: str, found: Found) -> Found:
    """The words that add to the meaning: other clauses have verbs and articles of their own."""
    return {p: at for p, at in found.items() if clause in ("verb", "bid") and p.islower()}


def spoken_meanings(text: str, players: Sequence[str]) -> Iterator[Line]:
    speech = _heard(text, players)
    for said in speech.clauses(0, Said({})):
        yield from results_of(said, tuple(players))
    if any(any(speech.readings(form)) for form in _MISDEALS):
        yield Scored(HandRecord(tuple(players), void=True))
    question = _heard(text.strip("¿? "), players).readings
    if (
        any(question("show? the? score"))
        or any(question("who deals"))
        or any(question("how we_stand"))
    ):
        yield "show"
    yield from _commands(speech)
    yield from _swaps(_Speech(text, players))  # a new name keeps its punctuation


def _swaps(speech: _Speech) -> Iterator[Line]:
    for found in speech.readings("swap of PLAYER by|for|with TEXT"):
        yield Swap(found["PLAYER"], speech.text_from(found["TEXT"]))
    for found in speech.readings("enter WORDS by|for PLAYER"):
        yield Swap(found["PLAYER"], " ".join(speech.words[1 : found["WORDS"]]))


def _commands(speech: _Speech) -> Iterator[Line]:
    read = speech.readings
    if any(read("new|another match?")) or any(read("match new")):
        yield "new"
    for form in ("PLAYER deals", "deals|dealer PLAYER"):
        yield from (SetDealer(found["PLAYER"]) for found in read(form))
    yield from (Join((f["FIRST"], f["SECOND"])) for f in read("we_stand|score FIRST to? SECOND"))
    yield from (OwnCount(f["SIDE"], f["NUMBER"]) for f in read("SIDE NUMBER points?"))
    yield from (Partners(f["ONE"], f["TWO"]) for f in read("partners ONE and|with TWO"))
    yield from (Delete(found["NUMBER"]) for found in read(f"delete {_A_HAND}"))
    yield from (Delete(None) for _ in read("delete the? last hand?"))
    for found in read(f"fix|correct {_A_HAND} TEXT"):
        yield Fix(found["NUMBER"], speech.text_from(found["TEXT"]))
    for found in read(f"insert in|as? {_A_HAND} TEXT"):
        yield Insert(found["NUMBER"], speech.text_from(found["TEXT"]))


def spoken_endings(text: str, players: Sequence[str], bid: Bid) -> Iterator[Line]:
    """The meanings of an answer to how a bid ended: the rest of a line that began with it."""
    speech = _heard(text, players)
    # As if said last, since the answer does not say whose points come first.
    asked = Said({"bid": len(speech.words)}, bidder=bid.seat, contract=bid.contract)
    for said in speech.clauses(0, asked):
        yield from results_of(said, tuple(players))
    for found in speech.readings("SIDE"):
        # An initial could be that of a verb: `p` for `pierde` or for Pepe.
        if len(fold(text)) > 3 or players_named(text, players) or fold(text) in ("us", "nos"):
            said = asked._replace(places={**asked.places, "favour": 0}, favoured=found["SIDE"])
            yield from results_of(said, tuple(players))


def spoken_sides(text: str, players: Sequence[str]) -> list[Seat]:
    return sorted({found["SIDE"] for found in _heard(text, players).readings("of? SIDE")})
