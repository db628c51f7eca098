"""The decisions in a played hand: each call, and each real choice of a card or a cante."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...game.cards import HAND_SIZE, SUITS, Suit
from ...game.moves import CARDS, DECLINE, Call, Move, Sing
from ...game.position import Position
from ...game.seats import SEATS, Seat, pair_of
from ...game.transcript import Moment, Transcript
from ...game.view import View
from ..face_up.best_play import after_card


class Decision(NamedTuple):
    seat: Seat
    move: Move
    stage: int  # 0 for a call, and otherwise the number of the trick in play or about to be led
    after: int  # how many recorded cards came before it
    view: View | None  # None where the record does not show what the player had seen
    unsung: Suit | None = None  # the cante that the player let go, and never sang


class LivePlay(NamedTuple):
    """The recorded cards up to the trick that decides the hand, or up to the first renuncio."""

    moments: list[Moment]
    renuncio: Moment | None


class Stop(NamedTuple):
    """The first thing that a record leaves unknown, after which no choice can be judged."""

    trick: int
    seat: Seat | None  # whose card in that trick is unknown; None for a cante after it


def live_play(hand: Transcript) -> LivePlay:
    moments: list[Moment] = []
    for moment in hand.moments():
        if moment.card is None or moment.position.outcome():
            break
        if moment.position.broken_duty(moment.card):
            return LivePlay(moments, renuncio=moment)
        moments.append(moment)
    return LivePlay(moments, renuncio=None)


def seats_known(hand: Transcript) -> list[Seat]:
    """The players of whom every card is known."""
    size = HAND_SIZE - hand.start.tricks_played
    return [seat for seat in SEATS if hand.held[seat].bit_count() >= size]


def all_cards_known(hand: Transcript) -> bool:
    """Whether every card in play is known. The cards of a player who sits out are not in play."""
    return set(hand.start.order) <= set(seats_known(hand))


def position_to_sing(moments: Sequence[Moment], after: int) -> Position | None:
    """The position before any cante, if `after` cards end a trick that allows one."""
    if after == 0 or moments[after].position.table:
        return None
    previous = moments[after - 1]
    assert previous.card is not None
    position = after_card(previous.after_cante(), previous.card)
    return position if position.cante_options() else None


def stop_in(hand: Transcript) -> Stop | None:
    """Where the play of a hand stops being known, if a choice may lie beyond that."""
    play = live_play(hand)
    if all_cards_known(hand) and hand.outcome is None:
        return None  # the hand is still being played
    unsure_after = _first_trick_with_unsure_cante(hand)
    if unsure_after is not None and unsure_after < hand.tricks[-1].number:
        return Stop(trick=unsure_after, seat=None)
    *_, last = hand.moments()
    position = last.position
    only_last_trick_left = position.tricks_played >= HAND_SIZE - 1
    if play.renuncio or position.outcome() or only_last_trick_left:
        return None
    return Stop(trick=position.tricks_played + 1, seat=position.to_play)


def decisions_in(hand: Transcript, seats: Collection[Seat]) -> list[Decision]:
    """The decisions of these players, in the order of play, as far as their cards are known."""
    moments = live_play(hand).moments
    unsure_after = _first_trick_with_unsure_cante(hand)
    if unsure_after is not None:
        moments = [moment for moment in moments if moment.position.tricks_played < unsure_after]
    plays = [*_cantes(hand, moments), *_cards(hand, moments)]
    plays.sort(key=lambda decision: decision.after)
    wanted = set(seats) & set(seats_known(hand))
    return [decision for decision in (*_calls(hand), *plays) if decision.seat in wanted]


def view_before_card(hand: Transcript, seat: Seat, after: int) -> View | None:
    """What a player knew after so many cards. None for an endgame whose earlier cards are lost."""
    if hand.gone is None:
        return None
    view = hand.view(seat, after)
    if all_cards_known(hand) or hand.cante_orders is None:
        return view
    # With no cantes listed and some hands unknown, a cante may have been sung unrecorded.
    return replace(view, silence_heard=False)


def _first_trick_with_unsure_cante(hand: Transcript) -> int | None:
    """The first trick that may have been followed by a cante whose singer or trick is not known."""
    if all_cards_known(hand):
        return None
    pair_that_sang = {cante.suit: cante.pair for cante in hand.cantes}
    unsure_suits = {*hand.unplaced, *(cante.suit for cante in hand.cantes if cante.trick is None)}
    for trick in hand.tricks:
        if trick.winner is None:
            break
        winners = pair_of(trick.winner)
        if any(pair_that_sang.get(suit, winners) == winners for suit in unsure_suits):
            return trick.number
    return None


def _calls(hand: Transcript) -> Iterator[Decision]:
    if hand.is_endgame or hand.dealer is None:
        return
    for place, contract in enumerate(hand.calls):
        view = hand.view_to_speak(place)
        # Everybody saw the card shown, so without it only the dealer's view is known.
        view_is_known = hand.shown is not None or view.seat == hand.dealer
        if view_is_known and Call(contract) in view.legal_moves:
            yield Decision(view.seat, Call(contract), stage=0, after=0, view=view)


def _cards(hand: Transcript, moments: Sequence[Moment]) -> Iterator[Decision]:
    for after, moment in enumerate(moments):
        position = moment.position
        if moment.card is not None and position.legal().bit_count() > 1:
            yield Decision(
                position.to_play,
                CARDS[moment.card],
                stage=position.tricks_played + 1,
                after=after,
                view=view_before_card(hand, position.to_play, after),
            )


def _cantes(hand: Transcript, moments: Sequence[Moment]) -> Iterator[Decision]:
    """Each cante that was never sung, at its first chance, and each choice between two 20s."""
    if hand.cante_orders is not None:
        return  # the referee worked the cantes out, so nobody is known to have chosen
    sung_after = {cante.trick: cante for cante in hand.cantes}
    never_sung = set(range(len(SUITS))) - {cante.suit for cante in hand.cantes} - set(hand.unplaced)
    for after in range(len(moments)):
        position = position_to_sing(moments, after)
        if position is None:
            continue
        sung = sung_after.get(position.tricks_played)
        if sung is None:
            missed = [(seat, suit) for seat, suit in position.cante_options() if suit in never_sung]
            if missed:
                seat, suit = missed[0]
                never_sung.remove(suit)
                yield _cante(hand, position, after, seat, DECLINE)._replace(unsung=suit)
        elif sung.seat is not None and len(_suits_to_sing(position, sung.seat)) > 1:
            yield _cante(hand, position, after, sung.seat, Sing(sung.suit))


def _suits_to_sing(position: Position, seat: Seat) -> tuple[Suit, ...]:
    return tuple(suit for singer, suit in position.cante_options() if singer == seat)


def _cante(hand: Transcript, position: Position, after: int, seat: Seat, move: Move) -> Decision:
    trick = position.tricks_played
    view = view_before_card(hand, seat, after)
    if view is not None:
        earlier = tuple(cante for cante in view.cantes if cante.trick != trick)
        view = replace(view, cantes=earlier, may_sing=_suits_to_sing(position, seat))
    return Decision(seat, move, stage=trick + 1, after=after, view=view)
