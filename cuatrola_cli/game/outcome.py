"""Who takes a hand, and what that adds to the marker."""

from collections.abc import Sequence
from typing import NamedTuple

from .bidding import Bid, contract_of, for_tricks, tricks_needed
from .cards import HAND_SIZE
from .rules import Rules
from .seats import Pair, Seat, pair_of


class Outcome(NamedTuple):
    winner: Pair | None
    worth: int = 0  # in marker points

    @property
    def marker(self) -> tuple[int, int]:
        return (self.worth, 0) if self.winner == 0 else (0, self.worth)


NOBODY_SCORES = Outcome(None)


def won_by(pair: Pair, bid: Bid | None, rules: Rules, swept: bool = False) -> Outcome:
    """The outcome when `pair` takes the hand. `swept` says that it won all five tricks."""
    if swept and bid is None:
        return Outcome(winner=pair, worth=rules.sweep)
    return Outcome(winner=pair, worth=contract_of(bid).value)


def forfeited_by(offender: Seat, bid: Bid | None, rules: Rules) -> Outcome:
    if rules.renuncio == "void":
        return NOBODY_SCORES
    return won_by(1 - pair_of(offender), bid, rules)


def outcome_by_tricks(tricks: Sequence[int], bid: Bid, rules: Rules) -> Outcome | None:
    """The outcome of a Cuatrola or Quintola, as soon as it is made or broken."""
    bidders = pair_of(bid.seat)
    needed = tricks_needed(bid.contract, rules)
    if tricks[bidders] >= needed:
        return won_by(bidders, bid, rules)
    if tricks[1 - bidders] > HAND_SIZE - needed:
        return won_by(1 - bidders, bid, rules)
    return None


def outcome_by_points(
    points: Sequence[int], last: Pair | None, bid: Bid | None, rules: Rules
) -> Outcome | None:
    """The outcome of a final count. `last` is the pair that took the last trick, if known.

    Returns None if the last trick decides a tie and nobody knows who took it.
    """
    if points[0] != points[1]:
        # Every card is worth something, so no points means no tricks.
        winner = 0 if points[0] > points[1] else 1
        return won_by(winner, bid, rules, swept=0 in points)
    if rules.tie == "last_trick":
        return None if last is None else won_by(last, bid, rules)
    return won_by(1 - pair_of(bid.seat), bid, rules) if bid else NOBODY_SCORES


def outcome_of(
    tricks: Sequence[int], points: Sequence[int], last: Pair | None, bid: Bid | None, rules: Rules
) -> Outcome | None:
    """The outcome of a hand, or None while it is still open."""
    if bid and for_tricks(bid):
        return outcome_by_tricks(tricks, bid, rules)
    if sum(tricks) < HAND_SIZE:
        return None
    return outcome_by_points(points, last, bid, rules)
