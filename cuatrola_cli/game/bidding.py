"""Contracts and the round of bidding."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from .cards import HAND_SIZE
from .rules import Rules
from .seats import SEATS, Seat, partner_of, turn_order


class Contract(IntEnum):
    """In rising order; the value is what the contract is worth on the marker."""

    NONE = 1
    SOLO = 2
    CUATROLA = 4
    QUINTOLA = 5

    @property
    def key(self) -> str:
        return self.name.lower()

    def __str__(self) -> str:
        """The word that a player says in the bidding."""
        return "pass" if self is Contract.NONE else self.key


class Bid(NamedTuple):
    seat: Seat
    contract: Contract


def bid_of(seat: Seat, contract: Contract) -> Bid | None:
    return None if contract is Contract.NONE else Bid(seat, contract)


def contract_of(bid: Bid | None) -> Contract:
    return bid.contract if bid else Contract.NONE


def biddable(rules: Rules) -> tuple[Contract, ...]:
    usual = (Contract.SOLO, Contract.CUATROLA)
    return (*usual, Contract.QUINTOLA) if rules.quintola else usual


def legal_calls(standing: Bid | None, rules: Rules) -> tuple[Contract, ...]:
    """A pass, and every bid that is higher than the standing one."""
    raises = [contract for contract in biddable(rules) if contract > contract_of(standing)]
    return (Contract.NONE, *raises)


def bidding_over(calls: Sequence[object]) -> bool:
    """There is one round, in which everybody speaks."""
    return len(calls) == len(SEATS)


def for_tricks(bid: Bid | None) -> bool:
    """Whether the hand is played for tricks rather than for points."""
    return bid is not None and bid.contract > Contract.SOLO


def tricks_needed(contract: Contract, rules: Rules) -> int:
    return 4 if contract is Contract.CUATROLA and rules.quintola else HAND_SIZE


def sitting_out(bid: Bid | None, rules: Rules) -> Seat | None:
    if bid is None:
        return None
    if for_tricks(bid) and rules.partner_sits_out == "solo_only":
        return None
    return partner_of(bid.seat)


def trick_size(bid: Bid | None, rules: Rules) -> int:
    return 4 if sitting_out(bid, rules) is None else 3


def opening_leader(mano: Seat, bid: Bid | None, rules: Rules) -> Seat:
    if bid and rules.first_lead == "bidder":
        return bid.seat
    return turn_order(mano, sitting_out(bid, rules))[0]


def run_bidding(calls: Sequence[Contract], mano: Seat) -> tuple[Bid | None, list[Bid]]:
    """The contract, and the bids that are struck out because they did not raise."""
    standing: Bid | None = None
    struck = []
    for seat, call in zip(turn_order(mano), calls, strict=False):
        if call > contract_of(standing):
            standing = Bid(seat, call)
        elif call is not Contract.NONE:
            struck.append(Bid(seat, call))
    return standing, struck


def standing_bid(calls: Sequence[Contract], mano: Seat) -> Bid | None:
    """The highest bid among these calls, which are in turn order from the mano."""
    standing, _struck = run_bidding(calls, mano)
    return standing
