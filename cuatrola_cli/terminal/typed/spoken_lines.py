"""The meanings of a line in the players' own words. `forms.py` explains the notation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...game.bidding import Bid
from ...game.seats import Seat
from ...records.model import HandRecord
from ...records.vocabulary import fold
from ...session.actions import Delete, Join, Partners, Scored, SetDealer, Swap
from .lines import Fix, Insert, Line, OwnCount
from .short_names import players_named
from .speech import Speech, heard
from .spoken_clauses import Said, clauses_of
from .spoken_results import results_of

_MISDEALS = (
    "[the] [hand|cards] [has] [an] void|misdeal [hand]",  # mano nula, mal dada
    "[has] misdeal [of|by] <player>",  # mal dada por luis
    "<player> misdeal",  # luis dio mal
)
_ASKING_THE_SCORE = (
    "[show] [the] score",  # marcador
    "who deals",  # quién da
    "how we_stand",  # cómo vamos
)
_LONGEST_INITIALS = 3


def spoken_meanings(text: str, players: Sequence[str]) -> Iterator[Line]:
    speech = heard(text, players)
    for said in clauses_of(speech, Said()):
        yield from results_of(said, tuple(players))
    if speech.whole_fits(*_MISDEALS):
        yield Scored(HandRecord(tuple(players), void=True))
    if heard(text.strip("¿? "), players).whole_fits(*_ASKING_THE_SCORE):
        yield "show"
    yield from _about_the_match(speech)
    yield from _mends(speech)
    yield from _swaps(Speech(text, players))  # a new name keeps its punctuation


def _about_the_match(speech: Speech) -> Iterator[Line]:
    # otra partida
    if speech.whole_fits("new|another [match]", "match new"):
        yield "new"
    # reparte ana
    for fit in speech.whole_fits("<player> deals", "deals|dealer <player>"):
        yield SetDealer(fit.slots["player"])
    # vamos 3 a 2
    for fit in speech.whole_fits("we_stand|score <first:number> [to] <second:number>"):
        yield Join((fit.slots["first"], fit.slots["second"]))
    # luis 72
    for fit in speech.whole_fits("<pair> <number> [points]"):
        yield OwnCount(fit.slots["pair"], fit.slots["number"])
    # pareja ana con luis
    for fit in speech.whole_fits("partners <one:player> and|with <other:player>"):
        yield Partners(fit.slots["one"], fit.slots["other"])


def _mends(speech: Speech) -> Iterator[Line]:
    # borra la mano 2
    for fit in speech.whole_fits("delete [the] [hand] <number>"):
        yield Delete(fit.slots["number"])
    # quita la última
    if speech.whole_fits("delete [the] last [hand]"):
        yield Delete(None)
    # corrige la 2 ganó luis
    for fit in speech.whole_fits("fix|correct [the] [hand] <number> <rest>"):
        yield Fix(fit.slots["number"], speech.text_of(fit, "rest"))
    # inserta como mano 2 luis
    for fit in speech.whole_fits("insert [in|as] [the] [hand] <number> <rest>"):
        yield Insert(fit.slots["number"], speech.text_of(fit, "rest"))


def _swaps(speech: Speech) -> Iterator[Line]:
    # cambio de pepe por Eva
    for fit in speech.whole_fits("swap of <player> by|for|with <rest>"):
        yield Swap(fit.slots["player"], speech.text_of(fit, "rest"))
    # entra Eva por pepe
    for fit in speech.whole_fits("enter <words> by|for <player>"):
        yield Swap(fit.slots["player"], speech.text_of(fit, "words"))


def spoken_endings(text: str, players: Sequence[str], bid: Bid) -> Iterator[Line]:
    """The meanings of an answer to how a bid ended: the rest of a line that began with it."""
    speech = heard(text, players)
    # The bid counts as said last, since the question does not say whose points come first.
    asked = Said(starts={"bid": len(speech.words)}, bidder=bid.seat, contract=bid.contract)
    for said in clauses_of(speech, asked):
        yield from results_of(said, tuple(players))
    if _is_surely_a_pair(text, players):
        for fit in speech.whole_fits("<pair>"):
            won = replace(asked, starts={**asked.starts, "favour": 0}, favoured=fit.slots["pair"])
            yield from results_of(won, tuple(players))


def _is_surely_a_pair(text: str, players: Sequence[str]) -> bool:
    """A few letters could also start a verb: `p` for Pepe, or for `pierde`."""
    if len(fold(text)) > _LONGEST_INITIALS:
        return True
    return bool(players_named(text, players)) or fold(text) in ("us", "nos")


def spoken_sides(text: str, players: Sequence[str]) -> list[Seat]:
    """The seats that this text could name a pair by."""
    return sorted({fit.slots["pair"] for fit in heard(text, players).whole_fits("[of] <pair>")})
