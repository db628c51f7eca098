"""The meetings of a competition that has entries, and the meeting that each report is about.

The rows of a draw make the meetings. Any two pairs of a group have their meetings too, drawn or
not, and so do two pairs in a round that a slip names. A result with no meeting is a friendly.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ..game.series import Marker, Series
from ..records.model import GROUP_STAGE, Competition
from ..records.stage_names import (
    group_key,
    is_play_off,
    knock_out_rank,
    round_key,
    round_number,
)
from .dates import is_surely_later, may_coincide
from .entrants import Entrants
from .meetings import Bye, Doubt, Meeting, Programme, doubt_about, unfinished_series_note
from .membership import Membership
from .notes import Note, Place
from .reports import Report, by_pairs, odd_result_notes
from .settling import (
    MeetingTerms,
    by_date,
    has_no_marker,
    may_repeat,
    settle,
    surely_repeats,
)
from .sides import Side, in_order
from .targets import common_target, target_to_nil

_MOST_COMPARED = 50  # meetings of two pairs, among which a repeated report is looked for


class Schedule:
    def __init__(self, reports: Sequence[Report], terms: Competition, entrants: Entrants) -> None:
        self.programme = Programme()
        self._terms = terms
        self._entrants = entrants
        self._target = common_target(reports)
        self._between: dict[tuple[Side, Side], list[Meeting]] = {}
        self._closed: set[Meeting] = set()  # those that take no new match
        self._suspects: dict[Meeting, Doubt] = {}  # those that may not be meetings at all
        self.membership = Membership(reports, terms, entrants)

        for own in by_pairs(reports).values():
            for report in _in_order_of_placing(own):
                self._place(report)
        for meeting in self.programme.meetings:
            self._settle(meeting)

    def has_meeting_left(self, first: Side, second: Side) -> bool:
        """Whether two pairs of a group have a meeting that no row or result has made yet."""
        group = self.membership.shared_by(first, second)
        known = self._between.get(in_order(first, second), [])
        return group is not None and self._has_room(_in_group(known, group))

    def _has_room(self, in_group: Sequence[Meeting]) -> bool:
        return len(in_group) < (self._terms.meetings or 1)

    # Finding a report's meeting

    def _place(self, report: Report) -> None:
        if report.resting is not None:
            self._add_bye(report, report.resting)
            return
        known = self._between.setdefault(in_order(*report.sides), [])
        if not (report.claims_result or report.draws):
            meeting = self._meeting_in_play(report, known)
        elif report.names_stage:
            meeting = self._meeting_named(report, known)
        else:
            meeting = self._meeting_unnamed(report, known)
        if meeting:
            meeting.reports.append(report)
        elif report.finished:
            self.programme.friendlies.append(report)

    def _add_bye(self, report: Report, side: Side) -> None:
        own_pairs = self._entrants.entries_of(side)
        if len(own_pairs) == 1:
            side = own_pairs[0]  # one player's name is enough to say who rests
        is_knock_out = self._is_knock_out(report, [])
        group = report.group or self.membership.group_of(side) or ""
        bye = Bye(
            pair=self._entrants.pair(side),
            place=report.place,
            group="" if is_knock_out else group,
            round=report.round,
            is_knock_out=is_knock_out,
            drawn=True,
        )
        self.programme.byes.append(bye)

    def _meeting_in_play(self, report: Report, known: list[Meeting]) -> Meeting | None:
        """An unfinished match makes no meeting, so an abandoned one changes nothing."""
        fitting = [
            meeting
            for meeting in known
            if group_key(report.group) in ("", group_key(meeting.group))
            and round_key(report.round) in ("", round_key(meeting.round))
        ]
        in_groups = _in_group(known, report.group) if report.group else []
        return self._first_open(fitting) or self._first_open(in_groups)

    def _meeting_named(self, report: Report, known: list[Meeting]) -> Meeting:
        if self._is_knock_out(report, known):
            return self._knock_out_meeting(report, known)
        group = report.group or self.membership.shared_by(*report.sides) or ""
        if is_play_off(report.round) or self._entrants.changing:
            same = _in_round([meeting for meeting in known if not meeting.is_knock_out], report)
            return same[0] if same else self._new_meeting(report, group)
        return self._group_meeting(report, group, _in_group(known, group))

    def _is_knock_out(self, report: Report, known: list[Meeting]) -> bool:
        if self._entrants.changing or not report.round:
            return False
        if _in_round([m for m in known if m.is_knock_out], report):
            return True
        if not report.names_knock_out:
            # A table that goes on from its group to the final may leave the group on its record.
            has_met = bool(known) and not _in_round(known, report)
            return has_met and knock_out_rank(report.round) is not None
        if is_play_off(report.round):
            return self.membership.shared_by(*report.sides) is None
        if round_number(report.round) is None:
            return True
        # A slip of a group may give only the number of its round.
        in_groups = [meeting for meeting in known if not meeting.is_knock_out]
        fits_a_group = _in_round(in_groups, report) or self._first_open(in_groups)
        return not (fits_a_group or self._terms.groups == 1)

    def _knock_out_meeting(self, report: Report, known: list[Meeting]) -> Meeting:
        knock_out = [meeting for meeting in known if meeting.is_knock_out]
        if same_round := _in_round(knock_out, report):
            return same_round[0]
        # `Ronda 1` may be the table's name for a round that was drawn as the quarter-finals.
        if knock_out_rank(report.round) is None and not report.draws:
            drawn = [meeting for meeting in knock_out if meeting.drawn]
            if meeting := self._repeated_in(drawn, report) or self._first_open(drawn):
                return meeting
        return self._new_meeting(report, group="", is_knock_out=True)

    def _group_meeting(self, report: Report, group: str, in_group: list[Meeting]) -> Meeting:
        if not in_group:
            return self._new_meeting(report, group)
        has_room = self._has_room(in_group)
        candidates = _in_round(in_group, report) if report.round else in_group
        if not (candidates or has_room or report.draws):
            # A drawn meeting may be played out of turn, and its slip name another round.
            candidates = [meeting for meeting in in_group if meeting.drawn or not meeting.round]
        if not candidates:
            meeting = self._new_meeting(report, group)
            if not has_room:
                places = (in_group[0].place, report.place)
                doubt = doubt_about(meeting, "extra_meeting", [report])
                self._suspects[meeting] = doubt._replace(places=places)
            return meeting
        if report.corrects:
            return self._corrected(candidates, report)
        if not has_room and len(candidates) == 1:
            return candidates[0]
        return self._among(candidates, report, group if has_room else None) or candidates[-1]

    def _meeting_unnamed(self, report: Report, known: list[Meeting]) -> Meeting | None:
        if report.corrects and known:
            return self._corrected(known, report)
        group = self.membership.shared_by(*report.sides)
        if report.draws and not known:
            return self._new_meeting(report, group or "")
        if group is not None and not self._has_room(_in_group(known, group)):
            group = None
        if group is not None and self.membership.has_groups:
            known = _in_group(known, group)  # the groups are played before the knock-out
        elif _follows_in_file(report, known):
            # A rematch is never taken for the final that the same pairs may play later.
            known = [m for m in known if not m.is_knock_out or _follows_in_file(report, [m])]
        return self._among(known, report, group) or _contested(known, report)

    def _among(self, meetings: list[Meeting], report: Report, group: str | None) -> Meeting | None:
        """The meeting that has this result already, or else the first without one.

        `group` is that in which the pairs have room for a further meeting, if any.
        """
        if report.draws and not report.claims_result:
            # Each empty row of a sheet is a meeting, and a copy of the sheet has the same ones.
            for candidate in meetings:
                if not any(_same_file(other, report) for other in candidate.reports):
                    return candidate
            return None if group is None else self._new_meeting(report, group)
        repeated = self._repeated_in(meetings, report)
        if repeated and (self._is_open(repeated) or _is_surely_repeated(report, repeated)):
            return repeated
        meeting = self._first_open(meetings)
        if meeting is None and group is not None:
            meeting = self._new_meeting(report, group)
        if meeting and repeated:
            twins = [other for other in repeated.reports if may_repeat(report, other)]
            self._suspects[meeting] = doubt_about(meeting, "maybe_twice", [*twins, report])
        return meeting or repeated

    def _corrected(self, meetings: list[Meeting], report: Report) -> Meeting:
        """The one meeting that a correction can be about, or else the last, with a doubt."""
        possible = [m for m in meetings if may_coincide(m.date, report.date)] or meetings
        if len(possible) > 1:
            possible = [meeting for meeting in possible if self._is_in_doubt(meeting)] or possible
        meeting = possible[-1]
        if len(possible) > 1:
            self._suspects[meeting] = doubt_about(meeting, "which_meeting", [report])
        elif meeting in self._suspects and self._suspects[meeting].kind == "maybe_twice":
            del self._suspects[meeting]
        return meeting

    def _is_in_doubt(self, meeting: Meeting) -> bool:
        settlement = settle(meeting.reports, self._terms_of(meeting))
        return settlement.state == "doubt" or meeting in self._suspects

    def _repeated_in(self, meetings: list[Meeting], report: Report) -> Meeting | None:
        """A meeting for which another file gives this result."""
        for meeting in meetings[-_MOST_COMPARED:]:
            others = [other for other in meeting.reports if not _same_file(other, report)]
            if any(may_repeat(report, other) for other in others) and self._takes(meeting, report):
                return meeting
        return None

    def _takes(self, meeting: Meeting, report: Report) -> bool:
        """Whether a report can belong to this meeting.

        It cannot if its own file has already settled the meeting, or if it would turn the meeting's
        result into a doubt.
        """
        terms = self._terms_of(meeting)
        own = [other for other in meeting.reports if _same_file(other, report)]
        if settle(own, terms).state != "open":
            return False
        before = settle(meeting.reports, terms)
        return before.state != "result" or settle([*meeting.reports, report], terms).doubt is None

    def _first_open(self, meetings: Iterable[Meeting]) -> Meeting | None:
        return next(filter(self._is_open, meetings), None)

    def _is_open(self, meeting: Meeting) -> bool:
        if meeting in self._closed:
            return False
        if settle(meeting.reports, self._terms_of(meeting)).state == "open":
            return True
        self._closed.add(meeting)
        return False

    def _new_meeting(self, report: Report, group: str, is_knock_out: bool = False) -> Meeting:
        first, second = report.sides
        meeting = Meeting(
            pairs=(self._entrants.pair(first), self._entrants.pair(second)),
            place=report.place,
            group=group,
            round=report.round,
            table=report.table,
            is_knock_out=is_knock_out,
            drawn=report.draws or report.is_fixture,
        )
        self._between[in_order(first, second)].append(meeting)
        self.programme.meetings.append(meeting)
        return meeting

    # Settling a meeting

    def _terms_of(self, meeting: Meeting) -> MeetingTerms:
        group = "" if meeting.is_knock_out else meeting.group or GROUP_STAGE
        return MeetingTerms(
            side=meeting.pairs[0].side,
            best_of=self._terms.best_of_in(group, meeting.round),
            needs_winner=meeting.is_knock_out or is_play_off(meeting.round),
            target=self._target,
        )

    def _settle(self, meeting: Meeting) -> None:
        settlement = settle(meeting.reports, self._terms_of(meeting))
        if settlement.rematches:
            self.programme.friendlies += settlement.rematches
            meeting.reports = [r for r in meeting.reports if r not in settlement.rematches]
        meeting.state = settlement.state
        meeting.series = settlement.series
        if settlement.series.walkover:
            meeting.credit = self._terms.walkover or self._target_to_nil(settlement.reports)
        if meeting in self._suspects:
            meeting.state = "doubt"
            meeting.series = Series(settlement.series.best_of)
            self.programme.doubts.append(self._suspects[meeting])
        elif settlement.doubt:
            self.programme.doubts.append(doubt_about(meeting, settlement.doubt, settlement.reports))
        else:
            self.programme.notes += _notes_on(meeting, settlement.reports)

    def _target_to_nil(self, reports: Sequence[Report]) -> Marker:
        for report in reports:
            if report.walkover and report.length_stated:
                return target_to_nil(report.rules)
        return self._target, 0


def _in_order_of_placing(reports: list[Report]) -> list[Report]:
    if len(reports) == 1:
        return reports
    ranks = groupby(sorted(reports, key=_precedence), _precedence)
    return [report for _rank, alike in ranks for report in by_date(list(alike))]


def _precedence(report: Report) -> int:
    """Reports that say more about their meeting are placed before those that say less."""
    if report.draws:
        return 0 if report.group else 1
    if not report.claims_result:
        return 7
    if report.corrects:
        return 6
    if report.round:
        return 2 if report.group else 3
    return 4 if report.group else 5


def _in_group(meetings: Sequence[Meeting], group: str) -> list[Meeting]:
    key = group_key(group)
    return [
        meeting
        for meeting in meetings
        if not meeting.is_knock_out
        and group_key(meeting.group) == key
        and not is_play_off(meeting.round)
    ]


def _in_round(meetings: Sequence[Meeting], report: Report) -> list[Meeting]:
    key = round_key(report.round)
    return [meeting for meeting in meetings if round_key(meeting.round) == key]


def _same_file(first: Report, second: Report) -> bool:
    return first.place.file == second.place.file


def _follows_in_file(report: Report, meetings: Sequence[Meeting]) -> bool:
    """Whether a kept match comes after one of these meetings in its file."""
    if report.form != "kept":
        return False
    return any(
        _same_file(other, report) and other.finished
        for meeting in meetings[-_MOST_COMPARED:]
        for other in meeting.reports
    )


def _is_surely_repeated(report: Report, meeting: Meeting) -> bool:
    twins = [other for other in meeting.reports if may_repeat(report, other)]
    same_round = bool(report.round) and round_key(report.round) == round_key(meeting.round)
    return same_round or any(surely_repeats(report, other) for other in twins)


def _contested(meetings: Sequence[Meeting], report: Report) -> Meeting | None:
    """A meeting that another file has filled with no better claim than this report has.

    Neither names a group or a round, and nothing says which was played first. To call either
    a friendly would be a guess. Only undated slips of a league go by the order of their files.
    """
    for meeting in meetings[-_MOST_COMPARED:]:
        claims = [other for other in meeting.reports if other.claims_result]
        has_better_claim = any(
            other.names_stage
            or _same_file(other, report)
            or is_surely_later(report.date, other.date)
            for other in claims
        )
        if not has_better_claim and (meeting.drawn or (report.date and meeting.date)):
            return meeting
    return None


def _notes_on(meeting: Meeting, claims: Sequence[Report]) -> list[Note]:
    """Notes on a meeting's odd scores, on matches after its end, or on its being unfinished."""
    notes = []
    series = meeting.series
    for report in claims:
        if not (report.odd or report.impossible or report.is_series):
            continue
        if has_no_marker(report, series.best_of, claims):
            if report.results and not series.over:
                notes.append(Note("series_score", report.place, score=report.odd[0].marker))
            continue
        if not report.corrects:
            notes += odd_result_notes(report)
        if series.over:
            for result in report.results[len(series.markers) :]:
                place = Place(report.place.file, result.line)
                notes.append(Note("after_series", place, report.place, score=result.marker))
    if series.markers and not series.over and not meeting.drawn:
        notes.append(unfinished_series_note(meeting))
    return notes
