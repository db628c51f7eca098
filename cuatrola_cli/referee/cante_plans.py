"""The cantes that the known cards allow: to work them out, or to point out one that was missed."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.cantes import Cante, cante_may_follow, cante_points, singable, suits_held
from ..game.cards import Cards, Suit, mask_of
from ..game.position import Position, Trick
from ..game.seats import Pair, pair_of


class CanteChance(NamedTuple):
    """The end of a trick: which pair may sing, and the cards known to be played by then."""

    number: int
    pair: Pair | None  # None where the record stops before the trick ends
    played: Cards


def chances_in(tricks: Sequence[Trick]) -> list[CanteChance]:
    chances = []
    played = 0
    for trick in tricks:
        if trick.winner is not None:
            played |= mask_of(trick.cards)
            chances.append(CanteChance(trick.number, pair_of(trick.winner), played))
    return chances


def _options(start: Position, chance: CanteChance, sung: frozenset[Suit]) -> list[Cante]:
    if chance.pair is None or not cante_may_follow(chance.number):
        return []
    held = [cards & ~chance.played for cards in start.held]
    return [
        Cante(chance.number, seat, chance.pair, suit, cante_points(suit, start.trump))
        for seat, suit in singable(held, chance.pair, start.trump, sung)
    ]


def best_plans(start: Position, chances: Sequence[CanteChance]) -> list[list[Cante]]:
    """Every order of singing that gives each pair most."""
    plans: list[list[Cante]] = [[]]
    if not suits_held(start.held):
        return plans
    for chance in chances:
        plans = [longer for plan in plans for longer in _extended(start, chance, plan)]
    # The pairs never compete for a cante, so the best total is the best for each.
    most = max(map(_points, plans))
    return [plan for plan in plans if _points(plan) == most]


def _points(plan: Sequence[Cante]) -> int:
    return sum(cante.points for cante in plan)


def _extended(start: Position, chance: CanteChance, plan: list[Cante]) -> list[list[Cante]]:
    sung = start.sung | {cante.suit for cante in plan}
    return [[*plan, option] for option in _options(start, chance, sung)] or [plan]


def missed_cantes(
    start: Position, chances: Sequence[CanteChance], sung: Sequence[Cante]
) -> list[Cante]:
    """Cantes that could have been sung besides those that were."""
    used_tricks = {cante.trick for cante in sung}
    used_suits = {cante.suit for cante in sung}
    missed: list[Cante] = []
    for chance in chances:
        if chance.number in used_tricks:
            continue
        before = {cante.suit for cante in (*sung, *missed) if (cante.trick or 0) < chance.number}
        for option in _options(start, chance, start.sung | before):
            if option.suit not in used_suits:
                missed.append(option)
                break
    return missed
