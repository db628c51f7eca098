"""Choices from hands that the house plays, and a large fresh sample to judge them by."""

import random
from collections.abc import Iterator, Sequence
from itertools import count, islice

from cuatrola_cli import Card, Hand
from cuatrola_cli.analysis.hidden.house_player import club, expert
from cuatrola_cli.analysis.hidden.weighing.samples import Sample, swing_of
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.game.moves import Move
from cuatrola_cli.game.rules import CHOICES, DEFAULT_RULES, Rules
from cuatrola_cli.game.view import View

_FRESH_SEED = 77


def rules_from(arguments: Sequence[str]) -> Rules:
    """From words like `first_lead=bidder`."""
    settings = dict(argument.split("=") for argument in arguments)
    return DEFAULT_RULES.changed(
        {
            key: next(c for c in CHOICES[key] if str(c).lower() == text)
            for key, text in settings.items()
        }
    )


def _choices(name: str) -> Iterator[View]:
    for number in count():
        hand, views = Hand.deal(f"{name} {number}"), []
        while not hand.over:
            view = hand.view(hand.turn or 0)
            if len(view.legal_moves) > 1 and isinstance(view.legal_moves[0], Card):
                views.append(view)
            hand.push((expert if view.bidding else club)(view, number))
        yield from random.Random(number).sample(views, min(len(views), 2))


def card_choices(name: str, size: int | None) -> Iterator[View]:
    """Views with more than one legal card, two from a hand."""
    return islice(_choices(name), size)


def shortfalls(view: View, best: Move, moves: set[Move], layouts: int) -> dict[Move, float]:
    """In points of the hand, how far each move is behind `best` when played out."""
    if moves <= {best}:
        return {best: 0.0}
    sample = Sample(view, True, True, _FRESH_SEED, Workers(1))
    sample.grow(sorted({best, *moves}, key=view.legal_moves.index), layouts)
    return {move: 100 * sample.gap(best, move).size / swing_of(view, move) for move in moves}
