"""A season as JSON."""

from collections.abc import Sequence

from ...league.draw_lines import DrawLine
from ...league.entrants import Entrant
from ...league.findings import Finding
from ...league.groups import Table
from ...league.knock_out import Stage, Tie
from ...league.meetings import Doubt, Meeting
from ...league.standings import Standing
from ...league.summary import Summary
from ...referee.ruling import HandRuling
from ..as_json import Json
from .doubts import doubt_lines
from .notes import Worded, all_notes
from .statistics import statistics_json


def finding_json(finding: Finding, hand: HandRuling) -> Json:
    return {
        "hand": hand.number,
        "kind": finding.kind,
        "player": hand.players[finding.bid.seat],
        "contract": finding.bid.contract.key,
    }


def season_json(summary: Summary, on_hands: Sequence[Worded]) -> list[Json]:
    """A line for each table. The last also has what belongs to the whole run."""
    tournaments = summary.tournaments
    lines = [_table(table, summary.plain) for table in summary.tables]
    if not lines:
        lines.append({"by": summary.by, "matches": 0, "standings": []})
    champion = tournaments[0].champion if len(tournaments) == 1 else None
    lines[-1] |= {
        "champion": entrant_json(champion) if champion else None,
        "fixtures": [fixture_json(meeting) for own in tournaments for meeting in own.pending],
        "rounds": [
            _round(stage, own.name)
            for own in tournaments
            for stage in own.rounds
            if any(tie.results for tie in stage.ties)
        ],
        "friendlies": sum(len(own.friendlies) for own in tournaments),
        "doubts": [_doubt(doubt) for doubt in summary.doubts],
        "statistics": statistics_json(summary.totals),
        "notes": [_note(note) for note in all_notes(summary, on_hands)],
    }
    return lines


def fixture_json(meeting: Meeting | DrawLine) -> Json:
    table = str(meeting.table or "")
    return {
        "group": meeting.group or None,
        "round": meeting.round or None,
        "table": int(table) if table.isdecimal() else table or None,
        "pairs": [entrant_json(pair) for pair in meeting.pairs],
    }


def entrant_json(entrant: Entrant) -> Json:
    return {"players": entrant.players, **_if_given(team=entrant.team)}


def _if_given(**values: str | bool | None) -> Json:
    return {key: value for key, value in values.items() if value}


def _table(table: Table, plain: bool) -> Json:
    line: Json = {
        **_if_given(competition=table.competition, group=table.group),
        "by": table.by,
        "matches": table.matches,
        "standings": [_row(row, plain) for row in table.rows],
        **_if_given(provisional=table.provisional),
    }
    if table.cut and table.qualify:
        line["qualified"] = [entrant_json(row.entrant) for row in table.cut.through]
    if table.cut and table.cut.needs_play_off:
        line["play_off"] = [entrant_json(row.entrant) for row in table.cut.undecided]
    if table.grid:
        line["grid"] = [[[met._asdict() for met in cell] for cell in row] for row in table.grid]
        line["to_play"] = [
            {"pairs": [entrant_json(pair) for pair in pairs], "meetings": meetings}
            for pairs, meetings in table.to_play
        ]
    return line


def _row(row: Standing, plain: bool) -> Json:
    return {
        "position": row.position,
        **entrant_json(row.entrant),
        "played": row.played,
        "won": row.won,
        "drawn": row.drawn,
        "lost": row.lost,
        "for": row.marker_for,
        "against": row.marker_against,
        **_if_given(tie_break=None if plain else row.decided_by),
    }


def _round(stage: Stage, competition: str) -> Json:
    return {
        **_if_given(competition=competition),
        "round": stage.name,
        "date": stage.date or None,
        "series": [_series(meeting, tie) for tie in stage.ties for meeting in tie.results],
    }


def _series(meeting: Meeting, tie: Tie) -> Json:
    series = meeting.series
    return {
        "pairs": [entrant_json(pair) for pair in meeting.pairs],
        "winner": series.winner,
        "wins": series.wins,
        "results": series.markers,
        "walkover": series.walkover,
        **_if_given(provisional=tie.provisional),
    }


def _doubt(doubt: Doubt) -> Json:
    return {
        "kind": doubt.kind,
        "message": " ".join(line.strip() for line in doubt_lines(doubt)),
        "sources": [place._asdict() for place in doubt.places],
    }


def _note(note: Worded) -> Json:
    return {
        "kind": note.kind,
        **_if_given(reason=note.reason),
        "file": note.place.file,
        "line": note.place.line,
        "message": note.words,
    }
