"""A bidder's view, from what a person types: their cards, their place, the calls and the marker."""

from collections.abc import Sequence
from dataclasses import replace

from ...game.bidding import Contract, legal_calls
from ...game.cards import HAND_SIZE, SUIT_CARDS, CardId, Suit
from ...game.match import MatchScore
from ...game.moves import CARDS
from ...game.rules import Rules
from ...game.seats import SEATS, mano_of, pair_of, turn_order
from ...game.view import View
from ...problems import AnalysisKind, refuse
from ...records.notation import distinct
from ...records.values import require_biddable


def view_in_place(
    cards: Sequence[CardId], trump: Suit, shown: CardId | None, place: int, rules: Rules
) -> View:
    """The view of whoever speaks in this place, counting the mano as 1, after passes."""
    own = distinct(cards)
    if len(cards) != HAND_SIZE:
        raise refuse(AnalysisKind.five_cards, n=len(cards))
    view = View(
        seat=place - 1,
        rules=rules,
        dealer=next(seat for seat in SEATS if mano_of(seat, rules) == 0),
        trump=trump,
        shown=None if shown is None else CARDS[shown],
        dealt=own,
        calls=(Contract.NONE,) * (place - 1),
    )
    return with_card_shown(view)


def with_card_shown(view: View) -> View:
    """The same view, provided that it has all that the odds need to know of the card shown."""
    deals = view.seat == view.dealer
    if view.shown is None:
        if not deals:
            raise refuse(AnalysisKind.shown_needed)
        if not view.dealt & SUIT_CARDS[view.trump]:
            raise refuse(AnalysisKind.dealer_without_trump, suit=view.trump)
    elif deals != (view.shown in view.cards):
        dealers_place = turn_order(view.mano).index(view.dealer) + 1
        raise refuse(AnalysisKind.shown_seat, card=view.shown.id, number=dealers_place)
    return view


def after_calls(view: View, calls: Sequence[Contract]) -> View:
    """The view after these calls from the mano, and passes from any others before the player."""
    before = len(view.calls)
    if len(calls) > before:
        raise refuse(AnalysisKind.too_many_calls, n=len(calls), seat=before + 1, before=before)
    passes = [Contract.NONE] * (before - len(calls))
    view = replace(view, calls=())
    for call in (*calls, *passes):
        require_biddable(call, view.rules)
        if call not in legal_calls(view.bid, view.rules):
            raise refuse(AnalysisKind.call_does_not_raise, text=call.key)
        view = replace(view, calls=(*view.calls, call))
    return view


def at_marker(view: View, marker: tuple[int, int] | None, hands_played: int | None) -> View:
    """The view at this marker, which has the player's pair first, and after so many hands."""
    rules = view.rules
    if marker:
        if rules.target and MatchScore(rules, marker=marker).over:
            ours, theirs = marker
            raise refuse(
                AnalysisKind.marker_past_target, first=ours, second=theirs, target=rules.target
            )
        view = replace(view, marker=marker[::-1] if pair_of(view.seat) else marker)
    if hands_played is not None:
        if rules.target:
            raise refuse(AnalysisKind.played_needs_fixed)
        if MatchScore(rules, hands_played=hands_played).over:
            raise refuse(AnalysisKind.played_past_end, number=hands_played)
        view = replace(view, hands_played=hands_played)
    if rules.fixed_hands and (marker or hands_played is not None):
        _require_marker_within_reach(view)
    return view


def _require_marker_within_reach(view: View) -> None:
    pair = pair_of(view.seat)
    ours, theirs = view.marker[pair], view.marker[1 - pair]
    too_few = view.hands_played < sum(_fewest_hands(points, view.rules) for points in view.marker)
    # Only a tie is a hand that adds nothing.
    too_many = view.rules.tie != "nobody" and view.hands_played > ours + theirs
    if too_few or too_many:
        raise refuse(
            AnalysisKind.marker_not_reached, first=ours, second=theirs, n=view.hands_played
        )


def _fewest_hands(points: int, rules: Rules) -> int:
    """The fewest hands that give exactly so many points. A hand gives 1, 2, 4, or 5 if it may."""
    most_quintolas = points // 5 if rules.quintola else 0
    counts = []
    # Five Cuatrolas are never better than four Quintolas, so few of those are ever given up.
    for quintolas in range(max(most_quintolas - 4, 0), most_quintolas + 1):
        cuatrolas, rest = divmod(points - 5 * quintolas, 4)
        solos, with_no_bid = divmod(rest, 2)
        counts.append(quintolas + cuatrolas + solos + with_no_bid)
    return min(counts)
