"""YAML documents as trees of text, with line numbers.

The tree is built from the parser's events, so every scalar stays text, a repeated key
is kept for the reader to refuse, and the limits apply before memory is spent.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from ..problems import Problem, ReadingKind, RecordError, refuse
from . import limits

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_BREAKS = "\n\r\x85\u2028\u2029"
LINE_BREAK = re.compile(f"\r\n|[{_BREAKS}]")
_BOM = "\ufeff"
# Joining two files leaves the byte order mark of the second at the start of a line.
_INNER_BOM = re.compile(f"{_BOM}(?<=[\r\n{_BOM}]{_BOM})")
_DOCUMENT_START = re.compile(r"---(?<=[\r\n]---)(?!\S)")


class Node:
    """A scalar (str), a list (list of nodes) or a mapping (tuple: key, value, key...)."""

    __slots__ = ("line", "value")

    def __init__(self, value: "str | list[Node] | tuple[Node, ...]", line: int) -> None:
        self.value = value
        self.line = line


class Decoded(NamedTuple):
    text: str
    encoding: str


class _EncodingReader(yaml.reader.Reader):
    """PyYAML's choice of an encoding, from a file's first bytes."""

    def update(self, length: int) -> None:
        """Do nothing, since only the encoding is wanted.

        PyYAML's own method would copy the text twice, and refuse it all for one control code.
        """


def decode(data: bytes) -> Decoded:
    """A file's text as PyYAML reads it, with a byte order mark only if one begins it."""
    encoding = str(_EncodingReader(data).encoding)
    try:
        return Decoded(_INNER_BOM.sub("", data.decode(encoding)), encoding)
    except UnicodeDecodeError as error:
        raise refuse(ReadingKind.not_utf8, data.count(b"\n", 0, error.start) + 1) from None


def document_starts(text: str) -> list[int]:
    """Where the text can be cut between documents: at 0, and at each `---` line."""
    return [0, *(found.start() for found in _DOCUMENT_START.finditer(text))]


def read_documents(data: bytes, first_line: int = 1) -> Iterator[Node | list[Problem]]:
    """Each document that is not empty: its tree, or what is wrong with it."""
    try:
        data = _plain_utf8(data)
    except RecordError as error:
        yield error.problems
        return
    last_read = 0  # the first line of the last document that was read
    try:
        for root in _compose(data, first_line):
            last_read = root.line
            yield root
        return
    except RecordError as error:
        refusal = error.problems
    except yaml.YAMLError:
        refusal = []  # explained below, when that document is read again by itself
    refused_line = 0
    # Yielded outside the `except`, which would keep the parser's memory alive.
    if refusal:
        refused_line = refusal[0].line or first_line
        yield refusal
    yield from _read_one_by_one(data.decode(), first_line, last_read, refused_line)


def _read_one_by_one(
    text: str, first_line: int, last_read: int, refused_line: int
) -> Iterator[Node | list[Problem]]:
    """The remaining documents, each with a new parser, since one cannot go on after an error."""
    starts = document_starts(text)
    line = first_line
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        next_line = line + _count_lines(text, start, end)
        is_unread = end == len(text) or next_line > last_read
        if is_unread and line > refused_line:
            yield from _read_part(text[start:end], line, last_read)
        line = next_line


def _plain_utf8(data: bytes) -> bytes:
    text = decode(data).text.removeprefix(_BOM)
    # Text pasted from a chat or a web page has these where YAML needs a space.
    for space in NO_BREAK_SPACES:
        text = text.replace(space, " ")
    plain = text.encode()
    return data if plain == data else plain  # the caller holds `data`, and a file may be large


def _count_lines(text: str, start: int, end: int) -> int:
    breaks = sum(text.count(mark, start, end) for mark in _BREAKS)
    return breaks - text.count("\r\n", start, end)


def _read_part(text: str, first_line: int, last_read: int) -> Iterator[Node | list[Problem]]:
    try:
        yield from (root for root in _compose(text.encode(), first_line) if root.line > last_read)
    except yaml.YAMLError as error:
        lines = LINE_BREAK.split(text, maxsplit=limits.VALUES_IN_DOCUMENT)
        from .syntax_errors import explain_syntax_error  # slow to import, and rarely needed

        yield explain_syntax_error(error, lines, first_line)
    except RecordError as error:
        yield error.problems


