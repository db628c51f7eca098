"""What comes next for one pair."""

from typing import Literal, NamedTuple

from .entrants import Entrant
from .meetings import Meeting
from .tournament import Tournament

Why = Literal[
    "champion",
    "withdrawn",
    "out",
    "over",
    "in_doubt",
    "play_off",
    "results_missing",
    "not_drawn",
]


class NextUp(NamedTuple):
    meeting: Meeting | None
    why: Why | None = None  # why there is no meeting


def next_for(tournament: Tournament, entrant: Entrant) -> NextUp:
    """The next meeting of a pair, or of a player where partners change, or why there is none."""
    if entrant.side in tournament.entrants.withdrawn:
        return NextUp(meeting=None, why="withdrawn")
    for meeting in tournament.pending:
        if any(set(entrant.side) <= set(side) for side in meeting.sides):
            if is_held_up(tournament, meeting):
                return NextUp(meeting=None, why="in_doubt")
            return NextUp(meeting)
    return NextUp(meeting=None, why=_why_none(tournament, entrant))


def is_held_up(tournament: Tournament, meeting: Meeting) -> bool:
    """Whether a drawn meeting should wait, because its pairs may not be the right ones."""
    if not meeting.is_knock_out:
        return False
    return any(
        doubt.kind in ("wrong_pairs", "unsettled", "twice_in_round")
        and not set(doubt.pairs).isdisjoint(meeting.pairs)
        for doubt in tournament.progression.doubts
    )


def _why_none(tournament: Tournament, entrant: Entrant) -> Why:
    if tournament.champion:
        return "champion" if tournament.champion == entrant else "over"
    if any(doubt.decisive for doubt in tournament.doubts):
        return "in_doubt"
    if any(entrant in level.pairs for level in tournament.play_offs_needed):
        return "play_off"
    if entrant in tournament.late:
        return "not_drawn"
    if _is_out(tournament, entrant):
        return "out"
    if tournament.pending:
        return "results_missing"
    groups_are_over = bool(tournament.groups) and all(g.is_complete for g in tournament.groups)
    has_more = tournament.terms.qualify or tournament.bracket or tournament.entrants.changing
    return "over" if groups_are_over and not has_more else "not_drawn"


def _is_out(tournament: Tournament, entrant: Entrant) -> bool:
    bracket = tournament.bracket
    if any(entrant.side in stage.losers for stage in bracket):
        waits_for_third_place = tournament.terms.third_place and len(bracket[-1].ties) == 2
        return not (waits_for_third_place and entrant.side in bracket[-1].losers)
    if any(entrant.side in stage.sides for stage in bracket) or not tournament.terms.qualify:
        return False
    for group in tournament.groups:
        if entrant.side in group.sides:
            cut = group.cut(tournament.terms.qualify)
            return all(row.entrant != entrant for row in (*cut.through, *cut.undecided))
    return False
