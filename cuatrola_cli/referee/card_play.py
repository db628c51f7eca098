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
from .endgame import Earlier, carry_in, earlier_tricks
from .holdings import complete_last_hand, hand_sizes, known_cards, whole_deal
from .ruling import Fault, HandRuling, Renuncio
from .trick_order import follow_tricks


def replay(ruling: HandRuling) -> Outcome | None:
    """Fill in the ruling from the cards; the outcome is None if they stop too early."""
    record = ruling.record
    first_key = next(key for key in ("tricks", "deal", "left", "so_far") if getattr(record, key))
    earlier = earlier_tricks(ruling)
    before = sum(earlier.tricks)
    leader = first_leader(ruling, before, record.line_of(first_key))
    if record.trump is None:
        raise refuse("trump_missing", record.line_of(first_key))
    deal, sizes = whole_deal(record), hand_sizes(before, ruling.sits_out)
    ruling.tricks = follow_tricks(record, record.trump, leader, ruling.sits_out, before, deal)
    ruling.held = known_cards(ruling, ruling.tricks, sizes, earlier.gone)
    start = ruling.start = Position(ruling.held, record.trump, leader, ruling.bid, ruling.rules)
    announced = [] if for_tricks(ruling.bid) else list(enumerate(record.cantes or ()))
    if before or record.so_far:
        announced = carry_in(ruling, start, earlier, announced)
    if not for_tricks(ruling.bid):
        _settle_cantes(ruling, start, announced, sizes, earlier)
    elif record.cantes:
        ruling.remark("cantes_ignored")
    outcome = _play_out(ruling, start.copy())
    _say_what_is_known(ruling)
    return outcome


def first_leader(ruling: HandRuling, tricks_before: int, line: int) -> Seat:
    record = ruling.record
    if record.leader is not None and record.leader == ruling.sits_out:
        raise refuse("sitter_plays", record.line_of("leader"), player=record.players[record.leader])
    if tricks_before or ruling.dealer is None:
        if record.leader is None:
            raise refuse("leader_missing" if tricks_before else "dealer_missing", line)
        return record.leader
    leader = opening_leader(mano_of(ruling.dealer, ruling.rules), ruling.bid, ruling.rules)
    if record.leader not in (None, leader):
        raise refuse("wrong_leader", record.line_of("leader"), player=record.players[leader])
    return leader


def _settle_cantes(
    ruling: HandRuling,
    start: Position,
    announced: Sequence[tuple[int, CanteRecord]],
    sizes: Sequence[int],
    earlier: Earlier,
) -> None:
    record, chances = ruling.record, chances_in(ruling.tricks)
    if record.cantes is None:
        plan = best_plans(start, chances)[0]
        ruling.cantes += plan
        if chances:
            ruling.remark("cantes_worked_out" if plan else "no_cantes_found")
        return
    checkable = []
    for index, cante in announced:
        line = record.line_of("cantes", index)
        if chances and (cante.trick or 0) <= chances[-1].number:
            checkable.append((line, cante))
        elif record.has_claim:
            ruling.remark("cante_unchecked", suit=cante.suit)
        else:
            raise refuse("cante_after_record", line)
    sung: list[Cante] = []
    if checkable:
        judge = CanteJudge(start, ruling.held, sizes, earlier.gone or 0)
        sung, faults, ruling.held = judge.judge(checkable, chances)
        ruling.cantes += sung
        ruling.faults += faults
        if earlier.gone is not None:
            complete_last_hand(ruling.held, sizes, earlier.gone)
        start.held = [0 if seat == start.sits_out else ruling.held[seat] for seat in SEATS]
    for missed in missed_cantes(start, chances, sung):
        ruling.remark("cante_missed", cante=missed)


def _play_out(ruling: HandRuling, hand: Position) -> Outcome | None:
    record = ruling.record
    sung_after: dict[int | None, Suit] = {cante.trick: cante.suit for cante in ruling.cantes}
    for index, trick in enumerate(ruling.tricks):
        for card in trick.cards:
            if duty := hand.broken_duty(card):
                seat = hand.to_play
                forfeits = ruling.offender is None and hand.outcome() is None
                inferred = seat not in whole_deal(record)
                renuncio = Renuncio(
                    card, hand.legal(), hand.held[seat], hand.top, hand.best, inferred, forfeits
                )
                line = record.line_of("tricks", index)
                ruling.faults.append(Fault(duty, line, trick.number, seat, renuncio))
                if forfeits:
                    ruling.forfeit(seat, forfeited_by(seat, ruling.bid, ruling.rules))
            hand.play(card)
        if trick.number in sung_after:
            hand.sing(sung_after[trick.number])
    # A trick's cards come before its cante.
    ruling.faults.sort(key=lambda fault: (fault.trick or 0, not isinstance(fault.about, Renuncio)))
    ruling.tricks_won = hand.tricks[0], hand.tricks[1]
    if not record.so_far or record.so_far.points or not any(record.so_far.tricks):
        ruling.points = hand.points[0], hand.points[1]
    if hand.tricks_played == HAND_SIZE:
        ruling.last = pair_of(hand.to_play)
    return hand.outcome() if ruling.offender is None else ruling.outcome


def _say_what_is_known(ruling: HandRuling) -> None:
    if ruling.is_endgame:
        ruling.remark("earlier_tricks_unchecked")
    elif ruling.dealer is not None and ruling.record.trump is not None:
        dealt = ruling.held[ruling.dealer]
        if dealt.bit_count() == HAND_SIZE and not dealt & SUIT_CARDS[ruling.record.trump]:
            ruling.remark("dealer_has_no_trump", seat=ruling.dealer)
    if not ruling.tricks:
        return
    if unknown := ruling.partly_known():
        ruling.remark("hands_partly_known", names=[ruling.players[seat] for seat in unknown])
    if len(ruling.record.deal) < 3:
        ruling.remark("hands_inferred")
