"""The plays that fit a memory: whether there is one, all of them, and what they share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..cards import CardId, Cards, cards_in, union
from ..seats import SEATS, Seat
from . import walk
from .memory import Clue, Memory, RememberedTrick
from .play_collector import PlayCollector
from .walk import Walk

# Work is limited in steps and never by the clock, so an answer is the same on every machine.
COMPILED = not walk.__file__.endswith(".py")
STEPS_TO_FIND = 1_000_000 if COMPILED else 200_000
# Each card that may be certain has a search of its own, which therefore gets fewer steps.
_STEPS_A_CARD = 30_000
_STEPS_TO_COLLECT = 2_000_000 if COMPILED else 1_000_000
_MOST_GROUPS = 5000


class TooOpenError(Exception):
    """The memory leaves more plays than there is time to try."""


class Play(NamedTuple):
    """The remembered tricks with every card filled in, as one list in the order of play."""

    cards: Sequence[CardId]
    seats: Sequence[Seat]

    def slots_as_written(self, memory: Memory) -> list[list[int]]:
        """For each card of each trick, as the memory lists them, its index in this play."""
        slots = []
        for index, trick in enumerate(memory.tricks):
            first = index * memory.trick_size
            order = self.seats[first : first + memory.trick_size]
            slots.append([first + order.index(seat) for seat in trick.players(order)])
        return slots


class PlayGroup(NamedTuple):
    first: Play
    # For each card of the play, all that it is in any play of the group.
    options: Sequence[Cards]


class PlayGroups(NamedTuple):
    groups: list[PlayGroup]
    complete: bool  # otherwise there were too many plays, and these are only some


def find_play(memory: Memory, steps: int = STEPS_TO_FIND) -> Play | None:
    """One play that fits, or None if there is none. It raises TooOpenError if it cannot tell."""
    search = Walk(memory, steps)
    if search.find():
        return Play(search.card[: memory.cards_played], search.seat[: memory.cards_played])
    if search.gave_up:
        raise TooOpenError
    return None


def may_fit(memory: Memory, steps: int = STEPS_TO_FIND) -> bool:
    """False only if it is certain that no play fits."""
    try:
        return find_play(memory, steps) is not None
    except TooOpenError:
        return True


def all_plays(memory: Memory, merge: bool) -> PlayGroups:
    """The plays that fit, each in a group of its own unless they are to `merge`.

    Merged plays have the same winners, points, chances to sing and renuncios.
    """
    collector = PlayCollector(memory, _STEPS_TO_COLLECT, merge, _MOST_GROUPS)
    collector.collect()
    found = zip(collector.first_cards, collector.first_seats, collector.slot_cards, strict=True)
    groups = [PlayGroup(Play(cards, seats), options) for cards, seats, options in found]
    return PlayGroups(groups, complete=not collector.gave_up)


def certain_cards(memory: Memory) -> list[Cards]:
    """The cards that each seat holds in every deal that fits."""
    held = [memory.known_cards(seat) for seat in SEATS]
    search = Walk(memory, STEPS_TO_FIND)
    if not search.find():
        return held
    possible = search.found_may_hold
    for seat in SEATS:
        # A card that another seat may hold in the play just found is hardly ever certain.
        others = union(possible[other] for other in SEATS if other != seat)
        for card in cards_in(possible[seat] & ~others & ~held[seat]):
            without = replace(memory, clues=(*memory.clues, Clue.lacked(seat, 1 << card)))
            if not may_fit(without, _STEPS_A_CARD):
                held[seat] |= 1 << card
    return held


def certain_start(memory: Memory) -> list[CardId]:
    """The cards played, up to the first that is not the same in every play that fits."""
    try:
        play = find_play(memory)
    except TooOpenError:
        return []
    if play is None:
        return []
    written = play.slots_as_written(memory)
    for slot, card in enumerate(play.cards):
        index = slot // memory.trick_size
        tricks = list(memory.tricks)
        tricks[index] = _without(tricks[index], written[index].index(slot), card)
        if may_fit(replace(memory, tricks=tuple(tricks)), _STEPS_A_CARD):
            return list(play.cards[:slot])
    return list(play.cards)


def _without(trick: RememberedTrick, place: int, card: CardId) -> RememberedTrick:
    options = list(trick.options)
    options[place] &= ~(1 << card)
    return trick._replace(options=tuple(options))
