"""YAML's own errors, traced to the slip that a person made."""

import re
from collections.abc import Iterator

import yaml

from ..problems import Kind, Problem, ReadingKind, problem
from . import limits
from .vocabulary import Words

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Slips that show on the line itself, wherever the parser gave up.
_SLIPS: tuple[tuple[Kind, re.Pattern[str]], ...] = (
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
_KEYS = Words("dealer", "trump", "bid", "winner", "points", "made", "void", "renuncio", "note")
_TWO_COLONS = re.compile(r"^[^{\[]*: [^{\[]*:( |$)")
_KEY = re.compile(r"(?P<indent> *(?:- +)*)(?P<key>\w[\w ]*):(?: +(?P<value>.*))?$")
_BLOCK = re.compile(r"[|>][-+0-9]* *(#.*)?$")
_TEXT_KEYS = Words("note", "name", "date")
_LIST_KEYS = Words("hands", "tricks", "cantes")
_ITEM = re.compile(r" *- +(?=\S)")
_WHOLE_RECORD = re.compile(r"{.*} *(#.*)?$")
_LONE_QUESTION_MARK = re.compile(r"[ \[,]\?(?![^ ,\]}])")
_SYMBOL_FIRST = re.compile(r"(^|[:,\[{-]) *[*&@%`!|>?]")


def explain_syntax_error(error: yaml.YAMLError, lines: list[str], first_line: int) -> list[Problem]:
    if "\0" in lines[0]:
        return [problem(ReadingKind.not_utf8, first_line)]
    if isinstance(error, yaml.MarkedYAMLError) and "nesting depth" in (error.problem or ""):
        # libyaml reads ahead, so it may meet its own limit before ours is checked.
        line = error.problem_mark.line if error.problem_mark else 0
        return [problem(ReadingKind.too_deep, first_line + line, limit=limits.NESTING)]
    found, prose = [], set(_prose_lines(lines))
    for index, text in enumerate(lines):
        slips = _SLIPS[:1] if index in prose else _SLIPS
        kind = next((kind for kind, slip in slips if slip.search(text[:1000])), None)
        if kind:
            found.append(problem(kind, first_line + index, text=text.strip()))
            if len(found) > limits.PROBLEMS_IN_DOCUMENT:
                break
    if found:
        return found
    kind, index = _diagnose(error, lines, prose)
    return [problem(kind, first_line + index, text=lines[index].strip())]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _prose_lines(lines: list[str]) -> Iterator[int]:
    """The lines that go on with a note or a block of text, where anything may be written."""
    margin = None
    for index, line in enumerate(lines):
        if margin is not None and (_indent(line) > margin or not line.strip()):
            yield index
        elif (key := _KEY.match(line[:1000])) and (
            _TEXT_KEYS.find(key["key"]) or _BLOCK.match(key["value"] or "")
        ):
            margin = len(key["indent"])
        else:
            margin = None


def _sound_alone(line: str) -> bool:
    try:
        list(yaml.parse(line.strip(), yaml.BaseLoader))
    except yaml.YAMLError:
        return False
    return True


def _lacks_dash(lines: list[str], at: int) -> bool:
    """Whether a line stands where the next item of a list would, but with no dash."""
    line = lines[at]
    if _ITEM.match(line) or not ({*":{["} & {*line}):
        return False
    for above in reversed(lines[:at]):
        if (item := _ITEM.match(above)) and _indent(above) <= _indent(line):
            # Below `- {...}`, or as `{...}` itself, a line cannot be more of the same item.
            whole = any(text.lstrip(" -").startswith(("{", "[")) for text in (above, line))
            return _indent(line) == _indent(above) or (whole and _indent(line) == item.end())
        if _CONTENT.match(above) and _indent(above) < _indent(line):
            break
    return False


def _first_without_dash(lines: list[str], at: int) -> int | None:
    """Where the list of the item on this line begins, if no dash has come before it."""
    if not _ITEM.match(lines[at]):
        return None
    first = None
    for index in range(at - 1, -1, -1):
        above = lines[index][:1000].partition("#")[0].rstrip()
        key = _KEY.match(above)
        if key and not key["value"] and _indent(above) < _indent(lines[at]):
            listed = _LIST_KEYS.find(key["key"]) and first and not _ITEM.match(lines[first])
            return first if listed else None
        first = index if above else first
    return None


def _diagnose(error: yaml.YAMLError, lines: list[str], prose: set[int]) -> tuple[Kind, int]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return ReadingKind.control_character, next(
            (n for n, s in enumerate(lines) if _CONTROL.search(s)), 0
        )
    at = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    context, line = error.context or "", lines[at][:1000]
    for index in (began, at):
        earlier = [text for text in lines[:index] if text.startswith("{") or _CONTENT.match(text)]
        whole = [text for text in (*earlier[-1:], lines[index]) if _WHOLE_RECORD.match(text[:1000])]
        if earlier and whole and not earlier[-1].endswith(":") and not _lacks_dash(lines, began):
            return ReadingKind.no_separator, index
    if _LONE_QUESTION_MARK.search(line) and at not in prose:
        return ReadingKind.question_mark, at
    if "document start" in (error.problem or ""):
        first = next(n for n, text in enumerate(lines) if n == at or _CONTENT.match(text))
        if lines[first].startswith(" "):
            return ReadingKind.indent, first
    if "quoted scalar" in context:
        return ReadingKind.open_quote, began
    if "flow" in context and not _SYMBOL_FIRST.search(line):
        opened = (n for n in range(began, -1, -1) if "[" in lines[n] or "{" in lines[n])
        return ReadingKind.open_bracket, next(opened, began)
    if "simple key" in context:
        return ReadingKind.dash_missing if _lacks_dash(
            lines, began
        ) else ReadingKind.colon_missing, began
    # An error with no text is the tree's own, for a line that YAML would accept.
    if not (error.problem and _sound_alone(line)):
        after_value = line[: error.problem_mark.column].rstrip().endswith(("]", "}", '"', "'"))
        if after_value or _SYMBOL_FIRST.search(line) or _TWO_COLONS.search(line):
            return ReadingKind.needs_quotes, at
    before = next((n for n in range(at - 1, -1, -1) if lines[n].partition("#")[0].strip()), at)
    no_colon = _NO_COLON.match(lines[before][:1000])
    if no_colon and before not in prose and (not no_colon["dash"] or _KEYS.find(no_colon["word"])):
        return ReadingKind.colon_missing, before
    if (undashed := _first_without_dash(lines, at)) is not None:
        return ReadingKind.dash_missing, undashed
    return ReadingKind.dash_missing if _lacks_dash(lines, at) else ReadingKind.indent, at
