"""Records as YAML text that reads back the same."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence

import yaml

from ..game.bidding import Contract
from ..game.cards import CODE, SUITS, Cards, codes
from ..game.rules import Setting
from ..game.seats import PAIRS, Pair, Seat, partner_of
from .hand_reader import HELP_KEYS, STAGES, TEXT_KEYS
from .model import NOBODY, CanteRecord, HandRecord, House, Record, SoFar, TrickRecord
from .notation import remembered_code
from .values import DEFAULT_PLAYERS, find_player
from .vocabulary import Words, spellings

_PLAIN = re.compile(r"[^\W\d_]\w*( \w+)*")
_WORDS_FOR_NOBODY = Words("nobody", "none", "tie")
_YAML_WORDS = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")

# Keys, each with its value as YAML text.
_Entries = Iterator[tuple[str, str]]


def quoted(text: str) -> str:
    """Text as a one-line scalar that any YAML reader takes for the same text."""
    if _PLAIN.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    # Escaping all but plain words keeps no-break spaces and control codes intact.
    literal = text.replace(" ", "").isprintable()
    return yaml.dump(text, default_style='"', allow_unicode=literal, width=sys.maxsize).strip()


def _flow_list(items: Iterable[object]) -> str:
    return "[" + ", ".join(map(str, items)) + "]"


def _flow_mapping(entries: Iterable[tuple[str, object]]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in entries) + "}"


def _setting(value: Setting) -> str:
    return str(value).lower()


def _calls(calls: Sequence[Contract]) -> str:
    return _flow_list("paso" if call is Contract.NONE else call.key for call in calls)


def _trick(trick: TrickRecord, names: Sequence[str]) -> str:
    cards = [remembered_code(options) for options in trick.options]
    if trick.seats is None:
        return " ".join(cards)
    return _flow_mapping(zip((names[seat] for seat in trick.seats), cards, strict=True))


def _cante(cante: CanteRecord, names: Sequence[str]) -> str:
    entries: dict[str, object] = {}
    if cante.trick is not None:
        entries["trick"] = cante.trick
    if cante.seat is not None:
        entries["player"] = names[cante.seat]
    entries["suit"] = SUITS[cante.suit]
    return _flow_mapping(entries.items())


def _so_far(so_far: SoFar) -> str:
    entries = [("tricks", _flow_list(so_far.tricks))]
    if so_far.points:
        entries.append(("points", _flow_list(so_far.points)))
    return _flow_mapping([*entries, ("sung", _flow_list(SUITS[suit] for suit in so_far.sung))])


def _winner(seat: Seat, players: Sequence[str]) -> str:
    """Name the winner. One who is called Nadie is named with their partner, to mean a player."""
    if _WORDS_FOR_NOBODY.find(players[seat]):
        return quoted(f"{players[seat]} / {players[partner_of(seat)]}")
    return quoted(players[seat])


def _nobody(players: Sequence[str]) -> str:
    """A word for nobody that is not also a player's name."""
    words = (*spellings("nobody"), *spellings("tie"))
    return next(word for word in words if find_player(word, players) is None)


def _cards_by_player(hands: Mapping[Seat, Cards], names: Sequence[str]) -> str:
    return _flow_mapping(
        (names[seat], " ".join(codes(cards)) or "[]") for seat, cards in hands.items()
    )


def _deal(hand: HandRecord, names: Sequence[str]) -> str:
    entries = []
    for seat, cards in hand.deal.items():
        in_part = map(remembered_code, hand.dealt_in_part.get(seat, ()))
        entries.append((names[seat], " ".join([*codes(cards), *in_part]) or "[]"))
    return _flow_mapping(entries)


def _texts(source: HandRecord | Record, keys: Iterable[str]) -> _Entries:
    for key in keys:
        text = getattr(source, key)
        if text:
            yield key, quoted(text)


def _hand_entries(hand: HandRecord) -> _Entries:
    names = [quoted(name) for name in hand.players]
    yield from _texts(hand, TEXT_KEYS)
    yield from _entries_before_play(hand, names)
    yield from _entries_of_play(hand, names)
    yield from _entries_of_result(hand, names)
    for key in HELP_KEYS:
        stages = getattr(hand, key)
        if stages:
            yield key, _flow_list(STAGES[stage] for stage in stages)


def _entries_before_play(hand: HandRecord, names: Sequence[str]) -> _Entries:
    if hand.swap:
        yield "swap", _flow_mapping((quoted(old), quoted(new)) for old, new in hand.swap.items())
    if hand.dealer is not None:
        yield "dealer", names[hand.dealer]
    if hand.trump is not None:
        yield "trump", SUITS[hand.trump] if hand.shown is None else CODE[hand.shown]
    if hand.bid:
        yield "bid", quoted(f"{hand.players[hand.bid.seat]} {hand.bid.contract.key}")
    if hand.bids is not None:
        yield "bids", _calls(hand.bids)
    if hand.deal:
        yield "deal", _deal(hand, names)
    if hand.lacked:
        yield "lacked", _cards_by_player(hand.lacked, names)


