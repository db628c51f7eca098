"""Which group each entry is in, and so which pairs are to meet even if nothing is drawn."""

import math
from collections.abc import Sequence

from ..records.model import Competition
from ..records.stage_names import group_key, is_play_off
from .entrants import Entrants
from .reports import Report
from .sides import Side, in_order


class Membership:
    def __init__(self, reports: Sequence[Report], terms: Competition, entrants: Entrants) -> None:
        self._entrants = entrants
        self._group_of: dict[Side, str] = {}
        in_groups = [report for report in reports if report.group]
        for report in sorted(in_groups, key=lambda report: not report.draws):
            for side in filter(None, report.sides):
                self._group_of.setdefault(side, report.group)
        is_in_terms = bool(terms.groups or terms.qualify or terms.meetings)
        # Whether anything shows that the competition begins with groups, or is a league.
        self.has_groups = is_in_terms or bool(self._group_of) or _is_league(reports, entrants)
        self._only_group = self._find_only_group(reports, terms)

    def _find_only_group(self, reports: Sequence[Report], terms: Competition) -> str | None:
        """The name of the group that all the entries are in, which may be "", if there is one."""
        names = {group_key(name): name for name in self._group_of.values()}
        if names:
            is_alone = len(names) == 1 and (terms.groups or 1) == 1
            return next(iter(names.values())) if is_alone else None
        if self._entrants.changing:
            return None
        return "" if self.has_groups or not _knock_out_rows(reports) else None

    def group_of(self, side: Side) -> str | None:
        if not self._entrants.has_entered(side):
            return None
        return self._group_of.get(side) if self._only_group is None else self._only_group

    def shared_by(self, first: Side, second: Side) -> str | None:
        """The name of the group in which two pairs are to meet, if there is one."""
        one, other = self.group_of(first), self.group_of(second)
        if one is None or other is None or group_key(one) != group_key(other):
            return None
        return one


def _knock_out_rows(reports: Sequence[Report]) -> list[Report]:
    rows = [report for report in reports if report.draws and report.names_knock_out]
    return [row for row in rows if not is_play_off(row.round)]


def _is_league(reports: Sequence[Report], entrants: Entrants) -> bool:
    """Whether there are match days, or so many loose results that they are no mere warm-ups."""
    if any(report.round and not report.names_knock_out for report in reports):
        return True
    rows = _knock_out_rows(reports)
    if {side for row in rows for side in row.sides}.issuperset(entrants.staying):
        return False
    loose = [report for report in reports if report.finished and not report.names_stage]
    met = {in_order(*report.sides) for report in loose if entrants.has_entered(*report.sides)}
    met.difference_update(in_order(*row.sides) for row in rows)
    entries = len(entrants.entered)
    is_most_of_a_league = 2 * len(met) > math.comb(entries, 2)
    return is_most_of_a_league or (len(met) >= entries and not rows)
