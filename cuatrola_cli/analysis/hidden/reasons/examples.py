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
from ..layouts.inference import beliefs_of, worth_by_grade
from ..layouts.self_play import SelfPlay


class PlayedOut(NamedTuple):
    """From the trick on the table until the hand is decided. Pairs of figures have the player's first."""

    tricks: tuple[Trick, ...]
    cantes: tuple[Cante, ...]
    points: tuple[int, int]
    tricks_won: tuple[int, int]
    gain: int  # on the marker


class Example(NamedTuple):
    held: tuple[Cards, ...]
    best: PlayedOut
    worse: PlayedOut
    gap: float  # what the best card is worth more, here; it may be less


def examples_of(view: View, best: CardId, worse: CardId, seed: int = 0) -> list[Example]:
    """Played as the evaluator plays them, so their gaps add up to the gap between the two cards."""
    position, beliefs, _ = beliefs_of(view)
    worth, side = worth_by_grade(view, position), pair_of(view.seat)
    beliefs.seed(scattered(seed))
    layouts = beliefs.sample(
        min(REASONS.most, int(REASONS.seconds / seconds_a_move(view, False) / 2))
    )
    table, found = SelfPlay(position, side, beliefs, worth), list[Example]()
    for number, layout in enumerate(layouts):
        worths, lines = [], []
        for card in (best, worse):
            worths.append(
                worth[table.play_out(layout, scattered(seed * REASONS.most + number), card)]
            )
            lines.append(list(table.line[: table.length]))
        if worths[0] != worths[1]:
            held = tuple(0 if at == position.sits_out else own for at, own in enumerate(layout))
            first, second = (_played_out(position, held, line, side) for line in lines)
            found.append(Example(held, first, second, worths[0] - worths[1]))
            if len(found) == REASONS.least:
                break
    return found


def _played_out(
    start: Position, held: tuple[Cards, ...], cards: list[CardId], side: Pair
) -> PlayedOut:
    now, tricks, cantes = start.copy(), list[Trick](), list[Cante]()
    now.held, now.may_sing = list(held), False
    while (outcome := now.outcome()) is None:
        # Self-play stops once the rest is settled.
        cards = cards or best_line(now, evaluate(now).score).cards
        if options := now.cante_options():
            seat, suit = min(options, key=lambda cante: cante[0] == partner_of(now.to_play))
            cantes.append(
                Cante(now.tricks_played, seat, pair_of(seat), suit, cante_points(suit, now.trump))
            )
            now.sing(suit)
        order, laid = now.order, (*now.table, cards[0])
        now.play(cards.pop(0))
        if not now.table:
            tricks.append(Trick(now.tricks_played, order, laid, now.to_play))
    points, won = ((tally[side], tally[1 - side]) for tally in (now.points, now.tricks))
    gain = outcome.marker[side] - outcome.marker[1 - side]
    return PlayedOut(tuple(tricks), tuple(cantes), points, won, gain)
