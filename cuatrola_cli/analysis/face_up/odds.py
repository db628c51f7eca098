"""How often each bid can be made face up, over the layouts of the cards that a player lacks."""

from collections import Counter
from math import ceil, comb
from typing import NamedTuple

from ...game.bidding import Contract, bid_of, biddable, for_tricks, legal_calls
from ...game.cards import DECK_SIZE, HAND_SIZE
from ...game.position import Position
from ...game.rules import Rules
from ...game.seats import SEATS, pair_of
from ...game.view import View
from ..budgets import MOST_LEADS, ODDS_PILOT, ODDS_SAMPLE, SLOWDOWN
from ..hidden.layouts.beliefs import Beliefs, scattered
from ..intervals import mean_interval
from ..workers import Progress, Workers, no_progress
from .search import SWEEP, Search, winning_score

# Trick contracts merge layouts that are alike, which works best in large parts.
_POINT_PARTS = 24 * SLOWDOWN
_TRICK_PARTS = 2 * SLOWDOWN
# Each layout takes about this much work, even where the first lead settles it.
_LEAST_LEADS = 20
# The same on both builds, since each part has its own seed.
_SAMPLE_PART = 500


class BidOdds(NamedTuple):
    won: int
    # (marker points for the player's pair less the other's, in how many layouts)
    results: list[tuple[int, int]]


class Odds(NamedTuple):
    view: View
    layouts: int  # how many were solved
    possible: int
    exact: bool
    bids: dict[Contract, BidOdds]

    def expected(self, contract: Contract) -> float:
        return sum(gain * often for gain, often in self.bids[contract].results) / self.layouts

    def margin(self, contract: Contract) -> float:
        """Half the 95% interval of `expected`."""
        return 0.0 if self.exact else mean_interval(self.bids[contract].results, self.layouts)

    @property
    def best(self) -> Contract:
        return max(legal_calls(self.view.bid, self.view.rules), key=self.expected)


class _Goals(NamedTuple):
    """A question for the search: which of these rising scores does the viewer's pair reach?"""

    view: View
    contract: Contract
    goals: list[int]

    def search(self) -> Search:
        return Search(opening(self.view, self.contract), pair_of(self.view.seat))

    @property
    def merges(self) -> bool:
        """Whether the search takes many layouts as one, which makes it quick."""
        position = opening(self.view, self.contract)
        return for_tricks(position.bid) and position.sits_out is not None


def opening(view: View, contract: Contract) -> Position:
    """The opening lead, with no cards in it yet, if this is the viewer's contract."""
    assert view.dealer is not None
    bid = bid_of(view.seat, contract)
    return Position.dealt([0] * 4, view.trump, view.dealer, bid, view.rules)


def _known(view: View) -> list[int]:
    """The cards that the viewer knows each seat to hold."""
    known = [0, 0, 0, 0]
    if view.shown is not None and view.dealer is not None:
        known[view.dealer] = 1 << view.shown.id
    known[view.seat] = view.dealt
    return known


def count_layouts(view: View) -> int:
    hidden = DECK_SIZE - sum(_known(view)).bit_count()
    return comb(hidden, HAND_SIZE) * comb(hidden - HAND_SIZE, HAND_SIZE)


def even_sample(view: View, size: int, seed: int = 0) -> list[list[int]]:
    """Layouts drawn with replacement, all equally likely whatever has been called."""
    beliefs = Beliefs(view.trump, [HAND_SIZE] * 4)
    for seat, cards in enumerate(_known(view)):
        beliefs.show(seat, cards)
    beliefs.look_from(view.seat, view.dealt)
    beliefs.seed(scattered(seed))
    return beliefs.sample(size)


class _OddsPart(NamedTuple):
    question: _Goals
    part: int
    parts: int
    sample: int | None


