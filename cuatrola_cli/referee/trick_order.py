"""Who played each card: that follows from the leader and the winner of each trick."""

from collections.abc import Mapping

from ..game.cards import HAND_SIZE, CardId, Cards, Suit, winning_place
from ..game.position import Trick
from ..game.seats import Seat, turn_order
from ..problems import RulingKind, refuse
from ..records.model import HandRecord, TrickRecord


def follow_tricks(
    record: HandRecord,
    trump: Suit,
    leader: Seat,
    sits_out: Seat | None,
    tricks_before: int,
    deal: Mapping[Seat, Cards],
) -> list[Trick]:
    tricks = []
    for index, written in enumerate(record.tricks):
        number, line = tricks_before + index + 1, record.line_of("tricks", index)
        if number > HAND_SIZE:
            raise refuse(RulingKind.too_many_tricks, line, n=tricks_before + len(record.tricks))
        order = turn_order(leader, sits_out)
        cards, as_played = written.cards, written.seats is None and record.order != "seats"
        if not as_played or len(cards) > len(order):
            cards = in_order(record, written, order, sits_out, line)
        complete = len(cards) == len(order)
        if not cards or not (complete or index == len(record.tricks) - 1):
            raise refuse(RulingKind.trick_short, line, n=len(cards), size=len(order))
        if deal:
            for seat, card in zip(order, cards, strict=False):
                if not deal.get(seat, 0) >> card & 1:
                    _check_owner(record, deal, seat, card, line, as_played)
        if complete:
            leader = order[winning_place(cards, trump)]
        tricks.append(Trick(number, order[: len(cards)], cards, leader if complete else None))
    return tricks


def in_order(
    record: HandRecord,
    trick: TrickRecord,
    order: tuple[Seat, ...],
    sits_out: Seat | None,
    line: int,
) -> tuple[CardId, ...]:
    if sits_out is not None and (len(trick.cards) == 4 or sits_out in (trick.seats or ())):
        raise refuse(RulingKind.sitter_plays, line, player=record.players[sits_out])
    if len(trick.cards) > len(order):
        raise refuse(RulingKind.trick_long, line, n=len(trick.cards), size=len(order))
    # In seat order, an unfinished trick has the cards of those who have played.
    seats = trick.seats or sorted(order[: len(trick.cards)])
    played = dict(zip(seats, trick.cards, strict=True))
    for seat in order[: len(played)]:
        if seat not in played:
            raise refuse(RulingKind.turn_skipped, line, player=record.players[seat])
    return tuple(played[seat] for seat in order[: len(played)])


def _check_owner(
    record: HandRecord,
    deal: Mapping[Seat, Cards],
    seat: Seat,
    card: CardId,
    line: int,
    ordered: bool,
) -> None:
    owner = next((other for other, cards in deal.items() if cards >> card & 1), None)
    player = record.players[seat]
    if owner is not None and ordered:
        raise refuse(
            RulingKind.out_of_turn, line, player=player, card=card, other=record.players[owner]
        )
    if owner is not None or seat in deal:
        raise refuse(RulingKind.not_dealt, line, player=player, card=card)
