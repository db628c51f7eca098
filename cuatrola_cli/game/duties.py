"""Arrastre: what a player must do once a card has been led."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

from .cards import (
    BEATERS,
    DECK,
    HIGHER,
    SUIT_CARDS,
    SUIT_OF,
    CardId,
    Cards,
    Suit,
    cards_in,
    winning_place,
)
from .rules import Rules

Duty = Literal["follow", "beat", "trump", "overtrump", "undertrump"]


def duties(
    held: Cards, top: CardId, best: CardId, trump: Suit, rules: Rules
) -> tuple[tuple[Duty, Cards], ...]:
    """The duties that bind a player, each with the cards that meet it.

    `top` is the highest card of the suit led and `best` the card that is winning;
    they differ only after a ruff. Each duty is stricter than the one before it.
    """
    ruffed = best != top
    if following := held & SUIT_CARDS[SUIT_OF[top]]:
        higher = following & HIGHER[top]
        if higher and (rules.beat_after_ruff or not ruffed):
            return ("follow", following), ("beat", higher)
        return (("follow", following),)
    if winning := held & BEATERS[trump][best]:
        return (("overtrump" if ruffed else "trump", winning),)
    if rules.undertrump and (trumps := held & SUIT_CARDS[trump]):
        return (("undertrump", trumps),)
    return ()


@lru_cache(maxsize=1 << 14)
def convicting(
    card: CardId, top: CardId, best: CardId, trump: Suit, rules: Rules
) -> tuple[tuple[Duty, Cards], ...]:
    """The cards that, held beside this one, make it a renuncio: any one is enough.

    They come by the duty broken, of which the first is the one to name.
    """
    found: dict[Duty, Cards] = dict.fromkeys(get_args(Duty), 0)
    for other in cards_in(DECK & ~(1 << card)):
        binding = duties(1 << card | 1 << other, top, best, trump, rules)
        if broken := next((duty for duty, cards in binding if not cards >> card & 1), None):
            found[broken] |= 1 << other
    return tuple(entry for entry in found.items() if entry[1])


def top_and_best(table: Sequence[CardId], trump: Suit) -> tuple[CardId, CardId]:
    top = min(card for card in table if SUIT_OF[card] == SUIT_OF[table[0]])
    return top, table[winning_place(table, trump)]
