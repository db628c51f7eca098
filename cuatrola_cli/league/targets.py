"""Which target the matches were played to, where nobody has stated it."""

from collections import Counter
from collections.abc import Iterable

from ..game.bidding import biddable
from ..game.rules import DEFAULT_RULES, Rules
from ..game.series import Marker
from .reports import Report

# With this share of the matches won on exactly the usual target, any other score is a slip.
_CLEAR_MAJORITY = 0.75


def common_target(reports: Iterable[Report]) -> int:
    """The target that explains most results. The usual one wins a tie, and then the highest."""
    usual = DEFAULT_RULES.target
    assert usual is not None
    results: Counter[tuple[Marker, Rules]] = Counter()
    for report in reports:
        if report.rules.target == usual and not report.length_stated:
            for result in report.results:
                results[result.marker, report.rules] += 1
    explained: Counter[int] = Counter()
    winning_scores: Counter[int] = Counter()
    for (marker, rules), count in results.items():
        explained.update(dict.fromkeys(_targets_of(marker, rules), count))
        winning_scores[max(marker)] += count
    if not explained or winning_scores[usual] >= _CLEAR_MAJORITY * winning_scores.total():
        return usual
    return max(explained, key=lambda target: (explained[target], target == usual, target))


def _targets_of(marker: Marker, rules: Rules) -> range:
    """Every target that a match could have had, to end on this marker."""
    most_in_a_hand = biddable(rules)[-1]
    lowest = max(min(marker) + 1, max(marker) - most_in_a_hand + 1)
    return range(lowest, max(marker) + 1)


def fits_target(report: Report, target: int) -> bool:
    """Whether a report's results can end matches to the target, or need not."""
    if report.length_stated or report.corrects or report.form == "kept":
        return True
    if target == report.rules.target:
        return not report.odd
    return all(target in _targets_of(result.marker, report.rules) for result in report.results)


def target_to_nil(rules: Rules) -> Marker:
    """What a walkover is worth. With a fixed number of hands, it is a point for each."""
    return rules.target or rules.fixed_hands or 0, 0


def is_series_score(report: Report, best_of: int | None, alone: bool) -> bool:
    """Whether a result is like `2-1` in a best of three.

    A `3-1` in a best of five is taken so only if it is `alone`: it may be a match to 3.
    """
    if not best_of or best_of == 1 or not report.odd or report.is_series:
        return False
    least, most = sorted(report.odd[0].marker)
    return least < most == best_of // 2 + 1 and (most == 2 or alone)
