"""Meetings, which own their reports, and the doubts that reports can raise."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from ..game.series import Marker, Series
from ..records.stage_names import group_key, round_key
from .entrants import Entrant
from .notes import Note, Place
from .reports import Report
from .sides import Side, in_order

MeetingState = Literal["open", "result", "doubt"]
DoubtKind = Literal[
    # About the result of one meeting
    "disagree",
    "maybe_twice",
    "odd_score",
    "extra_meeting",
    "which_meeting",
    # About who belongs in a knock-out round
    "wrong_pairs",
    "left_out",
    "unsettled",
    "no_room",
    "twice_in_round",
    # About who takes part, and what could not be read
    "not_entered",
    "two_groups",
    "team_twice",
    "unreadable",
]


@dataclass(slots=True, eq=False)
class Meeting:
    """One match, or one series, between two pairs."""

    pairs: tuple[Entrant, Entrant]
    place: Place  # of the row that drew it, or else of its first report
    group: str
    round: str
    table: str
    is_knock_out: bool
    drawn: bool
    reports: list[Report] = field(default_factory=list)
    state: MeetingState = "open"
    series: Series = Series()  # noqa: RUF009 (it cannot change) - from the first pair's side
    credit: Marker = (0, 0)  # the marker for a walkover, the winner's first
    sides: tuple[Side, Side] = field(init=False)

    def __post_init__(self) -> None:
        self.sides = self.pairs[0].side, self.pairs[1].side

    @property
    def key(self) -> str:
        """Text that names this meeting, and stays the same as its results come in."""
        first, second = in_order(*self.sides)
        return repr((group_key(self.group), round_key(self.round), first, second))

    @property
    def best_of(self) -> int | None:
        return self.series.best_of

    @property
    def winner(self) -> Entrant | None:
        if self.state != "result" or self.series.winner is None:
            return None
        return self.pairs[self.series.winner]

    @property
    def in_play(self) -> list[Report]:
        """The matches that are being kept for it, and are not over."""
        return [report for report in self.reports if report.form == "kept" and not report.finished]

    @property
    def matches(self) -> int:
        """How many matches count, a walkover being one."""
        played = len(self.series.markers)
        return played + 1 if self.series.walkover else played

    @property
    def marker(self) -> Marker:
        """Each pair's points in all the matches, with what a walkover is worth."""
        return points_of(self.series, self.credit)

    @property
    def date(self) -> str:
        return next((report.date for report in self.reports if report.date), "")


def points_of(series: Series, credit: Marker) -> Marker:
    first, second = series.marker
    winners, losers = credit
    if series.walkover_by == 0:
        return first + winners, second + losers
    if series.walkover_by == 1:
        return first + losers, second + winners
    return first, second


@lru_cache(maxsize=4096)
def series_after(series: Series, markers: tuple[Marker, ...]) -> Series:
    """`Series.after`, shared among the many meetings of a season that end alike."""
    return series.after(markers)


def unfinished_series_note(meeting: Meeting) -> Note:
    series = meeting.series
    if series.best_of is None:
        return Note("series_level", meeting.place, score=series.wins)
    return Note("series_unfinished", meeting.place, score=series.wins, number=series.best_of)


class Doubt(NamedTuple):
    """Something that the organiser must settle, because the files allow more than one answer."""

    kind: DoubtKind
    places: tuple[Place, ...]  # its sources
    meeting: Meeting | None = None
    reports: tuple[Report, ...] = ()  # those to choose between
    round: str = ""  # the knock-out round that it is about
    pairs: tuple[Entrant, ...] = ()
    missing: tuple[Entrant, ...] = ()  # those who belong in the round, and are not in it
    decisive: bool = True  # whether it could change who goes through, or the champion


def doubt_about(meeting: Meeting, kind: DoubtKind, reports: list[Report]) -> Doubt:
    return Doubt(
        kind,
        places=tuple(report.place for report in reports),
        meeting=meeting,
        reports=tuple(reports),
        round=meeting.round if meeting.is_knock_out else "",
        pairs=meeting.pairs,
    )


class Bye(NamedTuple):
    """A pair, or a player, that is drawn to rest."""

    pair: Entrant
    place: Place
    group: str
    round: str
    is_knock_out: bool
    drawn: bool


class ProbableDuplicates(NamedTuple):
    """Two pairs' meetings as they are counted, and as they would be without the likely copies."""

    as_counted: list[Meeting]
    without_them: list[Meeting]


@dataclass
class Programme:
    """The reports of one competition, each given to its meeting or set aside."""

    meetings: list[Meeting] = field(default_factory=list)
    byes: list[Bye] = field(default_factory=list)
    friendlies: list[Report] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    # Only without entries is a probable duplicate counted.
    duplicates: dict[tuple[Side, Side], ProbableDuplicates] = field(default_factory=dict)
