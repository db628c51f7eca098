"""A season as JSON."""

from collections import Counter
from collections.abc import Sequence

from ...league.entrants import Entrant
from ...league.findings import FINDINGS, Finding
from ...league.stages import KnockOut, Round, Table
from ...league.standings import Standing
from ...league.summary import Summary
from ...referee.ruling import HandRuling
from ..as_json import Json
from .notes import Worded, all_notes
from .wording import BIDS

_FIGURES = ("played", "won", "drawn", "lost", "for", "against")


def finding_json(finding: Finding, hand: HandRuling) -> Json:
    player, contract = hand.players[finding.bid.seat], finding.bid.contract.key
    return {"hand": hand.number, "kind": finding.kind, "player": player, "contract": contract}


def season_json(summary: Summary, on_documents: Sequence[Worded]) -> list[Json]:
    """A line for each table. The last has what belongs to the whole run too."""
    lines = [_table(table, summary) for table in summary.tables]
    lines = lines or [{"by": summary.by, "matches": 0, "standings": []}]
    lines[-1] |= {
        "rounds": [_round(found) for found in summary.rounds],
        "statistics": _statistics(summary.totals),
        "notes": [_note(note) for note in all_notes(summary, on_documents)],
    }
    return lines


def _given(**values: str | None) -> Json:
    return {key: value for key, value in values.items() if value}


def _table(table: Table, summary: Summary) -> Json:
    line: Json = {
        **_given(competition=table.competition, group=table.group),
        "by": summary.by,
        "matches": table.matches,
        "standings": [_row(row, summary.plain) for row in table.rows],
    }
    if table.grid:
        line["grid"] = [[[met._asdict() for met in cell] for cell in row] for row in table.grid]
        line["to_play"] = [
            {"pairs": list(map(_entrant, pairs)), "meetings": meetings}
            for pairs, meetings in table.to_play
        ]
    return line


def _entrant(entrant: Entrant) -> Json:
    return {"players": entrant.players, **_given(team=entrant.team)}


def _row(row: Standing, plain: bool) -> Json:
    return {
        "position": row.position,
        **_entrant(row.entrant),
        **dict(zip(_FIGURES, row.figures, strict=True)),
        **_given(tie_break=None if plain else row.decided_by),
    }


def _round(found: Round) -> Json:
    return {
        **_given(competition=found.competition),
        "round": found.name,
        "date": found.date or None,
        "series": [_knock_out(series) for series in found.series],
    }


def _knock_out(found: KnockOut) -> Json:
    series = found.meeting.series
    return {
        "pairs": list(map(_entrant, found.pairs)),
        "winner": series.winner,
        "wins": series.wins,
        "results": series.markers,
        "walkover": series.walkover,
    }


def _statistics(totals: Counter[str]) -> Json:
    return {
        "hands": totals["hands"],
        "bids": {c.key: {"called": totals[c.key], "made": totals[c.key + "_made"]} for c in BIDS},
        "cantes": {"20": totals["cantes_20"], "40": totals["cantes_40"]},
        "renuncios": totals["renuncios"],
        **({key: totals[key] for key in ("analysed", *FINDINGS)} if totals["analysed"] else {}),
    }


def _note(note: Worded) -> Json:
    place = {"file": note.place.file, "line": note.place.line}
    return {"kind": note.kind, **_given(reason=note.reason), **place, "message": note.words}
