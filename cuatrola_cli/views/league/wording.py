"""Tables, grids and rounds in words, as the terminal, the CSV and the page all show them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...league.entrants import Entrant
from ...league.groups import Encounter, Table
from ...league.knock_out import Stage, Tie
from ...league.meetings import Meeting
from ...league.standings import By, Ending, Standing, TieBreakStep
from ...league.tournament import Tournament
from ...records.model import Competition, TieBreak
from ...records.stage_names import (
    PRELIMINARY,
    THIRD_PLACE,
    is_match_day,
    is_play_off,
    places_in,
    round_key,
    round_number,
    turn_of,
    without_turn,
)
from ..description import Grid
from ..language import _, later, ngettext
from ..ruling.match_wording import group_title, round_name, series_outcome
from ..words import all_of, score_text

_MOST_IN_CELL = 3
_ROUNDS = {
    2: later("Final"),
    4: later("Semi-finals"),
    8: later("Quarter-finals"),
    16: later("Round of 16"),
    32: later("Round of 32"),
    64: later("Round of 64"),
}
_STEPS: dict[TieBreak, str] = {
    "head_to_head": later("wins among those level"),
    "difference": later("marker difference"),
    "for": later("marker points for"),
    "lots": later("lots"),
}
_DECIDED_BY: dict[TieBreakStep, str] = {
    "play_off": later("play-off"),
    "head_to_head": later("head to head"),
    "difference": later("difference"),
    "for": later("points for"),
    "lots": later("lots"),
}
# One letter each, for a grid.
_LETTERS: dict[Ending, str] = {"won": later("W"), "drawn": later("D"), "lost": later("L")}


class GridMark(NamedTuple):
    """One result in a cell of the grid."""

    text: str
    ending: Ending


# Pairs and rounds


def entrant_name(entrant: Entrant) -> str:
    """A pair's name, with its players where it has a team's name too."""
    players = all_of(entrant.shown)
    return f"{entrant.team} ({players})" if entrant.team not in ("", players) else players


def short_name(entrant: Entrant) -> str:
    return entrant.team if entrant.team and not entrant.namesake else entrant_name(entrant)


def pair_list(pairs: Iterable[Entrant]) -> str:
    """Several pairs, between semicolons, since each has an "and" of its own."""
    return "; ".join(map(short_name, pairs))


def versus(pairs: Sequence[Entrant]) -> str:
    first, second = map(short_name, pairs)
    return _("{first} against {second}").format(first=first, second=second)


def round_title(name: str) -> str:
    """A round's name in the reader's language. `round_key` reads it back as the same round."""
    title = _plain_round_title(without_turn(name))
    turn = turn_of(name)
    return _("{round}, turn {n}").format(round=title, n=turn) if turn else title


def _plain_round_title(name: str) -> str:
    if places := places_in(name):
        return _(_ROUNDS[places]) if places in _ROUNDS else _("Round of {n}").format(n=places)
    if round_key(name) == THIRD_PLACE:
        return _("Third place")
    if round_key(name) == PRELIMINARY:
        return _("Preliminary round")
    if is_play_off(name) and not name[-1].isdigit():
        return _("Tie-break")
    number = round_number(name)
    if number is None:
        return round_name(name)
    return _("Match day {n}").format(n=number) if is_match_day(name) else round_name(str(number))


def stage_title(stage: Stage) -> str:
    return ", ".join(filter(None, (round_title(stage.name), stage.date)))


def result_sentences(stage: Stage) -> list[str]:
    """Who beat whom in a knock-out round."""
    return [_result_sentence(meeting, tie) for tie in stage.ties for meeting in tie.results]


def _result_sentence(meeting: Meeting, tie: Tie) -> str:
    first, second = map(short_name, meeting.pairs)
    sentence = series_outcome(meeting.series, (first, second))
    return f"{sentence} {hangs_on_duplicate()}" if tie.provisional else sentence


def hangs_on_duplicate() -> str:
    return _("Provisional: it hangs on a match that may be entered twice.")


def why_no_table(tournament: Tournament) -> str:
    """A hint for what looks like a league: numbered rounds, or losers who play on."""
    is_numbered = any(stage.name.isdecimal() for stage in tournament.rounds)
    plays_on = any(note.reason == "knocked_out" for note in tournament.notes)
    if tournament.tables or not (is_numbered or plays_on):
        return ""
    return _(
        "There is no table, because a 'round' with no 'group' is a knock-out round. For a league,"
        " give the matches a 'group', or name their rounds like 'Match day 1'."
    )


# Tables


def standings_title(matches: int) -> str:
    title = ngettext("Standings after {n} match", "Standings after {n} matches", matches)
    return title.format(n=matches)


def table_title(table: Table) -> str:
    if not table.group:
        return standings_title(table.matches)
    if not table.matches:
        return group_title(table.group)
    title = ngettext("{group}, after {n} match", "{group}, after {n} matches", table.matches)
    return title.format(group=group_title(table.group), n=table.matches)


def figure_titles(with_draws: bool = True) -> list[str]:
    draws = [_("Draws")] if with_draws else []
    return [_("Played"), _("Wins"), *draws, _("Losses"), _("For"), _("Against")]


def figures(row: Standing, with_draws: bool = True) -> list[int]:
    draws = [row.drawn] if with_draws else []
    return [row.played, row.won, *draws, row.lost, row.marker_for, row.marker_against]


def entrant_title(by: By) -> str:
    return _("Pair") if by == "pair" else _("Player")


def decided_by(step: TieBreakStep | None) -> str:
    return _(_DECIDED_BY[step]) if step else ""


def standings_grid(table: Table, with_tie_break: bool) -> Grid:
    header = ["", entrant_title(table.by), *figure_titles()]
    rows = [
        [str(row.position), entrant_name(row.entrant), *map(str, figures(row))]
        for row in table.rows
    ]
    if not (with_tie_break and any(row.decided_by for row in table.rows)):
        return Grid(header, rows, "RlRRRRRR")
    for cells, row in zip(rows, table.rows, strict=True):
        cells.append(decided_by(row.decided_by))
    return Grid([*header, _("Tie-break")], rows, "RlRRRRRRl")


def order_sentence(steps: Sequence[TieBreak], with_draws: bool = True) -> str:
    if with_draws and tuple(steps) == Competition().tie_break:
        return _(
            "Order: most wins, then most draws, then marker difference, then marker points for."
            " Those still level share a place."
        )
    later_steps = [_("most draws")] if with_draws else []
    later_steps += (_(_STEPS[step]) for step in sorted(steps, key=lambda step: step == "lots"))
    then = "".join(_(", then {step}").format(step=step) for step in later_steps)
    sentence = _("Order: most wins{then}.").format(then=then)
    if "lots" in steps:
        return sentence
    return sentence + " " + _("Those still level share a place.")


def table_remarks(table: Table, with_draws: bool = True) -> list[str]:
    """How a table is to be read."""
    remarks = [order_sentence(table.tie_break, with_draws)]
    if table.counts_series:
        remarks.append(
            _("A series counts as one win, draw or loss; For and Against add up all its matches.")
        )
    return remarks


def figures_legend(with_draws: bool) -> str:
    if with_draws:
        return _(
            "Played: meetings played. Wins, Draws and Losses: how they ended. For and Against:"
            " marker points."
        )
    return _(
        "Played: meetings played. Wins and Losses: how they ended. For and Against: marker points."
    )


def why_provisional(table: Table) -> str:
    if table.in_doubt:
        return _("This table is provisional: a result is in doubt, and is not counted.")
    if table.provisional:
        return _("First place is provisional: it hangs on a match that may be entered twice.")
    return ""


def who_goes_through(table: Table) -> list[str]:
    """The results of a group's play-offs, and who qualifies from it."""
    sentences = []
    for meeting in table.play_offs:
        first, second = map(short_name, meeting.pairs)
        outcome = series_outcome(meeting.series, (first, second))
        sentences.append(f"{round_title(meeting.round)}: {outcome}")
    return sentences + _cut_sentences(table)


