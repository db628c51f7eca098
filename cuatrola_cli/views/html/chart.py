"""The running marker of a match, as coordinates for an SVG chart."""

from math import ceil
from typing import NamedTuple

from ...game.seats import PAIRS
from ...referee.match_ruling import Ruling
from ..words import pair_name

WIDTH, HEIGHT = 360, 180
_LEFT, _RIGHT, _TOP, _BOTTOM = 28, 12, 10, 24


class Chart(NamedTuple):
    lines: list[tuple[str, str]]  # a pair's name, and its polyline
    across: list[tuple[float, int]]  # ticks: position and label
    up: list[tuple[float, int]]
    left: int = _LEFT
    right: int = WIDTH - _RIGHT
    width: int = WIDTH
    height: int = HEIGHT


def marker_chart(ruling: Ruling) -> Chart | None:
    if not ruling.hands or not ruling.record.is_match:
        return None
    markers = [ruling.record.start or (0, 0), *(hand.running for hand in ruling.hands)]
    hands, top = len(ruling.hands), max(*ruling.marker, ruling.rules.target or 1)

    def x(hand: int) -> float:
        return round(_LEFT + (WIDTH - _LEFT - _RIGHT) * hand / hands, 1)

    def y(points: int) -> float:
        return round(HEIGHT - _BOTTOM - (HEIGHT - _TOP - _BOTTOM) * points / top, 1)

    lines = [
        (
            pair_name(pair, ruling.record.players),
            " ".join(f"{x(n)},{y(m[pair])}" for n, m in enumerate(markers)),
        )
        for pair in PAIRS
    ]
    across = [(x(hand), hand) for hand in range(1, hands + 1, ceil(hands / 12))]
    return Chart(
        lines, across, [(y(points), points) for points in range(0, top + 1, ceil(top / 8))]
    )
