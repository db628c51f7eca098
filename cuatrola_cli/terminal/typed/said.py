"""What the clauses of a spoken line hold, before it is known whether they make sense together."""

from collections.abc import Mapping
from typing import NamedTuple

from ...game.bidding import Contract
from ...game.seats import Seat


class Said(NamedTuple):
    """The fields after `places` are the parts in capitals of the clauses' forms."""

    places: Mapping[str, int]  # where each clause, verb and mark of grammar begins
    player: Seat | None = None
    side: Seat | None = None
    bidder: Seat | None = None
    favoured: Seat | None = None
    rival: Seat | None = None
    victor: Seat | None = None
    other: Seat | None = None
    last: Seat | None = None
    offender: Seat | None = None
    contract: Contract | None = None
    first: int | None = None
    second: int | None = None

    def has(self, *names: str) -> bool:
        """Whether any of these was said."""
        return any(name in self.places for name in names)

    def comes_before(self, first: str, second: str) -> bool:
        return self.has(first) and self.has(second) and self.places[first] < self.places[second]
