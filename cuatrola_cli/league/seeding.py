"""Placing pairs in a bracket. A bracket is a list of places, two to a meeting."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from .sides import NO_SIDE, Side


class Origin(NamedTuple):
    """Where a pair has qualified from."""

    group: str
    position: int


Origins = Mapping[Side, Origin]
KindOf = Callable[[Side], Hashable]  # only pairs of one kind may change places


def bracket(seeds: Sequence[Side]) -> list[Side]:
    """The first seeds get the byes, the best meet the worst, and the two best meet last."""
    order = [0, 1]
    while len(order) < len(seeds):
        last = 2 * len(order) - 1
        order = [seed for own in order for seed in (own, last - own)]
    return [seeds[seed] if seed < len(seeds) else NO_SIDE for seed in order]


def bracket_from_groups(seeds: Sequence[Side], origins: Origins) -> list[Side]:
    """A bracket in which the pairs of one group meet as late as they can.

    In the first round two pairs of a group do not meet, nor two group winners, if that can be
    avoided. The byes stay with the first seeds.
    """
    places = bracket(seeds)
    resting = {side for at, side in enumerate(places) if not places[at ^ 1]}
    # The seeding is disturbed least if only pairs of equal position change places.
    kinds: list[KindOf] = [
        lambda side: (side in resting, origins[side].position),
        lambda side: (side in resting, origins[side].position == 1),
    ]
    places = _spread(places, origins, kinds)
    _part_first_round(places, origins)
    return places


def _spread(places: list[Side], origins: Origins, kinds: list[KindOf]) -> list[Side]:
    """Share each group evenly between the two halves, and then within each half."""
    if len(places) == 2:
        return places
    middle = len(places) // 2
    top, bottom = places[:middle], places[middle:]
    for kind_of in kinds:
        while swaps := _evening_swaps(top, bottom, origins, kind_of):
            for goes_down, goes_up in swaps:
                top[top.index(goes_down)] = goes_up
                bottom[bottom.index(goes_up)] = goes_down
    return _spread(top, origins, kinds) + _spread(bottom, origins, kinds)


def _evening_swaps(
    top: list[Side], bottom: list[Side], origins: Origins, kind_of: KindOf
) -> list[tuple[Side, Side]]:
    """Swaps between the halves that share two groups more evenly, and change no other.

    A group with too many in the top half sends one down. The group of the pair that comes up for
    it sends one down in turn, and so on, until a group is reached that had too few in the top.
    """
    excess: Counter[str] = Counter()  # each group's pairs in the top half, less those in the other
    in_top: dict[str, list[Side]] = {}
    in_bottom: dict[Hashable, list[Side]] = {}
    for side in filter(None, reversed(top)):
        excess[origins[side].group] += 1
        in_top.setdefault(origins[side].group, []).append(side)
    for side in filter(None, reversed(bottom)):
        excess[origins[side].group] -= 1
        in_bottom.setdefault(kind_of(side), []).append(side)

    least = min(excess.values(), default=0)
    for start in excess:
        if excess[start] - least <= 2:
            continue
        chains: dict[str, list[tuple[Side, Side]]] = {start: []}
        reached = [start]
        unused = dict(in_bottom)
        for group in reached:
            if excess[start] - excess[group] > 2:
                return chains[group]
            for goes_down in in_top.get(group, []):
                for goes_up in unused.pop(kind_of(goes_down), []):
                    if origins[goes_up].group not in chains:
                        chains[origins[goes_up].group] = [*chains[group], (goes_down, goes_up)]
                        reached.append(origins[goes_up].group)
    return []


def _part_first_round(places: list[Side], origins: Origins) -> None:
    """Swap pairs between meetings, the nearest first, for as long as that removes a clash."""
    meetings = [at for at in range(0, len(places), 2) if places[at] and places[at + 1]]

    def clash(at: int) -> int:
        first, second = origins[places[at]], origins[places[at + 1]]
        if first.group == second.group:
            return 2
        return 1 if first.position == second.position == 1 else 0

    def mend(at: int) -> bool:
        others = sorted((other for other in meetings if other != at), key=lambda other: other ^ at)
        for other, own_seat, other_seat in product(others, (1, 0), (1, 0)):
            before = clash(at) + clash(other)
            _swap(places, at + own_seat, other + other_seat)
            if clash(at) + clash(other) < before:
                return True
            _swap(places, at + own_seat, other + other_seat)
        return False

    has_changed = True
    while has_changed:
        mended = [mend(at) for at in meetings if clash(at)]
        has_changed = any(mended)


def _swap(places: list[Side], one: int, other: int) -> None:
    places[one], places[other] = places[other], places[one]
