"""Ruling on one hand, whichever way it is recorded."""

from ..game.bidding import Contract, biddable, run_bidding
from ..game.outcome import Outcome
from ..game.rules import Rules
from ..game.seats import Seat, mano_of
from ..problems.problem import refuse
from ..records.model import HandRecord
from ..records.values import require_biddable
from .card_play import replay
from .claims import accept_claim, check_claim_keys, stand_by_claim, weigh_claim
from .holdings import whole_deal
from .piles import count_piles
from .ruling import Fault, HandRuling


def rule_on_hand(
    record: HandRecord, rules: Rules, number: int = 1, due_to_deal: Seat | None = None
) -> HandRuling:
    ruling = HandRuling(number, record, rules, due_to_deal)
    if record.dealer is not None:
        ruling.dealer = record.dealer
        if due_to_deal not in (None, record.dealer):
            ruling.remark("dealer_out_of_turn", seat=due_to_deal)
    if record.void:
        if record.has_claim and record.renuncio is None:
            raise refuse("void_with_result", record.line_of("void"))
        ruling.status = "void"
        return ruling
    _find_shown_card(ruling)
    _settle_bid(ruling)
    check_claim_keys(ruling)
    has_play = bool(record.tricks or record.left or record.so_far)
    outcome: Outcome | None
    if record.won and not has_play:
        outcome, status = count_piles(ruling), "counted"
    elif has_play or record.deal:
        outcome, status = replay(ruling), "played"
    else:
        if record.has_claim:
            accept_claim(ruling)
        if record.cantes:
            ruling.remark("cantes_without_cards")
        return ruling
    if outcome is not None:
        ruling.outcome, ruling.settled_by_cards = outcome, True
        if ruling.offender is None:
            ruling.status = status
        weigh_claim(ruling)
    elif record.has_claim:
        stand_by_claim(ruling)
    return ruling


def _find_shown_card(ruling: HandRuling) -> None:
    """The card shown is the dealer's: it names the dealer, or must agree."""
    record, deal = ruling.record, whole_deal(ruling.record)
    shown = record.shown
    if shown is None or not deal:
        return
    holder = next((seat for seat, cards in deal.items() if cards >> shown & 1), None)
    if ruling.dealer is None:
        if holder is not None:
            ruling.dealer = holder
            ruling.remark("dealer_from_shown_card", seat=holder)
    elif holder != ruling.dealer and (holder is not None or ruling.dealer in deal):
        player = record.players[ruling.dealer]
        raise refuse("shown_not_dealers", record.line_of("trump"), card=shown, player=player)


def _settle_bid(ruling: HandRuling) -> None:
    record, rules = ruling.record, ruling.rules
    ruling.bid = record.bid
    calls = record.bids or ()
    for call in calls:
        require_biddable(call, rules, record.line_of("bids"))
    if record.bid:
        require_biddable(record.bid.contract, rules, record.line_of("bid"))
    if not calls:
        return
    line = record.line_of("bids")
    # The round may stop at a bid that nobody can raise.
    if len(calls) < 4 and calls[-1] is not biddable(rules)[-1] and calls != (Contract.NONE,):
        raise refuse("four_bids", line, n=len(calls))
    if ruling.dealer is None and max(calls) is not Contract.NONE:
        raise refuse("dealer_missing", line)
    ruling.bid, struck = run_bidding(calls, mano_of(ruling.dealer or 0, rules))
    if "bid" in record.lines and record.bid != ruling.bid:
        raise refuse("claims_disagree", line, key="bid", other_key="bids")
    ruling.faults += (Fault("bid", line, seat=bid.seat, about=bid) for bid in struck)
