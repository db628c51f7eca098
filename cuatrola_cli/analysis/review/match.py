"""Reviews summed up: for each player, what their choices cost and what was luck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...game.seats import PAIRS, SEATS, mano_of, pair_of
from ..hidden.model.stakes import chance_before, stakes_for
from .face_up import gain_of
from .hand import Judged, JudgedCante, Review
from .judgement import Label


@dataclass
class Account:
    """One player's. `cost` and `luck` are in the chance of winning the match."""

    labels: Counter[Label] = field(default_factory=Counter)
    missed_cantes: int = 0
    renuncios: int = 0
    cost: float = 0.0
    # How the pair's chance moved, beyond what the four players' choices cost. Partners share it.
    luck: float = 0.0

    @property
    def choices(self) -> int:
        return self.labels.total()

    def add(self, other: "Account") -> None:
        self.labels += other.labels
        self.missed_cantes += other.missed_cantes
        self.renuncios += other.renuncios
        self.cost += other.cost
        self.luck += other.luck


def own_choices(review: Review) -> list[Judged]:
    return [judged for judged in review.judged if not review.was_helped(judged)]


def cost_of(judged: Judged) -> float:
    """Nobody is charged for a call that the record only implies."""
    judgement = judged.judgement
    return judgement.cost if judgement and not (judged.label == "unclear" and judgement.poor) else 0


def costliest(review: Review) -> list[Judged]:
    """The poor choices that were the players' own."""
    poor = (judged for judged in own_choices(review) if judged.label in ("mistake", "dubious"))
    return sorted(poor, key=cost_of, reverse=True)


def accounts_of(review: Review) -> list[Account]:
    """By seat."""
    accounts, hand = [Account() for _ in SEATS], review.hand
    for judged in own_choices(review):
        account = accounts[judged.seat]
        account.labels[judged.label] += 1
        account.cost += cost_of(judged)
        account.missed_cantes += isinstance(judged, JudgedCante) and judged.missed
    if review.renuncio:
        accounts[review.renuncio.seat].renuncios += 1
        accounts[review.renuncio.seat].cost += review.renuncio.cost
    if hand.outcome and hand.dealer is not None and not hand.is_endgame:
        rules = hand.start.rules
        costs = [sum(account.cost for account in accounts[pair::2]) for pair in PAIRS]
        match = (pair_of(mano_of(hand.dealer, rules)), hand.marker, hand.hands_played, rules)
        moved = stakes_for(0, *match).match(gain_of(hand.outcome, 0)) - chance_before(0, *match)
        for seat, account in enumerate(accounts):
            account.luck = (moved + costs[0] - costs[1]) * (-1 if pair_of(seat) else 1)
    return accounts


def summarise(reviews: Sequence[tuple[Sequence[str], Review]]) -> dict[str, Account]:
    """By name, from each review with the names of its four players."""
    totals: dict[str, Account] = {}
    for players, review in reviews:
        accounts = accounts_of(review)
        for seat in review.seats:
            totals.setdefault(players[seat], Account()).add(accounts[seat])
    return totals
