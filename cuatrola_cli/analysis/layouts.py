"""The ways in which the cards that one player cannot see may lie."""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import factorial, prod
from typing import NamedTuple

from ..game.cards import CardId, Cards, cards_in
from ..game.seats import SEATS, Seat

Layout = list[Cards]


class Space(NamedTuple):
    """Each of three seats holds its `known` cards, and `sizes` more from its `allowed`."""

    seats: tuple[Seat, ...]
    hidden: Cards
    known: tuple[Cards, ...]
    allowed: tuple[Cards, ...]
    sizes: tuple[int, ...]

    @classmethod
    def seen_by(cls, viewer: Seat, own: Cards, hidden: Cards, sizes: Sequence[int]) -> "Space":
        return cls(
            seats=tuple(seat for seat in SEATS if seat != viewer),
            hidden=hidden,
            known=tuple(own if seat == viewer else 0 for seat in SEATS),
            allowed=tuple(0 if seat == viewer else hidden for seat in SEATS),
            sizes=tuple(0 if seat == viewer else sizes[seat] for seat in SEATS),
        )

    def without(self, seat: Seat, cards: Cards) -> "Space":
        allowed = (may & ~cards if at == seat else may for at, may in enumerate(self.allowed))
        return self._replace(allowed=tuple(allowed))

    def giving(self, seat: Seat, cards: Cards) -> "Space":
        """With those of these cards that are hidden in one seat's hand."""
        if cards & self.hidden & ~self.allowed[seat]:
            # The seat cannot have one of them. Nobody else may now, so no layout fits.
            return self._replace(allowed=tuple(may & ~cards for may in self.allowed))
        cards &= self.hidden
        return Space(
            self.seats,
            self.hidden & ~cards,
            tuple(held | cards * (at == seat) for at, held in enumerate(self.known)),
            tuple(may & ~cards for may in self.allowed),
            tuple(size - cards.bit_count() * (at == seat) for at, size in enumerate(self.sizes)),
        )


class _Split(NamedTuple):
    """How many cards of each group go to each seat. A group's cards may go to the same seats."""

    space: Space
    shares: list[tuple[list[Cards], tuple[int, int, int]]]

    def size(self) -> int:
        return prod(factorial(len(bits)) // prod(map(factorial, to)) for bits, to in self.shares)


def _splits(space: Space) -> Iterator[_Split]:
    groups: dict[tuple[bool, ...], list[CardId]] = {}
    for card in cards_in(space.hidden):
        takers = tuple(bool(space.allowed[seat] >> card & 1) for seat in space.seats)
        groups.setdefault(takers, []).append(1 << card)

    def share_out(
        left: list[tuple[tuple[bool, ...], list[Cards]]], room: tuple[int, ...]
    ) -> Iterator[list[tuple[list[Cards], tuple[int, int, int]]]]:
        if not left:
            if not any(room):
                yield []
            return
        (takers, bits), *rest = left
        for first in range(len(bits) + 1):
            for second in range(len(bits) - first + 1):
                share = (first, second, len(bits) - first - second)
                if all(n <= free * may for n, free, may in zip(share, room, takers, strict=True)):
                    remaining = tuple(free - n for free, n in zip(room, share, strict=True))
                    yield from ([(bits, share), *tail] for tail in share_out(rest, remaining))

    room = tuple(space.sizes[seat] for seat in space.seats)
    if min(room) >= 0:
        yield from (_Split(space, shares) for shares in share_out(list(groups.items()), room))


class Layouts:
    """The layouts of several spaces that do not overlap."""

    def __init__(self, spaces: Sequence[Space]) -> None:
        self._splits = [split for space in spaces for split in _splits(space)]
        self._running = list(accumulate(split.size() for split in self._splits))
        self.spaces = list(dict.fromkeys(split.space for split in self._splits))
        self.count = self._running[-1] if self._running else 0

    def sample(self, size: int, seed: int = 0) -> Iterator[Layout]:
        """Layouts drawn evenly, with replacement; the same ones for the same seed."""
        rng = random.Random(seed)
        for _ in range(size):
            [split] = rng.choices(self._splits, cum_weights=self._running)
            layout, (one, two, three) = list(split.space.known), split.space.seats
            for bits, (first, second, _third) in split.shares:
                shuffled = sorted(bits, key=lambda _bit: rng.random())
                layout[one] |= sum(shuffled[:first])
                layout[two] |= sum(shuffled[first : first + second])
                layout[three] |= sum(shuffled[first + second :])
            yield layout