def _compose(data: bytes, first_line: int) -> Iterator[Node]:
    parser = Loader(data)
    root = None
    while (event := parser.get_event()) is not None:
        # A line indented less than the first ends a document early, and only the next
        # event fails. So a document is not whole until that event has been read.
        if root and root.value:
            yield root
        root = None
        if type(event) is yaml.DocumentStartEvent:
            root = _TreeBuilder(parser, first_line).document()


class _Anchors:
    """The anchors of one document, and how much text their aliases have repeated."""

    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}
        self.sizes: dict[str, int] = {}
        # Where an anchor on a scalar stands, until an alias uses it. One that stays unused was
        # meant as text that starts with &, whose first word YAML would silently drop.
        self.unused: dict[str, Any] = {}
        self.repeated = 0

    def define(self, anchor: str, node: Node, size: int) -> None:
        self.nodes[anchor] = node
        self.sizes[anchor] = size

    def expand(self, alias: Any, line: int) -> tuple[Node, int]:
        """The node that an alias event stands for, and its size in characters."""
        if alias.anchor not in self.nodes:
            raise yaml.MarkedYAMLError(problem_mark=alias.start_mark)
        self.unused.pop(alias.anchor, None)
        size = self.sizes[alias.anchor]
        self.repeated += size
        if self.repeated > limits.CHARACTERS_THROUGH_ALIASES:
            limit = limits.CHARACTERS_THROUGH_ALIASES
            raise refuse(ReadingKind.too_many_aliases, line, limit=limit)
        return Node(self.nodes[alias.anchor].value, line), size


class _TreeBuilder:
    """Builds one document from a parser's events, checking the limits as it goes."""

    def __init__(self, parser: Any, first_line: int) -> None:
        self.next_event = parser.get_event
        self.first_line = first_line
        self.anchors = _Anchors()
        self.values = 0
        self.size = 0  # in characters, with aliases expanded

    def document(self) -> Node:
        [root] = self._nodes_until(yaml.DocumentEndEvent, depth=0)
        if self.anchors.unused:
            _anchor, mark = self.anchors.unused.popitem()
            raise yaml.MarkedYAMLError(problem_mark=mark)
        return root

    def _nodes_until(self, end: type, depth: int) -> list[Node]:
        nodes = []
        while type(event := self.next_event()) is not end:
            line = event.start_mark.line + self.first_line
            self.values += 1
            if self.values > limits.VALUES_IN_DOCUMENT:
                raise refuse(ReadingKind.too_many_values, line, limit=limits.VALUES_IN_DOCUMENT)
            if type(event) is yaml.ScalarEvent:
                nodes.append(self._scalar(event, line))
            elif type(event) is yaml.AliasEvent:
                node, size = self.anchors.expand(event, line)
                self.size += size
                nodes.append(node)
            else:
                nodes.append(self._collection(event, line, depth))
        return nodes

    def _scalar(self, event: Any, line: int) -> Node:
        # YAML would take a first word that starts with ! for a tag, and silently drop it.
        if event.tag and event.tag.startswith("!"):
            raise yaml.MarkedYAMLError(problem_mark=event.start_mark)
        length = len(event.value)
        if length > limits.CHARACTERS_IN_VALUE:
            raise refuse(ReadingKind.value_too_long, line, limit=limits.CHARACTERS_IN_VALUE)
        self.size += length + 1
        node = Node(event.value, line)
        if event.anchor:
            self.anchors.define(event.anchor, node, length + 1)
            self.anchors.unused[event.anchor] = event.start_mark
        return node

    def _collection(self, event: Any, line: int, depth: int) -> Node:
        if depth == limits.NESTING:
            raise refuse(ReadingKind.too_deep, line, limit=limits.NESTING)
        size_before = self.size
        self.size += 1
        if type(event) is yaml.SequenceStartEvent:
            node = Node(self._nodes_until(yaml.SequenceEndEvent, depth + 1), line)
        else:
            node = Node(tuple(self._nodes_until(yaml.MappingEndEvent, depth + 1)), line)
        if event.anchor:
            self.anchors.define(event.anchor, node, self.size - size_before)
        return node
