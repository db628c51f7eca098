"""A bidder's view, from what a person types: their cards, their place, the calls and the marker."""

from collections.abc import Sequence
from dataclasses import replace

from ...game.bidding import Contract, legal_calls
from ...game.cards import HAND_SIZE, SUIT_CARDS, CardId, Suit
from ...game.match import Match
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
    """Of whoever speaks in this place, counting the mano as 1, after passes."""
    own = distinct(cards)
    if len(cards) != HAND_SIZE:
        raise refuse(AnalysisKind.five_cards, n=len(cards))
    dealer = next(seat for seat in SEATS if mano_of(seat, rules) == 0)
    passes = (Contract.NONE,) * (place - 1)
    card = None if shown is None else CARDS[shown]
    return with_card_shown(View(place - 1, rules, dealer, trump, card, own, passes))


def with_card_shown(view: View) -> View:
    """The same view, provided that it has all that the odds need to know of the card shown."""
    deals, shown = view.seat == view.dealer, view.shown
    if shown is None:
        if not deals:
            raise refuse(AnalysisKind.shown_needed)
        if not view.dealt & SUIT_CARDS[view.trump]:
            raise refuse(AnalysisKind.dealer_without_trump, suit=view.trump)
    elif deals != bool(view.dealt >> shown.id & 1):
        raise refuse(
            AnalysisKind.shown_seat,
            card=shown.id,
            number=turn_order(view.mano).index(view.dealer) + 1,
        )
    return view


def after_calls(view: View, calls: Sequence[Contract]) -> View:
    """With these calls from the mano, and passes from any others who speak before the player."""
    before = len(view.calls)
    if len(calls) > before:
        raise refuse(AnalysisKind.too_many_calls, n=len(calls), seat=before + 1, before=before)
    view = replace(view, calls=())
    for call in (*calls, *[Contract.NONE] * (before - len(calls))):
        require_biddable(call, view.rules)
        if call not in legal_calls(view.bid, view.rules):
            raise refuse(AnalysisKind.call_does_not_raise, text=call.key)
        view = replace(view, calls=(*view.calls, call))
    return view


def at_marker(view: View, marker: tuple[int, int] | None, hands_played: int | None) -> View:
    """The marker has the player's pair first."""
    rules = view.rules
    if marker:
        if rules.target and Match(rules, marker=marker).over:
            raise refuse(
                AnalysisKind.marker_past_target,
                first=marker[0],
                second=marker[1],
                target=rules.target,
            )
        view = replace(view, marker=marker[::-1] if pair_of(view.seat) else marker)
    if hands_played is not None:
        if rules.target:
            raise refuse(AnalysisKind.played_needs_fixed)
        if Match(rules, hands_played=hands_played).over:
            raise refuse(AnalysisKind.played_past_end, number=hands_played)
        view = replace(view, hands_played=hands_played)
    if rules.fixed_hands and (marker or hands_played is not None):
        fewest, played = sum(_fewest_hands(n, rules) for n in view.marker), view.hands_played
        # Only a tie is a hand that adds nothing.
        if played < fewest or (rules.tie != "nobody" and played > sum(view.marker)):
            first, second = view.marker[::-1] if pair_of(view.seat) else view.marker
            raise refuse(AnalysisKind.marker_not_reached, first=first, second=second, n=played)
    return view


def _fewest_hands(points: int, rules: Rules) -> int:
    """A hand adds 1, 2 or 4, or 5 for a Quintola. Five of 4 are never better than four of 5."""
    most = points // 5 if rules.quintola else 0
    rests = ((fives, points - 5 * fives) for fives in range(max(most - 4, 0), most + 1))
    return min(fives + rest // 4 + (rest % 4).bit_count() for fives, rest in rests)
