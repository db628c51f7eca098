"""Drawing the groups, and the meetings that they lack once a pair has come late."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice, product
from string import ascii_uppercase

from ..records.stage_names import round_number
from .draw_lines import DrawLine, check_enough, draw_line
from .groups import Group
from .pairings import Pairing, Timetable, all_against_all, has_bye
from .sides import Side, in_order
from .tournament import Tournament

GroupPairing = tuple[str, Pairing]  # with the name of its group


def new_groups(tournament: Tournament, how_many: int, rng: random.Random) -> list[DrawLine]:
    staying = tournament.entrants.staying
    check_enough(staying, 2 * how_many)
    members: dict[str, list[Side]] = {name: [] for name in islice(_group_names(), how_many)}
    _share_out(staying, members, rng)
    rounds = _rounds_of_all_groups(tournament, members)

    tables = tournament.terms.tables
    if tables and len(_without_byes(rounds[0])) > tables:
        meetings = _without_byes(chain.from_iterable(rounds))
        return _fitted(tournament, meetings, Timetable(tables))
    return _round_by_round(tournament, rounds)


def _rounds_of_all_groups(
    tournament: Tournament, members: dict[str, list[Side]]
) -> list[list[GroupPairing]]:
    """The first round of every group together, then the second, and so on."""
    rounds: list[list[GroupPairing]] = []
    for name, sides in members.items():
        for index, pairings in enumerate(_rounds(tournament, sides)):
            if index == len(rounds):
                rounds.append([])
            rounds[index] += [(name, pairing) for pairing in pairings]
    return rounds


def _without_byes(pairings: Iterable[GroupPairing]) -> list[GroupPairing]:
    return [(name, pairing) for name, pairing in pairings if not has_bye(pairing)]


def _round_by_round(tournament: Tournament, rounds: list[list[GroupPairing]]) -> list[DrawLine]:
    """Lines for these rounds as they are, byes included, where there are tables enough."""
    timetable = Timetable(tables=None)
    lines = []
    for number, pairings in enumerate(rounds, 1):
        for name, pairing in pairings:
            table = None if has_bye(pairing) else timetable.take(number, pairing)
            lines.append(draw_line(tournament, name, str(number), table, pairing))
    return lines


def missing_meetings(tournament: Tournament, rng: random.Random) -> list[DrawLine]:
    """Put each late pair in the smallest group, and draw the meetings that the groups then lack.

    Each goes in the first round in which both of its pairs, and a table, are free.
    """
    members = {group.name: sorted(group.sides) for group in tournament.groups}
    _share_out(tournament.in_no_group, members, rng)
    timetable = Timetable(tournament.terms.tables)
    missing: list[GroupPairing] = []
    for group in tournament.groups:
        # The meetings that the group already has keep their rounds and tables.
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
    """The meetings of these rounds that the group has neither drawn nor played."""
    pairings = chain.from_iterable(rounds)
    due = Counter(in_order(*pairing) for pairing in pairings if not has_bye(pairing))
    drawn_or_played = Counter(
        in_order(*meeting.sides)
        for meeting in group.meetings
        if meeting.drawn or meeting.state != "open"
    )
    return (due - drawn_or_played).elements()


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
