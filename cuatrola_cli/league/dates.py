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
    return moment_of(date) or fold(date)


def comparable(moments: Sequence[Moment]) -> Sequence[Moment]:
    """Without their years, unless all have one."""
    return moments if all(moment[0] for moment in moments) else [m[1:] for m in moments]
