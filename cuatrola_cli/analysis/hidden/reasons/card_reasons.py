"""Why the best card beats another: the event whose layouts account for most of the gap."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import get_args

from ....game.cantes import cante_points
from ....game.cards import SUIT_OF, CardId, cards_in
from ....game.moves import Card, Move, Sing
from ....game.seats import SEATS, pair_of
from ....game.view import View
from ...budgets import BID_SHOWED_LAYOUTS
from ...face_up.search import Search
from ..layouts.beliefs import scattered
from ..layouts.inference import beliefs_of
from .card_events import events_in
from .examples import Example, examples_of
from .kinds import CardReasonKind, Reason

# An event is the reason if it has this share of the gap, and of the layouts that the best card gains.
_MOST, _FEWEST_LAYOUTS = 0.65, 10
# A bid shows a card that it makes this likely, and that was no more than this without it.
_SHOWN, _UNSHOWN = 0.88, 0.6

Layout = list[int]


def card_reasons(view: View, best: Move, worse: Move) -> list[Reason]:
    if isinstance(best, Sing):
        kind: CardReasonKind = "other_cante_first" if isinstance(worse, Sing) else "cante_unsung"
        return [Reason(kind, suit=best.suit, points=cante_points(best.suit, view.trump))]
    assert isinstance(best, Card)
    assert isinstance(worse, Card)
    examples = examples_of(view, best.id, worse.id)
    gained = [example for example in examples if example.gap > 0]
    if not gained:
        return []
    described: defaultdict[Reason, list[Example]] = defaultdict(list)
    for example in examples:
        for event in dict.fromkeys(events_in(view, best.id, worse.id, example)):
            described[event].append(example)
    # The kinds are listed from the most telling.
    causes = [event for event, own in described.items() if _accounts_for(own, examples)]
    reason = min(
        causes,
        key=lambda event: (get_args(CardReasonKind).index(event.kind), -len(described[event])),
        default=Reason("example"),
    )
    shown = _most_usual([example for example in described[reason] or gained if example.gap > 0])
    return [reason._replace(example=shown), *_shown_by_the_bid(view, best.id, worse.id)]


def _accounts_for(described: Sequence[Example], examples: Sequence[Example]) -> bool:
    gap, gained = sum(e.gap for e in examples), sum(e.gap > 0 for e in examples)
    enough = sum(e.gap > 0 for e in described) >= max(_MOST * gained, _FEWEST_LAYOUTS)
    return enough and sum(e.gap for e in described) >= _MOST * gap > 0


def _most_usual(examples: Sequence[Example]) -> Example:
    """The one whose cards lie most often where they do in the others."""
    places = [[(seat, c) for seat in SEATS for c in cards_in(e.held[seat])] for e in examples]
    often = Counter(place for own in places for place in own)
    return max(zip(examples, places, strict=True), key=lambda e: sum(often[p] for p in e[1]))[0]


def _face_up(view: View, best: CardId, worse: CardId, listens: bool) -> tuple[list[Layout], int]:
    """Some layouts, and in how many of them the best card does better."""
    position, beliefs, _ = beliefs_of(view, listens)
    beliefs.seed(scattered(0))
    layouts, grades = beliefs.sample(BID_SHOWED_LAYOUTS), []
    for card in (best, worse):
        search = Search(position, pair_of(view.seat))
        search.play(card)
        grades.append(search.grades(layouts))
    return layouts, sum(a > b for a, b in zip(*grades, strict=True))


def _shown_by_the_bid(view: View, best: CardId, worse: CardId) -> list[Reason]:
    """The card that another's bid showed, if the choice hardly matters without the bid."""
    bid = view.bid
    if bid is None or bid.seat == view.seat:
        return []
    (layouts, telling), (blind, telling_blind) = (
        _face_up(view, best, worse, listens) for listens in (True, False)
    )
    if 2 * telling_blind >= telling:
        return []

    def held(card: CardId, among: Sequence[Layout]) -> float:
        return sum(layout[bid.seat] >> card & 1 for layout in among) / len(among)

    cards = sorted(range(20), key=lambda card: (SUIT_OF[card] != view.trump, card % 5))
    shown = (c for c in cards if held(c, layouts) >= _SHOWN and held(c, blind) <= _UNSHOWN)
    return [Reason("bid_showed", card, seat=bid.seat, contract=bid.contract) for card in shown][:1]
