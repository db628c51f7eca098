"""Dates, which are free text, read as far as they can be."""

import datetime
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import median_high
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
    r"""
    (?<![0-9])
    (?P<at> \b(?:a\ las?|as|at)\  | \ba\ (?=1\b) )?              # a las 9
    (?P<hour> [0-9]{1,2} )
    (?:
        : (?P<minute> [0-9]{2} ) (?: :[0-9]{2} (?:\.[0-9]+)? )?  # 21:30:00
      | (?(at) [.h] | (?: h | \.(?=[0-9]{2}\ ?(?:h|[ap]\.?\ ?m)) ))  # 21h30, 21.30 h
        (?P<past> [0-9]{2} )
    )?
    (?P<unit> \ ?h(?:oras?|rs?|s)?\b )?
    (?:
        \ ?(?P<half> [ap] ) \.?\ ?m\b\.?                         # pm
      | \ (?:de\ la|da|del|do)\ (?P<part> tarde|noche|noite|manana|mana|madrugada|mediodia )
    )?
    (?: z | [+-][0-9]{2}:[0-9]{2} )?                             # a time zone
    (?![0-9])
    """,
    re.VERBOSE,
)
# A number is taken for a time of day only with one of these beside it.
_SIGNS_OF_A_TIME = ("at", "minute", "past", "unit", "half", "part")
# A year of two figures must be joined on: after a comma or a space, it may be an hour.
_YEAR_AFTER_MONTH = r"(?:[-/.]| del? |,? (?=\d{4}|2[5-9]|[3-9]\d))(?P<year>\d{4}|\d\d)"
_DAY_FORMS = (
    # 2026-03-04
    re.compile(r"(?P<year>\d{4})[-/. ](?P<month>\d\d?)[-/. ](?P<day>\d\d?)"),
    # 4/3/26
    re.compile(r"(?P<day>\d\d?)[-/. ](?P<month>\d\d?)(?:[-/. ](?P<year>\d{4}|\d\d))?"),
    # 4 de marzo de 2026
    re.compile(
        rf"(?P<day>\d\d?)(?:st|nd|rd|th|o)?[-/. ]*(?:de |of )?(?P<month>{_MONTH})\b\.?"
        rf"(?:{_YEAR_AFTER_MONTH})?"
    ),
    # March 4, 2026
    re.compile(
        rf"\b(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?P<year>\d{{4}}))?"
    ),
    # 2026-mar-04
    re.compile(rf"(?P<year>\d{{4}})[-/. ](?P<month>{_MONTH})[-/. ](?P<day>\d\d?)"),
)
_LEAP_YEAR = 2000
_FIRST_HOUR_OF_PLAY = 8  # `7:30` is more likely in the evening than at dawn
_DAYS_IN_YEAR = 12 * 31  # as `_day_of_year` counts them


class _Day(NamedTuple):
    year: int  # 0 if it is not given
    month: int
    day: int


class _Clock(NamedTuple):
    hour: int
    minute: int
    sure: bool  # `a las 9` may be in the morning or at night


class _DateRead(NamedTuple):
    day: _Day | None
    clock: _Clock | None


@lru_cache(maxsize=4096)
def _read(date: str) -> _DateRead:
    """General date parsers guess, and take `22h` for a year. This reads only what is sure."""
    text = fold(date)
    clock = None
    for time in _TIME.finditer(text):
        if any(time[sign] for sign in _SIGNS_OF_A_TIME):
            clock = _clock_of(time)
            text = f"{text[: time.start()]}, {text[time.end() :]}"
            break
    for form in _DAY_FORMS:
        for day in form.finditer(text):
            around = text[: day.start()] + text[day.end() :]
            if not re.search("[0-9]", around):
                return _DateRead(_day_of(day), clock)
    return _DateRead(day=None, clock=clock)


def _clock_of(time: re.Match[str]) -> _Clock:
    hour = int(time["hour"])
    minute = int(time["minute"] or time["past"] or 0)
    if (time["half"] or time["part"]) and hour <= 12:
        return _Clock(_on_24_hours(hour, time["half"] or time["part"]), minute, sure=True)
    if time["hour"].startswith("0") or hour > 12:
        return _Clock(hour, minute, sure=hour <= 24)
    return _Clock(hour, minute, sure=not time["at"] and hour >= _FIRST_HOUR_OF_PLAY)


def _on_24_hours(hour: int, part_of_day: str) -> int:
    if part_of_day in ("noche", "noite"):
        return hour + 12 if hour >= 6 else hour
    if part_of_day in ("p", "tarde", "mediodia"):
        return hour % 12 + 12
    return hour % 12


