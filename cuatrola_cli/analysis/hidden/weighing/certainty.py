"""What needs no sample: a move that takes the hand however the other cards lie."""

from dataclasses import replace

from ....game.bidding import Contract, for_tricks, tricks_needed
from ....game.cantes import cante_points, suits_held
from ....game.cards import (
    DECK,
    HAND_SIZE,
    HIGHER,
    LAST_TRICK_POINTS,
    SUIT_CARDS,
    cards_in,
    mask_of,
    points_in,
)
from ....game.moves import Call, Card, Move
from ....game.seats import pair_of
from ....game.view import View


def is_certain(view: View, move: Move) -> bool:
    """For a call, if nobody raises it. Only master cards and points in hand are counted on."""
    if isinstance(move, Call):
        view = replace(view, calls=(*view.calls, move.contract, *[Contract.NONE] * 3)[:4])
    position, pair, own = view.position(), pair_of(view.seat), view.held
    if position.sits_out == view.seat:
        return False
    gone = mask_of(view.plays) & ~mask_of(position.table) | (
        view.earlier.gone if view.earlier else 0
    )
    others, trumps = DECK & ~own & ~gone, SUIT_CARDS[view.trump]
    masters = mask_of(card for card in cards_in(own) if not HIGHER[card] & others)
    sure = masters & trumps
    leads = position.to_play == view.seat and not position.table
    if leads and sure.bit_count() >= (others & trumps).bit_count():
        # The others' trumps can be drawn, provided that this card starts on it.
        starts = sure if others & trumps else masters
        if not isinstance(move, Card) or starts >> move.id & 1:
            sure = masters | own & trumps
    if position.bid and for_tricks(position.bid):
        needed = tricks_needed(position.bid.contract, view.rules)
        enough = needed if pair_of(position.bid.seat) == pair else HAND_SIZE - needed + 1
        return position.tricks[pair] + sure.bit_count() >= enough
    lead = position.points[pair] - position.points[1 - pair] + points_in(sure)
    if sure == own:
        return lead + LAST_TRICK_POINTS > 0
    cantes = sum(cante_points(suit, view.trump) for suit in suits_held([others]))
    return lead > points_in(others | own & ~sure) + LAST_TRICK_POINTS + cantes
