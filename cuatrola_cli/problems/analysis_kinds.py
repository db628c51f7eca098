"""Questions that the cards given cannot answer."""

from typing import Literal

AnalysisKind = Literal[
    "no_cards",
    "hand_void",
    "no_hands",
    "cards_missing",
    "bid_on_endgame",
    "bid_with_after",
    "after_too_far",
    "five_cards",
    "odds_usage",
    "one_hand_wanted",
    "holding_unknown",
    "shown_needed",
    "dealer_without_trump",
    "shown_seat",
    "marker_past_target",
    "played_past_end",
    "played_needs_fixed",
    "too_many_calls",
    "call_does_not_raise",
    "nothing_to_play",
    "own_cards_unknown",
    "earlier_cards_unknown",
    "singer_unknown",
    "no_layout_fits",
    "give_form",
    "give_too_many",
    "give_trumps",
    "no_such_deal",
]