def _day_of(written: re.Match[str]) -> _Day | None:
    day = int(written["day"])
    month = _MONTHS.get(written["month"]) or int(written["month"])
    year = int(written["year"] or 0)
    if month > 12 and written.start("day") < written.start("month"):
        day, month = month, day
    try:
        datetime.date(_LEAP_YEAR, month, day)
    except ValueError:
        return None
    return _Day(year + 2000 if 0 < year < 100 else year, month, day)


def moment_of(date: str) -> Moment | None:
    """`2026-03-04`, `4/3/26` and `4 de marzo de 2026` are one day, which comes before its month."""
    day, clock = _read(date)
    if day and clock and clock.sure:
        return *day, clock.hour, clock.minute
    return day


def week_of(date: str) -> str:
    """The Monday of a date, like 2026-03-02, or nothing if its day or year is not known."""
    day = _read(date).day
    if day is None:
        return ""
    try:
        known = datetime.date(day.year, day.month, day.day)
        return (known - datetime.timedelta(known.weekday())).isoformat()
    except (ValueError, OverflowError):
        return ""


def at_same_time(first: str, second: str) -> bool:
    """Whether both give a time of day, and it is the same one on the same day."""
    clock = _read(first).clock
    return clock is not None and clock == _read(second).clock and may_coincide(first, second)


def unsure_dates(dates: Sequence[str]) -> list[int]:
    """The indices of the dates that cannot be placed among the others."""
    on_day = Counter(map(day_key, dates))
    unsure = []
    for at, date in enumerate(dates):
        day, clock = _read(date)
        hour_matters = clock is not None and not clock.sure and on_day[day_key(date)] > 1
        if date and (day is None or hour_matters):
            unsure.append(at)
    return unsure


def day_key(date: str) -> tuple[int, int] | str:
    """The month and the day, without the year and the time that only some records give."""
    day = _read(date).day
    return (day.month, day.day) if day else fold(date)


def may_coincide(first: str, second: str) -> bool:
    """Whether two dates agree in all that both give."""
    if not (first and second):
        return True
    one, other = _read(first), _read(second)
    if not (one.day and other.day):
        return fold(first) == fold(second)
    if one.clock and other.clock and not _may_be_one_time(one.clock, other.clock):
        return False
    years_differ = one.day.year and other.day.year and one.day.year != other.day.year
    return not years_differ and day_key(first) == day_key(second)


def _may_be_one_time(first: _Clock, second: _Clock) -> bool:
    if first.sure and second.sure:
        return first == second
    return (first.hour % 12, first.minute) == (second.hour % 12, second.minute)


def _with_years(days: Sequence[_Day]) -> Sequence[_Day]:
    """Give each day with no year the one that keeps the days closest, even across New Year."""
    if all(day.year for day in days):
        return days
    in_year = sorted({_day_of_year(day) for day in days})
    gaps = [(own - in_year[at - 1]) % _DAYS_IN_YEAR for at, own in enumerate(in_year)]
    opening = in_year[gaps.index(max(gaps))]  # the season begins after the longest gap

    def years_since_opening(day: _Day) -> int:
        return 1 if _day_of_year(day) < opening else 0

    opening_years = [day.year - years_since_opening(day) for day in days if day.year]
    year = median_high(opening_years or [1])
    return [day if day.year else day._replace(year=year + years_since_opening(day)) for day in days]


def _day_of_year(day: _Day) -> int:
    return 31 * day.month + day.day


def date_order(dates: Sequence[str]) -> list[int]:
    """The indices of the dates, earliest first.

    One that cannot be read keeps its place, and so does one with no time, within its day.
    """
    readable = {at: day for at, date in enumerate(dates) if (day := _read(date).day)}
    days = dict(zip(readable, _with_years(list(readable.values())), strict=True))
    times: dict[int, Moment] = {}
    for at, day in days.items():
        clock = _read(dates[at]).clock
        if clock and clock.sure:
            times[at] = *day, clock.hour, clock.minute
    return sorted_where_known(sorted_where_known(range(len(dates)), days), times)


def sorted_where_known(order: Sequence[int], keys: Mapping[int, tuple[int, ...]]) -> list[int]:
    """The indices with those that have a key sorted by it, while the others keep their places."""
    known = iter(sorted((at for at in order if at in keys), key=keys.__getitem__))
    return [next(known) if at in keys else at for at in order]


def is_surely_later(date: str, other: str) -> bool:
    if not (moment_of(date) and moment_of(other)) or may_coincide(date, other):
        return False
    return date_order([date, other]) == [1, 0]


def earliest(dates: Sequence[str]) -> str:
    """The earliest date that can be read, or else the first that is given."""
    readable = [date for date in dict.fromkeys(dates) if moment_of(date)]
    if not readable:
        return next(filter(None, dates), "")
    return readable[date_order(readable)[0]]
