"""The fair view of a choice: each card's chance over the layouts that fit."""

from collections import Counter
from typing import NamedTuple

from ..game.cards import CardId, cards_in
from ..game.position import Position
from ..game.seats import pair_of
from .best_play import after_card, side_of, winning_score
from .layout_counts import Question, count_exactly, count_reaching, goals_reached, mean_interval
from .layouts import Layouts, Space


class FairView(NamedTuple):
    layouts: int  # how many were solved
    possible: int
    exact: bool
    won: dict[CardId, int]
    tied: dict[CardId, int]
    # Half the 95% interval of each card's chance less that of the card played.
    margins: dict[CardId, float]

    def chance(self, card: CardId) -> float:
        """A tie is halfway between winning and losing, as it is on the marker."""
        return (self.won[card] + self.tied[card] / 2) / self.layouts


class Effort(NamedTuple):
    """Every layout is solved where that is no more work than the sample."""

    sample: int | None
    # How many times quicker a layout is when all are taken in order, in the compiled search.
    exact_bonus: int = 1

    def sample_for(self, layouts: Layouts) -> int | None:
        if self.sample is None or layouts.count <= self.sample * self.exact_bonus:
            return None
        return self.sample


def fair_view(position: Position, played: CardId, layouts: Layouts, effort: Effort) -> FairView:
    mover, sample = position.to_play, effort.sample_for(layouts)
    side = side_of(position) if position.bid else pair_of(mover)
    size = sample or layouts.count
    drawn = list(layouts.sample(sample or 0))
    # With no bid a hand can be tied, so there are two goals: not to lose, and to win.
    goals = [winning_score(position)] if position.bid else [0, 1]
    reached, results = {}, {}
    for card in cards_in(position.legal()):
        question = Question(after_card(position, card), side, goals)
        if sample is None:
            spaces = [_after(space, mover, card) for space in layouts.spaces]
            reached[card] = count_exactly(question, Layouts(spaces))
        else:
            for layout in drawn:
                layout[mover] = question.position.held[mover]
            results[card] = goals_reached(question, drawn)
            reached[card] = count_reaching(results[card], goals)
    won = {card: n[-1] if side == pair_of(mover) else size - n[-1] for card, n in reached.items()}
    tied = {card: n[0] - n[-1] for card, n in reached.items()}
    margins = {c: _margin(results[c], results[played], len(goals)) if sample else 0.0 for c in won}
    return FairView(size, layouts.count, sample is None, won, tied, margins)


def _after(space: Space, mover: int, card: CardId) -> Space:
    known = (
        held & ~(1 << card) if seat == mover else held for seat, held in enumerate(space.known)
    )
    return space._replace(known=tuple(known))


def _margin(first: list[int], second: list[int], goals: int) -> float:
    """Both cards meet the same layouts, so only those where they differ add doubt."""
    differences = Counter(a - b for a, b in zip(first, second, strict=True))
    return (
        mean_interval(
            [(value, differences[value]) for value in range(-goals, goals + 1)], len(first)
        )
        / goals
    )
