"""One competition worked out, or the records that have none: where it stands, and what comes next."""

from collections.abc import Iterator
from typing import NamedTuple

from ..problems import LeagueKind, Problem, problem
from ..records.model import Competition
from ..records.stage_names import FINAL, is_for_losers, round_key
from .entrants import Entrant, Entrants
from .entries import Side
from .fixtures import Fixture, fixtures_of
from .governing import Governed
from .groups import groups_of
from .knock_out import Round, rounds_of
from .names import Names
from .natural_order import by_file_name
from .notes import Note
from .standings import By


class Pending(NamedTuple):
    """A meeting that is drawn, and has no result yet."""

    group: str
    round: str
    table: str
    pairs: tuple[Entrant, Entrant]


class Section:
    def __init__(self, governed: Governed, names: Names, by: By | None) -> None:
        self.declared = declared = governed.declared
        given = declared.competition if declared else None
        self.competition = competition = given or Competition()
        self.name = competition.name
        self.entrants = entrants = Entrants(governed.entries, declared, names)
        entries = list(map(entrants.identified, governed.entries))
        notes: list[Note] = []
        self.fixtures = fixtures_of(by_file_name(entries), competition, notes)
        self.groups = groups_of(self.fixtures, given, entrants)
        notes += (note for group in self.groups for note in group.extra_meetings())
        tables = (
            group.table(by or ("player" if entrants.changing else "pair")) for group in self.groups
        )
        self.tables = [table for table in tables if table.rows]
        self.rounds = rounds_of(self.fixtures, competition, entrants, notes)
        files = {file: at for at, file in enumerate(dict.fromkeys(e.place.file for e in entries))}
        self.notes = sorted(notes, key=lambda note: (files[note.place.file], note.place.line))
        self.notes += entrants.doubts(entries)

    @property
    def bracket(self) -> list[Round]:
        """The rounds that lead to the title."""
        return [found for found in self.rounds if not is_for_losers(found.name)]

    @property
    def withdrawn(self) -> list[Entrant]:
        return [
            self.entrants.pair(side) for side in sorted(self.entrants.withdrawn & self._known())
        ]

    def errors(self) -> Iterator[Problem]:
        known = self._known() if self.competition.withdrawn else set()
        for pair in self.competition.withdrawn:
            if self.entrants.side_named(pair) not in known:
                text = pair.written or pair.team or ", ".join(pair.players)
                yield problem(LeagueKind.withdrawn_unknown, self.competition.line, text=text)

    def _known(self) -> set[Side]:
        sides = {side for fixture in self.fixtures for side in fixture.sides}
        players = {(key,) for side in sides for key in side} if self.entrants.changing else set()
        return sides | players | set(self.entrants.entered)

    def open_fixtures(self) -> list[Fixture]:
        gone = {key for side in self.entrants.withdrawn for key in side} if self.entrants.changing else set()  # fmt: skip
        in_groups = (
            f for group in self.groups for f in group.fixtures if f.drawn and not f.meetings
        )
        ties = (tie.fixture for found in self.rounds for tie in found.ties if not tie.settled)
        return [f for f in (*in_groups, *ties) if gone.isdisjoint(f.sides[0] + f.sides[1])]

    @property
    def pending(self) -> list[Pending]:
        return [self.as_pending(fixture) for fixture in self.open_fixtures()]

    def as_pending(self, fixture: Fixture) -> Pending:
        first, pair = fixture.first, self.entrants.pair
        return Pending(
            first.group, first.round, first.table, (pair(first.sides[0]), pair(first.sides[1]))
        )

    @property
    def champion(self) -> Entrant | None:
        if self.bracket:
            last = self.bracket[-1]
            # In a round that was drawn whole, the rivals of the one pair left have all gone.
            whole = self.entrants.entered and all(t.fixture.drawn and t.settled for t in last.ties)
            is_final = round_key(last.name) == FINAL and len(last.ties) == 1
            left = [tie.through for tie in last.ties if tie.through]
            left = left if is_final else [s for s in left if s not in self.entrants.withdrawn]
            return self.entrants.pair(left[0]) if len(left) == 1 and (is_final or whole) else None
        staying = set(self.entrants.entered) - self.entrants.withdrawn
        if self.entrants.withdrawn and len(staying) == 1:
            return self.entrants.pair(*staying)
        # Only the entries tell that a league has had all its matches.
        if len(self.groups) != 1 or not staying or self.entrants.changing or not self.tables:
            return None
        group, first = self.groups[0], self.tables[0].rows[0]
        over = staying <= group.sides and next(group.unplayed(), None) is None
        final = (self.competition.qualify or 1) == 1 and self.tables[0].by == "pair"
        return first.entrant if over and final and not first.shared else None

    @property
    def champion_in_doubt(self) -> bool:
        if self.bracket:
            return any(series.provisional for series in self.bracket[-1].series)
        return any(table.provisional for table in self.tables)
