"""The short lines of `help`. They come first, so a name may start like any word of speech.

`forms.py` explains the notation.
"""

from collections.abc import Iterator, Sequence

from ...game.bidding import Bid, Contract
from ...records.model import NOBODY, HandRecord
from ...records.vocabulary import Words, fold
from ...session.actions import Partners, Scored, SetDealer, Swap
from .forms import Fit, TypedLine
from .lines import COMMANDS, ByCards, ByPile, Fix, Line, OpenBid

_RESULTS = (
    "<winner:player> [wins|sweep]",
    "wins|sweep <winner:player>",
    "nobody|tie|void",
    "tie last <last:player>",
    "<first:number> <second:number>",
    "<first:number> <second:number> last <last:player>",
    "renuncio <offender:player>",
    "<offender:player> renuncio",
    "<bidder:player> <contract> wins|loses",
    "<contract> <bidder:player> wins|loses",
    "<bidder:player> <contract> renuncio <offender:player>",
)
_COULD = Words("could")
_OPEN_BIDS = ("<bidder:player> <contract>", "<contract> <bidder:player>")
_BEFORE_A_NEW_NAME = ("for", "with", "to", "por", "polo", "pola", "a", "->")  # swap Luis for Eva


def short_meanings(text: str, players: Sequence[str]) -> Iterator[Line]:
    typed_line = TypedLine(text, players)
    for fit in typed_line.whole_fits(*_RESULTS):
        yield Scored(_hand(fit, players))
    for command in COMMANDS:
        if typed_line.whole_fits(command):
            yield command
    if asks_if_makeable(text):
        yield "could"
    if typed_line.whole_fits("cards"):
        yield ByCards()
    if typed_line.whole_fits("count [<rest>]"):
        yield ByPile(typed_line.text_from(1))
    yield from _changes(typed_line)


def asks_if_makeable(text: str) -> bool:
    """Whether this is `could`, or the whole question that it is short for."""
    return _COULD.find(text.strip("¿? ")) is not None


def _changes(typed_line: TypedLine) -> Iterator[Line]:
    for fit in typed_line.whole_fits("fix <number> <rest>"):
        yield Fix(fit.slots["number"], typed_line.text_of(fit, "rest"))
    for fit in typed_line.whole_fits("dealer <player>"):
        yield SetDealer(fit.slots["player"])
    for fit in typed_line.whole_fits("swap <player> <rest>"):
        name = typed_line.text_of(fit, "rest")
        first_word, _space, after_it = name.partition(" ")
        if after_it and fold(first_word) in _BEFORE_A_NEW_NAME:
            name = after_it
        yield Swap(fit.slots["player"], name)
    for fit in typed_line.whole_fits("partners <one:player> <other:player>"):
        yield Partners(fit.slots["one"], fit.slots["other"])


def short_bids(text: str, players: Sequence[str]) -> list[Line]:
    return [OpenBid(_bid(fit)) for fit in TypedLine(text, players).whole_fits(*_OPEN_BIDS)]


def _bid(fit: Fit) -> Bid:
    return Bid(fit.slots["bidder"], Contract(fit.slots["contract"]))


def _hand(fit: Fit, players: Sequence[str]) -> HandRecord:
    slots, keywords = fit.slots, fit.keywords
    hand = HandRecord(
        tuple(players),
        winner=slots.get("winner"),
        last=slots.get("last"),
        renuncio=slots.get("offender"),
        void="void" in keywords,
    )
    if "tie" in keywords or "nobody" in keywords:
        hand.winner = NOBODY
    if "sweep" in keywords:
        hand.sweep = True
    if "first" in slots:
        hand.points = (slots["first"], slots["second"])
    if "bidder" in slots:
        hand.bid = _bid(fit)
        if hand.renuncio is None:
            hand.made = "wins" in keywords
    return hand
