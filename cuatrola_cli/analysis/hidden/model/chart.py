"""The bidding charts that `tools/chart` derives from the evaluator."""

import json
from typing import NamedTuple

from ....game.bidding import Contract
from .bid_model import MODELS

CHART_TARGET = 5


class Rule(NamedTuple):
    """The least that a hand needs for a bid."""

    contract: Contract
    trumps: int
    top_trumps: str  # the ranks that must be among them
    masters: int  # in the other suits: cards that no other player can beat in their suit
    twenty: bool
    leads: bool


class Strength(NamedTuple):
    """Against the expert, of one who bids by the chart and plays the cards as the expert does."""

    share: float
    doubt: float
    matches: int


class Chart(NamedTuple):
    rules: tuple[Rule, ...]
    # Whether a hand counts as having one more master when the other pair needs only one point.
    bold: bool
    strength: Strength | None = None


def chart_file(quintola: bool) -> str:
    return "quintola-chart.json" if quintola else "default-chart.json"


def load_chart(quintola: bool) -> Chart:
    rules, bold, strength = json.loads((MODELS / chart_file(quintola)).read_bytes())
    return Chart(
        tuple(Rule(Contract(contract), *needs) for contract, *needs in rules),
        bold,
        strength and Strength(*strength),
    )
