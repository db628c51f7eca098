"""Whether a bid could be made, over every deal that fits what is remembered."""

import random
from array import array
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from ...game.bidding import for_tricks
from ...game.cards import HAND_SIZE, CardId, Cards, cards_in
from ...game.fitting.deals import Deals, fitting_deals, hands_of
from ...game.fitting.memory import Memory
from ...game.fitting.plays import certain_cards, certain_start
from ...game.position import Position
from ..budgets import SLOWDOWN
from ..workers import Progress, no_progress
from .best_play import BestLine, best_line, card_value, evaluate, side_of
from .deal_sets import DealSets, with_bit_set
from .hinges import BestQuestion, Explainer, Hinges, Share
from .search import Search, winning_score

# The work allowed, in leads searched, and what it takes just to lay a deal out.
_MOST_LEADS = 30_000_000 // SLOWDOWN
_LEADS_A_DEAL = 5
_PILOT = 400 // SLOWDOWN
_MOST_SAMPLED = 20_000
_PARTS = 50
_MADE_BIT = 0


class ExampleDeal(NamedTuple):
    """One of the deals that fit, and a line of best play on it."""

    held: Sequence[Cards]
    start: Position
    line: BestLine
    is_made: bool


class MemoryAnswer(NamedTuple):
    start: Position  # the opening lead, with no cards in the hands
    fits: int
    counted: bool  # otherwise `fits` is an estimate
    exact: bool  # whether every deal that fits was solved, and not a sample
    # Of the deals that were solved. With no bid, "made" means that pair 0 wins.
    share: Share
    # In how many of them the bid is still made after each lead, if the bidder's leads are known.
    leads: dict[CardId, int]
    # The opening lead at the table, whoever made it, and in how many the bid is made after it.
    lead_played: CardId | None
    made_after_it: int
    hinges: Hinges
    question: BestQuestion | None
    example: ExampleDeal

    @property
    def verdict(self) -> Literal["yes", "no", "depends"]:
        if not self.exact or self.share.is_mixed:
            return "depends"
        return "yes" if self.share.made else "no"

    def of_all_deals(self, solved: int) -> int:
        """A number of the deals that were solved, scaled up to all that fit."""
        return round(solved * self.fits / self.share.deals)


class NothingFitsError(Exception):
    """No deal fits the memory."""


def solve_deals(
    memory: Memory,
    start: Position,
    progress: Progress = no_progress,
    skip: Collection[BestQuestion] = (),
) -> MemoryAnswer:
    """Solve the deals that fit from `start`, an opening lead under any contract.

    The questions in `skip` are not asked. It raises NothingFitsError, or TooOpenError.
    """
    progress(0, _PARTS)
    deals = fitting_deals(memory)
    if not deals.packed:
        raise NothingFitsError
    leads = _bidders_leads(memory, start, deals)
    chosen = _as_many_as_time_allows(deals.packed, start, leads)
    outcomes = _solve_each(chosen, start, leads, progress)
    made = with_bit_set(outcomes, _MADE_BIT)
    share = Share(made.bit_count(), len(chosen))
    after_lead = {card: with_bit_set(outcomes, _bit_of(card, leads)).bit_count() for card in leads}
    hinges = Hinges([], share)
    question = None
    if share.is_mixed:
        explainer = Explainer(DealSets(chosen), made, start)
        hinges = explainer.hinges()
        question = explainer.best_question(skip)
    lead_played = _lead_played(memory, start)
    made_after_it = 0
    if lead_played in after_lead:
        made_after_it = after_lead[lead_played]
    elif lead_played is not None:
        made_after_it = _made_after(lead_played, chosen, start)
    return MemoryAnswer(
        start=start,
        fits=deals.total,
        counted=deals.counted,
        exact=deals.listed and len(chosen) == deals.total,
        share=share,
        leads=after_lead,
        lead_played=lead_played,
        made_after_it=made_after_it,
        hinges=hinges,
        question=question,
        example=_example(start, chosen, outcomes, after_lead),
    )


def _lead_played(memory: Memory, start: Position) -> CardId | None:
    """The opening lead, if it is certain and was made against or for the bid being solved."""
    if start.bid is None or start.bid != memory.bid:
        return None
    played = certain_start(memory)
    return played[0] if played else None


def _made_after(lead: CardId, deals: "array[int]", start: Position) -> int:
    search = Search(start, side_of(start))
    search.play(lead)
    return sum(search.outcomes(deals, winning_score(start), []))


def _bit_of(lead: CardId, leads: Sequence[CardId]) -> int:
    """The bit of an outcome that says whether the bid is made after this lead."""
    return 1 + leads.index(lead)


def _bidders_leads(memory: Memory, start: Position, deals: Deals) -> list[CardId]:
    """The bidder's five cards, if the bidder leads and they are all known."""
    seat = start.to_play
    if start.bid is None or start.bid.seat != seat:
        return []
    cards = hands_of(deals.packed[0])[seat] if deals.total == 1 else certain_cards(memory)[seat]
    return cards_in(cards) if cards.bit_count() == HAND_SIZE else []


def _as_many_as_time_allows(
    deals: "array[int]", start: Position, leads: list[CardId]
) -> "array[int]":
    """All the deals, or a random sample if a trial on a few shows that they take too long."""
    # For tricks, with a player out, so many deals are alike that the search is always quick.
    if len(deals) <= _PILOT or (for_tricks(start.bid) and start.sits_out is not None):
        return deals
    rng = random.Random(0)
    search = Search(start, side_of(start))
    search.outcomes(_sample(deals, _PILOT, rng), winning_score(start), leads)
    leads_a_deal = _LEADS_A_DEAL * (1 + len(leads)) + search.leads / _PILOT
    affordable = int(_MOST_LEADS / leads_a_deal)
    if affordable >= len(deals):
        return deals
    return _sample(deals, min(affordable, _MOST_SAMPLED), rng)


def _sample(deals: "array[int]", size: int, rng: random.Random) -> "array[int]":
    return array("q", [deals[index] for index in rng.sample(range(len(deals)), size)])


def _solve_each(
    deals: "array[int]", start: Position, leads: list[CardId], progress: Progress
) -> bytearray:
    search = Search(start, side_of(start))
    outcomes = bytearray()
    for part in range(1, _PARTS + 1):
        some = deals[len(outcomes) : len(deals) * part // _PARTS]
        outcomes += search.outcomes(some, winning_score(start), leads)
        progress(part, _PARTS)
    return outcomes


def _example(
    start: Position, deals: "array[int]", outcomes: bytearray, after_lead: dict[CardId, int]
) -> ExampleDeal:
    """A deal in which the bid is made, and with the best lead, if there is any such deal."""
    lead = None
    bit = _MADE_BIT
    if any(after_lead.values()):
        lead = max(after_lead, key=after_lead.__getitem__)
        bit = _bit_of(lead, list(after_lead))
    index = _some_index(outcomes, bit)
    held = hands_of(deals[index])
    position = Position(held, start.trump, start.to_play, start.bid, start.rules)
    value = evaluate(position) if lead is None else card_value(position, lead)
    line = best_line(position, value.score, lead)
    return ExampleDeal(held, position, line, is_made=bool(outcomes[index]))


def _some_index(outcomes: bytearray, bit: int) -> int:
    """The index of an outcome that has this bit set, or else of any outcome.

    The search starts at a random place, since the first deals in order are far from typical.
    """
    middle = random.Random(0).randrange(len(outcomes))
    for index in chain(range(middle, len(outcomes)), range(middle)):
        if outcomes[index] >> bit & 1:
            return index
    return middle
