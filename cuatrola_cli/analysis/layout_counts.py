"""Counting the layouts in which a position reaches its goals."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from ..game.position import Position
from ..game.seats import Pair
from .layouts import Layout, Layouts
from .search import Search

Z_95 = 1.96


class Question(NamedTuple):
    position: Position
    side: Pair
    goals: list[int]


def count_exactly(question: Question, layouts: Layouts, part: int = 0, parts: int = 1) -> list[int]:
    """For each goal, how many layouts of this part reach it."""
    search, goals = Search(question.position, question.side), question.goals
    reached = [0] * len(goals)
    for space in layouts.spaces:
        known, allowed, sizes = list(space.known), list(space.allowed), list(space.sizes)
        counts = search.tally(known, allowed, sizes, list(space.seats), goals, part, parts)
        reached = [total + sum(counts[index + 1 :]) for index, total in enumerate(reached)]
    return reached


def goals_reached(question: Question, layouts: Iterable[Layout]) -> list[int]:
    """For each layout, how many of the goals it reaches."""
    search = Search(question.position, question.side)
    results = []
    for layout in layouts:
        search.deal(layout)
        results.append(search.goals_reached(question.goals))
    return results


def count_reaching(reached: Sequence[int], goals: Sequence[int]) -> list[int]:
    """From what `goals_reached` gives, how many layouts reach each goal."""
    return [sum(count > index for count in reached) for index in range(len(goals))]


def share_interval(won: int, size: int) -> tuple[float, float]:
    """Wilson's 95% interval for a sampled share, which holds up near 0 and 1."""
    spread = Z_95 * sqrt(won * (size - won) / size + Z_95**2 / 4)
    centre, scale = won + Z_95**2 / 2, size + Z_95**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def mean_interval(counts: Sequence[tuple[int, int]], size: int) -> float:
    """Half the 95% interval of a mean, from (value, how often).

    One extra observation at each extreme keeps a sample with no variety from looking sure.
    """
    values = [value for value, _ in counts]
    padded = [*counts, (min(values), 1), (max(values), 1)]
    mean = sum(value * often for value, often in padded) / (size + 2)
    variance = sum(often * (value - mean) ** 2 for value, often in padded) / (size + 2)
    return Z_95 * sqrt(variance / size)
