"""Changing the text of one document in place, so that all else in it stays as typed."""

import re
from bisect import bisect_right
from typing import NamedTuple, cast

import yaml

from ..records.reader import DOCUMENT_KEYS
from ..records.yaml_tree import LINE_BREAK, NO_BREAK_SPACES, Loader

_PLAIN_SPACES = str.maketrans(NO_BREAK_SPACES, " " * len(NO_BREAK_SPACES))
# Text between double quotes, where a value may begin.
_QUOTED_VALUE = re.compile(r'(?<![^\s\[{])"(?:[^"\\\r\n]|\\.)*+"')
# The dash of a list's item, with only spaces and comments after it.
_DASH_BEFORE = re.compile(r"-(?:\s|#.*+)*+\Z")


class KeyNodes(NamedTuple):
    key: yaml.Node
    value: yaml.CollectionNode


class DocumentText:
    """One YAML document. Each edit returns the new text, and takes values as one line of YAML.

    A collection is in flow style if it is written between brackets or braces.
    """

    def __init__(self, text: str, newline: str) -> None:
        self.newline = newline
        self.text = text if text.endswith(("\n", "\r")) else text + newline
        self._plain = self.text.translate(_PLAIN_SPACES)
        self._line_starts = [0, *(found.end() for found in LINE_BREAK.finditer(self.text))]
        root = yaml.compose(self._plain, Loader)
        assert isinstance(root, yaml.MappingNode)
        self._root = root

    def set_key(self, key: str, value: str) -> str:
        if entry := self._entry(key):
            start, end = self._end(entry.key), self._end(entry.value)
            kept = self._comments_in(self._start(entry.key), end)
            return self._with_note(self._splice(start, end, f": {value}"), entry.key, kept)
        if self._root.flow_style:
            return self._add_in_flow(self._root, f"{key}: {value}")
        hands = self._entry("hands")
        at = self._line_start(hands.key) if hands else len(self.text)
        return self._splice(at, at, f"{self._indent}{key}: {value}{self.newline}")

    def remove_key(self, key: str) -> str:
        """Remove a key that has its lines to itself."""
        entry = self._entry(key)
        assert entry is not None
        start, end = self._line_start(entry.key), self._line_end(self._end(entry.value))
        return self._splice(start, end, self._comments_in(start, end))

    def add_to_hand(self, index: int, key: str, value: str) -> str:
        """Give a hand a key that it lacks."""
        item = self._hands().value[index]
        start, entry = self._start(item), f"{key}: {value}"
        if not item.flow_style:
            return self._splice(start, start, entry + self.newline + " " * item.start_mark.column)
        if self.text[start] == "{":
            return self._splice(start + 1, start + 1, f"{entry}, ")
        # In a flow list, a hand with one key may have been written with no braces.
        [(_only_key, only_value)] = item.value
        end = self._end(only_value)
        return self._splice(start, end, f"{{{entry}, {self.text[start:end]}}}")

    def insert_hand(self, index: int, hand: str) -> str:
        """Put a hand before the one that has this index, and above the comments that head it."""
        hands = self._hands()
        if hands.flow_style:
            at = self._start(hands.value[index])
            return self._splice(at, at, f"{hand}, ")
        before = hands.value[index - 1] if index else self._hands_entry().key
        at = self._line_end(self._end(before))
        return self._splice(at, at, f"{' ' * hands.start_mark.column}- {hand}{self.newline}")

    def append_hand(self, hand: str) -> str:
        entry = self._entry("hands")
        if entry is None:
            if self._root.flow_style:
                return self._add_in_flow(self._root, f"hands: [{hand}]")
            return DocumentText(f"{self.text}{self._indent}hands:", self.newline).append_hand(hand)
        key, hands = entry
        if hands.value and hands.flow_style:
            return self._add_in_flow(hands, hand)
        if self._root.flow_style:
            return self.set_key("hands", f"[{hand}]")
        if not hands.value and self._end(hands) > self._start(hands):
            emptied = self._splice(self._start(hands), self._end(hands), "")
            return DocumentText(emptied, self.newline).append_hand(hand)
        column = hands.start_mark.column if hands.value else key.start_mark.column + 2
        # At the end of the document, a new hand goes below any closing comments.
        last_key, _last_value = self._root.value[-1]
        at = len(self.text) if key is last_key else self._line_end(self._end(hands))
        return self._splice(at, at, f"{' ' * column}- {hand}{self.newline}")

    def replace_hand(self, index: int, hand: str, keep_old: bool) -> str:
        """Replace a hand. With `keep_old`, its old text stays as a comment."""
        item = self._hands().value[index]
        start, end = self._start(item), self._end(item)
        old = self._as_comment(start, end) if keep_old else self._comments_in(start, end)
        return self._with_note(self._splice(start, end, hand), item, old)

    def remove_hand(self, index: int, keep_old: bool) -> str:
        hands = self._hands()
        if hands.flow_style:
            return self._remove_from_flow(hands, index)
        item = hands.value[index]
        line_above = self._line_starts[max(item.start_mark.line - 1, 0)]
        dash = _DASH_BEFORE.search(self._plain, line_above, self._start(item))
        start = self._line_starts[self._line_of(dash.start() if dash else self._start(item))]
        end = self._line_end(self._end(item))
        keep_old = keep_old or self._has_comment(start, end)
        return self._splice(start, end, self._as_comment(start, end) if keep_old else "")

    def _remove_from_flow(self, hands: yaml.CollectionNode, index: int) -> str:
        """Remove an item with one of its commas, and keep its text as a comment at the end."""
        items = hands.value
        if index + 1 < len(items):
            start, end = self._start(items[index]), self._start(items[index + 1])
        elif index > 0:
            start, end = self._end(items[index - 1]), self._end(items[index])
        else:
            start, end = self._start(hands) + len("["), self._end(hands) - len("]")
        return self._splice(start, end, "") + self._as_comment(start, end)

    @property
    def _indent(self) -> str:
        return " " * self._root.start_mark.column

    def _entry(self, key: str) -> KeyNodes | None:
        for key_node, value_node in self._root.value:
            if DOCUMENT_KEYS.find(key_node.value) == key:
                return KeyNodes(key_node, value_node)
        return None

    def _hands_entry(self) -> KeyNodes:
        entry = self._entry("hands")
        assert entry is not None
        return entry

    def _hands(self) -> yaml.CollectionNode:
        return self._hands_entry().value

    def _start(self, node: yaml.Node) -> int:
        return self._line_start(node) + int(node.start_mark.column)

    def _end(self, node: yaml.Node) -> int:
        """Return where a node's own text ends. A block's end mark lies past any comments."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = _last_value_in(node)
        end = self._line_starts[int(node.end_mark.line)] + int(node.end_mark.column)
        return len(self.text[:end].rstrip("\r\n"))

    def _line_of(self, at: int) -> int:
        return bisect_right(self._line_starts, at) - 1

    def _line_start(self, node: yaml.Node) -> int:
        return self._line_starts[int(node.start_mark.line)]

    def _line_end(self, at: int) -> int:
        return self._line_starts[self._line_of(at) + 1]

    def _splice(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def _add_in_flow(self, collection: yaml.CollectionNode, new: str) -> str:
        at = self._end(_last_value_in(collection))
        return self._splice(at, at, f", {new}")

    def _as_comment(self, start: int, end: int) -> str:
        lines = LINE_BREAK.split(self.text[start:end])
        return "".join(f"# {line}{self.newline}" for line in lines if line.strip())

    def _comments_in(self, start: int, end: int) -> str:
        return self._as_comment(start, end) if self._has_comment(start, end) else ""

    def _has_comment(self, start: int, end: int) -> bool:
        # A # between quotes, as in the name "Ana #2", begins no comment.
        return "#" in _QUOTED_VALUE.sub("", self.text[start:end])

    def _with_note(self, text: str, node: yaml.Node, comment: str) -> str:
        """Put a comment above the line of a node, in text that is unchanged up to there."""
        at = self._line_start(node)
        return text[:at] + comment + text[at:]


def _last_value_in(collection: yaml.CollectionNode) -> yaml.Node:
    if isinstance(collection, yaml.MappingNode):
        _key, last = collection.value[-1]
    else:
        last = collection.value[-1]
    return cast(yaml.Node, last)
