"""The steps that enter, correct or remove a meeting's result, each as a slip of its own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...game.rules import LENGTHS, Rules
from ...game.seats import Pair
from ...game.series import Marker, Series
from ...league.draw_files import correction_from, record_for
from ...league.meetings import Meeting
from ...league.reports import Report
from ...problems import DeskKind, refuse
from ...records.model import NOBODY, Record
from ...records.reader import read_bytes, read_every_document
from ...records.stage_names import is_play_off
from ...records.writer import write_record
from ...referee.match_ruling import Result
from ..editing import DocumentText
from .documents import DocumentInFile
from .state import Desk, label_of, stem_for
from .steps import NOTES_FOLDER, FileChange, Step

RESULTS_FOLDER = "results"
_REPLACED_FOLDER = f"{NOTES_FOLDER}/replaced"


def claims_on(meeting: Meeting) -> list[Report]:
    """The reports that give a result for a meeting."""
    return [report for report in meeting.reports if report.claims_result]


def enter_scores(desk: Desk, meeting: Meeting, markers: Sequence[Marker]) -> Step:
    """Make these the meeting's matches, each with the first pair's points first."""
    _check_scores(meeting, markers, desk.rules)
    slips = [replace(_slip_for(desk, meeting), result=marker) for marker in markers]
    if (meeting.best_of or 1) > 1:
        for number, slip in enumerate(slips, 1):
            slip.place_in_series = str(number)
    known = len(meeting.series.markers)
    adds_matches = known < len(markers) and tuple(markers[:known]) == meeting.series.markers
    scores = ", ".join(f"{first}-{second}" for first, second in markers)
    subject = label_of(meeting.pairs, between=f" {scores} ")
    if adds_matches and _takes_more(meeting):
        return Step("result", subject, [_file_of(desk, meeting, slips[known:])])
    return Step("correction", subject, _replacing_the_result(desk, meeting, slips))


def _slip_for(desk: Desk, meeting: Meeting) -> Record:
    """A slip states its length, so that it still counts if a later round is made longer."""
    lengths = {key: getattr(desk.rules, key) for key in LENGTHS}
    return replace(record_for(meeting), rules={key: n for key, n in lengths.items() if n})


def _check_scores(meeting: Meeting, markers: Sequence[Marker], rules: Rules) -> None:
    if not markers:
        raise refuse(DeskKind.desk_score_missing)
    needs_winner = meeting.is_knock_out or is_play_off(meeting.round)
    for first, second in markers:
        result = Result((first, second), line=0)
        if result.odd(rules) or result.not_played(rules):
            kind = DeskKind.desk_score_impossible if rules.target else DeskKind.desk_score_too_high
            raise refuse(kind, target=rules.target, text=f"{first}-{second}")
        if first == second and needs_winner:
            raise refuse(DeskKind.desk_needs_winner)
    if len(Series(meeting.best_of or 1).after(markers).markers) < len(markers):
        raise refuse(DeskKind.desk_after_series)


def enter_walkover(desk: Desk, meeting: Meeting, winner: Pair | None) -> Step:
    """Give the meeting to one pair, which wins without playing. With None, both pairs lose."""
    slip = replace(_slip_for(desk, meeting), walkover=NOBODY if winner is None else winner)
    if _takes_more(meeting):
        changes = [_file_of(desk, meeting, [slip])]
    else:
        changes = _replacing_the_result(desk, meeting, [slip])
    if winner is None:
        return Step("no_show", label_of(meeting.pairs), changes)
    return Step("walkover", label_of([meeting.pairs[winner]]), changes)


def choose_report(desk: Desk, meeting: Meeting, report: Report) -> Step:
    """Settle a doubt by making one of its reports the organiser's word."""
    changes = _replacing_the_result(desk, meeting, [correction_from(meeting, report)])
    return Step("choice", label_of(meeting.pairs), changes)


def call_a_friendly(desk: Desk, meeting: Meeting, report: Report) -> Step:
    """Say that a result counts for nothing, and leave the file that gives it as it is."""
    slip = correction_from(meeting, report)
    slip = replace(slip, group=report.group, round=report.round, date=report.date, friendly=True)
    return Step("friendly", label_of(meeting.pairs), [_file_of(desk, meeting, [slip])])


def remove_result(desk: Desk, meeting: Meeting) -> Step:
    """Take away what was entered at the desk for a meeting."""
    changes = desk.set_aside(own_files(desk, meeting), _REPLACED_FOLDER)
    return Step("removal", label_of(meeting.pairs), changes)


def own_files(desk: Desk, meeting: Meeting) -> list[Path]:
    """The files in the desk's folder of results that hold only slips of this meeting."""
    slips = [Path(report.place.file) for report in claims_on(meeting) if report.form == "slip"]
    return [
        path
        for path in dict.fromkeys(slips)
        if path.parent == desk.home / RESULTS_FOLDER
        and len(list(read_every_document(read_bytes(str(path))))) == slips.count(path)
    ]


def _takes_more(meeting: Meeting) -> bool:
    """Whether a plain slip would add to what is known. After a correction, it would not be read."""
    claims = claims_on(meeting)
    is_sound = not any(report.corrects or report.impossible or report.odd for report in claims)
    return meeting.state == "open" and is_sound


def _replacing_the_result(desk: Desk, meeting: Meeting, slips: list[Record]) -> list[FileChange]:
    own = own_files(desk, meeting)
    others = [report for report in claims_on(meeting) if Path(report.place.file) not in own]
    slips = [replace(slip, corrects=slip.corrects or bool(others)) for slip in slips]
    return [
        _file_of(desk, meeting, slips),
        *desk.set_aside(own, _REPLACED_FOLDER),
        *_overruling(desk, [report for report in others if report.corrects]),
    ]


def _overruling(desk: Desk, corrections: Sequence[Report]) -> list[FileChange]:
    """Make ordinary reports of corrections written by hand. Two corrections would be a doubt."""
    changes: dict[str, FileChange] = {}
    # From the end of a file backwards, so that the lines of the others stay as they were read.
    for report in sorted(corrections, key=lambda found: found.place.line or 0, reverse=True):
        name = desk.name_of(report.place.path)
        if report.form == "row":
            raise refuse(DeskKind.desk_corrected_in_sheet, text=name)
        before = read_bytes(report.place.path)
        so_far = changes[name].after if name in changes else before
        document = DocumentInFile(so_far or b"", report.place.line or 1)
        text = DocumentText(document.text, "\n").set_key("corrects", "false")
        changes[name] = FileChange(name, before, document.replaced_by(text))
    return list(changes.values())


def _file_of(desk: Desk, meeting: Meeting, slips: Sequence[Record]) -> FileChange:
    text = "---\n".join(map(write_record, slips))
    return desk.new_file(stem_for(meeting), text, RESULTS_FOLDER)
