"""Positions to analyse, taken from a ruling."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.bidding import Bid, for_tricks, sitting_out
from ..game.cantes import Cante
from ..game.cards import DECK, HAND_SIZE, CardId, Suit
from ..game.position import Position
from ..game.seats import SEATS
from ..problems.problem import RecordError, refuse
from ..records.values import require_biddable
from ..referee.cante_judge import best_plans, chances_in
from ..referee.holdings import union
from ..referee.ruling import HandRuling


class Moment(NamedTuple):
    """The position before a recorded card, or after the last one."""

    position: Position
    card: CardId | None
    # The cante that the record has next, where the position leaves it open.
    cante: Suit | None

    def after_cante(self) -> Position:
        """The position as the table had it, with the choice of a cante behind it."""
        position = self.position.copy()
        if self.cante is not None:
            position.sing(self.cante)
        position.may_sing = False
        return position


def whole_start(ruling: HandRuling) -> Position:
    """The position before the first recorded card, if every card in it is known."""
    if ruling.start is None:
        raise _no_cards(ruling)
    if ruling.partly_known():
        raise _missing(ruling, ruling.partly_known())
    return ruling.start


def _no_cards(ruling: HandRuling) -> RecordError:
    record = ruling.record
    return refuse("hand_void" if record.void else "no_cards", record.line, number=ruling.number)


def _missing(ruling: HandRuling, seats: Sequence[int]) -> RecordError:
    unplaced = DECK & ~union(ruling.held) & ~sum(ruling.piles or ())
    names = [ruling.players[seat] for seat in seats]
    return refuse("cards_missing", ruling.record.line, names=names, cards=unplaced)


def moments(ruling: HandRuling, cantes: Sequence[Cante] | None = None) -> Iterator[Moment]:
    """At the end of a trick with no cante announced, the winners may still sing."""
    hand = whole_start(ruling).copy()
    sung_after = {
        cante.trick: cante.suit for cante in (ruling.cantes if cantes is None else cantes)
    }
    announced = ruling.record.cantes is not None
    pending = None
    for trick in ruling.tricks:
        for card in trick.cards:
            yield Moment(hand.copy(), card, pending)
            if pending is not None:
                hand.sing(pending)
            hand.play(card)
            pending = None
        if trick.number in sung_after:
            if announced:
                hand.sing(sung_after[trick.number])
            else:
                pending = sung_after[trick.number]
    yield Moment(hand, None, pending)


def whole_deal_known(ruling: HandRuling) -> bool:
    dealt = [cards.bit_count() for cards in ruling.held]
    return dealt == [HAND_SIZE] * 4 and ruling.dealer is not None


def cards_recorded(ruling: HandRuling) -> int:
    return sum(len(trick.cards) for trick in ruling.tricks)


def positions_after(ruling: HandRuling, count: int) -> list[tuple[Position, Sequence[Cante]]]:
    """The position after so many cards, with the cantes behind it.

    There are several where cantes are worked out and two orders give the same so far.
    """
    start = whole_start(ruling)
    plans: Sequence[Sequence[Cante]] = [ruling.cantes]
    if ruling.record.cantes is None and not for_tricks(ruling.bid):
        plans = best_plans(start, chances_in(ruling.tricks))
    found: list[tuple[Position, Sequence[Cante]]] = []
    for plan in plans:
        position = list(moments(ruling, plan))[count].position
        found.append((position, [cante for cante in plan if cante.suit in position.sung]))
    return found


def opening_under(ruling: HandRuling, bid: Bid | None) -> Position:
    """The opening lead of the same deal, under another contract."""
    line, start = ruling.record.line, ruling.start
    if start is None:
        raise _no_cards(ruling)
    if ruling.is_endgame or ruling.dealer is None:
        raise refuse("bid_on_endgame", line)
    if bid:
        require_biddable(bid.contract, ruling.rules, line)
    playing = [seat for seat in SEATS if seat != sitting_out(bid, ruling.rules)]
    if short := [seat for seat in playing if ruling.held[seat].bit_count() < HAND_SIZE]:
        raise _missing(ruling, short)
    return Position.dealt(ruling.held, start.trump, ruling.dealer, bid, ruling.rules)
