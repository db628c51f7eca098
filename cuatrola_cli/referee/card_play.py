"""Replaying the recorded cards of a hand."""

from collections.abc import Sequence

from ..game.bidding import for_tricks, opening_leader
from ..game.cards import HAND_SIZE, SUIT_CARDS, CardId
from ..game.duties import Duty
from ..game.outcome import Outcome, forfeited_by
from ..game.position import Position
from ..game.seats import SEATS, Seat, mano_of, pair_of
from ..problems import RulingKind, refuse
from .cante_judge import CanteJudge
from .cante_ruling import settle_cantes
from .draft import Draft
from .endgame import EarlierTricks, carry_in, earlier_tricks
from .holdings import dealt_cards, hand_sizes, known_cards, whole_hands
from .readings import Reading
from .ruling import Evidence, Fault, HandRuling, Renuncio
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
    dealt = dealt_cards(record)
    draft.tricks = follow_tricks(record, record.trump, leader, draft.sits_out, before, dealt)
    if record.deal_is_from_memory:
        _check_memory(draft)
    sizes = hand_sizes(before, draft.sits_out)
    draft.held = known_cards(draft, draft.tricks, sizes, earlier.gone)
    start = Position(draft.held, record.trump, leader, draft.bid, draft.rules)
    draft.start = start
    _rule_on_cantes(draft, start, earlier)
    outcome = _play_out(draft, start.copy())
    _say_what_is_known(draft)
    return outcome


def _check_memory(draft: Draft) -> None:
    # Few records need the search, and `check` starts sooner without it.
    from .memories import memory_of, require_fit, with_any_play

    require_fit(with_any_play(memory_of(draft)), draft)


def first_leader(draft: Draft | HandRuling, tricks_before: int, line: int) -> Seat:
    """Who leads the first recorded trick."""
    record = draft.record
    if record.leader is not None and record.leader == draft.sits_out:
        player = record.players[record.leader]
        raise refuse(RulingKind.sitter_plays, record.line_of("leader"), player=player)
    if tricks_before or draft.dealer is None:
        if record.leader is not None:
            return record.leader
        if tricks_before:
            raise refuse(RulingKind.leader_missing, line)
        raise refuse(RulingKind.dealer_missing, line)
    leader = opening_leader(mano_of(draft.dealer, draft.rules), draft.bid, draft.rules)
    if record.leader not in (None, leader):
        player = record.players[leader]
        raise refuse(RulingKind.wrong_leader, record.line_of("leader"), player=player)
    return leader


def _rule_on_cantes(draft: Draft, start: Position, earlier: EarlierTricks) -> None:
    record = draft.record
    announced = {} if for_tricks(draft.bid) else dict(enumerate(record.cantes or ()))
    readings: Sequence[Reading] = [Reading({}, draft.held)]
    if sum(earlier.tricks) or record.so_far:
        readings = carry_in(draft, start, earlier, announced)
    elif announced:
        readings = CanteJudge(start, draft.held, 0, draft.tricks).readings(announced)
    if not for_tricks(draft.bid):
        settle_cantes(draft, start, readings, earlier.gone)
    elif record.cantes:
        draft.remark("cantes_ignored")


def _play_out(draft: Draft, position: Position) -> Outcome | None:
    for cante in draft.cantes:
        if cante.suit not in position.sung:
            position.points[cante.pair] += cante.points
    for index, trick in enumerate(draft.tricks):
        for card in trick.cards:
            duty = position.broken_duty(card)
            if duty:
                _enter_renuncio(draft, position, index, card, duty)
            position.play(card)
    # A trick's cards come before its cante.
    draft.faults.sort(key=lambda fault: (fault.trick or 0, not isinstance(fault.about, Renuncio)))
    draft.tricks_won = position.tricks[0], position.tricks[1]
    so_far = draft.record.so_far
    earlier_points_unknown = so_far and any(so_far.tricks) and not so_far.points
    if not earlier_points_unknown:
        draft.points = position.points[0], position.points[1]
    if position.finished:
        draft.last = pair_of(position.to_play)
    return position.outcome() if draft.offender is None else draft.outcome


def _enter_renuncio(draft: Draft, position: Position, index: int, card: CardId, duty: Duty) -> None:
    record = draft.record
    seat = position.to_play
    still_open = draft.offender is None and position.outcome() is None
    renuncio = Renuncio(
        card=card,
        inferred=seat not in whole_hands(dealt_cards(record)),
        forfeits=still_open and not _call_may_come_first(draft, position, index),
        evidence=Evidence(legal=position.legal(), top=position.top, best=position.best),
    )
    line = record.line_of("tricks", index)
    draft.faults.append(Fault(duty, line, draft.tricks[index].number, seat, renuncio))
    if renuncio.forfeits:
        draft.forfeit(seat, forfeited_by(seat, draft.bid, draft.rules))


def _call_may_come_first(draft: Draft, position: Position, index: int) -> bool:
    """Whether the table called a renuncio by the other pair that earlier play could hide."""
    accused = draft.record.renuncio
    if accused is None or pair_of(accused) == pair_of(position.to_play):
        return False
    earlier = [trick.seats for trick in draft.tricks[:index]]
    earlier.append(position.order[: len(position.table)])
    followed = any(accused in seats[1:] for seats in earlier)
    return draft.is_endgame or (followed and accused in draft.partly_known())


def _say_what_is_known(draft: Draft) -> None:
    record = draft.record
    if draft.is_endgame:
        draft.remark("earlier_tricks_unchecked")
    elif draft.dealer is not None and record.trump is not None:
        dealers = draft.held[draft.dealer]
        if dealers.bit_count() == HAND_SIZE and not dealers & SUIT_CARDS[record.trump]:
            draft.remark("dealer_has_no_trump", seat=draft.dealer)
    if not draft.tricks:
        return
    unknown = draft.partly_known()
    if unknown:
        draft.remark("hands_partly_known", names=tuple(record.players[seat] for seat in unknown))
    if len(whole_hands(record.deal)) < len(SEATS) - 1:
        draft.remark("hands_inferred")
