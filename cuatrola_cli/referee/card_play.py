"""Replaying the recorded cards of a hand."""

from collections.abc import Sequence

from ..game.bidding import for_tricks, opening_leader
from ..game.cantes import Cante
from ..game.cards import HAND_SIZE, SUIT_CARDS, Suit
from ..game.outcome import Outcome, forfeited_by
from ..game.position import Position
from ..game.seats import SEATS, Seat, mano_of, pair_of
from ..problems.problem import refuse
from ..records.model import CanteRecord
from .cante_judge import CanteJudge, best_plans, chances_in, missed_cantes
from .draft import Draft
from .endgame import Earlier, carry_in, earlier_tricks
from .holdings import complete_last_hand, hand_sizes, known_cards, whole_deal
from .ruling import Fault, HandRuling, Renuncio
from .trick_order import follow_tricks


def replay(draft: Draft) -> Outcome | None:
    """Fill in the ruling from the cards; the outcome is None if they stop too early."""
    record = draft.record
    first_key = next(key for key in ("tricks", "deal", "left", "so_far") if getattr(record, key))
    earlier = earlier_tricks(draft)
    before = sum(earlier.tricks)
    leader = first_leader(draft, before, record.line_of(first_key))
    if record.trump is None:
        raise refuse("trump_missing", record.line_of(first_key))
    deal, sizes = whole_deal(record), hand_sizes(before, draft.sits_out)
    draft.tricks = follow_tricks(record, record.trump, leader, draft.sits_out, before, deal)
    draft.held = known_cards(draft, draft.tricks, sizes, earlier.gone)
    start = draft.start = Position(draft.held, record.trump, leader, draft.bid, draft.rules)
    announced = [] if for_tricks(draft.bid) else list(enumerate(record.cantes or ()))
    if before or record.so_far:
        announced = carry_in(draft, start, earlier, announced)
    if not for_tricks(draft.bid):
        _settle_cantes(draft, start, announced, sizes, earlier)
    elif record.cantes:
        draft.remark("cantes_ignored")
    outcome = _play_out(draft, start.copy())
    _say_what_is_known(draft)
    return outcome


def first_leader(hand: Draft | HandRuling, tricks_before: int, line: int) -> Seat:
    record = hand.record
    if record.leader is not None and record.leader == hand.sits_out:
        raise refuse("sitter_plays", record.line_of("leader"), player=record.players[record.leader])
    if tricks_before or hand.dealer is None:
        if record.leader is None:
            raise refuse("leader_missing" if tricks_before else "dealer_missing", line)
        return record.leader
    leader = opening_leader(mano_of(hand.dealer, hand.rules), hand.bid, hand.rules)
    if record.leader not in (None, leader):
        raise refuse("wrong_leader", record.line_of("leader"), player=record.players[leader])
    return leader


def _settle_cantes(
    draft: Draft,
    start: Position,
    announced: Sequence[tuple[int, CanteRecord]],
    sizes: Sequence[int],
    earlier: Earlier,
) -> None:
    record, chances = draft.record, chances_in(draft.tricks)
    if record.cantes is None:
        plan = best_plans(start, chances)[0]
        draft.cantes += plan
        if chances:
            draft.remark("cantes_worked_out" if plan else "no_cantes_found")
        return
    checkable = []
    for index, cante in announced:
        line = record.line_of("cantes", index)
        if chances and (cante.trick or 0) <= chances[-1].number:
            checkable.append((line, cante))
        elif record.has_claim:
            draft.remark("cante_unchecked", suit=cante.suit)
        else:
            raise refuse("cante_after_record", line)
    sung: list[Cante] = []
    if checkable:
        judge = CanteJudge(start, draft.held, sizes, earlier.gone or 0)
        sung, faults, draft.held = judge.judge(checkable, chances)
        draft.cantes += sung
        draft.faults += faults
        if earlier.gone is not None:
            complete_last_hand(draft.held, sizes, earlier.gone)
        start.held = [0 if seat == start.sits_out else draft.held[seat] for seat in SEATS]
    for missed in missed_cantes(start, chances, sung):
        draft.remark("cante_missed", cante=missed)


def _play_out(draft: Draft, hand: Position) -> Outcome | None:
    record = draft.record
    sung_after: dict[int | None, Suit] = {cante.trick: cante.suit for cante in draft.cantes}
    for index, trick in enumerate(draft.tricks):
        for card in trick.cards:
            if duty := hand.broken_duty(card):
                seat = hand.to_play
                forfeits = draft.offender is None and hand.outcome() is None
                inferred = seat not in whole_deal(record)
                renuncio = Renuncio(
                    card, hand.legal(), hand.held[seat], hand.top, hand.best, inferred, forfeits
                )
                line = record.line_of("tricks", index)
                draft.faults.append(Fault(duty, line, trick.number, seat, renuncio))
                if forfeits:
                    draft.forfeit(seat, forfeited_by(seat, draft.bid, draft.rules))
            hand.play(card)
        if trick.number in sung_after:
            hand.sing(sung_after[trick.number])
    # A trick's cards come before its cante.
    draft.faults.sort(key=lambda fault: (fault.trick or 0, not isinstance(fault.about, Renuncio)))
    draft.tricks_won = hand.tricks[0], hand.tricks[1]
    if not record.so_far or record.so_far.points or not any(record.so_far.tricks):
        draft.points = hand.points[0], hand.points[1]
    if hand.tricks_played == HAND_SIZE:
        draft.last = pair_of(hand.to_play)
    return hand.outcome() if draft.offender is None else draft.outcome


def _say_what_is_known(draft: Draft) -> None:
    if draft.is_endgame:
        draft.remark("earlier_tricks_unchecked")
    elif draft.dealer is not None and draft.record.trump is not None:
        dealt = draft.held[draft.dealer]
        if dealt.bit_count() == HAND_SIZE and not dealt & SUIT_CARDS[draft.record.trump]:
            draft.remark("dealer_has_no_trump", seat=draft.dealer)
    if not draft.tricks:
        return
    if unknown := draft.partly_known():
        draft.remark("hands_partly_known", names=tuple(draft.record.players[s] for s in unknown))
    if len(draft.record.deal) < 3:
        draft.remark("hands_inferred")
