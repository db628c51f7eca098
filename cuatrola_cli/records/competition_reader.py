"""Reading a `competition` document."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any, cast, get_args

from ..problems import LeagueKind, ReadingKind, RecordError, refuse
from .model import Competition, NamedPair, TieBreak
from .pairs_reader import read_pair, read_partners
from .slip_reader import positive_number
from .tree_values import Problems, entries_of, free_text, items_of, keys_of, read_rules, text_of
from .values import parse_name, parse_two_numbers
from .vocabulary import Words, name_key, unquoted
from .yaml_tree import LINE_BREAK, Node, decode, document_starts

_KEYS = Words(*(key for key in Competition._fields if key != "line"))
_PARTNERS = Words("fixed", "changing")
_TIE_BREAKS = Words(*get_args(TieBreak))
_COMPETITION = Words("competition")
_TOP_KEY = re.compile(r"^[\ufeff{]?(\w+) *:", re.MULTILINE)
_MENTION = re.compile(rb"competi|torneo")
_LARGEST_SEARCHED = 4 << 20  # refusing a huge file must stay quick
_NONE = Words("none", "false")


def read_competition(node: Node, problems: Problems) -> Competition:
    if isinstance(node.value, str) and ":" not in node.value:
        return Competition(unquoted(node.value))
    settings: dict[str, Any] = {}
    readers = _READERS | {"rules": partial(read_rules, problems=problems)}
    for key, (_line, value) in keys_of(node, _KEYS, problems).items():
        try:
            read = readers.get(key, partial(positive_number, key))
            settings[key] = read(value)
        except RecordError as error:
            problems.note(error, value.line)
    competition = Competition(**settings)
    problems.attempt(lambda _node: _check_entries(competition), node)
    return competition


def _check_entries(competition: Competition) -> None:
    entries, teams = competition.entries, {name_key(n): two for n, two in competition.teams}
    seen = set()
    for pair in entries:
        for name in pair.players or teams.get(name_key(pair.team), (pair.team,)):
            if name_key(name) in seen:
                raise refuse(LeagueKind.entered_twice, text=name)
            seen.add(name_key(name))
    if competition.partners == "changing":
        if pairs := [pair for pair in (*entries, *competition.withdrawn) if pair.players]:
            raise refuse(LeagueKind.entries_are_players, names=pairs[0].players)
        if competition.groups or competition.qualify:
            raise refuse(LeagueKind.changing_has_no_groups)


def mentions_competition(data: bytes) -> bool:
    """A quick look, which may say yes of a file that has none. Without its zeros, UTF-16 shows too."""
    return _MENTION.search(data.replace(b"\0", b"").lower()) is not None


def competition_lines(data: bytes, first_line: int) -> range:
    """The lines of a file's first competition, for when YAML cannot read them."""
    try:
        text = decode(data).text if len(data) <= _LARGEST_SEARCHED else ""
    except RecordError:
        return range(0)
    key = next((found for found in _TOP_KEY.finditer(text) if _COMPETITION.find(found[1])), None)
    if key is None:
        return range(0)
    starts = document_starts(text)
    after = bisect_right(starts, key.start(1))
    first, end = (
        first_line + sum(1 for _break in LINE_BREAK.finditer(text, 0, offset))
        for offset in (key.start(1), (*starts, len(text))[after])
    )
    return range(first, end + (after == len(starts)))


def _name(node: Node) -> str:
    return unquoted(free_text(node)).strip()


def _is_none(node: Node) -> bool:
    return isinstance(node.value, str) and _NONE.find(text_of(node)) is not None


def _tie_break(node: Node) -> tuple[TieBreak, ...]:
    steps = []
    for item in () if _is_none(node) else items_of(node):
        text, choices = text_of(item), _TIE_BREAKS.words
        if (step := _TIE_BREAKS.find(text)) is None:
            raise refuse(
                ReadingKind.rule_value, item.line, key="tie_break", text=text, choices=choices
            )
        steps.append(cast(TieBreak, step))
    return tuple(dict.fromkeys(steps))


def _walkover(node: Node) -> tuple[int, int]:
    if _is_none(node):
        return 0, 0
    try:
        marker = parse_two_numbers("-".join(map(text_of, items_of(node))))
    except RecordError:
        raise refuse(LeagueKind.walkover_marker) from None
    if marker[0] == marker[1] != 0:
        raise refuse(LeagueKind.walkover_marker)
    return max(marker), min(marker)


def _teams(node: Node) -> tuple[tuple[str, tuple[str, ...]], ...]:
    teams, lines = [], dict[str, int]()
    for key, value in entries_of(node):
        name = parse_name(text_of(key))
        if name_key(name) in lines:
            raise refuse(ReadingKind.key_twice, key.line, text=name, first=lines[name_key(name)])
        lines[name_key(name)] = key.line
        teams.append((name, read_partners(value)))
    return tuple(teams)


def _pairs(node: Node) -> tuple[NamedPair, ...]:
    if isinstance(node.value, tuple):
        return tuple(read_pair(Node(entry, entry[0].line)) for entry in entries_of(node))
    return tuple(map(read_pair, items_of(node)))


def _partners(node: Node) -> str:
    text = text_of(node)
    if (word := _PARTNERS.find(text)) is None:
        raise refuse(ReadingKind.rule_value, key="partners", text=text, choices=_PARTNERS.words)
    return word


_READERS: dict[str, Callable[[Node], object]] = {
    "name": _name,
    "tie_break": _tie_break,
    "walkover": _walkover,
    "teams": _teams,
    "entries": _pairs,
    "withdrawn": _pairs,
    "partners": _partners,
}
