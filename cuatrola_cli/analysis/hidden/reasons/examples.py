"""Likely layouts in which two cards end differently, each with both lines played out."""

from typing import NamedTuple

from ....game.cantes import Cante, cante_points
from ....game.cards import CardId, Cards
from ....game.position import Position, Trick
from ....game.seats import Pair, pair_of, partner_of
from ....game.view import View
from ...budgets import REASONS, seconds_a_move
from ...face_up.best_play import best_line, evaluate
from ..layouts.beliefs import scattered
from ..layouts.inference import likely_layouts, read_table, worth_by_grade
from ..layouts.self_play import SelfPlay
from ..weighing.renaming import Renaming


class BySide(NamedTuple):
    ours: int
    theirs: int


class PlayedOut(NamedTuple):
    """One line of play, from the trick on the table until the hand is decided."""

    tricks: tuple[Trick, ...]
    cantes: tuple[Cante, ...]
    points: BySide
    tricks_won: BySide
    gain: int  # on the marker

    def renamed(self, names: Renaming) -> "PlayedOut":
        return self._replace(
            tricks=tuple(map(names.trick, self.tricks)), cantes=tuple(map(names.cante, self.cantes))
        )


class Example(NamedTuple):
    held: tuple[Cards, ...]
    best: PlayedOut
    worse: PlayedOut
    gap: float  # how much more the best card is worth in this layout; negative if it does worse

    def renamed(self, names: Renaming) -> "Example":
        return self._replace(
            held=names.hands(self.held),
            best=self.best.renamed(names),
            worse=self.worse.renamed(names),
        )


def examples_of(view: View, best: CardId, worse: CardId, seed: int = 0) -> list[Example]:
    """The layouts are played as the evaluator plays them, so their gaps add up to its gap."""
    position, beliefs = read_table(view)
    side = pair_of(view.seat)
    worth = worth_by_grade(view, position)
    table = SelfPlay(position, side, beliefs, worth)
    affordable = int(REASONS.seconds / seconds_a_move(view, modelled=False) / 2)
    examples = []
    for number, layout in enumerate(likely_layouts(view, min(REASONS.most, affordable), seed)):
        luck = scattered(seed * REASONS.most + number)
        best_worth = worth[table.play_out(layout, luck, best)]
        best_cards = table.last_line()
        worse_worth = worth[table.play_out(layout, luck, worse)]
        worse_cards = table.last_line()
        if best_worth == worse_worth:
            continue
        if position.sits_out is not None:
            layout[position.sits_out] = 0
        examples.append(
            Example(
                held=tuple(layout),
                best=_played_out(position, layout, best_cards, side),
                worse=_played_out(position, layout, worse_cards, side),
                gap=best_worth - worse_worth,
            )
        )
        if len(examples) == REASONS.least:
            break
    return examples


def _played_out(start: Position, held: list[Cards], cards: list[CardId], side: Pair) -> PlayedOut:
    """Replay the cards of a play-out. It stops once the rest is settled, so best play ends it."""
    now = start.copy()
    now.held = list(held)
    now.may_sing = False
    tricks = []
    cantes = []
    outcome = now.outcome()
    while outcome is None:
        if not cards:
            cards = list(best_line(now, evaluate(now).score).cards)
        if now.cante_options():
            cantes.append(_sing(now))
        card = cards.pop(0)
        seats = now.order
        laid = (*now.table, card)
        now.play(card)
        if not now.table:
            tricks.append(Trick(now.tricks_played, seats, cards=laid, winner=now.to_play))
        outcome = now.outcome()
    return PlayedOut(
        tricks=tuple(tricks),
        cantes=tuple(cantes),
        points=BySide(ours=now.points[side], theirs=now.points[1 - side]),
        tricks_won=BySide(ours=now.tricks[side], theirs=now.tricks[1 - side]),
        gain=outcome.marker[side] - outcome.marker[1 - side],
    )


def _sing(now: Position) -> Cante:
    """Sing as a play-out does: the cante of the player on lead goes before the partner's."""
    options = now.cante_options()
    own = [(seat, suit) for seat, suit in options if seat != partner_of(now.to_play)]
    seat, suit = (own or options)[0]
    now.sing(suit)
    points = cante_points(suit, now.trump)
    return Cante(trick=now.tricks_played, seat=seat, pair=pair_of(seat), suit=suit, points=points)
