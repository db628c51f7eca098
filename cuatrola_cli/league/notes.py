"""What the standings leave out, and what is worth a look though it changes no result."""

import re
from typing import Literal, NamedTuple

from ..game.rules import Rules
from ..problems import Problem

Reason = Literal[
    # Left out
    "not_read",
    "hidden",
    "no_columns",
    "single_hand",
    "unfinished",
    "unnamed",
    "not_played",
    "no_marker",
    "series_unfinished",
    "series_level",
    "after_series",
    "after_meetings",
    "competition_unsound",
    "practice",
    "copy",
    "copied_file",
    "series_score",
    "no_meeting",
    # Counted
    "duplicate",
    "same_match",
    "similar_name",
    "team_unknown",
    "team_twice",
    "two_groups",
    "two_pairs",
    "extra_meeting",
    "odd_result",
    "date_unread",
    "substitute",
    "knocked_out",
    "not_entered",
]

_TAB = re.compile(r"(.*\.(?:xlsx|ods))\[.*\]", re.IGNORECASE | re.DOTALL)


class Place(NamedTuple):
    file: str  # one of several tabs is named `file[tab]`
    line: int | None

    @property
    def path(self) -> str:
        """The file, without the name of any tab."""
        with_tab = _TAB.fullmatch(self.file)
        return with_tab[1] if with_tab else self.file


class Note(NamedTuple):
    reason: Reason
    place: Place
    earlier: Place | None = None  # the record that this one is at odds with
    names: tuple[str, ...] = ()
    score: tuple[int, int] | None = None
    number: int = 0
    rules: Rules | None = None  # those that the score does not fit


class Mistake(NamedTuple):
    """An error, with the file that it is in."""

    place: Place
    problem: Problem
