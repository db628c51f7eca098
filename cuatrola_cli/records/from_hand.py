"""The record of a hand that was played move by move."""

from ..game.bidding import bidding_over, for_tricks
from ..game.hand import Hand
from .model import CanteRecord, HandRecord, TrickRecord


def record_of(hand: Hand, players: tuple[str, ...]) -> HandRecord:
    """A record holds a whole round of bidding or none, so calls so far are left out."""
    record = HandRecord(players, dealer=hand.dealer, trump=hand.trump, shown=hand.shown)
    record.deal = dict(enumerate(hand.dealt))
    if bidding_over(hand.calls):
        record.bids = hand.calls
        record.tricks = [TrickRecord(trick.cards) for trick in hand.tricks]
        if not for_tricks(hand.bid):
            record.cantes = [CanteRecord(c.suit, c.seat, c.trick) for c in hand.cantes]
    return record