def _count(task: _OddsPart) -> list[int]:
    """For each goal, how many layouts of this part reach it."""
    view = task.question.view
    goals = task.question.goals
    search = task.question.search()
    if task.sample is None:
        others = [seat for seat in SEATS if seat != view.seat]
        counts = search.tally(_known(view), others, goals, task.part, task.parts)
    else:
        counts = [0] * (len(goals) + 1)
        size = min(_SAMPLE_PART, task.sample - task.part * _SAMPLE_PART)
        for layout in even_sample(view, size, task.part):
            search.deal(layout)
            counts[search.goals_reached(goals)] += 1
    return [sum(counts[index + 1 :]) for index in range(len(goals))]


def _questions(view: View) -> list[_Goals]:
    rules = view.rules
    goals = [[0, 1]]  # not to lose, and to win
    if rules.sweep > 1:
        goals += [[-SWEEP // 2], [SWEEP // 2]]  # not to be swept, and to sweep
    by_tricks = [winning_score(opening(view, contract)) for contract in biddable(rules)[1:]]
    return [
        *(_Goals(view, Contract.NONE, scores) for scores in goals),
        _Goals(view, Contract.SOLO, [1]),
        # Cuatrola and Quintola are the same game, so one search answers both.
        _Goals(view, Contract.CUATROLA, by_tricks),
    ]


def default_sample(view: View, share_of_time: float = 1.0) -> int | None:
    """The sample size to use unless told otherwise; None for every layout."""
    pilot = even_sample(view, ODDS_PILOT)
    leads = 0
    for question in _questions(view):
        if not question.merges:
            search = question.search()
            for layout in pilot:
                search.deal(layout)
                search.goals_reached(question.goals)
            leads += search.leads
    leads_a_layout = max(leads / ODDS_PILOT, _LEAST_LEADS)
    if leads_a_layout * count_layouts(view) <= share_of_time * MOST_LEADS:
        return None
    return round(share_of_time * ODDS_SAMPLE)


def work_out_odds(
    view: View,
    sample: int | None,
    workers: Workers | None = None,
    progress: Progress = no_progress,
) -> Odds:
    possible = count_layouts(view)
    if sample is not None and sample >= possible:
        sample = None
    tasks = [task for question in _questions(view) for task in _parts_of(question, sample)]
    answers = (workers or Workers(1)).map(_count, tasks, progress)
    reached: Counter[tuple[Contract, int]] = Counter()
    for task, counts in zip(tasks, answers, strict=True):
        for goal, count in zip(task.question.goals, counts, strict=True):
            reached[task.question.contract, goal] += count
    size = sample or possible
    bids = {Contract.NONE: _pass_odds(reached, size, view.rules)}
    for contract in biddable(view.rules):
        searched_as = Contract.CUATROLA if contract is Contract.QUINTOLA else contract
        won = reached[searched_as, winning_score(opening(view, contract))]
        bids[contract] = BidOdds(won, [(contract.value, won), (-contract.value, size - won)])
    return Odds(view, layouts=size, possible=possible, exact=sample is None, bids=bids)


def _parts_of(question: _Goals, sample: int | None) -> list[_OddsPart]:
    if sample is not None:
        parts = ceil(sample / _SAMPLE_PART)
    elif question.merges:
        parts = _TRICK_PARTS
    else:
        parts = _POINT_PARTS
    return [_OddsPart(question, part, parts, sample) for part in range(parts)]


def _pass_odds(reached: dict[tuple[Contract, int], int], size: int, rules: Rules) -> BidOdds:
    won = reached[Contract.NONE, 1]
    not_lost = reached[Contract.NONE, 0]
    # These two are searched for only where a sweep is worth more.
    sweeps = reached.get((Contract.NONE, SWEEP // 2), 0)
    swept = size - reached.get((Contract.NONE, -SWEEP // 2), size)
    results = [
        (rules.sweep, sweeps),
        (1, won - sweeps),
        (0, not_lost - won),
        (-1, size - not_lost - swept),
        (-rules.sweep, swept),
    ]
    return BidOdds(won, results)
