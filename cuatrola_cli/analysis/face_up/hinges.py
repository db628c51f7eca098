"""What a remembered bid hangs on: the facts that best part the deals that make it from the rest."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from ...game.bidding import for_tricks
from ...game.cantes import CANTE_CARDS
from ...game.cards import DECK, HAND_SIZE, RANK_CARDS, SUIT_CARDS, Cards, cards_in, mask_of, union
from ...game.fitting.memory import Clue
from ...game.position import Position
from ...game.seats import PAIRS, SEATS, Seat, partner_of
from .deal_sets import DealSet, DealSets

_MOST_HINGES = 3
# A hinge is told only if it clears up this share of the doubt that there was at first.
_LEAST_GAIN = 0.05
_HIGH_CARDS = union(RANK_CARDS[:3])


class Share(NamedTuple):
    """A number of deals, and in how many of them the bid is made."""

    made: int
    deals: int

    @property
    def is_mixed(self) -> bool:
        return 0 < self.made < self.deals

    @property
    def doubt(self) -> float:
        """How evenly the deals are split: 0 if the bid is made in all of them, or in none.

        This is Gini's impurity, weighted by the number of deals.
        """
        return self.made * (self.deals - self.made) / self.deals if self.deals else 0.0


class Condition(NamedTuple):
    """A clue that is true of its player or, with `or_partner`, of either of the pair."""

    clue: Clue
    or_partner: bool = False
    with_a_trump: bool = False  # that player also held a trump


class Hinge(NamedTuple):
    condition: Condition
    share: Share  # of the deals in which it is true, and no earlier hinge's condition is


class Hinges(NamedTuple):
    in_order: list[Hinge]
    otherwise: Share


class BestQuestion(NamedTuple):
    """A question about one player's cards. Its answer adds one of two clues to the memory."""

    yes: Clue

    @property
    def no(self) -> Clue:
        return self.yes.opposite()


class Explainer:
    """Finds the facts about the cards that decide whether a bid is made.

    `made` is the set of deals in which it is made, when play begins from `start`.
    """

    def __init__(self, sets: DealSets, made: DealSet, start: Position) -> None:
        self._sets = sets
        self._made = made
        self._start = start

    def hinges(self) -> Hinges:
        """Each hinge is the condition that explains most of what the earlier ones leave."""
        candidates = self._distinct(self._conditions())
        remaining = self._sets.everything
        least_gain = _LEAST_GAIN * self._share(remaining).doubt
        hinges: list[Hinge] = []
        while candidates and len(hinges) < _MOST_HINGES and self._share(remaining).is_mixed:
            merits = {
                condition: self._merit(deals, remaining) for condition, deals in candidates.items()
            }
            best = max(merits, key=merits.__getitem__)
            gain, _purity = merits[best]
            if gain < least_gain:
                break
            hinges.append(Hinge(best, self._share(candidates[best] & remaining)))
            remaining &= ~candidates[best]
        return Hinges(hinges, self._share(remaining))

    def best_question(self, skip: Collection[BestQuestion]) -> BestQuestion | None:
        """The question that would settle most, about a small card only if no other helps."""
        trumps = SUIT_CARDS[self._start.trump]
        for cards in (_HIGH_CARDS | trumps, DECK):
            gains = {
                question: self._gain(self._sets.where(question.yes), self._sets.everything)
                for question in self._questions(cards)
                if question not in skip
            }
            if any(gains.values()):
                return max(gains, key=gains.__getitem__)
        return None

    def _share(self, deals: DealSet) -> Share:
        return Share((deals & self._made).bit_count(), deals.bit_count())

    def _gain(self, deals: DealSet, among: DealSet) -> float:
        """How much doubt is cleared up by parting `among` into `deals` and the rest."""
        inside = self._share(among & deals)
        outside = self._share(among ^ (among & deals))
        whole = Share(inside.made + outside.made, inside.deals + outside.deals)
        # Rounded, so that a condition and its opposite gain the same.
        return round(whole.doubt - inside.doubt - outside.doubt, 6)

    def _merit(self, deals: DealSet, among: DealSet) -> tuple[float, float]:
        """A key to rank a condition by: how much doubt it clears, then how little its deals keep.

        A condition and its opposite clear the same doubt, so the second figure chooses between
        them.
        """
        return self._gain(deals, among), -self._share(among & deals).doubt

    def _seats(self) -> list[Seat]:
        """The seats, with any that sits out last, since the first of two equal facts is told."""
        return sorted(SEATS, key=lambda seat: seat == self._start.sits_out)

    def _questions(self, single_cards: Cards) -> Iterator[BestQuestion]:
        for seat in self._seats():
            for suit in SUIT_CARDS:
                yield BestQuestion(Clue(seat, suit, least=1, most=HAND_SIZE))
            for card in cards_in(single_cards):
                yield BestQuestion(Clue.held(seat, 1 << card))
            if not for_tricks(self._start.bid) and seat != self._start.sits_out:
                for both in CANTE_CARDS:
                    yield BestQuestion(Clue.held(seat, both))

    def _conditions(self) -> Iterator[Condition]:
        for seat in self._seats():
            yield from self._conditions_on(seat)
        for seat in PAIRS:
            if self._start.sits_out not in (seat, partner_of(seat)):
                for condition in self._conditions_on(seat):
                    yield condition._replace(or_partner=True)

    def _conditions_on(self, seat: Seat) -> Iterator[Condition]:
        """The simplest come first."""
        for card in cards_in(DECK):
            yield Condition(Clue.held(seat, 1 << card))
        for suit in SUIT_CARDS:
            yield Condition(Clue.lacked(seat, suit))
            for two in combinations(cards_in(suit), 2):
                yield Condition(Clue.held(seat, mask_of(two)))
            for least in range(1, HAND_SIZE):
                yield Condition(Clue(seat, cards=suit, least=least, most=HAND_SIZE))
            if suit != SUIT_CARDS[self._start.trump] and seat != self._start.sits_out:
                yield Condition(Clue.lacked(seat, suit), with_a_trump=True)
        for card in cards_in(DECK):
            yield Condition(Clue.lacked(seat, 1 << card))

    def _distinct(self, conditions: Iterable[Condition]) -> dict[Condition, DealSet]:
        """Each condition with the deals in which it is true.

        A condition that is true in every deal, or in none, is left out. So is one that is true in
        just the same deals as an earlier one.
        """
        by_deals: dict[DealSet, Condition] = {}
        for condition in conditions:
            deals = self._where(condition, condition.clue.seat)
            if condition.or_partner:
                deals |= self._where(condition, partner_of(condition.clue.seat))
            if deals not in (0, self._sets.everything):
                by_deals.setdefault(deals, condition)
        return {condition: deals for deals, condition in by_deals.items()}

    def _where(self, condition: Condition, seat: Seat) -> DealSet:
        deals = self._sets.where(condition.clue._replace(seat=seat))
        if condition.with_a_trump:
            trumps = SUIT_CARDS[self._start.trump]
            deals &= self._sets.where(Clue(seat, trumps, least=1, most=HAND_SIZE))
        return deals
