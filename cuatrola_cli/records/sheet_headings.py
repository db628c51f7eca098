"""The rows of a sheet that are not matches: the header, and the titles of groups and rounds."""

import re
from collections.abc import Sequence

from ..problems import LeagueKind, refuse
from .stage_names import is_for_losers, is_group_title, is_match_day, is_play_off, knock_out_rank
from .vocabulary import Words, fold

# The place of each of our columns, by its English title: `pair 1`, `score 2`, `group`...
Columns = dict[str, int]

# The titles of a column that a sheet has once, and of one that it has for each pair.
_SINGLE_TITLES = {
    "result": "result",
    "results": "result",
    "date": "date",
    "time": "time",
    "group": "group",
    "round": "round",
    "matchday": "round",
    "table": "table",
    "walkover": "walkover",
    "match": "match",
    "friendly": "friendly",
    "corrects": "corrects",
}
_PAIRED_TITLES = {
    "pair": "pair",
    "team": "pair",
    "tally": "score",
    "score": "score",
    "points": "score",
}
_SINGLE_WORDS = Words(*_SINGLE_TITLES)
_PAIRED_WORDS = Words(*_PAIRED_TITLES)
# `Pareja 1`, `Equipo B`, `Tantos pareja 2`
_NUMBERED_TITLE = re.compile(
    r"(?P<word>.+?)[\s_.#-]*(?:(?:pair|pareja|parella|equipo)\s*)?(?P<number>[12]|(?<!\w)[ab])"
)
_FRIENDLIES = re.compile(
    r"(?:partid[ao]s? )?(?:amistos[ao]s?|amigables?)|friendl(?:y|ies)(?: matches)?"
)
_CONSOLATION = re.compile(r"(?:\w+ (?:de )?)?(?:consola[ct]ion|repesca|repechage)")
_WAYS_TO_GIVE_A_RESULT = ({"score 1", "score 2"}, {"result"}, {"walkover"})

# `Grupo A - Jornada 1 (4 de marzo)` has three parts.
_BETWEEN_TITLE_PARTS = re.compile(
    r"\s[-/\u2013\u2014]\s|[,;|\u00b7()]|(?<=\d)[:.]\s|(?<![\d\u00aa\u00ba])\s(?=[jx]ornada \d)",
    re.IGNORECASE,
)


def header_columns(cells: Sequence[str]) -> Columns:
    """The columns that this row heads, or none if it is not a header."""
    columns: Columns = {}
    repeated = []
    for place, cell in enumerate(cells):
        key = _column_key(fold(cell).rstrip(":"), columns)
        if key in columns:
            repeated.append(cell)
        elif key:
            columns[key] = place
    has_pairs = "pair 1" in columns and "pair 2" in columns
    if not (has_pairs and any(way <= columns.keys() for way in _WAYS_TO_GIVE_A_RESULT)):
        return {}
    if repeated:
        raise refuse(LeagueKind.sheet_column_twice, text=repeated[0])
    return columns


def _column_key(title: str, earlier: Columns) -> str | None:
    if word := _SINGLE_WORDS.find(title):
        return _SINGLE_TITLES[word]
    if word := _PAIRED_WORDS.find(title):  # `Pareja; Tantos; Pareja; Tantos`
        name = _PAIRED_TITLES[word]
        return f"{name} 2" if f"{name} 1" in earlier else f"{name} 1"
    numbered = _NUMBERED_TITLE.fullmatch(title)
    word = _PAIRED_WORDS.find(numbered["word"]) if numbered else None
    if not (numbered and word):
        return None
    name = _PAIRED_TITLES[word]
    return f"{name} 1" if numbered["number"] in ("1", "a") else f"{name} 2"


def round_under(header: str, cell: str) -> str:
    """The round that a cell names. Under `Jornada`, a bare `3` is the match day `Jornada 3`."""
    header = header.rstrip(":")
    is_named = is_match_day(cell) or is_for_losers(cell) or _kind_of_stage(cell)
    if _SINGLE_WORDS.find(header) == "matchday" and not is_named:
        return f"{header} {cell}"
    return cell


def names_a_stage(title: str) -> bool:
    return any(_kind_of_stage(part) for part in _parts(title))


def _parts(title: str) -> list[str]:
    return [part.strip() for part in _BETWEEN_TITLE_PARTS.split(title) if part.strip()]


def _kind_of_stage(title: str) -> str | None:
    few_words = len(title.split()) <= 2
    if is_group_title(title):
        return "group"
    if _FRIENDLIES.fullmatch(fold(title)):
        return "friendly"
    if knock_out_rank(title) is not None or _CONSOLATION.fullmatch(fold(title)):
        return "knock_out"
    is_numbered_day = is_match_day(title) and any(map(str.isdigit, title))
    if is_play_off(title) or (is_numbered_day and few_words):
        return "round"
    return None


class Titles:
    """The group and the round that a tab's name and its titles give to the rows under them."""

    def __init__(self, tab_name: str) -> None:
        self.stage: dict[str, str] = {}  # the outer title first
        self._stands_alone = False  # whether the next title of any kind ends this one
        self.read(tab_name)

    def read(self, title: str) -> None:
        kinds = {part: _kind_of_stage(part) for part in _parts(title)}
        for part, kind in kinds.items():
            # In `Jornada 3 - 1/4`, that is a date and not the quarter-finals.
            if kind is None or (kind == "knock_out" and "round" in kinds.values() and "/" in part):
                continue
            if kind == "friendly":
                self.stage = {"friendly": "true"}
                self._stands_alone = True
            elif kind == "knock_out" and "group" not in kinds.values():
                self.stage = {"round": part}
                self._stands_alone = True
            else:
                self._enter("group" if kind == "group" else "round", part)

    def _enter(self, key: str, name: str) -> None:
        """A new outer title ends the inner one, while a new inner title keeps the outer."""
        outer = next(iter(self.stage), None)
        if key == outer or self._stands_alone:
            self.stage = {}
        self.stage[key] = name
        self._stands_alone = False
