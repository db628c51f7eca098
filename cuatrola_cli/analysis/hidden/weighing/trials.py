"""Trying moves in the layouts that a player may expect: face up, or with the cards hidden."""

from typing import NamedTuple

from ....game.moves import Call, Card, Move
from ....game.seats import pair_of
from ....game.view import View
from ...face_up.search import Search
from ..layouts.beliefs import scattered
from ..layouts.inference import (
    Layout,
    after_cante,
    likely_layouts,
    outlook_of,
    read_table,
    worth_by_grade,
)
from ..layouts.self_play import NO_CARD, SelfPlay
from ..model.stakes import gains_by_grade, stakes_in
from .bidding_round import BiddingRound, Fate, fate_of


class Trial(NamedTuple):
    view: View
    moves: tuple[Move, ...]
    listens: bool
    hidden: bool
    size: int | None  # how many layouts to draw; None for every layout that fits
    seed: int


class Tried(NamedTuple):
    """Item n of each list is for the same layout."""

    fates: dict[Move, list[Fate]]
    weights: list[float]


def run(trial: Trial) -> Tried:
    if trial.size is None:
        layouts, weights = outlook_of(trial.view, trial.listens).beliefs.every_layout()
    else:
        layouts = likely_layouts(trial.view, trial.size, trial.seed, trial.listens)
        weights = [1.0] * trial.size
    if trial.view.bidding:
        return Tried(_fates_of_calls(trial, layouts), weights)
    return Tried({move: _fates_in_play(trial, move, layouts) for move in trial.moves}, weights)


def _luck(trial: Trial, number: int) -> int:
    """The seed for playing one layout out. Every move gets the same, so that gaps show sooner."""
    return scattered(scattered(trial.seed) + number)


def _fates_of_calls(trial: Trial, layouts: list[Layout]) -> dict[Move, list[Fate]]:
    bidding = BiddingRound(trial.view, trial.hidden, trial.listens)
    fates: dict[Move, list[Fate]] = {move: [] for move in trial.moves}
    for number, layout in enumerate(layouts):
        bidding.deal(layout, _luck(trial, number))
        for call in trial.moves:
            assert isinstance(call, Call)
            fates[call].append(bidding.fate(call.contract))
    return fates


def _fates_in_play(trial: Trial, move: Move, layouts: list[Layout]) -> list[Fate]:
    """The fates of a card, or of a cante, after which play simply goes on."""
    view = trial.view
    side = pair_of(view.seat)
    card = move.id if isinstance(move, Card) else NO_CARD
    position, beliefs = read_table(after_cante(view, move), trial.listens)
    if trial.hidden:
        table = SelfPlay(position, side, beliefs, worth_by_grade(view, position))
        grades = [
            table.play_out(layout, _luck(trial, number), card)
            for number, layout in enumerate(layouts)
        ]
    else:
        search = Search(position, side)
        if card != NO_CARD:
            search.play(card)
        grades = search.grades(layouts)
    stakes = stakes_in(view, view.seat)
    gains = gains_by_grade(view.bid, view.rules)
    by_grade = {grade: fate_of({grade: 1.0}, gains, stakes) for grade in set(grades)}
    return [by_grade[grade] for grade in grades]
