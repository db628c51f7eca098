"""Replaying the recorded cards of a hand."""

from collections.abc import Sequence

from ..game.bidding import for_tricks, opening_leader
from ..game.cards import HAND_SIZE, SUIT_CARDS
from ..game.outcome import Outcome, forfeited_by
from ..game.position import Position
from ..game.seats import Seat, mano_of, pair_of
from ..problems import RulingKind, refuse
from .cante_judge import CanteJudge
from .cante_ruling import settle_cantes
from .draft import Draft
from .endgame import carry_in, earlier_tricks
from .holdings import hand_sizes, known_cards, whole_deal
from .readings import Reading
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
        raise refuse(RulingKind.trump_missing, record.line_of(first_key))
    deal, sizes = whole_deal(record), hand_sizes(before, draft.sits_out)
    draft.tricks = follow_tricks(record, record.trump, leader, draft.sits_out, before, deal)
    draft.held = known_cards(draft, draft.tricks, sizes, earlier.gone)
    start = draft.start = Position(draft.held, record.trump, leader, draft.bid, draft.rules)
    announced = {} if for_tricks(draft.bid) else dict(enumerate(record.cantes or ()))
    readings: Sequence[Reading] = [Reading({}, draft.held)]
    if before or record.so_far:
        readings = carry_in(draft, start, earlier, announced)
    elif announced:
        readings = CanteJudge(start, draft.held, 0, draft.tricks).readings(announced)
    if not for_tricks(draft.bid):
        settle_cantes(draft, start, readings, earlier.gone)
    elif record.cantes:
        draft.remark("cantes_ignored")
    outcome = _play_out(draft, start.copy())
    _say_what_is_known(draft)
    return outcome


def first_leader(hand: Draft | HandRuling, tricks_before: int, line: int) -> Seat:
    record = hand.record
    if record.leader is not None and record.leader == hand.sits_out:
        raise refuse(
            RulingKind.sitter_plays, record.line_of("leader"), player=record.players[record.leader]
        )
    if tricks_before or hand.dealer is None:
        if record.leader is None:
            raise refuse(
                RulingKind.leader_missing if tricks_before else RulingKind.dealer_missing, line
            )
        return record.leader
    leader = opening_leader(mano_of(hand.dealer, hand.rules), hand.bid, hand.rules)
    if record.leader not in (None, leader):
        raise refuse(
            RulingKind.wrong_leader, record.line_of("leader"), player=record.players[leader]
        )
    return leader


def _play_out(draft: Draft, hand: Position) -> Outcome | None:
    record = draft.record
    for cante in draft.cantes:
        if cante.suit not in hand.sung:
            hand.points[cante.pair] += cante.points
    for index, trick in enumerate(draft.tricks):
        for card in trick.cards:
            if hand.table and (duty := hand.broken_duty(card)):
                seat = hand.to_play
                still_open = draft.offender is None and hand.outcome() is None
                forfeits = still_open and not _call_may_come_first(draft, hand, index)
                inferred = seat not in whole_deal(record)
                renuncio = Renuncio(
                    card, hand.legal(), hand.held[seat], hand.top, hand.best, inferred, forfeits
                )
                line = record.line_of("tricks", index)
                draft.faults.append(Fault(duty, line, trick.number, seat, renuncio))
                if forfeits:
                    draft.forfeit(seat, forfeited_by(seat, draft.bid, draft.rules))
            hand.play(card)
    # A trick's cards come before its cante.
    draft.faults.sort(key=lambda fault: (fault.trick or 0, not isinstance(fault.about, Renuncio)))
    draft.tricks_won = hand.tricks[0], hand.tricks[1]
    if not record.so_far or record.so_far.points or not any(record.so_far.tricks):
        draft.points = hand.points[0], hand.points[1]
    if hand.tricks_played == HAND_SIZE:
        draft.last = pair_of(hand.to_play)
    return hand.outcome() if draft.offender is None else draft.outcome


def _call_may_come_first(draft: Draft, hand: Position, index: int) -> bool:
    """Whether the table called a renuncio by the other pair that earlier play could hide."""
    accused = draft.record.renuncio
    if accused is None or pair_of(accused) == pair_of(hand.to_play):
        return False
    earlier = [trick.seats for trick in draft.tricks[:index]] + [hand.order[: len(hand.table)]]
    followed = any(accused in seats[1:] for seats in earlier)
    return draft.is_endgame or (followed and accused in draft.partly_known())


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
