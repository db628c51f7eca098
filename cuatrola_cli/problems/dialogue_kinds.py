"""Answers in a dispute that cannot be true. A phone shows these too, so they name no key."""

from .errors import Kind


class DialogueKind(Kind):
    answers_clash = "that cannot be, with the answers given so far; check it, or go back"
    answer_unknown = "'{text}' is not one of the answers; they are {options}"
    answer_outdated = "the match has changed meanwhile, so please answer this again"
    ruling_outdated = (
        "the match has changed meanwhile, so this was not recorded now; see how it stands below"
    )
    hand_gone = "the match has changed, and that hand is no longer as it was; start again"
    last_needed = (
        "the ten for the last trick decide this hand, so it takes knowing who won that trick"
    )
    cards_left = "{player} had {due} left to play, not {n}; check the cards"
    shown_is_dealers = "the card shown, {card}, stays in the hand of the dealer, {player}; check the cards, and who dealt"
    player_sits_out = "{player} sits out of this hand"
    cantes_cannot_be = "those cantes cannot all have been sung with these piles and this last trick; go back, and check them"
    nothing_picked = "no card was chosen; tap the cards first"
    trick_too_long = "a trick of this hand has only {size} cards"
    hand_too_large = "that is {n} cards, and a player is dealt five"
    total_for_tricks = "this bid is for tricks, so points do not settle it; give the cards"
