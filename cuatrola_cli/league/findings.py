"""Hands whose result differs from what best play would have given."""

from typing import NamedTuple

from ..analysis.face_up.best_play import can_make
from ..game.bidding import Bid, Contract, contract_of
from ..game.seats import SEATS, pair_of
from ..referee.ruling import HandRuling
from ..referee.transcripts import transcript_of

FINDINGS = ("thrown_away", "let_through", "uncalled")


class Finding(NamedTuple):
    kind: str
    bid: Bid


def findings_in(hand: HandRuling) -> list[Finding] | None:
    """The findings in a hand, or None if it does not count or its cards are not known."""
    if not hand.scored or hand.start is None:
        return None
    deal = transcript_of(hand)
    if not deal.whole_deal_known:
        return None
    found = []
    if hand.bid and hand.offender is None:
        made = hand.outcome.winner == pair_of(hand.bid.seat)
        if made != can_make(deal.opening_under(hand.bid)):
            found.append(Finding("let_through" if made else "thrown_away", hand.bid))
    if contract_of(hand.bid) < Contract.CUATROLA:
        bids = (Bid(seat, Contract.CUATROLA) for seat in SEATS)
        # One to a hand: under `solo_only` both partners could call the same Cuatrola.
        makeable = next((bid for bid in bids if can_make(deal.opening_under(bid))), None)
        if makeable:
            found.append(Finding("uncalled", makeable))
    return found
