"""From the reports of one meeting to its state: open, a result, or a doubt.

Reports may overlap. A phone and the sheet may both have a whole series, and an early copy of the
sheet only its first match. They may also add up, as when each match has a file of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..game.series import Marker, Series
from .dates import at_same_time, date_order, may_coincide, moment_of
from .meetings import DoubtKind, MeetingState, series_after
from .reports import Report
from .sides import Side
from .targets import fits_target, is_series_score


class MeetingTerms(NamedTuple):
    side: Side  # the pair whose points come first
    best_of: int | None
    needs_winner: bool  # in a knock-out, a level match is played again
    target: int  # of the matches whose length nobody states


@dataclass(slots=True)
class Settlement:
    series: Series
    reports: list[Report]  # those that give the series, or that raise the doubt
    doubt: DoubtKind | None = None
    rematches: Sequence[Report] = ()

    @property
    def state(self) -> MeetingState:
        if self.doubt:
            return "doubt"
        return "result" if self.series.over else "open"


class _InDoubtError(Exception):
    def __init__(self, kind: DoubtKind) -> None:
        self.kind = kind


class _Claimed(NamedTuple):
    """One match, as one report gives it."""

    marker: Marker
    report: Report


Testimony = list[_Claimed]  # the matches of a series that one file gives, in order


def settle(reports: Sequence[Report], terms: MeetingTerms) -> Settlement:
    """What the reports of a meeting come to. Corrections stand over all the others."""
    claims = [report for report in reports if report.claims_result]
    claims = [report for report in claims if report.corrects] or claims
    unplayed = Series(_length(claims or reports, terms))
    if len(claims) == 1 and _is_a_usual_result(claims[0], terms):
        return Settlement(series_after(unplayed, tuple(claims[0].markers_for(terms.side))), claims)

    markerless = [report for report in claims if has_no_marker(report, unplayed.best_of, claims)]
    usable = [report for report in claims if report not in markerless]
    testimonies, rematches = _testimonies(usable, unplayed, terms)
    claims = [report for report in claims if report not in rematches]
    try:
        _check_target([report for report in usable if report not in rematches], terms.target)
        series, spare = _series_of(testimonies, unplayed)
        rematches += spare
        series = _with_walkovers(series, claims, terms.side)
        _check_markerless(markerless, series, terms.side)
    except _InDoubtError as doubt:
        return Settlement(unplayed, reports=claims, doubt=doubt.kind, rematches=rematches)
    counted = [report for report in claims if report not in spare]
    return Settlement(series, reports=counted, rematches=rematches)


def _is_a_usual_result(report: Report, terms: MeetingTerms) -> bool:
    """Whether a report has only matches that were won on the target, as nearly all have."""
    is_unusual = report.odd or report.impossible or report.walkover
    return not is_unusual and report.rules.target == terms.target


def _check_target(reports: Sequence[Report], target: int) -> None:
    if not all(fits_target(report, target) for report in reports):
        raise _InDoubtError("odd_score")


def _check_markerless(reports: Sequence[Report], series: Series, side: Side) -> None:
    """Beside a whole series, a score that is no marker must be the matches won, like 2-1."""
    for report in reports:
        score = (report.impossible or report.results)[0].marker
        if series.over and series.wins != (score if report.sides[0] == side else score[::-1]):
            raise _InDoubtError("odd_score")


def _length(reports: Sequence[Report], terms: MeetingTerms) -> int | None:
    best_of = next((report.best_of for report in reports if report.best_of), terms.best_of)
    if best_of and best_of % 2 == 0 and terms.needs_winner:
        return best_of + 1  # a level series needs a decider
    return best_of


def has_no_marker(report: Report, best_of: int | None, claims: Sequence[Report]) -> bool:
    """Whether what a report gives for its result is no marker of a match."""
    return bool(report.impossible) or is_series_score(report, best_of, alone=len(claims) == 1)


def _testimonies(
    reports: Sequence[Report], unplayed: Series, terms: MeetingTerms
) -> tuple[list[Testimony], list[Report]]:
    """What each file says of the series, and the rematches that files have after its end."""
    testimonies: list[Testimony] = []
    rematches = []
    of_file: dict[str, Testimony] = {}
    is_single = (unplayed.best_of or 1) == 1
    for report in reports if is_single else in_order_of_play(reports):
        matches = [_Claimed(marker, report) for marker in report.markers_for(terms.side)]
        if is_single and terms.needs_winner:
            matches = [match for match in matches if match.marker[0] != match.marker[1]]
        if not matches:
            continue
        earlier = of_file.get(report.place.file)
        if earlier is None:
            of_file[report.place.file] = matches
            testimonies.append(matches)
        elif _starts_anew(matches, earlier, unplayed):
            testimonies.append(matches)
        elif _after(unplayed, earlier).over:
            rematches.append(report)
        else:
            earlier.extend(matches)
    return testimonies, rematches


def _starts_anew(matches: Testimony, earlier: Testimony, unplayed: Series) -> bool:
    """Whether a report tells of matches that its file has told of already."""
    report = matches[0].report
    if report.form == "kept" or earlier[-1].report.form == "kept":
        return False
    if _after(unplayed, matches).over:
        return True
    if report.number:
        return any(match.report.number == report.number for match in earlier)
    return bool(report.date) and any(_may_be_one(matches[0], match) for match in earlier)


def _after(unplayed: Series, matches: Testimony) -> Series:
    return series_after(unplayed, tuple(match.marker for match in matches))


def _series_of(testimonies: list[Testimony], unplayed: Series) -> tuple[Series, list[Report]]:
    """The series that all the testimonies tell, and any rematch that was kept after its end."""
    if not testimonies:
        return unplayed, []
    fullest, *others = sorted(testimonies, key=_fullness, reverse=True)
    series = _after(unplayed, fullest)
    if series.over:
        if not all(_confirms(other, fullest, unplayed) for other in others):
            raise _InDoubtError("disagree")
        return series, []
    if not others:
        return series, []
    matches = list(fullest)
    for other in others:
        repeats = _repeats(other, matches)
        if not repeats:
            matches += other
        elif len(repeats) < len(other):
            raise _InDoubtError("disagree")
        elif not all(_surely_one(match, twin) for match, twin in repeats):
            raise _InDoubtError("maybe_twice")
    as_given = [match for testimony in testimonies for match in testimony if match in matches]
    return _added_up(as_given, unplayed)


def _fullness(testimony: Testimony) -> tuple[int, bool, int]:
    """A key by which the fullest testimony is the greatest.

    More matches come first. Then a match kept hand by hand comes before a slip, which may stop at
    the target, and then more points.
    """
    points = sum(sum(match.marker) for match in testimony)
    return len(testimony), testimony[0].report.form == "kept", points


def _confirms(part: Testimony, whole: Testimony, unplayed: Series) -> bool:
    """Whether each match of `part` is one of those of a whole series."""
    unclaimed = list(whole)
    for match in part[: len(_after(unplayed, part).markers)]:
        twin = next((other for other in unclaimed if _same_score(match, other)), None)
        if twin is None:
            return False
        unclaimed.remove(twin)
    return True


def _repeats(part: Testimony, known: Testimony) -> list[tuple[_Claimed, _Claimed]]:
    """Pair each match of `part` with a match of `known` that may be the same one, if any."""
    unclaimed = list(known)
    repeats = []
    for match in part:
        twin = next((other for other in unclaimed if _may_be_one(match, other)), None)
        if twin is not None:
            unclaimed.remove(twin)
            repeats.append((match, twin))
    return repeats


def _added_up(matches: Testimony, unplayed: Series) -> tuple[Series, list[Report]]:
    """Different matches make one series, unless two have one number or there are too many."""
    reports = list(dict.fromkeys(match.report for match in matches))
    numbers = [report.number for report in reports if report.number]
    order = in_order_of_play(reports)
    matches = sorted(matches, key=lambda match: order.index(match.report))
    series = _after(unplayed, matches)
    decider = matches[len(series.markers) - 1].report
    spare = [match.report for match in matches[len(series.markers) :]]
    are_rematches = all(r.form == "kept" and r.place.file == decider.place.file for r in spare)
    if len(set(numbers)) < len(numbers) or not are_rematches:
        raise _InDoubtError("disagree")
    return series, spare


def _with_walkovers(series: Series, claims: Sequence[Report], side: Side) -> Series:
    winners = {report.winning_side for report in claims if report.walkover}
    if not winners:
        return series
    if len(winners) > 1:
        raise _InDoubtError("disagree")
    [winner] = winners
    pair = None if winner is None else int(winner != side)
    if not series.over:
        return series.given_to(pair)
    written_as_a_score = series.winner == pair and min(series.marker) == 0
    if not written_as_a_score:
        raise _InDoubtError("disagree")
    return Series(series.best_of).given_to(pair)


def in_order_of_play(reports: Sequence[Report]) -> Sequence[Report]:
    """By the numbers of the matches if all have one, else by their dates, else as they come."""
    if all(report.number for report in reports):
        return sorted(reports, key=lambda report: (len(report.number), report.number))
    return by_date(reports)


def by_date(reports: Sequence[Report]) -> Sequence[Report]:
    """In order of date if all have one that can be read, and else as they come."""
    if len(reports) < 2 or not reports[0].date:
        return reports
    dates = [report.date for report in reports]
    if len(set(dates)) > 1 and all(map(moment_of, dates)):
        return [reports[at] for at in date_order(dates)]
    return reports


def may_repeat(report: Report, other: Report) -> bool:
    """Whether all that a report says may be what another one says."""
    if report.walkover or other.walkover:
        return report.walkover == other.walkover and report.winning_side == other.winning_side
    side = report.sides[0]
    own = [_Claimed(marker, report) for marker in report.markers_for(side)]
    theirs = [_Claimed(marker, other) for marker in other.markers_for(side)]
    return len(_repeats(own, theirs)) == min(len(own), len(theirs)) > 0


def surely_repeats(report: Report, other: Report) -> bool:
    """Whether two reports of equal scores are of one match. Two slips may well be of two."""
    if report.form != other.form or report.form == "kept":
        return True
    if (report.number and other.number) or at_same_time(report.date, other.date):
        return True
    return report.form == "row" and report.place.file != other.place.file


def _surely_one(first: _Claimed, second: _Claimed) -> bool:
    return surely_repeats(first.report, second.report)


def _may_be_one(first: _Claimed, second: _Claimed) -> bool:
    one, other = first.report, second.report
    if one.number and other.number:
        return one.number == other.number and _same_score(first, second)
    if one.hands is not None and other.hands is not None and one.hands != other.hands:
        return False
    return _same_score(first, second) and may_coincide(one.date, other.date)


def _same_score(first: _Claimed, second: _Claimed) -> bool:
    if first.marker in (second.marker, up_to_target(second.marker, second.report)):
        return True
    return second.marker == up_to_target(first.marker, first.report)


def up_to_target(marker: Marker, report: Report) -> Marker:
    """A marker as many a slip gives it, without what the last hand added beyond the target."""
    target = report.rules.target
    if not target or min(marker) >= target:
        return marker
    return min(marker[0], target), min(marker[1], target)
