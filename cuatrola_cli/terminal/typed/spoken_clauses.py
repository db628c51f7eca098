"""Cutting a spoken result into clauses. Each comes at most once, and they may come in any order.

`ganan ana y carmen 72 a 58` is a verb, a subject and a count. Whether the clauses make sense
together is for `spoken_results` to say. This grammar is complete: it takes no new forms.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...game.bidding import Contract
from ...game.seats import Seat
from ...records.vocabulary import fold
from .forms import Fit
from .small_words import SMALL, accented
from .speech import Speech

Clause = Literal[
    "subject",
    "verb",
    "object",
    "favour",
    "rival",
    "bid",
    "count",
    "level",
    "all_tricks",
    "last_trick",
    "offence",
]
WINNING = ("wins", "has_won", "we_won", "makes")
LOSING = ("loses", "has_lost", "we_lost", "fails")
_WINS_OR_LOSES = "|".join((*WINNING, *LOSING))

# Each clause's forms, in the notation of `forms.py`, with words that fit each of them.
FORMS: dict[Clause, dict[str, str]] = {
    "subject": {
        "<player>": "ana",
        "<side:pair>": "ana y carmen",
    },
    "verb": {
        f"[and] [to_us|to_them] [has] [has] {_WINS_OR_LOSES}|does [it]": "nos han ganado",
        f"[be] {_WINS_OR_LOSES} by <player>|<side:pair>": "fue ganado por luis",
        f"{_WINS_OR_LOSES} of <bidder:player>": "perdido de luis",
    },
    "object": {
        "[the|an] hand": "la mano",
    },
    "favour": {
        "for|winner <favoured:pair>": "para luis",
    },
    "rival": {
        "against <rival:pair>": "contra ellos",
        "with <victor:pair>": "con luis",
    },
    "bid": {
        "[in|with] [the|an] <contract>": "con un solo",
        "[in] [the|an] <contract> [of|by] <bidder:player>": "el solo de luis",
        "[in] <bidder:player> [own] <contract>": "luis's solo",
        "<bidder:player> [has] calls [of] [the|an] <contract>": "luis va de solo",
        "calls [of] [the|an] <contract> <bidder:player>": "juega un solo luis",
        "calls <bidder:player> [of] [the|an] <contract>": "canta luis la cuatrola",
    },
    "count": {
        "[by|with] <first:number> [points] [to|and] <second:number> [points]": "por 72 a 58",
        "[with] <first:number> [points] [and] <other:pair> [with] <second:number> [points]": (
            "58 y luis 72"
        ),
    },
    "level": {
        "[has] [an] tie|tied": "hay empate",
        "[has] [an] tie|tied to <first:number>": "empate a 65",
        "<first:number> tied": "65 iguales",
        "nobody [has] wins|has_won": "nadie gana",
        "[false] [has] wins|has_won nobody": "no gana nadie",
    },
    "all_tricks": {
        "[and] [by|with] [the|an] sweep|clean_sweep": "con capote",
        "[the|an] sweep|clean_sweep of|by <favoured:pair>": "mesa limpia de ana",
    },
    "last_trick": {
        "[and] [with] [the] [ten] last [trick] [of|for|by] <last:pair>": "la última para ana",
    },
    "offence": {
        "[and] [has] [an] renuncio|revokes [of|by] <offender:player>": "hubo renuncio de luis",
        "[and] by|with [an] renuncio|revokes of|by <offender:player>": "por renuncio de luis",
        "[and] <offender:player> [an] renuncio": "luis renuncio",
        "[and] <offender:player> [have] revokes": "luis renuncia",
        "[and] <offender:player> [have] does|made [an] renuncio": "luis ha hecho renuncio",
        "does [an] renuncio <offender:player>": "hizo renuncio luis",
        "does <offender:player> [an] renuncio": "hizo luis un renuncio",
    },
}
_PLURAL = re.compile(r"\w+(?:an|en|ron)")
_PARTICIPLE = re.compile(r"\w+(?:[ai]d|ch|it)[oa]s?|won|lost|made|failed")


@dataclass(frozen=True)
class Verb:
    """A line's verb, and what its grammar shows of who did what to whom."""

    keyword: str = ""  # one of WINNING or LOSING, or `does`; empty where the line has no verb
    is_plural: bool = False  # ganaron
    is_participle: bool = False  # ganado
    is_passive: bool = False  # fue ganado
    has_agent: bool = False  # ganado por luis
    to_us: bool = False  # nos ganaron
    to_them: bool = False  # le ganaron
    has_it: bool = False  # lo ganaron

    @property
    def is_first_person(self) -> bool:
        return self.keyword in ("we_won", "we_lost")


