"""Step 1: for every case, the share of layouts won face up under each contract."""

from functools import cache, partial
from multiprocessing.pool import Pool
from typing import NamedTuple

import numpy as np

from cuatrola_cli.analysis.face_up.search import LOST, WON, Search
from cuatrola_cli.analysis.hidden.layouts.beliefs import Beliefs, scattered
from cuatrola_cli.analysis.hidden.model.bid_model import CASES, DEALERS_PLACE, FULL, case_of
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from cuatrola_cli.game.bidding import Contract, bid_of
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.seats import pair_of
from tools.fit.aliases import Array, Game

# No bid, Solo, four tricks and five: all that either variant's calls can lead to.
COLUMNS = (Contract.NONE, Contract.SOLO, Contract.CUATROLA, Contract.QUINTOLA)
_PILOT = 200
# A bid that wins less of the pilot than this needs no closer figure.
_HOPELESS = 0.05


class Case(NamedTuple):
    """Oros are trumps and seat 3 deals, so a place is also a seat, and a rank is also a card."""

    place: int
    rank: int
    shape: int

    @property
    def number(self) -> int:
        return case_of(self.place, self.rank, self.shape)

    @property
    def is_real(self) -> bool:
        """Whether the dealer, and nobody else, holds the card shown."""
        holds_it = bool(SHAPES[self.shape] >> self.rank & 1)
        return holds_it == (self.place == DEALERS_PLACE)


@cache
def real_cases() -> list[Case]:
    cases = [
        Case(place, rank, shape)
        for place in range(4)
        for rank in range(5)
        for shape in range(len(SHAPES))
    ]
    return [case for case in cases if case.is_real]


@cache
def real_case_numbers() -> Array:
    return np.array([case.number for case in real_cases()])


def column_of(game: Game) -> int:
    if game.contract is Contract.CUATROLA and not game.quintola:
        return COLUMNS.index(Contract.QUINTOLA)  # it needs all five tricks too
    return COLUMNS.index(game.contract)


def share_of(grade: float) -> float:
    """1 for a win, 0 for a loss, and a half for a tie."""
    return (grade - LOST) / (WON - LOST)


def opening(place: int, game: Game) -> Position:
    bid = bid_of(place, game.contract)
    return Position.dealt([0] * 4, 0, DEALERS_PLACE, bid, Rules(quintola=game.quintola))


def layouts_for(case: Case, size: int, seed: int) -> list[list[int]]:
    beliefs = Beliefs(trump=0, sizes=[5] * 4)
    beliefs.show(DEALERS_PLACE, 1 << case.rank)
    beliefs.look_from(case.place, SHAPES[case.shape])
    beliefs.seed(scattered(seed))
    return beliefs.sample(size)


def face_up_shares(pool: Pool, layouts: int, every: int) -> Array:
    """A row of `COLUMNS` for each case, rounded as a model stores it. `every` skips some cases."""
    cases = real_cases()[::every]
    shares = np.zeros((CASES, len(COLUMNS)))
    shares[[case.number for case in cases]] = pool.map(partial(_shares, layouts), cases, 100)
    return np.rint(shares * FULL) / FULL


def _shares(size: int, case: Case) -> list[float]:
    layouts = layouts_for(case, size, seed=case.number)
    shares = []
    for contract in COLUMNS:
        position = opening(case.place, Game(quintola=True, contract=contract))
        search = Search(position, pair_of(case.place))
        grades = search.grades(layouts[:_PILOT])
        if contract is Contract.NONE or np.mean(grades) > LOST + _HOPELESS * (WON - LOST):
            grades += search.grades(layouts[_PILOT:])
        shares.append(share_of(float(np.mean(grades))))
    return shares
