"""Taking turns in a hand: the house's moves, and taking the user's back."""

import zlib
from collections.abc import Sequence

from ...analysis.hidden.house_player import Player, beginner, club, expert
from ...game.bidding import Contract
from ...game.hand import Hand
from ...game.moves import PASS, Call, Move
from ...game.seats import Seat
from ...game.view import View
from ...records.model import House, HouseLevel

USER: Seat = 0
PLAYERS: dict[HouseLevel, Player] = {"beginner": beginner, "club": club, "expert": expert}


def house_move(view: View, house: House) -> Move:
    """The same move whenever the same player sees the same, so after an undo or a restart too."""
    seen = house.seed, view.seat, view.dealt, view.plays
    return PLAYERS[house.level](view, zlib.crc32(repr(seen).encode()))


def let_house_play(hand: Hand, house: House, calls: Sequence[Contract] = ()) -> None:
    """Until the user's turn, or the end. `calls` are those of a real table, to be made again."""
    while (seat := hand.turn) is not None and seat != USER:
        if len(hand.calls) < len(calls):
            call = Call(calls[len(hand.calls)])
            hand.push(call if call in hand.legal_moves else PASS)
        else:
            hand.push(house_move(hand.view(seat), house))


def take_back(hand: Hand) -> Move | None:
    """Go back to before the user's last move, if there is one."""
    while hand.moves:
        move = hand.pop()
        if hand.turn == USER:
            return move
    return None
