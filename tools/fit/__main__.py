"""Fits both models, in about half an hour on two cores. Needs the `fit` extra and the compiled search.

The players' beliefs come from the model, so it is fitted three times, each to hands played with
the one before; the first has face-up shares for a model. The last fit keeps the hands of the
second too, since a defence that expects a bid beats it, and the figures would swing to and fro.
Each step is kept in the scratch folder, and not done again.
"""

import pickle
import sys
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing import get_context
from multiprocessing.pool import Pool
from pathlib import Path
from typing import Any

import numpy as np

from cuatrola_cli.analysis.hidden.model.bid_model import (
    DEALERS_PLACE,
    FAR,
    FULL,
    RANK_UNKNOWN,
    BidModel,
    Columns,
    case_of,
    load_model,
    model_file,
)
from cuatrola_cli.analysis.hidden.model.hand_shapes import SHAPES
from cuatrola_cli.game.bidding import Contract, legal_calls
from cuatrola_cli.game.rules import Rules
from tools.fit.face_up import face_up_shares, game_of
from tools.fit.hidden_play import fit_defences, fit_hidden, fit_margins, play_hands
from tools.fit.shapes import Array, ByContract, Swings
from tools.fit.swings import marker_swings

# For each fit: its seed; deals for each variant with no bid, with each bid, and for each marker.
ROUNDS = ((0, 15_000, 40_000, 2000), (1, 160_000, 320_000, 10_000), (3, 160_000, 400_000, 10_000))
FIRST_SWINGS = [0, 0.03, 0, 0.12, 0.35, 0, 0.35, 0.12, 0, 0.03, 0]


def run_step(
    scratch: Path, new_pool: Callable[[], Pool], name: str, work: Callable[..., Any], *args: Any
) -> Any:
    """With new workers, which read the models as they now are."""
    kept = scratch / f"{name}.pickle"
    if not kept.exists():
        print(name, flush=True)
        with new_pool() as pool:
            kept.write_bytes(pickle.dumps(work(pool, *args)))
    return pickle.loads(kept.read_bytes())


def as_column(shares: Array) -> bytes:
    """With the card shown unknown, a hand is taken as it is with the lowest that could be."""
    column = np.rint(shares * FULL).astype(np.uint8)
    for place in range(4):
        for shape, cards in enumerate(SHAPES):
            for rank in range(RANK_UNKNOWN):
                if cards >> rank & 1 == (place == DEALERS_PLACE):
                    column[case_of(place, RANK_UNKNOWN, shape)] = column[
                        case_of(place, rank, shape)
                    ]
    return bytes(column)


def save(
    face_up: Array,
    hidden: ByContract,
    ties: float,
    swings: Sequence[Swings],
    margins: list[list[float]],
    defences: Sequence[float] = (0, 0),
) -> None:
    for quintola in (False, True):
        columns = {}
        for contract in legal_calls(None, Rules(quintola=quintola)):
            shares = face_up[:, game_of(contract, quintola)]
            if_won, if_lost = hidden.get((quintola, contract), (shares * 0 + 1, shares * 0))
            # The network never quite reaches 1, and noise must not order calls that cannot fail.
            if_won = np.where((shares == 1) & (if_won > 0.99), 1, if_won)
            columns[contract] = Columns(*map(as_column, (shares, if_won, if_lost)))
        model_file(quintola).write_bytes(
            BidModel(columns, ties, swings[quintola], margins, list(defences)).to_bytes()
        )
    load_model.cache_clear()


def tie_rate(rows: Array, if_won: Array, if_lost: Array) -> float:
    cases, face_up = rows[:, 0].astype(int), rows[:, 1]
    share = face_up * if_won[cases] + (1 - face_up) * if_lost[cases]
    return round(float(np.sum(rows[:, 2] == 0.5) / np.sum(share * (1 - share))), 4)


def fit(
    scratch: Path,
    new_pool: Callable[[], Pool],
    rounds: Sequence[tuple[int, int, int, int]] = ROUNDS,
    face_up_sample: tuple[int, int] = (3000, 1),
    bids: int = 40_000,
) -> None:
    step = partial(run_step, scratch, new_pool)
    face_up = step("face-up", face_up_shares, *face_up_sample)
    swings = [[[FIRST_SWINGS] * FAR] * FAR] * 2
    margins: list[list[float]] = [[0, 1, 0, 0, 0]] * 2
    save(face_up, {}, 0, swings, margins)
    kept = []
    for number, (seed, *sizes, deals) in enumerate(rounds):
        played = step(f"played-{number}", play_hands, face_up, sizes, seed)
        if number:
            kept.append(played)
            played = {key: np.vstack([rows[key] for rows in kept]) for key in played}
        hidden = step(f"fitted-{number}", fit_hidden, face_up, played)
        ties = tie_rate(played[False, Contract.NONE], *hidden[False, Contract.NONE])
        save(face_up, hidden, ties, swings, margins)
        if number:
            fresh = step(f"margins-{number}", play_hands, face_up, (1, bids), seed + 1)
            margins = fit_margins(fresh, hidden)
            save(face_up, hidden, ties, swings, margins)
        swings = [step(f"swings-{number}-{q}", marker_swings, q, deals) for q in (False, True)]
        save(face_up, hidden, ties, swings, margins)
    fresh = step("defences", play_hands, face_up, (1, 2 * bids), seed + 2)
    defences = fit_defences(fresh, [load_model(quintola) for quintola in (False, True)])
    save(face_up, hidden, ties, swings, margins, defences)


if __name__ == "__main__":
    fit(Path(sys.argv[1]), get_context("spawn").Pool)
