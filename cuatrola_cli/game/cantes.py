"""Cantes: the Rey and Caballo of one suit, sung after a trick that the pair won."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .cards import Cards, Suit
from .seats import Pair, Seat, pair_of

CANTE_CARDS = tuple(0b01100 << 5 * suit for suit in range(4))
# After the fourth trick nobody has two cards left.
LAST_CANTE_TRICK = 3

CanteFault = Literal["cante_trick", "cante_cards", "cante_repeat", "cante_order"]


class Cante(NamedTuple):
    """A cante that counts. Its trick or singer is None where the record leaves it open."""

    trick: int | None
    seat: Seat | None
    pair: Pair
    suit: Suit
    points: int


def cante_points(suit: Suit, trump: Suit) -> int:
    return 40 if suit == trump else 20


def holder_of(suit: Suit, held: Sequence[Cards]) -> Seat | None:
    both = CANTE_CARDS[suit]
    for seat, cards in enumerate(held):
        if cards & both == both:
            return seat
    return None


def singable(
    held: Sequence[Cards], pair: Pair, trump: Suit, sung: frozenset[Suit]
) -> list[tuple[Seat, Suit]]:
    """What a pair may sing after winning a trick. Whoever sits out holds nothing here."""
    options = [
        (seat, suit)
        for suit, both in enumerate(CANTE_CARDS)
        for seat in (pair, pair + 2)
        if held[seat] & both == both and suit not in sung
    ]
    return [option for option in options if option[1] == trump] or options


def cante_fault(
    singer: Seat | None,
    suit: Suit,
    *,
    held: Sequence[Cards],
    trick_pair: Pair,
    trump: Suit,
    sung: frozenset[Suit],
    trick_used: bool,
) -> CanteFault | None:
    """Why a cante is false, or None if it is good."""
    if singer is not None and pair_of(singer) != trick_pair:
        return "cante_trick"
    if singer is None or holder_of(suit, held) != singer:
        return "cante_cards"
    if trick_used or suit in sung:
        return "cante_repeat"
    if (singer, suit) not in singable(held, trick_pair, trump, sung):
        return "cante_order"
    return None
