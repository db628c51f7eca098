"""What beats a bid, as features of a layout that a player can picture."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ...game.bidding import Contract, for_tricks
from ...game.cantes import CANTE_CARDS
from ...game.cards import SUIT_CARDS, SUIT_OF, Cards, cards_in
from ...game.position import Position
from ...game.seats import SEATS, pair_of, partner_of
from ...game.view import View
from ..budgets import DANGER_LAYOUTS
from .odds import even_sample, opening
from .search import Search, winning_score

# How many layouts of each kind, won and lost, are enough to compare, and how many too few.
_ENOUGH = 300
_TOO_FEW = 8
# A feature must be this much more common where the bid loses than where it wins.
_LEAST_CONTRAST = 0.25
_MOST_DANGERS = 2


class Feature(NamedTuple):
    kind: Literal[
        "trumps", "card", "can_ruff", "length", "forty", "twenty", "partner_without_trumps"
    ]
    suit: int = 0
    n: int = 0  # the least number of cards for "trumps" and "length"; the card itself for "card"


class Danger(NamedTuple):
    feature: Feature
    among_lost: float
    among_won: float


def _features(layout: list[int], view: View, start: Position) -> Iterator[Feature]:
    if start.sits_out is None and not layout[partner_of(view.seat)] & SUIT_CARDS[view.trump]:
        yield Feature("partner_without_trumps")
    for seat in SEATS:
        if pair_of(seat) != pair_of(view.seat):
            yield from _rivals_features(layout[seat], view, start)


def _rivals_features(rival: Cards, view: View, start: Position) -> Iterator[Feature]:
    """The features of one rival's hand. Three trumps also count as two or more, and as one."""
    trumps = rival & SUIT_CARDS[view.trump]
    for count in range(1, trumps.bit_count() + 1):
        yield Feature("trumps", n=count)
    for suit, cards in enumerate(SUIT_CARDS):
        viewer_has_suit = bool(view.dealt & cards)
        length = (rival & cards).bit_count()
        if viewer_has_suit and length == 0 and trumps:
            yield Feature("can_ruff", suit=suit)
        if viewer_has_suit and suit != view.trump:
            for count in range(2, length + 1):
                yield Feature("length", suit=suit, n=count)
        has_cante = rival & CANTE_CARDS[suit] == CANTE_CARDS[suit]
        if has_cante and not for_tricks(start.bid):
            yield Feature("forty" if suit == view.trump else "twenty")
    for card in cards_in(rival):
        yield Feature("card", suit=SUIT_OF[card], n=card)


def find_dangers(
    view: View, contract: Contract, layouts: Iterable[list[int]] | None = None
) -> list[Danger]:
    """The few features that best tell the losing layouts from the rest.

    Without `layouts`, it draws an even sample of them.
    """
    start = opening(view, contract)
    search = Search(start, pair_of(view.seat))
    goal = winning_score(start)
    lost: list[set[Feature]] = []
    won: list[set[Feature]] = []
    for layout in layouts or even_sample(view, DANGER_LAYOUTS):
        search.deal(layout)
        same_result = won if search.reaches(goal) else lost
        if len(same_result) < _ENOUGH:
            same_result.append(set(_features(layout, view, start)))
        if len(lost) == _ENOUGH and len(won) == _ENOUGH:
            break
    return _most_telling(lost, won)


def _most_telling(lost: list[set[Feature]], won: list[set[Feature]]) -> list[Danger]:
    """Each danger is chosen from the layouts that have none of the earlier ones."""
    dangers: list[Danger] = []
    unexplained = lost
    safe = won
    while min(len(unexplained), len(safe)) >= _TOO_FEW and len(dangers) < _MOST_DANGERS:
        contrast = {
            feature: _share(feature, unexplained) - _share(feature, safe)
            for feature in sorted(set().union(*unexplained))
        }
        feature = max(contrast, key=contrast.__getitem__)
        if contrast[feature] < _LEAST_CONTRAST:
            break
        dangers.append(Danger(feature, _share(feature, lost), _share(feature, won)))
        unexplained = [features for features in unexplained if feature not in features]
        safe = [features for features in safe if feature not in features]
    return dangers


def _share(feature: Feature, layouts: list[set[Feature]]) -> float:
    return sum(feature in features for features in layouts) / len(layouts)
