"""Fits both models, in about half an hour on two cores. It needs the `fit` extra, and a compiler.

The players' beliefs come from the model, so it is fitted three times, each to hands played with
the one before; the first has face-up shares for a model. The last fit keeps the hands of the
second too, since a defence that expects a bid beats it, and the figures would swing to and fro.
Each step is kept in the scratch folder, and not done again.
"""

import pickle
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from multiprocessing import get_context
from multiprocessing.pool import Pool
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cuatrola_cli.analysis.hidden.model.bid_model import (
    CASES,
    FAR,
    FULL,
    RANK_UNKNOWN,
    BidModel,
    Columns,
    load_model,
    model_file,
)
from cuatrola_cli.game.bidding import Contract, legal_calls
from cuatrola_cli.game.rules import Rules
from tools.fit.aliases import Array, Game, HiddenShares, Swings
from tools.fit.face_up import column_of, face_up_shares, real_cases
from tools.fit.fitting import fit_defences, fit_hidden, fit_margins, fit_ties
from tools.fit.hidden_play import play_hands
from tools.fit.swings import marker_swings


class FitRound(NamedTuple):
    seed: int
    # Numbers of deals in each variant.
    with_no_bid: int
    with_each_bid: int
    at_each_marker: int


ROUNDS = (
    FitRound(seed=0, with_no_bid=15_000, with_each_bid=40_000, at_each_marker=2000),
    FitRound(seed=1, with_no_bid=160_000, with_each_bid=320_000, at_each_marker=10_000),
    FitRound(seed=3, with_no_bid=160_000, with_each_bid=400_000, at_each_marker=10_000),
)
_VARIANTS = (False, True)
# Guesses that serve until each part is fitted.
_FIRST_GAINS = [0, 0.03, 0, 0.12, 0.35, 0, 0.35, 0.12, 0, 0.03, 0]
_FIRST_SWINGS = [[_FIRST_GAINS] * FAR] * FAR
_FIRST_MARGIN_WEIGHTS = [0.0, 1.0, 0.0, 0.0, 0.0]
_AS_FACE_UP = HiddenShares(if_won=np.ones(CASES), if_lost=np.zeros(CASES))


@dataclass
class Draft:
    """The parts of both models, as far as they have been fitted."""

    face_up: Array
    hidden: dict[Game, HiddenShares] = field(default_factory=dict)
    ties: float = 0.0
    swings: dict[bool, Swings] = field(default_factory=dict)  # by variant
    margins: Sequence[list[float]] = (_FIRST_MARGIN_WEIGHTS, _FIRST_MARGIN_WEIGHTS)
    defences: Sequence[float] = (0.0, 0.0)

    def save(self) -> None:
        """Write the models into the package, where the next step's players will read them."""
        for quintola in _VARIANTS:
            contracts = legal_calls(None, Rules(quintola=quintola))
            model = BidModel(
                columns={each: self._columns(Game(quintola, each)) for each in contracts},
                ties=self.ties,
                swings=self.swings.get(quintola, _FIRST_SWINGS),
                margins=list(self.margins),
                defences=list(self.defences),
            )
            model_file(quintola).write_bytes(model.to_bytes())
        load_model.cache_clear()

    def _columns(self, game: Game) -> Columns:
        face_up = self.face_up[:, column_of(game)]
        hidden = self.hidden.get(game, _AS_FACE_UP)
        # The network never quite reaches 1, and noise must not order calls that cannot fail.
        if_won = np.where((face_up == 1) & (hidden.if_won > 0.99), 1, hidden.if_won)
        return Columns(_as_bytes(face_up), _as_bytes(if_won), _as_bytes(hidden.if_lost))


def _as_bytes(shares: Array) -> bytes:
    column = np.rint(shares * FULL).astype(np.uint8)
    stand_ins = _stand_ins()
    column[list(stand_ins)] = column[list(stand_ins.values())]
    return bytes(column)


@cache
def _stand_ins() -> dict[int, int]:
    """For each case with the card shown unknown, that with the lowest card that could be shown."""
    return {case._replace(rank=RANK_UNKNOWN).number: case.number for case in real_cases()}


def run_step(
    scratch: Path, new_pool: Callable[[], Pool], name: str, work: Callable[..., Any], *args: Any
) -> Any:
    """Run a step, unless its result is kept. It gets new workers, which read the latest models."""
    kept = scratch / f"{name}.pickle"
    if not kept.exists():
        print(name, flush=True)
        with new_pool() as pool:
            kept.write_bytes(pickle.dumps(work(pool, *args)))
    return pickle.loads(kept.read_bytes())


def fit(
    scratch: Path,
    new_pool: Callable[[], Pool],
    rounds: Sequence[FitRound] = ROUNDS,
    face_up_layouts: int = 3000,
    every_nth_case: int = 1,
    bids_for_weights: int = 40_000,
) -> None:
    step = partial(run_step, scratch, new_pool)
    face_up = step("face-up", face_up_shares, face_up_layouts, every_nth_case)
    draft = Draft(face_up)
    draft.save()
    kept = []
    for number, sizes in enumerate(rounds):
        deals = (sizes.with_no_bid, sizes.with_each_bid)
        played = step(f"played-{number}", play_hands, face_up, *deals, sizes.seed)
        if number > 0:
            kept.append(played)
            played = {game: np.concatenate([hands[game] for hands in kept]) for game in played}
        draft.hidden = step(f"fitted-{number}", fit_hidden, face_up, played)
        no_bid = Game(quintola=False, contract=Contract.NONE)
        draft.ties = fit_ties(played[no_bid], draft.hidden[no_bid])
        draft.save()
        if number > 0:
            bids = step(
                f"margins-{number}", play_hands, face_up, 1, bids_for_weights, sizes.seed + 1
            )
            draft.margins = fit_margins(bids, draft.hidden)
            draft.save()
        draft.swings = {
            variant: step(
                f"swings-{number}-{variant}", marker_swings, variant, sizes.at_each_marker
            )
            for variant in _VARIANTS
        }
        draft.save()
    bids = step("defences", play_hands, face_up, 1, 2 * bids_for_weights, rounds[-1].seed + 2)
    draft.defences = fit_defences(bids)
    draft.save()


if __name__ == "__main__":
    fit(Path(sys.argv[1]), get_context("spawn").Pool)
