"""The records that are marked as friendlies."""

from .reports import Report
from .settling import may_repeat
from .sides import in_order


def without_friendlies(reports: list[Report]) -> tuple[list[Report], list[Report]]:
    """The reports that may count, and the finished friendlies.

    A friendly that also `corrects` is the organiser's word on a record that is not marked: the one
    with the same pairs, stage and result. The two are listed as one.
    """
    counting = [report for report in reports if not report.friendly]
    friendlies = []
    for report in reports:
        if not (report.friendly and report.finished):
            continue
        if report.corrects:
            meant = [other for other in counting if _is_same_record(report, other)]
            # Where a later match has ended the same way, the friendly is the earlier one.
            if meant:
                counting.remove(meant[0])
        friendlies.append(report)
    return counting, friendlies


def _is_same_record(word: Report, other: Report) -> bool:
    same_pairs = in_order(*word.sides) == in_order(*other.sides)
    return same_pairs and word.stage == other.stage and may_repeat(word, other)
