"""Why the best card beats another: the event whose layouts account for most of the gap."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import get_args

from ....game.cantes import cante_points
from ....game.cards import DECK_SIZE, SUIT_OF, CardId, cards_in
from ....game.moves import Card, Move, Sing
from ....game.seats import SEATS, Seat, pair_of
from ....game.view import View
from ...budgets import CARD_REASON_LAYOUTS
from ...face_up.search import Search
from ..layouts.inference import Layout, likely_layouts
from ..weighing.twins import FAIR_SHARE
from .card_events import events_in
from .examples import Example, examples_of
from .kinds import CardCause, Reason

# An event is the cause if its layouts have this share of the gap, and are this share of those
# in which the best card gains, and are not too few.
_MOST = 0.65
_FEWEST_LAYOUTS = 10
# A bid shows a card that it makes this likely, and that was no more than this likely without it.
_SHOWN = 0.88
_UNSHOWN = 0.6


def card_reasons(view: View, best: Move, worse: Move) -> list[Reason]:
    if isinstance(best, Sing):
        points = cante_points(best.suit, view.trump)
        if isinstance(worse, Sing):
            return [Reason("other_cante_first", suit=best.suit, points=points)]
        return [Reason("cante_unsung", suit=best.suit, points=points)]
    assert isinstance(best, Card)
    assert isinstance(worse, Card)
    examples = examples_of(view, best.id, worse.id)
    reason = main_cause(view, best.id, worse.id, examples)
    layouts = likely_layouts(view, CARD_REASON_LAYOUTS)
    better_face_up = _share_better_face_up(view, best.id, worse.id, layouts)
    if reason is None:
        if better_face_up < FAIR_SHARE:
            return [Reason("same_face_up")]
        if not _gains(examples):
            return []
        reason = Reason("example", example=_most_usual(_gains(examples)))
    return [reason, *_shown_by_the_bid(view, best.id, worse.id, layouts, better_face_up)]


def main_cause(
    view: View, best: CardId, worse: CardId, examples: Sequence[Example]
) -> Reason | None:
    """The most telling of the events that account for the gap, with an example of it."""
    examples_with: defaultdict[Reason, list[Example]] = defaultdict(list)
    for example in examples:
        for event in events_in(view, best, worse, example):
            examples_with[event].append(example)
    causes = [event for event, own in examples_with.items() if _accounts_for(own, examples)]
    if not causes:
        return None
    by_kind = get_args(CardCause)
    cause = min(causes, key=lambda event: (by_kind.index(event.kind), -len(examples_with[event])))
    return cause._replace(example=_most_usual(_gains(examples_with[cause])))


def _gains(examples: Sequence[Example]) -> list[Example]:
    """The examples in which the best card does better."""
    return [example for example in examples if example.gap > 0]


def _accounts_for(some: Sequence[Example], examples: Sequence[Example]) -> bool:
    if len(_gains(some)) < max(_MOST * len(_gains(examples)), _FEWEST_LAYOUTS):
        return False
    whole_gap = sum(example.gap for example in examples)
    return whole_gap > 0 and sum(example.gap for example in some) >= _MOST * whole_gap


def _most_usual(examples: Sequence[Example]) -> Example:
    """The example whose cards lie most often where they do in the others."""

    def places(example: Example) -> list[tuple[Seat, CardId]]:
        return [(seat, card) for seat in SEATS for card in cards_in(example.held[seat])]

    often = Counter(place for example in examples for place in places(example))
    return max(examples, key=lambda example: sum(often[place] for place in places(example)))


def _share_better_face_up(view: View, best: CardId, worse: CardId, layouts: list[Layout]) -> float:
    def grades_after(card: CardId) -> list[int]:
        search = Search(view.position(), pair_of(view.seat))
        search.play(card)
        return search.grades(layouts)

    both = zip(grades_after(best), grades_after(worse), strict=True)
    return sum(with_best > with_worse for with_best, with_worse in both) / len(layouts)


def _shown_by_the_bid(
    view: View, best: CardId, worse: CardId, layouts: list[Layout], better_face_up: float
) -> list[Reason]:
    """The card that another's bid showed, if the choice would matter much less without the bid."""
    bid = view.bid
    if bid is None or bid.seat == view.seat:
        return []
    unheard = likely_layouts(view, CARD_REASON_LAYOUTS, listens=False)
    if 2 * _share_better_face_up(view, best, worse, unheard) >= better_face_up:
        return []

    def held(card: CardId, among: Sequence[Layout]) -> float:
        return sum(layout[bid.seat] >> card & 1 for layout in among) / len(among)

    trumps_first = sorted(range(DECK_SIZE), key=lambda c: (SUIT_OF[c] != view.trump, c % 5))
    for card in trumps_first:
        if held(card, layouts) >= _SHOWN and held(card, unheard) <= _UNSHOWN:
            return [Reason("bid_showed", card=card, seat=bid.seat, contract=bid.contract)]
    return []
