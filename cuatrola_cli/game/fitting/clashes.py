"""Why nothing fits a memory: the fewest of its facts that cannot all be true."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..cards import DECK, cards_in
from ..seats import SEATS, Seat, turn_order
from .deals import some_deal_may_fit
from .memory import Clue, HeardCante, KeptCard, Memory, RememberedTrick

# There is a search for each fact, so each is short. One that gives up only keeps its fact in.
_STEPS = 10_000


class TrickFact(NamedTuple):
    number: int
    trick: RememberedTrick


Fact = Clue | TrickFact | HeardCante | KeptCard


def clashing_facts(memory: Memory) -> list[Fact]:
    """Facts that cannot all be true, with none to spare. No deal must fit the memory."""
    memory = _with_known_leaders(memory)
    facts = _facts_of(memory)
    # Late tricks go first, since a search is quickest where nothing is known of the end.
    for fact in reversed(facts.copy()):
        others = facts.copy()
        others.remove(fact)
        if _still_clash(memory, others):
            facts = others
    for index, fact in enumerate(facts):
        if isinstance(fact, TrickFact):
            _forget_idle_cards(memory, facts, index, fact)
    return _with_each_hand_as_one(facts)


def _with_known_leaders(memory: Memory) -> Memory:
    """Name the players of each trick whose leader the deal and earlier tricks make certain.

    The clash can then be told without those earlier tricks.
    """
    tricks = list(memory.tricks)
    for index, trick in enumerate(memory.tricks):
        leaders = list(_possible_leaders(memory, tricks[:index]))
        if len(leaders) == 1:
            [leader] = leaders
            players = tuple(trick.players(turn_order(leader, memory.sits_out)))
            tricks[index] = RememberedTrick(trick.options, players, leader=leader)
    return replace(memory, tricks=tuple(tricks))


def _possible_leaders(memory: Memory, earlier: list[RememberedTrick]) -> Iterator[Seat]:
    any_play = replace(memory, cantes=(), kept=(), excused=tuple(SEATS))
    for seat in turn_order(memory.leader, memory.sits_out):
        leads = RememberedTrick((DECK,), leader=seat)
        if some_deal_may_fit(replace(any_play, tricks=(*earlier, leads)), _STEPS):
            yield seat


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


def _forget_idle_cards(memory: Memory, facts: list[Fact], index: int, fact: TrickFact) -> None:
    """Forget each card of one trick, if the facts clash without it."""
    for place in range(len(fact.trick.options)):
        options = list(fact.trick.options)
        options[place] = DECK
        vaguer = TrickFact(fact.number, fact.trick._replace(options=tuple(options)))
        facts[index] = vaguer
        if _still_clash(memory, facts):
            fact = vaguer
    facts[index] = fact


def _still_clash(memory: Memory, facts: list[Fact]) -> bool:
    tricks = [RememberedTrick((DECK,) * len(trick.options)) for trick in memory.tricks]
    for fact in facts:
        if isinstance(fact, TrickFact):
            tricks[fact.number - 1] = fact.trick
    only_these = replace(
        memory,
        clues=tuple(fact for fact in facts if isinstance(fact, Clue)),
        tricks=tuple(tricks),
        cantes=tuple(fact for fact in facts if isinstance(fact, HeardCante)),
        kept=tuple(fact for fact in facts if isinstance(fact, KeptCard)),
    )
    return not some_deal_may_fit(only_these, _STEPS)


def _with_each_hand_as_one(facts: list[Fact]) -> list[Fact]:
    held: dict[Seat, int] = {}
    others = []
    for fact in facts:
        if isinstance(fact, Clue) and fact.names_its_cards:
            held[fact.seat] = held.get(fact.seat, 0) | fact.cards
        else:
            others.append(fact)
    return [*(Clue.held(seat, cards) for seat, cards in held.items()), *others]
