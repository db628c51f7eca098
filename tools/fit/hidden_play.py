"""Step 2: hands played with the cards hidden, and a network fitted to how they end.

For each case it gives the chance with the cards hidden, apart for the layouts that are won
face up and those that are lost. That leaves it little to learn, since step 1 has the rest.
"""

import random
import warnings
from collections.abc import Sequence
from multiprocessing.pool import Pool

import numpy as np
from scipy.optimize import minimize_scalar
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from cuatrola_cli.analysis.face_up.search import INFINITE, LOST, Search, winning_score
from cuatrola_cli.analysis.hidden.layouts.beliefs import shape_of
from cuatrola_cli.analysis.hidden.layouts.inference import beliefs_after, worth_by_grade
from cuatrola_cli.analysis.hidden.layouts.self_play import SelfPlay
from cuatrola_cli.analysis.hidden.model.bid_model import (
    CASES,
    RANK_UNKNOWN,
    BidModel,
    case_of,
    margin_features,
)
from cuatrola_cli.analysis.hidden.model.bidding_habits import likelihoods
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from cuatrola_cli.game.bidding import Contract, legal_calls
from cuatrola_cli.game.moves import CARDS
from cuatrola_cli.game.rules import Rules
from cuatrola_cli.game.view import View
from tools.fit.face_up import game_of, layouts_for, opening, real_cases
from tools.fit.shapes import Array, ByContract

NETWORKS = 2


def _play(task: tuple[bool, Contract, int, int, list[int], int]) -> list[tuple[float, ...]]:
    """Rows of (case, face-up share, hidden share, margin of a bid, the rivals' two cases)."""
    quintola, contract, place, rank, shapes, seed = task
    rng, rows = random.Random(seed), list[tuple[float, ...]]()
    calls = tuple(contract if seat == place else Contract.NONE for seat in range(4))
    view = View(place, Rules(quintola=quintola, target=21), 3, 0, CARDS[rank], 0, calls)
    position, heard = opening(place, contract, quintola), likelihoods(view, calls)
    search = Search(position, place & 1)
    table = SelfPlay(
        position, place & 1, beliefs_after(view, calls), worth_by_grade(view, position)
    )
    for shape in shapes:
        [layout] = layouts_for(place, rank, shape, 1, rng.getrandbits(40))
        passes = [heard[seat][shape_of(layout[seat], 0)] for seat in range(4)]
        passers = [s for s in range(4) if all(rng.random() < passes[o] for o in range(4) if o != s)]
        # A hand with no bid tells of every seat whose three companions would have passed.
        seats = [s for s in passers if s == place or contract is Contract.NONE]
        if seats:
            grades = search.grades([layout])[0], table.play_out(layout, rng.getrandbits(48))
            face_up, hidden = ((grade - LOST) / 2 for grade in grades)
            bid = contract is not Contract.NONE
            margin = search.score(-INFINITE, INFINITE) - winning_score(position) if bid else 0
            rivals = [case_of(s, rank, shape_of(layout[s], 0)) for s in (place ^ 1, place ^ 3)]
            for seat in seats:
                case = case_of(seat, rank, shape_of(layout[seat], 0))
                flip = (seat ^ place) & 1
                rows.append((case, abs(flip - face_up), abs(flip - hidden), margin, *rivals))
    return rows


def _hands_of_shape(shape: int) -> int:
    plain = [SHAPES[shape] >> shift & 31 for shift in (5, 10, 15)]
    return {1: 1, 2: 3, 3: 6}[len(set(plain))]


def play_hands(pool: Pool, face_up: Array, sizes: Sequence[int], seed: int) -> ByContract:
    """{(quintola, contract): rows}. `sizes` has the number of deals with no bid, and with one."""
    rng, cases = np.random.default_rng(seed), np.array(real_cases())
    often = np.array([_hands_of_shape(shape) for shape in cases[:, 2]], float)
    played = {}
    for quintola in (False, True):
        for contract in legal_calls(None, Rules(quintola=quintola)):
            share = face_up[case_of(*cases.T), game_of(contract, quintola)]
            if contract is Contract.NONE:
                weights = often * (cases[:, 0] == 0)
            else:
                # Most where the bid is worth a thought, and some everywhere.
                weights = np.sqrt(often) * (0.01 + share * (1.2 - share))
            size = sizes[contract is not Contract.NONE]
            drawn = cases[rng.choice(len(cases), size, p=weights / weights.sum())]
            tasks = [
                (quintola, contract, place, rank, shapes.tolist(), int(rng.integers(1 << 40)))
                for place in range(4)
                for rank in range(5)
                if len(shapes := drawn[(drawn[:, 0] == place) & (drawn[:, 1] == rank), 2])
            ]
            played[quintola, contract] = np.array(
                [row for rows in pool.map(_play, tasks, 1) for row in rows]
            )
    return played


