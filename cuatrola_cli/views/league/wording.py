"""Tables, grids and rounds in words, as the terminal, the CSV and the page all show them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...game.bidding import Contract
from ...league.entrants import Entrant
from ...league.stages import Encounter, Ending, KnockOut, Round, Table
from ...league.standings import By
from ...league.summary import Summary
from ...records.model import Competition, TieBreak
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
_DECIDED_BY: dict[TieBreak, str] = {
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
    players = all_of(entrant.players)
    return f"{entrant.team} ({players})" if entrant.team not in ("", players) else players


def short_name(entrant: Entrant) -> str:
    return entrant.team or all_of(entrant.players)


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


def decided_by(step: TieBreak | None) -> str:
    return _(_DECIDED_BY[step]) if step else ""


def standings_grid(table: Table, summary: Summary) -> Grid:
    header = ["", entrant_title(summary.by), *figure_titles()]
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
            "Order: most wins, then most draws, then marker difference, then marker points for. Those still level share a place."
        )
    then = "".join(_(", then {step}").format(step=_(_STEPS[step])) for step in steps)
    return _("Order: most wins, then most draws{then}. Those still level share a place.").format(
        then=then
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
    for first, pending in groupby(table.to_play, lambda found: found.pairs[0]):
        others = "; ".join(
            short_name(pairs[1]) + (f" (x{meetings})" if meetings > 1 else "")
            for pairs, meetings in pending
        )
        yield _("{first} against {second}").format(first=short_name(first), second=others)


def round_title(found: Round) -> str:
    return ", ".join(filter(None, (round_name(found.name), found.date)))


def knock_out_sentence(found: KnockOut) -> str:
    first, second = map(short_name, found.pairs)
    return series_outcome(found.meeting.series, (first, second))


def statistics_grid(totals: Counter[str]) -> Grid:
    rows = [[_("Hands scored"), str(totals["hands"]), ""]]
    rows += [[contract_name(c), str(totals[c.key]), str(totals[c.key + "_made"])] for c in BIDS]
    rows += [
        [_("Cantes of {points}").format(points=n), str(totals[f"cantes_{n}"]), ""] for n in (20, 40)
    ]
    rows.append([_("Renuncios"), str(totals["renuncios"]), ""])
    if totals["analysed"]:
        rows.append([_("Hands solved"), str(totals["analysed"]), ""])
        rows += [[_(title), str(totals[kind]), ""] for kind, title in FINDING_TITLES.items()]
    return Grid(["", _("Total"), _("Made")], rows, "lRR")


def has_statistics(summary: Summary) -> bool:
    """A competition kept on slips has no hands to count."""
    return summary.plain or any(summary.totals.values())
