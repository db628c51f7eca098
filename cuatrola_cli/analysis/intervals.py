"""Intervals for what a sample of layouts shows."""

from collections.abc import Sequence
from math import sqrt

Z_95 = 1.96


def share_interval(won: float, size: float) -> tuple[float, float]:
    """Wilson's 95% interval for a sampled share, which holds up near 0 and 1."""
    spread = Z_95 * sqrt(max(won * (size - won), 0) / size + Z_95**2 / 4)
    centre = won + Z_95**2 / 2
    scale = size + Z_95**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def mean_interval(counts: Sequence[tuple[float, int]], size: int) -> float:
    """Half the 95% interval of a mean, from each value and how often it came.

    One extra observation at each extreme keeps a sample with no variety from looking sure.
    """
    values = [value for value, _ in counts]
    padded = [*counts, (min(values), 1), (max(values), 1)]
    mean = sum(value * often for value, often in padded) / (size + 2)
    variance = sum(often * (value - mean) ** 2 for value, often in padded) / (size + 2)
    return Z_95 * sqrt(variance / size)
