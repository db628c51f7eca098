"""What one row, slip or kept match says about two pairs."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from ..game.rules import Rules
from ..game.seats import Pair
from ..game.series import Marker, Series
from ..records.model import Record
from ..records.stage_names import group_key, is_bye, is_match_day, round_key
from ..records.vocabulary import name_key, unquoted
from ..referee.match_ruling import Result, Ruling
from .notes import Note, Place
from .sides import NO_SIDE, Side, in_order, side_key

T = TypeVar("T")
Results = tuple[Result, ...]
Form = Literal["row", "slip", "kept"]  # a row of a sheet; a result alone; a match hand by hand


class Report(NamedTuple):
    place: Place
    form: Form
    # Who
    sides: tuple[Side, Side]
    players: tuple[str, ...]
    teams: tuple[str, str]
    written: tuple[str, str]  # each pair as it was typed
    paired: bool  # whether the record has `pairs`, and not `players`
    # Where and when
    group: str
    round: str
    table: str
    date: str
    number: str  # of the match within its series
    # On what terms
    rules: Rules
    length_stated: bool
    best_of: int | None
    friendly: bool
    corrects: bool
    # What happened
    results: Results  # the finished matches
    odd: Results  # those of them that do not fit the usual target
    impossible: Results  # what was written in place of a marker, and cannot be one
    is_series: bool  # whether it was written with `results`
    walkover: bool
    winner: Pair | None
    hands: int | None  # a fingerprint of the hands of a finished kept match
    is_fixture: bool  # whether it has no result yet, or has the table number of a draw
    seated: tuple[Side, Side] | None = None  # those named, if `sides` are the pairs they stand for

    @property
    def stage(self) -> tuple[str, str]:
        """The keys of its group and its round."""
        return group_key(self.group), round_key(self.round)

    @property
    def names_stage(self) -> bool:
        return bool(self.group or self.round)

    @property
    def names_knock_out(self) -> bool:
        return bool(self.round) and not self.group and not is_match_day(self.round)

    @property
    def finished(self) -> bool:
        return bool(self.results) or self.walkover

    @property
    def claims_result(self) -> bool:
        return bool(self.results or self.impossible) or self.walkover

    @property
    def draws(self) -> bool:
        """Whether the report says who is to meet. A drawn sheet's row does, even with a result."""
        if self.form == "row" and self.names_stage:
            return True
        return self.is_fixture and not self.claims_result

    @property
    def resting(self) -> Side | None:
        """The pair that has a bye, if this is one."""
        first, second = self.sides
        if first and second:
            return None
        return first or second

    @property
    def winning_side(self) -> Side | None:
        return None if self.winner is None else self.sides[self.winner]

    @property
    def plain(self) -> bool:
        """Whether this is a match with nothing of a competition about it."""
        return not (
            self.names_stage or self.best_of or self.paired or self.is_series or self.walkover
        )

    def counted_for(self, sides: tuple[Side, Side]) -> "Report":
        return self._replace(sides=sides, seated=self.seated or self.sides)

    def markers_for(self, side: Side) -> list[Marker]:
        """The results of its matches, with this pair's points first."""
        if self.sides[0] == side:
            return [result.marker for result in self.results]
        return [(result.marker[1], result.marker[0]) for result in self.results]

    def series_for(self, side: Side) -> Series:
        """What it says, taken as a series of its own, from this pair's side."""
        series = Series().after(self.markers_for(side))
        if not self.walkover:
            return series
        return series.given_to(None if self.winner is None else int(self.winning_side != side))


def report_of(place: Place, ruling: Ruling, in_sheet: bool) -> Report:
    record = ruling.record
    players = record.players
    paired = record.paired
    sides = _side(players[0], players[2], paired), _side(players[1], players[3], paired)
    is_a_bye = NO_SIDE in sides
    results, odd = _played_and_odd(ruling.results, ruling.rules)
    impossible = tuple(ruling.impossible_results) if odd else ()
    hands = None
    if is_a_bye or impossible:
        results, odd = (), ()
    elif ruling.over and not record.is_slip:
        results = (Result(ruling.marker, record.line),)
        hands = _fingerprint(ruling, sides)
    return Report(
        place=place,
        form=_form(record, in_sheet),
        sides=sides,
        players=players,
        teams=record.teams,
        written=record.written,
        paired=paired,
        group=_tidy(record.group),
        round=_tidy(record.round),
        table=record.table,
        date=record.date,
        number=record.place_in_series,
        rules=ruling.rules,
        length_stated=ruling.length_stated,
        best_of=record.best_of,
        friendly=record.friendly,
        corrects=record.corrects,
        results=results,
        odd=odd,
        impossible=impossible,
        is_series=bool(record.results),
        walkover=record.walkover is not None and not is_a_bye,
        winner=ruling.winner,
        hands=hands,
        is_fixture=paired and (bool(record.table) or record.is_fixture),
    )


@lru_cache(maxsize=16384)
def _side(first: str, second: str, paired: bool) -> Side:
    if paired and not second and is_bye(first):
        return NO_SIDE
    return side_key((first, second))


@lru_cache(maxsize=4096)
def _played_and_odd(results: Results, rules: Rules) -> tuple[Results, Results]:
    played = tuple(result for result in results if not result.not_played(rules))
    return played, tuple(result for result in played if result.odd(rules))


def _form(record: Record, in_sheet: bool) -> Form:
    if in_sheet:
        return "row"
    return "slip" if record.is_slip or record.is_fixture else "kept"


@lru_cache(maxsize=4096)
def _tidy(name: str) -> str:
    if not name_key(name):
        return ""
    return " ".join(unquoted(name).split()).rstrip(". ")


def _fingerprint(ruling: Ruling, sides: tuple[Side, Side]) -> int:
    """A number that is the same for the same hands, whichever pair is listed first."""
    hands = []
    for hand in ruling.hands:
        marker = hand.outcome.marker if sides[0] < sides[1] else hand.outcome.marker[::-1]
        cards = tuple(tuple(trick.cards) for trick in hand.tricks)
        hands.append((marker, cards))
    return hash(tuple(hands))  # the hash of numbers, unlike that of text, suits every process


def compacted(report: Report) -> Report:
    """The same report, sharing its names with the others, whichever process it came from."""
    return report._replace(
        sides=(_shared(report.sides[0]), _shared(report.sides[1])),
        players=tuple(map(sys.intern, report.players)),
        written=(sys.intern(report.written[0]), sys.intern(report.written[1])),
        teams=_shared(report.teams),
        rules=_shared(report.rules),
    )


@lru_cache(maxsize=65536)
def _shared(value: T) -> T:
    return value


def by_pairs(reports: Iterable[Report]) -> dict[tuple[Side, Side], list[Report]]:
    """The reports about each two pairs, in the order given."""
    between: dict[tuple[Side, Side], list[Report]] = {}
    for report in reports:
        between.setdefault(in_order(*report.sides), []).append(report)
    return between


def odd_result_notes(report: Report) -> list[Note]:
    return [
        Note("odd_result", Place(report.place.file, line), score=marker, rules=report.rules)
        for marker, line in report.odd
    ]


def impossible_result_notes(report: Report) -> list[Note]:
    return [
        Note("no_marker", Place(report.place.file, line), score=marker, rules=report.rules)
        for marker, line in report.impossible
    ]
