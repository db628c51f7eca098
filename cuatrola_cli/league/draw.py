"""The next stage of a competition, from its entries and its results so far."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, product, zip_longest
from pathlib import Path
from string import ascii_uppercase
from typing import Literal, NamedTuple

from ..problems import LeagueKind, RecordError, problem, refuse
from ..records.model import GROUP_STAGE
from ..records.stage_names import THIRD_PLACE, places_in, round_key, round_number, without_turn
from ..records.vocabulary import fold
from .entrants import Entrant
from .groups import Group
from .knock_out import THIRD_PLACE_NAME, Stage
from .meetings import Doubt, Meeting
from .pairings import Pairing, Timetable, all_against_all, match_day
from .progression import free_ties
from .redrawing import files_of_last_stage
from .reports import Report
from .seeding import Origin, bracket, bracket_from_groups
from .sides import NO_SIDE, Side, in_order, side_key
from .standings import Standing
from .tournament import Tournament

_FILE_NUMBER = re.compile(r"([0-9]{2,3})-")
_ROUND_NAMES = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


class DrawLine(NamedTuple):
    """A meeting that is drawn, or a bye."""

    group: str
    round: str  # in English, which every reader of rounds knows
    table: int | None  # a bye has none
    pairs: tuple[Entrant, ...]
    best_of: int = 1


class Draw(NamedTuple):
    stage: Literal["groups", "knock_out", "match_day"]
    lines: list[DrawLine]
    home: Path  # the folder that it belongs in
    number: int  # among the files that have drawn this competition
    replaces: list[Path]  # the files of the stage that is drawn again
    # Results from before this draw, which name no round and would be taken for its meetings.
    friendlies: list[Report]
    doubts: list[Doubt]  # those that remain, and have not stopped it

    @property
    def round(self) -> str:
        """The name of the round that is drawn, which for the groups is none."""
        return "" if self.stage == "groups" else without_turn(self.lines[-1].round)

    @property
    def stem(self) -> str:
        return self.stem_for(self.round or "groups")

    def stem_for(self, name: str) -> str:
        """A name for its file, numbered so that a folder lists the stages in order."""
        words = "".join(c if c.isalnum() else " " for c in fold(name)).split()
        return "-".join([f"{self.number:02}", *words])


class ResultsMissingError(RecordError):
    def __init__(self, missing: Sequence[Meeting]) -> None:
        super().__init__([problem(LeagueKind.draw_results_missing, n=len(missing))])
        self.missing = missing


class DoubtsError(RecordError):
    def __init__(self, doubts: Sequence[Doubt]) -> None:
        super().__init__([problem(LeagueKind.draw_doubts, n=len(doubts))])
        self.doubts = doubts


def round_for(places: int) -> str:
    return _ROUND_NAMES.get(places, f"Round of {places}")


def next_stage(
    tournament: Tournament, seed: int, redo: bool = False, without: Sequence[str] = ()
) -> Draw:
    """Draw the next stage or, with `redo`, the last one again. Nothing is written.

    `without` names the players who miss a match day. Raises RecordError if nothing can be drawn.
    """
    replaces = files_of_last_stage(tournament) if redo else []
    if replaces:
        tournament = tournament.without_files(replaces)
    if without and not tournament.entrants.changing:
        raise refuse(LeagueKind.draw_without_fixed)
    _check_no_doubts(tournament)
    drawer = _Drawer(tournament, random.Random(seed))
    stage: Literal["groups", "knock_out", "match_day"]
    if tournament.entrants.changing:
        stage, lines = "match_day", drawer.match_day(without)
    elif lines := drawer.group_meetings():
        stage = "groups"
    else:
        stage, lines = "knock_out", drawer.knock_out()
    return Draw(
        stage=stage,
        lines=lines,
        home=tournament.home or Path(),
        number=_next_file_number(tournament),
        replaces=[Path(path) for path in replaces],
        friendlies=drawer.friendlies_between(lines),
        doubts=tournament.doubts,
    )


def _next_file_number(tournament: Tournament) -> int:
    """One more than the number that the last drawn file's name begins with, if it has one."""
    rows = [report for report in tournament.reports if report.draws or report.is_fixture]
    names = {Path(file).name for file in {row.place.path for row in rows}}
    numbers = [int(numbered[1]) for name in names if (numbered := _FILE_NUMBER.match(name))]
    return max(numbers, default=len(names)) + 1


