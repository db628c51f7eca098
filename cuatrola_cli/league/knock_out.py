"""The stages of a competition, and the knock-out rounds among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..game.series import Series
from ..records.stage_names import (
    FINAL,
    PRELIMINARY,
    THIRD_PLACE,
    is_for_losers,
    knock_out_rank,
    places_in,
    round_key,
    round_number,
    without_turn,
)
from .dates import date_order, earliest, sorted_where_known, unsure_dates
from .entrants import Entrant, Entrants
from .meetings import Bye, Meeting, Programme
from .natural_order import ReadingOrder
from .notes import Note, Place
from .sides import Side, in_order

StageKind = Literal["groups", "knock_out", "match_day"]
THIRD_PLACE_NAME = "Third place"


class Tie(NamedTuple):
    """A place in the bracket: a meeting, played or not, or a bye."""

    pairs: tuple[Entrant, ...]
    place: Place
    drawn: bool
    meetings: list[Meeting]  # without entries, two pairs may meet several times in a round
    through: Side | None
    settled: bool  # it may be so with nobody through, where both pairs lose or leave
    provisional: bool = False  # whether its winner hangs on a probable duplicate

    @property
    def sides(self) -> list[Side]:
        return [pair.side for pair in self.pairs]

    @property
    def results(self) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.state == "result"]

    @property
    def is_unopposed(self) -> bool:
        """Whether it was settled with no result: by a bye, or by a pair's withdrawal."""
        reports = [report for meeting in self.meetings for report in meeting.reports]
        return self.settled and not any(report.claims_result for report in reports)


@dataclass(eq=False)
class Stage:
    """The groups, one knock-out round, or one match day of changing partners."""

    kind: StageKind
    name: str  # the groups have none
    meetings: list[Meeting]
    resting: list[Entrant] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)  # of a knock-out round, in the bracket's order
    date: str = ""
    for_losers: bool = False

    @property
    def sides(self) -> set[Side]:
        return {side for tie in self.ties for side in tie.sides}

    @property
    def losers(self) -> set[Side]:
        settled = [tie for tie in self.ties if tie.settled]
        return {side for tie in settled for side in tie.sides if side != tie.through}

    @property
    def is_final(self) -> bool:
        return round_key(self.name) == FINAL and len(self.ties) == 1


def knock_out_rounds(programme: Programme, entrants: Entrants, order: ReadingOrder) -> list[Stage]:
    """The rounds in order of play: as their names say, else by date, else the largest first."""
    lines: list[Meeting | Bye] = [*programme.meetings, *programme.byes]
    by_round: dict[str, list[Meeting | Bye]] = {}
    knock_out = [line for line in lines if line.is_knock_out]
    for line in sorted(knock_out, key=lambda line: order.of(line.place)):
        by_round.setdefault(round_key(line.round), []).append(line)
    rounds = [
        _round(without_turn(own[0].round), _ties(own, programme, entrants))
        for own in by_round.values()
    ]
    rounds = _in_order_of_play(_with_third_place_apart(rounds), programme.notes)
    beaten = {side for stage in rounds if places_in(stage.name) for side in stage.losers}
    for stage in rounds:
        # Whatever it is called, a round among pairs that are out already decides no title.
        is_among_losers = knock_out_rank(stage.name) is None and stage.sides <= beaten
        comes_late = any(places_in(earlier.name) for earlier in rounds[: rounds.index(stage)])
        stage.for_losers = is_for_losers(stage.name) or (is_among_losers and comes_late)
    return rounds


def _round(name: str, ties: list[Tie]) -> Stage:
    meetings = [meeting for tie in ties for meeting in tie.meetings]
    return Stage(
        kind="knock_out",
        name=name,
        meetings=meetings,
        resting=[tie.pairs[0] for tie in ties if not tie.meetings],
        ties=ties,
        date=earliest([report.date for meeting in meetings for report in meeting.reports]),
    )


def _ties(lines: list[Meeting | Bye], programme: Programme, entrants: Entrants) -> list[Tie]:
    by_pairs: dict[tuple[Side, ...], list[Meeting | Bye]] = {}
    for line in lines:
        key = (line.pair.side,) if isinstance(line, Bye) else in_order(*line.sides)
        by_pairs.setdefault(key, []).append(line)
    ties = []
    for first, *others in by_pairs.values():
        if isinstance(first, Bye):
            bye = Tie(
                pairs=(first.pair,),
                place=first.place,
                drawn=first.drawn,
                meetings=[],
                through=first.pair.side,
                settled=True,
            )
            ties.append(bye)
        else:
            meetings = [first, *(other for other in others if isinstance(other, Meeting))]
            ties.append(_tie(meetings, programme, entrants))
    return _with_free_places_taken(ties)


