"""YAML's own errors, traced to the slip that a person made."""

import re

import yaml

from ..problems.problem import Problem, ProblemKind, problem
from . import limits
from .vocabulary import Words

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Slips that show on the line itself, wherever the parser gave up.
_SLIPS: tuple[tuple[ProblemKind, re.Pattern[str]], ...] = (
    ("control_character", _CONTROL),
    ("code_fence", re.compile(r"^\s*(```|~~~)")),
    ("separator", re.compile(r"^\s*(--|-{4,}|[=_\u2013\u2014]+-*)\s*$")),
    ("tab", re.compile(r"^[ -]*\t\s*[^\s#]")),
    ("colon_space", re.compile(r"^[\s-]*[^\W\d][\w ]*:[^\s]")),
    ("dash_space", re.compile(r"^\s*-[^\s-]")),
)
_CONTENT = re.compile(r"\s*\w")
_NO_COLON = re.compile(r"^\s*(?P<dash>- +)?(?P<word>\w++)[^:]*$")
_KEYS = Words("dealer", "trump", "bid", "winner", "points", "made", "void", "renuncio", "note")
_TWO_COLONS = re.compile(r"^[^{\[]*: [^{\[]*:( |$)")
_SYMBOL_FIRST = re.compile(r"(^|[:,\[{-]) *[*&@%`!|>?]")


def explain_syntax_error(error: yaml.YAMLError, lines: list[str], first_line: int) -> list[Problem]:
    if "\0" in lines[0]:
        return [problem("not_utf8", first_line)]
    if isinstance(error, yaml.MarkedYAMLError) and "nesting depth" in (error.problem or ""):
        # libyaml reads ahead, so it may meet its own limit before ours is checked.
        line = error.problem_mark.line if error.problem_mark else 0
        return [problem("too_deep", first_line + line, limit=limits.NESTING)]
    found = []
    for index, text in enumerate(lines):
        kind = next((kind for kind, slip in _SLIPS if slip.search(text[:1000])), None)
        if kind:
            found.append(problem(kind, first_line + index, text=text.strip()))
            if len(found) > limits.PROBLEMS_IN_DOCUMENT:
                break
    if found:
        return found
    kind, index = _diagnose(error, lines)
    return [problem(kind, first_line + index, text=lines[index].strip())]


def _diagnose(error: yaml.YAMLError, lines: list[str]) -> tuple[ProblemKind, int]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return "control_character", next((n for n, s in enumerate(lines) if _CONTROL.search(s)), 0)
    at = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    context, line = error.context or "", lines[at][:1000]
    if "document start" in (error.problem or ""):
        first = next(n for n, text in enumerate(lines) if n == at or _CONTENT.match(text))
        if lines[first].startswith(" "):
            return "indent", first
    if "quoted scalar" in context:
        return "open_quote", began
    if "flow" in context and not _SYMBOL_FIRST.search(line):
        opened = (n for n in range(began, -1, -1) if "[" in lines[n] or "{" in lines[n])
        return "open_bracket", next(opened, began)
    if "simple key" in context:
        return "colon_missing", began
    if _SYMBOL_FIRST.search(line) or _TWO_COLONS.search(line):
        return "needs_quotes", at
    if line[: error.problem_mark.column].rstrip().endswith(("]", "}", '"', "'")):
        return "needs_quotes", at
    before = next((n for n in range(at - 1, -1, -1) if lines[n].partition("#")[0].strip()), at)
    no_colon = _NO_COLON.match(lines[before][:1000])
    if no_colon and (not no_colon["dash"] or _KEYS.find(no_colon["word"])):
        return "colon_missing", before
    return "indent", at
