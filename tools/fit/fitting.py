"""Step 3: a network and a few weights, fitted to how the hands of step 2 ended.

For each case the network gives the chance with the cards hidden, apart for the layouts that are
won face up and those that are lost. That leaves it little to learn, since step 1 has the rest.
"""

import warnings
from multiprocessing.pool import Pool

import numpy as np
from scipy.optimize import minimize_scalar
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from cuatrola_cli.analysis.hidden.model.bid_model import (
    CASES,
    RANK_UNKNOWN,
    load_model,
    margin_features,
)
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from cuatrola_cli.game.bidding import Contract
from tools.fit.aliases import Array, Game, HiddenShares
from tools.fit.face_up import COLUMNS, column_of, real_case_numbers

# These are different enough to be fitted apart. The bids are in the order of `family_of`.
_BID_FAMILIES = ([Contract.SOLO], [Contract.CUATROLA, Contract.QUINTOLA])
_FAMILIES = ([Contract.NONE], *_BID_FAMILIES)
_NETWORKS = 2
_RATE_BY_EPOCH = (2e-3, 2e-3, 2e-3, 1e-3, 1e-3, 3e-4, 1e-4)
_REY = 2
_CABALLO = 3


def fit_hidden(pool: Pool, face_up: Array, played: dict[Game, Array]) -> dict[Game, HiddenShares]:
    features = _case_features(face_up)
    rng = np.random.default_rng(0)
    fitted = {}
    for family in _FAMILIES:
        hands_of = {game: hands for game, hands in played.items() if game.contract in family}
        inputs = np.vstack(
            [
                _inputs(features[hands["case"]], game, hands["face_up"])
                for game, hands in hands_of.items()
            ]
        )
        shares = np.concatenate([hands["hidden"] for hands in hands_of.values()])
        won = rng.random(len(shares)) < shares  # a tie goes either way
        networks = pool.starmap(_train, [(inputs, won, seed) for seed in range(_NETWORKS)])
        for game in hands_of:
            fitted[game] = HiddenShares(
                if_won=_predict(networks, features, game, face_up=1),
                if_lost=_predict(networks, features, game, face_up=0),
            )
    return fitted


def _case_features(face_up: Array) -> Array:
    """A row of the network's inputs for each case."""
    place, rest = np.divmod(np.arange(CASES), (RANK_UNKNOWN + 1) * len(SHAPES))
    rank_shown, shape = np.divmod(rest, len(SHAPES))
    hands = np.array(SHAPES)[shape, None]
    holds_card = hands >> np.arange(20) & 1
    holds_trump = holds_card[:, :5]
    holds_plain = holds_card[:, 5:].reshape(-1, 3, 5)
    plain_holdings = hands >> np.array([5, 10, 15]) & 31
    clipped = np.clip(face_up, 0.002, 0.998)
    features = {
        "place": np.eye(4)[place],
        "rank shown": np.eye(RANK_UNKNOWN + 1)[rank_shown],
        "each trump": holds_trump,
        "number of trumps": np.eye(6)[holds_trump.sum(1)],
        "the 40": holds_trump[:, [_REY]] * holds_trump[:, [_CABALLO]],
        "plain cards of each rank": holds_plain.sum(1) / 2,
        "plain suits with each holding": np.eye(32)[plain_holdings].sum(1)[:, 1:],
        "plain suits of each length": np.eye(6)[holds_plain.sum(2)].sum(1) / 2,
        "shares face up": 2 * face_up - 1,
        "their log-odds": np.log(clipped / (1 - clipped)) / 3,
    }
    return np.hstack(list(features.values())).astype(np.float32)


def _inputs(features: Array, game: Game, face_up: Array) -> Array:
    """The features of some cases, with the game and with how each layout goes face up."""
    size = len(features)
    contract = np.eye(len(COLUMNS))[np.full(size, column_of(game))]
    variant = np.full(size, game.quintola)
    result = np.broadcast_to(2 * face_up - 1, size)
    extra = np.column_stack([contract, variant, result]).astype(np.float32)
    return np.hstack([features, extra])


def _train(inputs: Array, won: Array, seed: int) -> MLPClassifier:
    warnings.simplefilter("ignore", ConvergenceWarning)
    threadpool_limits(1)
    network = MLPClassifier((96, 32), alpha=0.01, batch_size=512, random_state=seed)
    for rate in _RATE_BY_EPOCH:
        network.set_params(learning_rate_init=rate, max_iter=1, warm_start=True)
        network.fit(inputs, won)
    return network


def _predict(networks: list[MLPClassifier], features: Array, game: Game, face_up: int) -> Array:
    real = real_case_numbers()
    inputs = _inputs(features[real], game, face_up)
    shares = np.zeros(CASES)
    shares[real] = np.mean([network.predict_proba(inputs)[:, 1] for network in networks], axis=0)
    return shares


def fit_ties(hands: Array, shares: HiddenShares) -> float:
    """The model's `ties`, from hands with no bid."""
    face_up, cases = hands["face_up"], hands["case"]
    share = face_up * shares.if_won[cases] + (1 - face_up) * shares.if_lost[cases]
    return round(float(np.sum(hands["hidden"] == 0.5) / np.sum(share * (1 - share))), 4)


def fit_margins(played: dict[Game, Array], hidden: dict[Game, HiddenShares]) -> list[list[float]]:
    """The weights of `margin_features`, from bids that the network was not fitted to."""
    weights = []
    for family in _BID_FAMILIES:
        inputs = []
        made = []
        for game in (game for game in played if game.contract in family):
            for hand in played[game]:
                shares = hidden[game].if_won if hand["face_up"] else hidden[game].if_lost
                inputs.append(margin_features(game.contract, shares[hand["case"]], hand["margin"]))
                made.append(hand["hidden"])
        regression = LogisticRegression(fit_intercept=False, max_iter=1000).fit(inputs, made)
        weights.append([round(float(weight), 4) for weight in regression.coef_[0]])
    return weights


def fit_defences(played: dict[Game, Array]) -> list[float]:
    """The weight of `sure_defence` in bids that are lost face up, with the models as saved."""
    weights = []
    for family in _BID_FAMILIES:
        log_odds = []
        defences = []
        made = []
        for game in (game for game in played if game.contract in family):
            model = load_model(game.quintola)
            hands = played[game]
            for hand in hands[hands["margin"] < 0]:
                log_odds.append(model.log_odds(game.contract, hand["case"], hand["margin"]))
                defences.append(model.sure_defence(hand["defenders"]))
                made.append(hand["hidden"])
        arrays = (np.array(log_odds), np.array(defences), np.array(made))
        best = minimize_scalar(_log_loss, bounds=(-5, 5), args=arrays)
        weights.append(round(float(best.x), 4))
    return weights


def _log_loss(weight: float, log_odds: Array, defence: Array, made: Array) -> Array:
    log_odds = log_odds + weight * defence
    return np.sum(np.logaddexp(0, log_odds) - made * log_odds)
