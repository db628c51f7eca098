"""Recognising a drawn meeting in a report that has a substitute in it.

A substitute from outside is known by the partner, in `Entrants`. The cases here need the draw.
"""

from collections.abc import Iterable, Iterator

from ..game.seats import PAIRS
from ..records.stage_names import round_key
from .entrants import Entrants
from .notes import Note
from .reports import Report, by_pairs
from .sides import Side, in_order


def with_substitutes(reports: list[Report], entrants: Entrants) -> list[Report]:
    """The reports, with the same two pairs in all those of one meeting."""
    if entrants.changing:
        return _with_other_players(reports)
    rows = [report for report in reports if report.draws]
    return [
        report
        if entrants.has_entered(*report.sides)
        else _with_borrowed_player(report, rows, entrants)
        for report in reports
    ]


def _with_borrowed_player(report: Report, rows: list[Report], entrants: Entrants) -> Report:
    """A side made of players of two pairs stands for the one that is due to play here."""
    if not report.names_stage:
        return report  # two pairs that swap partners for a friendly look just the same
    for pair in PAIRS:
        own_pairs = entrants.entries_of(report.sides[pair])
        if len(own_pairs) != 2:
            continue
        rival = report.sides[1 - pair]
        due = [side for side in own_pairs if _is_drawn_against(side, rival, report, rows)]
        if not due and report.draws:
            due = [side for side in own_pairs if _lacks_this_row(side, rival, report, rows)]
        if len(due) == 1 and due != [rival]:
            return report.counted_for((due[0], rival) if pair == 0 else (rival, due[0]))
    return report


def _is_drawn_against(side: Side, rival: Side, report: Report, rows: list[Report]) -> bool:
    own_rows = (row for row in rows if in_order(*row.sides) == in_order(side, rival))
    return any(may_be_in_stage(report, row) for row in own_rows)


def _lacks_this_row(side: Side, rival: Side, report: Report, rows: list[Report]) -> bool:
    """Whether a pair's own row may be this one, with the substitute typed over its name."""
    own_rows = [row for row in rows if side in row.sides]
    if report.names_knock_out:
        is_out = any(
            row.names_knock_out and row.winning_side not in (side, None) for row in own_rows
        )
        return not is_out and all(row.stage != report.stage for row in own_rows)
    group, _round = report.stage
    in_group = [row for row in own_rows if row.stage[0] == group]
    return bool(in_group) and all(rival not in row.sides for row in in_group)


def may_be_in_stage(report: Report, row: Report) -> bool:
    """Whether a report names the group and round of a row, or leaves them out."""
    return all(own in ("", drawn) for own, drawn in zip(report.stage, row.stage, strict=True))


def _with_other_players(reports: list[Report]) -> list[Report]:
    """Where partners change, an open row takes the players of a result that has three of its four.

    The table is by player, so it is the substitute who is credited.
    """
    between = by_pairs(report for report in reports if report.resting is None)
    unplayed = [own[0] for own in between.values() if all(_is_empty_row(one) for one in own)]
    played_by: dict[tuple[tuple[Side, Side], str], tuple[Side, Side]] = {}
    for own in between.values():
        if any(report.draws for report in own):
            continue
        rows = [row for row in unplayed if _is_one_player_away(own[0], row)]
        if len(rows) == 1:
            played_by[in_order(*rows[0].sides), round_key(rows[0].round)] = own[0].sides
    rewritten = []
    for report in reports:
        sides = played_by.get((in_order(*report.sides), round_key(report.round)))
        rewritten.append(report._replace(sides=sides) if sides else report)
    return rewritten


def _is_empty_row(report: Report) -> bool:
    return report.draws and not report.claims_result


def _is_one_player_away(report: Report, row: Report) -> bool:
    players = {key for side in report.sides for key in side}
    drawn = {key for side in row.sides for key in side}
    same_rivals = bool(set(report.sides) & set(row.sides))
    return same_rivals and len(drawn - players) == 1 and may_be_in_stage(report, row)


def substitute_notes(reports: Iterable[Report], entrants: Entrants) -> Iterator[Note]:
    """A note for the first of these reports in which each substitute plays."""
    named = set()
    for report in reports:
        for seated, side in zip(report.seated or (), report.sides, strict=False):
            substitutes = set(seated) - set(side)
            absent = set(side) - set(seated)
            if len(substitutes) == len(absent) == len(side) - 1 == 1 and seated not in named:
                named.add(seated)
                names = entrants.spelled([*substitutes, *absent])
                yield Note("substitute", report.place, names=names)
