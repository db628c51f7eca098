"""Reading a `competition` document."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any, cast, get_args

from ..problems import LeagueKind, ReadingKind, RecordError, refuse
from .model import GROUP_STAGE, Competition, NamedPair, TieBreak
from .pairs_reader import read_pair, read_partners
from .slip_reader import positive_number
from .tree_values import Problems, entries_of, free_text, items_of, keys_of, read_rules, text_of
from .values import parse_name, parse_truth, parse_two_numbers
from .vocabulary import Words, name_key, unquoted
from .yaml_tree import LINE_BREAK, Node, decode, document_starts

COMPETITION_KEYS = Words(
    *(key for key in Competition._fields if key not in ("line", "best_of_by_round"))
)
_PARTNERS = Words("fixed", "changing")
_TIE_BREAKS = Words(*get_args(TieBreak))
_COMPETITION = Words("competition")
_GROUPS = Words("group", "groups")
_NONE = Words("none", "false")
_TOP_KEY = re.compile(r"^[\ufeff{]?(\w+) *:", re.MULTILINE)
_MENTION = re.compile(rb"competi|torneo")
_LARGEST_SEARCHED = 4 << 20  # refusing a huge file must stay quick


def read_competition(node: Node, problems: Problems) -> Competition:
    if isinstance(node.value, str) and ":" not in node.value:
        return Competition(name=unquoted(node.value))
    settings: dict[str, Any] = {}
    readers = _READERS | {"rules": partial(read_rules, problems=problems)}
    for key, (_line, value) in keys_of(node, COMPETITION_KEYS, problems).items():
        field = key
        if key == "best_of" and not isinstance(value.value, str):
            field = "best_of_by_round"
        try:
            settings[field] = readers[field](value)
        except RecordError as error:
            problems.note(error, value.line)
    competition = Competition(**settings)
    try:
        _check_nobody_entered_twice(competition)
        _check_changing_partners(competition)
    except RecordError as error:
        problems.note(error, node.line)
    return competition


def _check_nobody_entered_twice(competition: Competition) -> None:
    teams = {name_key(team): players for team, players in competition.teams}
    seen = set()
    for pair in competition.entries:
        for name in pair.players or teams.get(name_key(pair.team), (pair.team,)):
            if name_key(name) in seen:
                raise refuse(LeagueKind.entered_twice, text=name)
            seen.add(name_key(name))


def _check_changing_partners(competition: Competition) -> None:
    if competition.partners != "changing":
        return
    for pair in (*competition.entries, *competition.withdrawn):
        if pair.players:
            raise refuse(LeagueKind.entries_are_players, names=pair.players)
    if competition.groups or competition.qualify:
        raise refuse(LeagueKind.changing_has_no_groups)


def mentions_competition(data: bytes) -> bool:
    """Whether a file may hold a competition. This quick look can say yes of one that has none."""
    without_zeros = data.replace(b"\0", b"")  # so that UTF-16 shows its words too
    return _MENTION.search(without_zeros.lower()) is not None


def competition_lines(data: bytes, first_line: int) -> range:
    """The lines of a file's first competition, for when YAML cannot read them."""
    try:
        text = decode(data).text if len(data) <= _LARGEST_SEARCHED else ""
    except RecordError:
        return range(0)
    key = next((found for found in _TOP_KEY.finditer(text) if _COMPETITION.find(found[1])), None)
    if key is None:
        return range(0)

    def line_at(offset: int) -> int:
        return first_line + len(LINE_BREAK.findall(text, 0, offset))

    starts = document_starts(text)
    next_document = bisect_right(starts, key.start(1))
    if next_document == len(starts):
        return range(line_at(key.start(1)), line_at(len(text)) + 1)
    return range(line_at(key.start(1)), line_at(starts[next_document]))


def _name(node: Node) -> str:
    return unquoted(free_text(node)).strip()


def _is_none(node: Node) -> bool:
    return isinstance(node.value, str) and _NONE.find(text_of(node)) is not None


def _best_of_by_round(node: Node) -> dict[str, int]:
    lengths = {}
    for key, value in entries_of(node):
        name = text_of(key)
        lengths[_stage_named(name, key.line)] = positive_number("best_of", value)
    return lengths


def _stage_named(name: str, line: int) -> str:
    from .stage_names import round_key, round_meant_by  # slow to import, and seldom needed here

    if _GROUPS.find(name):
        return GROUP_STAGE
    round_name = name.replace("_", " ")
    # Any name may be a round's, but a misspelled final would silently be a single match.
    meant = round_meant_by(round_name)
    if meant:
        raise refuse(ReadingKind.key_misspelled, line, text=name, suggestion=meant)
    return round_key(round_name)


def _round_names(node: Node) -> tuple[str, ...]:
    return tuple(text_of(item).replace("_", " ") for item in items_of(node))


def _tie_break(node: Node) -> tuple[TieBreak, ...]:
    if _is_none(node):
        return ()
    steps = []
    for item in items_of(node):
        text = text_of(item)
        step = _TIE_BREAKS.find(text)
        if step is None:
            choices = _TIE_BREAKS.words
            raise refuse(
                ReadingKind.rule_value, item.line, key="tie_break", text=text, choices=choices
            )
        steps.append(cast(TieBreak, step))
    return tuple(dict.fromkeys(steps))


def _walkover(node: Node) -> tuple[int, int]:
    if _is_none(node):
        return 0, 0
    try:
        first, second = parse_two_numbers("-".join(map(text_of, items_of(node))))
    except RecordError:
        raise refuse(LeagueKind.walkover_marker) from None
    if first == second != 0:
        raise refuse(LeagueKind.walkover_marker)
    return max(first, second), min(first, second)


def _teams(node: Node) -> tuple[tuple[str, tuple[str, ...]], ...]:
    teams = []
    lines: dict[str, int] = {}
    for key, value in entries_of(node):
        name = parse_name(text_of(key))
        if name_key(name) in lines:
            raise refuse(ReadingKind.key_twice, key.line, text=name, first=lines[name_key(name)])
        lines[name_key(name)] = key.line
        teams.append((name, read_partners(value)))
    return tuple(teams)


def _pairs(node: Node) -> tuple[NamedPair, ...]:
    if isinstance(node.value, tuple):
        teams = entries_of(node)
        return tuple(read_pair(Node((team, players), team.line)) for team, players in teams)
    return tuple(map(read_pair, items_of(node)))


def _partners(node: Node) -> str:
    text = text_of(node)
    word = _PARTNERS.find(text)
    if word is None:
        raise refuse(ReadingKind.rule_value, key="partners", text=text, choices=_PARTNERS.words)
    return word


def _yes_or_no(node: Node) -> bool:
    return parse_truth(text_of(node))


_READERS: dict[str, Callable[[Node], object]] = {
    "name": _name,
    "best_of": partial(positive_number, "best_of"),
    "best_of_by_round": _best_of_by_round,
    "meetings": partial(positive_number, "meetings"),
    "tie_break": _tie_break,
    "walkover": _walkover,
    "teams": _teams,
    "entries": _pairs,
    "groups": partial(positive_number, "groups"),
    "qualify": partial(positive_number, "qualify"),
    "withdrawn": _pairs,
    "partners": _partners,
    "third_place": _yes_or_no,
    "tables": partial(positive_number, "tables"),
    "as_drawn": _round_names,
}
