"""Choosing the chart's lines whose calls give up the least chance of the match."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from cuatrola_cli.analysis.budgets import EXPERT, Effort
from cuatrola_cli.analysis.face_up import best_play
from cuatrola_cli.analysis.hidden.model.chart import Chart, ChartHand, ChartLine
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.game.bidding import Contract, biddable
from cuatrola_cli.game.cards import HAND_SIZE
from cuatrola_cli.game.hand import WholeHand
from cuatrola_cli.game.match import MatchScore
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View

from .player import call_for, hand_as_counted

MOST_LINES = 12
_ROUNDS = 3
_LEVEL = EXPERT._replace(modelled_call=Effort(least=100, most=100))
_TOP_TRUMPS = ("", "A", "3", "A3", "A3R", "RC", "ARC", "3RC")
# A line is not worth remembering unless it saves this much of the match in a call.
_WORTH_A_LINE = 1e-5

# What a chart gives up by taking each kind of hand to be good for each contract.
Costs = dict[ChartHand, dict[Contract, float]]


class Decision(NamedTuple):
    """A call that was due, and what taking the hand to be good for each contract would cost."""

    view: View
    costs: dict[Contract, float]


class Derived(NamedTuple):
    chart: Chart
    cost: float  # the chance of the match that it gives up in a call, on average


def decisions_in_match(rules: Rules, number: int) -> list[Decision]:
    """The calls of one seeded match. Its cards are played face up, only to move the marker."""
    match = MatchScore(rules, number % 4)
    contracts = [Contract.NONE, *biddable(rules)]
    decisions = []
    while not match.over:
        seed = f"chart {number} {match.hands_played}"
        hand = WholeHand.deal(seed, rules, match.dealer or 0, match.marker)
        while (opening := hand.position()) is None:
            view = hand.view(hand.turn or 0)
            advice = evaluate(view, _LEVEL, seed=number)
            costs = {contract: advice.cost(call_for(view, contract)) for contract in contracts}
            decisions.append(Decision(view, costs))
            hand.push(advice.best)
        match.score(best_play.evaluate(opening).outcome)
    return decisions


def derive(decisions: Sequence[Decision]) -> Derived:
    """The better of the best bold chart and the best one that is not."""
    candidates = _candidates(biddable(decisions[0].view.rules))
    found = []
    for bold in (False, True):
        costs: Costs = defaultdict(lambda: defaultdict(float))
        for decision in decisions:
            for contract, cost in decision.costs.items():
                costs[hand_as_counted(decision.view, bold)][contract] += cost / len(decisions)
        search = _LineSearch(costs, candidates)
        lines = search.best_lines()
        lines.sort(key=lambda line: (-line.contract, -line.trumps, line.masters, line))
        found.append(Derived(Chart(tuple(lines), bold), search.cost(lines)))
    return min(found, key=lambda derived: derived.cost)


def _candidates(contracts: Iterable[Contract]) -> list[ChartLine]:
    """Every line that some hand can meet. The simplest come first, so that they win ties."""
    counts = range(HAND_SIZE + 1)
    either = (False, True)
    lines = []
    for contract, trumps, top_trumps, masters, twenty, leads in product(
        contracts, counts, _TOP_TRUMPS, counts, either, either
    ):
        cards_needed = trumps + masters + (2 if twenty else 0)
        if len(top_trumps) <= trumps and cards_needed <= HAND_SIZE:
            lines.append(ChartLine(contract, trumps, top_trumps, masters, twenty, leads))
    return sorted(lines, key=_things_to_remember)


def _things_to_remember(line: ChartLine) -> int:
    return len(line.top_trumps) + sum([line.masters > 0, line.twenty, line.leads])


class _LineSearch:
    def __init__(self, costs: Costs, candidates: Sequence[ChartLine]) -> None:
        self._costs = costs
        self._hands_meeting = {
            line: [hand for hand in costs if not hand.lacks(line)] for line in candidates
        }

    def best_lines(self) -> list[ChartLine]:
        """Fill a chart greedily, and then try to do better without each of its lines in turn."""
        best = self._filled([], barred=None)
        for _ in range(_ROUNDS):
            for line in list(best):
                other = self._filled([kept for kept in best if kept != line], barred=line)
                best = min(best, other, key=self._cost_with_memory)
        return best

    def cost(self, lines: Sequence[ChartLine]) -> float:
        return sum(self._costs[hand][bid] for hand, bid in self._bids(lines).items())

    def _cost_with_memory(self, lines: Sequence[ChartLine]) -> float:
        return self.cost(lines) + _WORTH_A_LINE * len(lines)

    def _filled(self, lines: list[ChartLine], barred: ChartLine | None) -> list[ChartLine]:
        """Add lines while one is worth adding, and then choose each of them again."""
        while len(lines) < MOST_LINES:
            longer = self._with_best_line(lines, barred)
            if longer == lines:
                break
            lines = longer
        for _ in range(len(lines)):
            lines = self._with_best_line(lines[1:], barred)
        return lines

    def _with_best_line(self, lines: list[ChartLine], barred: ChartLine | None) -> list[ChartLine]:
        """These lines and the one that saves most, if any saves enough."""
        bids = self._bids(lines)

        def saving(line: ChartLine) -> float:
            raised = [hand for hand in self._hands_meeting[line] if bids[hand] < line.contract]
            return sum(
                self._costs[hand][bids[hand]] - self._costs[hand][line.contract] for hand in raised
            )

        best = max((line for line in self._hands_meeting if line != barred), key=saving)
        return [*lines, best] if saving(best) > _WORTH_A_LINE else lines

    def _bids(self, lines: Sequence[ChartLine]) -> dict[ChartHand, Contract]:
        """The highest bid that these lines give each kind of hand."""
        bids = dict.fromkeys(self._costs, Contract.NONE)
        for line in sorted(lines, key=lambda line: line.contract):
            for hand in self._hands_meeting[line]:
                bids[hand] = line.contract
        return bids
