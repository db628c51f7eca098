"""The layouts that fit what the player in turn could know."""

from collections.abc import Sequence
from itertools import pairwise

from ..game.cantes import CANTE_CARDS
from ..game.cards import Cards, cards_in
from ..game.position import Position
from ..game.seats import SEATS, Seat, pair_of
from ..referee.holdings import union
from ..referee.ruling import HandRuling
from .layouts import Layouts, Space
from .moments import Moment


def fitting_layouts(ruling: HandRuling, history: Sequence[Moment]) -> Layouts:
    """For whoever is to play at the last moment. Every card before it must be legal.

    A player knows their own cards, the card shown, the cards played, what the duties
    revealed and what the cantes did. Bids, and not singing, are taken to reveal nothing.
    """
    positions = [moment.after_cante() for moment in history]
    now = positions[-1]
    viewer, out = now.to_play, now.sits_out
    held = [ruling.held[seat] if seat == out else now.held[seat] for seat in SEATS]
    hidden = union(held) & ~held[viewer]
    space = Space.seen_by(viewer, held[viewer], hidden, [cards.bit_count() for cards in held])

    public = union([CANTE_CARDS[suit] for suit in now.sung])
    if ruling.record.shown is not None:
        public |= 1 << ruling.record.shown
    for seat in space.seats:
        space = space.giving(seat, held[seat] & public)
    for position, moment in zip(positions[:-1], history, strict=False):
        assert moment.card is not None
        space = space.without(position.to_play, _ruled_out(position, moment.card, hidden))

    spaces = [space]
    for seat, cards in sorted(_without_the_forty(positions, held)):
        spaces = [part for whole in spaces for part in _not_all(whole, seat, cards)]
    return Layouts(spaces)


def _ruled_out(position: Position, card: int, hidden: Cards) -> Cards:
    """The cards with which playing this one would have been a renuncio."""
    played = 1 << card
    return sum(1 << c for c in cards_in(hidden) if not position.legal(played | 1 << c) & played)


def _without_the_forty(
    positions: Sequence[Position], held: Sequence[Cards]
) -> set[tuple[Seat, Cards]]:
    """A 20 shows that neither partner had an unsung 40: (seat, cards that it does not all hold)."""
    found = set()
    forty, unplayed = CANTE_CARDS[positions[0].trump], union(held)
    for before, position in pairwise(positions):
        if position.sung == before.sung or position.trump in position.sung:
            continue
        for seat in SEATS:
            singing = pair_of(seat) == pair_of(position.to_play) and seat != position.sits_out
            # Of the two cards, those played since must have come from this seat.
            if singing and not forty & ~unplayed & ~position.held[seat]:
                found.add((seat, forty & unplayed))
    return found


def _not_all(space: Space, seat: Seat, cards: Cards) -> list[Space]:
    """Spaces, which do not overlap, for the ways in which a seat lacks one of the cards."""
    if cards & ~space.hidden & ~space.known[seat]:
        return [space]
    parts = []
    for card in cards_in(cards & space.hidden):
        parts.append(space.without(seat, 1 << card))
        space = space.giving(seat, 1 << card)
    return parts
