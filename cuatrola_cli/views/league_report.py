"""A season in words and tables, on the terminal and as JSON."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from ..game.bidding import Contract
from ..league.findings import FINDINGS, Finding
from ..league.season import Place, Season
from ..league.standings import Standing, probable_duplicates, similar_names, standings
from ..referee.match_ruling import Ruled
from ..referee.ruling import HandRuling
from .as_json import Json
from .errors.messages import problem_message
from .grids import Grid
from .language import _, later, ngettext
from .match_wording import odd_slip_sentence
from .ruling_wording import fault_sentence
from .streams import harmless
from .terminal import QUIET, STRONG, Terminal
from .words import all_of, contract_name

_LEFT_OUT = {
    "single_hand": later("a single hand, not a match"),
    "unfinished": later("the match is unfinished"),
    "unnamed": later("the players are not named"),
}
_FINDING_TITLES = {
    "thrown_away": later("Bids that failed though they could be made"),
    "let_through": later("Bids made that the best defence beats"),
    "uncalled": later("Cuatrolas that were there but not called"),
}
_BIDS = (Contract.SOLO, Contract.CUATROLA, Contract.QUINTOLA)


class Note(NamedTuple):
    kind: str
    place: Place
    words: str


@dataclass
class Report:
    """A season, with its errors, faults and findings already in words: rulings are not kept."""

    season: Season = field(default_factory=Season)
    notes: list[Note] = field(default_factory=list)

    def add(self, ruled: Ruled) -> None:
        for found in ruled.problems:
            self.notes.append(Note("error", Place(ruled.file, found.line), problem_message(found)))
        if ruled.ruling:
            self.season.add(ruled.file, ruled.ruling)
            if ruled.ruling.odd_slip:
                place = Place(ruled.file, ruled.ruling.record.lines["result"])
                self.notes.append(Note("odd_result", place, odd_slip_sentence(ruled.ruling)))
            for hand in ruled.ruling.hands:
                for fault in hand.faults:
                    self.notes.append(
                        Note("fault", Place(ruled.file, fault.line), fault_sentence(fault, hand))
                    )

    def add_findings(self, file: str, hand: HandRuling, findings: list[Finding]) -> None:
        self.season.totals["analysed"] += 1
        for kind, bid in findings:
            self.season.totals[kind] += 1
            words = _("hand {number}, {contract} for {player}").format(
                number=hand.number,
                contract=contract_name(bid.contract),
                player=hand.players[bid.seat],
            )
            self.notes.append(Note(kind, Place(file, hand.record.line), words))

    def merge(self, other: "Report") -> None:
        self.season.merge(other.season)
        self.notes += other.notes


def place_text(place: Place) -> str:
    return f"{place.file}:{place.line}" if place.line else place.file


def all_notes(report: Report, where: Callable[[Place], str] = place_text) -> Iterator[Note]:
    matches = report.season.matches
    yield from report.notes
    for place, why in report.season.left_out:
        yield Note("left_out", place, _(_LEFT_OUT[why]))
    for repeat, original in probable_duplicates(matches):
        words = _("the same pairs and results as {place}; both are counted").format(
            place=where(original)
        )
        yield Note("duplicate", repeat, words)
    for first, second in similar_names(matches):
        words = _(
            "'{second}' differs by one letter from '{first}' ({place}); they count as two players"
        )
        yield Note(
            "similar_name",
            second.first_seen,
            words.format(first=first.name, second=second.name, place=where(first.first_seen)),
        )


def note_groups(
    report: Report, where: Callable[[Place], str] = place_text
) -> list[tuple[str, list[Note]]]:
    titles = {
        "error": _("Left out for an error"),
        "left_out": _("Left out of the standings"),
        "similar_name": _("Names to check"),
        "odd_result": _("Results to check"),
        "duplicate": _("Probable duplicates"),
        "fault": _("Faults"),
        **{kind: _(title) for kind, title in _FINDING_TITLES.items()},
    }
    groups: dict[str, list[Note]] = {kind: [] for kind in titles}
    for note in all_notes(report, where):
        groups[note.kind].append(note)
    return [
        (f"{titles[kind]} ({len(notes)})", _merged(notes))
        for kind, notes in groups.items()
        if notes
    ]


def _merged(notes: list[Note]) -> list[Note]:
    """One note for a run that says the same about one file, such as a file of single hands."""
    merged = []
    for _same, run in groupby(notes, key=lambda note: (note.place.file, note.words)):
        first, *others = run
        if others:
            also = ngettext(
                "{words} (also line {lines})", "{words} (also lines {lines})", len(others)
            )
            lines = ", ".join(str(note.place.line) for note in others)
            first = first._replace(words=also.format(words=first.words, lines=lines))
        merged.append(first)
    return merged


def standings_grid(rows: list[Standing], by: str) -> Grid:
    header = [
        "",
        _("Pair") if by == "pair" else _("Player"),
        _("Played"),
        _("Wins"),
        _("Draws"),
        _("Losses"),
        _("For"),
        _("Against"),
    ]
    cells = [[str(row.position), all_of(row.names), *map(str, figures(row))] for row in rows]
    return Grid(header, cells, "RlRRRRRR")


def figures(row: Standing) -> tuple[int, ...]:
    return row.played, row.won, row.drawn, row.lost, row.marker_for, row.marker_against


def tie_break() -> str:
    return _(
        "Order: most wins, then most draws, then marker difference, then marker points for. Those still level share a place."
    )


def season_title(season: Season) -> str:
    count = len(season.matches)
    return ngettext("Standings after {n} match", "Standings after {n} matches", count).format(
        n=count
    )


def statistics_grid(season: Season) -> Grid:
    totals = season.totals
    rows = [[_("Hands scored"), str(totals["hands"]), ""]]
    rows += [[contract_name(c), str(totals[c.key]), str(totals[c.key + "_made"])] for c in _BIDS]
    rows += [
        [_("Cantes of {points}").format(points=n), str(totals[f"cantes_{n}"]), ""] for n in (20, 40)
    ]
    rows.append([_("Renuncios"), str(totals["renuncios"]), ""])
    if totals["analysed"]:
        rows.append([_("Hands solved"), str(totals["analysed"]), ""])
        rows += [[_(title), str(totals[kind]), ""] for kind, title in _FINDING_TITLES.items()]
    return Grid(["", _("Total"), _("Made")], rows, "lRR")


def _show_note(out: Terminal, note: Note) -> None:
    """The place is never wrapped, so that it can be copied."""
    place = harmless(f"  {place_text(note.place)}:")
    line = f"{place} {harmless(note.words)}"
    print(line if cell_len(line) <= out.width else place)
    if cell_len(line) > out.width:
        out.say(note.words, margin="    ")


def show_season(out: Terminal, report: Report, by: str) -> None:
    season = report.season
    out.say(season_title(season), STRONG)
    if season.matches:
        out.table(*standings_grid(standings(season.matches, by), by))
        out.say(tie_break(), QUIET, "  ")
    for title, notes in note_groups(report):
        out.heading(title)
        for note in notes:
            _show_note(out, note)
    out.heading(_("Statistics of every hand read"))
    out.table(*statistics_grid(season))


def finding_json(finding: Finding, hand: HandRuling) -> Json:
    player, contract = hand.players[finding.bid.seat], finding.bid.contract.key
    return {"hand": hand.number, "kind": finding.kind, "player": player, "contract": contract}


def season_json(report: Report, by: str) -> Json:
    totals = report.season.totals
    keys = ("played", "won", "drawn", "lost", "for", "against")
    return {
        "by": by,
        "matches": len(report.season.matches),
        "standings": [
            {
                "position": row.position,
                "players": row.names,
                **dict(zip(keys, figures(row), strict=True)),
            }
            for row in standings(report.season.matches, by)
        ],
        "statistics": {
            "hands": totals["hands"],
            "bids": {
                c.key: {"called": totals[c.key], "made": totals[c.key + "_made"]} for c in _BIDS
            },
            "cantes": {"20": totals["cantes_20"], "40": totals["cantes_40"]},
            "renuncios": totals["renuncios"],
            **({key: totals[key] for key in ("analysed", *FINDINGS)} if totals["analysed"] else {}),
        },
        "notes": [
            {
                "kind": note.kind,
                "file": note.place.file,
                "line": note.place.line,
                "message": note.words,
            }
            for note in all_notes(report)
        ],
    }
