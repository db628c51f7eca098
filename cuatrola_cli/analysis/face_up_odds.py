"""How often each bid can be made, over the layouts of the cards that a player cannot see."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.bidding import Contract, bid_of, biddable, for_tricks
from ..game.cards import DECK, HAND_SIZE, SUIT_CARDS, CardId, Cards, Suit
from ..game.position import Position
from ..game.rules import Rules
from ..game.seats import SEATS, Seat, mano_of, pair_of
from ..problems.problem import refuse
from ..records.notation import distinct
from ..referee.ruling import HandRuling
from .best_play import winning_score
from .compiled import COMPILED
from .layout_counts import Question, count_exactly, count_reaching, goals_reached, mean_interval
from .layouts import Layouts, Space
from .search import SWEEP, Search
from .workers import Progress, map_with_progress, no_progress

# The default effort, chosen to take a few seconds on two cores: every layout if that
# means searching no more leads than this, else a sample.
_MOST_LEADS = 130_000_000
_DEFAULT_SAMPLE = 100_000 if COMPILED else 2000
_PILOT_SAMPLE = 500
_POINT_PARTS = 48 if COMPILED else 1000
# Trick contracts merge layouts that are alike, which works best in large parts.
_TRICK_PARTS = 2 if COMPILED else 50
# The same on both builds, since each part has its own seed.
_SAMPLE_PART = 250


class Holding(NamedTuple):
    """What a player knows when bidding."""

    cards: Cards
    seat: Seat
    dealer: Seat
    trump: Suit
    shown: CardId | None
    rules: Rules

    def place_of(self, seat: Seat) -> int:
        """A seat's place in the bidding, counting the mano as 1."""
        return (seat - mano_of(self.dealer, self.rules)) % 4 + 1

    def layouts(self) -> Layouts:
        space = Space.seen_by(self.seat, self.cards, DECK & ~self.cards, [HAND_SIZE] * 4)
        return Layouts(
            [space if self.shown is None else space.giving(self.dealer, 1 << self.shown)]
        )

    def opening(self, contract: Contract) -> Position:
        bid = bid_of(self.seat, contract)
        return Position.dealt([0] * 4, self.trump, self.dealer, bid, self.rules)


class BidOdds(NamedTuple):
    won: int
    # (marker points for the player's pair less the other's, in how many layouts)
    results: list[tuple[int, int]]


class Odds(NamedTuple):
    holding: Holding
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
        return max(self.bids, key=self.expected)


def holding_at(
    cards: Sequence[CardId], trump: Suit, shown: CardId | None, place: int, rules: Rules
) -> Holding:
    """The holding of whoever speaks in this place, counting the mano as 1."""
    own = distinct(cards)
    if len(cards) != HAND_SIZE:
        raise refuse("five_cards", n=len(cards))
    dealer = next(seat for seat in SEATS if mano_of(seat, rules) == 0)
    return _checked(Holding(own, place - 1, dealer, trump, shown, rules))


def holding_in(ruling: HandRuling, seat: Seat) -> Holding:
    record = ruling.record
    if ruling.start is None or ruling.is_endgame or ruling.held[seat].bit_count() < HAND_SIZE:
        raise refuse("holding_unknown", record.line, player=ruling.players[seat])
    if ruling.dealer is None:
        raise refuse("dealer_missing", record.line)
    holding = Holding(
        ruling.held[seat], seat, ruling.dealer, ruling.start.trump, record.shown, ruling.rules
    )
    return _checked(holding)


def _checked(holding: Holding) -> Holding:
    deals, shown = holding.seat == holding.dealer, holding.shown
    if shown is None:
        if not deals:
            raise refuse("shown_needed")
        if not holding.cards & SUIT_CARDS[holding.trump]:
            raise refuse("dealer_without_trump", suit=holding.trump)
    elif deals != bool(holding.cards >> shown & 1):
        raise refuse("shown_seat", card=shown, number=holding.place_of(holding.dealer))
    return holding


