"""Arrastre: what a player must do once a card has been led."""

from typing import Literal

from .cards import BEATERS, HIGHER, SUIT_CARDS, SUIT_OF, CardId, Cards, Suit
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
