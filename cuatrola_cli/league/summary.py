"""A season worked out: its tables, its knock-out rounds, and the notes on them."""

from collections import Counter
from dataclasses import dataclass, field

from ..problems import Problem
from .entrants import Entrants
from .governing import Governed, Governors
from .names import Names
from .natural_order import by_file_name
from .notes import Note, Place
from .season import Season
from .stages import Round, Stages, Table
from .standings import By


@dataclass
class Section:
    """What one competition has, or the records that have none."""

    name: str
    tables: list[Table]
    rounds: list[Round]


@dataclass
class Summary:
    by: By
    totals: Counter[str]
    notes: list[Note]
    errors: list[tuple[Place, Problem]]  # those that no one file shows
    plain: bool  # only matches, with nothing of a competition about them
    sections: list[Section] = field(default_factory=list)

    @property
    def tables(self) -> list[Table]:
        return [table for section in self.sections for table in section.tables]

    @property
    def rounds(self) -> list[Round]:
        return [found for section in self.sections for found in section.rounds]

    @property
    def held_back(self) -> bool:
        """Whether there is nothing to show because a competition has an error."""
        return not self.sections and any(n.reason == "competition_unsound" for n in self.notes)


def summarise(season: Season, by: By) -> Summary:
    governors, names = Governors(season), Names(season.entries)
    plain = not season.competitions and all(entry.plain for entry in season.entries)
    summary = Summary(by, season.totals, list(season.notes), governors.clashes, plain)
    for governed in governors.governed():
        declared = governed.declared
        if declared and not declared.sound:
            # Under a guess at its terms, the standings would be wrong and look right.
            count = len(governed.entries)
            summary.notes.append(Note("competition_unsound", declared.place, number=count))
        else:
            _add_section(summary, governed, names)
    summary.notes += names.similar()
    return summary


def _add_section(summary: Summary, governed: Governed, names: Names) -> None:
    competition = governed.declared.competition if governed.declared else None
    entrants = Entrants(governed.entries, governed.declared, names)
    entries = list(map(entrants.identified, governed.entries))
    stages = Stages(by_file_name(entries), competition, entrants)
    files = {file: at for at, file in enumerate(dict.fromkeys(e.place.file for e in entries))}
    summary.notes += sorted(stages.notes, key=lambda n: (files[n.place.file], n.place.line))
    summary.notes += entrants.doubts(entries)
    name = competition.name if competition else ""
    section = Section(name, list(stages.tables(summary.by)), list(stages.rounds()))
    if section.tables or section.rounds:
        summary.sections.append(section)
