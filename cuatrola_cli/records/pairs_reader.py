"""Reading `pairs`: who plays with whom, with no turn order."""

import re
from functools import lru_cache

from ..problems import LeagueKind, ReadingKind, RecordError, refuse
from .model import NamedPair, Record
from .tree_values import entries_of, free_text, items_of, text_of
from .values import parse_name
from .vocabulary import name_key, unquoted
from .yaml_tree import Node

# What may stand between two partners' names. The surest come first, since a name may
# contain one of the later ones: Ana-María y Carmen.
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
_TEAM_AND_PLAYERS = re.compile(r"(?P<team>[^()]+)\((?P<players>[^()]+)\)")
_NEED_TURN_ORDER = ("tricks", "deal", "left", "bids", "so_far", "leader", "dealer")


def split_partners(text: str) -> list[str]:
    """The names in a text such as `Ana y Carmen`, or the whole text if nothing joins two."""
    for joint in _JOINTS:
        parts = joint.split(text)
        if len(parts) > 1:
            return parts
    return [text]


def _partners(*typed: str) -> tuple[str, ...]:
    names = split_partners(typed[0]) if len(typed) == 1 else typed
    if len(names) != 2:
        raise refuse(LeagueKind.pair_form, text=", ".join(typed))
    first, second = map(parse_name, names)
    if name_key(first) == name_key(second):
        raise refuse(ReadingKind.player_twice, text=second)
    return first, second


def read_partners(node: Node) -> tuple[str, ...]:
    """The two names in `Ana y Carmen` or `[Ana, Carmen]`."""
    items = node.value if isinstance(node.value, list) else [node]
    try:
        return _partners(*map(text_of, items))
    except RecordError as error:
        raise RecordError(error.at(node.line)) from None


@lru_cache(maxsize=4096)  # the same pairs come on slip after slip
def parse_named_pair(text: str) -> NamedPair:
    """A pair written as `Os Bravos (Ana y Carmen)`, `Os Bravos` or `Ana y Carmen`."""
    found = _TEAM_AND_PLAYERS.fullmatch(text)
    if found and len(split_partners(found["players"])) > 1:
        return NamedPair(team=parse_name(found["team"]), players=_partners(found["players"]))
    if len(split_partners(text)) == 1 and not _HALF_A_PAIR.search(text):
        return NamedPair(team=parse_name(text), players=())
    return NamedPair(team="", players=_partners(text), written=text)


def read_pair(node: Node) -> NamedPair:
    """A pair written as text, as `{Os Bravos: [Ana, Carmen]}` or as `[Ana, Carmen]`."""
    try:
        if isinstance(node.value, str):
            return parse_named_pair(text_of(node))
        if isinstance(node.value, tuple) and len(node.value) == 2:
            team, players = node.value
            return NamedPair(team=parse_name(text_of(team)), players=read_partners(players))
    except RecordError as error:
        raise RecordError(error.at(node.line)) from None
    return NamedPair(team="", players=read_partners(node))


def _pair_nodes(node: Node) -> list[Node]:
    """One node for each pair in a mapping, a list, or a text with `contra` in it."""
    if isinstance(node.value, tuple):
        return [Node((team, players), team.line) for team, players in entries_of(node)]
    whole = node
    if isinstance(node.value, list) and len(node.value) == 1:
        [whole] = node.value
    if isinstance(whole.value, str) and _AGAINST.search(whole.value):
        sides = _AGAINST.split(unquoted(free_text(whole)))
        return [Node(side.strip(), whole.line) for side in sides]
    return items_of(node)


@lru_cache(maxsize=4096)
def _player_keys(pair: NamedPair) -> frozenset[str]:
    return frozenset(map(name_key, pair.players))


def _check_no_name_twice(first: NamedPair, second: NamedPair) -> None:
    if first.players and second.players and _player_keys(first).isdisjoint(_player_keys(second)):
        return  # the usual case, which a large season asks about on every slip
    first_names = first.players
    second_names = second.players
    # Two pairs may share a team's name, but only where their players tell them apart.
    if not (first.players and second.players):
        first_names = (first.team, *first.players)
        second_names = (second.team, *second.players)
    taken = {name_key(name) for name in first_names if name}
    for name in second_names:
        if name and name_key(name) in taken:
            raise refuse(ReadingKind.player_twice, text=name)


def read_pairs(node: Node, record: Record) -> None:
    """Read `pairs` into the record's players and teams."""
    items = _pair_nodes(node)
    if len(items) != 2:
        raise refuse(LeagueKind.two_pairs)
    first, second = map(read_pair, items)
    _check_no_name_twice(first, second)
    seat_0, seat_2 = first.players or (first.team, "")
    seat_1, seat_3 = second.players or (second.team, "")
    record.players = (seat_0, seat_1, seat_2, seat_3)
    record.paired = True
    record.teams = (first.team, second.team)
    record.written = (first.written, second.written)


def check_no_turn_order(record: Record) -> None:
    """Refuse a record with `pairs` that has a key which only a turn order explains."""
    for lines in (record.lines, *(hand.lines for hand in record.hands)):
        for key in _NEED_TURN_ORDER:
            if key in lines:
                raise refuse(LeagueKind.needs_turn_order, lines[key], key=key)
    if record.house:
        raise refuse(LeagueKind.needs_turn_order, record.lines["house"], key="house")
