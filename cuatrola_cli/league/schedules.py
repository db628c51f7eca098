"""Who meets whom: all against all, a bracket, and a day of changing partners."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from .entries import Side

Match = tuple[Side, Side]
NOBODY: Side = ()
_TRIES_A_PLAYER = 400
_WORSE_THAN_A_RIVAL = 1000  # to repeat a partner


def all_against_all(sides: Sequence[Side]) -> Iterator[list[Match]]:
    """By the circle method: in each round everyone plays once, or rests if they are odd."""
    fixed, *turning = (*sides, *[NOBODY] * (len(sides) % 2))
    for step in range(len(turning)):
        ring = [fixed, *turning[step:], *turning[:step]]
        yield [(ring[at], ring[-1 - at]) for at in range(len(ring) // 2)]


def in_rounds(matches: Iterable[Match]) -> list[list[Match]]:
    """Each in the first round in which neither pair plays."""
    rounds: list[list[Match]] = []
    for match in matches:
        free = (found for found in rounds if not any(side in m for m in found for side in match))
        if (found := next(free, None)) is None:
            rounds.append(found := [])
        found.append(match)
    return rounds


def bracket(seeds: Sequence[Side], group_of: Mapping[Side, str]) -> list[Side]:
    """Places, two to a meeting. The first seeds get the byes, and a group's pairs meet late."""
    size = max(2, 1 << (len(seeds) - 1).bit_length())
    order = [0]
    while len(order) < size:
        order = [seed for own in order for seed in (own, 2 * len(order) - 1 - own)]
    places = [seeds[seed] if seed < len(seeds) else NOBODY for seed in order]
    return _kept_apart(places, group_of) if group_of else places


def _kept_apart(places: list[Side], group_of: Mapping[Side, str]) -> list[Side]:
    """Deals each group evenly between the halves, and again within each. Byes stay with their pairs."""
    if len(places) == 2:
        return places
    rests = {places[at]: places[at ^ 1] == NOBODY for at in range(len(places)) if places[at]}
    half = len(places) // 2
    halves = [places[:half], places[half:]]
    while chain := _levelling_swaps(halves, group_of, rests):
        for left, right in chain:
            halves[0][left], halves[1][right] = halves[1][right], halves[0][left]
    return [side for own in halves for side in _kept_apart(own, group_of)]


def _levelling_swaps(
    halves: list[list[Side]], group_of: Mapping[Side, str], rests: Mapping[Side, bool]
) -> list[tuple[int, int]]:
    """The fewest swaps that bring some group nearer to even, and leave none further from it."""
    lean: Counter[str] = Counter()
    for sign, own in zip((1, -1), halves, strict=True):
        for side in filter(None, own):
            lean[group_of[side]] += sign
    swaps = [
        (left, right, group_of[one], group_of[other])
        for left, one in reversed(list(enumerate(halves[0])))
        for right, other in reversed(list(enumerate(halves[1])))
        if one and other and rests[one] == rests[other]
    ]
    for start in lean:
        paths: dict[str, list[tuple[int, int]]] = {start: []}
        reached = [start]
        for group in reached:
            if lean[start] - lean[group] > 2:
                return paths[group]
            for left, right, leaving, coming in swaps:
                if leaving == group and coming not in paths:
                    paths[coming] = [*paths[group], (left, right)]
                    reached.append(coming)
    return []


def match_day(
    players: Sequence[str], earlier: Sequence[Match], rested: Counter[str], rng: random.Random
) -> tuple[list[Match], list[str]]:
    """The matches, and who rests: those who have rested least."""
    order = sorted(rng.sample(players, len(players)), key=rested.__getitem__)
    resting, playing = order[: len(order) % 4], order[len(order) % 4 :]
    cost: Counter[frozenset[str]] = Counter()
    for first, second in earlier:
        for two in map(frozenset, combinations(first + second, 2)):
            cost[two] += _WORSE_THAN_A_RIVAL if two in ({*first}, {*second}) else 1

    def repeats(table: int) -> int:
        one, two, three, four = playing[4 * table : 4 * table + 4]
        partners = sum(
            cost[frozenset(p)] // _WORSE_THAN_A_RIVAL for p in ((one, two), (three, four))
        )
        rivals = (cost[frozenset((a, b))] for a in (one, two) for b in (three, four))
        return partners * _WORSE_THAN_A_RIVAL + sum(n % _WORSE_THAN_A_RIVAL for n in rivals)

    tries = _TRIES_A_PLAYER * len(playing)
    for done in range(tries):
        a, b = rng.sample(range(len(playing)), 2)
        before = repeats(a // 4) + repeats(b // 4)
        playing[a], playing[b] = playing[b], playing[a]
        worse = repeats(a // 4) + repeats(b // 4) - before
        # At first only the partners count, so that the search can wander among the rivals.
        if worse > (_WORSE_THAN_A_RIVAL // 2 if 2 * done < tries else 0):
            playing[a], playing[b] = playing[b], playing[a]
    pairs = [tuple(playing[at : at + 2]) for at in range(0, len(playing), 2)]
    return list(zip(pairs[::2], pairs[1::2], strict=True)), resting
