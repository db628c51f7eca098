"""Correcting the names and the turn order of a whole match, with its results kept."""

from dataclasses import replace

from ..game.bidding import Bid
from ..game.seats import SEATS, Seat, pair_of
from ..problems import ServeKind, refuse
from ..records.model import NOBODY, HandRecord
from ..records.vocabulary import name_key
from .revisions import Revision, rests_on_dealer, swaps_between

# For each old seat, the new one.
Moves = tuple[Seat, ...]
_NO_MOVES: Moves = (0, 1, 2, 3)
# Every way to move the four seats that keeps partners opposite each other.
_MOVES_OF_PAIRS: tuple[Moves, ...] = (
    _NO_MOVES,
    (2, 1, 0, 3),
    (0, 3, 2, 1),
    (2, 3, 0, 1),
    (1, 0, 3, 2),
    (3, 0, 1, 2),
    (1, 2, 3, 0),
    (3, 2, 1, 0),
)


def rename_players(revision: Revision, players: tuple[str, ...]) -> None:
    """Give a match other players. A pair's results go to the seats that have most of its names."""
    old = replace(revision.record, hands=list(revision.record.hands))
    moves = max(_MOVES_OF_PAIRS, key=lambda moves: _names_kept(old.players, players, moves))
    if moves != _NO_MOVES and any(rests_on_dealer(hand) or hand.cantes for hand in old.hands):
        raise refuse(ServeKind.seats_with_cards)
    revision.set_first_seating(players, _moved(old.dealer, moves))
    if old.start:
        revision.set_start(_by_new_pair(old.start, moves))
    if old.result:
        revision.set_result(_by_new_pair(old.result, moves))
    seated = players
    for index, hand in enumerate(old.hands):
        now = list(players)
        for seat in SEATS:
            if hand.players[seat] != old.players[seat]:  # somebody came in, and keeps that name
                now[moves[seat]] = hand.players[seat]
        renamed = replace(hand, players=tuple(now), swap=swaps_between(seated, now))
        revision.put(index, _with_seats_moved(renamed, moves))
        seated = renamed.players


def _names_kept(old: tuple[str, ...], new: tuple[str, ...], moves: Moves) -> int:
    return sum(name_key(old[seat]) == name_key(new[moves[seat]]) for seat in SEATS)


def _with_seats_moved(hand: HandRecord, moves: Moves) -> HandRecord:
    return replace(
        hand,
        dealer=_moved(hand.dealer, moves),
        winner=_moved(hand.winner, moves),
        last=_moved(hand.last, moves),
        renuncio=_moved(hand.renuncio, moves),
        bid=Bid(moves[hand.bid.seat], hand.bid.contract) if hand.bid else None,
        points=_by_new_pair(hand.points, moves) if hand.points else None,
    )


def _moved(seat: Seat | None, moves: Moves) -> Seat | None:
    if seat is None or seat == NOBODY:
        return seat
    return moves[seat]


def _by_new_pair(numbers: tuple[int, int], moves: Moves) -> tuple[int, int]:
    first, second = numbers
    pairs_changed_sides = pair_of(moves[0]) == 1
    return (second, first) if pairs_changed_sides else (first, second)
