"""Pairs that are not who the competition expects: strangers, or in two places at once."""

from collections.abc import Iterator, Sequence

from ..records.model import Competition
from ..records.stage_names import group_key
from .entrants import Entrants
from .meetings import Bye, Doubt, Meeting
from .notes import Note, Place
from .sides import Side


def notes_on_pairs(
    meetings: Sequence[Meeting], terms: Competition | None, entrants: Entrants
) -> Iterator[Note]:
    """Notes on unexpected pairs, where there are no entries or partners change. They count."""
    first_seen = _first_places(meetings)
    yield from _lone_names(first_seen, terms, entrants)
    if entrants.changing:
        players: dict[Side, Place] = {
            (key,): place for side, place in reversed(first_seen.items()) for key in side
        }
        for player in _strangers(players, entrants):
            yield Note("not_entered", players[player], names=entrants.spelled(player))
        return
    # Outside a competition, people change partners as they please.
    if terms is None:
        meetings = [meeting for meeting in meetings if meeting.group or meeting.is_knock_out]
        first_seen = _first_places(meetings)
    for side, meeting, first in _in_two_groups(meetings):
        yield Note("two_groups", meeting.place, first.place, names=entrants.spelled(side))
    yield from _in_two_pairs(first_seen, entrants)


def doubts_on_pairs(
    meetings: Sequence[Meeting], byes: Sequence[Bye], entrants: Entrants
) -> Iterator[Doubt]:
    """Doubts on unexpected pairs, where there are entries. They could change who goes through."""
    first_line: dict[Side, Meeting | Bye] = {bye.pair.side: bye for bye in reversed(byes)}
    first_line |= {side: meeting for meeting in reversed(meetings) for side in meeting.sides}
    for side in _strangers({side: line.place for side, line in first_line.items()}, entrants):
        line = first_line[side]
        knock_out_round = line.round if line.is_knock_out else ""
        pairs = (entrants.pair(side),)
        yield Doubt("not_entered", (line.place,), round=knock_out_round, pairs=pairs)
    for side, meeting, first in _in_two_groups(meetings):
        yield Doubt("two_groups", (first.place, meeting.place), pairs=(entrants.pair(side),))
    yield from _named_by_a_shared_team(meetings, entrants)


def _first_places(meetings: Sequence[Meeting]) -> dict[Side, Place]:
    places: dict[Side, Place] = {}
    for meeting in meetings:
        for pair in meeting.pairs:
            places.setdefault(pair.side, meeting.place)
    return places


def _strangers(seen: dict[Side, Place], entrants: Entrants) -> list[Side]:
    if not entrants.entered:
        return []
    return sorted(seen.keys() - entrants.entered - entrants.withdrawn)


def _lone_names(
    first_seen: dict[Side, Place], terms: Competition | None, entrants: Entrants
) -> Iterator[Note]:
    """A name alone may be half of a pair, or a pair with its "y" forgotten."""
    lone = [side for side in first_seen if len(side) == 1]
    if not lone:
        return
    known = set()
    for side in first_seen:
        if len(side) == 2:
            known.update([*side, " ".join(side), " ".join(reversed(side))])
    for side in lone:
        if side[0] in known or (terms and terms.teams):
            yield Note("team_unknown", first_seen[side], names=entrants.spelled(side))


def _in_two_groups(meetings: Sequence[Meeting]) -> Iterator[tuple[Side, Meeting, Meeting]]:
    """Each pair that plays in a further group, with its first meeting there and its first ever."""
    if len({meeting.group for meeting in meetings}) < 2:
        return
    seen: dict[Side, dict[str, Meeting]] = {}
    for meeting in meetings:
        if meeting.is_knock_out:
            continue
        key = group_key(meeting.group)
        for side in meeting.sides:
            groups = seen.setdefault(side, {})
            if groups and key not in groups:
                yield side, meeting, next(iter(groups.values()))
            groups.setdefault(key, meeting)


def _in_two_pairs(first_seen: dict[Side, Place], entrants: Entrants) -> Iterator[Note]:
    first_pair: dict[str, Side] = {}
    named = set()
    for side, place in first_seen.items():
        if len(side) == 1:
            continue
        for player in side:
            first = first_pair.setdefault(player, side)
            if first != side and player not in named:
                named.add(player)
                partners = [other for other in (*side, *first) if other != player]
                names = entrants.spelled([player, *partners])
                yield Note("two_pairs", place, first_seen[first], names=names)


def _named_by_a_shared_team(meetings: Sequence[Meeting], entrants: Entrants) -> Iterator[Doubt]:
    """A team's name alone does not say who played, if two pairs have it."""
    shared_names = {name for name, _side in entrants.team_clashes}
    if not shared_names:
        return
    for meeting in meetings:
        for report in meeting.reports:
            for named, side in zip(report.seated or report.sides, report.sides, strict=True):
                if named in shared_names:
                    yield Doubt("team_twice", (report.place,), pairs=(entrants.pair(side),))