class _Task(NamedTuple):
    question: Question
    layouts: Layouts
    part: int
    parts: int
    sample: int | None


def _count(task: _Task) -> list[int]:
    if task.sample is None:
        return count_exactly(task.question, task.layouts, task.part, task.parts)
    size = min(_SAMPLE_PART, task.sample - task.part * _SAMPLE_PART)
    reached = goals_reached(task.question, task.layouts.sample(size, seed=task.part))
    return count_reaching(reached, task.question.goals)


def _questions(holding: Holding) -> list[tuple[Contract, Question]]:
    side, rules = pair_of(holding.seat), holding.rules
    passed = holding.opening(Contract.NONE)
    goals = [[0, 1], *([[-SWEEP // 2], [SWEEP // 2]] if rules.sweep > 1 else [])]
    by_tricks = [winning_score(holding.opening(contract)) for contract in biddable(rules)[1:]]
    return [
        *((Contract.NONE, Question(passed, side, scores)) for scores in goals),
        (Contract.SOLO, Question(holding.opening(Contract.SOLO), side, [1])),
        # Cuatrola and Quintola are the same game, so one search answers both.
        (Contract.CUATROLA, Question(holding.opening(Contract.CUATROLA), side, by_tricks)),
    ]


def _merges(question: Question) -> bool:
    return for_tricks(question.position.bid) and question.position.sits_out is not None


def default_sample(holding: Holding) -> int | None:
    """The sample size to use unless told otherwise; None for every layout."""
    if not COMPILED:
        return _DEFAULT_SAMPLE
    layouts = holding.layouts()
    pilot, leads = list(layouts.sample(_PILOT_SAMPLE)), 0
    for _, question in _questions(holding):
        if not _merges(question):
            search = Search(question.position, question.side)
            for layout in pilot:
                search.deal(layout)
                search.goals_reached(question.goals)
            leads += search.leads
    return None if leads * layouts.count <= _MOST_LEADS * _PILOT_SAMPLE else _DEFAULT_SAMPLE


def work_out_odds(
    holding: Holding, sample: int | None, jobs: int = 1, progress: Progress = no_progress
) -> Odds:
    layouts = holding.layouts()
    if sample is not None and sample >= layouts.count:
        sample = None
    keys: list[Contract] = []
    tasks: list[_Task] = []
    for contract, question in _questions(holding):
        if sample is not None:
            parts = -(-sample // _SAMPLE_PART)
        else:
            parts = _TRICK_PARTS if _merges(question) else _POINT_PARTS
        keys += [contract] * parts
        tasks += (_Task(question, layouts, part, parts, sample) for part in range(parts))
    reached: dict[tuple[Contract, int], int] = {}
    answers = map_with_progress(_count, tasks, jobs, progress)
    for contract, task, counts in zip(keys, tasks, answers, strict=True):
        for goal, count in zip(task.question.goals, counts, strict=True):
            reached[contract, goal] = reached.get((contract, goal), 0) + count
    size = sample or layouts.count
    bids = {Contract.NONE: _pass_odds(reached, size, holding.rules)}
    for contract in biddable(holding.rules):
        won = reached[min(contract, Contract.CUATROLA), winning_score(holding.opening(contract))]
        bids[contract] = BidOdds(won, [(contract.value, won), (-contract.value, size - won)])
    return Odds(holding, size, layouts.count, sample is None, bids)


def _pass_odds(reached: dict[tuple[Contract, int], int], size: int, rules: Rules) -> BidOdds:
    won, not_lost = reached[Contract.NONE, 1], reached[Contract.NONE, 0]
    sweeps = reached.get((Contract.NONE, SWEEP // 2), 0)
    swept = size - reached.get((Contract.NONE, -SWEEP // 2), size)
    results = [(1, won - sweeps), (0, not_lost - won), (-1, size - not_lost - swept)]
    return BidOdds(won, [(rules.sweep, sweeps), *results, (-rules.sweep, swept)])
