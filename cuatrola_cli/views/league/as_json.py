"""A season as JSON."""

from collections import Counter
from collections.abc import Sequence

from ...league.entrants import Entrant
from ...league.findings import FINDINGS, Finding
from ...league.groups import Table
from ...league.knock_out import KnockOut, Round
from ...league.sections import Pending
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
    champions = [section.champion for section in summary.sections]
    lines[-1] |= {
        "champion": entrant_json(champions[0]) if len(champions) == 1 and champions[0] else None,
        "fixtures": [fixture_json(f) for section in summary.sections for f in section.pending],
        "rounds": [_round(found) for found in summary.rounds],
        "statistics": _statistics(summary.totals),
        "notes": [_note(note) for note in all_notes(summary, on_documents)],
    }
    return lines


def fixture_json(meeting: Pending) -> Json:
    group, round_name, table, pairs = meeting
    return {
        "group": group or None,
        "round": round_name or None,
        "table": int(table) if table.isdecimal() else table or None,
        "pairs": list(map(entrant_json, pairs)),
    }


def _given(**values: str | None) -> Json:
    return {key: value for key, value in values.items() if value}


def _table(table: Table, summary: Summary) -> Json:
    line: Json = {
        **_given(competition=table.competition, group=table.group),
        "by": table.by,
        "matches": table.matches,
        "standings": [_row(row, summary.plain) for row in table.rows],
    }
    if table.provisional:
        line["provisional"] = True
    if table.grid:
        line["grid"] = [[[met._asdict() for met in cell] for cell in row] for row in table.grid]
        line["to_play"] = [
            {"pairs": list(map(entrant_json, pairs)), "meetings": meetings}
            for pairs, meetings in table.to_play
        ]
    return line


def entrant_json(entrant: Entrant) -> Json:
    return {"players": entrant.players, **_given(team=entrant.team)}


def _row(row: Standing, plain: bool) -> Json:
    return {
        "position": row.position,
        **entrant_json(row.entrant),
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
        "pairs": list(map(entrant_json, found.pairs)),
        "winner": series.winner,
        "wins": series.wins,
        "results": series.markers,
        "walkover": series.walkover,
        **({"provisional": True} if found.provisional else {}),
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
