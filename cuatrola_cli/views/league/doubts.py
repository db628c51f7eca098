"""Doubts in words: what is wrong, for anybody, and its sources and remedy, for the terminal."""

from collections.abc import Iterator

from ...league.draw import DoubtsError, ResultsMissingError
from ...league.meetings import Doubt, DoubtKind, Meeting
from ...league.reports import Report
from ...problems import Kind, LeagueKind, RecordError
from ...records.stage_names import without_turn
from ..description import Located
from ..errors import problem_message
from ..language import _, later, ngettext
from ..ruling.match_wording import group_title, series_outcome
from ..words import fill, score_text
from .notes import place_text
from .wording import pair_list, round_title, short_name, versus

_SENTENCES: dict[DoubtKind, str] = {
    "disagree": later("{meeting}: the results that were given disagree."),
    "maybe_twice": later("{meeting}: two equal results may be one match, entered twice."),
    "odd_score": later("{meeting}: a score does not fit the length of the matches."),
    "extra_meeting": later("{meeting}: these pairs meet more often than they are meant to."),
    "which_meeting": later("{meeting}: a correction does not say which meeting it is for."),
    "wrong_pairs": later("{round}: by the results so far, these should not be in it: {pairs}."),
    "left_out": later("{round}: these have won a place, and are not in it: {missing}."),
    "unsettled": later("{round}: it is not settled yet whether these belong in it: {pairs}."),
    "no_room": later("{round}: there is no place left for {missing}."),
    "twice_in_round": later("{round}: these are in it more than once: {pairs}."),
    "not_entered": later("{pairs}: they play, but are not among the entries."),
    "two_groups": later("{pairs}: they are in two groups."),
    "team_twice": later("A result names only a team, and two pairs have that name."),
    "unreadable": later("A result could not be read."),
}
_CHOOSE_ONE = later(
    "Remove or mend the one that is wrong, or add a slip for that meeting with the right result"
    " and 'corrects: true'."
)
_DRAW_AGAIN = later(
    "Check the earlier results. If they are right and this round has no result yet, run"
    " 'cuatrola draw --redo'. To let it stand, add 'as_drawn: [{round}]' to the competition."
)
_REMEDIES: dict[DoubtKind, str] = {
    "disagree": _CHOOSE_ONE,
    "maybe_twice": later(
        "If it is one match, remove one of them. If they are two, give each its own 'date', or its"
        " 'round', or its number in the series with 'match'."
    ),
    "odd_score": later(
        "Mend the score. If it is right, give it on a slip for that meeting with 'corrects: true',"
        " and with that match's 'rules'."
    ),
    "extra_meeting": later(
        "Remove one, or mark it 'friendly: true'. If pairs do meet again, raise the competition's"
        " 'meetings'."
    ),
    "which_meeting": later("Give the correction the 'round' or the 'date' of its meeting."),
    "wrong_pairs": _DRAW_AGAIN,
    "left_out": _DRAW_AGAIN,
    "unsettled": later(
        "Enter the result or the play-off that is missing. To let this round stand, add"
        " 'as_drawn: [{round}]' to the competition."
    ),
    "no_room": later(
        "If the last stage has no result, 'cuatrola draw --redo' may make room. Otherwise list"
        " them under 'withdrawn', or take them off the 'entries'."
    ),
    "twice_in_round": later(
        "Mend the row or the slip that has the wrong pair or round, or mark it 'friendly: true'."
    ),
    "not_entered": later(
        "Mend their names, or add them to the 'entries', or mark the match 'friendly: true'."
    ),
    "two_groups": later("Mend the group where it is wrong."),
    "team_twice": later("Write that pair with its players."),
    "unreadable": later("Mend the error, or move the file out of the folder."),
}
# For a phone, in place of the errors whose own sentences name keys, files or commands.
_REFUSALS: dict[Kind, str] = {
    LeagueKind.draw_errors: later("Nothing was drawn, because a file has an error."),
    LeagueKind.draw_no_competition: later("There is no competition here yet."),
    LeagueKind.draw_many: later("There is more than one competition here."),
    LeagueKind.draw_too_few: later("There are too few to draw: {n}, where {needed} are needed."),
    LeagueKind.draw_tie_at_cut: later("{names} are level, and must play off first."),
    LeagueKind.draw_in_doubt: later("Nothing was drawn, because a match may be entered twice."),
    LeagueKind.draw_finished: later("There is nothing more to draw."),
    LeagueKind.redo_nothing: later("Nothing has been drawn yet."),
    LeagueKind.redo_played: later("It cannot be drawn again, because it has a result."),
    LeagueKind.redo_shared_file: later(
        "It cannot be drawn again from here, because its sheet has other rounds too."
    ),
}


def doubt_sentence(doubt: Doubt) -> str:
    """What is in doubt, with no word of files, keys or commands."""
    sentence = _(_SENTENCES[doubt.kind]).format(
        meeting=_meeting_title(doubt.meeting) if doubt.meeting else "",
        round=round_title(doubt.round),
        pairs=pair_list(doubt.pairs),
        missing=pair_list(doubt.missing),
    )
    if doubt.kind == "wrong_pairs" and doubt.missing:
        instead = _("These should: {pairs}.").format(pairs=pair_list(doubt.missing))
        return f"{sentence} {instead}"
    return sentence


def _meeting_title(meeting: Meeting) -> str:
    group = group_title(meeting.group) if meeting.group else ""
    return ", ".join(filter(None, (group, round_title(meeting.round), versus(meeting.pairs))))


def report_sentence(report: Report, meeting: Meeting) -> str:
    """What one report says of a meeting."""
    first, second = map(short_name, meeting.pairs)
    side = meeting.pairs[0].side
    if report.impossible:
        own, other = report.impossible[0].marker
        score = score_text((own, other) if report.sides[0] == side else (other, own))
        return f"{versus(meeting.pairs)}, {score}."
    if not report.finished:
        return _("No result yet.")
    return series_outcome(report.series_for(side), (first, second))


def doubt_sources(doubt: Doubt) -> list[Located]:
    """Each file and line behind a doubt, with what it says if that is a result."""
    reports = {report.place: report for report in doubt.reports}
    sources = []
    for place in doubt.places:
        words = ""
        if doubt.meeting and place in reports:
            words = report_sentence(reports[place], doubt.meeting)
        sources.append(Located(place_text(place), words))
    return sources


def doubt_remedy(doubt: Doubt) -> str:
    return _(_REMEDIES[doubt.kind]).format(round=round_title(without_turn(doubt.round)))


def doubt_lines(doubt: Doubt) -> Iterator[str]:
    """All that the organiser is told of a doubt at the terminal."""
    yield doubt_sentence(doubt)
    for source in doubt_sources(doubt):
        yield f"  {source.place}: {source.words}" if source.words else f"  {source.place}"
    yield "  " + doubt_remedy(doubt)


def refusal_sentence(error: RecordError) -> str:
    """Why nothing was drawn, with no word of files, keys or commands."""
    if isinstance(error, DoubtsError):
        return _("Nothing can be drawn until what is in doubt is settled.")
    if isinstance(error, ResultsMissingError):
        count = len(error.missing)
        sentence = ngettext("{n} result is still missing.", "{n} results are still missing.", count)
        return sentence.format(n=count)
    return " ".join(
        fill(_REFUSALS[found.kind], found.details)
        if found.kind in _REFUSALS
        else problem_message(found)
        for found in error.problems
    )
