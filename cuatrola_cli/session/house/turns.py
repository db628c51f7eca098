"""Taking turns in a hand: the house's moves, and taking the user's back."""

import zlib
from collections.abc import Sequence

from ...analysis.hidden.house_player import Player, beginner, club, expert
from ...game.bidding import Contract
from ...game.hand import WholeHand
from ...game.moves import PASS, Call, Move
from ...game.seats import Seat
from ...game.view import View
from ...records.model import House, HouseLevel

USER: Seat = 0
PLAYERS: dict[HouseLevel, Player] = {"beginner": beginner, "club": club, "expert": expert}


def house_move(view: View, house: House) -> Move:
    """The house's move. A player who sees the same makes the same move, after an undo too."""
    seen = house.seed, view.seat, view.dealt, view.plays
    return PLAYERS[house.level](view, zlib.crc32(repr(seen).encode()))


def house_replies(
    hand: WholeHand, house: House, calls_to_repeat: Sequence[Contract] = ()
) -> list[Move]:
    """The house's moves from here until the user's turn, or until the end of the hand."""
    hand = hand.copy()
    replies = []
    while hand.turn is not None and hand.turn != USER:
        if len(hand.calls) < len(calls_to_repeat):
            call = Call(calls_to_repeat[len(hand.calls)])
            move: Move = call if call in hand.legal_moves else PASS
        else:
            move = house_move(hand.view(hand.turn), house)
        hand.push(move)
        replies.append(move)
    return replies


def take_back(hand: WholeHand) -> Move | None:
    """Go back to before the user's last move, and return that move. None if there is none."""
    while hand.moves:
        move = hand.pop()
        if hand.turn == USER:
            return move
    return None
