"""Dates, which are free text, read as far as they can be."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..records.vocabulary import fold

# Year (0 if it is not given), month, day, and then any figures of a time.
Moment = tuple[int, ...]

_MONTH_NAMES = (
    "january jan enero ene xaneiro xan",
    "february feb febrero febreiro",
    "march mar marzo",
    "april apr abril abr",
    "may mayo maio",
    "june jun junio xuno",
    "july jul julio xullo xul",
    "august aug agosto ago",
    "september sep sept septiembre setiembre setembro set",
    "october oct octubre outubro out",
    "november nov noviembre novembro",
    "december dec diciembre dic decembro",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_TIME = re.compile(r"(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?")


@lru_cache(maxsize=4096)
def moment_of(date: str) -> Moment | None:
    """`2026-03-04`, `4/3/26` and `4 de marzo de 2026` are one day: it comes before its month."""
    text = fold(date)
    time = tuple(map(int, found.groups())) if (found := _TIME.search(text)) else ()
    figures = re.findall("[0-9]+", _TIME.sub(" ", text))
    if any(len(figure) > 4 for figure in figures):
        return None
    numbers = list(map(int, figures))
    year_first = bool(figures) and len(figures[0]) == 4
    if months := [_MONTHS[word] for word in re.findall("[a-z]+", text) if word in _MONTHS]:
        numbers.insert(1, months[-1])  # "mar" may be a Tuesday too, but that comes first
    if len(numbers) not in (2, 3):
        return None
    day, month, year = (*numbers, 0)[:3]
    if year_first:
        day, year = year, day
    if month > 12 and not year_first:
        day, month = month, day
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    return year + 2000 if 0 < year < 100 else year, month, day, *time


def day_key(date: str) -> Moment | str:
    """Without the year and the time, which one record may give and another not."""
    return moment[1:3] if (moment := moment_of(date)) else fold(date)


def may_coincide(first: str, second: str) -> bool:
    """Whether two dates agree in all that both give."""
    one, other = moment_of(first), moment_of(second)
    if not (one and other):
        return not (first and second) or fold(first) == fold(second)
    start = 0 if one[0] and other[0] else 1
    end = min(len(one), len(other))
    return one[start:end] == other[start:end]


def with_years(moments: Sequence[Moment]) -> Sequence[Moment]:
    """A missing year is the one that keeps the dates closest, even across New Year."""
    if all(moment[0] for moment in moments):
        return moments
    days = sorted({_day_of_year(moment) for moment in moments})
    gaps = [(day - days[at - 1]) % (12 * 31) for at, day in enumerate(days)]
    opening = days[gaps.index(max(gaps))]
    years = sorted(m[0] - (_day_of_year(m) < opening) for m in moments if m[0]) or [1]
    year = years[len(years) // 2]
    return [m if m[0] else (year + (_day_of_year(m) < opening), *m[1:]) for m in moments]


def _day_of_year(moment: Moment) -> int:
    return 31 * moment[1] + moment[2]


def date_order(dates: Sequence[str]) -> list[int]:
    """Their indices. One with no date keeps its place, as does one with no time within its day."""
    read = {at: moment for at, date in enumerate(dates) if (moment := moment_of(date))}
    moments = dict(zip(read, with_years(list(read.values())), strict=True))
    order = _sorted_where_known(range(len(dates)), {at: m[:3] for at, m in moments.items()})
    return _sorted_where_known(order, {at: m for at, m in moments.items() if m[3:]})


def _sorted_where_known(order: Sequence[int], keys: dict[int, Moment]) -> list[int]:
    known = iter(sorted((at for at in order if at in keys), key=keys.__getitem__))
    return [next(known) if at in keys else at for at in order]