def _cut_sentences(table: Table) -> list[str]:
    cut = table.cut
    if cut is None:
        return []
    sentences = []
    if table.qualify and cut.through:
        pairs = pair_list(row.entrant for row in cut.through)
        sentences.append(_("Qualified: {pairs}.").format(pairs=pairs))
    if cut.needs_play_off and not table.in_doubt:
        pairs = pair_list(row.entrant for row in cut.undecided)
        sentences.append(_("A play-off is needed between: {pairs}.").format(pairs=pairs))
    elif table.qualify and cut.undecided:
        rule = ngettext("The first pair qualifies.", "The first {n} pairs qualify.", table.qualify)
        sentences.insert(0, rule.format(n=table.qualify))
    return sentences


# Grids


def letter(ending: Ending) -> str:
    return _(_LETTERS[ending])


def marks(cell: Sequence[Encounter]) -> list[GridMark]:
    if len(cell) > _MOST_IN_CELL:
        counts = Counter(encounter.ending for encounter in cell)
        return [GridMark(f"{counts[end]}{letter(end)}", end) for end in _LETTERS if counts[end]]
    return [GridMark(score_text(met.score) or letter(met.ending), met.ending) for met in cell]


def grid_legend(table: Table) -> list[str]:
    legend = [_("Each row's results against the pair with that number.")]
    cells = [cell for row in table.grid or () for cell in row]
    if any(len(cell) > _MOST_IN_CELL for cell in cells):
        legend.append(_("W won, D drawn, L lost."))
    elif any(met.score is None for cell in cells for met in cell):
        legend.append(_("W and L are walkovers, won and lost."))
    return legend


def to_play_title(table: Table) -> str:
    count = sum(pending.meetings for pending in table.to_play)
    return _("Still to be played ({n})").format(n=count)


def to_play_lines(table: Table) -> Iterator[str]:
    """A line for each pair, with all the opponents that it has left."""
    rivals: dict[Entrant, list[str]] = {}
    for (first, second), meetings in table.to_play:
        times = f" (x{meetings})" if meetings > 1 else ""
        rivals.setdefault(first, []).append(short_name(second) + times)
        if len(table.to_play) > 1:  # a lone meeting needs only one line
            rivals.setdefault(second, []).append(short_name(first) + times)
    for own, others in rivals.items():
        yield _("{first} against {second}").format(first=short_name(own), second="; ".join(others))
