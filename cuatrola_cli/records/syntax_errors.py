"""YAML's own errors, traced to the typing mistake that caused them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from ..problems import Kind, Problem, ReadingKind, problem
from . import limits
from .vocabulary import Words

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Patterns are tried on no more of a line than this, so that a huge line is not slow.
_LINE_LENGTH = 1000
# Mistakes that show on the line itself, wherever the parser gave up.
_VISIBLE_MISTAKES: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    (ReadingKind.control_character, _CONTROL),
    (ReadingKind.code_fence, re.compile(r"^\s*(```|~~~)")),
    (ReadingKind.separator, re.compile(r"^\s*(--|-{4,}|[=_\u2013\u2014]+-*)\s*$")),
    (ReadingKind.tab, re.compile(r"^[ -]*\t\s*[^\s#]")),
    (ReadingKind.colon_space, re.compile(r"^[\s-]*[^\W\d][\w ]*:(?!//)[^\s]")),
    (ReadingKind.colon_space, re.compile(r"^[^\"'#]*[{,] *[^\W\d][\w ]*:[\[{]")),
    (ReadingKind.dash_space, re.compile(r"^\s*-[^\s-]")),
)
_CONTENT = re.compile(r"\s*\w")
_NO_COLON = re.compile(r"^\s*(?P<dash>- +)?(?P<word>\w++)[^:]*$")
_HAND_KEYS = Words("dealer", "trump", "bid", "winner", "points", "made", "void", "renuncio", "note")
_TWO_COLONS = re.compile(r"^[^{\[]*: [^{\[]*:( |$)")
_KEY = re.compile(r"(?P<indent> *(?:- +)*)(?P<key>\w[\w ]*):(?: +(?P<value>.*))?$")
_BLOCK = re.compile(r"[|>][-+0-9]* *(#.*)?$")
_TEXT_KEYS = Words("note", "name", "date")
_LIST_KEYS = Words("hands", "tricks", "cantes")
_ITEM = re.compile(r" *- +(?=\S)")
_WHOLE_RECORD = re.compile(r"{.*} *(#.*)?$")
_LONE_QUESTION_MARK = re.compile(r"[ \[,]\?(?![^ ,\]}])")
_SYMBOL_FIRST = re.compile(r"(^|[:,\[{-]) *[*&@%`!|>?]")


class _Cause(NamedTuple):
    kind: Kind
    line_index: int  # of the line to mend


class _Failure(NamedTuple):
    """Where and why the parser gave up."""

    lines: list[str]
    prose: set[int]
    stopped: int  # the index of the line where it stopped
    column: int
    began: int  # the index of the line where the thing that it was reading began
    context: str  # its words for what it was reading
    complaint: str  # its words for what was wrong; empty if `yaml_tree` raised the error

    @property
    def line(self) -> str:
        return self.lines[self.stopped][:_LINE_LENGTH]


def explain_syntax_error(error: yaml.YAMLError, lines: list[str], first_line: int) -> list[Problem]:
    """What to tell a person about a YAML error in the document with these lines."""
    if "\0" in lines[0]:
        return [problem(ReadingKind.not_utf8, first_line)]
    if isinstance(error, yaml.MarkedYAMLError) and "nesting depth" in (error.problem or ""):
        # libyaml reads ahead, so it may meet its own limit before ours is checked.
        line = error.problem_mark.line if error.problem_mark else 0
        return [problem(ReadingKind.too_deep, first_line + line, limit=limits.NESTING)]
    prose = set(_prose_lines(lines))
    visible = _visible_mistakes(lines, prose, first_line)
    if visible:
        return visible
    cause = _diagnose(error, lines, prose)
    return [
        problem(cause.kind, first_line + cause.line_index, text=lines[cause.line_index].strip())
    ]


def _visible_mistakes(lines: list[str], prose: set[int], first_line: int) -> list[Problem]:
    found = []
    for index, text in enumerate(lines):
        kind = _mistake_on(text[:_LINE_LENGTH], is_prose=index in prose)
        if kind:
            found.append(problem(kind, first_line + index, text=text.strip()))
        if len(found) > limits.PROBLEMS_IN_DOCUMENT:
            break
    return found


def _mistake_on(line: str, is_prose: bool) -> Kind | None:
    if is_prose:
        return ReadingKind.control_character if _CONTROL.search(line) else None
    for kind, pattern in _VISIBLE_MISTAKES:
        if pattern.search(line):
            return kind
    return None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _prose_lines(lines: list[str]) -> Iterator[int]:
    """The lines that go on with a note or a block of text, where anything may be written."""
    margin = None
    for index, line in enumerate(lines):
        if margin is not None and (_indent(line) > margin or not line.strip()):
            yield index
            continue
        key = _KEY.match(line[:_LINE_LENGTH])
        if key and (_TEXT_KEYS.find(key["key"]) or _BLOCK.match(key["value"] or "")):
            margin = len(key["indent"])
        else:
            margin = None


def _is_yaml_by_itself(line: str) -> bool:
    try:
        list(yaml.parse(line.strip(), yaml.BaseLoader))
    except yaml.YAMLError:
        return False
    return True


def _lacks_dash(lines: list[str], at: int) -> bool:
    """Whether a line stands where the next item of a list would, but with no dash."""
    line = lines[at]
    if _ITEM.match(line) or not any(mark in line for mark in ":{["):
        return False
    for above in reversed(lines[:at]):
        item = _ITEM.match(above)
        if item and _indent(above) <= _indent(line):
            # Below `- {...}`, or as `{...}` itself, a line cannot be more of the same item.
            whole = any(text.lstrip(" -").startswith(("{", "[")) for text in (above, line))
            return _indent(line) == _indent(above) or (whole and _indent(line) == item.end())
        if _CONTENT.match(above) and _indent(above) < _indent(line):
            break
    return False


def _first_without_dash(lines: list[str], at: int) -> int | None:
    """If line `at` is an item of a list whose first item lacks its dash, that item's line."""
    if not _ITEM.match(lines[at]):
        return None
    first = None
    for index in range(at - 1, -1, -1):
        above = lines[index][:_LINE_LENGTH].partition("#")[0].rstrip()
        key = _KEY.match(above)
        if key and not key["value"] and _indent(above) < _indent(lines[at]):
            if first and _LIST_KEYS.find(key["key"]) and not _ITEM.match(lines[first]):
                return first
            return None
        if above:
            first = index
    return None


