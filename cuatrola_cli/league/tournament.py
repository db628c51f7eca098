"""One competition worked out, or the records that have none."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..game.series import Series
from ..problems import LeagueKind, problem
from ..records.model import GROUP_STAGE, Competition
from ..records.stage_names import is_for_losers, round_key, round_number, turn_of, without_turn
from .duplicates import without_copied_files
from .entrants import Entrant, Entrants
from .entry_checks import doubts_on_pairs, notes_on_pairs
from .friendlies import without_friendlies
from .governing import Governed
from .groups import Cut, Group, Table, groups_of
from .knock_out import Stage, knock_out_rounds, knocked_out_notes
from .meetings import Doubt, Meeting, Programme
from .names import Names
from .natural_order import ReadingOrder, natural
from .notes import Mistake, Note, Place
from .progression import Progression, without_withdrawn
from .reports import Report, impossible_result_notes
from .schedule import Schedule
from .sides import Side, in_order, side_key
from .standings import By
from .substitutes import substitute_notes, with_substitutes
from .unscheduled import programme_from_results

_NOWHERE = Place(file="", line=None)


class LevelPairs(NamedTuple):
    """Pairs that have played all their meetings, and are level for a place that matters."""

    group: str
    pairs: list[Entrant]


class Tournament:
    def __init__(self, governed: Governed, names: Names, by: By | None = None) -> None:
        declared = governed.declared
        self.terms = declared.competition if declared else Competition()
        self.name = self.terms.name
        self.place = declared.place if declared else None
        self.has_entries = bool(self.terms.entries)
        self.reports = governed.reports
        self.entrants = Entrants(self.reports, self.terms, self.place or _NOWHERE, names)
        self._governed = governed
        self._names = names
        self._order = ReadingOrder(report.place.file for report in self.reports)
        self._schedule: Schedule | None = None

        self._programme = self._find_meetings()
        self.friendlies = self._programme.friendlies
        self.rounds = knock_out_rounds(self._programme, self.entrants, self._order)
        self.bracket = [stage for stage in self.rounds if not stage.for_losers]
        self.groups = self._find_groups()
        self.progression = Progression(self.rounds, self.groups, self.terms, self.entrants)
        self.doubts = self._find_doubts()
        self.tables = self._make_tables(by or ("player" if self.entrants.changing else "pair"))
        self.notes = self._gather_notes()

    def without_files(self, paths: Collection[str]) -> "Tournament":
        """The competition as it would be if these files were not there."""
        reports = [report for report in self.reports if report.place.path not in paths]
        mistakes = [found for found in self._governed.mistakes if found.place.path not in paths]
        return Tournament(self._governed._replace(reports=reports, mistakes=mistakes), self._names)

    # Working it out

    def _find_meetings(self) -> Programme:
        order = self._order
        reports = sorted(self.reports, key=lambda report: order.of_file(report.place.file))
        copy_notes: list[Note] = []
        reports = without_copied_files(self.entrants.identified(reports), copy_notes)
        reports, friendlies = without_friendlies(reports)
        # Players who change partners have no meetings until there is a match day.
        has_days = any(report.draws or report.round for report in reports)
        if self.has_entries and (has_days or not self.entrants.changing):
            reports = with_substitutes(reports, self.entrants)
            self._schedule = Schedule(reports, self.terms, self.entrants)
            programme = self._schedule.programme
        else:
            programme = programme_from_results(reports, self.terms, self.entrants)
            programme.notes += copy_notes
        programme.meetings.sort(key=lambda meeting: order.of(meeting.place))
        programme.friendlies += friendlies
        programme.friendlies.sort(key=lambda report: order.of(report.place))
        return programme

    def _find_groups(self) -> list[Group]:
        groups = groups_of(self._programme, self.terms, self.entrants)
        if self.entrants.changing:
            return groups  # a player who leaves takes no results away from the others
        drawn = {side for stage in self.bracket for side in stage.sides}
        if not self.has_entries:
            drawn = set()
        return [without_withdrawn(g, drawn, self.terms, self.entrants.withdrawn) for g in groups]

    def _find_doubts(self) -> list[Doubt]:
        if not self.has_entries:
            return []
        doubts = [Doubt("unreadable", places=(place,)) for place in self._unreadable_places()]
        standing = set(self.meetings) if self._programme.doubts else set()
        doubts += (doubt for doubt in self._programme.doubts if doubt.meeting in standing)
        if not self.entrants.changing:
            doubts += doubts_on_pairs(self.meetings, self._programme.byes, self.entrants)
        doubts = list(map(self._weighed, doubts))
        # What hangs on an earlier doubt is no doubt of its own.
        is_explained = any(doubt.decisive for doubt in doubts)
        for doubt in self.progression.doubts:
            if not (doubt.kind == "unsettled" and is_explained):
                doubts.append(self._weighed(doubt))
        return doubts

    def _unreadable_places(self) -> list[Place]:
        return list(dict.fromkeys(mistake.place for mistake in self._governed.mistakes))

    def _weighed(self, doubt: Doubt) -> Doubt:
        """The doubt, marked with whether it is decisive.

        It is not if its round cannot lead to the title. Nor is it if a later round is listed in
        `as_drawn`, unless the doubt is about something unreadable.
        """
        keys = [round_key(stage.name) for stage in self.bracket]
        own_key = round_key(doubt.round)
        if doubt.round and (own_key not in keys or is_for_losers(doubt.round)):
            return doubt._replace(decisive=False)
        later = keys[keys.index(own_key) + 1 :] if doubt.round else keys
        is_overtaken = any(round_key(name) in later for name in self.terms.as_drawn)
        return doubt._replace(decisive=doubt.kind == "unreadable" or not is_overtaken)

    def _make_tables(self, by: By) -> list[Table]:
        tables = []
        for group in self.groups:
            has_grid = bool(self.place or group.name) and not self.entrants.changing
            cut = self.cut_of(group) if by == "pair" else None
            if cut and self._stands_as_drawn(group, cut):
                cut = None
            elif cut and self.in_no_group and not self.bracket:
                cut = Cut([], group.rows, needs_play_off=False)  # a pair may yet join this group
            tables.append(group.table(by, self._programme, has_grid, cut))
        return [table for table in tables if table.rows]

    def _stands_as_drawn(self, group: Group, cut: Cut) -> bool:
        """Whether `as_drawn` keeps other pairs in the knock-out than this group's table sends."""
        if not (self.bracket and self.terms.as_drawn) or self.doubts:
            return False
        drawn = {side for stage in self.bracket for side in stage.sides}
        return drawn & group.sides != {row.side for row in cut.through}

    def cut_of(self, group: Group) -> Cut | None:
        """Who goes through from a group, or wins a league, which only the entries can tell."""
        if not self.has_entries or self.entrants.changing:
            return None
        if self.terms.qualify:
            return group.cut(self.terms.qualify)
        return group.cut(1) if len(self.groups) == 1 and not self.bracket else None

    def _gather_notes(self) -> list[Note]:
        programme = self._programme
        notes = list(programme.notes)
        set_aside = {report.place for report in self._overruled() if report.impossible}
        for report in self.reports:
            if report.impossible and not report.friendly and report.place not in set_aside:
                notes += impossible_result_notes(report)
        if not self.has_entries:
            notes += knocked_out_notes(self.bracket, self.entrants)
        if not self.has_entries and self.place and not self.entrants.changing:
            notes += (note for group in self.groups for note in group.extra_meeting_notes())
        notes.sort(key=lambda note: self._order.of(note.place))

        notes += self.entrants.team_clashes.values()
        if self.entrants.knows_pairs and not self.entrants.changing:
            counted = (report for meeting in programme.meetings for report in meeting.reports)
            notes += substitute_notes(counted, self.entrants)
        if not self.has_entries or self.entrants.changing:
            terms = self.terms if self.place else None
            notes += notes_on_pairs(programme.meetings, terms, self.entrants)
        in_doubt = {pair for doubt in self.doubts for pair in doubt.missing}
        for pair in self.late:
            if pair not in in_doubt:
                notes.append(Note("no_meeting", self.place or _NOWHERE, names=pair.shown))
        return notes

    def _overruled(self) -> Iterable[Report]:
        """The reports of the meetings that a doubt, a correction or a sound result speaks for."""
        if self._schedule:
            for meeting in self._programme.meetings:
                if meeting.state != "open":
                    yield from meeting.reports

    def errors(self) -> list[Mistake]:
        """What is wrong with the terms, as only the records can show."""
        if not (self.place and self.terms.withdrawn):
            return []
        errors = []
        for pair in self.terms.withdrawn:
            if self.entrants.side_named(pair) not in self._known_sides:
                text = pair.written or pair.team or ", ".join(pair.players)
                found = problem(LeagueKind.withdrawn_unknown, self.terms.line, text=text)
                errors.append(Mistake(self.place, found))
        return errors

    # Who takes part

    @property
    def home(self) -> Path | None:
        """The folder of its terms."""
        return Path(self.place.file).parent if self.place else None

    @cached_property
    def _placed_sides(self) -> set[Side]:
        sides = {side for meeting in self._programme.meetings for side in meeting.sides}
        return sides | {bye.pair.side for bye in self._programme.byes}

    @cached_property
    def _known_sides(self) -> set[Side]:
        known = self._placed_sides.union(self.entrants.entered)
        if self.entrants.changing:
            known |= {(player,) for side in known for player in side}
        return known

    @property
    def entries(self) -> list[Entrant]:
        return [self.entrants.pair(side) for side in self.entrants.entered]

    @property
    def withdrawn(self) -> list[Entrant]:
        if not self.entrants.withdrawn:
            return []
        return list(self.entrants.sorted_pairs(self.entrants.withdrawn & self._known_sides))

    @property
    def late(self) -> list[Entrant]:
        """The entries that a draw has given no place."""
        if self.entrants.changing or not any(m.drawn for m in self._programme.meetings):
            return []
        placed = self._placed_sides.union(self.progression.waiting, *(g.sides for g in self.groups))
        return [self.entrants.pair(side) for side in self.entrants.staying if side not in placed]

    @cached_property
    def in_no_group(self) -> list[Side]:
        placed = {side for group in self.groups for side in group.sides}
        return [side for side in self.entrants.staying if side not in placed]

    @property
    def has_only_warm_ups(self) -> bool:
        """Whether the results so far are loose matches, which the first draw will leave behind."""
        if self._schedule is None or self.entrants.changing:
            return False
        if any(meeting.group or meeting.round or meeting.drawn for meeting in self.meetings):
            return False
        return (self.terms.groups or 1) > 1 or not self._schedule.membership.has_groups

    def entrant_of(self, names: Iterable[str]) -> Entrant | None:
        """The pair that has these two players, or this team's name, if it takes part."""
        side = self.entrants.pair_behind(side_key(names))
        return self.entrants.pair(side) if side in self._known_sides else None

    # What is played

    @cached_property
    def stages(self) -> list[Stage]:
        meetings = [m for group in self.groups for m in (*group.meetings, *group.play_offs)]
        if self.entrants.changing:
            return self._match_days(meetings)
        if not self.groups:
            return self.rounds
        kept = set(meetings)
        meetings = [meeting for meeting in self._programme.meetings if meeting in kept]
        meetings.sort(key=lambda meeting: round_number(meeting.round) or math.inf)
        return [Stage("groups", "", meetings), *self.rounds]

    def _match_days(self, meetings: Sequence[Meeting]) -> list[Stage]:
        gone = {player for side in self.entrants.withdrawn for player in side}
        days: dict[str, Stage] = {}
        for meeting in sorted(meetings, key=lambda meeting: turn_of(meeting.round) or 0):
            empty = Stage("match_day", without_turn(meeting.round), [])
            day = days.setdefault(round_key(meeting.round), empty)
            first, second = meeting.sides
            if meeting.state != "open" or gone.isdisjoint(first + second):
                day.meetings.append(meeting)
        for bye in self._programme.byes:
            day = days.get(round_key(bye.round), Stage("match_day", "", []))
            if bye.pair not in day.resting:
                day.resting.append(bye.pair)
        return [days[key] for key in sorted(days, key=natural)]

    @cached_property
    def meetings(self) -> list[Meeting]:
        """In order of play, without those that a withdrawal has annulled."""
        return [meeting for stage in self.stages for meeting in stage.meetings]

    @cached_property
    def pending(self) -> list[Meeting]:
        """The meetings that are drawn, or begun in a knock-out, and have no result yet."""
        in_groups = [
            m for m in self.meetings if m.drawn and m.state == "open" and not m.is_knock_out
        ]
        ties = [tie for stage in self.rounds for tie in stage.ties if not tie.settled]
        return in_groups + [tie.meetings[-1] for tie in ties if tie.meetings[-1].state != "doubt"]

    def is_for_losers(self, meeting: Meeting) -> bool:
        return any(meeting in stage.meetings for stage in self.rounds if stage.for_losers)

    def resting_in(self, meeting: Meeting) -> list[Entrant]:
        """Those who have no meeting in the round that this meeting is in."""
        stage = next(stage for stage in self.stages if meeting in stage.meetings)
        if stage.kind != "groups":
            return [pair for pair in stage.resting if pair.side not in self.entrants.withdrawn]
        number = round_number(meeting.round)
        if number is None:
            return []
        resting: set[Side] = set()
        for group in self.groups:
            own = [m for m in group.meetings if round_number(m.round) == number]
            has_finished = all((round_number(m.round) or 0) < number for m in group.meetings)
            if not has_finished and all(other.drawn for other in own):
                resting |= group.sides.difference(*(other.sides for other in own))
        return list(self.entrants.sorted_pairs(resting))

    def open_meeting(self, first: Iterable[str], second: Iterable[str]) -> Meeting | None:
        """The meeting that a match between these two pairs would count for, drawn or not."""
        one, other = self.entrant_of(first), self.entrant_of(second)
        if one is None or other is None or one == other:
            return None
        sides = in_order(one.side, other.side)
        for meeting in self.meetings:
            if meeting.state == "open" and in_order(*meeting.sides) == sides:
                return meeting
        schedule = self._schedule
        if not (schedule and self.place and self.entrants.withdrawn.isdisjoint(sides)):
            return None
        if not schedule.has_meeting_left(*sides):
            return None
        return Meeting(
            pairs=(one, other),
            place=self.place,
            group=schedule.membership.shared_by(*sides) or "",
            round="",
            table="",
            is_knock_out=False,
            drawn=False,
            series=Series(self.terms.best_of_in(GROUP_STAGE, "")),
        )

    def meeting_of(self, file: str | Path) -> Meeting | None:
        """The last meeting that a file has a report for."""
        for meeting in reversed(self.meetings):
            if any(Path(report.place.path) == Path(file) for report in meeting.reports):
                return meeting
        return None

    # How it ends

    @property
    def play_offs_needed(self) -> list[LevelPairs]:
        if self.in_no_group or (self.bracket and not self.doubts):
            return []
        cuts = [(group, self.cut_of(group)) for group in self.groups]
        return [
            LevelPairs(group.name, [row.entrant for row in cut.undecided])
            for group, cut in cuts
            if cut and cut.needs_play_off and not group.has_doubt
        ]

    @cached_property
    def champion(self) -> Entrant | None:
        if any(doubt.decisive for doubt in self.doubts):
            return None
        side = self._knock_out_winner() if self.bracket else self._league_winner()
        return self.entrants.pair(side) if side else None

    def _knock_out_winner(self) -> Side | None:
        last = self.bracket[-1]
        if self.progression.to_seat:
            return None
        if last.is_final:
            return last.ties[0].through
        # Before the final, a pair is champion only if all its rivals have gone.
        is_whole = self.has_entries and all(tie.drawn and tie.settled for tie in last.ties)
        left = [tie.through for tie in last.ties if tie.through] + self.progression.waiting
        staying = [side for side in left if side not in self.entrants.withdrawn]
        return staying[0] if is_whole and len(staying) == 1 else None

    def _league_winner(self) -> Side | None:
        staying = self.entrants.staying
        if self.entrants.withdrawn and len(staying) == 1:
            return staying[0]
        if len(self.groups) != 1 or (self.terms.qualify or 1) > 1:
            return None
        [group] = self.groups
        cut = self.cut_of(group)
        is_over = group.is_complete and not self.in_no_group
        return cut.through[0].side if cut and cut.through and is_over else None

    @property
    def champion_is_provisional(self) -> bool:
        """Whether the title hangs on a probable duplicate, as it can only without entries."""
        return bool(self.bracket) and any(tie.provisional for tie in self.bracket[-1].ties)
