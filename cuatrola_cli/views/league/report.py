"""A season as the terminal tells it to the organiser."""

from collections.abc import Iterator, Sequence

from ...league.groups import Table
from ...league.summary import Summary
from ...league.tournament import Tournament
from ..description import (
    Block,
    Bullet,
    Crosstable,
    Description,
    Listing,
    Located,
    Passage,
    Sentence,
    listed,
    said,
    tabled,
)
from . import notice
from . import wording as words
from .doubts import doubt_remedy, doubt_sentence, doubt_sources
from .notes import Worded, all_notes, note_groups, place_text
from .statistics import statistics_grid, statistics_title


def describe_season(summary: Summary, on_hands: Sequence[Worded]) -> Description:
    passages = [
        passage
        for tournament in summary.tournaments
        for passage in _describe_tournament(tournament, with_tie_break=not summary.plain)
    ]
    # The first title is said as a line, so that no blank line comes before it.
    if passages:
        yield said("standings", passages[0].title, "strong")
        yield passages[0]._replace(title="")
        yield from passages[1:]
    else:
        yield said("standings", words.standings_title(0), "strong")
    for title, notes in note_groups(all_notes(summary, on_hands)):
        yield Passage("remarks", [Located(place_text(n.place), n.words) for n in notes], title)
    yield from tabled("totals", statistics_title(), statistics_grid(summary.totals))


def _describe_tournament(tournament: Tournament, with_tie_break: bool) -> Iterator[Passage]:
    if tournament.name:
        yield Passage("standings", [], f"== {tournament.name} ==")
    if champions := notice.champions(tournament):
        yield Passage("standings", [], champions)
    yield from _describe_doubts(tournament)
    now, _later = notice.now_and_later(tournament)
    for playing in now:
        lines = [*map(notice.meeting_line, playing.meetings), playing.resting]
        yield from listed("standings", playing.title, filter(None, lines))
    yield from listed("standings", notice.entered_title(tournament), notice.entered(tournament))
    for table in tournament.tables:
        yield from _describe_table(table, with_tie_break)
    for stage in tournament.rounds:
        yield from listed("standings", words.stage_title(stage), words.result_sentences(stage))
    friendlies = notice.friendly_sentences(tournament)
    yield from listed("standings", notice.friendlies_title(tournament), friendlies)
    for remark in (notice.withdrawn(tournament), words.why_no_table(tournament)):
        if remark:
            yield said("standings", remark, apart=True)


def _describe_doubts(tournament: Tournament) -> Description:
    blocks: list[Block] = []
    for doubt in tournament.doubts:
        blocks.append(Bullet(doubt_sentence(doubt), "bad"))
        blocks += doubt_sources(doubt)
        blocks.append(Sentence(doubt_remedy(doubt), "quiet", indent=2))
    if blocks:
        yield Passage("standings", blocks, notice.doubts_title())


def _describe_table(table: Table, with_tie_break: bool) -> Description:
    blocks: list[Block] = [Listing(words.standings_grid(table, with_tie_break))]
    if table.provisional:
        blocks.append(Sentence(words.why_provisional(table), "bad", indent=1))
    blocks += (Sentence(sentence, indent=1) for sentence in words.who_goes_through(table))
    blocks += (Sentence(remark, "quiet", indent=1) for remark in words.table_remarks(table))
    yield Passage("standings", blocks, words.table_title(table))
    if table.grid and table.matches:
        legend = Sentence(" ".join(words.grid_legend(table)), "quiet", indent=1)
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
