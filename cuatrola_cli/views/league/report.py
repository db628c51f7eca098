"""The description of a season."""

from collections.abc import Iterator, Sequence

from ...league.groups import Table
from ...league.summary import Summary
from ..description import (
    Bullet,
    Crosstable,
    Description,
    Listing,
    Located,
    Passage,
    Sentence,
    listed,
    said,
)
from ..language import _
from . import notice
from . import wording as words
from .notes import Worded, all_notes, note_groups, place_text


def describe_season(summary: Summary, on_documents: Sequence[Worded]) -> Description:
    passages = list(_describe_sections(summary))
    # No blank line comes before the first title.
    first = passages[0].title if passages else words.standings_title(0)
    yield said("standings", first, "strong")
    yield from (passage._replace(title="") for passage in passages[:1])
    yield from passages[1:]
    for title, notes in note_groups(all_notes(summary, on_documents)):
        yield Passage("remarks", [Located(place_text(n.place), n.words) for n in notes], title)
    if words.has_statistics(summary):
        title = _("Statistics of every hand read")
        yield Passage("totals", [words.statistics_grid(summary.totals)], title)


def _describe_sections(summary: Summary) -> Iterator[Passage]:
    for section in summary.sections:
        if section.name:
            yield Passage("standings", [], f"== {section.name} ==")
        if champions := notice.champions(section):
            yield Passage("standings", [], champions)
        for title, meetings in notice.sittings(section)[:1]:
            yield from listed("standings", title, map(notice.meeting_line, meetings))
        yield from listed("standings", notice.entered_title(section), notice.entered(section))
        for table in section.tables:
            yield from _describe_table(table, summary)
        for found in section.rounds:
            series = [Bullet(words.knock_out_sentence(series)) for series in found.series]
            if series:
                yield Passage("standings", series, words.round_title(found))
        for remark in filter(None, (notice.withdrawn(section), words.why_no_table(section))):
            yield said("standings", remark, apart=True)


def _describe_table(table: Table, summary: Summary) -> Description:
    remarks = [Sentence(words.first_place_doubt(table), "bad", indent=1)] * table.provisional
    remarks += (Sentence(remark, "quiet", indent=1) for remark in words.table_remarks(table))
    standings = Listing(words.standings_grid(table, summary))
    yield Passage("standings", [standings, *remarks], words.table_title(table))
    if table.grid and table.matches:
        legend = Sentence(words.grid_legend(table), "quiet", indent=1)
        yield Passage("standings", [_crosstable(table), legend])
    if table.to_play:
        title = Sentence(words.to_play_title(table), indent=1)
        yield Passage("standings", [title, *map(Bullet, words.to_play_lines(table))], apart=True)


def _crosstable(table: Table) -> Crosstable:
    cells = [
        [" ".join(mark.text for mark in words.marks(cell)) or "." for cell in row]
        for row in table.grid or ()
    ]
    for at, row in enumerate(cells):
        row[at] = ""
    return Crosstable([words.short_name(row.entrant) for row in table.rows], cells)
