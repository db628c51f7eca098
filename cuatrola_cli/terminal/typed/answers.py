"""The answers to the table's questions, as people give them."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ...game.bidding import Bid, Contract
from ...game.cards import Suit
from ...game.rules import Setting
from ...game.seats import Seat
from ...problems import ReadingKind, RecordError, TableKind, refuse
from ...records.cante_notation import SaidCante, read_cante, read_unsigned_cante
from ...records.model import HandRecord
from ...records.notation import find_suit
from ...records.values import (
    find_contract,
    parse_number,
    parse_player_list,
    parse_players,
    split_list,
)
from ...records.vocabulary import Words, fold, unquoted
from ...session.actions import Scored, SetDealer
from .forms import is_number
from .grammar import distinct_lines, meanings_of
from .line_reader import only_meaning
from .lines import OpenBid
from .short_lines import short_bids
from .short_names import parse_short_name, players_starting
from .spoken_lines import spoken_endings, spoken_meanings, spoken_sides

TRUTH = Words("true", "false")
_HANDS = Words("hands")
_PLAYING_TO = re.compile(r"\A(?:a|to|al?|hasta|ata) | (?:tantos|puntos|points)\Z")
_AND = re.compile(r"\s(?:y|e|and)\s|[&+]", re.IGNORECASE)
_PARTNERS = re.compile(r"\s(?:y|e|and|con|with)\s|[&+/,]", re.IGNORECASE)
_AGAINST = re.compile(r",?\s(?:contra|against|versus|vs?\.?)\s", re.IGNORECASE)
_LAST_OF_LIST = re.compile(r",\s*(?:y|e|and)\s+(?=[^,]+\Z)")


def parse_seats(text: str) -> tuple[str, ...]:
    """Four names in turn order. Pairs are refused, since they leave two orders open."""
    try:
        return _listed(text)
    except RecordError as error:
        joined = _AGAINST.search(text) or _PARTNERS.search(text.replace(",", " "))
        if error.problems[0].kind != ReadingKind.four_players or not joined:
            raise
    if pairs := parse_pairs(text):
        first, second, third, fourth = pairs
        orders = [f"'{','.join(order)}'" for order in (pairs, (first, fourth, third, second))]
        raise refuse(TableKind.pairs_without_order, text=text, options=orders)
    raise refuse(TableKind.seats_form, text=text)


def _listed(text: str) -> tuple[str, ...]:
    """Four names, the last perhaps after an `and`."""
    text = _LAST_OF_LIST.sub(", ", unquoted(text))
    try:
        return parse_player_list(text)
    except RecordError:
        parts = _AND.split(text.removesuffix("."))
        if len(parts) != 2:
            raise
        first_three, last = split_list(parts[0]), parts[1]
        if len(first_three) == 1:  # with no commas
            first_three = first_three[0].split()
        if len(first_three) != 3 or len(split_list(last)) != 1:
            raise
        return parse_players([*first_three, last])


def parse_pairs(text: str) -> tuple[str, ...] | None:
    """`Ana y Carmen contra Luis y Pepe` as one of its two turn orders; None if it is not that."""
    text = unquoted(text).removesuffix(".")
    sides = _AGAINST.split(text)
    says_against = len(sides) > 1
    if says_against:
        pairs = [
            _PARTNERS.split(side) if _PARTNERS.search(side) else side.split() for side in sides
        ]
    else:
        pairs = [_PARTNERS.split(side) for side in split_list(text)]
    if [len(pair) for pair in pairs] == [2, 2]:
        (first, third), (second, fourth) = pairs
        return parse_players([first, second, third, fourth])
    may_be_four_names = len(text.split()) == 4 or len(split_list(text)) == 4
    if says_against and not may_be_four_names:
        raise refuse(TableKind.pairs_answer, text=text)
    return None


def parse_turn_order(text: str, players: tuple[str, ...]) -> tuple[str, ...]:
    """Yes or no to this turn order, or who plays second. The same pairs have only one other."""
    truth = TRUTH.find(text)
    seats = [] if truth else players_starting(text, players)
    if not truth and seats not in ([1], [3]):
        raise refuse(TableKind.order_form, text=text, player=players[0])
    first, second, third, fourth = players
    return players if truth == "true" or seats == [1] else (first, fourth, third, second)


def parse_length(text: str) -> dict[str, Setting]:
    """A target, or a number of hands."""
    number, _, unit = _PLAYING_TO.sub("", fold(text)).partition(" ")
    is_positive = is_number(number) and parse_number(number) > 0
    if not is_positive or (unit and not _HANDS.find(unit)):
        raise refuse(TableKind.length_form, text=text)
    return {"fixed_hands" if unit else "target": parse_number(number)}


def parse_dealer(text: str, players: Sequence[str]) -> Seat:
    """A name, or the line that says who deals."""
    if not players_starting(text, players):
        match meanings_of(text, players):
            case [SetDealer(seat)]:
                return seat
    return parse_short_name(text, players)


def parse_side(text: str, players: Sequence[str]) -> Seat:
    """A pair, by either player or in any other way that a line can name it."""
    seats = [] if players_starting(text, players) else spoken_sides(text, players)
    return seats[0] if len(seats) == 1 else parse_short_name(text, players)


def parse_short_bid(text: str, players: Sequence[str]) -> Bid | None:
    if find_contract(text) is Contract.NONE:
        return None
    lines = short_bids(text, players) or spoken_meanings(text, players)
    bids = sorted({line.bid for line in lines if isinstance(line, OpenBid)})
    if len(bids) > 1:
        raise refuse(
            TableKind.name_ambiguous, text=text, options=[players[bid.seat] for bid in bids]
        )
    if not bids:
        raise refuse(ReadingKind.bid_form, text=text, player=players[0])
    return bids[0]


def parse_ending(text: str, players: tuple[str, ...], bid: Bid) -> HandRecord:
    """The answer to whether a bid was won."""
    if truth := TRUTH.find(text):
        return HandRecord(players, bid=bid, made=truth == "true")
    # The whole line may be typed again, this time with its end.
    lines = list(spoken_endings(text, players, bid)) or spoken_meanings(text, players)
    results = [line for line in lines if isinstance(line, Scored)]
    endings = [result for result in results if result.hand.bid == bid or result.hand.void]
    if not endings:
        raise refuse(TableKind.ending_form, text=text, suggestion=f"{players[bid.seat]} 72 38")
    ending = only_meaning(distinct_lines(endings), text, players)
    assert isinstance(ending, Scored)
    return ending.hand


def parse_said_cante(text: str, players: Sequence[str]) -> SaidCante:
    """A cante, perhaps with the start of its singer's name."""
    words = text.split()
    name, last = " ".join(words[:-1]), "".join(words[-1:])
    if find_suit(last) is not None and players_starting(name, players):
        return read_unsigned_cante(last)._replace(text=text, seat=parse_short_name(name, players))
    try:
        return read_cante(text, players)
    except RecordError:
        for cut in range(len(words) - 1, 0, -1):
            seats = players_starting(" ".join(words[:cut]), players)
            if len(seats) == 1:
                with suppress(RecordError):
                    said = read_unsigned_cante(" ".join(words[cut:]))
                    return said._replace(text=text, seat=seats[0])
        raise


def parse_said_cantes(text: str, players: Sequence[str]) -> list[SaidCante]:
    """Several cantes, with commas or `and` between them, perhaps after a yes."""
    parts = [part for part in split_list(text) if TRUTH.find(part) != "true"]
    cantes = []
    for part in parts:
        try:
            cantes.append(parse_said_cante(part, players))
        except RecordError:
            if not _AND.search(part):
                raise
            cantes += (parse_said_cante(each.strip(), players) for each in _AND.split(part))
    return cantes


def parse_suit_sung(text: str) -> Suit:
    """The answer to which suit a 20 was in."""
    suit = read_unsigned_cante(text).suit
    if suit is None:
        raise refuse(ReadingKind.not_a_suit, text=text)
    return suit
