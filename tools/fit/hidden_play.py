"""Step 2: hands played with the cards hidden, under each contract."""

import random
from collections import defaultdict
from functools import cache
from multiprocessing.pool import Pool
from typing import NamedTuple

import numpy as np

from cuatrola_cli.analysis.face_up.search import INFINITE, Search, winning_score
from cuatrola_cli.analysis.hidden.layouts.beliefs import shape_of
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.layouts.self_play import SelfPlay
from cuatrola_cli.analysis.hidden.model.bid_model import DEALERS_PLACE, case_of
from cuatrola_cli.analysis.hidden.model.bidding_habits import likelihoods
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from cuatrola_cli.game.bidding import Contract, legal_calls
from cuatrola_cli.game.moves import CARDS
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.seats import SEATS, pair_of
from cuatrola_cli.game.view import View
from tools.fit.aliases import Array, Game
from tools.fit.face_up import (
    Case,
    column_of,
    layouts_for,
    opening,
    real_case_numbers,
    real_cases,
    share_of,
)

# What is kept of a hand that was played. The two shares are those of the seat that `case` is of.
_HAND_FIELDS = [
    ("case", int),
    ("face_up", float),
    ("hidden", float),
    ("margin", int),
    ("defenders", int, 2),
]
_FAR_TARGET = 21


class _Task(NamedTuple):
    """Deals that share a table: one for each of the shapes that the player in this place holds."""

    game: Game
    place: int
    rank: int
    shapes: list[int]
    seed: int


def play_hands(
    pool: Pool, face_up: Array, with_no_bid: int, with_each_bid: int, seed: int
) -> dict[Game, Array]:
    """Play so many deals in each variant. Returns arrays with the `_HAND_FIELDS`."""
    rng = np.random.default_rng(seed)
    cases = real_cases()
    played = {}
    for quintola in (False, True):
        for contract in legal_calls(None, Rules(quintola=quintola)):
            game = Game(quintola, contract)
            size = with_no_bid if contract is Contract.NONE else with_each_bid
            weights = _weights(game, face_up)
            shapes_at = defaultdict(list)
            for index in rng.choice(len(cases), size, p=weights / weights.sum()):
                case = cases[index]
                shapes_at[case.place, case.rank].append(case.shape)
            tasks = [
                _Task(game, place, rank, shapes, seed=int(rng.integers(1 << 40)))
                for (place, rank), shapes in sorted(shapes_at.items())
            ]
            played[game] = np.concatenate(pool.map(_play, tasks, 1))
    return played


def _weights(game: Game, face_up: Array) -> Array:
    """How often to deal each of the real cases."""
    cases = real_cases()
    hands = np.array([_hands_of_shape(case.shape) for case in cases], float)
    if game.contract is Contract.NONE:
        # As often as it is really dealt, and only to the mano, since a deal tells of every seat.
        return np.where([case.place == 0 for case in cases], hands, 0)
    # Most where the bid is worth a thought, and some everywhere.
    share = face_up[real_case_numbers(), column_of(game)]
    return np.sqrt(hands) * (0.01 + share * (1.2 - share))


@cache
def _hands_of_shape(shape: int) -> int:
    different_plain_suits = len({SHAPES[shape] >> shift & 31 for shift in (5, 10, 15)})
    return {1: 1, 2: 3, 3: 6}[different_plain_suits]


def _play(task: _Task) -> Array:
    game, place, rank = task.game, task.place, task.rank
    rng = random.Random(task.seed)
    calls = tuple(game.contract if seat == place else Contract.NONE for seat in SEATS)
    rules = Rules(quintola=game.quintola, target=_FAR_TARGET)
    view = View(place, rules, DEALERS_PLACE, trump=0, shown=CARDS[rank], dealt=0, calls=calls)
    position = opening(place, game)
    side = pair_of(place)
    search = Search(position, side)
    table = SelfPlay(position, side, beliefs_after(view, calls), worth_by_grade(view, position))
    heard = likelihoods(view, calls)
    rows = []
    for shape in task.shapes:
        [layout] = layouts_for(Case(place, rank, shape), size=1, seed=rng.getrandbits(40))
        shapes = [shape_of(cards, 0) for cards in layout]
        seats = _left_unraised([heard[seat][shapes[seat]] for seat in SEATS], rng)
        if game.contract is not Contract.NONE:
            seats = [seat for seat in seats if seat == place]
        if not seats:
            continue
        search.deal(layout)
        face_up = share_of(search.grade())
        hidden = share_of(table.play_out(layout, rng.getrandbits(48)))
        margin = search.score(-INFINITE, INFINITE) - winning_score(position) if position.bid else 0
        cases = [case_of(seat, rank, shapes[seat]) for seat in SEATS]
        defenders = [cases[seat] for seat in SEATS if pair_of(seat) != side]
        for seat in seats:
            if pair_of(seat) == side:
                rows.append((cases[seat], face_up, hidden, margin, defenders))
            else:
                rows.append((cases[seat], 1 - face_up, 1 - hidden, margin, defenders))
    return np.array(rows, dtype=_HAND_FIELDS)


def _left_unraised(chances_of_passing: list[float], rng: random.Random) -> list[int]:
    """The seats whose three companions all pass, by a fresh throw for each."""
    return [
        seat
        for seat in SEATS
        if all(rng.random() < chances_of_passing[other] for other in SEATS if other != seat)
    ]
