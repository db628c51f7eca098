"""Bidding by a chart, exactly as `odds --chart` words it."""

from cuatrola_cli.analysis.hidden.model.chart import Chart, ChartHand, chart_hand
from cuatrola_cli.game.bidding import Contract, biddable
from cuatrola_cli.game.moves import PASS, Call
from cuatrola_cli.game.seats import Pair, pair_of
from cuatrola_cli.game.view import View


def chart_call(chart: Chart, view: View) -> Call:
    return call_for(view, chart.highest_bid(hand_as_counted(view, chart.bold)))


def hand_as_counted(view: View, bold: bool) -> ChartHand:
    """The hand, with the extra master that a bold chart counts when the others need one point."""
    hand = chart_hand(view)
    if bold and _points_needed(view, 1 - pair_of(view.seat)) == 1:
        return hand._replace(masters=hand.masters + 1)
    return hand


def call_for(view: View, contract: Contract) -> Call:
    """The call with a hand that is good for this contract, given the marker and the bid heard."""
    pair = pair_of(view.seat)
    opponents_have_bid = view.bid is not None and pair_of(view.bid.seat) != pair
    if not opponents_have_bid:
        contracts = [Contract.NONE, *biddable(view.rules)]
        enough_to_win = [each for each in contracts if each >= _points_needed(view, pair)]
        contract = min([contract, *enough_to_win])
    return Call(contract) if Call(contract) in view.legal_moves else PASS


def _points_needed(view: View, pair: Pair) -> int:
    return (view.rules.target or 0) - view.marker[pair]
