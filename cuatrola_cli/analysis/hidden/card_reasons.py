"""Why the best card beats another: what happens in its lines of play, and not in the other's."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...game.bidding import for_tricks
from ...game.cantes import CANTE_CARDS, cante_points
from ...game.cards import HIGHER, SUIT_OF, VALUE, CardId
from ...game.moves import Card, Move, Sing
from ...game.position import Position, Trick
from ...game.seats import pair_of, partner_of
from ...game.view import View
from ..budgets import REASON_LAYOUTS, REASON_LINES
from ..face_up.best_play import after_card, best_line, evaluate
from ..face_up.search import Search
from .beliefs import scattered
from .inference import beliefs_of
from .reasons import CardReasonKind, Reason

# An event is a reason if it comes in this many more of the best card's lines than the other's.
_CONTRAST = 0.5
# A bid shows a card that it makes this likely, and that was no more than this without it.
_SHOWN, _UNSHOWN = 0.88, 0.6
_HONOUR = 10
# The more telling kinds of event come first.
_ORDER = (
    "breaks_cante", "draws_trumps", "forces_ruff", "partner_ruffs", "gets_ruffed", "stops_cante",
    "gets_to_sing", "takes_trick", "loads_trick", "saves_points", "keeps_winner", "keeps_guard",
    "sets_up", "takes_last",
)  # fmt: skip

Layout = list[int]


def card_reasons(view: View, best: Move, worse: Move) -> list[Reason]:
    if isinstance(best, Sing):
        kind: CardReasonKind = "other_cante_first" if isinstance(worse, Sing) else "cante_unsung"
        points = cante_points(best.suit, view.trump)
        return [Reason(kind, suit=best.suit, points=points)]
    assert isinstance(best, Card)
    assert isinstance(worse, Card)
    position, layouts, telling = _compare(view, best.id, worse.id, listens=True)
    # Where no layout tells the cards apart face up, any will show how their lines differ.
    lines, contrast = (telling or layouts)[:REASON_LINES], Counter[Reason]()
    for layout in lines:
        taken = set()
        for card, sign in ((best.id, 1), (worse.id, -1)):
            events = set(_events(view, position, layout, card, best.id, worse.id))
            taken.add((Reason("takes_trick"), True) in events)
            for event, good in events:
                contrast[event] += sign if good else -sign
        # A card's points matter by themselves only if the trick goes the same way with either.
        more = VALUE[best.id] - VALUE[worse.id]
        if not for_tricks(position.bid) and taken == {more > 0} and abs(more) > 1:
            contrast[Reason("loads_trick" if more > 0 else "saves_points", points=abs(more))] += 1
    found = [event for event, more in contrast.items() if more >= _CONTRAST * len(lines)]
    reason = min(
        found,
        key=lambda event: (_ORDER.index(event.kind), -contrast[event], event),
        default=Reason("more_layouts" if telling else "less_guessing"),
    )
    return [reason, *_shown_by_the_bid(view, best.id, worse.id, layouts, len(telling))]


def _compare(
    view: View, best: CardId, worse: CardId, listens: bool
) -> tuple[Position, list[Layout], list[Layout]]:
    """The position, some layouts, and those in which the best card does better face up."""
    position, beliefs, _ = beliefs_of(view, listens)
    beliefs.seed(scattered(0))
    layouts, grades = beliefs.sample(REASON_LAYOUTS), []
    for card in (best, worse):
        search = Search(position, pair_of(view.seat))
        search.play(card)
        grades.append(search.grades(layouts))
    return position, layouts, [lay for lay, a, b in zip(layouts, *grades, strict=True) if a > b]


def _shown_by_the_bid(
    view: View, best: CardId, worse: CardId, layouts: Sequence[Layout], telling: int
) -> list[Reason]:
    """The card that another's bid showed, if the choice hardly matters without the bid."""
    bid = view.bid
    if bid is None or bid.seat == view.seat or not telling:
        return []
    _, blind, telling_blind = _compare(view, best, worse, listens=False)
    if 2 * len(telling_blind) > telling:
        return []

    def held(card: CardId, among: Sequence[Layout]) -> float:
        return sum(layout[bid.seat] >> card & 1 for layout in among) / len(among)

    cards = sorted(range(20), key=lambda card: (SUIT_OF[card] != view.trump, card % 5))
    shown = (c for c in cards if held(c, layouts) >= _SHOWN and held(c, blind) <= _UNSHOWN)
    return [Reason("bid_showed", card, seat=bid.seat, contract=bid.contract) for card in shown][:1]


def _events(
    view: View, position: Position, layout: Layout, card: CardId, best: CardId, worse: CardId
) -> Iterator[tuple[Reason, bool]]:
    """What happens after this card under best play, each with whether it is good for the player."""
    dealt = position.copy()
    dealt.held = [0 if seat == dealt.sits_out else cards for seat, cards in enumerate(layout)]
    after = after_card(dealt, card)
    line = best_line(after, evaluate(after).score)
    tricks, ours = list(line.tricks), pair_of(view.seat)
    if not after.table:
        tricks.insert(0, Trick(0, dealt.order, (*dealt.table, card), after.to_play))
    for cante in line.cantes:
        if cante.pair != ours:
            yield Reason("stops_cante", suit=cante.suit, points=cante.points), False
        else:
            broken = cante.seat == view.seat and CANTE_CARDS[cante.suit] >> worse & 1
            kind: CardReasonKind = "breaks_cante" if broken else "gets_to_sing"
            yield Reason(kind, suit=cante.suit, points=cante.points), True
    yield from _this_trick(view, position, tricks[0])
    draws = not position.table and SUIT_OF[best] == view.trump != SUIT_OF[worse]
    for trick in tricks:
        own = trick.cards[trick.seats.index(view.seat)]
        if trick.winner == view.seat and trick is not tricks[0]:
            guarded = SUIT_OF[own] != SUIT_OF[best] and HIGHER[worse] >> own & 1
            kept: CardReasonKind = (
                "keeps_winner" if own == worse else "keeps_guard" if guarded else "sets_up"
            )
            yield Reason(kept, own), True
        master = VALUE[own] >= _HONOUR and own == trick.cards[0]
        if master and _ruffer(view, trick) not in (None, partner_of(view.seat)):
            if draws:
                yield Reason("draws_trumps", own), False
            elif own == worse:
                yield Reason("gets_ruffed", own), False
    if not for_tricks(position.bid) and pair_of(line.end.to_play) == ours:
        yield Reason("takes_last"), True


def _ruffer(view: View, trick: Trick) -> int | None:
    """Who won a trick by ruffing it."""
    winning = trick.cards[trick.seats.index(trick.winner)]
    return trick.winner if SUIT_OF[winning] == view.trump != SUIT_OF[trick.cards[0]] else None


def _this_trick(view: View, position: Position, trick: Trick) -> Iterator[tuple[Reason, bool]]:
    assert trick.winner is not None
    taken, ruffer = pair_of(trick.winner) == pair_of(view.seat), _ruffer(view, trick)
    if taken:
        yield Reason("takes_trick"), True
    if not position.table and ruffer is not None:
        yield Reason("partner_ruffs" if taken else "forces_ruff", seat=ruffer), True
