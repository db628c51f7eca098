"""Every meaning that a line has, and the plainest line for a meaning."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from ...game.bidding import Bid
from ...game.seats import pair_of
from ...records.model import NOBODY, HandRecord
from ...session.actions import Delete, Join, Partners, Scored, SetDealer, Swap
from ...views.words import keyword
from .lines import ByCards, ByPile, Fix, Insert, Line, OpenBid, OwnCount
from .short_lines import short_bids, short_meanings
from .spoken_lines import spoken_meanings


def distinct_lines(lines: Iterable[Line]) -> list[Line]:
    found: list[Line] = []
    for line in lines:
        if line not in found:
            found.append(line)
    return found


def meanings_of(text: str, players: Sequence[str]) -> list[Line]:
    for reader in (short_meanings, short_bids, spoken_meanings):
        if meanings := distinct_lines(reader(text, players)):
            return meanings
    return []


def spelled(line: Line, players: Sequence[str]) -> str:
    """A line with this meaning, in the user's language, with a slash if a name is in its way."""
    text = " ".join(_words(line, players))
    needs_slash = meanings_of(text, players) != [line] == meanings_of("/" + text, players)
    return "/" + text if needs_slash else text


def _words(line: Line, players: Sequence[str]) -> list[str]:
    match line:
        case str():
            return [keyword(line)]
        case Scored(hand):
            return _hand_words(hand)
        case OpenBid(bid):
            return _bid_words(bid, players)
        case OwnCount(seat, points):
            return [players[seat], str(points)]
        case Join(marker):
            return [keyword("score"), *map(str, marker)]
        case ByPile(pile):
            return [keyword("count"), *pile.split()]
        case ByCards():
            return [keyword("cards")]
        case Fix(number, text):
            return [keyword("fix"), str(number), text]
        case Insert(number, text):
            return [keyword("insert"), str(number), text]
        case Delete(number):
            return [keyword("delete"), keyword("last") if number is None else str(number)]
        case SetDealer(seat):
            return [players[seat], keyword("deals")]
        case Swap(seat, name):
            return [keyword("swap"), players[seat], name]
        case Partners(first, second):
            return [keyword("partners"), players[first], players[second]]
    assert_never(line)


def _bid_words(bid: Bid, players: Sequence[str]) -> list[str]:
    return [players[bid.seat], keyword(bid.contract.key)]


def _hand_words(hand: HandRecord) -> list[str]:
    players, bid = hand.players, hand.bid
    words = _bid_words(bid, players) if bid else []
    if hand.void:
        words.append(keyword("void"))
    elif hand.renuncio is not None:
        words += [keyword("renuncio"), players[hand.renuncio]]
    elif hand.made is not None:
        words.append(keyword("wins" if hand.made else "loses"))
    elif hand.winner == NOBODY:
        words.append(keyword("tie"))
    elif hand.winner is not None:
        words += [players[hand.winner], keyword("sweep" if hand.sweep else "wins")]
    if hand.points:
        named = bid.seat if bid else hand.winner
        own = pair_of(named or 0)
        words += [players[0]] * (named is None and not hand.sweep) + [
            str(hand.points[own]),
            str(hand.points[1 - own]),
        ]
    if hand.sweep and hand.winner is None:
        words.append(keyword("sweep"))
    if hand.last is not None:
        words += [keyword("last"), players[hand.last]]
    return words