def _entries_of_play(hand: HandRecord, names: Sequence[str]) -> _Entries:
    if hand.won:
        yield "won", _cards_by_player(hand.won, names)
    if hand.so_far:
        yield "so_far", _so_far(hand.so_far)
    if hand.leader is not None:
        yield "leader", names[hand.leader]
    if hand.order:
        yield "order", hand.order
    if hand.tricks:
        yield "tricks", _flow_list(_trick(trick, names) for trick in hand.tricks)
    if hand.left:
        yield "left", _cards_by_player(hand.left, names)
    if hand.cantes is not None:
        yield "cantes", _flow_list(_cante(cante, names) for cante in hand.cantes)


def _entries_of_result(hand: HandRecord, names: Sequence[str]) -> _Entries:
    if hand.winner == NOBODY:
        yield "winner", _nobody(hand.players)
    elif hand.winner is not None:
        yield "winner", _winner(hand.winner, hand.players)
    if hand.points:
        yield "points", _flow_list(hand.points)
    if hand.last is not None:
        yield "last", names[hand.last]
    if hand.renuncio is not None:
        yield "renuncio", names[hand.renuncio]
    if hand.made is not None:
        yield "made", _setting(hand.made)
    if hand.sweep is not None:
        yield "sweep", _setting(hand.sweep)
    if hand.void:
        yield "void", "true"


def hand_on_one_line(hand: HandRecord) -> str:
    if hand == HandRecord(hand.players):
        return "{bid: paso}"  # an empty mapping would be refused
    return _flow_mapping(_hand_entries(hand))


def players_on_one_line(players: Sequence[str]) -> str:
    return _flow_list(map(quoted, players))


def rules_on_one_line(rules: Mapping[str, Setting]) -> str:
    return _flow_mapping((key, _setting(value)) for key, value in rules.items())


def _pair(record: Record, pair: Pair) -> str:
    first, second = record.players[pair::2]
    if not second:
        return quoted(first)
    names = players_on_one_line((first, second))
    team = record.teams[pair]
    return _flow_mapping([(quoted(team), names)]) if team else names


def _slip_lines(record: Record) -> Iterator[str]:
    if record.best_of:
        yield f"best_of: {record.best_of}"
    if record.result:
        yield f"result: {_flow_list(record.result)}"
    if record.results:
        yield f"results: {_flow_list(map(_flow_list, record.results))}"
    if record.walkover == NOBODY:
        yield f"walkover: {_nobody((*record.players, *record.teams))}"
    elif record.walkover is not None:
        yield f"walkover: {quoted(record.players[record.walkover])}"


def _house(house: House) -> str:
    terms: dict[str, object] = {"seed": house.seed, "level": house.level}
    if house.bids:
        terms["bids"] = _calls(house.bids)
    return _flow_mapping(terms.items())


def _heading_lines(record: Record) -> Iterator[str]:
    """The keys that say what the record is, and where it belongs in a competition."""
    for key, text in _texts(record, (*TEXT_KEYS, "group", "round", "table")):
        yield f"{key}: {text}"
    if record.place_in_series:
        yield f"match: {record.place_in_series}"
    if record.friendly:
        yield "friendly: true"
    if record.corrects:
        yield "corrects: true"


def _setting_lines(record: Record) -> Iterator[str]:
    """The keys that say who plays, under which rules, and how the match starts."""
    if record.paired:
        yield f"pairs: {_flow_list(_pair(record, pair) for pair in PAIRS)}"
    elif record.players != DEFAULT_PLAYERS:
        yield f"players: {players_on_one_line(record.players)}"
    if record.rules:
        yield f"rules: {rules_on_one_line(record.rules)}"
    if record.house:
        yield f"house: {_house(record.house)}"
    if record.dealer is not None:
        yield f"dealer: {quoted(record.players[record.dealer])}"
    if record.order:
        yield f"order: {record.order}"
    if record.start:
        yield f"start: {_flow_list(record.start)}"


def _single_hand_lines(hand: HandRecord) -> Iterator[str]:
    for key, value in _hand_entries(hand):
        yield f"{key}: {value}"
    if hand == HandRecord(hand.players, dealer=hand.dealer, order=hand.order):
        yield "bid: paso"  # with no key that only a hand has, this would read as a match


def _hand_in_match(hand: HandRecord) -> str:
    if not (hand.deal or hand.tricks):
        return f"  - {hand_on_one_line(hand)}"
    entries = (f"{key}: {value}" for key, value in _hand_entries(hand))
    return "  - " + "\n    ".join(entries)


def write_record(record: Record) -> str:
    lines = [*_heading_lines(record), *_setting_lines(record), *_slip_lines(record)]
    if not record.is_match:
        lines.extend(_single_hand_lines(record.hands[0]))
    elif not record.is_slip:
        lines.append("hands:")
        lines.extend(_hand_in_match(hand) for hand in record.hands)
    return "\n".join(lines) + "\n"
