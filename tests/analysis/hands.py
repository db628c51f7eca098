"""Hands and views for the tests of the analysis."""

import random

from cuatrola_cli import Hand, Rules
from cuatrola_cli.game.bidding import Contract
from cuatrola_cli.game.moves import DECLINE, PASS, Call, Card
from tests.support import random_rules

PASSES = "pass pass pass pass"


def now(hand):
    """The view of the player in turn."""
    return hand.view(hand.turn)


def played_hands(seed, count):
    """Finished hands under random house rules, with random cards and every cante sung."""
    rng = random.Random(seed)
    for number in range(count):
        hand = Hand.deal(f"{seed} {number}", random_rules(rng), rng.randrange(4))
        bid = Call((Contract.NONE, Contract.NONE, Contract.SOLO, Contract.CUATROLA)[number % 4])
        bidder = rng.randrange(4)
        for place in range(4):
            hand.push(bid if place == bidder else PASS)
        while not hand.over:
            hand.push(rng.choice([move for move in hand.legal_moves if move != DECLINE]))
        yield hand


def before_cards(hand):
    """The hand as it stood before each of its cards."""
    hand, earlier = hand.copy(), []
    while hand.moves:
        if isinstance(hand.pop(), Card):
            earlier.insert(0, hand.copy())
    return earlier


def still_held(hand):
    played = sum(1 << card for trick in hand.tricks for card in trick.cards)
    return [cards & ~played for cards in hand.dealt]


def redealt(hand, layout):
    """The same calls, cards and cantes with other unplayed cards; None if they could not be."""
    dealt = [
        new | was & ~now for new, was, now in zip(layout, hand.dealt, still_held(hand), strict=True)
    ]
    if not dealt[hand.dealer] >> hand.shown & 1:
        return None
    other = Hand(dealt, hand.dealer, hand.trump, hand.shown, hand.rules)
    for call in hand.calls:
        other.push(Call(call))
    other.follow([card for trick in hand.tricks for card in trick.cards], hand.cantes)
    while DECLINE in other.legal_moves:
        other.push(DECLINE)
    return other if (other.tricks, other.cantes) == (hand.tricks, hand.cantes) else None


def hand_after(cards, shown, moves, marker=(0, 0), **rules):
    hand = Hand.of(cards, shown, Rules(**rules))
    hand.marker = marker
    for move in moves.split():
        hand.push(move)
    return hand
