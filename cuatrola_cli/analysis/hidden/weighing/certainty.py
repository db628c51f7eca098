"""What needs no sample: a move that takes the hand however the other cards lie."""

from ....game.bidding import for_tricks, tricks_needed
from ....game.cantes import cante_points, suits_held
from ....game.cards import (
    HAND_SIZE,
    HIGHER,
    LAST_TRICK_POINTS,
    SUIT_CARDS,
    CardId,
    Cards,
    cards_in,
    mask_of,
    points_in,
)
from ....game.moves import Call, Card, Move
from ....game.position import Position
from ....game.seats import Pair, pair_of
from ....game.view import View
from ..layouts.inference import cards_unseen, if_nobody_raises, outlook_of


def is_certain(view: View, move: Move) -> bool:
    """Whether the pair takes the hand for sure after this move; for a call, if nobody raises."""
    if isinstance(move, Call):
        view = if_nobody_raises(view, move)
    if view.position().sits_out == view.seat:
        return False
    if _masters_are_enough(view, move):
        return True
    # With two cards left the player has no later choice, and every ending can be tried.
    return isinstance(move, Card) and len(view.cards) <= 2 and _every_ending_wins(view, move.id)


def _masters_are_enough(view: View, move: Move) -> bool:
    """Whether the tricks or points in hand, and the player's sure tricks, decide the hand."""
    position = view.position()
    pair = pair_of(view.seat)
    others = cards_unseen(view) | mask_of(position.table)
    sure = _sure_winners(view, move, others)
    if position.bid and for_tricks(position.bid):
        needed = tricks_needed(position.bid.contract, view.rules)
        if pair_of(position.bid.seat) != pair:
            needed = HAND_SIZE - needed + 1
        return position.tricks[pair] + sure.bit_count() >= needed
    lead = position.points[pair] - position.points[1 - pair] + points_in(sure)
    if sure == view.held:
        return lead + LAST_TRICK_POINTS > 0
    cantes = sum(cante_points(suit, view.trump) for suit in suits_held([others]))
    return lead > points_in(others | view.held & ~sure) + LAST_TRICK_POINTS + cantes


def _sure_winners(view: View, move: Move, others: Cards) -> Cards:
    """The player's cards that must each win a trick, where `others` are the rest still in play."""
    position = view.position()
    trumps = SUIT_CARDS[view.trump]
    masters = mask_of(card for card in cards_in(view.held) if not HIGHER[card] & others)
    master_trumps = masters & trumps
    leads = position.to_play == view.seat and not position.table
    if not leads or master_trumps.bit_count() < (others & trumps).bit_count():
        return master_trumps
    # The others' trumps can all be drawn, provided that this move starts on it.
    good_starts = master_trumps if others & trumps else masters
    if isinstance(move, Card) and not good_starts >> move.id & 1:
        return master_trumps
    return masters | view.held & trumps


def _every_ending_wins(view: View, card: CardId) -> bool:
    """Whether the card takes the hand in each layout that the duties and the cantes allow."""
    outlook = outlook_of(view, listens=False)
    for layout, weight in zip(*outlook.beliefs.every_layout(), strict=True):
        if weight < 1:  # a cante that was heard would be false
            continue
        position = outlook.position.copy()
        position.held = list(layout)
        if not _wins_whatever_follows(position, card, pair_of(view.seat)):
            return False
    return True


def _wins_whatever_follows(before: Position, card: CardId, pair: Pair) -> bool:
    position = before.copy()
    position.play(card)
    outcome = position.outcome()
    if outcome:
        return outcome.winner == pair
    replies = cards_in(position.legal())
    return all(_wins_whatever_follows(position, reply, pair) for reply in replies)
