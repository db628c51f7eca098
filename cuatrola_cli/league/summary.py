"""A season worked out: each of its competitions, and the notes on them."""

from collections import Counter
from dataclasses import dataclass, field

from ..problems import LeagueKind, refuse
from .governing import Governors
from .groups import Table
from .meetings import Doubt
from .names import Names
from .notes import Mistake, Note
from .season import Season
from .standings import By
from .tournament import Tournament


@dataclass
class Summary:
    by: By
    totals: Counter[str]
    notes: list[Note]
    errors_in_files: list[Mistake]
    errors_between_files: list[Mistake]  # those that no one file shows
    plain: bool  # whether there are only matches, with nothing of a competition about them
    files_with_records: set[str]
    tournaments: list[Tournament] = field(default_factory=list)

    @property
    def errors(self) -> list[Mistake]:
        return self.errors_in_files + self.errors_between_files

    @property
    def tables(self) -> list[Table]:
        return [table for tournament in self.tournaments for table in tournament.tables]

    @property
    def doubts(self) -> list[Doubt]:
        return [doubt for tournament in self.tournaments for doubt in tournament.doubts]

    @property
    def held_back(self) -> bool:
        """Whether there is nothing to show because a competition has an error."""
        is_unsound = any(note.reason == "competition_unsound" for note in self.notes)
        return is_unsound and not self.tournaments

    def to_draw(self) -> Tournament:
        """The one competition that governs the folder. Raises RecordError if there is not one."""
        # One that shares a file with records governs only those, so a new sheet would not be its.
        own = [
            tournament
            for tournament in self.tournaments
            if tournament.place and tournament.place.file not in self.files_with_records
        ]
        if len(own) == 1:
            return own[0]
        if self.errors:
            raise refuse(LeagueKind.draw_errors)
        raise refuse(LeagueKind.draw_many if own else LeagueKind.draw_no_competition)


def summarise(season: Season, by: By | None = None) -> Summary:
    governors = Governors(season)
    names = Names(season.reports)
    summary = Summary(
        by=by or "pair",
        totals=season.totals,
        notes=list(season.notes),
        errors_in_files=season.mistakes,
        errors_between_files=list(governors.clashes),
        plain=not season.competitions and all(report.plain for report in season.reports),
        files_with_records=season.files_with_records,
    )
    for governed in governors.governed():
        declared = governed.declared
        if declared is None or declared.sound:
            tournament = Tournament(governed, names, by)
            errors = tournament.errors()
            summary.notes += tournament.notes
            summary.errors_between_files += errors
            if not errors:
                if _has_something_to_show(tournament):
                    summary.tournaments.append(tournament)
                continue
        if declared:
            # Under a guess at its terms, the standings would be wrong and look right.
            count = len(governed.reports)
            summary.notes.append(Note("competition_unsound", declared.place, number=count))
    summary.notes += names.similar()
    return summary


def _has_something_to_show(tournament: Tournament) -> bool:
    return bool(
        tournament.tables or tournament.rounds or tournament.has_entries or tournament.friendlies
    )
