"""What the players are told of a competition, on its page and in a chat message."""

from collections.abc import Iterator
from typing import NamedTuple

from ...league.draw_lines import DrawLine
from ...league.groups import Table
from ...league.meetings import Meeting
from ...league.next_meeting import NextUp, Why, is_held_up
from ...league.reports import Report
from ...league.summary import Summary
from ...league.tournament import Tournament
from ...problems import LeagueKind
from ...records.stage_names import round_key, turn_of
from ..language import _, later, ngettext
from ..ruling.match_wording import group_title, series_outcome
from ..words import all_of, harmless
from . import wording as words
from .doubts import doubt_sentence

_NOT_COUNTED = ("no_marker", "series_score", "series_level", "competition_unsound", "unnamed")
_WHY_NO_MEETING: dict[Why, str] = {
    "champion": later("You are the champions!"),
    "withdrawn": later("You have withdrawn from the competition."),
    "out": later("You are out of the competition."),
    "over": later("The competition is over."),
    "in_doubt": later("The organiser has a doubt to settle first."),
    "play_off": later("You are level with others, and need a play-off. Ask the organiser."),
    "results_missing": later("Other tables have still to finish."),
    "not_drawn": later("Your next meeting has not been drawn yet."),
}


class RoundToPlay(NamedTuple):
    title: str
    meetings: list[Meeting]
    resting: str  # a sentence, if anybody rests


def champions(tournament: Tournament) -> str:
    if tournament.champion is None:
        return ""
    sentence = _("Champions: {pair}").format(pair=words.entrant_name(tournament.champion))
    if tournament.champion_is_provisional:
        return f"{sentence}. {words.hangs_on_duplicate()}"
    return sentence


def withdrawn(tournament: Tournament) -> str:
    if not tournament.withdrawn:
        return ""
    return _("Withdrawn: {pairs}.").format(pairs=words.pair_list(tournament.withdrawn))


def late(tournament: Tournament) -> str:
    if not tournament.late:
        return ""
    return _("Entered, and not drawn: {pairs}.").format(pairs=words.pair_list(tournament.late))


def entered(tournament: Tournament) -> list[str]:
    """Who has signed up, until there is a draw or a result to show."""
    if tournament.stages:
        return []
    return [
        words.entrant_name(pair) for pair in tournament.entries if pair not in tournament.withdrawn
    ]


def entered_title(tournament: Tournament) -> str:
    return _("Entries ({n})").format(n=len(entered(tournament)))


# What is to be played


def rounds_to_play(tournament: Tournament) -> list[RoundToPlay]:
    by_round: dict[tuple[str, int | None], list[Meeting]] = {}
    for meeting in tournament.pending:
        if not is_held_up(tournament, meeting):
            key = round_key(meeting.round), turn_of(meeting.round)
            by_round.setdefault(key, []).append(meeting)
    return [_round_to_play(tournament, meetings) for meetings in by_round.values()]


def _round_to_play(tournament: Tournament, meetings: list[Meeting]) -> RoundToPlay:
    title = _("To be played")
    if name := words.round_title(meetings[0].round):
        title = _("To be played: {round}").format(round=name)
    resting = tournament.resting_in(meetings[0])
    sentence = _("Resting: {pairs}").format(pairs=words.pair_list(resting)) if resting else ""
    return RoundToPlay(title, meetings, sentence)


def now_and_later(tournament: Tournament) -> tuple[list[RoundToPlay], list[RoundToPlay]]:
    """The round that is to be played now, and the rest. A final goes with what is beside it."""
    rounds = rounds_to_play(tournament)
    count = 1
    while count < len(rounds) and tournament.is_for_losers(rounds[count - 1].meetings[0]):
        count += 1
    return rounds[:count], rounds[count:]


def where(meeting: Meeting | DrawLine) -> str:
    parts = []
    if meeting.table:
        parts.append(_("Table {number}").format(number=meeting.table))
    if meeting.group:
        parts.append(group_title(meeting.group))
    return ", ".join(parts)


def meeting_line(meeting: Meeting | DrawLine) -> str:
    return ": ".join(filter(None, (where(meeting), words.versus(meeting.pairs))))


def next_sentence(next_up: NextUp) -> str:
    """A pair's next meeting, or why it has none."""
    if meeting := next_up.meeting:
        return ", ".join(filter(None, (words.round_title(meeting.round), meeting_line(meeting))))
    return _(_WHY_NO_MEETING[next_up.why or "not_drawn"])


