"""Reading `pairs`: who plays with whom, with no turn order."""

import re
from functools import lru_cache

from ..problems import LeagueKind, ReadingKind, RecordError, refuse
from .model import NamedPair, Record
from .tree_values import entries_of, free_text, items_of, text_of
from .values import parse_name
from .vocabulary import name_key, unquoted
from .yaml_tree import Node

# The surest first, since a name may hold one of the others: Ana-María y Carmen.
_JOINTS = (
    re.compile(r"[/&+]"),
    re.compile(r"\s(?:y|e|and)\s"),
    re.compile(r"\s(?:y|e|and|con|with)\s", re.IGNORECASE),
    re.compile(r"[,;]"),
    re.compile(r"\s[-\u2010-\u2015]\s"),
    re.compile(r"[-\u2010-\u2015](?!\d)"),
)
_HALF_A_PAIR = re.compile(r"\s(?:y|e|and|con|with)$|^(?:y|e|and|con|with)\s")
_AGAINST = re.compile(r"\s(?:contra|against|versus|vs\.?)\s", re.IGNORECASE)
_TEAM_AND_PLAYERS = re.compile(r"([^()]+)\(([^()]+)\)")
_NEED_TURN_ORDER = ("tricks", "deal", "left", "bids", "so_far", "leader", "dealer")


def split_partners(text: str) -> list[str]:
    splits = (joint.split(text) for joint in _JOINTS)
    return next((parts for parts in splits if len(parts) > 1), [text])


def _partners(*typed: str) -> tuple[str, ...]:
    names = split_partners(typed[0]) if len(typed) == 1 else typed
    if len(names) != 2:
        raise refuse(LeagueKind.pair_form, text=", ".join(typed))
    first, second = map(parse_name, names)
    if name_key(first) == name_key(second):
        raise refuse(ReadingKind.player_twice, text=second)
    return first, second


def read_partners(node: Node) -> tuple[str, ...]:
    """`Ana y Carmen` or `[Ana, Carmen]`."""
    try:
        return _partners(*map(text_of, node.value if isinstance(node.value, list) else [node]))
    except RecordError as error:
        raise RecordError(error.at(node.line)) from None


@lru_cache(maxsize=4096)  # the same pairs come on slip after slip
def parse_named_pair(text: str) -> NamedPair:
    found = _TEAM_AND_PLAYERS.fullmatch(text)
    if found and len(split_partners(found[2])) > 1:
        return NamedPair(parse_name(found[1]), _partners(found[2]))
    if len(split_partners(text)) == 1 and not _HALF_A_PAIR.search(text):
        return NamedPair(parse_name(text), ())
    return NamedPair("", _partners(text), text)


def read_pair(node: Node) -> NamedPair:
    try:
        if isinstance(node.value, str):
            return parse_named_pair(text_of(node))
        if isinstance(node.value, tuple) and len(node.value) == 2:
            return NamedPair(parse_name(text_of(node.value[0])), read_partners(node.value[1]))
    except RecordError as error:
        raise RecordError(error.at(node.line)) from None
    return NamedPair("", read_partners(node))


def _two_items(node: Node) -> list[Node]:
    if isinstance(node.value, tuple):
        return [Node(entry, entry[0].line) for entry in entries_of(node)]
    only = node.value[0] if isinstance(node.value, list) and len(node.value) == 1 else node
    if isinstance(only.value, str) and _AGAINST.search(only.value):
        return [Node(part.strip(), only.line) for part in _AGAINST.split(unquoted(free_text(only)))]
    return items_of(node)


def read_pairs(node: Node, record: Record) -> None:
    items = _two_items(node)
    if len(items) != 2:
        raise refuse(LeagueKind.two_pairs)
    first, second = map(read_pair, items)
    # Two pairs may share a team's name, where their players tell them apart.
    named = not (first.players and second.players)
    taken = {name_key(name) for name in (first.team * named, *first.players) if name}
    for name in (second.team * named, *second.players):
        if name and name_key(name) in taken:
            raise refuse(ReadingKind.player_twice, text=name)
    (one, three), (two, four) = (pair.players or (pair.team, "") for pair in (first, second))
    record.players, record.paired = (one, two, three, four), True
    record.teams, record.written = (first.team, second.team), (first.written, second.written)


def check_no_turn_order(record: Record) -> None:
    """Refuse a record with `pairs` that has a key which only a turn order explains."""
    for lines in (record.lines, *(hand.lines for hand in record.hands)):
        for key in _NEED_TURN_ORDER:
            if key in lines:
                raise refuse(LeagueKind.needs_turn_order, lines[key], key=key)
    if record.house:
        raise refuse(LeagueKind.needs_turn_order, record.lines["house"], key="house")
