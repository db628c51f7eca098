"""Tables, grids and rounds in words, as the terminal, the CSV and the page all show them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...game.bidding import Contract
from ...league.entrants import Entrant
from ...league.groups import Encounter, Ending, Table
from ...league.knock_out import KnockOut, Round
from ...league.sections import Section
from ...league.standings import By, Step
from ...league.summary import Summary
from ...records.model import Competition, TieBreak
from ...records.stage_names import is_match_day
from ..description import Grid
from ..language import _, later, ngettext
from ..ruling.match_wording import group_title, round_name, series_outcome
from ..words import all_of, contract_name, score_text
from .notes import FINDING_TITLES

BIDS = (Contract.SOLO, Contract.CUATROLA, Contract.QUINTOLA)
_MOST_IN_CELL = 3
_STEPS: dict[TieBreak, str] = {
    "head_to_head": later("wins among those level"),
    "difference": later("marker difference"),
    "for": later("marker points for"),
}
_DECIDED_BY: dict[Step, str] = {
    "play_off": later("play-off"),
    "head_to_head": later("head to head"),
    "difference": later("difference"),
    "for": later("points for"),
}
# One letter each, for a grid.
_LETTERS: dict[Ending, str] = {"won": later("W"), "drawn": later("D"), "lost": later("L")}


class Mark(NamedTuple):
    """One result in a cell of the grid."""

    text: str
    ending: Ending


def entrant_name(entrant: Entrant) -> str:
    """With its players, where it has a team name too."""
    players = all_of(entrant.shown)
    return f"{entrant.team} ({players})" if entrant.team not in ("", players) else players


def short_name(entrant: Entrant) -> str:
    return entrant.team if entrant.team and not entrant.namesake else entrant_name(entrant)


def standings_title(matches: int) -> str:
    title = ngettext("Standings after {n} match", "Standings after {n} matches", matches)
    return title.format(n=matches)


def table_title(table: Table) -> str:
    if not table.group:
        return standings_title(table.matches)
    title = ngettext("{group}, after {n} match", "{group}, after {n} matches", table.matches)
    return title.format(group=group_title(table.group), n=table.matches)


def figure_titles() -> list[str]:
    return [_("Played"), _("Wins"), _("Draws"), _("Losses"), _("For"), _("Against")]


def entrant_title(by: By) -> str:
    return _("Pair") if by == "pair" else _("Player")


def decided_by(step: Step | None) -> str:
    return _(_DECIDED_BY[step]) if step else ""


def standings_grid(table: Table, summary: Summary) -> Grid:
    header = ["", entrant_title(table.by), *figure_titles()]
    rows = [
        [str(row.position), entrant_name(row.entrant), *map(str, row.figures)] for row in table.rows
    ]
    if summary.plain or not any(row.decided_by for row in table.rows):
        return Grid(header, rows, "RlRRRRRR")
    for cells, row in zip(rows, table.rows, strict=True):
        cells.append(decided_by(row.decided_by))
    return Grid([*header, _("Tie-break")], rows, "RlRRRRRRl")


def order_sentence(steps: Sequence[TieBreak]) -> str:
    if tuple(steps) == Competition().tie_break:
        return _(
            "Order: most wins, then most draws, then marker difference, then marker points for."
            " Those still level share a place."
        )
    then = "".join(_(", then {step}").format(step=_(_STEPS[step])) for step in steps)
    return _("Order: most wins, then most draws{then}. Those still level share a place.").format(
        then=then
    )


def table_remarks(table: Table) -> list[str]:
    """What is said under a table."""
    remarks = [order_sentence(table.tie_break)]
    if table.counts_series:
        remarks.append(
            _("A series counts as one win, draw or loss; For and Against add up all its matches.")
        )
    return remarks


def figures_legend() -> str:
    return _(
        "Played: meetings played. Wins, Draws and Losses: how they ended. For and Against: marker"
        " points."
    )


def in_doubt() -> str:
    return _("Provisional: it hangs on a match that may be entered twice.")


def first_place_doubt(table: Table) -> str:
    sentence = _("First place is provisional: it hangs on a match that may be entered twice.")
    return sentence if table.provisional else ""


def why_no_table(section: Section) -> str:
    """For what looks like a league: some pair plays on after losing, or its rounds are match days."""
    days = any(is_match_day(found.name) or found.name.isdecimal() for found in section.rounds)
    plays_on = any(note.reason == "knocked_out" for note in section.notes)
    if section.tables or not (days or plays_on):
        return ""
    return _(
        "There is no table, because a 'round' with no 'group' is a knock-out round. For a league,"
        " give the matches a 'group', or the competition 'partners: changing'."
    )


def letter(ending: Ending) -> str:
    return _(_LETTERS[ending])


def marks(cell: Sequence[Encounter]) -> list[Mark]:
    if len(cell) > _MOST_IN_CELL:
        counts = Counter(encounter.ending for encounter in cell)
        return [Mark(f"{counts[end]}{letter(end)}", end) for end in _LETTERS if counts[end]]
    return [Mark(score_text(met.score) or letter(met.ending), met.ending) for met in cell]


def grid_legend(table: Table) -> str:
    legend = _("Each row's results against the pair with that number.")
    cells = [cell for row in table.grid or () for cell in row]
    if any(len(cell) > _MOST_IN_CELL for cell in cells):
        return legend + " " + _("W won, D drawn, L lost.")
    if any(met.score is None for cell in cells for met in cell):
        return legend + " " + _("W and L are walkovers, won and lost.")
    return legend


def to_play_title(table: Table) -> str:
    count = sum(pending.meetings for pending in table.to_play)
    return _("Still to be played ({n})").format(n=count)


def to_play_lines(table: Table) -> Iterator[str]:
    """Each pair finds all its opponents on its own line."""
    rivals: dict[Entrant, list[str]] = {}
    for pairs, meetings in table.to_play:
        for own, other in (pairs, pairs[::-1]):
            times = f" (x{meetings})" if meetings > 1 else ""
            rivals.setdefault(own, []).append(short_name(other) + times)
    for own, others in list(rivals.items())[: 1 if len(rivals) == 2 else None]:
        yield _("{first} against {second}").format(first=short_name(own), second="; ".join(others))


def round_title(found: Round) -> str:
    return ", ".join(filter(None, (round_name(found.name), found.date)))


def knock_out_sentence(found: KnockOut) -> str:
    first, second = map(short_name, found.pairs)
    sentence = series_outcome(found.meeting.series, (first, second))
    return f"{sentence} {in_doubt()}" if found.provisional else sentence


def statistics_grid(totals: Counter[str]) -> Grid:
    rows = [[_("Hands scored"), str(totals["hands"]), ""]]
    rows += [
        [contract_name(c), str(totals[c.key]), str(totals[c.key + "_made"])]
        for c in BIDS
        if totals[c.key] or c is not Contract.QUINTOLA
    ]
    if totals["with_cards"] or totals["cantes_20"] or totals["cantes_40"]:
        rows += [
            [_("Cantes of {points}").format(points=n), str(totals[f"cantes_{n}"]), ""]
            for n in (20, 40)
        ]
    rows.append([_("Renuncios"), str(totals["renuncios"]), ""])
    if totals["analysed"]:
        rows.append([_("Hands solved"), str(totals["analysed"]), ""])
        rows += [[_(title), str(totals[kind]), ""] for kind, title in FINDING_TITLES.items()]
    return Grid(["", _("Total"), _("Made")], rows, "lRR")


def has_statistics(summary: Summary) -> bool:
    """A competition kept on slips has no hands to count."""
    return any(summary.totals.values())
