"""What the players are told of a competition, on its page and in a chat message."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...league.groups import Table
from ...league.sections import Pending, Section
from ...league.summary import Summary
from ...records.stage_names import round_key
from ..language import _, ngettext
from ..ruling.match_wording import group_title, round_name
from ..words import all_of, harmless
from . import wording as words
from .notes import Worded, all_notes


class Sitting(NamedTuple):
    """The meetings of one round that are still to be played."""

    title: str
    meetings: list[Pending]


def champions(section: Section) -> str:
    if section.champion is None:
        return ""
    sentence = _("Champions: {pair}").format(pair=words.entrant_name(section.champion))
    return f"{sentence}. {words.in_doubt()}" if section.champion_in_doubt else sentence


def withdrawn(section: Section) -> str:
    names = "; ".join(map(words.short_name, section.withdrawn))
    return names and _("Withdrawn: {pairs}.").format(pairs=names)


def sittings(section: Section) -> list[Sitting]:
    found: dict[str, Sitting] = {}
    for meeting in section.pending:
        title = (
            _("To be played: {round}").format(round=round_name(meeting.round))
            if meeting.round
            else _("To be played")
        )
        found.setdefault(round_key(meeting.round), Sitting(title, [])).meetings.append(meeting)
    return list(found.values())


def where(meeting: Pending) -> str:
    table = meeting.table and _("Table {number}").format(number=meeting.table)
    return ", ".join(filter(None, (table, meeting.group and group_title(meeting.group))))


def who(meeting: Pending) -> str:
    first, second = map(words.short_name, meeting.pairs)
    return _("{first} against {second}").format(first=first, second=second)


def meeting_line(meeting: Pending) -> str:
    return ": ".join(filter(None, (where(meeting), who(meeting))))


def entered(section: Section) -> list[str]:
    """Who has signed up, until there is a draw or a result to show."""
    sides = () if section.fixtures else section.entrants.entered
    entrant = section.entrants.player if section.entrants.changing else section.entrants.pair
    return [words.entrant_name(entrant(s)) for s in sides if s not in section.entrants.withdrawn]


def entered_title(section: Section) -> str:
    return _("Entries ({n})").format(n=len(entered(section)))


def provisional(summary: Summary, on_documents: Sequence[Worded]) -> str:
    """Why the results may yet change, with no word of the organiser's files."""
    notes = list(all_notes(summary, on_documents))
    waiting = ("no_marker", "series_score", "series_level", "competition_unsound", "unnamed")
    unread = len({note.place for note in notes if note.kind == "error" or note.reason in waiting})
    doubled = sum(note.kind == "duplicate" for note in notes)
    spare = sum(note.reason in ("after_series", "after_meetings") for note in notes)
    causes = (
        (unread, ngettext("{n} result could not be counted", "{n} results could not be counted", unread)),
        (doubled, ngettext("{n} match may be entered twice", "{n} matches may be entered twice", doubled)),
        (spare, ngettext("{n} match came after its series was decided", "{n} matches came after their series were decided", spare)),
    )  # fmt: skip
    said = all_of(cause.format(n=count) for count, cause in causes if count)
    return said and _("Provisional: {causes}.").format(causes=said)


def chat_lines(summary: Summary, on_documents: Sequence[Worded]) -> Iterator[str]:
    """No columns, since a chat's font would not keep them."""
    paragraphs = [lines for section in summary.sections for lines in _paragraphs(section)]
    paragraphs = paragraphs or [[words.standings_title(0)]]
    paragraphs.append([provisional(summary, on_documents)])
    for at, lines in enumerate(filter(any, paragraphs)):
        yield from [""] * bool(at) + [harmless(line) for line in lines if line]


def _paragraphs(section: Section) -> Iterator[list[str]]:
    yield [section.name, champions(section)]
    for title, meetings in sittings(section)[:1]:
        yield [title, *map(meeting_line, meetings)]
    if names := entered(section):
        yield [entered_title(section), *names]
    for found in reversed(section.rounds):
        if found.series:
            yield [words.round_title(found), *map(words.knock_out_sentence, found.series)]
    for table in section.tables:
        yield [words.table_title(table), *_ranking(table), words.first_place_doubt(table)]
    yield [withdrawn(section)]


def _ranking(table: Table) -> Iterator[str]:
    for row in table.rows:
        played, won, drawn, _lost, own, other = row.figures
        figures = [_("{won} won of {played}").format(won=won, played=played)]
        figures += [ngettext("{n} draw", "{n} draws", drawn).format(n=drawn)] * bool(drawn)
        figures.append(_("{own} for, {other} against").format(own=own, other=other))
        name = words.short_name(row.entrant)
        yield (
            f"{row.position}. {name}: {', '.join(figures)}" if played else f"{row.position}. {name}"
        )