def _tie(meetings: list[Meeting], programme: Programme, entrants: Entrants) -> Tie:
    first = meetings[0]
    staying = [pair for pair, side in enumerate(first.sides) if side not in entrants.withdrawn]
    if len(staying) < 2 and first.state == "open":
        first.state = "result"
        first.series = Series().given_to(staying[0] if staying else None)
    through = _winner(meetings)
    provisional = False
    if duplicates := programme.duplicates.get(in_order(*first.sides)):
        same_round = [m for m in duplicates.without_them if m.is_knock_out and m.key == first.key]
        provisional = _winner(same_round) != through
    return Tie(
        pairs=first.pairs,
        place=first.place,
        drawn=first.drawn,
        meetings=meetings,
        through=through,
        settled=through is not None or any(meeting.series.walkover for meeting in meetings),
        provisional=provisional,
    )


def _winner(meetings: Sequence[Meeting]) -> Side | None:
    """The pair that has won more of these meetings."""
    wins = Counter(meeting.winner.side for meeting in meetings if meeting.winner)
    if not wins or (len(wins) == 2 and len(set(wins.values())) == 1):
        return None
    return max(wins, key=wins.__getitem__)


def _with_free_places_taken(ties: list[Tie]) -> list[Tie]:
    """A meeting with a late pair takes the place in the bracket of the bye that it fills."""
    byes = [tie for tie in ties if not tie.meetings]
    given_up = [tie for tie in ties if tie.meetings and tie.is_unopposed]
    contested = [tie for tie in ties if not tie.is_unopposed]
    tie_of = {side: tie for tie in (*byes, *given_up, *contested) for side in tie.sides}
    placed: dict[Place, Tie] = {}
    for tie in ties:
        if tie.is_unopposed:
            tie = next((tie_of[side] for side in tie.sides if tie_of[side] is not tie), tie)
        placed.setdefault(tie.place, tie)
    return list(placed.values())


def _with_third_place_apart(rounds: list[Stage]) -> list[Stage]:
    """Under one title `Final`, the match of the losing semi-finalists is for third place."""
    by_key = {round_key(stage.name): stage for stage in rounds}
    final, semi_finals = by_key.get(FINAL), by_key.get("of 4")
    if not (final and semi_finals) or len(final.ties) != 2 or THIRD_PLACE in by_key:
        return rounds
    for_third = [tie for tie in final.ties if set(tie.sides) == semi_finals.losers]
    if not for_third:
        return rounds
    for_title = [tie for tie in final.ties if tie not in for_third]
    others = [stage for stage in rounds if stage is not final]
    return [*others, _round(THIRD_PLACE_NAME, for_third), _round(final.name, for_title)]


def _in_order_of_play(rounds: list[Stage], notes: list[Note]) -> list[Stage]:
    # Among rounds of one size, those with a known name come first.
    rounds = sorted(rounds, key=lambda stage: (-len(stage.ties), not places_in(stage.name)))
    ranks = {at: rank for at, stage in enumerate(rounds) if (rank := _rank(stage.name))}
    dates = [stage.date for stage in rounds]
    for at in unsure_dates(dates):
        if len(rounds) > 1 and at not in ranks:
            notes.append(Note("date_unread", rounds[at].ties[0].place, names=(dates[at],)))
    return [rounds[at] for at in sorted_where_known(date_order(dates), ranks)]


def _rank(name: str) -> tuple[int, ...] | None:
    """A key that puts a preliminary round first, then numbered rounds, then those with a size."""
    if round_key(name) == PRELIMINARY:
        return (0,)
    if (number := round_number(name)) is not None:
        return 1, number
    rank = knock_out_rank(name)
    return None if rank is None else (2, int(rank))


def knocked_out_notes(bracket: Sequence[Stage], entrants: Entrants) -> Iterator[Note]:
    """Without entries, a pair that plays on after losing is named, and its results count."""
    lost_at: dict[Side, Place] = {}
    named = set(entrants.withdrawn)  # it is not known when they left
    for stage in bracket:
        for tie in stage.ties:
            for pair in tie.pairs:
                if pair.side in lost_at and pair.side not in named:
                    named.add(pair.side)
                    yield Note("knocked_out", tie.place, lost_at[pair.side], names=pair.shown)
        losers = stage.losers
        lost_at |= {side: tie.place for tie in stage.ties for side in tie.sides if side in losers}
