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
from .bare_cantes import check_listed_cantes, strike_impossible_cantes
from .bare_result import accept_claim, check_claim_keys, check_void
from .card_play import replay
from .claims import stand_by_claim, weigh_claim
from .draft import Draft
from .holdings import dealt_cards, holder_in, whole_hands
from .piles import count_piles
from .ruling import Fault, HandRuling, Status

# The errors that come of giving a trick's cards to the wrong players.
_WRONG_OWNER: tuple[Kind, ...] = (
    RulingKind.out_of_turn,
    RulingKind.not_dealt,
    RulingKind.left_size,
    RulingKind.no_way_to_fill,
    RulingKind.facts_clash,
    RulingKind.shown_not_played_by_dealer,
)


def rule_on_hand(
    record: HandRecord, rules: Rules, number: int = 1, due_to_deal: Seat | None = None
) -> HandRuling:
    """Rule on a hand as it is written. If it is legal only in seat order, say so too."""
    try:
        draft = _ruled(record, rules, due_to_deal)
    except RecordError as error:
        found = error.problems[0]
        if found.kind not in _WRONG_OWNER:
            raise
        other = _in_seat_order(record, rules, number, due_to_deal)
        if other:
            first, second = other.outcome.marker
            error.problems.append(
                problem(RulingKind.only_in_seat_order, found.line, first=first, second=second)
            )
        raise
    ruling = draft.finished(number)
    if draft.faults and ruling.has_fault and not _columns_show_a_renuncio(draft):
        other = _in_seat_order(record, rules, number, due_to_deal)
        if other and (ruling.has_renuncio or not other.faults):
            draft.remark("legal_in_seat_order", ruling=other)
            return draft.finished(number)
    return ruling


def _columns_show_a_renuncio(draft: Draft) -> bool:
    """A quick look that spares most faulty hands a second ruling: each column is one player's."""
    tricks = draft.record.tricks
    seats = [seat for seat in SEATS if seat != draft.sits_out]
    if draft.start is None or draft.record.forgotten:
        return False
    if any(trick.seats or len(trick.cards) != len(seats) for trick in tricks):
        return False
    position = draft.start.copy()
    for column, seat in enumerate(seats):
        position.held[seat] = mask_of([trick.cards[column] for trick in tricks])
    for trick in tricks:
        for _ in seats:
            card = trick.cards[seats.index(position.to_play)]
            if not position.legal() >> card & 1:
                return True
            position.play(card)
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
    remarks = {remark.kind for remark in other.remarks}
    if other.has_renuncio or remarks & {"forgotten_illegal", "forgotten_too_open"}:
        return None
    return other


def begun(record: HandRecord, rules: Rules, due_to_deal: Seat | None = None) -> Draft:
    """A draft with the dealer and the bid settled, and nothing of the play."""
    draft = Draft(record, rules, due_to_deal)
    if record.dealer is not None:
        draft.dealer = record.dealer
        if due_to_deal not in (None, record.dealer):
            draft.remark("dealer_out_of_turn", seat=due_to_deal)
    if not record.void:
        _find_shown_card(draft)
        _settle_bid(draft)
    return draft


def _ruled(record: HandRecord, rules: Rules, due_to_deal: Seat | None) -> Draft:
    draft = begun(record, rules, due_to_deal)
    if record.void:
        check_void(draft)
        draft.status = "void"
        return draft
    check_claim_keys(draft)
    has_play = bool(record.tricks or record.left or record.so_far)
    if record.tricks and record.forgotten:
        from .forgotten import rule_with_gaps  # few records need it

        rule_with_gaps(draft, partial(_ruled, rules=rules, due_to_deal=due_to_deal))
    elif record.won and not has_play:
        _enter_outcome(draft, count_piles(draft), "counted")
    elif has_play or record.deal:
        _enter_outcome(draft, replay(draft), "played")
    else:
        _rule_without_cards(draft)
    return draft


def _enter_outcome(draft: Draft, outcome: Outcome | None, status: Status) -> None:
    """`outcome` is what the cards give, or None if they do not settle the hand."""
    if outcome is not None:
        draft.outcome = outcome
        draft.settled_by_cards = True
        if draft.offender is None:
            draft.status = status
        weigh_claim(draft)
    elif draft.record.has_claim:
        stand_by_claim(draft)


def _rule_without_cards(draft: Draft) -> None:
    record = draft.record
    if record.has_claim:
        accept_claim(draft)
        check_listed_cantes(draft)
    elif record.cantes and not for_tricks(draft.bid):
        strike_impossible_cantes(draft)
    if record.cantes:
        draft.remark("cantes_without_cards")


def _find_shown_card(draft: Draft) -> None:
    """The card shown is the dealer's: it names the dealer, or must agree."""
    record = draft.record
    if record.shown is None or not record.deal:
        return
    dealt = dealt_cards(record)
    holder = holder_in(dealt, record.shown)
    if draft.dealer is None:
        if holder is not None:
            draft.dealer = holder
            draft.remark("dealer_from_shown_card", seat=holder)
    elif holder != draft.dealer and (holder is not None or draft.dealer in whole_hands(dealt)):
        raise refuse(
            RulingKind.shown_not_dealers,
            record.line_of("trump"),
            card=record.shown,
            player=record.players[draft.dealer],
        )


def _settle_bid(draft: Draft) -> None:
    record = draft.record
    rules = draft.rules
    draft.bid = record.bid
    calls = record.bids or ()
    for call in calls:
        require_biddable(call, rules, record.line_of("bids"))
    if record.bid:
        require_biddable(record.bid.contract, rules, record.line_of("bid"))
    if not calls:
        return
    line = record.line_of("bids")
    # The round may stop at a bid that nobody can raise, and one `paso` stands for four.
    may_stop = calls[-1] is biddable(rules)[-1] or calls == (Contract.NONE,)
    if len(calls) < len(SEATS) and not may_stop:
        raise refuse(ReadingKind.four_bids, line, n=len(calls))
    if draft.dealer is None and max(calls) is not Contract.NONE:
        raise refuse(RulingKind.dealer_missing, line)
    draft.bid, struck = run_bidding(calls, mano_of(draft.dealer or 0, rules))
    if "bid" in record.lines and record.bid != draft.bid:
        raise refuse(RulingKind.claims_disagree, line, key="bid", other_key="bids")
    draft.faults += [Fault("bid", line, seat=bid.seat, about=bid) for bid in struck]
