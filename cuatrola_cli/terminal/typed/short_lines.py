"""The short lines of `help`. They come first, so a name may start like any word of speech."""

from collections.abc import Iterator, Sequence

from ...game.bidding import Bid, Contract
from ...records.model import NOBODY, HandRecord
from ...records.vocabulary import fold
from ...session.actions import Partners, Scored, SetDealer, Swap
from .forms import Found, Sentence
from .lines import COMMANDS, ByCards, ByPile, Fix, Line, OpenBid

_LINKS = ("for", "with", "to", "por", "polo", "pola", "a", "->")  # swap Luis for Pepe
_RESULTS = (
    "WINNER wins|sweep?",
    "wins|sweep WINNER",
    "nobody|tie|void",
    "tie last LAST",
    "FIRST SECOND",
    "FIRST SECOND last LAST",
    "renuncio OFFENDER",
    "OFFENDER renuncio",
    "BIDDER CONTRACT wins|loses",
    "CONTRACT BIDDER wins|loses",
    "BIDDER CONTRACT renuncio OFFENDER",
)


def short_meanings(text: str, players: Sequence[str]) -> Iterator[Line]:
    sentence = Sentence(text, players)
    read = sentence.readings
    yield from (Scored(_hand(found, players)) for form in _RESULTS for found in read(form))
    yield from (command for command in COMMANDS for _ in read(command))
    yield from (ByCards() for _ in read("cards"))
    yield from (ByPile(sentence.text_from(1)) for _ in read("count TEXT?"))
    yield from (Fix(found["NUMBER"], sentence.text_from(2)) for found in read("fix NUMBER TEXT"))
    yield from (SetDealer(found["PLAYER"]) for found in read("dealer PLAYER"))
    for found in read("swap PLAYER TEXT"):
        at = found["TEXT"]
        linked = at + 1 < len(sentence.words) and fold(sentence.words[at]) in _LINKS
        yield Swap(found["PLAYER"], sentence.text_from(at + linked))
    yield from (Partners(found["ONE"], found["OTHER"]) for found in read("partners ONE OTHER"))


def short_bids(text: str, players: Sequence[str]) -> Iterator[Line]:
    sentence = Sentence(text, players)
    for form in ("BIDDER CONTRACT", "CONTRACT BIDDER"):
        yield from (OpenBid(_bid(found)) for found in sentence.readings(form))


def _bid(found: Found) -> Bid:
    return Bid(found["BIDDER"], Contract(found["CONTRACT"]))


def _hand(found: Found, players: Sequence[str]) -> HandRecord:
    hand = HandRecord(
        tuple(players),
        winner=NOBODY if "tie" in found or "nobody" in found else found.get("WINNER"),
        sweep="sweep" in found or None,
        last=found.get("LAST"),
        renuncio=found.get("OFFENDER"),
        void="void" in found,
    )
    if "FIRST" in found:
        hand.points = found["FIRST"], found["SECOND"]
    if "BIDDER" in found:
        hand.bid = _bid(found)
        hand.made = None if hand.renuncio is not None else "wins" in found
    return hand
