"""A played hand with the cards face up: what each card cost, and where the hand changed sides."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.bidding import Contract, run_bidding
from ...game.cards import CardId, Suit
from ...game.outcome import Outcome
from ...game.position import Position
from ...game.seats import Seat, mano_of, pair_of
from ...game.transcript import Transcript
from ..face_up.best_play import (
    Value,
    after_card,
    best_for,
    card_value,
    card_values,
    evaluate,
    side_of,
)
from .decisions import live_play, position_to_sing


def gain_of(outcome: Outcome, seat: Seat) -> int:
    """The marker points that a player's pair scores, less the other pair's."""
    return outcome.marker[pair_of(seat)] - outcome.marker[1 - pair_of(seat)]


class SolvedCard(NamedTuple):
    """A card played where another was legal too, with the value of each legal card."""

    after: int  # how many recorded cards came before it
    position: Position
    card: CardId
    values: dict[CardId, Value]

    @property
    def seat(self) -> Seat:
        return self.position.to_play

    @property
    def best(self) -> Value:
        return best_for(self.seat, self.position, list(self.values.values()))

    @property
    def best_cards(self) -> list[CardId]:
        return [card for card, value in self.values.items() if value.as_good_as(self.best)]

    @property
    def cost(self) -> int:
        """What the card gave away: tricks in a Cuatrola or Quintola, and else points of lead."""
        lost = self.best.value - self.values[self.card].value
        if pair_of(self.seat) != side_of(self.position):
            lost = -lost
        return max(lost, 0)

    @property
    def changes_sides(self) -> bool:
        return self.best.outcome.winner != self.values[self.card].outcome.winner

    @property
    def marker_cost(self) -> int:
        return gain_of(self.best.outcome, self.seat) - self.gain_with(self.card)

    def gain_with(self, card: CardId) -> int:
        return gain_of(self.values[card].outcome, self.seat)


class CanteSlip(NamedTuple):
    """A moment when singing nothing, or the other 20, changed who wins under best play."""

    trick: int
    pair: int
    after: int


class SolvedHand(NamedTuple):
    opening: Value
    cards: list[SolvedCard]
    cante_slips: list[CanteSlip]

    @property
    def turns(self) -> list[SolvedCard]:
        """The cards on which the hand changed sides."""
        return [card for card in self.cards if card.changes_sides]

    def card_at(self, after: int) -> SolvedCard:
        return next(card for card in self.cards if card.after == after)


def solve_hand(hand: Transcript) -> SolvedHand:
    """Solve each choice of a hand in which every card in play is known."""
    moments = live_play(hand).moments
    cards = []
    slips = []
    for after, moment in enumerate(moments):
        assert moment.card is not None
        if moment.position.legal().bit_count() > 1:
            values = card_values(moment.position)
            cards.append(SolvedCard(after, moment.position, moment.card, values))
        if to_sing := position_to_sing(moments, after):
            # An open cante is valued at its best, so the two are compared after the next card.
            possible = card_value(to_sing, moment.card)
            actual = evaluate(after_card(moment.after_cante(), moment.card))
            if possible.outcome.winner != actual.outcome.winner:
                slips.append(CanteSlip(to_sing.tricks_played, pair_of(to_sing.to_play), after))
    return SolvedHand(evaluate(hand.start), cards, slips)


def opening_after_calls(hand: Transcript, calls: Sequence[Contract]) -> Position:
    """The opening lead of the same deal, had these been the calls."""
    assert hand.dealer is not None
    bid, _struck = run_bidding(calls, mano_of(hand.dealer, hand.start.rules))
    return hand.opening_under(bid)


def position_after_cante(hand: Transcript, after: int, suit: Suit | None) -> Position:
    """The position after so many cards, had this suit been sung then. None is for no cante."""
    position = position_to_sing(live_play(hand).moments, after)
    assert position is not None
    if suit is None:
        position.may_sing = False
    else:
        position.sing(suit)
    return position
