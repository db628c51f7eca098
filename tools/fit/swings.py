"""Step 4: what a hand adds to the marker, by how much each pair still needs."""

from functools import partial
from multiprocessing.pool import Pool

from cuatrola_cli.analysis.hidden.model.bid_model import FAR
from cuatrola_cli.analysis.hidden.model.bidding_habits import habits_of
from cuatrola_cli.analysis.hidden.model.stakes import GAINS, gains_by_grade
from cuatrola_cli.analysis.hidden.weighing.bidding_round import BiddingRound
from cuatrola_cli.game.bidding import Contract, run_bidding
from cuatrola_cli.game.hand import WholeHand
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View
from tools.fit.aliases import Swings

_TARGET = 30


def marker_swings(pool: Pool, quintola: bool, deals: int) -> Swings:
    """The table that `BidModel.usual_gains` reads."""
    needs = range(1, FAR + 1)
    return [pool.map(partial(_usual_gains, quintola, deals, own), needs, 1) for own in needs]


def _usual_gains(quintola: bool, deals: int, mano_needs: int, other_needs: int) -> list[float]:
    if mano_needs == other_needs == FAR:  # this entry stands for every greater need
        mano_needs = other_needs = _TARGET // 2
    marker = (_TARGET - mano_needs, _TARGET - other_needs)
    rules = Rules(quintola=quintola, target=_TARGET)
    often = dict.fromkeys(GAINS, 0.0)
    rounds_by_card_shown = {}
    for number in range(deals):
        hand = WholeHand.deal(f"swings {number}", rules, marker=marker)
        view = hand.view(0)
        if hand.shown not in rounds_by_card_shown:
            rounds_by_card_shown[hand.shown] = BiddingRound(view, hidden=True)
        bidding = rounds_by_card_shown[hand.shown]
        bidding.deal(list(hand.dealt), seed=0)
        calls = _likeliest_calls(view, bidding.shapes)
        bid, _struck_out = run_bidding(calls, view.mano)
        for grade, chance in bidding.grades(calls, bid).items():
            often[gains_by_grade(bid, rules)[grade]] += chance / deals
    return [round(share, 5) for share in often.values()]


def _likeliest_calls(manos_view: View, shapes: list[int]) -> tuple[Contract, ...]:
    calls: list[Contract] = []
    for seat, shape in enumerate(shapes):
        standing, _struck_out = run_bidding(calls, manos_view.mano)
        habits = habits_of(manos_view, seat, standing)
        often = {call: by_shape[shape] for call, by_shape in habits.items()}
        calls.append(max(often, key=often.__getitem__))
    return tuple(calls)
