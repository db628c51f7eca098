"""The fitted model of how each hand fares under each contract. `tools/fit` makes it.

A *case* is a place in the bidding, the rank of the card shown, and the shape of a hand.
"""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import exp, log
from operator import mul
from pathlib import Path
from typing import NamedTuple

from ....game.bidding import Contract, legal_calls
from ....game.rules import Rules
from ....game.seats import Seat
from ....game.view import View
from .hand_shapes import SHAPES

MODELS = Path(__file__).parent / "data"
DEALERS_PLACE = 3
RANK_UNKNOWN = 5  # for a record that names only the trump suit
CASES = 4 * (RANK_UNKNOWN + 1) * len(SHAPES)
FULL = 255  # a share of 1
# Further than this from the target, pairs bid as they do when it is far away.
FAR = 7
MODEL_DOUBT = 0.02  # about how far a chance may be off for one hand
_STRONG = 1.0  # as log-odds


class Columns(NamedTuple):
    """Shares for each case, with a tie as half a win."""

    face_up: bytes
    # With the cards hidden: of the layouts that are won face up, and of those that are lost.
    if_won: bytes
    if_lost: bytes

    def share(self, case: int, face_up: float | None = None) -> float:
        """With the cards hidden, given how the layout goes face up, or else on average."""
        if face_up is None:
            face_up = self.face_up[case] / FULL
        return (face_up * self.if_won[case] + (1 - face_up) * self.if_lost[case]) / FULL


@dataclass(frozen=True, eq=False)
class BidModel:
    columns: dict[Contract, Columns]
    # How often a deal with no bid is tied, for each unit of share * (1 - share).
    ties: float
    # swings[a - 1][b - 1][gain + 5]: how often the mano's pair, needing a against b, gains that.
    swings: list[list[list[float]]]

    # Weights of `margin_features`, for a Solo and for a bid of tricks.
    margins: list[list[float]]
    # Likewise, the weight of `sure_defence`.
    defences: list[float]

    def made_by_margin(
        self, contract: Contract, case: int, margin: int, defenders: Iterable[int]
    ) -> float:
        """A bid's chance, given by how much its search score passes the least that makes it.

        `Columns.share` is right over a hand's usual layouts. This is for when the others' cards
        are far from usual: a bid lost face up may be lost by a mile, or to a hand that has
        nothing to guess. `defenders` are their cases.
        """
        odds = self.log_odds(contract, case, margin)
        if margin < 0:
            odds += self.defences[contract > Contract.SOLO] * self.sure_defence(defenders)
        return 1 / (1 + exp(-odds))

    def log_odds(self, contract: Contract, case: int, margin: int) -> float:
        features = margin_features(
            contract, self.columns[contract].share(case, margin >= 0), margin
        )
        return float(sum(map(mul, self.margins[contract > Contract.SOLO], features)))

    def sure_defence(self, defenders: Iterable[int]) -> float:
        """How far the better defender's hand is beyond merely strong, by its share with no bid."""
        return max(_logit(max(map(self.columns[Contract.NONE].share, defenders))) - _STRONG, 0)

    def to_bytes(self) -> bytes:
        small = {
            "ties": self.ties,
            "swings": self.swings,
            "margins": self.margins,
            "defences": self.defences,
        }
        head = json.dumps(small).encode()
        columns = (column for contract in self.columns.values() for column in contract)
        return zlib.compress(b"".join([head, b"\n", *columns]), 9)


def _logit(share: float) -> float:
    share = min(max(share, 0.5 / FULL), 1 - 0.5 / FULL)
    return log(share / (1 - share))


def margin_features(contract: Contract, share: float, margin: int) -> list[float]:
    size = margin / (2 if contract > Contract.SOLO else 100)
    return [1, _logit(share), margin >= 0, max(size, 0), min(size, 0)]


def model_file(quintola: bool) -> Path:
    return MODELS / ("quintola.bin" if quintola else "default.bin")


@cache
def load_model(quintola: bool) -> BidModel:
    head, _, body = zlib.decompress(model_file(quintola).read_bytes()).partition(b"\n")
    parts = (body[at : at + CASES] for at in range(0, len(body), CASES))
    columns = {
        contract: Columns(next(parts), next(parts), next(parts))
        for contract in legal_calls(None, Rules(quintola=quintola))
    }
    return BidModel(columns, **json.loads(head))


def model_for(rules: Rules) -> BidModel:
    """The nearest there is; see `is_modelled`."""
    return load_model(rules.quintola)


def fits_model(rules: Rules) -> bool:
    """Whether a hand is played as those that a model was fitted to."""
    return rules == Rules(rules.quintola, rules.target, rules.fixed_hands, renuncio=rules.renuncio)


def is_modelled(view: View) -> bool:
    return view.bidding and fits_model(view.rules)


def first_case(view: View, seat: Seat) -> int:
    """Add a hand's shape for its case. A dealer who does not speak last is taken as one who does."""
    place = (seat - view.mano) % 4
    place = DEALERS_PLACE if seat == view.dealer else min(place, DEALERS_PLACE - 1)
    return case_of(place, RANK_UNKNOWN if view.shown is None else view.shown.id % 5, 0)


def case_of(place: int, rank: int, shape: int) -> int:
    return (place * (RANK_UNKNOWN + 1) + rank) * len(SHAPES) + shape
