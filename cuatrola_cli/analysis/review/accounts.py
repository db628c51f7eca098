"""Reviews added up: for each player, what their choices cost and what was luck."""

from collections import Counter
from dataclasses import dataclass, field

from ...game.seats import Seat, mano_of, pair_of
from ..hidden.model.stakes import chance_before, stakes_for
from .face_up import gain_of
from .hand import Review
from .labels import Label


@dataclass
class Account:
    """One player's figures. `cost` and `luck` are in the chance of winning the match."""

    labels: Counter[Label] = field(default_factory=Counter)
    helped: int = 0  # the choices that followed help, which no other figure includes
    missed_cantes: int = 0
    renuncios: int = 0
    cost: float = 0.0
    luck: float = 0.0

    @property
    def choices(self) -> int:
        return self.labels.total()

    def add(self, review: Review, seat: Seat) -> None:
        """Add one hand, in which the player had this seat."""
        for judged in review.judged:
            if judged.seat != seat:
                continue
            if judged.helped:
                self.helped += 1
                continue
            self.labels[judged.label] += 1
            self.cost += judged.cost
            if judged.is_missed_cante:
                self.missed_cantes += 1
        if review.renuncio and review.renuncio.seat == seat:
            self.renuncios += 1
            self.cost += review.renuncio.cost
        self.luck += _luck(review, seat)


def _luck(review: Review, seat: Seat) -> float:
    """How the pair's chance of the match moved, beyond what the choices judged gave up."""
    hand = review.hand
    if hand.outcome is None or hand.dealer is None or hand.is_endgame:
        return 0.0
    pair = pair_of(seat)
    rules = hand.start.rules
    manos = pair_of(mano_of(hand.dealer, rules))
    before = chance_before(pair, manos, hand.marker, hand.hands_played, rules)
    stakes = stakes_for(pair, manos, hand.marker, hand.hands_played, rules)
    after = stakes.match(gain_of(hand.outcome, seat))
    return after - before + _given_up_by(pair, review) - _given_up_by(1 - pair, review)


def _given_up_by(pair: int, review: Review) -> float:
    """Choices that followed help count here too, so that their cost is not taken for luck."""
    cost = sum(judged.cost for judged in review.judged if pair_of(judged.seat) == pair)
    if review.renuncio and pair_of(review.renuncio.seat) == pair:
        cost += review.renuncio.cost
    return cost
