"""The formats that suit a number of entries, and how much play each takes."""

from collections.abc import Sequence
from math import ceil, comb
from typing import Literal, NamedTuple

from ...records.model import Competition, NamedPair

_SMALLEST_GROUP = 3
_LARGEST_GROUP = 5
_LARGEST_LEAGUE = 24
_PLAYERS_AT_A_TABLE = 4
_SHARE_OF_FIRST_NAMES = 2 / 3
_ARTICLES = ("los ", "las ", "os ", "as ", "the ")


class Format(NamedTuple):
    kind: Literal["groups", "knock_out", "league", "changing"]
    groups: int | None = None
    qualify: int | None = None


class Length(NamedTuple):
    meetings: int
    rounds: int


def formats_for(entries: Sequence[NamedPair]) -> list[Format]:
    """The formats that these entries can play, with the most suitable first."""
    count = len(entries)
    formats = []
    if count >= _SMALLEST_GROUP:
        formats.append(Format("groups", groups=_groups_for(count), qualify=2))
    formats.append(Format("knock_out"))
    if _SMALLEST_GROUP <= count <= _LARGEST_LEAGUE:
        formats.append(Format("league", groups=1))
    if count >= _PLAYERS_AT_A_TABLE and not any(entry.players for entry in entries):
        # Single words are mostly first names, and longer names are mostly teams'.
        single_words = sum(" " not in entry.team for entry in entries)
        if single_words >= _SHARE_OF_FIRST_NAMES * count and not any(map(_is_a_team, entries)):
            formats.insert(0, Format("changing"))
        else:
            formats.append(Format("changing"))
    return formats


def _is_a_team(entry: NamedPair) -> bool:
    return entry.team.lower().startswith(_ARTICLES)


def format_of(terms: Competition) -> Format:
    if terms.partners == "changing":
        return Format("changing")
    if not terms.groups:
        return Format("knock_out")
    return Format("groups" if terms.qualify else "league", terms.groups, terms.qualify)


def _groups_for(count: int) -> int:
    """Groups of three to five. Where it can, a number whose knock-out needs no byes."""
    groups = 1
    while 2 * groups * _SMALLEST_GROUP <= count:
        groups *= 2
    return max(groups, ceil(count / _LARGEST_GROUP))


def group_sizes(count: int, groups: int) -> list[int]:
    """The sizes of groups that are as even as can be, the largest first."""
    smallest, larger = divmod(count, groups)
    return [smallest + 1] * larger + [smallest] * (groups - larger)


def length_of(chosen: Format, count: int) -> Length:
    """How long a format is for this many pairs. With changing partners, that is one match day."""
    if chosen.kind == "changing":
        return Length(meetings=count // _PLAYERS_AT_A_TABLE, rounds=1)
    if not chosen.groups:
        return _knock_out_length(count)
    sizes = group_sizes(count, chosen.groups)
    largest = max(sizes)
    rounds = largest if largest % 2 else largest - 1  # in an odd group, each pair also rests once
    later = _knock_out_length(chosen.groups * chosen.qualify if chosen.qualify else 1)
    return Length(sum(comb(size, 2) for size in sizes) + later.meetings, rounds + later.rounds)


def _knock_out_length(pairs: int) -> Length:
    return Length(meetings=pairs - 1, rounds=(pairs - 1).bit_length())
