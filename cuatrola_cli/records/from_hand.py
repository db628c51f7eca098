"""The record of a hand that was played move by move."""

from ..game.bidding import bidding_over, for_tricks
from ..game.hand import WholeHand
from .model import CanteRecord, HandRecord, TrickRecord


def record_of(hand: WholeHand, players: tuple[str, ...]) -> HandRecord:
    """The hand as a record. An unfinished bidding is left out, since a record cannot hold it."""
    record = HandRecord(players, dealer=hand.dealer, trump=hand.trump, shown=hand.shown)
    record.deal = dict(enumerate(hand.dealt))
    if bidding_over(hand.calls):
        record.bids = hand.calls
        record.tricks = [TrickRecord(trick.cards) for trick in hand.tricks]
        if not for_tricks(hand.bid):
            record.cantes = [
                CanteRecord(suit=cante.suit, seat=cante.seat, trick=cante.trick)
                for cante in hand.cantes
            ]
    return record
