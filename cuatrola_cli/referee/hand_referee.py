"""Ruling on one hand, whichever way it is recorded."""

from dataclasses import replace
from functools import partial

from ..game.bidding import Contract, biddable, for_tricks, run_bidding
from ..game.cards import mask_of
from ..game.outcome import Outcome
from ..game.rules import Rules
from ..game.seats import SEATS, Seat, mano_of
from ..problems import Kind, ReadingKind, RecordError, RulingKind, problem, refuse
from ..records.model import HandRecord
from ..records.values import require_biddable
from .bare_result import (
    accept_claim,
    check_claim_keys,
    check_listed_cantes,
    check_void,
    strike_impossible_cantes,
)
from .card_play import replay
from .claims import stand_by_claim, weigh_claim
from .draft import Draft
from .holdings import whole_deal
from .piles import count_piles
from .ruling import Fault, HandRuling, Status

# The errors that come of giving a trick's cards to the wrong players.
_WRONG_OWNER: tuple[Kind, ...] = (
    RulingKind.out_of_turn,
    RulingKind.not_dealt,
    RulingKind.left_size,
    RulingKind.no_way_to_fill,
    RulingKind.shown_not_played_by_dealer,
)


def rule_on_hand(
    record: HandRecord, rules: Rules, number: int = 1, due_to_deal: Seat | None = None
) -> HandRuling:
    draft = Draft(record, rules, due_to_deal)
    try:
        _rule(draft)
    except RecordError as error:
        found = error.problems[0]
        if found.kind in _WRONG_OWNER and (
            other := _in_seat_order(record, rules, number, due_to_deal)
        ):
            first, second = other.outcome.marker
            error.problems.append(
                problem(RulingKind.only_in_seat_order, found.line, first=first, second=second)
            )
        raise
    ruling = draft.finished(number)
    if draft.faults and ruling.has_fault and not _columns_show_a_renuncio(draft):
        other = _in_seat_order(record, rules, number, due_to_deal)
        if other and (ruling.illegal_cards() or not other.faults):
            draft.remark("legal_in_seat_order", ruling=other)
            return draft.finished(number)
    return ruling


def _columns_show_a_renuncio(draft: Draft) -> bool:
    """A quick look that spares most faulty hands a second ruling: each column is one player's."""
    tricks, seats = draft.record.tricks, [seat for seat in SEATS if seat != draft.sits_out]
    if draft.start is None or draft.record.forgotten:
        return False
    if any(trick.seats or len(trick.cards) != len(seats) for trick in tricks):
        return False
    hand = draft.start.copy()
    for seat, column in zip(
        seats, zip(*(trick.cards for trick in tricks), strict=True), strict=False
    ):
        hand.held[seat] = mask_of(column)
    for trick in tricks:
        for _ in seats:
            card = trick.cards[seats.index(hand.to_play)]
            if not hand.legal() >> card & 1:
                return True
            hand.play(card)
    return False


def _in_seat_order(
    record: HandRecord, rules: Rules, number: int, due_to_deal: Seat | None
) -> HandRuling | None:
    """The ruling if the tricks were written one column a player, and are legal so."""
    if record.order or not record.tricks:
        return None
    try:
        other = rule_on_hand(replace(record, order="seats"), rules, number, due_to_deal)
    except RecordError:
        return None
    unproved = any(r.kind in ("forgotten_illegal", "forgotten_too_open") for r in other.remarks)
    return None if other.illegal_cards() or unproved else other


def _ruled(record: HandRecord, rules: Rules, due_to_deal: Seat | None) -> Draft:
    _rule(draft := Draft(record, rules, due_to_deal))
    return draft


def _rule(draft: Draft) -> None:
    record, due_to_deal = draft.record, draft.dealer
    if record.dealer is not None:
        draft.dealer = record.dealer
        if due_to_deal not in (None, record.dealer):
            draft.remark("dealer_out_of_turn", seat=due_to_deal)
    if record.void:
        check_void(draft)
        draft.status = "void"
        return
    _find_shown_card(draft)
    _settle_bid(draft)
    check_claim_keys(draft)
    if record.tricks and record.forgotten:
        from .forgotten import rule_with_gaps  # few records need it

        rule_with_gaps(draft, partial(_ruled, rules=draft.rules, due_to_deal=due_to_deal))
        return
    has_play = bool(record.tricks or record.left or record.so_far)
    outcome: Outcome | None
    status: Status
    if record.won and not has_play:
        outcome, status = count_piles(draft), "counted"
    elif has_play or record.deal:
        outcome, status = replay(draft), "played"
    else:
        if record.has_claim:
            accept_claim(draft)
            check_listed_cantes(draft)
        elif record.cantes and not for_tricks(draft.bid):
            strike_impossible_cantes(draft)
        if record.cantes:
            draft.remark("cantes_without_cards")
        return
    if outcome is not None:
        draft.outcome, draft.settled_by_cards = outcome, True
        if draft.offender is None:
            draft.status = status
        weigh_claim(draft)
    elif record.has_claim:
        stand_by_claim(draft)


def _find_shown_card(draft: Draft) -> None:
    """The card shown is the dealer's: it names the dealer, or must agree."""
    record, deal = draft.record, whole_deal(draft.record)
    shown = record.shown
    if shown is None or not deal:
        return
    holder = next((seat for seat, cards in deal.items() if cards >> shown & 1), None)
    if draft.dealer is None:
        if holder is not None:
            draft.dealer = holder
            draft.remark("dealer_from_shown_card", seat=holder)
    elif holder != draft.dealer and (holder is not None or draft.dealer in deal):
        player = record.players[draft.dealer]
        raise refuse(
            RulingKind.shown_not_dealers, record.line_of("trump"), card=shown, player=player
        )


def _settle_bid(draft: Draft) -> None:
    record, rules = draft.record, draft.rules
    draft.bid = record.bid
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
        raise refuse(ReadingKind.four_bids, line, n=len(calls))
    if draft.dealer is None and max(calls) is not Contract.NONE:
        raise refuse(RulingKind.dealer_missing, line)
    draft.bid, struck = run_bidding(calls, mano_of(draft.dealer or 0, rules))
    if "bid" in record.lines and record.bid != draft.bid:
        raise refuse(RulingKind.claims_disagree, line, key="bid", other_key="bids")
    draft.faults += (Fault("bid", line, seat=bid.seat, about=bid) for bid in struck)
