"""The next stage of a competition, from its entries and its results so far."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..problems import LeagueKind, RecordError, problem, refuse
from ..records.stage_names import round_number, without_turn
from ..records.vocabulary import fold
from . import draw_groups, draw_knock_out
from .draw_lines import DrawLine, at_tables, check_enough
from .knock_out import THIRD_PLACE_NAME, StageKind
from .meetings import Doubt, Meeting
from .pairings import match_day
from .redrawing import files_of_last_stage
from .reports import Report
from .sides import NO_SIDE, in_order, side_key
from .tournament import Tournament

_FILE_NUMBER = re.compile(r"([0-9]{2,3})-")


class Draw(NamedTuple):
    stage: StageKind
    lines: list[DrawLine]
    home: Path  # the folder that it belongs in
    number: int  # among the files that have drawn this competition
    replaces: list[Path]  # the files of the stage that is drawn again
    # Results from before this draw, which name no round and would be taken for its meetings.
    friendlies: list[Report]
    doubts: list[Doubt]  # those that remain, and have not stopped it

    @property
    def round(self) -> str:
        """The name of the round that is drawn, which for the groups is none."""
        if self.stage == "groups":
            return ""
        for_the_title = [line for line in self.lines if line.round != THIRD_PLACE_NAME]
        return without_turn((for_the_title or self.lines)[0].round)

    @property
    def stem(self) -> str:
        return self.stem_for(self.round or "groups")

    def stem_for(self, name: str) -> str:
        """A name for its file, numbered so that a folder lists the stages in order."""
        words = re.findall(r"[^\W_]+", fold(name))
        return "-".join([f"{self.number:02}", *words])


class ResultsMissingError(RecordError):
    def __init__(self, missing: Sequence[Meeting]) -> None:
        super().__init__([problem(LeagueKind.draw_results_missing, n=len(missing))])
        self.missing = missing


class DoubtsError(RecordError):
    def __init__(self, doubts: Sequence[Doubt]) -> None:
        super().__init__([problem(LeagueKind.draw_doubts, n=len(doubts))])
        self.doubts = doubts


def next_stage(
    tournament: Tournament, seed: int, redo: bool = False, without: Sequence[str] = ()
) -> Draw:
    """Draw the next stage or, with `redo`, the last one again. Nothing is written.

    `without` names the players who miss a match day. Raises RecordError if nothing can be drawn.
    """
    replaces = files_of_last_stage(tournament) if redo else []
    if replaces:
        tournament = tournament.without_files(replaces)
    if without and not tournament.entrants.changing:
        raise refuse(LeagueKind.draw_without_fixed)
    _check_no_doubts(tournament)
    rng = random.Random(seed)
    stage: StageKind
    if tournament.entrants.changing:
        stage, lines = "match_day", _match_day(tournament, without, rng)
    elif lines := _group_lines(tournament, rng):
        stage = "groups"
    else:
        stage, lines = "knock_out", _knock_out_lines(tournament, rng)
    return Draw(
        stage=stage,
        lines=lines,
        home=tournament.home or Path(),
        number=_next_file_number(tournament),
        replaces=[Path(path) for path in replaces],
        friendlies=_friendlies_between(tournament, lines),
        doubts=tournament.doubts,
    )


def _next_file_number(tournament: Tournament) -> int:
    """One more than the number that the last drawn file's name begins with, if it has one."""
    rows = [report for report in tournament.reports if report.draws or report.is_fixture]
    names = {Path(file).name for file in {row.place.path for row in rows}}
    numbers = [int(numbered[1]) for name in names if (numbered := _FILE_NUMBER.match(name))]
    return max(numbers, default=len(names)) + 1


def _check_no_doubts(tournament: Tournament) -> None:
    doubts = [doubt for doubt in tournament.doubts if doubt.decisive]
    if tournament.progression.to_seat:
        # One late pair without room does not keep another from its free bye.
        doubts = [doubt for doubt in doubts if doubt.kind != "no_room"]
    if doubts:
        raise DoubtsError(doubts)


def _check_all_played(tournament: Tournament) -> None:
    missing = [meeting for meeting in tournament.pending if not tournament.is_for_losers(meeting)]
    if missing:
        raise ResultsMissingError(missing)


def _friendlies_between(tournament: Tournament, lines: Sequence[DrawLine]) -> list[Report]:
    loose = [report for report in tournament.friendlies if not report.friendly]
    if tournament.has_only_warm_ups:
        loose += (report for m in tournament.meetings for report in m.reports if report.finished)
    drawn = {in_order(line.pairs[0].side, line.pairs[1].side) for line in lines if line.table}
    return [
        report for report in loose if not report.names_stage and in_order(*report.sides) in drawn
    ]


def _group_lines(tournament: Tournament, rng: random.Random) -> list[DrawLine]:
    if tournament.bracket or tournament.champion:
        return []
    if tournament.groups and not tournament.has_only_warm_ups:
        return draw_groups.missing_meetings(tournament, rng)
    if tournament.terms.groups:
        return draw_groups.new_groups(tournament, tournament.terms.groups, rng)
    return []


def _knock_out_lines(tournament: Tournament, rng: random.Random) -> list[DrawLine]:
    if tournament.progression.to_seat:
        return draw_knock_out.late_meetings(tournament, rng)
    final_is_drawn = bool(tournament.bracket) and tournament.bracket[-1].is_final
    if final_is_drawn and (for_third := draw_knock_out.third_place_pairing(tournament)):
        return at_tables(tournament, [(THIRD_PLACE_NAME, for_third)], len(tournament.pending))
    if tournament.champion:
        raise refuse(LeagueKind.draw_finished)
    _check_all_played(tournament)
    if tournament.bracket:
        places = draw_knock_out.places_from_last_round(tournament, rng)
    elif tournament.groups and not tournament.has_only_warm_ups:
        places = draw_knock_out.places_from_groups(tournament, rng)
    else:
        places = draw_knock_out.places_from_entries(tournament, rng)
    return draw_knock_out.round_lines(tournament, places)


def _match_day(
    tournament: Tournament, without: Sequence[str], rng: random.Random
) -> list[DrawLine]:
    for name in without:
        if not tournament.entrants.has_entered(side_key([name])):
            raise refuse(LeagueKind.draw_without_unknown, text=name)
    absent = {side_key([name]) for name in without}
    players = [side[0] for side in tournament.entrants.staying if side not in absent]
    check_enough(players, 4)
    _check_all_played(tournament)

    days = tournament.stages
    rests: Counter[str] = Counter()
    for day in days:
        present = {key for meeting in day.meetings for side in meeting.sides for key in side}
        rests.update(player for player in players if player not in present)
    earlier = [meeting.sides for meeting in tournament.meetings]
    pairings, resting = match_day(players, earlier, rests, rng)
    pairings += [((player,), NO_SIDE) for player in resting]
    number = 1 + max([len(days), *(round_number(day.name) or 0 for day in days)])
    return at_tables(tournament, [(f"Match day {number}", pairing) for pairing in pairings])
