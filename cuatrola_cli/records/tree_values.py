"""Taking text, lists and keys out of a YAML tree, and collecting what is wrong."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..game.rules import LENGTHS, Setting
from ..game.seats import PAIRS, Seat, pair_of
from ..problems import Kind, Problem, ReadingKind, RecordError, problem, refuse
from . import limits
from .values import (
    RULE_KEYS,
    parse_number,
    parse_pair,
    parse_player,
    parse_rule_value,
    parse_two_numbers,
    split_list,
    unknown_key,
)
from .vocabulary import Words, unquoted
from .yaml_tree import Node

T = TypeVar("T")

# A repeated key often means that two records, hands or cantes have run together. Which of
# the three it is shows in a key that only that one allows.
_RUN_ON: dict[str, Kind] = {
    "players": ReadingKind.records_run_on,
    "winner": ReadingKind.hands_run_on,
    "suit": ReadingKind.items_run_on,
}


class TooManyProblemsError(Exception):
    """The document is past helping, so reading it stops."""


class KeyedValue(NamedTuple):
    """The value of a key in a mapping."""

    line: int  # of the key
    node: Node


class Problems(list[Problem]):
    """The problems found so far in one document."""

    def note(self, error: RecordError, line: int) -> None:
        """Add an error's problems. Those with no line of their own get `line`."""
        self.extend(error.at(line))
        if len(self) > limits.PROBLEMS_IN_DOCUMENT:
            del self[limits.PROBLEMS_IN_DOCUMENT :]
            self.append(problem(ReadingKind.too_many_problems, line))
            raise TooManyProblemsError

    def attempt(self, read: Callable[[Node], T], node: Node) -> T | None:
        """Read a node; if that fails, note why and let the caller go on."""
        try:
            return read(node)
        except RecordError as error:
            self.note(error, node.line)
            return None


def text_of(node: Node) -> str:
    """A value that must be text, and not empty, without any curly quotes around it."""
    if not isinstance(node.value, str):
        raise refuse(ReadingKind.expected_text, node.line)
    if not node.value:
        raise refuse(ReadingKind.value_missing, node.line)
    return node.value if node.value.isascii() else unquoted(node.value)


def free_text(node: Node) -> str:
    """A value that must be text, exactly as it is written. It may be empty."""
    if not isinstance(node.value, str):
        raise refuse(ReadingKind.expected_text, node.line)
    return node.value


def items_of(node: Node) -> list[Node]:
    """The items of a YAML list, or of a text with commas."""
    if isinstance(node.value, list):
        return node.value
    if isinstance(node.value, tuple):
        raise refuse(ReadingKind.expected_list, node.line)
    return [Node(part, node.line) for part in split_list(unquoted(node.value))]


def entries_of(node: Node) -> Iterator[tuple[Node, Node]]:
    """Each key of a mapping, with its value."""
    value = node.value
    if isinstance(value, tuple):
        return zip(value[::2], value[1::2], strict=True)
    if not value:
        return iter(())
    if isinstance(value, str):
        raise refuse(
            ReadingKind.colon_space if ":" in value else ReadingKind.expected_keys,
            node.line,
            text=value,
        )
    # A dash before each entry makes a list of mappings, which means the same.
    if all(isinstance(item.value, tuple) for item in value):
        return (entry for item in value for entry in entries_of(item))
    raise refuse(ReadingKind.list_for_keys, node.line)


def keys_of(node: Node, allowed: Words, problems: Problems) -> dict[str, KeyedValue]:
    """A mapping's values by their English key, each with the key's line."""
    found: dict[str, KeyedValue] = {}
    for key_node, value in entries_of(node):
        try:
            typed = text_of(key_node)
            key = allowed.find(typed)
            if key is None:
                raise unknown_key(typed, allowed)
            if key in found:
                raise refuse(_repeated(key, allowed), text=typed, first=found[key].line)
            found[key] = KeyedValue(key_node.line, value)
        except RecordError as error:
            problems.note(error, key_node.line)
    return found


def _repeated(key: str, allowed: Words) -> Kind:
    """The error for a repeated key.

    Where a separator is missing, the usual advice to keep only one would lose data.
    """
    if key in ("players", "pairs"):
        return ReadingKind.second_record
    for telltale_key, kind in _RUN_ON.items():
        if telltale_key in allowed.words:
            return kind
    return ReadingKind.key_twice


def pair_named(node: Node, players: Sequence[str]) -> Seat:
    """A seat of the pair given as `Ana`, `Ana y Carme` or `[Ana, Carme]`."""
    parts = node.value if isinstance(node.value, list) and node.value else [node]
    return parse_pair(", ".join(map(text_of, parts)), players)


def by_player(
    node: Node,
    players: Sequence[str],
    problems: Problems,
    *,
    pairs: bool = False,
    twice: Kind = ReadingKind.key_twice,
) -> dict[Seat, Node]:
    """A mapping's values by the seat of each name or, with `pairs`, of a pair's two names."""
    found: dict[Seat, Node] = {}
    for key_node, value in entries_of(node):
        try:
            typed = text_of(key_node)
            if ":" in typed and not value.value and typed not in players:
                raise refuse(ReadingKind.colon_space, text=typed)
            seat = parse_pair(typed, players) if pairs else parse_player(typed, players)
            if seat in found:
                raise refuse(twice, text=typed, first=found[seat].line)
            if isinstance(value.value, str):
                found[seat] = value
            else:
                # A list may start on the line below, but errors should point at the name.
                found[seat] = Node(value.value, key_node.line)
        except RecordError as error:
            problems.note(error, key_node.line)
    return found


def pair_numbers(node: Node, players: Sequence[str], problems: Problems) -> tuple[int, int]:
    """A number for each pair: `[72, 58]`, `72-58` or `{Norte: 72, Oeste: 58}`."""
    if isinstance(node.value, str):
        return parse_two_numbers(node.value)
    if isinstance(node.value, list):
        parts = node.value
        if len(parts) == 1:
            return parse_two_numbers(text_of(parts[0]))
    else:
        before = len(problems)
        named = by_player(node, players, problems, pairs=True)
        if len(problems) > before:
            raise RecordError([])  # its problems are already noted
        if sorted(map(pair_of, named)) != list(PAIRS):
            raise refuse(ReadingKind.one_for_each_pair)
        parts = [named[seat] for seat in sorted(named, key=pair_of)]
    if len(parts) != 2:
        raise refuse(ReadingKind.two_numbers)
    return parse_number(text_of(parts[0])), parse_number(text_of(parts[1]))


def read_rules(node: Node, problems: Problems) -> dict[str, Setting]:
    settings = {}
    keys = keys_of(node, RULE_KEYS, problems)
    for key, (line, value) in keys.items():
        try:
            settings[key] = parse_rule_value(key, text_of(value))
        except RecordError as error:
            problems.note(error, line)
    if all(key in keys for key in LENGTHS):
        raise refuse(ReadingKind.two_lengths, max(keys[key].line for key in LENGTHS))
    return settings
