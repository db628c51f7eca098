"""Adding up one pair's pile, when the other pair has the rest of the deck."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.cantes import LAST_CANTE_TRICK
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, CardId, points_in
from ..game.outcome import Outcome, outcome_by_points
from ..game.rules import Rules
from ..problems.problem import refuse
from ..records.notation import distinct


class Tally(NamedTuple):
    """The count for one answer to who took the last trick. Pair 0 owns the pile."""

    took_last: bool
    points: tuple[int, int]
    outcome: Outcome


class PileCount(NamedTuple):
    cards: Sequence[CardId]
    cantes: Sequence[int]
    their_cantes: Sequence[int]
    # Empty for three-card tricks: then the other pile is not the rest of the deck.
    tallies: list[Tally]
    took_last: bool | None


def count_pile(
    cards: Sequence[CardId],
    took_last: bool | None,
    cantes: Sequence[int],
    their_cantes: Sequence[int],
    rules: Rules,
    size: int = 4,
) -> PileCount:
    pile = distinct(cards)
    tricks, odd = divmod(len(cards), size)
    if odd or tricks > HAND_SIZE:
        raise refuse("pile_size", n=len(cards), size=size)
    sung = [*cantes, *their_cantes]
    if len(sung) > LAST_CANTE_TRICK or sung.count(40) > 1:
        raise refuse("count_cantes")
    # Nobody sings after the last trick, and whoever took it has a trick.
    possible = [
        last
        for last in (True, False)
        if len(cantes) <= tricks - last and len(their_cantes) <= HAND_SIZE - tricks - (not last)
    ]
    if not possible:
        raise refuse("count_cantes")
    if took_last is not None:
        if took_last not in possible:
            raise refuse("count_last")
        possible = [took_last]
    tallies = []
    for last in possible if size == 4 else ():
        ours = points_in(pile) + sum(cantes) + LAST_TRICK_POINTS * last
        theirs = points_in(DECK) + LAST_TRICK_POINTS + sum(sung) - ours
        outcome = outcome_by_points((ours, theirs), int(not last), None, rules)
        assert outcome is not None
        tallies.append(Tally(last, (ours, theirs), outcome))
    settled = possible[0] if len(possible) == 1 else None
    return PileCount(cards, cantes, their_cantes, tallies, settled)
