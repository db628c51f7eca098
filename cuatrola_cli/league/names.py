"""How players and teams are spelled, and the names that may be slips for one another."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from ..records.vocabulary import fold, name_key, one_slip
from .notes import Note, Place
from .reports import Report

_MOST_COMPARED = 50
# A number, an initial or a numeral is there to tell two people apart.
_LABEL = re.compile(r"[0-9]+|\b(?:[^\W\d]|[ivx]+)\b")


class Spelling(NamedTuple):
    name: str
    first_seen: Place


class Names:
    """Each name as it was first written in a finished match."""

    def __init__(self, reports: Iterable[Report]) -> None:
        self._finished = [report for report in reports if report.finished]
        self._spellings: dict[str, Spelling] = {}
        self._typed = {""}
        for report in self._finished:
            if not self._typed.issuperset(report.players):
                self.learn(report.players, report.place)
        self._played = list(self._spellings)

    def learn(self, names: Iterable[str], place: Place) -> None:
        for name in names:
            if name not in self._typed:
                self._typed.add(name)
                self._spellings.setdefault(name_key(name), Spelling(name, place))

    def spelled(self, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(self._spellings[key].name for key in keys)

    def similar(self) -> Iterator[Note]:
        """A note on each name that may be a misspelling of an earlier one."""
        near = _near_names(self._played)
        if not near:
            return
        # Two who sat at one table are two people, however alike their names.
        together: set[tuple[str, str]] = set()
        for report in self._finished:
            keys = report.sides[0] + report.sides[1]
            if not near.keys().isdisjoint(keys):
                together.update(product(keys, keys))
        for key, others in sorted(near.items()):
            for other in others:
                if (key, other) not in together or fold(key) == fold(other):
                    first, second = self._spellings[other], self._spellings[key]
                    names = (second.name, first.name)
                    yield Note(
                        "similar_name", second.first_seen, earlier=first.first_seen, names=names
                    )
                    break


def _near_names(keys: Iterable[str]) -> dict[str, list[str]]:
    """For each name, the earlier ones that are one typing mistake from it, or differ only in ñ."""
    near: dict[str, list[str]] = {}
    # Two such names are equal once at most one letter is dropped from each.
    by_stem: dict[str, list[str]] = {}
    for key in keys:
        with_a_stem = [by_stem.setdefault(stem, []) for stem in _stems(fold(key))]
        earlier = dict.fromkeys(chain.from_iterable(with_a_stem))
        if found := [other for other in earlier if _may_be_slip(fold(key), fold(other))]:
            near[key] = found
        for names in with_a_stem:
            if len(names) < _MOST_COMPARED:
                names.append(key)
    return near


def _stems(name: str) -> list[str]:
    """A name, and each way to drop a letter. Digits stay, since `Ana 1` is not `Ana 2`."""
    shorter = [name[:at] + name[at + 1 :] for at, letter in enumerate(name) if not letter.isdigit()]
    return list(dict.fromkeys([name, *shorter]))


def _may_be_slip(name: str, other: str) -> bool:
    own_labels, other_labels = _labels(name), _labels(other)
    if own_labels and other_labels and own_labels != other_labels:
        return False
    return one_slip(name, other)


def _labels(name: str) -> list[str]:
    return [label.lstrip("0") for label in _LABEL.findall(name)]