def _check_no_doubts(tournament: Tournament) -> None:
    doubts = [doubt for doubt in tournament.doubts if doubt.decisive]
    if tournament.progression.to_seat:
        # One late pair without room does not keep another from its free bye.
        doubts = [doubt for doubt in doubts if doubt.kind != "no_room"]
    if doubts:
        raise DoubtsError(doubts)


def _check_enough(sides: Sequence[object], needed: int) -> None:
    if len(sides) < needed:
        raise refuse(LeagueKind.draw_too_few, n=len(sides), needed=needed)


class _Drawer:
    def __init__(self, tournament: Tournament, rng: random.Random) -> None:
        self._tournament = tournament
        self._terms = tournament.terms
        self._entrants = tournament.entrants
        self._rng = rng
        self._groups = [] if self._has_only_warm_ups() else tournament.groups

    def _has_only_warm_ups(self) -> bool:
        """Whether the results so far are loose matches, in a competition that is no league."""
        terms, tournament = self._terms, self._tournament
        if not tournament.has_entries or self._entrants.changing:
            return False
        meetings = [meeting for group in tournament.groups for meeting in group.meetings]
        if any(meeting.group or meeting.round or meeting.drawn for meeting in meetings):
            return False
        is_league = terms.groups == 1 or (not terms.groups and (terms.qualify or terms.meetings))
        return not (is_league or tournament.champion)

    def friendlies_between(self, lines: Sequence[DrawLine]) -> list[Report]:
        loose = [report for report in self._tournament.friendlies if not report.friendly]
        if not self._groups:
            warm_ups = [meeting for group in self._tournament.groups for meeting in group.meetings]
            loose += (report for m in warm_ups for report in m.reports if report.finished)
        drawn = {in_order(line.pairs[0].side, line.pairs[1].side) for line in lines if line.table}
        return [r for r in loose if not r.names_stage and in_order(*r.sides) in drawn]

    def _line(self, group: str, name: str, table: int | None, sides: Iterable[Side]) -> DrawLine:
        pairs = tuple(self._entrants.pair(side) for side in sides if side)
        in_groups = GROUP_STAGE if group else ""
        return DrawLine(group, name, table, pairs, self._terms.best_of_in(in_groups, name) or 1)

    def _check_all_played(self) -> None:
        tournament = self._tournament
        for_losers = {m for stage in tournament.rounds if stage.for_losers for m in stage.meetings}
        missing = [meeting for meeting in tournament.pending if meeting not in for_losers]
        if missing:
            raise ResultsMissingError(missing)

    # The groups

    def group_meetings(self) -> list[DrawLine]:
        """All the meetings of the groups at first. Later, those of a pair that has come since."""
        if self._tournament.bracket or self._tournament.champion:
            return []
        if self._groups:
            return self._missing_group_meetings()
        return self._new_groups(self._terms.groups) if self._terms.groups else []

    def _new_groups(self, how_many: int) -> list[DrawLine]:
        _check_enough(self._entrants.staying, 2 * how_many)
        members: dict[str, list[Side]] = {name: [] for name in islice(_group_names(), how_many)}
        self._share_out(self._entrants.staying, members)
        rounds_of_each = [self._rounds(sides) for sides in members.values()]
        rounds = [
            [(name, pairing) for name, own in zip(members, at_once, strict=True) for pairing in own]
            for at_once in zip_longest(*rounds_of_each, fillvalue=[])
        ]
        tables_needed = sum(all(pairing) for _name, pairing in rounds[0])
        if self._terms.tables and tables_needed > self._terms.tables:
            meetings = [(name, pairing) for own in rounds for name, pairing in own if all(pairing)]
            return self._fitted(meetings, Timetable(self._terms.tables))
        timetable = Timetable(None)
        lines = []
        for number, own in enumerate(rounds, 1):
            for name, pairing in own:
                table = timetable.take(number, pairing) if all(pairing) else None
                lines.append(self._line(name, str(number), table, pairing))
        return lines

    def _share_out(self, sides: Sequence[Side], members: dict[str, list[Side]]) -> None:
        for side in self._rng.sample(sides, len(sides)):
            min(members.values(), key=len).append(side)

    def _rounds(self, sides: Sequence[Side]) -> list[list[Pairing]]:
        if len(sides) < 2:
            return []
        return list(all_against_all(sides)) * (self._terms.meetings or 1)

    def _missing_group_meetings(self) -> list[DrawLine]:
        members = {group.name: sorted(group.sides) for group in self._groups}
        placed = {side for group in self._groups for side in group.sides}
        self._share_out([side for side in self._entrants.staying if side not in placed], members)
        timetable = Timetable(self._terms.tables)
        missing = []
        for group in self._groups:
            for meeting in group.meetings:
                if number := round_number(meeting.round):
                    table = int(meeting.table) if meeting.table.isdecimal() else None
                    timetable.take(number, meeting.sides, table)
            pairings = self._missing_in(group, members[group.name])
            # A row needs a group's name, or it would be read as a knock-out round.
            missing += [(group.name or "A", pairing) for pairing in pairings]
        return self._fitted(missing, timetable)

    def _missing_in(self, group: Group, members: Sequence[Side]) -> Iterator[Pairing]:
        known = Counter(in_order(*m.sides) for m in group.meetings if m.drawn or m.state != "open")
        rounds = self._rounds(members)
        due = Counter(in_order(*pairing) for own in rounds for pairing in own if all(pairing))
        return (due - known).elements()

    def _fitted(self, meetings: list[tuple[str, Pairing]], timetable: Timetable) -> list[DrawLine]:
        """Lines for the meetings of the groups, each in the first round that has room for it."""
        lines = []
        for group, pairing in meetings:
            number = timetable.first_round_for(pairing)
            lines.append(self._line(group, str(number), timetable.take(number, pairing), pairing))
        return sorted(lines, key=lambda line: (int(line.round), line.table))

    # The knock-out

    def knock_out(self) -> list[DrawLine]:
        tournament = self._tournament
        if tournament.progression.to_seat:
            return self._late_meetings(tournament.bracket[-1])
        if tournament.bracket and tournament.bracket[-1].is_final and self._for_third_place():
            return self._at_tables([(THIRD_PLACE_NAME, p) for p in self._for_third_place()], [])
        if tournament.champion:
            raise refuse(LeagueKind.draw_finished)
        self._check_all_played()
        if tournament.bracket:
            places = self._next_places(tournament.bracket[-1])
        elif self._groups:
            places = self._places_from_groups()
        else:
            staying = self._entrants.staying
            _check_enough(staying, 2)
            places = bracket(self._rng.sample(staying, len(staying)))
        name = round_for(len(places))
        pairings = [(name, pairing) for pairing in _two_by_two(places) if any(pairing)]
        if len(places) == 2:
            pairings[:0] = [(THIRD_PLACE_NAME, pairing) for pairing in self._for_third_place()]
        return self._at_tables(pairings, [])

    def _at_tables(
        self, pairings: Sequence[tuple[str, Pairing]], playing: Sequence[Meeting]
    ) -> list[DrawLine]:
        """Lines for named rounds, in turns if the tables are too few beside those `playing`."""
        needed = len(playing) + sum(all(pairing) for _name, pairing in pairings)
        tables = min(self._terms.tables or needed, needed)
        per_round = Counter(name for name, pairing in pairings if all(pairing))
        seats = count(len(playing))
        lines = []
        for name, pairing in pairings:
            if not all(pairing):
                lines.append(self._line("", name, None, pairing))
                continue
            turn, table = divmod(next(seats), tables)
            if len(playing) + per_round[name] > tables:
                name = f"{name}, turn {turn + 1}"
            lines.append(self._line("", name, table + 1, pairing))
        return lines

    def _late_meetings(self, stage: Stage) -> list[DrawLine]:
        """Meetings for the pairs that a round lacks: against those with a bye, or each other."""
        late = list(self._tournament.progression.to_seat)
        free = free_ties(stage, self._entrants) if not self._groups else []
        pairings = []
        for tie in self._rng.sample(free, min(len(free), len(late))):
            pairings.append((tie.through or NO_SIDE, late.pop(0)))
        self._rng.shuffle(late)
        pairings += zip_longest(late[::2], late[1::2], fillvalue=NO_SIDE)
        return self._at_tables([(stage.name, pairing) for pairing in pairings], stage.meetings)

    def _places_from_groups(self) -> list[Side]:
        qualify = self._terms.qualify
        if not qualify:
            self._check_no_play_off_needed(self._groups if len(self._groups) == 1 else [], 1)
            raise refuse(LeagueKind.draw_finished)
        for table in self._tournament.tables:
            if table.sure_places < min(qualify, len(table.rows)):
                raise refuse(LeagueKind.draw_in_doubt)
        self._check_no_play_off_needed(self._groups, qualify)
        rows = []
        origins = {}
        for group in self._groups:
            for position, row in enumerate(group.rows[:qualify], 1):
                rows.append(row)
                origins[row.side] = Origin(group.name, position)
        _check_enough(rows, 2)
        self._rng.shuffle(rows)  # so that equal pairs are seeded by lot
        rows.sort(key=lambda row: (origins[row.side].position, *_shortfall(row)))
        return bracket_from_groups([row.side for row in rows], origins)

    def _check_no_play_off_needed(self, groups: Sequence[Group], places: int) -> None:
        problems = []
        for group in groups:
            cut = group.cut(places)
            if cut.needs_play_off:
                level = [row.entrant for row in cut.undecided]
                names = [pair.team or "/".join(pair.shown) for pair in level]
                problems.append(problem(LeagueKind.draw_tie_at_cut, names=names))
        if problems:
            raise RecordError(problems)

    def _next_places(self, last: Stage) -> list[Side]:
        if any(tie.provisional for tie in last.ties):
            raise refuse(LeagueKind.draw_in_doubt)
        gone = self._entrants.withdrawn
        winners = [tie.through or NO_SIDE for tie in last.ties]
        places = [NO_SIDE if side in gone else side for side in winners]
        # Those who sat out a round that was written by hand come in, and are the first to rest.
        waiting = self._tournament.progression.waiting
        alive = [*self._rng.sample(waiting, len(waiting)), *filter(None, places)]
        if len(alive) < 2:
            raise refuse(LeagueKind.draw_finished)
        is_whole_bracket = len(places).bit_count() == 1
        if waiting or not is_whole_bracket:
            return bracket(alive)
        # After withdrawals a round may have only byes, and is skipped.
        while not any(all(pairing) for pairing in _two_by_two(places)):
            places = [first or second for first, second in _two_by_two(places)]
        return places

    def _for_third_place(self) -> list[Pairing]:
        """The meeting for third place if it is due, and has both its pairs."""
        rounds = self._tournament.rounds
        if not self._terms.third_place or any(round_key(s.name) == THIRD_PLACE for s in rounds):
            return []
        losers = [
            side
            for stage in rounds
            if places_in(stage.name) == 4
            for side in sorted(stage.losers - self._entrants.withdrawn)
        ]
        return [(losers[0], losers[1])] if len(losers) == 2 else []

    # Changing partners

    def match_day(self, without: Sequence[str]) -> list[DrawLine]:
        absent = set()
        for name in without:
            if side_key([name]) not in self._entrants.entered:
                raise refuse(LeagueKind.draw_without_unknown, text=name)
            absent.add(side_key([name]))
        players = [side[0] for side in self._entrants.staying if side not in absent]
        _check_enough(players, 4)
        self._check_all_played()

        days = self._tournament.stages
        rests: Counter[str] = Counter()
        for day in days:
            present = {key for meeting in day.meetings for side in meeting.sides for key in side}
            rests.update(player for player in players if player not in present)
        earlier = [meeting.sides for meeting in self._tournament.meetings]
        pairings, resting = match_day(players, earlier, rests, self._rng)
        pairings += [((player,), NO_SIDE) for player in resting]
        number = 1 + max([len(days), *(round_number(day.name) or 0 for day in days)])
        return self._at_tables([(f"Match day {number}", pairing) for pairing in pairings], [])


def _group_names() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _two_by_two(places: Sequence[Side]) -> list[Pairing]:
    return list(zip(places[::2], places[1::2], strict=True))


def _shortfall(row: Standing) -> tuple[float, float]:
    """A key that puts the best record first. Groups differ in size, so it is for each meeting."""
    played = row.played or 1
    return -row.won / played, -row.difference / played
