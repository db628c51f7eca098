"""The bidding charts that `tools/chart` derives, and what they ask of a hand."""

import json
from pathlib import Path
from typing import NamedTuple

from ....game.bidding import Bid, Contract, opening_leader
from ....game.cantes import suits_held
from ....game.cards import HIGHER, SUIT_CARDS, Cards, cards_in, mask_of
from ....game.view import View
from .bid_model import MODELS

CHART_TARGET = 5


class ChartLine(NamedTuple):
    """The least that a hand needs for a bid."""

    contract: Contract
    trumps: int
    top_trumps: str  # the ranks that must be among them
    masters: int
    twenty: bool
    leads: bool


class ChartHand(NamedTuple):
    """All that a chart asks about a hand."""

    trumps: frozenset[str]  # their ranks
    masters: int
    twenty: bool
    leads: bool

    def lacks(self, line: ChartLine) -> int:
        """How many things the hand is short of the line by; 0 if it meets the line."""
        trumps = max(line.trumps - len(self.trumps), len(set(line.top_trumps) - self.trumps))
        masters = max(line.masters - self.masters, 0)
        twenty = line.twenty and not self.twenty
        lead = line.leads and not self.leads
        return trumps + masters + int(twenty) + int(lead)


class ChartStrength(NamedTuple):
    """How one who bids by the chart, and plays the cards as the expert does, fares against it."""

    share: float
    doubt: float
    matches: int


class Chart(NamedTuple):
    lines: tuple[ChartLine, ...]
    # Whether a hand counts as having one more master when the other pair needs only one point.
    bold: bool
    strength: ChartStrength | None = None

    def highest_bid(self, hand: ChartHand) -> Contract:
        met = [line.contract for line in self.lines if not hand.lacks(line)]
        return max(met, default=Contract.NONE)

    def nearest_line(self, hand: ChartHand, contract: Contract) -> ChartLine:
        return min((line for line in self.lines if line.contract == contract), key=hand.lacks)


def masters_of(view: View) -> Cards:
    """The player's cards outside trumps that nobody else can beat in their own suit."""
    plain = cards_in(view.dealt & ~SUIT_CARDS[view.trump])
    return mask_of(card for card in plain if not HIGHER[card] & ~view.dealt)


def chart_hand(view: View) -> ChartHand:
    leader = opening_leader(view.mano, Bid(view.seat, Contract.SOLO), view.rules)
    return ChartHand(
        trumps=frozenset(card.rank for card in view.cards if card.suit == view.trump),
        masters=masters_of(view).bit_count(),
        twenty=bool(suits_held([view.dealt]) - {view.trump}),
        leads=leader == view.seat,
    )


def chart_file(quintola: bool) -> Path:
    return MODELS / ("quintola-chart.json" if quintola else "default-chart.json")


def load_chart(quintola: bool) -> Chart:
    stored = json.loads(chart_file(quintola).read_bytes())
    lines = [
        ChartLine(**line | {"contract": Contract(line["contract"])}) for line in stored["lines"]
    ]
    strength = stored["strength"] and ChartStrength(**stored["strength"])
    return Chart(tuple(lines), stored["bold"], strength)
