"""Trying moves in the layouts that a player may expect: face up, or with the cards hidden."""

from itertools import repeat
from typing import NamedTuple

from ....game.moves import Call, Card, Move
from ....game.seats import pair_of
from ....game.view import View
from ...face_up.search import Search
from ..layouts.beliefs import scattered
from ..layouts.inference import after_cante, beliefs_of, read_table, worth_by_grade
from ..layouts.self_play import SelfPlay
from ..model.bidding_habits import stakes_in
from ..model.stakes import gains_by_grade
from .bidding_round import BiddingRound, Fate, fate_of


class Trial(NamedTuple):
    view: View
    moves: tuple[Move, ...]
    listens: bool
    hidden: bool
    size: int | None  # None for every layout that fits
    seed: int


class Tried(NamedTuple):
    """Item n of each list is for the same layout."""

    fates: dict[Move, list[Fate]]
    weights: list[float]


def run(trial: Trial) -> Tried:
    view, seed = trial.view, scattered(trial.seed)
    _, beliefs, _ = beliefs_of(view, trial.listens)
    beliefs.seed(seed)
    if trial.size is None:
        layouts, weights = beliefs.every_layout()
    else:
        layouts, weights = beliefs.sample(trial.size), [1.0] * trial.size
    # Every move meets the same luck in a layout, so the gaps between them show sooner.
    seeds = [scattered(seed + number) for number in range(len(layouts) * trial.hidden)]
    if not view.bidding:
        return Tried({move: _played(trial, move, layouts, seeds) for move in trial.moves}, weights)
    bidding = BiddingRound(view, trial.hidden, trial.listens)
    fates: dict[Move, list[Fate]] = {move: [] for move in trial.moves}
    for layout, luck in zip(layouts, seeds or repeat(0), strict=False):
        bidding.deal(layout, luck)
        for move, found in fates.items():
            assert isinstance(move, Call)
            found.append(bidding.fate(move.contract))
    return Tried(fates, weights)


def _played(trial: Trial, move: Move, layouts: list[list[int]], seeds: list[int]) -> list[Fate]:
    view, side = trial.view, pair_of(trial.view.seat)
    card = move.id if isinstance(move, Card) else -1
    position, beliefs = read_table(after_cante(view, move), trial.listens)
    if trial.hidden:
        table = SelfPlay(position, side, beliefs, worth_by_grade(view, position))
        grades = list(map(table.play_out, layouts, seeds, repeat(card)))
    else:
        search = Search(position, side)
        if card >= 0:
            search.play(card)
        grades = search.grades(layouts)
    stakes, gains = stakes_in(view, view.seat), gains_by_grade(view.bid, view.rules)
    fates = [fate_of({grade: 1.0}, gains, stakes) for grade in range(len(gains))]
    return [fates[grade] for grade in grades]
