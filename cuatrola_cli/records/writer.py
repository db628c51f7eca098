"""Records as YAML text that reads back the same."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence

import yaml

from ..game.bidding import Contract
from ..game.cards import CODE, FORGOTTEN, SUITS, codes
from ..game.rules import Setting
from ..game.seats import PAIRS, Pair, Seat
from .hand_reader import HELP_KEYS, STAGES, TEXT_KEYS
from .model import NOBODY, CanteRecord, HandRecord, Record, SoFar, TrickRecord
from .values import DEFAULT_PLAYERS, find_player
from .vocabulary import spellings

_PLAIN = re.compile(r"[^\W\d_]\w*( \w+)*")
_YAML_WORDS = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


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
    cards = ["x" if card == FORGOTTEN else CODE[card] for card in trick.cards]
    if trick.seats is None:
        return " ".join(cards)
    return _flow_mapping(zip((names[seat] for seat in trick.seats), cards, strict=True))


def _cante(cante: CanteRecord, names: Sequence[str]) -> str:
    singer = None if cante.seat is None else names[cante.seat]
    entries = (("trick", cante.trick), ("player", singer), ("suit", SUITS[cante.suit]))
    return _flow_mapping(entry for entry in entries if entry[1] is not None)


def _so_far(so_far: SoFar) -> str:
    entries = [("tricks", _flow_list(so_far.tricks))]
    if so_far.points:
        entries.append(("points", _flow_list(so_far.points)))
    return _flow_mapping([*entries, ("sung", _flow_list(SUITS[suit] for suit in so_far.sung))])


def _nobody(players: Sequence[str]) -> str:
    """A word for nobody that is not also a player's name."""
    words = (*spellings("nobody"), *spellings("tie"))
    return next(word for word in words if find_player(word, players) is None)


def _hand_entries(hand: HandRecord) -> Iterator[tuple[str, str]]:
    names = [quoted(name) for name in hand.players]

    def players(*keys: str) -> Iterator[tuple[str, str]]:
        seats: Iterable[tuple[str, Seat | None]] = ((key, getattr(hand, key)) for key in keys)
        return ((key, names[seat]) for key, seat in seats if seat is not None)

    def cards(key: str) -> Iterator[tuple[str, str]]:
        hands: Mapping[Seat, int] = getattr(hand, key)
        if hands:
            yield key, _flow_mapping((names[s], " ".join(codes(hands[s])) or "[]") for s in hands)

    yield from ((key, quoted(getattr(hand, key))) for key in TEXT_KEYS if getattr(hand, key))
    if hand.swap:
        yield "swap", _flow_mapping((quoted(old), quoted(new)) for old, new in hand.swap.items())
    yield from players("dealer")
    if hand.trump is not None:
        yield "trump", SUITS[hand.trump] if hand.shown is None else CODE[hand.shown]
    if hand.bid:
        yield "bid", quoted(f"{hand.players[hand.bid.seat]} {hand.bid.contract.key}")
    if hand.bids is not None:
        yield "bids", _calls(hand.bids)
    yield from cards("deal")
    yield from cards("won")
    if hand.so_far:
        yield "so_far", _so_far(hand.so_far)
    yield from players("leader")
    if hand.order:
        yield "order", hand.order
    if hand.tricks:
        yield "tricks", _flow_list(_trick(trick, names) for trick in hand.tricks)
    yield from cards("left")
    if hand.cantes is not None:
        yield "cantes", _flow_list(_cante(cante, names) for cante in hand.cantes)
    if hand.winner == NOBODY:
        yield "winner", _nobody(hand.players)
    else:
        yield from players("winner")
    if hand.points:
        yield "points", _flow_list(hand.points)
    yield from players("last", "renuncio")
    for key, value in (("made", hand.made), ("sweep", hand.sweep), ("void", hand.void or None)):
        if value is not None:
            yield key, _setting(value)
    for key in (key for key in HELP_KEYS if getattr(hand, key)):
        yield key, _flow_list(STAGES[stage] for stage in getattr(hand, key))


def hand_on_one_line(hand: HandRecord) -> str:
    return _flow_mapping(_hand_entries(hand)) if hand != HandRecord(hand.players) else "{bid: paso}"


def players_on_one_line(players: Sequence[str]) -> str:
    return _flow_list(map(quoted, players))


def rules_on_one_line(rules: Mapping[str, Setting]) -> str:
    return _flow_mapping((key, _setting(value)) for key, value in rules.items())


def _pair(record: Record, pair: Pair) -> str:
    first, second = record.players[pair::2]
    if not second:
        return quoted(first)
    names, team = players_on_one_line((first, second)), record.teams[pair]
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


def write_record(record: Record) -> str:
    texts = (*TEXT_KEYS, "group", "round", "table")
    lines = [f"{key}: {quoted(getattr(record, key))}" for key in texts if getattr(record, key)]
    if record.paired:
        lines.append(f"pairs: {_flow_list(_pair(record, pair) for pair in PAIRS)}")
    elif record.players != DEFAULT_PLAYERS:
        lines.append(f"players: {players_on_one_line(record.players)}")
    if record.rules:
        lines.append(f"rules: {rules_on_one_line(record.rules)}")
    if record.house:
        seed, level, bids = record.house
        terms = [("seed", seed), ("level", level), *[("bids", _calls(bids))] * bool(bids)]
        lines.append(f"house: {_flow_mapping(terms)}")
    if record.dealer is not None:
        lines.append(f"dealer: {quoted(record.players[record.dealer])}")
    if record.order:
        lines.append(f"order: {record.order}")
    if record.start:
        lines.append(f"start: {_flow_list(record.start)}")
    lines += _slip_lines(record)
    if not record.is_match:
        lines += (f"{key}: {value}" for key, value in _hand_entries(record.hands[0]))
        if record.hands[0] == HandRecord(
            record.players, dealer=record.hands[0].dealer, order=record.hands[0].order
        ):
            lines.append("bid: paso")  # without a key of a hand, this would read as a match
    elif not record.is_slip:
        lines.append("hands:")
        for hand in record.hands:
            if hand.deal or hand.tricks:
                entries = (f"{key}: {value}" for key, value in _hand_entries(hand))
                lines.append("  - " + "\n    ".join(entries))
            else:
                lines.append(f"  - {hand_on_one_line(hand)}")
    return "\n".join(lines) + "\n"
