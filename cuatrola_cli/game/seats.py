"""Seats, pairs and turn order. Seats 0 and 2 are pair 0; seats 1 and 3 are pair 1."""

from functools import cache

from .rules import Rules

Seat = int
Pair = int
SEATS = range(4)
PAIRS = range(2)


def pair_of(seat: Seat) -> Pair:
    return seat % 2


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def next_seat(seat: Seat) -> Seat:
    return (seat + 1) % 4


def mano_of(dealer: Seat, rules: Rules) -> Seat:
    if rules.mano == "after_dealer":
        return next_seat(dealer)
    return (dealer - 1) % 4


@cache
def turn_order(first: Seat, sits_out: Seat | None = None) -> tuple[Seat, ...]:
    seats = ((first + step) % 4 for step in SEATS)
    return tuple(seat for seat in seats if seat != sits_out)
