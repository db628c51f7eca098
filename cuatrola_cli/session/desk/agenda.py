"""What a competition needs from its organiser next."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ...league.draw import Draw, next_stage
from ...league.entrants import Entrant
from ...league.meetings import Doubt, Meeting
from ...league.reports import Report
from ...league.tournament import LevelPairs
from ...problems import LeagueKind, RecordError
from ...records.stage_names import group_key, round_key
from .draws import planned_again
from .state import Desk

_SETTLED_BY_CHOOSING = ("disagree", "maybe_twice", "odd_score")
_SETTLED_AS_A_FRIENDLY = ("extra_meeting", "not_entered", "two_groups", "team_twice")
_ABOUT_A_ROUND = ("wrong_pairs", "left_out", "unsettled", "no_room", "twice_in_round")
# Any seed tells what would be drawn, though not who would meet whom.
_ANY_SEED = 0


class MeetingReport(NamedTuple):
    meeting: Meeting
    report: Report


@dataclass(frozen=True)
class Remedies:
    """The ways in which one doubt can be settled."""

    doubt: Doubt
    choices: list[MeetingReport]  # each could be made the organiser's word
    friendlies: list[MeetingReport]  # each could be called a friendly
    strangers: list[Entrant]  # each could be added to the entries
    may_redraw: bool
    may_stand: bool


@dataclass(frozen=True)
class Agenda:
    doubts: list[Remedies]
    play_offs: list[LevelPairs]  # those that are needed, and not yet drawn
    draw: Draw | None  # what can be drawn now
    obstacle: RecordError | None  # why nothing can be
    redraw: Draw | None  # the last stage, if it can be drawn again

    @property
    def is_over(self) -> bool:
        problems = self.obstacle.problems if self.obstacle else []
        return any(found.kind is LeagueKind.draw_finished for found in problems)


def agenda_of(desk: Desk) -> Agenda:
    tournament = desk.tournament
    draw = obstacle = redraw = None
    try:
        draw = next_stage(tournament, _ANY_SEED)
    except RecordError as error:
        obstacle = error
    with suppress(RecordError):
        redraw = planned_again(desk, _ANY_SEED)
    still_playing = {
        group_key(meeting.group) for meeting in tournament.pending if not meeting.is_knock_out
    }
    needed = tournament.play_offs_needed
    return Agenda(
        doubts=[_remedies(desk, doubt, redraw) for doubt in tournament.doubts],
        play_offs=[level for level in needed if group_key(level.group) not in still_playing],
        draw=draw,
        obstacle=obstacle,
        redraw=redraw,
    )


def _remedies(desk: Desk, doubt: Doubt, redraw: Draw | None) -> Remedies:
    choices = []
    if doubt.meeting and doubt.kind in _SETTLED_BY_CHOOSING:
        usable = [report for report in doubt.reports if _can_stand(desk, report)]
        choices = [MeetingReport(doubt.meeting, report) for report in usable]
    is_about_a_round = doubt.kind in _ABOUT_A_ROUND
    stands = round_key(doubt.round) in map(round_key, desk.tournament.terms.as_drawn)
    return Remedies(
        doubt=doubt,
        choices=choices,
        friendlies=_possible_friendlies(desk, doubt),
        strangers=list(doubt.pairs) if doubt.kind == "not_entered" else [],
        may_redraw=is_about_a_round and redraw is not None,
        may_stand=is_about_a_round and doubt.kind != "twice_in_round" and not stands,
    )


def _can_stand(desk: Desk, report: Report) -> bool:
    """Whether a report gives a result that a match of this competition can have."""
    if report.form == "kept" or report.length_stated:
        return report.finished
    return report.finished and not any(result.odd(desk.rules) for result in report.results)


def _possible_friendlies(desk: Desk, doubt: Doubt) -> list[MeetingReport]:
    """The results at a doubt's sources that no draw asked for."""
    if doubt.kind not in (*_SETTLED_AS_A_FRIENDLY, *_ABOUT_A_ROUND, "maybe_twice"):
        return []
    meetings = desk.tournament.meetings
    if doubt.kind in _ABOUT_A_ROUND:
        meetings = [found for found in meetings if round_key(found.round) == round_key(doubt.round)]
    return [
        MeetingReport(meeting, report)
        for meeting in meetings
        if not _has_an_empty_row(meeting)
        for report in meeting.reports
        if report.finished and report.place in doubt.places
    ]


def _has_an_empty_row(meeting: Meeting) -> bool:
    """Such a row would still ask for the meeting, were its result called a friendly."""
    return any(report.draws and not report.finished for report in meeting.reports)
