"""A played hand with the cards face up: what each card cost, and where the hand changed sides."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.cards import CardId
from ...game.outcome import Outcome
from ...game.position import Position
from ...game.seats import Seat, pair_of
from ...game.transcript import Moment, Transcript
from ..face_up.best_play import (
    Value,
    after_card,
    best_for,
    card_value,
    card_values,
    evaluate,
    side_of,
)


class Choice(NamedTuple):
    """A card played where another was legal too."""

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
        """In points of lead, or tricks."""
        lost = self.best.value - self.values[self.card].value
        return max(lost if pair_of(self.seat) == side_of(self.position) else -lost, 0)

    @property
    def changes_sides(self) -> bool:
        return self.best.outcome.winner != self.values[self.card].outcome.winner

    @property
    def marker_cost(self) -> int:
        played = self.values[self.card].outcome
        return gain_of(self.best.outcome, self.seat) - gain_of(played, self.seat)


class CanteSlip(NamedTuple):
    """Singing nothing, or the other 20, changed who wins under best play."""

    trick: int
    pair: int
    after: int


def gain_of(outcome: Outcome, seat: Seat) -> int:
    return outcome.marker[pair_of(seat)] - outcome.marker[1 - pair_of(seat)]


def last_turn(choices: Sequence[Choice]) -> Choice | None:
    """The last card on which the hand changed sides."""
    return next((choice for choice in reversed(choices) if choice.changes_sides), None)


def live_moments(hand: Transcript) -> tuple[list[Moment], Moment | None]:
    """The recorded cards until the bid is decided, and the renuncio that ends them, if one does."""
    history: list[Moment] = []
    for moment in hand.moments():
        if moment.card is None or moment.position.outcome():
            break
        if moment.position.broken_duty(moment.card):
            return history, moment
        history.append(moment)
    return history, None


def face_up_choices(hand: Transcript) -> list[Choice]:
    return [
        Choice(after, moment.position, moment.card, card_values(moment.position))
        for after, moment in enumerate(live_moments(hand)[0])
        if moment.card is not None and moment.position.legal().bit_count() > 1
    ]


def trick_won(history: Sequence[Moment], after: int) -> Position | None:
    """The position before any cante, if this many cards end a trick that allows one."""
    if not after or history[after].position.table:
        return None
    previous = history[after - 1]
    assert previous.card is not None
    won = after_card(previous.after_cante(), previous.card)
    return won if won.cante_options() else None


def cante_slips(history: Sequence[Moment]) -> list[CanteSlip]:
    slips = []
    for after, moment in enumerate(history):
        if (won := trick_won(history, after)) and moment.card is not None:
            # Where the cante is open the card is valued under the best one, so compare after it.
            could = card_value(won, moment.card)
            did = evaluate(after_card(moment.after_cante(), moment.card))
            if could.outcome.winner != did.outcome.winner:
                slips.append(CanteSlip(won.tricks_played, pair_of(won.to_play), after))
    return slips
