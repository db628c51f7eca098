"""Choices from hands that the house plays, and a large fresh sample to judge them by."""

import random
from collections.abc import Iterator, Sequence
from itertools import count, islice

from cuatrola_cli import Card, Hand
from cuatrola_cli.analysis.hidden.house_player import club, expert
from cuatrola_cli.analysis.hidden.weighing.samples import Sample, swing_of
from cuatrola_cli.analysis.intervals import share_interval
from cuatrola_cli.analysis.workers import Workers
from cuatrola_cli.game.moves import Move
from cuatrola_cli.game.rules import CHOICES, DEFAULT_RULES, Rules
from cuatrola_cli.game.view import View

FRESH_SEED = 77
_CHOICES_A_HAND = 2


def rules_from(arguments: Sequence[str]) -> Rules:
    """The rules that words like `first_lead=bidder` ask for."""
    settings = {}
    for argument in arguments:
        key, text = argument.split("=")
        settings[key] = next(choice for choice in CHOICES[key] if str(choice).lower() == text)
    return DEFAULT_RULES.changed(settings)


def card_choices(name: str, size: int | None) -> Iterator[View]:
    """So many views with more than one legal card, or no end of them. The name seeds the deals."""
    return islice(_endless_choices(name), size)


def _endless_choices(name: str) -> Iterator[View]:
    for number in count():
        hand = Hand.deal(f"{name} {number}")
        views = []
        while hand.turn is not None:
            view = hand.view(hand.turn)
            if len(view.legal_moves) > 1 and isinstance(view.legal_moves[0], Card):
                views.append(view)
            player = expert if view.bidding else club
            hand.push(player(view, number))
        yield from random.Random(number).sample(views, min(len(views), _CHOICES_A_HAND))


def shortfalls(view: View, best: Move, moves: set[Move], layouts: int) -> dict[Move, float]:
    """How far each move is behind the best when played out, in points of the hand."""
    if moves <= {best}:
        return {best: 0.0}
    sample = Sample(view, hidden=True, seed=FRESH_SEED, workers=Workers(1))
    sample.grow(sorted({best, *moves}, key=view.legal_moves.index), layouts)
    return {move: 100 * sample.gap(best, move).size / swing_of(view, move) for move in moves}


def share_text(some: float, size: int) -> str:
    """A count out of a sample, as a percentage with its 95% interval."""
    low, high = share_interval(some, size)
    return f"{some:.0f} of {size}: {some / size:.1%} ({low:.1%} to {high:.1%})"