def _case_features(face_up: Array) -> Array:
    place, rest = np.divmod(np.arange(CASES), (RANK_UNKNOWN + 1) * len(SHAPES))
    rank, shape = np.divmod(rest, len(SHAPES))
    suits = np.array(SHAPES)[shape, None] >> np.arange(20) & 1
    trumps, plain = suits[:, :5], suits[:, 5:].reshape(-1, 3, 5)
    holdings = (np.array(SHAPES)[shape, None] >> np.array([5, 10, 15])) & 31
    clipped = np.clip(face_up, 0.002, 0.998)
    return np.hstack(
        [
            np.eye(4)[place],
            np.eye(RANK_UNKNOWN + 1)[rank],
            trumps,
            np.eye(6)[trumps.sum(1)],
            trumps[:, 2:3] * trumps[:, 3:4],
            plain.sum(1) / 2,
            np.eye(32)[holdings].sum(1)[:, 1:],
            np.eye(6)[plain.sum(2)].sum(1) / 2,
            2 * face_up - 1,
            np.log(clipped / (1 - clipped)) / 3,
        ]
    ).astype(np.float32)


def _inputs(features: Array, cases: Array, quintola: bool, contract: Contract, won: Array) -> Array:
    extra = np.zeros((len(cases), 6), np.float32)
    extra[:, game_of(contract, quintola)], extra[:, 4], extra[:, 5] = 1, quintola, 2 * won - 1
    return np.hstack([features[cases], extra])


def _fit(inputs: Array, targets: Array, seed: int) -> MLPClassifier:
    warnings.simplefilter("ignore", ConvergenceWarning)
    threadpool_limits(1)
    network = MLPClassifier((96, 32), alpha=0.01, batch_size=512, random_state=seed)
    for rate in (2e-3, 2e-3, 2e-3, 1e-3, 1e-3, 3e-4, 1e-4):
        network.set_params(learning_rate_init=rate, max_iter=1, warm_start=True)
        network.fit(inputs, targets)
    return network


def fit_hidden(pool: Pool, face_up: Array, played: ByContract) -> ByContract:
    """{(quintola, contract): (chance if won face up, chance if lost)}, each for every case."""
    features, rng, fitted = _case_features(face_up), np.random.default_rng(0), {}
    real = case_of(*np.array(real_cases()).T)
    # Points, with four players or three, and tricks are different enough to be fitted apart.
    for family in ((Contract.NONE,), (Contract.SOLO,), (Contract.CUATROLA, Contract.QUINTOLA)):
        keys = [key for key in played if key[1] in family]
        inputs = np.vstack(
            [_inputs(features, played[k][:, 0].astype(int), *k, played[k][:, 1]) for k in keys]
        )
        shares = np.concatenate([played[key][:, 2] for key in keys])
        targets = rng.random(len(shares)) < shares  # a tie goes either way
        networks = pool.starmap(_fit, [(inputs, targets, seed) for seed in range(NETWORKS)])
        for key in keys:
            fitted[key] = np.zeros((2, CASES))
            for column, won in enumerate((1, 0)):
                asked = _inputs(features, real, *key, won)
                fitted[key][column, real] = np.mean(
                    [network.predict_proba(asked)[:, 1] for network in networks], axis=0
                )
    return fitted


def fit_margins(played: ByContract, hidden: ByContract) -> list[list[float]]:
    """The weights of `margin_features`, from bids that the network was not fitted to."""
    weights = []
    for for_tricks in (False, True):
        inputs, made = [], []
        for (quintola, contract), rows in played.items():
            if contract is not Contract.NONE and (contract > Contract.SOLO) == for_tricks:
                for case, won, share, margin, *_ in rows:
                    given = hidden[quintola, contract][int(not won), int(case)]
                    inputs.append(margin_features(contract, given, margin))
                    made.append(share)
        fitted = LogisticRegression(fit_intercept=False, max_iter=1000).fit(inputs, made)
        weights.append([round(float(weight), 4) for weight in fitted.coef_[0]])
    return weights


def fit_defences(played: ByContract, models: Sequence[BidModel]) -> list[float]:
    """The weight of `sure_defence` in bids that are lost face up, with all else as it is."""
    weights = []
    for for_tricks in (False, True):
        lost = [
            (
                models[quintola].log_odds(contract, int(case), margin),
                models[quintola].sure_defence(map(int, rivals)),
                made,
            )
            for (quintola, contract), rows in played.items()
            if contract is not Contract.NONE and (contract > Contract.SOLO) == for_tricks
            for case, _, made, margin, *rivals in rows
            if margin < 0
        ]
        best = minimize_scalar(_log_loss, bounds=(-5, 5), args=tuple(np.array(lost).T))
        weights.append(round(float(best.x), 4))
    return weights


def _log_loss(weight: float, log_odds: Array, defence: Array, made: Array) -> Array:
    log_odds = log_odds + weight * defence
    return np.sum(np.logaddexp(0, log_odds) - made * log_odds)
