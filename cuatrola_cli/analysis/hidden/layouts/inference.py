"""From what one player has seen and heard to their beliefs about the other cards."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ....game.bidding import Contract
from ....game.cantes import CANTE_CARDS, Cante, cante_points
from ....game.cards import DECK, HAND_SIZE, Cards, mask_of
from ....game.moves import Call, Move, Sing
from ....game.position import Position
from ....game.seats import SEATS, pair_of, turn_order
from ....game.view import View
from ....problems import AnalysisKind, refuse
from ...face_up.lookups import REYES
from ...face_up.search import Search
from ..model.bidding_habits import likelihoods
from ..model.stakes import gains_by_grade, stakes_in
from .beliefs import FORGETS, NOBODY, Beliefs, scattered

Layout = list[Cards]  # the cards that each seat still holds


class Outlook(NamedTuple):
    position: Position
    beliefs: Beliefs  # ready to draw layouts from
    possible: int  # how many layouts fit


def outlook_of(view: View, listens: bool = True) -> Outlook:
    """A player who does not listen reads nothing into calls, or into cantes not sung."""
    position, beliefs = read_table(view, listens)
    possible = beliefs.look_from(view.seat, view.held)
    if not possible:
        raise refuse(AnalysisKind.no_layout_fits)
    return Outlook(position, beliefs, possible)


def likely_layouts(view: View, size: int, seed: int = 0, listens: bool = True) -> list[Layout]:
    beliefs = outlook_of(view, listens).beliefs
    beliefs.seed(scattered(seed))
    return beliefs.sample(size)


def read_table(view: View, listens: bool = True) -> tuple[Position, Beliefs]:
    """The position now, and what the whole table believes in it."""
    beliefs = _beliefs_at_start(view, listens)
    sung_after = {cante.trick: cante for cante in view.cantes}
    for position, next_card in zip(view.positions(), (*view.plays, None), strict=True):
        search = Search(position, 0)
        cante = None if position.table else sung_after.get(position.tricks_played)
        is_yet_to_sing = next_card is None and bool(view.may_sing)
        if cante:
            singer = NOBODY if cante.seat is None else cante.seat
            beliefs.hear(search, CANTE_CARDS[cante.suit] & REYES, singer)
        elif position.may_sing and view.silence_heard and not is_yet_to_sing:
            beliefs.hear_silence(search)
            position.may_sing = False
        if next_card is not None:
            beliefs.watch(search, next_card)
    return position, beliefs


def beliefs_after(view: View, calls: Sequence[Contract]) -> Beliefs:
    """What the table believes after these calls, before the first card."""
    likelihood = array("f")
    for of_one_seat in likelihoods(view, calls):
        likelihood += of_one_seat
    highest_first = sorted(zip(calls, turn_order(view.mano), strict=False), reverse=True)
    bidders = tuple(seat for call, seat in highest_first if call > Contract.NONE)
    beliefs = Beliefs(view.trump, [HAND_SIZE] * 4, likelihood=likelihood, bidders=bidders)
    _show_dealers_card(view, beliefs)
    return beliefs


def _beliefs_at_start(view: View, listens: bool) -> Beliefs:
    """What the table believes before the first of the view's plays."""
    earlier = view.earlier
    if listens and not earlier:
        return beliefs_after(view, view.calls)
    start = next(view.positions())
    sizes = [HAND_SIZE - start.tricks_played] * 4
    if start.sits_out is not None:
        sizes[start.sits_out] = HAND_SIZE
    gone = earlier.gone if earlier else 0
    beliefs = Beliefs(view.trump, sizes, gone, forgets=FORGETS if listens else 1.0)
    _show_dealers_card(view, beliefs)
    if earlier:
        for seat, cards in enumerate(earlier.revealed):
            beliefs.show(seat, cards)
    return beliefs


def _show_dealers_card(view: View, beliefs: Beliefs) -> None:
    if view.shown is not None and view.dealer is not None:
        beliefs.show(view.dealer, 1 << view.shown.id)


def cards_played(view: View) -> Cards:
    """Every card played so far, with those on the table."""
    before_the_endgame = view.earlier.gone if view.earlier else 0
    return mask_of(view.plays) | before_the_endgame


def cards_unseen(view: View) -> Cards:
    """The cards that the other three still hold."""
    return DECK & ~view.held & ~cards_played(view)


def after_cante(view: View, move: Move) -> View:
    """The view once the player has sung, or declined to."""
    if not isinstance(move, Sing):
        return replace(view, may_sing=())
    cante = Cante(
        trick=view.position().tricks_played,
        seat=view.seat,
        pair=pair_of(view.seat),
        suit=move.suit,
        points=cante_points(move.suit, view.trump),
    )
    return replace(view, cantes=(*view.cantes, cante), may_sing=())


def if_nobody_raises(view: View, call: Call) -> View:
    """The view once the player has made this call, and those after them have passed."""
    passes = [Contract.NONE] * (len(SEATS) - len(view.calls) - 1)
    return replace(view, calls=(*view.calls, call.contract, *passes))


def worth_by_grade(view: View, position: Position) -> list[float]:
    """What each way for the hand to end is worth to the viewer's pair."""
    stakes = stakes_in(view, view.seat)
    return [stakes.worth(gain) for gain in gains_by_grade(position.bid, view.rules)]
