"""The deals that fit a memory of a whole hand, and how many they are."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from math import factorial, prod
from typing import NamedTuple

from ..cards import DECK, DECK_SIZE, HAND_SIZE, Cards, union
from ..seats import SEATS
from .deal_finder import DealFinder, DealsOfPlays
from .memory import Clue, Memory
from .plays import COMPILED, STEPS_TO_FIND, TooOpenError, certain_cards, may_fit

_SLOWDOWN = 1 if COMPILED else 40
# One player's five cards leave 756,756 deals at most.
_MOST_LISTED = 800_000 // _SLOWDOWN
_STEPS_TO_LIST = 30_000_000 // _SLOWDOWN
_MOST_FROM_PLAYS = 300_000 // _SLOWDOWN
_STEPS_FROM_PLAYS = 15_000_000 // _SLOWDOWN
# A memory with fewer cards played than this leaves too many plays to go through.
_MANY_PLAYED = 8
_SAMPLE = 20_000 // _SLOWDOWN
_STEPS_TO_DRAW = 20_000_000 // _SLOWDOWN


class Deals(NamedTuple):
    # Every deal that fits, or an even sample of them. `hands_of` unpacks one.
    packed: "array[int]"
    listed: bool  # whether that is every deal
    total: int  # how many deals fit
    counted: bool  # otherwise `total` is estimated from the sample


def hands_of(deal: int) -> list[Cards]:
    hands = [deal >> (DECK_SIZE * seat) & DECK for seat in range(3)]
    return [*hands, DECK & ~union(hands)]


def some_deal_may_fit(memory: Memory, steps: int = STEPS_TO_FIND) -> bool:
    """False only if it is certain that no deal fits."""
    if not may_fit(memory, steps):
        return False
    # Only a clue that counts cards can rule out every deal of a play that fits.
    if memory.is_endgame or not memory.counting_clues:
        return True
    return not DealFinder(memory, steps).list_deals(most=0)


def fitting_deals(memory: Memory) -> Deals:
    """Every deal that fits, or a sample if they are too many.

    It raises TooOpenError if the deals are too hard to list, and too rare to draw.
    """
    if not may_fit(memory):
        return _all_of([])
    certain = certain_cards(memory)
    narrowed = replace(memory, clues=(*memory.clues, *map(Clue.held, SEATS, certain)))
    candidates = _ways_to_deal(certain)
    sample = None
    if candidates > _MOST_LISTED and memory.cards_played >= _MANY_PLAYED:
        of_plays = DealsOfPlays(narrowed, _STEPS_FROM_PLAYS, _MOST_FROM_PLAYS)
        if of_plays.list_deals():
            return _all_of(sorted(of_plays.deals))
    if candidates > _MOST_LISTED:
        sample = _sample(narrowed, candidates)
        if sample.total > _MOST_LISTED:
            return sample
    finder = DealFinder(narrowed, _STEPS_TO_LIST)
    if finder.list_deals(_MOST_LISTED):
        return _all_of(finder.deals)
    sample = sample or _sample(narrowed, candidates)
    if not sample.packed:
        raise TooOpenError
    return sample


def _all_of(deals: Sequence[int]) -> Deals:
    return Deals(array("q", deals), listed=True, total=len(deals), counted=True)


def _ways_to_deal(known: Sequence[Cards]) -> int:
    rooms = [HAND_SIZE - cards.bit_count() for cards in known]
    return factorial(sum(rooms)) // prod(map(factorial, rooms))


def _sample(memory: Memory, candidates: int) -> Deals:
    finder = DealFinder(memory, _STEPS_TO_DRAW)
    finder.draw_deals(_SAMPLE)
    total = round(candidates * len(finder.deals) / max(finder.draws, 1))
    every_deal_fits = not (memory.tricks or memory.cantes or memory.kept) and all(
        clue.names_its_cards for clue in memory.clues
    )
    return Deals(finder.deals, listed=False, total=total, counted=every_deal_fits)