# What does not count


def friendlies_title(tournament: Tournament) -> str:
    return _("Friendlies, which count for nothing ({n})").format(n=len(tournament.friendlies))


def friendly_sentences(tournament: Tournament) -> list[str]:
    return [_friendly_sentence(report, tournament) for report in tournament.friendlies]


def _friendly_sentence(report: Report, tournament: Tournament) -> str:
    """It names those who really sat down, who may be no pair of the competition."""
    seated = report.seated or report.sides
    first, second = (words.short_name(tournament.entrants.pair(side)) for side in seated)
    return series_outcome(report.series_for(report.sides[0]), (first, second))


def doubts_title() -> str:
    return _("Provisional, until this is settled")


def doubt_sentences(tournament: Tournament) -> list[str]:
    return list(dict.fromkeys(map(doubt_sentence, tournament.doubts)))


def provisional(summary: Summary) -> str:
    """Why the results may yet change, beyond the doubts, with no word of the organiser's files."""
    # An empty folder is an error at the terminal, but no result is missing from it.
    errors = [error for error in summary.errors if error.problem.kind is not LeagueKind.no_files]
    places = {error.place for error in errors}
    places |= {note.place for note in summary.notes if note.reason in _NOT_COUNTED}
    unread = len(places.difference(*(doubt.places for doubt in summary.doubts)))
    reasons = [note.reason for note in summary.notes]
    doubled = reasons.count("duplicate") + reasons.count("same_match")
    spare = reasons.count("after_series") + reasons.count("after_meetings")
    causes = []
    if unread:
        cause = ngettext(
            "{n} result could not be counted", "{n} results could not be counted", unread
        )
        causes.append(cause.format(n=unread))
    if doubled:
        cause = ngettext(
            "{n} match may be entered twice", "{n} matches may be entered twice", doubled
        )
        causes.append(cause.format(n=doubled))
    if spare:
        cause = ngettext(
            "{n} match came after its series was decided",
            "{n} matches came after their series were decided",
            spare,
        )
        causes.append(cause.format(n=spare))
    return _("Provisional: {causes}.").format(causes=all_of(causes)) if causes else ""


# The message for a chat


def chat_lines(summary: Summary) -> Iterator[str]:
    """The standings as plain lines. They have no columns, which a chat's font would not keep."""
    paragraphs = [lines for tournament in summary.tournaments for lines in _paragraphs(tournament)]
    if not paragraphs:
        paragraphs.append([words.standings_title(0)])
    paragraphs.append([provisional(summary)])
    for at, lines in enumerate(filter(any, paragraphs)):
        if at > 0:
            yield ""
        yield from (harmless(line) for line in lines if line)


def _paragraphs(tournament: Tournament) -> Iterator[list[str]]:
    yield [tournament.name, champions(tournament)]
    if tournament.doubts:
        yield [doubts_title(), *doubt_sentences(tournament)]
    now, _later = now_and_later(tournament)
    for playing in now:
        yield [playing.title, *map(meeting_line, playing.meetings), playing.resting]
    if names := entered(tournament):
        yield [entered_title(tournament), *names]
    for stage in reversed(tournament.rounds):
        if results := words.result_sentences(stage):
            yield [words.stage_title(stage), *results]
    for table in tournament.tables:
        remarks = [words.why_provisional(table), *words.who_goes_through(table)]
        yield [words.table_title(table), *_ranking(table), *remarks]
    if tournament.friendlies:
        yield [friendlies_title(tournament), *friendly_sentences(tournament)]
    yield [late(tournament), withdrawn(tournament)]


def _ranking(table: Table) -> Iterator[str]:
    for row in table.rows:
        line = f"{row.position}. {words.short_name(row.entrant)}"
        if not row.played:
            yield line if table.matches else words.short_name(row.entrant)
            continue
        figures = [_("{won} won of {played}").format(won=row.won, played=row.played)]
        if row.drawn:
            figures.append(ngettext("{n} draw", "{n} draws", row.drawn).format(n=row.drawn))
        points = _("{own} for, {other} against")
        figures.append(points.format(own=row.marker_for, other=row.marker_against))
        yield f"{line}: {', '.join(figures)}"
