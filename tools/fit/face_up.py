"""Step 1: for every case, the share of layouts won face up under each contract."""

from functools import partial
from multiprocessing.pool import Pool

import numpy as np

from cuatrola_cli.analysis.face_up.search import LOST, Search
from cuatrola_cli.analysis.hidden.layouts.beliefs import Beliefs, scattered
from cuatrola_cli.analysis.hidden.model.bid_model import CASES, DEALERS_PLACE, case_of
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from cuatrola_cli.game.bidding import Contract, bid_of
from cuatrola_cli.game.position import Position
from cuatrola_cli.game.rules import Rules
from tools.fit.shapes import Array

# No bid, Solo, four tricks and five: the four games that either variant's calls lead to.
GAMES = (Contract.NONE, Contract.SOLO, Contract.CUATROLA, Contract.QUINTOLA)
PILOT = 200


def game_of(contract: Contract, quintola: bool) -> int:
    return 3 if contract is Contract.CUATROLA and not quintola else GAMES.index(contract)


def real_cases() -> list[tuple[int, int, int]]:
    """(place, rank shown, shape), where the dealer and nobody else holds the card shown."""
    return [
        (place, rank, shape)
        for place in range(4)
        for rank in range(5)
        for shape, cards in enumerate(SHAPES)
        if cards >> rank & 1 == (place == DEALERS_PLACE)
    ]


def opening(place: int, contract: Contract, quintola: bool = True) -> Position:
    """Oros are trumps and seat 3 deals, so a seat is its place."""
    return Position.dealt([0] * 4, 0, 3, bid_of(place, contract), Rules(quintola=quintola))


def layouts_for(place: int, rank: int, shape: int, size: int, seed: int) -> list[list[int]]:
    beliefs = Beliefs(0, [5] * 4)
    beliefs.show(3, 1 << rank)
    beliefs.look_from(place, SHAPES[shape])
    beliefs.seed(scattered(seed))
    return beliefs.sample(size)


def _shares(size: int, case: tuple[int, int, int]) -> list[float]:
    place = case[0]
    layouts, shares = layouts_for(*case, size, case_of(*case)), []
    for contract in GAMES:
        search = Search(opening(place, contract), place & 1)
        grades = search.grades(layouts[:PILOT])
        # A bid that is hopeless in the pilot needs no closer figure.
        if contract is Contract.NONE or np.mean(grades) > LOST + 0.1:
            grades += search.grades(layouts[PILOT:])
        shares.append((np.mean(grades) - LOST) / 2)
    return shares


def face_up_shares(pool: Pool, layouts: int, every: int) -> Array:
    """[case, game], for every so many cases."""
    cases, shares = real_cases()[::every], np.zeros((CASES, len(GAMES)))
    shares[[case_of(*case) for case in cases]] = pool.map(partial(_shares, layouts), cases, 100)
    return shares
