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


def first_broken(
    card: CardId, held: Cards, top: CardId, best: CardId, trump: Suit, rules: Rules
) -> Duty | None:
    """The first duty that a player breaks by playing `card` out of `held`, if any."""
    for duty, allowed in duties(held, top, best, trump, rules):
        if not allowed >> card & 1:
            return duty
    return None


@lru_cache(maxsize=1 << 14)
def convicting(
    card: CardId, top: CardId, best: CardId, trump: Suit, rules: Rules
) -> tuple[tuple[Duty, Cards], ...]:
    """The cards that would make `card` a renuncio, if the player held any one of them.

    They are grouped by the duty that is broken, in the order of the rule book.
    """
    found: dict[Duty, Cards] = dict.fromkeys(get_args(Duty), 0)
    for other in cards_in(DECK & ~(1 << card)):
        both = 1 << card | 1 << other
        broken = first_broken(card, both, top, best, trump, rules)
        if broken:
            found[broken] |= 1 << other
    return tuple((duty, cards) for duty, cards in found.items() if cards)


def top_and_best(table: Sequence[CardId], trump: Suit) -> tuple[CardId, CardId]:
    """The highest card of the suit led, and the card that is winning the trick."""
    top = min(card for card in table if SUIT_OF[card] == SUIT_OF[table[0]])
    return top, table[winning_place(table, trump)]
