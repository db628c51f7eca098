"""Drawing the groups, and the meetings that they lack once a pair has come late."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice, product, zip_longest
from string import ascii_uppercase

from ..records.stage_names import round_number
from .draw_lines import DrawLine, check_enough, draw_line
from .groups import Group
from .pairings import Pairing, Timetable, all_against_all
from .sides import Side, in_order
from .tournament import Tournament

GroupPairing = tuple[str, Pairing]  # with the name of its group


def new_groups(tournament: Tournament, how_many: int, rng: random.Random) -> list[DrawLine]:
    staying = tournament.entrants.staying
    check_enough(staying, 2 * how_many)
    members: dict[str, list[Side]] = {name: [] for name in islice(_group_names(), how_many)}
    _share_out(staying, members, rng)
    rounds: list[list[GroupPairing]] = []
    rounds_of_each = [_rounds(tournament, sides) for sides in members.values()]
    for at_once in zip_longest(*rounds_of_each, fillvalue=[]):
        by_group = zip(members, at_once, strict=True)
        rounds.append([(name, pairing) for name, own in by_group for pairing in own])

    tables = tournament.terms.tables
    if tables and sum(all(pairing) for _name, pairing in rounds[0]) > tables:
        meetings = [(name, pairing) for own in rounds for name, pairing in own if all(pairing)]
        return _fitted(tournament, meetings, Timetable(tables))
    timetable = Timetable(None)
    lines = []
    for number, own in enumerate(rounds, 1):
        for name, pairing in own:
            table = timetable.take(number, pairing) if all(pairing) else None
            lines.append(draw_line(tournament, name, str(number), table, pairing))
    return lines


def missing_meetings(tournament: Tournament, rng: random.Random) -> list[DrawLine]:
    """A late pair joins the smallest group, and meets each rival in a round in which it rests."""
    members = {group.name: sorted(group.sides) for group in tournament.groups}
    _share_out(tournament.in_no_group, members, rng)
    timetable = Timetable(tournament.terms.tables)
    missing: list[GroupPairing] = []
    for group in tournament.groups:
        for meeting in group.meetings:
            if number := round_number(meeting.round):
                table = int(meeting.table) if meeting.table.isdecimal() else None
                timetable.take(number, meeting.sides, table)
        name = group.name or "A"  # a row with no group would be read as a knock-out round
        rounds = _rounds(tournament, members[group.name])
        missing += ((name, pairing) for pairing in _missing_in(group, rounds))
    return _fitted(tournament, missing, timetable)


def _group_names() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _share_out(sides: Sequence[Side], members: dict[str, list[Side]], rng: random.Random) -> None:
    for side in rng.sample(sides, len(sides)):
        min(members.values(), key=len).append(side)


def _rounds(tournament: Tournament, sides: Sequence[Side]) -> list[list[Pairing]]:
    if len(sides) < 2:
        return []
    return list(all_against_all(sides)) * (tournament.terms.meetings or 1)


def _missing_in(group: Group, rounds: list[list[Pairing]]) -> Iterator[Pairing]:
    due = Counter(in_order(*pairing) for own in rounds for pairing in own if all(pairing))
    known = [meeting for meeting in group.meetings if meeting.drawn or meeting.state != "open"]
    return (due - Counter(in_order(*meeting.sides) for meeting in known)).elements()


def _fitted(
    tournament: Tournament, meetings: list[GroupPairing], timetable: Timetable
) -> list[DrawLine]:
    """Lines for these meetings, each in the first round that has room for it."""
    lines = []
    for group, pairing in meetings:
        number = timetable.first_round_for(pairing)
        table = timetable.take(number, pairing)
        lines.append(draw_line(tournament, group, str(number), table, pairing))
    return sorted(lines, key=lambda line: (int(line.round), line.table))
