"""The sentence for each kind of reason. None speaks of "the pair", since a bidder plays alone."""

from ..language import later

CARD_REASONS = {
    "breaks_cante": later("Keep the {points} in {suit}: {worse} would break it up."),
    "stops_cante": later("{best} may keep the opponents from singing the {points} in {suit}."),
    "gets_to_sing": later("{best} plays for a trick in time to sing the {points} in {suit}."),
    "gets_ruffed": later("{worse} risks a ruff."),
    "draws_trumps": later("{best} draws trumps before the good cards can be ruffed."),
    "partner_ruffs": later("{best} gives {player} the chance to ruff."),
    "forces_ruff": later("{best} plays to make {player} spend a trump."),
    "catches_honour": later("{best} may catch {card}, which would otherwise win a trick."),
    "forces_out": later("{best} forces out a higher card, so that {card} wins a trick later."),
    "gets_beaten": later(
        "{worse} may be a loser: it can run into a higher card, where {best} gets the trick."
    ),
    "keeps_guard": later("{best} keeps {worse} as a guard for {card}."),
    "takes_trick": later("{best} is more likely than {worse} to get this trick."),
    "loads_trick": later("{best} makes its points now; kept, it may fall to the opponents."),
    "saves_points": later("{worse} may go to the opponents now; kept, its points can be saved."),
    "keeps_winner": later("{best} keeps {worse} back to win a later trick."),
    "cashes_now": later("{best} can win a trick now; kept, it may be lost."),
    "makes_void": later("{best} gets rid of {suit}, to ruff that suit later."),
    "spares_partner": later("{worse} may draw a trump that {player} would win a trick with."),
    "takes_last": later("{best} plays for the ten of the last trick."),
    "drops_under_ace": later(
        "Do not drop {worse} under their {card}: kept, it can still be saved."
    ),
    "loads_partner": later(
        "Load the partner's trick with {best}: kept, it may fall to the opponents."
    ),
    "keeps_master_trump": later("{best} keeps the master trump, {worse}, for a better trick."),
    "keeps_ruff": later("{best} keeps {worse} to ruff with later."),
    "gives_away": later(
        "Do not give {worse} away: kept, it can still win a trick or save its points."
    ),
    "weakens_trumps": later("{best} draws the opponents' trumps, so that they do less harm later."),
    "forces_some_ruff": later("{best} plays to make an opponent spend a trump."),
    "leads_a_loser": later(
        "{worse} may be a loser, which hands the opponents the lead; {best} gets the trick more"
        " often."
    ),
    "leads_a_master": later(
        "{best} is a master: it wins the trick or draws a trump, where {worse} may be a loser."
    ),
    "invites_ruff": later(
        "{best} plays for a ruff: either {player} ruffs, or an opponent spends a trump."
    ),
    "makes_winner": later("After {best}, {card} can win a trick; after {worse}, it may be lost."),
    "saves_card": later(
        "After {best}, the points of {card} can be saved; after {worse}, they may be lost."
    ),
    "loser_first": later(
        "{best} may be a loser anyway: let it go now, and keep {worse} for later."
    ),
    "example": later("No rule of thumb says why {best} beats {worse}, but an example shows how."),
    "same_face_up": later(
        "With the cards face up, {best} would hardly ever do better than {worse}. Its edge comes"
        " from how the others may react, so {worse} is no mistake."
    ),
    "bid_showed": later("After the {contract}, {player} very likely holds {card}."),
    "cante_unsung": later("The {points} in {suit} was there to be sung."),
    "other_cante_first": later(
        "The {points} in {suit} goes first, which leaves the better chance of singing both."
    ),
}

CALL_REASONS = {
    "meets_the_chart": later("That meets the bidding chart's line for a {contract}: {line}."),
    "short_of_the_chart": later("For a {contract} the bidding chart asks for more: {line}."),
    "chart_is_too_bold": later(
        "The bidding chart would call a {contract} with {line}, but here that is too much."
    ),
    "chart_is_too_shy": later(
        "For a {contract} the bidding chart asks for more ({line}), but here it is worth the risk."
    ),
    "usual_danger": later("What usually beats the {contract}: {danger}."),
    "pass_is_enough": later(
        "One marker point wins the match, and with no bid the hand is won {chance} of the time."
    ),
    "lower_is_enough": later(
        "A {contract} is enough to win the match, so a higher bid adds only risk."
    ),
    "shuts_out": later(
        "A pass would take the hand {chance} of the time, which wins the match, but a {contract}"
        " also keeps the others from bidding one."
    ),
    "only_hope": later(
        "Nothing less than a {contract} can save the match, so it is worth any risk."
    ),
    "marker_says_dare": later(
        "{contract} would gain more marker points on average, but at this marker the match calls"
        " for the bolder bid."
    ),
    "marker_says_careful": later(
        "{contract} would gain more marker points on average, but at this marker it has more to"
        " lose than to win."
    ),
    "falls_short": later(
        "A {contract} is made {chance} of the time, and here it would need {needed} to be better"
        " than {lower}."
    ),
    "clears_the_bar": later(
        "A {contract} is made {chance} of the time, and here it needs only {needed} to be better"
        " than {lower}."
    ),
    "defend": later("Left to stand, the {contract} is beaten {chance} of the time."),
    "trust_partner": later("Left to stand, the partner's {contract} is made {chance} of the time."),
}
