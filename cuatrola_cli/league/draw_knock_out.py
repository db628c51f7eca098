"""Drawing a knock-out round: from the entries, from the groups, or from the round before."""

import random
from collections.abc import Sequence
from itertools import zip_longest

from ..problems import LeagueKind, RecordError, problem, refuse
from ..records.stage_names import THIRD_PLACE, places_in, round_key
from .draw_lines import DrawLine, at_tables, check_enough, round_for
from .groups import Group
from .knock_out import THIRD_PLACE_NAME
from .pairings import Pairing
from .progression import free_ties
from .seeding import Origin, bracket, bracket_from_groups
from .sides import NO_SIDE, Side
from .standings import Standing
from .tournament import Tournament


def round_lines(tournament: Tournament, places: Sequence[Side]) -> list[DrawLine]:
    """The lines of a round with these places. A final brings any meeting for third place."""
    name = round_for(len(places))
    pairings = [(name, pairing) for pairing in _two_by_two(places) if any(pairing)]
    if len(places) == 2 and (for_third := third_place_pairing(tournament)):
        # The final has the first table or, if there is only one, is played last.
        at = 0 if tournament.terms.tables == 1 else 1
        pairings.insert(at, (THIRD_PLACE_NAME, for_third))
    return at_tables(tournament, pairings)


def third_place_pairing(tournament: Tournament) -> Pairing | None:
    """The losing semi-finalists, if they are to meet and have not been drawn yet."""
    rounds = tournament.rounds
    is_drawn = any(round_key(stage.name) == THIRD_PLACE for stage in rounds)
    if is_drawn or not tournament.terms.third_place:
        return None
    losers = {side for stage in rounds if places_in(stage.name) == 4 for side in stage.losers}
    staying = sorted(losers - tournament.entrants.withdrawn)
    return (staying[0], staying[1]) if len(staying) == 2 else None


def late_meetings(tournament: Tournament, rng: random.Random) -> list[DrawLine]:
    """Meetings for the pairs that the last round lacks: against those with a bye, or each other."""
    stage = tournament.bracket[-1]
    late = list(tournament.progression.to_seat)
    free = [] if tournament.groups else free_ties(stage, tournament.entrants)
    pairings = []
    for tie in rng.sample(free, min(len(free), len(late))):
        pairings.append((tie.through or NO_SIDE, late.pop(0)))
    rng.shuffle(late)
    pairings += zip_longest(late[::2], late[1::2], fillvalue=NO_SIDE)
    named = [(stage.name, pairing) for pairing in pairings]
    return at_tables(tournament, named, already_seated=len(stage.meetings))


def places_from_entries(tournament: Tournament, rng: random.Random) -> list[Side]:
    staying = tournament.entrants.staying
    check_enough(staying, 2)
    return bracket(rng.sample(staying, len(staying)))


def places_from_groups(tournament: Tournament, rng: random.Random) -> list[Side]:
    groups = tournament.groups
    qualify = tournament.terms.qualify
    if not qualify:
        if len(groups) == 1 and tournament.has_entries:
            _check_no_play_off_needed(groups, 1)
        raise refuse(LeagueKind.draw_finished)
    if any(table.sure_places < min(qualify, len(table.rows)) for table in tournament.tables):
        raise refuse(LeagueKind.draw_in_doubt)
    _check_no_play_off_needed(groups, qualify)
    rows = []
    origins = {}
    for group in groups:
        for position, row in enumerate(group.rows[:qualify], 1):
            rows.append(row)
            origins[row.side] = Origin(group.name, position)
    check_enough(rows, 2)
    rng.shuffle(rows)  # so that pairs with equal records are seeded by lot
    rows.sort(key=lambda row: (origins[row.side].position, _best_record_first(row)))
    return bracket_from_groups([row.side for row in rows], origins)


def _best_record_first(row: Standing) -> tuple[float, float]:
    """A key to sort by. Groups differ in size, so wins and difference are for each meeting."""
    played = row.played or 1
    return -row.won / played, -row.difference / played


def _check_no_play_off_needed(groups: Sequence[Group], places: int) -> None:
    problems = []
    for group in groups:
        cut = group.cut(places)
        if cut.needs_play_off:
            names = [row.entrant.team or "/".join(row.entrant.shown) for row in cut.undecided]
            problems.append(problem(LeagueKind.draw_tie_at_cut, names=names))
    if problems:
        raise RecordError(problems)


def places_from_last_round(tournament: Tournament, rng: random.Random) -> list[Side]:
    last = tournament.bracket[-1]
    if any(tie.provisional for tie in last.ties):
        raise refuse(LeagueKind.draw_in_doubt)
    winners = [tie.through or NO_SIDE for tie in last.ties]
    places = [NO_SIDE if side in tournament.entrants.withdrawn else side for side in winners]
    # Those who sat out a round that was written by hand come in, and are the first to rest.
    waiting = tournament.progression.waiting
    alive = [*rng.sample(waiting, len(waiting)), *filter(None, places)]
    if len(alive) < 2:
        raise refuse(LeagueKind.draw_finished)
    is_whole_bracket = len(places).bit_count() == 1
    if waiting or not is_whole_bracket:
        return bracket(alive)
    while not _has_a_meeting(places):  # after withdrawals, a round may have only byes
        places = [first or second for first, second in _two_by_two(places)]
    return places


def _two_by_two(places: Sequence[Side]) -> list[Pairing]:
    return list(zip(places[::2], places[1::2], strict=True))


def _has_a_meeting(places: Sequence[Side]) -> bool:
    return any(first and second for first, second in _two_by_two(places))
