"""Checking that each knock-out round has the pairs that the stage before sends to it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice

from ..records.model import Competition
from ..records.stage_names import THIRD_PLACE, places_in, round_key
from .entrants import Entrants
from .groups import Group
from .knock_out import Stage, Tie
from .meetings import Doubt, DoubtKind
from .notes import Place
from .sides import Side

_MOST_READINGS = 64  # of which withdrawn pairs left before the draw, and which after it


def without_withdrawn(group: Group, drawn: set[Side], terms: Competition, left: set[Side]) -> Group:
    """The group without the pairs that `left` before the knock-out was `drawn`.

    Nothing records when a pair left. One that is in the knock-out left after the groups, and keeps
    its results. So does one that played all its meetings, if only that explains who was drawn.
    """
    annulled = (left & group.sides) - drawn
    if not (annulled and drawn and terms.qualify):
        return group.without(annulled)
    did_not_finish = {side for first, second, _ in group.unplayed() for side in (first, second)}
    unsure = sorted(annulled - did_not_finish)
    readings = (kept for size in range(len(unsure) + 1) for kept in combinations(unsure, size))
    for kept in islice(readings, _MOST_READINGS):
        reading = group.without(annulled.difference(kept))
        if {row.side for row in reading.cut(terms.qualify).through} == drawn & group.sides:
            return reading
    return group.without(annulled)


class Progression:
    """Follows the pairs from the entries, or from the groups, through the knock-out rounds."""

    def __init__(
        self,
        rounds: Sequence[Stage],
        groups: Sequence[Group],
        terms: Competition,
        entrants: Entrants,
    ) -> None:
        self.doubts: list[Doubt] = []
        self.to_seat: list[Side] = []  # pairs that are still to be drawn into the last round
        self.waiting: list[Side] = []  # pairs that sit out the last round, with no bye written
        self._entrants = entrants
        self._as_drawn = {round_key(name) for name in terms.as_drawn}
        self._from_entries = not groups
        self._alive = set(entrants.entered)
        self._undecided: set[Side] = set()  # their place hangs on a result that is not in
        self._unproven = set(entrants.entered)  # they have won no place, so may never have come
        self._sources: dict[Side, Place] = {}  # where each pair's last result is written

        if not entrants.entered:
            return  # nothing says who belongs in the first round, and so in any
        bracket = [stage for stage in rounds if not stage.for_losers]
        if bracket and groups:
            self._leave_groups(groups, terms, bracket[0])
        for stage in bracket:
            self._check(stage, is_first=stage is bracket[0], is_last=stage is bracket[-1])
        self._check_third_place(rounds)

    def _leave_groups(self, groups: Sequence[Group], terms: Competition, first: Stage) -> None:
        if not terms.qualify:
            return  # the terms do not say who goes on, so anybody may
        cuts = [group.cut(terms.qualify) for group in groups]
        self._alive = {row.side for cut in cuts for row in cut.through}
        self._undecided = {row.side for cut in cuts for row in cut.undecided}
        self._unproven = set()
        for group in groups:
            for meeting in group.meetings:
                for side in meeting.sides:
                    self._sources.setdefault(side, meeting.place)
        in_groups = {side for group in groups for side in group.sides}
        late = set(self._entrants.staying) - in_groups - first.sides
        if late and round_key(first.name) not in self._as_drawn:
            self._doubt("no_room", first, missing=late)

    def _check(self, stage: Stage, is_first: bool, is_last: bool) -> None:
        seated = stage.sides
        absent = self._alive - seated - self._entrants.withdrawn
        appearances = Counter(side for tie in stage.ties for side in tie.sides)
        twice = {side for side, count in appearances.items() if count > 1}
        if twice:
            self._doubt("twice_in_round", stage, pairs=twice)
        if twice or round_key(stage.name) in self._as_drawn or self._has_wrong_pairs(stage, absent):
            self._undecided = set()
            absent = absent if len(absent) <= _spare_ties(stage, absent) else set()
        going_on = self._find_room(stage, absent, is_first, is_last)

        self._alive = going_on | {tie.through for tie in stage.ties if tie.through}
        self._undecided |= {side for tie in stage.ties if not tie.settled for side in tie.sides}
        self._unproven -= seated
        self._sources |= {side: _source(tie) for tie in stage.ties for side in tie.sides}

    def _has_wrong_pairs(self, stage: Stage, absent: set[Side]) -> bool:
        """Whether a round has pairs that have not won their place in it. If so, that is a doubt."""
        entrants = self._entrants
        present = stage.sides.intersection(entrants.staying)
        if intruders := present - self._alive - self._undecided:
            self._doubt("wrong_pairs", stage, pairs=intruders, missing=absent - self._unproven)
            return True
        undecided = self._undecided - entrants.withdrawn
        early = present & undecided
        if early or (undecided and stage.is_final):
            self._doubt("unsettled", stage, pairs=early or undecided)
            return True
        return False

    def _find_room(
        self, stage: Stage, absent: set[Side], is_first: bool, is_last: bool
    ) -> set[Side]:
        """Deal with the pairs that belong in a round and are not in it. Returns those who go on."""
        in_entry_order = [side for side in self._entrants.entered if side in absent]
        spare_ties = _spare_ties(stage, absent)
        free_places = 0
        if is_first and is_last and self._from_entries:
            free_places = len(free_ties(stage, self._entrants))
        if not absent or (len(absent) <= spare_ties and not free_places):
            self.waiting = in_entry_order
            return absent

        self.waiting = []
        is_drawn = any(tie.drawn for tie in stage.ties)
        room = free_places + 2 * spare_ties if is_last else 0
        if len(absent) <= room or (is_drawn and self._from_entries):
            self.to_seat = in_entry_order[:room]
        roomless = absent.difference(self.to_seat)
        if earned := roomless - self._unproven:
            self._doubt("left_out", stage, missing=earned)
        elif roomless and is_drawn and self._from_entries:
            self._doubt("no_room", stage, missing=roomless)
        elif not self._from_entries or not is_drawn:
            return roomless  # rounds that are kept on slips need not all be there
        return set()

    def _check_third_place(self, rounds: Sequence[Stage]) -> None:
        semi_finals = next((stage for stage in rounds if places_in(stage.name) == 4), None)
        third = next((stage for stage in rounds if round_key(stage.name) == THIRD_PLACE), None)
        if not (semi_finals and third) or THIRD_PLACE in self._as_drawn or self.doubts:
            return
        finalists = {tie.through for tie in semi_finals.ties if tie.through}
        if intruders := third.sides & finalists:
            self._doubt(
                "wrong_pairs", third, pairs=intruders, missing=semi_finals.losers - third.sides
            )

    def _doubt(
        self,
        kind: DoubtKind,
        stage: Stage,
        pairs: Iterable[Side] = (),
        missing: Iterable[Side] = (),
    ) -> None:
        pairs, missing = sorted(pairs), sorted(missing)
        earlier = [self._sources[side] for side in (*pairs, *missing) if side in self._sources]
        own = [tie.place for tie in stage.ties if not set(tie.sides).isdisjoint(pairs)]
        doubt = Doubt(
            kind,
            places=tuple(dict.fromkeys([*earlier, *(own or [stage.ties[0].place])])),
            round=stage.name,
            pairs=self._entrants.sorted_pairs(pairs),
            missing=self._entrants.sorted_pairs(missing),
        )
        self.doubts.append(doubt)


def free_ties(stage: Stage, entrants: Entrants) -> list[Tie]:
    """The places of a round in which a late pair can be given an opponent."""
    unopposed = [tie for tie in stage.ties if tie.is_unopposed and tie.through]
    return [tie for tie in unopposed if tie.through not in entrants.withdrawn]


def _spare_ties(stage: Stage, absent: set[Side]) -> int:
    """How many more meetings a round can hold. One whose name gives no size can hold any."""
    places = places_in(stage.name)
    return len(absent) if places is None else max(places // 2 - len(stage.ties), 0)


def _source(tie: Tie) -> Place:
    claims = [report for m in tie.meetings for report in m.reports if report.claims_result]
    corrections = [report for report in claims if report.corrects]
    return (corrections or claims)[0].place if claims else tie.place