@dataclass(frozen=True)
class Said:
    """What the clauses of a line hold."""

    starts: Mapping[Clause, int] = field(default_factory=dict)  # each clause's first word
    verb: Verb = field(default_factory=Verb)

    # The slots of the forms. A pair is given as one of its seats.
    player: Seat | None = None  # the subject, as one player
    side: Seat | None = None  # the subject, as a pair
    bidder: Seat | None = None
    contract: Contract | None = None
    favoured: Seat | None = None  # para luis
    rival: Seat | None = None  # contra luis
    victor: Seat | None = None  # perdimos con luis
    first: int | None = None
    second: int | None = None
    other: Seat | None = None  # whose the second number is
    last: Seat | None = None  # who took the last trick
    offender: Seat | None = None

    # How things were worded, where that changes the meaning.
    subject_word: str = ""  # the subject's first word, with its accents
    subject_is_one_name: bool = False
    bid_is_definite: bool = False  # el solo, and not un solo
    bid_has_by: bool = False  # el solo por luis
    sweep_is_a_verb: bool = False  # swept

    def has(self, *clauses: Clause) -> bool:
        """Whether the line has any of these clauses."""
        return any(clause in self.starts for clause in clauses)

    def comes_before(self, first: Clause, second: Clause) -> bool:
        return self.has(first) and self.has(second) and self.starts[first] < self.starts[second]


def clauses_of(speech: Speech, said: Said, start: int = 0) -> Iterator[Said]:
    """Each way to add the words from `start` on to what is said, as further clauses."""
    if start == len(speech.words):
        yield said
    for clause, forms in FORMS.items():
        if said.has(clause):
            continue
        for fit in (fit for form in forms for fit in speech.fits(form, start)):
            slots: dict[str, Any] = fit.slots
            if all(getattr(said, slot) is None for slot in slots):
                longer = replace(said, starts={**said.starts, clause: start}, **slots)
                yield from clauses_of(speech, _with_wording(longer, clause, fit, speech), fit.end)


def _with_wording(said: Said, clause: Clause, fit: Fit, speech: Speech) -> Said:
    start = said.starts[clause]
    match clause:
        case "verb":
            # A name after `por` or `de` is no part of the verb.
            end = fit.keywords.get("by", fit.keywords.get("of", fit.end))
            return replace(said, verb=_verb(fit, speech.words[start:end]))
        case "bid":
            keywords = fit.keywords
            return replace(said, bid_is_definite="the" in keywords, bid_has_by="by" in keywords)
        case "subject":
            is_one_name = any(end == fit.end for end, _seat in speech.names_at(start))
            word = accented(speech.words[start])
            return replace(said, subject_word=word, subject_is_one_name=is_one_name)
        case "all_tricks":
            last_word = fold(speech.words[fit.end - 1])
            return replace(said, sweep_is_a_verb=last_word in ("swept", "sweeps"))
    return said


def _verb(fit: Fit, typed: Sequence[str]) -> Verb:
    """`typed` is the verb with its auxiliaries and pronouns."""
    words = [fold(word) for word in typed]
    has_it = "lo" in words or "la" in words
    return Verb(
        keyword=next(word for word in fit.keywords if word in (*WINNING, *LOSING, "does")),
        is_plural=any(_PLURAL.fullmatch(word) for word in words),
        is_participle=_PARTICIPLE.fullmatch(words[-1]) is not None,
        is_passive=any(word in SMALL["be"] for word in words),
        has_agent="by" in fit.keywords,
        to_us="to_us" in fit.keywords,
        to_them="to_them" in fit.keywords or (has_it and "se" in words),  # `se lo` is `le lo`
        has_it=has_it,
    )
