"""Choosing the rules whose calls give up the least chance of the match."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from cuatrola_cli.analysis.budgets import EXPERT, Effort
from cuatrola_cli.analysis.face_up import best_play
from cuatrola_cli.analysis.hidden.model.chart import Chart, Rule
from cuatrola_cli.analysis.hidden.weighing.evaluator import evaluate
from cuatrola_cli.game.bidding import Contract, biddable
from cuatrola_cli.game.cards import HAND_SIZE
from cuatrola_cli.game.hand import Hand
from cuatrola_cli.game.match import Match
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View

from .player import Holding, call_for, holding_of

MOST_RULES, _ROUNDS = 12, 3
_LEVEL = EXPERT._replace(modelled_call=Effort(0, 100, 100))
_TOP_TRUMPS = ("", "A", "3", "A3", "A3R", "RC", "ARC", "3RC")
# A rule is not worth remembering unless it saves this much of the match in a call.
_WORTH_A_LINE = 1e-5

# A call that was due, and what a hand rated at each contract would have given up there.
Decision = tuple[View, dict[Contract, float]]
Costs = dict[Holding, dict[Contract, float]]


def decisions_in_match(rules: Rules, number: int) -> list[Decision]:
    """The cards are played face up, which only serves to move the marker."""
    match, found = Match(rules, number % 4), []
    while not match.over:
        seed = f"chart {number} {match.hands_played}"
        hand = Hand.deal(seed, rules, match.dealer or 0, match.marker)
        while (opening := hand.position()) is None:
            view = hand.view(hand.turn or 0)
            advice = evaluate(view, _LEVEL, seed=number)
            ratings = (Contract.NONE, *biddable(rules))
            found.append((view, {c: advice.cost(call_for(view, c)) for c in ratings}))
            hand.push(advice.best)
        match.score(best_play.evaluate(opening).outcome)
    return found


def _candidates(contracts: Iterable[Contract]) -> list[Rule]:
    """The simplest first, so that it wins a tie."""
    counts, either = range(HAND_SIZE + 1), (False, True)
    rules = map(Rule._make, product(contracts, counts, _TOP_TRUMPS, counts, either, either))
    possible = (
        rule
        for rule in rules
        if len(rule.top_trumps) <= rule.trumps
        and rule.trumps + rule.masters + 2 * rule.twenty <= HAND_SIZE
    )
    return sorted(possible, key=lambda r: r.twenty + r.leads + len(r.top_trumps) + bool(r.masters))


def _fitted(costs: Costs, candidates: Sequence[Rule]) -> tuple[float, list[Rule]]:
    """Adds the best rule while one is worth adding, and then tries to do without each in turn."""
    meeting = {rule: [h for h in costs if h.meets(rule)] for rule in candidates}

    def ratings(rules: Sequence[Rule]) -> dict[Holding, Contract]:
        rated = dict.fromkeys(costs, Contract.NONE)
        for rule in sorted(rules):
            rated.update(dict.fromkeys(meeting[rule], rule.contract))
        return rated

    def with_best(rules: list[Rule], barred: Rule | None) -> list[Rule]:
        rated = ratings(rules)

        def saving(rule: Rule) -> float:
            raised = (h for h in meeting[rule] if rated[h] < rule.contract)
            return sum(costs[h][rated[h]] - costs[h][rule.contract] for h in raised)

        best = max((rule for rule in candidates if rule != barred), key=saving)
        return [*rules, best] if saving(best) > _WORTH_A_LINE else rules

    def cost(rules: Sequence[Rule]) -> float:
        return sum(costs[holding][rating] for holding, rating in ratings(rules).items())

    def filled(rules: list[Rule], barred: Rule | None = None) -> list[Rule]:
        while len(rules) < MOST_RULES and (more := with_best(rules, barred)) != rules:
            rules = more
        for _ in list(rules):
            rules = with_best(rules[1:], barred)
        return rules

    best = filled([])
    for _ in range(_ROUNDS):
        for rule in list(best):
            other = filled([kept for kept in best if kept != rule], barred=rule)
            best = min(best, other, key=lambda rules: cost(rules) + _WORTH_A_LINE * len(rules))
    return cost(best), best


def derive(decisions: Sequence[Decision]) -> tuple[float, Chart]:
    """With what it gives up in a call, on average."""
    candidates, charts = _candidates(biddable(decisions[0][0].rules)), []
    for bold in (False, True):
        costs: Costs = defaultdict(lambda: defaultdict(float))
        for view, by_rating in decisions:
            for rating, cost in by_rating.items():
                costs[holding_of(view, bold)][rating] += cost / len(decisions)
        cost, rules = _fitted(costs, candidates)
        rules.sort(key=lambda rule: (-rule.contract, -rule.trumps, rule.masters, rule))
        charts.append((cost, Chart(tuple(rules), bold)))
    return min(charts)
