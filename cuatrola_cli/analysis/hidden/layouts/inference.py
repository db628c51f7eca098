"""From what one player has seen and heard to their beliefs about the other cards."""

from array import array
from collections.abc import Sequence
from dataclasses import replace

from ....game.bidding import Contract
from ....game.cantes import CANTE_CARDS, Cante, cante_points
from ....game.cards import HAND_SIZE
from ....game.moves import Move, Sing
from ....game.position import Position
from ....game.seats import SEATS, pair_of, turn_order
from ....game.view import View
from ....problems import AnalysisKind, refuse
from ...face_up.search import Search
from ..model.bidding_habits import likelihoods, stakes_in
from ..model.stakes import gains_by_grade
from .beliefs import FORGETS, Beliefs


def beliefs_after(view: View, calls: Sequence[Contract]) -> Beliefs:
    """Before the first card."""
    likelihood = array("f")
    for seats_own in likelihoods(view, calls):
        likelihood += seats_own
    spoken = zip(calls, turn_order(view.mano), strict=False)
    bidders = tuple(seat for call, seat in sorted(spoken, reverse=True) if call > Contract.NONE)
    beliefs = Beliefs(view.trump, [HAND_SIZE] * 4, 0, likelihood, bidders)
    _show_dealers_card(view, beliefs)
    return beliefs


def _show_dealers_card(view: View, beliefs: Beliefs) -> None:
    if view.shown is not None and view.dealer is not None:
        beliefs.show(view.dealer, 1 << view.shown.id)


def read_table(view: View, listens: bool = True) -> tuple[Position, Beliefs]:
    """The position now, and the beliefs. One who does not listen ignores calls and silences."""
    start, earlier = next(view.positions()), view.earlier
    if listens and not earlier:
        beliefs = beliefs_after(view, view.calls)
    else:
        sizes = [HAND_SIZE - start.tricks_played * (seat != start.sits_out) for seat in SEATS]
        gone = earlier.gone if earlier else 0
        beliefs = Beliefs(view.trump, sizes, gone, forgets=FORGETS if listens else 1.0)
        _show_dealers_card(view, beliefs)
        for seat, cards in enumerate(earlier.revealed if earlier else ()):
            beliefs.show(seat, cards)
    sung_after = {cante.trick: cante for cante in view.cantes}
    for position, card in zip(view.positions(), (*view.plays, None), strict=True):
        search = Search(position, 0)
        cante = None if position.table else sung_after.get(position.tricks_played)
        if cante:
            both = CANTE_CARDS[cante.suit]
            beliefs.hear(search, both & -both, -1 if cante.seat is None else cante.seat)
        elif position.may_sing and view.silence_heard and not (card is None and view.may_sing):
            beliefs.hear_silence(search)
            position.may_sing = False
        if card is not None:
            beliefs.watch(search, card)
    return position, beliefs


def beliefs_of(view: View, listens: bool = True) -> tuple[Position, Beliefs, int]:
    """The position, beliefs that are ready to draw from, and how many layouts fit."""
    position, beliefs = read_table(view, listens)
    possible = beliefs.look_from(view.seat, view.held)
    if not possible:
        raise refuse(AnalysisKind.no_layout_fits)
    return position, beliefs, possible


def after_cante(view: View, move: Move) -> View:
    """The view once the player has sung, or declined to."""
    if not isinstance(move, Sing):
        return replace(view, may_sing=())
    points = cante_points(move.suit, view.trump)
    cante = Cante(view.position().tricks_played, view.seat, pair_of(view.seat), move.suit, points)
    return replace(view, cantes=(*view.cantes, cante), may_sing=())


def worth_by_grade(view: View, position: Position) -> list[float]:
    """What each way for the hand to end is worth to the viewer's pair."""
    stakes = stakes_in(view, view.seat)
    return [stakes.worth(gain) for gain in gains_by_grade(position.bid, view.rules)]
