"""Cantes: the Rey and Caballo of one suit, sung after a trick that the pair won."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from .bidding import Bid, for_tricks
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


def cante_may_follow(trick: int, bid: Bid | None = None) -> bool:
    """Whether the pair that wins this trick may sing."""
    return 1 <= trick <= LAST_CANTE_TRICK and not for_tricks(bid)


def most_cantes(tricks_won: int, took_last: bool) -> int:
    """How many cantes a pair can have sung in a whole hand: one a trick, but none for the last."""
    return min(tricks_won - took_last, LAST_CANTE_TRICK)


def possible_suits(
    trick: int, bid: Bid | None, out_of_reach: Cards, sung: Collection[Suit]
) -> list[Suit]:
    """What a trick's winners might sing, seen by someone who knows only which cards they lack."""
    if not cante_may_follow(trick, bid):
        return []
    return [s for s, both in enumerate(CANTE_CARDS) if not both & out_of_reach and s not in sung]


def holder_of(suit: Suit, held: Sequence[Cards]) -> Seat | None:
    both = CANTE_CARDS[suit]
    for seat, cards in enumerate(held):
        if cards & both == both:
            return seat
    return None


def suits_held(held: Sequence[Cards]) -> set[Suit]:
    """The suits whose Rey and Caballo are in one hand."""
    return {suit for suit, both in enumerate(CANTE_CARDS) for cards in held if cards & both == both}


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
