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
_MARK = "\ufeff"
# Joining two files leaves the byte order mark of the second at the start of a line.
_INNER_MARK = re.compile(f"{_MARK}(?<=[\r\n{_MARK}]{_MARK})")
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
    def update(self, length: int) -> None:
        """Read nothing: it would copy the text twice, and refuse it all for one control code."""


def decode(data: bytes) -> Decoded:
    """A file's text as PyYAML reads it, with a byte order mark only if one begins it."""
    encoding = str(_EncodingReader(data).encoding)
    try:
        return Decoded(_INNER_MARK.sub("", data.decode(encoding)), encoding)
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
    read_to = refused_at = 0
    try:
        for root in _compose(data, first_line):
            read_to = root.line
            yield root
        return
    except RecordError as error:
        refusal = error.problems
    except yaml.YAMLError:
        refusal = []
    if refusal:  # only here has the parser let go of its memory
        refused_at = refusal[0].line or first_line
        yield refusal
    # A parser cannot go on after an error, so take the rest a document at a time.
    text = data.decode()
    starts, line = document_starts(text), first_line
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        next_line = line + _count_lines(text, start, end) if end else None
        if line > refused_at and (next_line is None or next_line > read_to):
            yield from _read_part(text[start:end], line, read_to)
        line = next_line or line


def _plain_utf8(data: bytes) -> bytes:
    text = decode(data).text.removeprefix(_MARK)
    # Text pasted from a chat or a web page has these where YAML needs a space.
    for space in NO_BREAK_SPACES:
        text = text.replace(space, " ")
    plain = text.encode()
    return data if plain == data else plain  # the caller holds `data`, and a file may be large


def _count_lines(text: str, start: int, end: int) -> int:
    breaks = sum(text.count(mark, start, end) for mark in _BREAKS)
    return breaks - text.count("\r\n", start, end)


def _read_part(text: str, first_line: int, read_to: int) -> Iterator[Node | list[Problem]]:
    try:
        yield from (root for root in _compose(text.encode(), first_line) if root.line > read_to)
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
        starts = type(event) is yaml.DocumentStartEvent
        root = _compose_document(parser, first_line) if starts else None


def _compose_document(parser: Any, first_line: int) -> Node:
    siblings: list[Node] = []
    open_nodes: list[tuple[list[Node], int, str | None, int]] = []
    anchors: dict[str, tuple[Node, int]] = {}
    unused: dict[str, Any] = {}
    size = aliased = 0
    next_event = parser.get_event
    values = 0
    while True:
        event = next_event()
        kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            children = siblings
            siblings, line, anchor, size_before = open_nodes.pop()
            node = Node(children if kind is yaml.SequenceEndEvent else tuple(children), line)
        elif kind is yaml.DocumentEndEvent:
            if unused:
                raise yaml.MarkedYAMLError(problem_mark=unused.popitem()[1])
            return siblings[0]
        else:
            line = event.start_mark.line + first_line
            anchor, size_before = event.anchor, size
            values += 1
            if values > limits.VALUES_IN_DOCUMENT:
                raise refuse(ReadingKind.too_many_values, line, limit=limits.VALUES_IN_DOCUMENT)
            if kind is yaml.ScalarEvent:
                node = Node(event.value, line)
                # YAML would silently drop a first word that starts with ! or &.
                if event.tag and event.tag.startswith("!"):
                    raise yaml.MarkedYAMLError(problem_mark=event.start_mark)
                if anchor:
                    unused[anchor] = event.start_mark
                size += len(event.value) + 1
                if size - size_before > limits.CHARACTERS_IN_VALUE + 1:
                    raise refuse(ReadingKind.value_too_long, line, limit=limits.CHARACTERS_IN_VALUE)
            elif kind is yaml.AliasEvent:
                if anchor not in anchors:
                    raise yaml.MarkedYAMLError(problem_mark=event.start_mark)
                unused.pop(anchor, None)
                original, alias_size = anchors[anchor]
                node, anchor = Node(original.value, line), None
                size, aliased = size + alias_size, aliased + alias_size
                if aliased > limits.CHARACTERS_THROUGH_ALIASES:
                    raise refuse(
                        ReadingKind.too_many_aliases, line, limit=limits.CHARACTERS_THROUGH_ALIASES
                    )
            else:
                if len(open_nodes) == limits.NESTING:
                    raise refuse(ReadingKind.too_deep, line, limit=limits.NESTING)
                open_nodes.append((siblings, line, anchor, size))
                siblings = []
                size += 1
                continue
        siblings.append(node)
        if anchor:
            anchors[anchor] = node, size - size_before
