"""The sentences of the organiser's desk."""

from collections.abc import Sequence

from ...league.draw import Draw
from ...league.meetings import Meeting
from ...league.reports import Report
from ...league.tournament import LevelPairs, Tournament
from ...records.model import NamedPair
from ...session.desk.formats import Format, group_sizes, length_of
from ...session.desk.steps import StepKind
from ..language import _, later, ngettext
from ..league.wording import round_title, short_name
from ..ruling.match_wording import group_title
from ..words import all_of, one_of, score_text

_STEPS: dict[StepKind, str] = {
    "start": later("Start of the competition"),
    "terms": later("Change of format or entries"),
    "entry": later("New entry"),
    "name": later("Name corrected"),
    "withdrawal": later("Withdrawal"),
    "return": later("Return to the competition"),
    "lots": later("Ties broken by lot"),
    "as_drawn": later("Round kept as drawn"),
    "draw": later("Stage drawn"),
    "redraw": later("Stage drawn again"),
    "play_off": later("Play-off drawn"),
    "result": later("Result entered"),
    "correction": later("Result corrected"),
    "walkover": later("Win without playing"),
    "no_show": later("Neither pair came"),
    "choice": later("Doubt settled"),
    "friendly": later("Counted as a friendly"),
    "removal": later("Result removed"),
    "shared": later("Shared match added"),
}
_STEPS_ABOUT_A_ROUND = ("draw", "redraw", "as_drawn")


def step_line(kind: StepKind, subject: str) -> str:
    if kind in _STEPS_ABOUT_A_ROUND:
        subject = stage_title(subject)
    return f"{_(_STEPS[kind])}: {subject}" if subject else _(_STEPS[kind])


def stage_title(round_name: str) -> str:
    return round_title(round_name) if round_name else _("Groups")


def entry_name(entry: NamedPair) -> str:
    players = entry.written or " / ".join(entry.players)
    if entry.team and entry.players:
        return f"{entry.team} ({players})"
    return entry.team or players


def entry_names(entries: Sequence[NamedPair]) -> str:
    return "; ".join(map(entry_name, entries))


def entry_count(count: int) -> str:
    return ngettext("{n} entry", "{n} entries", count).format(n=count)


def entries_sentence(tournament: Tournament) -> str:
    return entry_count(len(tournament.entrants.staying))


def missing_title(count: int) -> str:
    return ngettext("{n} result is missing", "{n} results are missing", count).format(n=count)


def format_title(chosen: Format) -> str:
    match chosen.kind:
        case "groups":
            return _("Groups, and then a knock-out")
        case "knock_out":
            return _("A knock-out from the start")
        case "league":
            return _("All against all")
        case "changing":
            return _("Changing partners")


def format_summary(chosen: Format, count: int) -> str:
    """What a format means for this many entries."""
    if chosen.kind == "changing":
        return _("The names are players. Each round draws new pairs, and the table is by player.")
    length = length_of(chosen, count)
    meetings = ngettext("{n} meeting", "{n} meetings", length.meetings).format(n=length.meetings)
    rounds = ngettext("{n} round", "{n} rounds", length.rounds).format(n=length.rounds)
    how_long = _("{meetings} in {rounds}.").format(meetings=meetings, rounds=rounds)
    if not (chosen.groups and chosen.qualify):
        return how_long
    sizes = one_of(map(str, sorted(set(group_sizes(count, chosen.groups)))))
    groups = ngettext(
        "{n} group of {sizes}; the first {qualify} go through.",
        "{n} groups of {sizes}; the first {qualify} of each go through.",
        chosen.groups,
    )
    return f"{groups.format(n=chosen.groups, sizes=sizes, qualify=chosen.qualify)} {how_long}"


def draw_label(draw: Draw, tournament: Tournament) -> str:
    """The words of the button that makes a draw."""
    if late := tournament.late:
        return _("Draw the meetings of {pairs}").format(pairs="; ".join(map(short_name, late)))
    return _("Draw: {stage}").format(stage=stage_title(draw.round))


def level_sentence(level: LevelPairs) -> str:
    pairs = "; ".join(map(short_name, level.pairs))
    sentence = _("These pairs are level for a place that counts: {pairs}.").format(pairs=pairs)
    return f"{group_title(level.group)}. {sentence}" if level.group else sentence


def meeting_score(meeting: Meeting) -> str:
    """A meeting's result in a few signs, with its first pair's figure first."""
    series = meeting.series
    if meeting.state == "doubt":
        return "?"
    if series.walkover or not series.markers:
        return ""
    return score_text(series.wins if (meeting.best_of or 1) > 1 else series.markers[0])


def walkover_sentence(meeting: Meeting) -> str:
    if not meeting.series.walkover:
        return ""
    if meeting.winner is None:
        return _("Neither pair came")
    return _("Won without playing by {pair}").format(pair=short_name(meeting.winner))


def resting_sentence(tournament: Tournament, meeting: Meeting) -> str:
    resting = [short_name(pair) for pair in tournament.resting_in(meeting)]
    return _("Resting: {pairs}").format(pairs="; ".join(resting)) if resting else ""


def report_line(report: Report, meeting: Meeting) -> str:
    """What a report says, beginning with the pair that it gives the win to."""
    names = {pair.side: short_name(pair) for pair in meeting.pairs}
    winner = report.winning_side
    if report.walkover and winner is None:
        return _("Neither pair came")
    if report.walkover and winner:
        return _("Won without playing by {pair}").format(pair=names[winner])
    first = winner or report.sides[0]
    [second] = (side for side in meeting.sides if side != first)
    written = report._replace(results=report.results or report.impossible)
    scores = all_of(map(score_text, written.markers_for(first)))
    return f"{names[first]} {scores} {names[second]}"


def report_source(report: Report) -> str:
    if report.corrects:
        return _("the organiser's correction")
    match report.form:
        case "row":
            return _("from the sheet, row {line}").format(line=report.place.line)
        case "kept":
            return _("kept hand by hand")
        case "slip":
            return _("entered as a final score")
