"""A season worked out: its tables, its knock-out rounds, and the notes on them."""

from collections import Counter
from dataclasses import dataclass, field

from ..problems import Problem
from .governing import Governors
from .groups import Table
from .knock_out import Round
from .names import Names
from .notes import Note, Place
from .season import Season
from .sections import Section
from .standings import By


@dataclass
class Summary:
    by: By
    totals: Counter[str]
    notes: list[Note]
    errors: list[tuple[Place, Problem]]  # those that no one file shows
    plain: bool  # only matches, with nothing of a competition about them
    files_with_records: set[str]
    sections: list[Section] = field(default_factory=list)

    @property
    def tables(self) -> list[Table]:
        return [table for section in self.sections for table in section.tables]

    @property
    def rounds(self) -> list[Round]:
        return [found for section in self.sections for found in section.rounds if found.series]

    @property
    def held_back(self) -> bool:
        """Whether there is nothing to show because a competition has an error."""
        return not self.sections and any(n.reason == "competition_unsound" for n in self.notes)


def summarise(season: Season, by: By | None = None) -> Summary:
    governors, names = Governors(season), Names(season.entries)
    plain = not season.competitions and all(entry.plain for entry in season.entries)
    summary = Summary(
        by or "pair",
        season.totals,
        list(season.notes),
        governors.clashes,
        plain,
        season.files_with_records,
    )
    for governed in governors.governed():
        declared = governed.declared
        if declared and not declared.sound:
            # Under a guess at its terms, the standings would be wrong and look right.
            count = len(governed.entries)
            summary.notes.append(Note("competition_unsound", declared.place, number=count))
        else:
            section = Section(governed, names, by)
            summary.notes += section.notes
            if errors := [(declared.place, found) for found in section.errors() if declared]:
                summary.errors += errors
                summary.notes.append(
                    Note("competition_unsound", errors[0][0], number=len(governed.entries))
                )
            elif section.tables or section.rounds or section.entrants.entered:
                summary.sections.append(section)
    summary.notes += names.similar()
    return summary
