"""What a ruling on recorded tricks says of the cantes: sung, false, open or missed."""

from collections.abc import Sequence

from ..game.cantes import Cante, suits_held
from ..game.cards import Cards
from ..game.position import Position
from ..game.seats import SEATS
from .cante_judge import CanteJudge
from .cante_plans import best_plans, chances_in, missed_cantes
from .draft import Draft
from .holdings import complete_last_hand, hand_sizes
from .piles import singer_needed
from .readings import Reading, enter_cantes, surely_held


def settle_cantes(
    draft: Draft, start: Position, readings: Sequence[Reading], gone: Cards | None
) -> None:
    """Enter the cantes in the ruling, with the cards that they show in their singers' hands.

    `gone` is the cards of an endgame's earlier tricks, or None where they are not known.
    """
    if draft.record.cantes is None:
        chances = chances_in(draft.tricks)
        draft.cantes = best_plans(start, chances)[0]
        if chances:
            draft.remark("cantes_worked_out" if draft.cantes else "no_cantes_found")
        return
    held = surely_held(readings)
    if held != draft.held:
        if gone is not None:
            complete_last_hand(held, hand_sizes(start.tricks_played, start.sits_out), gone)
        draft.held = held
        start.held = [0 if seat == start.sits_out else held[seat] for seat in SEATS]
    recorded = start.tricks_played + sum(trick.winner is not None for trick in draft.tricks)
    chosen = readings
    if len(readings) > 1 and not draft.partly_known():
        chosen = _sung_first(draft, readings, recorded)
    enter_cantes(draft, chosen, recorded)
    if start.tricks_played:
        _carry_earlier(draft, start, chosen)
    for missed in _surely_missed(draft, start, readings, gone):
        draft.remark("cante_missed", cante=missed)


def _sung_first(draft: Draft, readings: Sequence[Reading], recorded: int) -> list[Reading]:
    """Known cards are replayed, so each cante takes the first trick that it can have followed."""

    def tricks(reading: Reading) -> dict[int, int]:
        return {index: cante.trick or 0 for index, cante in reading.good.items()}

    def unrecorded(numbers: dict[int, int]) -> int:
        return sum(number > recorded for number in numbers.values())

    first = min(map(tricks, readings), key=unrecorded)
    chosen = [reading for reading in readings if tricks(reading) == first]
    if any(len({reading.good[index].pair for reading in chosen}) > 1 for index in first):
        raise singer_needed(draft, chosen)
    return chosen


def _carry_earlier(draft: Draft, start: Position, readings: Sequence[Reading]) -> None:
    """Add to an endgame's start the cantes that its piles cover."""
    good = readings[0].good.values()
    early = {cante.suit for cante in good if (cante.trick or 0) <= start.tricks_played}
    for cante in draft.cantes:
        if cante.suit in early:
            start.points[cante.pair] += cante.points
            start.sung |= {cante.suit}


def _surely_missed(
    draft: Draft, start: Position, readings: Sequence[Reading], gone: Cards | None
) -> list[Cante]:
    if suits_held(start.held) <= {cante.suit for cante in draft.cantes}:
        return []
    chances = chances_in(draft.tricks)
    first, *others = (
        missed_cantes(start, chances, list(reading.good.values())) for reading in readings
    )
    missed = [cante for cante in first if all(cante in other for other in others)]
    if not missed or start.trump in suits_held(start.held) | start.sung:
        return missed
    # No 20 could be sung while the pair held an unseen 40.
    judge = CanteJudge(start, draft.held, gone or 0, draft.tricks)
    by_number = {chance.number: chance for chance in chances}
    return [
        cante
        for cante in missed
        if not judge.may_hold(draft.held, by_number[cante.trick or 0], start.trump)
    ]
