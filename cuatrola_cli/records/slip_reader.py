"""Reading the keys that say how a match or a series ended, and what it counts for."""

import re

from ..game.seats import PAIRS, Seat
from ..problems import LeagueKind, ReadingKind, RecordError, refuse
from .model import NOBODY, Record
from .tree_values import Problems, items_of, pair_named, pair_numbers, text_of
from .values import find_player, parse_number, parse_truth
from .vocabulary import Words, name_key
from .yaml_tree import Node

_ENDINGS = ("result", "results", "walkover")
SLIP_KEYS = (*_ENDINGS, "best_of", "match", "friendly", "corrects")
_NOBODY = Words("nobody", "none")
_MARKER = re.compile(r"\d+[-\u2010-\u2015]\d+")
_BETWEEN_MARKERS = re.compile(r"(?<=\d)\s+(?:[ye/]\s+|and\s+)?(?=\d+[-\u2010-\u2015]\d)")


def positive_number(key: str, node: Node) -> int:
    number = parse_number(text_of(node))
    if not number:
        raise refuse(ReadingKind.rule_positive, key=key)
    return number


def read_slip_key(record: Record, key: str, node: Node, problems: Problems) -> None:
    if key == "best_of":
        record.best_of = positive_number(key, node)
    elif key == "match":
        record.place_in_series = str(positive_number(key, node))
    elif key == "friendly":
        record.friendly = parse_truth(text_of(node))
    elif key == "corrects":
        record.corrects = parse_truth(text_of(node))
    elif key == "walkover":
        record.walkover = _walkover(node, record)
    elif key == "results":
        items = _matches_in(node)
        record.lines.update({(key, at): item.line for at, item in enumerate(items)})
        record.results = tuple(_result(item, record, problems) for item in items)
    else:
        record.result = _single_result(node, record, problems)


def _single_result(node: Node, record: Record, problems: Problems) -> tuple[int, int]:
    try:
        return pair_numbers(node, record.players, problems)
    except RecordError:
        parts = node.value if isinstance(node.value, list) else [node]
        texts = [part.value for part in parts if isinstance(part.value, str)]
        if len(_MARKER.findall(" ".join(texts))) > 1:
            raise refuse(LeagueKind.result_is_series) from None
        raise


def _matches_in(node: Node) -> list[Node]:
    items: list[Node] = []
    for item in items_of(node):
        if isinstance(item.value, str):
            items += (Node(part, item.line) for part in _BETWEEN_MARKERS.split(item.value))
        else:
            items.append(item)
    if not items:
        raise refuse(ReadingKind.value_missing)
    return items


def _result(item: Node, record: Record, problems: Problems) -> tuple[int, int]:
    try:
        return pair_numbers(item, record.players, problems)
    except RecordError as error:
        if isinstance(item.value, str):
            raise refuse(LeagueKind.results_form, item.line, text=item.value) from None
        raise RecordError(error.at(item.line)) from None


def _walkover(node: Node, record: Record) -> Seat:
    if isinstance(node.value, str):
        text = text_of(node)
        teams = [pair for pair in PAIRS if name_key(record.teams[pair]) == name_key(text)]
        if _NOBODY.find(text):
            if teams or find_player(text, record.players) is not None:
                raise refuse(LeagueKind.walkover_ambiguous, text=text)
            return NOBODY
        if len(teams) > 1:
            raise refuse(LeagueKind.walkover_which, text=text)
        if teams:
            return teams[0]
    return pair_named(node, record.players)


def check_slip(record: Record) -> None:
    """Refuse a slip that ends in two ways, or that has hands too."""
    key, *others = (key for key in _ENDINGS if key in record.lines)
    if others:
        raise refuse(LeagueKind.two_endings, record.lines[others[0]], key=key, other_key=others[0])
    if record.hands or record.start:
        if key == "result":
            raise refuse(ReadingKind.result_with_hands, record.lines[key])
        other_key = "hands" if record.hands else "start"
        raise refuse(LeagueKind.two_endings, record.lines[key], key=key, other_key=other_key)
