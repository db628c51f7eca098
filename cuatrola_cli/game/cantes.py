"""Cantes: the Rey and Caballo of one suit, sung after a trick that the pair won."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from .bidding import Bid, for_tricks
from .cards import Cards, Suit
from .seats import Pair, Seat, pair_of

# The Rey and the Caballo of each suit, as a set of cards.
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


def cante_may_follow(trick: int, bid: Bid | None = None) -> bool:
    """Whether the pair that wins this trick may sing."""
    return 1 <= trick <= LAST_CANTE_TRICK and not for_tricks(bid)


def most_cantes(tricks_won: int, took_last: bool) -> int:
    """How many cantes a pair can have sung in a whole hand: one a trick, but none for the last."""
    tricks_to_sing_after = tricks_won - 1 if took_last else tricks_won
    return min(tricks_to_sing_after, LAST_CANTE_TRICK)


def possible_suits(
    trick: int, bid: Bid | None, out_of_reach: Cards, sung: Collection[Suit]
) -> list[Suit]:
    """The suits that a trick's winners might sing, if they hold no card of `out_of_reach`."""
    if not cante_may_follow(trick, bid):
        return []
    return [
        suit
        for suit, both in enumerate(CANTE_CARDS)
        if not both & out_of_reach and suit not in sung
    ]


def holder_of(suit: Suit, held: Sequence[Cards]) -> Seat | None:
    both = CANTE_CARDS[suit]
    for seat, cards in enumerate(held):
        if cards & both == both:
            return seat
    return None


def suits_held(held: Sequence[Cards]) -> set[Suit]:
    """The suits whose Rey and Caballo are in one hand."""
    return {suit for suit in range(4) if holder_of(suit, held) is not None}


def singable(
    held: Sequence[Cards], pair: Pair, trump: Suit, sung: frozenset[Suit]
) -> list[tuple[Seat, Suit]]:
    """Each singer and suit that a pair may choose from after winning a trick.

    In `held`, a player who sits out must have no cards.
    """
    options = [
        (seat, suit)
        for suit, both in enumerate(CANTE_CARDS)
        for seat in (pair, pair + 2)
        if held[seat] & both == both and suit not in sung
    ]
    for seat, suit in options:
        if suit == trump:
            return [(seat, suit)]  # no 20 may be sung before the 40
    return options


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
