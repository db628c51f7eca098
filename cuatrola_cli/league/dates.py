"""Dates, which are free text, read as far as they can be."""

import datetime
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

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
_MONTH = "|".join(_MONTHS)
_TIME = re.compile(
    r"(?<![0-9])(?P<at>\b(?:a las?|as|at) |\ba (?=1\b))?(?P<hour>[0-9]{1,2})"
    r"(?::(?P<minute>[0-9]{2})(?::[0-9]{2}(?:\.[0-9]+)?)?|(?(at)[.h]|(?:h|\.(?=[0-9]{2}"
    r" ?(?:h|[ap]\.? ?m))))(?P<past>[0-9]{2}))?"
    r"(?P<unit> ?h(?:oras?|rs?|s)?\b)?"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?| (?:de la|da|del|do)"
    r" (?P<part>tarde|noche|noite|manana|mana|madrugada|mediodia))?"
    r"(?:z|[+-][0-9]{2}:[0-9]{2})?(?![0-9])"
)
_DAYS = (
    re.compile(r"(?P<year>\d{4})[-/. ](?P<month>\d\d?)[-/. ](?P<day>\d\d?)"),
    re.compile(r"(?P<day>\d\d?)[-/. ](?P<month>\d\d?)(?:[-/. ](?P<year>\d{4}|\d\d))?"),
    # A year of two figures must be joined on: after a comma or a space, it may be an hour.
    re.compile(rf"(?P<day>\d\d?)(?:st|nd|rd|th|o)?[-/. ]*(?:de |of )?(?P<month>{_MONTH})\b\.?(?:(?:[-/.]| del? |,? (?=\d{{4}}|2[5-9]|[3-9]\d))(?P<year>\d{{4}}|\d\d))?"),
    re.compile(rf"\b(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?P<year>\d{{4}}))?"),
    re.compile(rf"(?P<year>\d{{4}})[-/. ](?P<month>{_MONTH})[-/. ](?P<day>\d\d?)"),
)  # fmt: skip
_LEAP_YEAR = 2000
_FIRST_HOUR_OF_PLAY = 8  # `7:30` is more likely in the evening than at dawn


class _Time(NamedTuple):
    hour: int
    minute: int
    sure: bool  # `a las 9` may be in the morning or at night


@lru_cache(maxsize=4096)
def _read(date: str) -> tuple[Moment | None, _Time | None]:
    """General date parsers guess, and take `22h` for a year. This reads only what is sure."""
    text, time = fold(date), None
    marks = ("at", "minute", "past", "unit", "half", "part")
    if found := next((t for t in _TIME.finditer(text) if any(map(t.group, marks))), None):
        text, time = f"{text[: found.start()]}, {text[found.end() :]}", _time_of(found)
    for found in (found for form in _DAYS for found in form.finditer(text)):
        if not re.search("[0-9]", text[: found.start()] + text[found.end() :]):
            return _day_of(found), time
    return None, time


def _time_of(found: re.Match[str]) -> _Time:
    hour, minute = int(found["hour"]), int(found["minute"] or found["past"] or 0)
    if (found["half"] or found["part"]) and hour <= 12:
        at_night = found["part"] in ("noche", "noite")
        late = found["half"] == "p" or found["part"] in ("tarde", "mediodia")
        late = late or (at_night and 6 <= hour < 12)
        return _Time(hour % 12 + 12 * late + 24 * (at_night and hour == 12), minute, True)
    if found["hour"].startswith("0") or hour > 12:
        return _Time(hour, minute, hour <= 24)
    return _Time(hour, minute, not found["at"] and hour >= _FIRST_HOUR_OF_PLAY)


def _day_of(found: re.Match[str]) -> Moment | None:
    day, month = int(found["day"]), _MONTHS.get(found["month"]) or int(found["month"])
    year = int(found["year"] or 0)
    if month > 12 and found.start("day") < found.start("month"):
        day, month = month, day
    try:
        datetime.date(_LEAP_YEAR, month, day)
    except ValueError:
        return None
    return year + 2000 if 0 < year < 100 else year, month, day


def moment_of(date: str) -> Moment | None:
    """`2026-03-04`, `4/3/26` and `4 de marzo de 2026` are one day: it comes before its month."""
    day, time = _read(date)
    return (*day, time.hour, time.minute) if day and time and time.sure else day


def week_of(date: str) -> str:
    """Its Monday, like 2026-03-02; nothing if the day or the year is not known."""
    with suppress(ValueError, OverflowError):
        day = datetime.date(*(moment_of(date) or (0, 0, 0))[:3])
        return (day - datetime.timedelta(day.weekday())).isoformat()
    return ""


def at_same_time(first: str, second: str) -> bool:
    """Whether both give a time of day, and it is the same one on the same day."""
    one, other = _read(first)[1], _read(second)[1]
    return one is not None and one == other and may_coincide(first, second)


def unsure_dates(dates: Sequence[str]) -> list[int]:
    """The indices of those that cannot be placed among the others."""
    read = list(map(_read, dates))
    days = Counter(day[1:] for day, _ in read if day)
    return [
        at
        for at, (day, time) in enumerate(read)
        if dates[at] and (not day or (time and not time.sure and days[day[1:]] > 1))
    ]


def day_key(date: str) -> Moment | str:
    """Without the year and the time, which one record may give and another not."""
    return moment[1:3] if (moment := moment_of(date)) else fold(date)


def may_coincide(first: str, second: str) -> bool:
    """Whether two dates agree in all that both give."""
    one, other = moment_of(first), moment_of(second)
    if not (one and other):
        return not (first and second) or fold(first) == fold(second)
    times = [time for date in (first, second) if (time := _read(date)[1])]
    if len({(time.hour % 12, time.minute) for time in times}) > 1:
        return False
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
    order = sorted_where_known(range(len(dates)), {at: m[:3] for at, m in moments.items()})
    return sorted_where_known(order, {at: m for at, m in moments.items() if m[3:]})


def sorted_where_known(order: Sequence[int], keys: Mapping[int, Moment]) -> list[int]:
    known = iter(sorted((at for at in order if at in keys), key=keys.__getitem__))
    return [next(known) if at in keys else at for at in order]
