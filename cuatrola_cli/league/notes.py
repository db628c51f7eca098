"""What the standings leave out, or count with a doubt."""

from typing import Literal, NamedTuple

Reason = Literal[
    # Left out
    "not_read",
    "hidden",
    "no_columns",
    "single_hand",
    "unfinished",
    "unnamed",
    "not_played",
    "series_unfinished",
    "series_level",
    "after_series",
    "after_meetings",
    "competition_unsound",
    "practice",
    "copy",
    "copied_file",
    "series_score",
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


class Place(NamedTuple):
    file: str
    line: int | None


class Note(NamedTuple):
    reason: Reason
    place: Place
    earlier: Place | None = None  # the record that this one is at odds with
    names: tuple[str, ...] = ()
    score: tuple[int, int] | None = None
    number: int = 0
