"""The fitted model of how each hand fares under each contract. `tools/fit` makes it.

A *case* is a place in the bidding, the rank of the card shown, and the shape of a hand. A *share*
is how often the hand is won, with a tie as half a win. A bid's *margin* is by how much its score
face up passes the least score that makes it.
"""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from io import BytesIO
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
FULL = 255  # the byte that stands for a share of 1
# A pair that needs more marker points than this bids as if it needed this many.
FAR = 7
# A defender's hand is strong if the log-odds of its share with no bid are above this.
_STRONG = 1.0


class Columns(NamedTuple):
    """One contract's shares, with one byte for each case."""

    face_up: bytes
    # With the cards hidden: in the layouts that are won face up, and in those that are lost.
    if_won: bytes
    if_lost: bytes

    def share(self, case: int, face_up: float | None = None) -> float:
        """The share with the cards hidden, given a layout's result face up, or else on average."""
        if face_up is None:
            face_up = self.face_up[case] / FULL
        return (face_up * self.if_won[case] + (1 - face_up) * self.if_lost[case]) / FULL


@dataclass(frozen=True, eq=False)
class BidModel:
    columns: dict[Contract, Columns]
    # A hand with no bid is tied this often, for each unit of share * (1 - share).
    ties: float
    # Read through `usual_gains`.
    swings: list[list[list[float]]]
    # The weights of `margin_features`, and that of `sure_defence`, for each `family_of` bids.
    margins: list[list[float]]
    defences: list[float]

    def usual_gains(self, mano_needs: int = FAR, other_needs: int = FAR) -> list[float]:
        """How often a hand gives the mano's pair each gain on the marker, from -5 to 5."""
        return self.swings[min(mano_needs, FAR) - 1][min(other_needs, FAR) - 1]

    def made_by_margin(
        self, contract: Contract, case: int, margin: int, defenders_cases: Iterable[int]
    ) -> float:
        """A bid's chance in one layout, given its margin there.

        `Columns.share` is right over a hand's usual layouts. This is for when the others' cards
        are far from usual: a bid lost face up may be lost by a mile, or to a hand that has
        nothing to guess.
        """
        odds = self.log_odds(contract, case, margin)
        if margin < 0:
            odds += self.defences[family_of(contract)] * self.sure_defence(defenders_cases)
        return 1 / (1 + exp(-odds))

    def log_odds(self, contract: Contract, case: int, margin: int) -> float:
        share = self.columns[contract].share(case, face_up=float(margin >= 0))
        features = margin_features(contract, share, margin)
        return float(sum(map(mul, self.margins[family_of(contract)], features)))

    def sure_defence(self, defenders_cases: Iterable[int]) -> float:
        """How far the better defender's hand is beyond merely strong, in log-odds."""
        best_share = max(map(self.columns[Contract.NONE].share, defenders_cases))
        return max(_logit(best_share) - _STRONG, 0)

    def to_bytes(self) -> bytes:
        """The model's file: a line of JSON and then the columns, all compressed."""
        head = {
            "ties": self.ties,
            "swings": self.swings,
            "margins": self.margins,
            "defences": self.defences,
        }
        parts = [json.dumps(head).encode(), b"\n"]
        for columns in self.columns.values():
            parts += [columns.face_up, columns.if_won, columns.if_lost]
        return zlib.compress(b"".join(parts), level=9)


def family_of(contract: Contract) -> int:
    """0 for a Solo, and 1 for a bid of tricks. Each family has its own weights."""
    return 1 if contract > Contract.SOLO else 0


def _logit(share: float) -> float:
    share = min(max(share, 0.5 / FULL), 1 - 0.5 / FULL)
    return log(share / (1 - share))


def margin_features(contract: Contract, share: float, margin: int) -> list[float]:
    unit = 2 if contract > Contract.SOLO else 100  # one trick, or a lead of 25 points
    made_face_up = float(margin >= 0)
    return [1, _logit(share), made_face_up, max(margin / unit, 0), min(margin / unit, 0)]


def model_file(quintola: bool) -> Path:
    return MODELS / ("quintola.bin" if quintola else "default.bin")


@cache
def load_model(quintola: bool) -> BidModel:
    file = BytesIO(zlib.decompress(model_file(quintola).read_bytes()))
    head = json.loads(file.readline())
    columns = {}
    for contract in legal_calls(None, Rules(quintola=quintola)):
        columns[contract] = Columns(
            face_up=file.read(CASES), if_won=file.read(CASES), if_lost=file.read(CASES)
        )
    return BidModel(columns, **head)


def model_for(rules: Rules) -> BidModel:
    """The model that is nearest to these rules. `fits_model` says whether it is for them."""
    return load_model(rules.quintola)


def fits_model(rules: Rules) -> bool:
    """Whether a hand under these rules is played like those that a model was fitted to."""
    usual_play = Rules(
        quintola=rules.quintola,
        target=rules.target,
        fixed_hands=rules.fixed_hands,
        renuncio=rules.renuncio,
    )
    return rules == usual_play


def is_modelled(view: View) -> bool:
    return view.bidding and fits_model(view.rules)


def first_case(view: View, seat: Seat) -> int:
    """A seat's case with shape 0. Add the shape of a hand to get the case of that hand."""
    # Under `mano: before_dealer` the dealer does not speak last, but still holds the card shown.
    place = min((seat - view.mano) % 4, DEALERS_PLACE - 1)
    if seat == view.dealer:
        place = DEALERS_PLACE
    rank = RANK_UNKNOWN if view.shown is None else view.shown.id % 5
    return case_of(place, rank, shape=0)


def case_of(place: int, rank: int, shape: int) -> int:
    return (place * (RANK_UNKNOWN + 1) + rank) * len(SHAPES) + shape
