"""The running marker of a match, as coordinates for an SVG chart."""

from math import ceil
from typing import NamedTuple

from ...game.seats import PAIRS
from ...referee.match_ruling import Ruling
from ..words import pair_name

_WIDTH = 360
_HEIGHT = 180
# The edges of the plot. The rest of the picture is for the labels.
_LEFT = 28
_RIGHT = _WIDTH - 12
_TOP = 10
_BOTTOM = _HEIGHT - 24
_MOST_HAND_TICKS = 12
_MOST_POINT_TICKS = 8


class PairLine(NamedTuple):
    name: str
    points: str  # as an SVG polyline takes them


class Tick(NamedTuple):
    position: float
    label: int


class MarkerChart(NamedTuple):
    lines: list[PairLine]
    hand_ticks: list[Tick]
    point_ticks: list[Tick]
    left: int = _LEFT
    right: int = _RIGHT
    width: int = _WIDTH
    height: int = _HEIGHT


def marker_chart(ruling: Ruling) -> MarkerChart | None:
    if not ruling.hands or not ruling.record.is_match:
        return None
    markers = [ruling.record.start or (0, 0), *(hand.running for hand in ruling.hands)]
    hand_count = len(ruling.hands)
    most_points = max(*ruling.marker, ruling.rules.target or 1)

    def x(hand: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / hand_count, 1)

    def y(points: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * points / most_points, 1)

    lines = []
    for pair in PAIRS:
        corners = [f"{x(hand)},{y(marker[pair])}" for hand, marker in enumerate(markers)]
        lines.append(PairLine(pair_name(pair, ruling.record.players), " ".join(corners)))
    hands = range(1, hand_count + 1, ceil(hand_count / _MOST_HAND_TICKS))
    points = range(0, most_points + 1, ceil(most_points / _MOST_POINT_TICKS))
    return MarkerChart(
        lines,
        hand_ticks=[Tick(x(hand), hand) for hand in hands],
        point_ticks=[Tick(y(point), point) for point in points],
    )
