"""Step 3: what a hand adds to the marker, by how much each pair still needs."""

from multiprocessing.pool import Pool

from cuatrola_cli.analysis.hidden.model.bid_model import FAR
from cuatrola_cli.analysis.hidden.model.bidding_habits import habits_of
from cuatrola_cli.analysis.hidden.model.stakes import GAINS, gains_by_grade
from cuatrola_cli.analysis.hidden.weighing.bidding_round import BiddingRound
from cuatrola_cli.game.bidding import Contract, run_bidding
from cuatrola_cli.game.hand import Hand
from cuatrola_cli.game.rules import Rules
from tools.fit.shapes import Swings

_TARGET = 30


def _swings(task: tuple[bool, tuple[int, int], int]) -> list[float]:
    quintola, needs, deals = task
    # The last row and column stand for every greater need.
    needs = (_TARGET // 2, _TARGET // 2) if needs == (FAR, FAR) else needs
    marker, totals = (_TARGET - needs[0], _TARGET - needs[1]), dict.fromkeys(GAINS, 0.0)
    rules, rounds = Rules(quintola=quintola, target=_TARGET), {}
    for number in range(deals):
        hand = Hand.deal(f"swings {number}", rules, marker=marker)
        view = hand.view(0)
        if hand.shown not in rounds:
            rounds[hand.shown] = BiddingRound(view, hidden=True)
        bidding, calls = rounds[hand.shown], list[Contract]()
        bidding.deal(list(hand.dealt), 0)
        for seat, shape in enumerate(bidding.shapes):
            habits = habits_of(view, seat, run_bidding(calls, 0)[0])
            often = {call: shares[shape] for call, shares in habits.items()}
            calls.append(max(often, key=often.__getitem__))
        bid = run_bidding(calls, 0)[0]
        for grade, chance in bidding.grades(tuple(calls), bid).items():
            totals[gains_by_grade(bid, rules)[grade]] += chance / deals
    return [round(often, 5) for often in totals.values()]


def marker_swings(pool: Pool, quintola: bool, deals: int) -> Swings:
    needs = [(own, other) for own in range(1, FAR + 1) for other in range(1, FAR + 1)]
    found = pool.map(_swings, [(quintola, need, deals) for need in needs], 1)
    return [found[row : row + FAR] for row in range(0, len(found), FAR)]
