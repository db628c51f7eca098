"""Who played each card: that follows from the leader and the winner of each trick."""

from collections.abc import Mapping

from ..game.cards import HAND_SIZE, CardId, Cards, Suit, winning_place
from ..game.position import Trick
from ..game.seats import Seat, turn_order
from ..problems import RulingKind, refuse
from ..records.model import HandRecord
from .holdings import holder_in, whole_hands


def follow_tricks(
    record: HandRecord,
    trump: Suit,
    leader: Seat,
    sits_out: Seat | None,
    tricks_before: int,
    dealt: Mapping[Seat, Cards],
) -> list[Trick]:
    tricks = []
    for index, written in enumerate(record.tricks):
        order = turn_order(leader, sits_out)
        check_trick_shape(record, index, tricks_before, len(order), sits_out)
        as_played = written.seats is None and record.order != "seats"
        cards = written.cards if as_played else _in_order_of_play(record, index, order)
        if dealt:
            for seat, card in zip(order, cards, strict=False):
                if not dealt.get(seat, 0) >> card & 1:
                    _check_owner(record, index, dealt, seat, card, as_played)
        winner = None
        if len(cards) == len(order):
            winner = leader = order[winning_place(cards, trump)]
        tricks.append(Trick(tricks_before + index + 1, order[: len(cards)], cards, winner))
    return tricks


def check_trick_shape(
    record: HandRecord, index: int, tricks_before: int, size: int, sits_out: Seat | None
) -> None:
    """Refuse a trick that is one too many, or has the wrong number of cards or players."""
    trick = record.tricks[index]
    count = len(trick.cards)
    if count == size and trick.seats is None and tricks_before + index < HAND_SIZE:
        return
    line = record.line_of("tricks", index)
    if tricks_before + index >= HAND_SIZE:
        raise refuse(RulingKind.too_many_tricks, line, n=tricks_before + len(record.tricks))
    if sits_out is not None and (count == size + 1 or sits_out in (trick.seats or ())):
        raise refuse(RulingKind.sitter_plays, line, player=record.players[sits_out])
    if count > size:
        raise refuse(RulingKind.trick_long, line, n=count, size=size)
    is_last = index == len(record.tricks) - 1
    if count == 0 or (count < size and not is_last):
        raise refuse(RulingKind.trick_short, line, n=count, size=size)


def _in_order_of_play(
    record: HandRecord, index: int, order: tuple[Seat, ...]
) -> tuple[CardId, ...]:
    trick = record.tricks[index]
    in_turn = order[: len(trick.cards)]
    # In seat order, an unfinished trick has the cards of those who have played.
    played = dict(zip(trick.seats or sorted(in_turn), trick.cards, strict=True))
    for seat in in_turn:
        if seat not in played:
            line = record.line_of("tricks", index)
            raise refuse(RulingKind.turn_skipped, line, player=record.players[seat])
    return tuple(played[seat] for seat in in_turn)


def _check_owner(
    record: HandRecord,
    index: int,
    dealt: Mapping[Seat, Cards],
    seat: Seat,
    card: CardId,
    as_played: bool,
) -> None:
    """Refuse a card that is not among those dealt to its player, if it cannot be one more."""
    owner = holder_in(dealt, card)
    player = record.players[seat]
    line = record.line_of("tricks", index)
    if owner is not None and as_played:
        other = record.players[owner]
        raise refuse(RulingKind.out_of_turn, line, player=player, card=card, other=other)
    if owner is not None or seat in whole_hands(dealt):
        raise refuse(RulingKind.not_dealt, line, player=player, card=card)
