"""Bidding by a chart, exactly as `odds --chart` words it."""

from typing import NamedTuple

from cuatrola_cli.analysis.hidden.model.chart import Chart, Rule
from cuatrola_cli.game.bidding import Bid, Contract, biddable, opening_leader
from cuatrola_cli.game.cantes import suits_held
from cuatrola_cli.game.cards import HIGHER
from cuatrola_cli.game.moves import PASS, Call
from cuatrola_cli.game.seats import pair_of
from cuatrola_cli.game.view import View


class Holding(NamedTuple):
    """All that a chart asks about a hand."""

    trumps: frozenset[str]
    masters: int
    twenty: bool
    leads: bool

    def meets(self, rule: Rule) -> bool:
        return (
            len(self.trumps) >= rule.trumps
            and self.trumps.issuperset(rule.top_trumps)
            and self.masters >= rule.masters
            and self.twenty >= rule.twenty
            and self.leads >= rule.leads
        )


def _needs(view: View) -> tuple[int, int]:
    """Marker points to the target: the player's pair's, and the other's."""
    target, pair = view.rules.target or 0, pair_of(view.seat)
    return target - view.marker[pair], target - view.marker[1 - pair]


def holding_of(view: View, bold: bool) -> Holding:
    plain = [card for card in view.cards if card.suit != view.trump]
    masters = sum(not HIGHER[card.id] & ~view.dealt for card in plain)
    return Holding(
        frozenset(card.rank for card in view.cards if card.suit == view.trump),
        masters + (bold and _needs(view)[1] == 1),
        bool(suits_held([view.dealt]) - {view.trump}),
        opening_leader(view.mano, Bid(view.seat, Contract.SOLO), view.rules) == view.seat,
    )


def call_for(view: View, contract: Contract) -> Call:
    """With a hand that is good for this contract: no more than wins the match, but to raise."""
    enough = (c for c in (Contract.NONE, *biddable(view.rules)) if c >= _needs(view)[0])
    raises = view.bid and pair_of(view.bid.seat) != pair_of(view.seat)
    call = Call(contract if raises else min(contract, next(enough, contract)))
    return call if call in view.legal_moves else PASS


def chart_call(chart: Chart, view: View) -> Call:
    holding = holding_of(view, chart.bold)
    met = (rule.contract for rule in chart.rules if holding.meets(rule))
    return call_for(view, max(met, default=Contract.NONE))
