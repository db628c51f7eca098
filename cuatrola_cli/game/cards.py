"""The twenty cards.

A card is a number in deck order: oros, copas, espadas, bastos, each from As down
to Sota. A set of cards is a bit mask, so within a suit a lower bit is a higher card.
"""

import re
from collections.abc import Iterable, Sequence

CardId = int
Cards = int
Suit = int

SUITS = ("oros", "copas", "espadas", "bastos")
SUIT_LETTERS = "OCEB"
RANK_LETTERS = "A3RCS"
RANK_WORDS = ("ace", "three", "king", "knight", "jack")
RANK_VALUES = (11, 10, 4, 3, 2)

FORGOTTEN: CardId = -1  # in a record, a card that nobody remembers

DECK_SIZE = 20
DECK: Cards = (1 << DECK_SIZE) - 1
HAND_SIZE = 5
LAST_TRICK_POINTS = 10

CODE = tuple(rank + suit for suit in SUIT_LETTERS for rank in RANK_LETTERS)
CARD_PATTERN = re.compile(rf"\b[{RANK_LETTERS}]([{SUIT_LETTERS}])\b")
# VALUE[card], SUIT_OF[card] and SUIT_CARDS[suit] are look-up tables, like CODE[card].
VALUE = RANK_VALUES * 4
SUIT_OF = tuple(card // 5 for card in range(DECK_SIZE))
SUIT_CARDS = tuple(0b11111 << 5 * suit for suit in range(4))
RANK_CARDS = tuple(0b00001_00001_00001_00001 << rank for rank in range(5))
# HIGHER[card]: the higher cards of the same suit.
HIGHER = tuple(SUIT_CARDS[card // 5] & ((1 << card) - 1) for card in range(DECK_SIZE))
# BEATERS[trump][card]: the cards that take the trick from a card that is winning it.
BEATERS = tuple(
    tuple(
        HIGHER[card] | (0 if SUIT_OF[card] == trump else SUIT_CARDS[trump])
        for card in range(DECK_SIZE)
    )
    for trump in range(4)
)


def card_of(rank: int, suit: Suit) -> CardId:
    return len(RANK_LETTERS) * suit + rank


def is_one_card(cards: Cards) -> bool:
    return cards.bit_count() == 1


def union(sets: Iterable[Cards]) -> Cards:
    cards = 0
    for each in sets:
        cards |= each
    return cards


def mask_of(cards: Iterable[CardId]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: Cards) -> list[CardId]:
    """The cards of a set, in deck order."""
    return [card for card in range(DECK_SIZE) if mask >> card & 1]


def codes(mask: Cards) -> list[str]:
    return [CODE[card] for card in cards_in(mask)]


def points_in(mask: Cards) -> int:
    return sum(VALUE[card] for card in cards_in(mask))


def winning_place(trick: Sequence[CardId], trump: Suit) -> int:
    """Which card of a trick is winning it, counting from the lead."""
    beaters = BEATERS[trump]
    best = 0
    for place, card in enumerate(trick):
        if beaters[trick[best]] >> card & 1:
            best = place
    return best
