"""The grammar of lines as players say them: a few clauses, each at most once, in any order."""

import re
from collections.abc import Iterator, Sequence

from ..game.bidding import Bid
from ..game.seats import Seat, partner_of
from ..records.model import HandRecord
from ..records.vocabulary import fold
from .forms import Found, Sentence
from .lines import Delete, Fix, Insert, Line, Partners, Scored, SetDealer, Swap
from .short_names import players_named
from .spoken_results import LOSING, WINNING, results_of

# Articles, prepositions and the like, of the three languages, without accents.
_SMALL = {
    "the": "the el la los las o a os as su seu sua his her their",
    "an": "a an un una unha",
    "of": "of de del do da",
    "by": "by por polo pola",
    "for": "for to para pra a_favor_de in_favour_of",
    "to": "to a at contra against",
    "against": "against over vs contra ante a al ao",
    "in": "in on en nel na",
    "as": "as como",
    "with": "with con co coa",
    "and": "and but y e pero mais &",
    "own": "'s",
    "ten": "diez_de dez_de",
    "has": "has have is was ha han hay hubo hai houbo es fue foi lo la le les lle lles se",
    "it": "it",
}
_SMALL_WORDS = {name: frozenset(words.split()) for name, words in _SMALL.items()}
SMALL_WORDS = frozenset[str]().union(*_SMALL_WORDS.values())
# Those that can be left out without turning a line around, as in `gana a luis`.
IDLE_WORDS = SMALL_WORDS - _SMALL_WORDS["against"]

_ENDS = "|".join((*WINNING, *LOSING))
_CLAUSES = {
    "subject": ("PLAYER", "SIDE"),
    "verb": (
        f"and? has? has? {_ENDS}|does it?",
        f"has? {_ENDS} by PLAYER|SIDE",
        f"{_ENDS} of BIDDER",
    ),
    "object": ("the|an? hand",),
    "favour": ("for|winner FAVOURED",),
    "rival": ("against RIVAL",),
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
        "and? has|by|with? an? renuncio|revokes of|by? OFFENDER",
        "and? OFFENDER has? an? renuncio|revokes",
        "and? OFFENDER has? does|wins an? renuncio",
        "does an? renuncio OFFENDER",
        "does OFFENDER an? renuncio",
    ),
}
_SIDES = ("SIDE", "FAVOURED", "RIVAL", "OTHER", "LAST")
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
        if keyword in _SMALL_WORDS:
            return fold(typed).replace(" ", "_") in _SMALL_WORDS[keyword]
        return super()._spells(keyword, typed)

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
        # `la` is not Laura, nor `mano` Manolo, and before a noun `a` is not Ana.
        small = word in SMALL_WORDS and (len(word) > 1 or any(self.fits("CONTRACT|hand", at + 1)))
        small = small or any(self.fits("hand", at))
        for end, seat in super()._names(at):
            if not small or end > at + 1 or players_named(word, self.players):
                yield end, seat
        if word in _SMALL_WORDS["the"]:
            for end, seat in super()._names(at + 1):
                # `gañou o Pepe`. But `gañou a Carme` may as well say that she was beaten.
                leads_verb = not at and end < len(self.words)
                whole = players_named(" ".join(self.words[at + 1 : end]), self.players)
                if whole and (word != "a" or leads_verb):
                    yield end, seat

    def clauses(self, at: int, said: Found) -> Iterator[Found]:
        """Each way to take the rest of the line as clauses, with where each one begins."""
        if at == len(self.words):
            yield said
        for clause, forms in _CLAUSES.items():
            for form in forms if clause not in said else ():
                for end, found in self.fits(form, at):
                    if not any(part.isupper() and part in said for part in found):
                        yield from self.clauses(
                            end, {**said, **_telling(clause, found), clause: at}
                        )


def _heard(text: str, players: Sequence[str]) -> _Speech:
    return _Speech(without_punctuation(text), list(map(without_punctuation, players)))


def _telling(clause: str, found: Found) -> Found:
    """What a clause adds to the meaning: other clauses have verbs and articles of their own."""
    kept = clause in ("verb", "bid")
    return {part: value for part, value in found.items() if kept or part.isupper()}


def spoken_meanings(text: str, players: Sequence[str]) -> Iterator[Line]:
    speech = _heard(text, players)
    for said in speech.clauses(0, {}):
        yield from results_of(said, tuple(players))
    if any(any(speech.readings(form)) for form in _MISDEALS):
        yield Scored(HandRecord(tuple(players), void=True))
    question = _heard(text.strip("¿? "), players).readings
    if any(question("show? the? score")) or any(question("who deals")):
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
    asked = {"bid": len(speech.words), "BIDDER": bid.seat, "CONTRACT": int(bid.contract)}
    for said in speech.clauses(0, asked):
        yield from results_of(said, tuple(players))
    for found in speech.readings("SIDE"):
        # An initial could be that of a verb: `p` for `pierde` or for Pepe.
        if len(fold(text)) > 3 or players_named(text, players) or fold(text) in ("us", "nos"):
            said = {**asked, "favour": 0, "FAVOURED": found["SIDE"]}
            yield from results_of(said, tuple(players))


def spoken_sides(text: str, players: Sequence[str]) -> list[Seat]:
    return sorted({found["SIDE"] for found in _heard(text, players).readings("of? SIDE")})
