"""A competition as YAML: written whole, or changed so that all else stays as it was typed."""

from collections.abc import Mapping, Sequence
from typing import cast

import yaml

from ...problems import DeskKind, refuse
from ...records.competition_reader import COMPETITION_KEYS
from ...records.model import GROUP_STAGE, Competition, NamedPair
from ...records.reader import read_every_document
from ...records.stage_names import FINAL, round_key
from ...records.vocabulary import Words
from ...records.writer import players_on_one_line, quoted, rules_on_one_line
from ...records.yaml_tree import NO_BREAK_SPACES, Loader
from .documents import DocumentInFile, as_comments

# The YAML of a key's value: on the key's own line, or as the items of a list.
_Value = str | list[str]

_COMPETITION = Words("competition")
_ROUND_NAMES = {GROUP_STAGE: "groups", FINAL: "final", round_key("semi-finals"): "semi-finals"}
_PLAIN_SPACES = str.maketrans(NO_BREAK_SPACES, " " * len(NO_BREAK_SPACES))


def terms_as_yaml(terms: Competition) -> str:
    lines = ["competition:\n"]
    for key, value in _values(terms).items():
        lines += _key_lines(key, value, indent="  ")
    return "".join(lines)


def with_terms(data: bytes, old: Competition, new: Competition) -> bytes:
    """A file in which the competition `old` has become `new`. Its comments are kept."""
    document = DocumentInFile(data, old.line)
    if _block_of_terms(document.text) is None:
        text = as_comments(document.text) + terms_as_yaml(new)
    else:
        text = document.text
        before, after = _values(old), _values(new)
        for key in {**after, **before}:
            if before.get(key) != after.get(key):
                text = _with_key(text, key, before.get(key), after.get(key))
    changed = document.replaced_by(text)
    check_reads_as(changed, new)
    return changed


def check_reads_as(data: bytes, terms: Competition) -> None:
    for document in read_every_document(data):
        if document.competition and not document.problems:
            if _values(document.competition) == _values(terms):
                return
            break
    raise refuse(DeskKind.desk_terms_not_written)


def _values(terms: Competition) -> dict[str, _Value]:
    """The value of each key that is not as it would be by default."""
    by_round = {_round_name(key): length for key, length in terms.best_of_by_round.items()}
    teams = {quoted(team): players_on_one_line(players) for team, players in terms.teams}
    values: dict[str, _Value] = {
        "name": quoted(terms.name),
        "partners": terms.partners,
        "groups": str(terms.groups),
        "qualify": str(terms.qualify),
        "meetings": str(terms.meetings),
        "best_of": _flow_mapping(by_round) if by_round else str(terms.best_of),
        "third_place": str(terms.third_place).lower(),
        "tables": str(terms.tables),
        "tie_break": f"[{', '.join(terms.tie_break)}]",
        "walkover": "-".join(map(str, terms.walkover or ())),
        "rules": rules_on_one_line(terms.rules),
        "teams": _flow_mapping(teams),
        "as_drawn": [quoted(name) for name in terms.as_drawn],
        "entries": [_entry(pair) for pair in terms.entries],
        "withdrawn": [_entry(pair) for pair in terms.withdrawn],
    }
    usual = Competition()
    for key in list(values):
        if getattr(terms, key) == getattr(usual, key) and not (key == "best_of" and by_round):
            del values[key]
    return values


def _round_name(key: str) -> str:
    """A name for the round with this key. Failing a usual one, a key reads back as itself."""
    return _ROUND_NAMES.get(key) or quoted(key)


def _flow_mapping(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def _entry(pair: NamedPair) -> str:
    if not pair.players:
        return quoted(pair.team)
    if pair.team:
        return _flow_mapping({quoted(pair.team): players_on_one_line(pair.players)})
    return quoted(pair.written) if pair.written else players_on_one_line(pair.players)


def _key_lines(key: str, value: _Value | None, indent: str) -> list[str]:
    if value is None:
        return []
    if isinstance(value, str):
        return [f"{indent}{key}: {value}\n"]
    return [f"{indent}{key}:\n", *_item_lines(value, indent + "  ")]


def _item_lines(items: Sequence[str], indent: str) -> list[str]:
    return [f"{indent}- {item}\n" for item in items]


def _block_of_terms(text: str) -> yaml.MappingNode | None:
    """The keys under `competition`, if each has its own lines."""
    root = yaml.compose(text.translate(_PLAIN_SPACES), Loader)
    assert isinstance(root, yaml.MappingNode)
    for key, terms in root.value:
        is_block = isinstance(terms, yaml.MappingNode) and not terms.flow_style
        if _COMPETITION.find(key.value) and is_block:
            return cast(yaml.MappingNode, terms)
    return None


def _with_key(text: str, key: str, old: _Value | None, new: _Value | None) -> str:
    terms = _block_of_terms(text)
    assert terms is not None
    indent = " " * terms.start_mark.column
    lines = text.splitlines(keepends=True)
    for typed, value in terms.value:
        if COMPETITION_KEYS.find(typed.value) != key:
            continue
        first, end = typed.start_mark.line, _line_after(value)
        added = _items_added(old, new)
        if added and isinstance(value, yaml.SequenceNode) and not value.flow_style:
            lines[end:end] = _item_lines(added, " " * value.start_mark.column)
        else:
            replaced = "".join(lines[first:end])
            kept = as_comments(replaced) if "#" in replaced else ""
            lines[first:end] = [kept, *_key_lines(typed.value, new, indent)]
        return "".join(lines)
    end = _line_after(terms)
    lines[end:end] = _key_lines(key, new, indent)
    return "".join(lines)


def _items_added(old: _Value | None, new: _Value | None) -> list[str]:
    """The items at the end of a list, where the list has only grown."""
    if isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old:
        return new[len(old) :]
    return []


def _line_after(node: yaml.Node) -> int:
    """The line after a node's own text. A block's end mark lies beyond the comments after it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    ends_with_its_line = node.end_mark.column == 0  # as a text of several lines does
    return int(node.end_mark.line) if ends_with_its_line else int(node.end_mark.line) + 1
