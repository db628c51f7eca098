"""Questions that the cards given cannot answer."""

from ...problems.analysis_kinds import AnalysisKind
from ..language import later, later_plural
from ..words import Template

SENTENCES: dict[AnalysisKind, Template] = {
    "no_cards": later("hand {number} has no cards to analyse; add its 'deal', or all its 'tricks'"),
    "hand_void": later("hand {number} is void, so its cards are not analysed; remove 'void' to analyse them"),
    "no_hands": later("this record has no hand with cards to analyse; add a 'deal', or all the 'tricks'"),
    "cards_missing": later("not all the cards of {names} are known; say who holds these, under 'deal' or 'left': {cards}"),
    "bid_on_endgame": later("--bid starts from the opening lead, so it needs a whole deal and its dealer; leave it out for an endgame"),
    "bid_with_after": later("--bid starts from the opening lead; leave out --after"),
    "after_too_far": later("--after can be at most {limit} for this hand; give a smaller number"),
    "five_cards": later_plural("{n} card is given; a hand has five", "{n} cards are given; a hand has five"),
    "odds_usage": later("give five cards with --trump and --seat, or one record with --player"),
    "one_hand_wanted": later("this record has several hands; choose one with --hand"),
    "holding_unknown": later("the five cards dealt to {player} are not known; add them under 'deal'"),
    "shown_needed": later("the odds depend on which trump the dealer showed; name the card, like SO, not only its suit"),
    "dealer_without_trump": later("the dealer holds the card shown, so must have some {suit}; correct the seat or the trump"),
    "shown_seat": later("the card shown, {card}, is in the hand of the dealer, who is seat {number}, and in no other; correct the seat or the cards"),
    "marker_past_target": later("at {first}-{second} a match to {target} is already over; correct --marker, or give the target with --rule target=N"),
    "played_past_end": later("after {number} hands this match is already over; correct --played"),
    "played_needs_fixed": later("--played counts the hands of a match of fixed length; add --rule fixed_hands=N"),
    "too_many_calls": later_plural("{n} call is given, but seat {seat} speaks after {before}; give only the calls before yours, from the mano", "{n} calls are given, but seat {seat} speaks after {before}; give only the calls before yours, from the mano"),
    "call_does_not_raise": later("'{text}' does not raise the bid before it; each call is a pass or a higher bid"),
    "nothing_to_play": later("hand {number} is already settled, so there is no card to advise; use 'cuatrola review', or leave out the last cards"),
    "own_cards_unknown": later("{player} is to play, but not all of that player's cards are known; add them under 'deal' or 'left'"),
    "earlier_cards_unknown": later("advice needs the cards that have been played; give the earlier tricks under 'tricks' or 'won', in place of 'so_far'"),
    "singer_unknown": later("the advice depends on who sang {suit}, and after which of these tricks; add 'player' and 'trick' to that cante"),
    "no_layout_fits": later("the other players cannot hold the cards that are left and have played legally; check the tricks and the cantes"),
    "give_form": later("'{text}' does not give a player some cards; write it like 'Norte=AO 3O'"),
    "give_too_many": later("{player} would hold more than five cards, counting the card shown; give fewer"),
    "give_trumps": later("the dealer must hold the card shown, and these cards leave no way to; change --trump, --dealer or --give"),
    "no_such_deal": later("no such deal turned up in {limit} tries; fix fewer cards, or ask for a lower bid"),
}  # fmt: skip
