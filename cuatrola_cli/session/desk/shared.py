"""Taking in the file of a match that was kept somewhere else, so that it fills its meeting."""

from dataclasses import replace

from ...game.seats import PAIRS
from ...league.meetings import Meeting
from ...league.notes import Place
from ...league.reports import Report, report_of
from ...problems import DeskKind, refuse
from ...records.reader import read_every_document
from ...records.stage_names import round_key
from ...records.writer import write_record
from ...referee.match_referee import rule_on_documents
from ...referee.match_ruling import Ruling
from .results import claims_on
from .state import Desk, label_of, stem_for
from .steps import Step

MATCHES_FOLDER = "matches"


def take_shared_match(desk: Desk, data: bytes, chosen: Meeting | None = None) -> Step:
    """Copy a file's matches into the competition. They are for the meeting `chosen`, if given."""
    rulings = _finished_matches(data)
    reports = [report_of(Place("", None), ruling, in_sheet=False) for ruling in rulings]
    reports = desk.tournament.entrants.identified(reports)
    meeting = chosen or _meeting_for(desk, reports[0])
    for report in reports:
        if set(report.sides) != set(meeting.sides):
            raise refuse(DeskKind.desk_match_other_pairs, names=_names_in(report))
    _check_rules(desk, rulings[0], reports[0])
    if any(_is_same_match(reports[0], known) for known in claims_on(meeting)):
        raise refuse(DeskKind.desk_match_known)

    documents = []
    for ruling in rulings:
        record = replace(ruling.record, group=meeting.group, round=meeting.round)
        documents.append(write_record(record))
    file = desk.new_file(stem_for(meeting), "---\n".join(documents), MATCHES_FOLDER)
    return Step("shared", label_of(meeting.pairs), [file])


def _finished_matches(data: bytes) -> list[Ruling]:
    rulings = []
    for ruled in rule_on_documents("", read_every_document(data), {}):
        ruling = ruled.ruling
        if ruling is None or ruling.record.house or not ruling.record.is_match:
            raise refuse(DeskKind.desk_not_a_match)
        if ruling.over and not ruling.record.friendly:
            rulings.append(replace(ruling, record=replace(ruling.record, corrects=False)))
        elif not rulings:
            is_friendly = ruling.record.friendly
            kind = DeskKind.desk_match_friendly if is_friendly else DeskKind.desk_match_unfinished
            raise refuse(kind)
    return rulings


def _meeting_for(desk: Desk, report: Report) -> Meeting:
    tournament = desk.tournament
    between = [found for found in tournament.meetings if set(found.sides) == set(report.sides)]
    named = [found for found in between if round_key(found.round) == round_key(report.round)]
    if len(named or between) > 1:
        raise refuse(DeskKind.desk_match_which)
    if between:
        return (named or between)[0]
    # A league that is kept on slips has meetings that nobody has drawn.
    undrawn = tournament.open_meeting(report.players[0::2], report.players[1::2])
    if undrawn is None or not desk.has_begun:
        raise refuse(DeskKind.desk_match_no_meeting, names=_names_in(report), text=_score(report))
    return undrawn


def _check_rules(desk: Desk, ruling: Ruling, report: Report) -> None:
    """A kept match's own rules would win over the competition's, so they must be the same."""
    if not ruling.record.is_slip and ruling.rules != desk.rules:
        raise refuse(DeskKind.desk_match_other_rules, text=_score(report))


def _is_same_match(report: Report, known: Report) -> bool:
    same_time = (report.date, report.number) == (known.date, known.number)
    same_play = report.hands == known.hands and report.walkover == known.walkover
    same_score = report.markers_for(report.sides[0]) == known.markers_for(report.sides[0])
    return same_time and same_play and same_score and report.winning_side == known.winning_side


def _names_in(report: Report) -> list[str]:
    return ["/".join(filter(None, report.players[pair::2])) for pair in PAIRS]


def _score(report: Report) -> str:
    return ", ".join(f"{first}-{second}" for first, second in report.markers_for(report.sides[0]))
