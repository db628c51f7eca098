"""Every meaning that a line has, and the plainest line for a meaning."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from ...game.bidding import Bid
from ...game.seats import pair_of
from ...records.model import NOBODY, HandRecord
from ...session.actions import Delete, Join, Partners, Scored, SetDealer, Swap
from ...views.words import keyword
from .lines import ByCards, ByPile, Fix, HandLine, Insert, Line, OpenBid, OwnCount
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
    if meanings_of(text, players) != [line] and meanings_of("/" + text, players) == [line]:
        return "/" + text
    return text


def _words(line: Line, players: Sequence[str]) -> list[str]:
    if isinstance(line, str):
        return [keyword(line)]
    if isinstance(line, HandLine):
        return _hand_line_words(line, players)
    match line:
        case Join(marker):
            return [keyword("score"), *map(str, marker)]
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


def _hand_line_words(line: HandLine, players: Sequence[str]) -> list[str]:
    match line:
        case Scored(hand):
            return _hand_words(hand)
        case OpenBid(bid):
            return _bid_words(bid, players)
        case OwnCount(seat, points):
            return [players[seat], str(points)]
        case ByPile(pile):
            return [keyword("count"), *pile.split()]
        case ByCards():
            return [keyword("cards")]
    assert_never(line)


def _bid_words(bid: Bid, players: Sequence[str]) -> list[str]:
    return [players[bid.seat], keyword(bid.contract.key)]


def _hand_words(hand: HandRecord) -> list[str]:
    words = _bid_words(hand.bid, hand.players) if hand.bid else []
    words += _ending_words(hand)
    if hand.points:
        words += _count_words(hand, hand.points)
    if hand.sweep and hand.winner is None:
        words.append(keyword("sweep"))
    if hand.last is not None:
        words += [keyword("last"), hand.players[hand.last]]
    return words


def _ending_words(hand: HandRecord) -> list[str]:
    if hand.void:
        return [keyword("void")]
    if hand.renuncio is not None:
        return [keyword("renuncio"), hand.players[hand.renuncio]]
    if hand.made is not None:
        return [keyword("wins" if hand.made else "loses")]
    if hand.winner == NOBODY:
        return [keyword("tie")]
    if hand.winner is not None:
        return [hand.players[hand.winner], keyword("sweep" if hand.sweep else "wins")]
    return []


def _count_words(hand: HandRecord, points: tuple[int, int]) -> list[str]:
    """The count starts with the pair that the line has named, or else names the first."""
    named = hand.bid.seat if hand.bid else hand.winner
    own = 0 if named is None else pair_of(named)
    numbers = [str(points[own]), str(points[1 - own])]
    if named is None and not hand.sweep:
        return [hand.players[0], *numbers]
    return numbers
