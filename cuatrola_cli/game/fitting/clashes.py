"""Why nothing fits a memory: the fewest of its facts that cannot all be true."""

from dataclasses import replace
from typing import NamedTuple

from ..cards import DECK, cards_in
from .deals import some_deal_may_fit
from .memory import Clue, HeardCante, KeptCard, Memory, RememberedTrick


class TrickFact(NamedTuple):
    number: int
    trick: RememberedTrick


Fact = Clue | TrickFact | HeardCante | KeptCard


def clashing_facts(memory: Memory) -> list[Fact]:
    """Facts of which no one can be left out and the rest still clash. No deal must fit."""
    facts = _facts_of(memory)
    for fact in list(facts):
        others = list(facts)
        others.remove(fact)
        if not some_deal_may_fit(_with_only(memory, others)):
            facts = others
    return _joined(facts)


def _facts_of(memory: Memory) -> list[Fact]:
    """Each named card is a fact by itself, so that only those that matter are told."""
    facts: list[Fact] = []
    for clue in memory.clues:
        if clue.names_its_cards:
            facts += [Clue.held(clue.seat, 1 << card) for card in cards_in(clue.cards)]
        else:
            facts.append(clue)
    facts += [TrickFact(index + 1, trick) for index, trick in enumerate(memory.tricks)]
    return [*facts, *memory.cantes, *memory.kept]


def _with_only(memory: Memory, facts: list[Fact]) -> Memory:
    tricks = [RememberedTrick((DECK,) * len(trick.options)) for trick in memory.tricks]
    for fact in facts:
        if isinstance(fact, TrickFact):
            tricks[fact.number - 1] = fact.trick
    return replace(
        memory,
        clues=tuple(fact for fact in facts if isinstance(fact, Clue)),
        tricks=tuple(tricks),
        cantes=tuple(fact for fact in facts if isinstance(fact, HeardCante)),
        kept=tuple(fact for fact in facts if isinstance(fact, KeptCard)),
    )


def _joined(facts: list[Fact]) -> list[Fact]:
    """The facts, with the cards of each player as one."""
    held: dict[int, int] = {}
    others = []
    for fact in facts:
        if isinstance(fact, Clue) and fact.names_its_cards:
            held[fact.seat] = held.get(fact.seat, 0) | fact.cards
        else:
            others.append(fact)
    return [*(Clue.held(seat, cards) for seat, cards in held.items()), *others]
