"""Changing the text of one document in place, so that all else in it stays as typed."""

import re

import yaml

from ..records.reader import DOCUMENT_KEYS
from ..records.yaml_tree import LINE_BREAK, NO_BREAK_SPACES, Loader

_PLAIN_SPACES = str.maketrans(NO_BREAK_SPACES, " " * len(NO_BREAK_SPACES))
_QUOTED_VALUE = re.compile(r'(?<![^\s\[{])"(?:[^"\\\r\n]|\\.)*+"')
_DASH_BEFORE = re.compile(r"-(?:\s|#.*+)*+\Z")


class DocumentText:
    """Each edit returns the new text. Values are given as one line of YAML."""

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
            start, end = self._end(entry[0]), self._end(entry[1])
            kept = self._comments_in(self._start(entry[0]), end)
            return self._with_note(self._splice(start, end, f": {value}"), entry[0], kept)
        if self._root.flow_style:
            return self._add_in_flow(self._root, f"{key}: {value}")
        hands = self._entry("hands")
        at = self._line_start(hands[0]) if hands else len(self.text)
        return self._splice(at, at, f"{self._indent}{key}: {value}{self.newline}")

    def remove_key(self, key: str) -> str:
        """A key that has its lines to itself."""
        entry = self._entry(key)
        assert entry is not None
        start, end = self._line_start(entry[0]), self._line_end(self._end(entry[1]))
        return self._splice(start, end, self._comments_in(start, end))

    def add_to_hand(self, index: int, key: str, value: str) -> str:
        """Give a hand a key that it lacks."""
        item = self._hands().value[index]
        start, entry = self._start(item), f"{key}: {value}"
        if not item.flow_style:
            return self._splice(start, start, entry + self.newline + " " * item.start_mark.column)
        if self.text[start] == "{":
            return self._splice(start + 1, start + 1, f"{entry}, ")
        end = self._end(item.value[0][1])  # in a list, one key needs no braces
        return self._splice(start, end, f"{{{entry}, {self.text[start:end]}}}")

    def insert_hand(self, index: int, hand: str) -> str:
        """Before the hand that has this index now, and above the comments that head it."""
        hands = self._hands()
        if hands.flow_style:
            at = self._start(hands.value[index])
            return self._splice(at, at, f"{hand}, ")
        before = hands.value[index - 1] if index else self._hands_entry()[0]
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
        at = len(self.text) if key is self._root.value[-1][0] else self._line_end(self._end(hands))
        return self._splice(at, at, f"{' ' * column}- {hand}{self.newline}")

    def replace_hand(self, index: int, hand: str, keep_old: bool) -> str:
        """With `keep_old`, the old text stays as a comment."""
        item = self._hands().value[index]
        start, end = self._start(item), self._end(item)
        old = self._as_comment(start, end) if keep_old else self._comments_in(start, end)
        return self._with_note(self._splice(start, end, hand), item, old)

    def remove_hand(self, index: int, keep_old: bool) -> str:
        hands = self._hands()
        item, end = hands.value[index], self._end(hands.value[index])
        if hands.flow_style:
            if index + 1 < len(hands.value):
                start, end = self._start(item), self._start(hands.value[index + 1])
            elif index:
                start = self._end(hands.value[index - 1])
            else:
                start, end = self._start(hands) + 1, self._end(hands) - 1
            return self._splice(start, end, "") + self._as_comment(start, end)
        dash = _DASH_BEFORE.search(
            self._plain, self._line_starts[max(item.start_mark.line - 1, 0)], self._start(item)
        )
        start = self._line_starts[self._line_of(dash.start() if dash else self._start(item))]
        end = self._line_end(end)
        keep_old = keep_old or self._has_comment(start, end)
        return self._splice(start, end, self._as_comment(start, end) if keep_old else "")

    @property
    def _indent(self) -> str:
        return " " * self._root.start_mark.column

    def _entry(self, key: str) -> tuple[yaml.Node, yaml.CollectionNode] | None:
        return next((e for e in self._root.value if DOCUMENT_KEYS.find(e[0].value) == key), None)

    def _hands_entry(self) -> tuple[yaml.Node, yaml.CollectionNode]:
        entry = self._entry("hands")
        assert entry is not None
        return entry

    def _hands(self) -> yaml.CollectionNode:
        return self._hands_entry()[1]

    def _start(self, node: yaml.Node) -> int:
        return self._line_start(node) + int(node.start_mark.column)

    def _end(self, node: yaml.Node) -> int:
        """Where a node's own text ends: a block's end mark lies beyond the comments after it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end = self._line_starts[int(node.end_mark.line)] + int(node.end_mark.column)
        return len(self.text[:end].rstrip("\r\n"))

    def _line_of(self, at: int) -> int:
        return sum(start <= at for start in self._line_starts) - 1

    def _line_start(self, node: yaml.Node) -> int:
        return self._line_starts[int(node.start_mark.line)]

    def _line_end(self, at: int) -> int:
        return self._line_starts[self._line_of(at) + 1]

    def _splice(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def _add_in_flow(self, collection: yaml.CollectionNode, new: str) -> str:
        last = collection.value[-1]
        at = self._end(last[1] if isinstance(collection, yaml.MappingNode) else last)
        return self._splice(at, at, f", {new}")

    def _as_comment(self, start: int, end: int) -> str:
        lines = LINE_BREAK.split(self.text[start:end])
        return "".join(f"# {line}{self.newline}" for line in lines if line.strip())

    def _comments_in(self, start: int, end: int) -> str:
        return self._as_comment(start, end) if self._has_comment(start, end) else ""

    def _has_comment(self, start: int, end: int) -> bool:
        """A # between quotes, as in the name "Ana #2", is none."""
        return "#" in _QUOTED_VALUE.sub("", self.text[start:end])

    def _with_note(self, text: str, node: yaml.Node, comment: str) -> str:
        """Put a comment above the line of a node, in text that is unchanged up to there."""
        at = self._line_start(node)
        return text[:at] + comment + text[at:]