def _diagnose(error: yaml.YAMLError, lines: list[str], prose: set[int]) -> _Cause:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        # Only a character that YAML forbids gives an error with no place.
        with_control = (index for index, line in enumerate(lines) if _CONTROL.search(line))
        return _Cause(ReadingKind.control_character, next(with_control, 0))
    index = min(error.problem_mark.line, len(lines) - 1)
    failure = _Failure(
        lines=lines,
        prose=prose,
        stopped=index,
        column=error.problem_mark.column,
        began=min(error.context_mark.line, index) if error.context_mark else index,
        context=error.context or "",
        complaint=error.problem or "",
    )
    return (
        _missing_separator(failure)
        or _lone_question_mark(failure)
        or _indented_first_line(failure)
        or _left_open(failure)
        or _missing_quotes(failure)
        or _missing_colon_above(failure)
        or _dash_or_indent(failure)
    )


def _missing_separator(failure: _Failure) -> _Cause | None:
    """Two records with no `---` between them, of which one is written as `{...}`."""
    lines = failure.lines
    for index in (failure.began, failure.stopped):
        earlier = [text for text in lines[:index] if text.startswith("{") or _CONTENT.match(text)]
        if not earlier or earlier[-1].endswith(":"):
            continue
        neighbours = (earlier[-1], lines[index])
        one_is_a_record = any(_WHOLE_RECORD.match(text[:_LINE_LENGTH]) for text in neighbours)
        if one_is_a_record and not _lacks_dash(lines, failure.began):
            return _Cause(ReadingKind.no_separator, index)
    return None


def _lone_question_mark(failure: _Failure) -> _Cause | None:
    if _LONE_QUESTION_MARK.search(failure.line) and failure.stopped not in failure.prose:
        return _Cause(ReadingKind.question_mark, failure.stopped)
    return None


def _indented_first_line(failure: _Failure) -> _Cause | None:
    """A first line that is indented makes YAML end the document at the first that is not."""
    if "document start" not in failure.complaint:
        return None
    above = range(failure.stopped)
    first = next(
        (index for index in above if _CONTENT.match(failure.lines[index])), failure.stopped
    )
    if failure.lines[first].startswith(" "):
        return _Cause(ReadingKind.indent, first)
    return None


def _left_open(failure: _Failure) -> _Cause | None:
    """A quote, a bracket or a key that was begun and never finished."""
    lines, began = failure.lines, failure.began
    if "quoted scalar" in failure.context:
        return _Cause(ReadingKind.open_quote, began)
    if "flow" in failure.context and not _SYMBOL_FIRST.search(failure.line):
        upwards = range(began, -1, -1)
        opening = (index for index in upwards if "[" in lines[index] or "{" in lines[index])
        return _Cause(ReadingKind.open_bracket, next(opening, began))
    if "simple key" in failure.context:
        if _lacks_dash(lines, began):
            return _Cause(ReadingKind.dash_missing, began)
        return _Cause(ReadingKind.colon_missing, began)
    return None


def _missing_quotes(failure: _Failure) -> _Cause | None:
    """Text with a character that means something to YAML."""
    line = failure.line
    if failure.complaint and _is_yaml_by_itself(line):
        return None  # so the cause is in how it stands among the other lines
    goes_on_after_value = line[: failure.column].rstrip().endswith(("]", "}", '"', "'"))
    if goes_on_after_value or _SYMBOL_FIRST.search(line) or _TWO_COLONS.search(line):
        return _Cause(ReadingKind.needs_quotes, failure.stopped)
    return None


def _missing_colon_above(failure: _Failure) -> _Cause | None:
    """A key with no colon, which the parser only notices on the next line."""
    lines = failure.lines
    upwards = range(failure.stopped - 1, -1, -1)
    with_content = (index for index in upwards if lines[index].partition("#")[0].strip())
    above = next(with_content, failure.stopped)
    no_colon = _NO_COLON.match(lines[above][:_LINE_LENGTH])
    if not no_colon or above in failure.prose:
        return None
    # An item of a list needs no colon, unless it starts with a key.
    if no_colon["dash"] and not _HAND_KEYS.find(no_colon["word"]):
        return None
    return _Cause(ReadingKind.colon_missing, above)


def _dash_or_indent(failure: _Failure) -> _Cause:
    first_item = _first_without_dash(failure.lines, failure.stopped)
    if first_item is not None:
        return _Cause(ReadingKind.dash_missing, first_item)
    if _lacks_dash(failure.lines, failure.stopped):
        return _Cause(ReadingKind.dash_missing, failure.stopped)
    return _Cause(ReadingKind.indent, failure.stopped)
