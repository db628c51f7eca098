"""Why one move is better than another, as a card player would say it."""

from collections.abc import Sequence
from math import ceil

from ...analysis.hidden.advice import Evaluation
from ...analysis.hidden.reasons import CallReasonKind, CardReasonKind, Reason
from ...analysis.hidden.stakes import match_decided
from ...analysis.intervals import share_interval
from ...game.bidding import Contract
from ...game.cards import CODE
from ...game.moves import Call, Card, Move, Sing
from ..language import _, later
from ..words import card_name, contract_name, percent, suit_name

REASONS: dict[CardReasonKind | CallReasonKind, str] = {
    "breaks_cante": later("{worse} breaks up the {points} in {suit}."),
    "draws_trumps": later("{best} draws trumps before {card} can be ruffed."),
    "forces_ruff": later("{best} plays to make {player} spend a trump."),
    "partner_ruffs": later("{best} gives {player} the chance to ruff."),
    "gets_ruffed": later("{card} risks a ruff."),
    "stops_cante": later("{best} may keep the other pair from singing the {points} in {suit}."),
    "gets_to_sing": later("{best} plays for a trick in time to sing the {points} in {suit}."),
    "loads_trick": later("{best} adds {points} more points if the pair takes the trick."),
    "saves_points": later("{worse} gives {points} more points away if the other pair takes the trick."),
    "keeps_winner": later("{best} keeps {card} back for a later trick."),
    "keeps_guard": later("{best} keeps {worse} as a guard for {card}."),
    "sets_up": later("{best} gives {card} a better chance of a later trick."),
    "takes_trick": later("{best} is more likely than {worse} to win the pair this trick."),
    "takes_last": later("{best} plays for the ten of the last trick."),
    "more_layouts": later("{best} wins in more of the ways that the cards can lie."),
    "less_guessing": later("Face up {worse} would do as well, but with the cards hidden {best} leaves the pair fewer guesses, or the others more."),
    "bid_showed": later("The {contract} showed the {name}."),
    "cante_unsung": later("The {points} in {suit} was there to be sung."),
    "other_cante_first": later("The {points} in {suit} goes first, which leaves the better chance of singing both."),
    "pass_is_enough": later("One marker point wins the match, and with no bid the hand is won {chance} of the time."),
    "lower_is_enough": later("A {contract} is enough to win the match, so a higher bid adds only risk."),
    "shuts_out": later("A pass would take the hand {chance} of the time, which wins the match, but a {contract} also keeps the others from bidding one."),
    "only_hope": later("Nothing less than a {contract} can save the match, so it is worth any risk."),
    "marker_says_dare": later("{contract} would gain more marker points on average, but at this marker the match calls for the bolder bid."),
    "marker_says_careful": later("{contract} would gain more marker points on average, but at this marker it has more to lose than to win."),
    "falls_short": later("A {contract} is made {chance} of the time, and here it would need {needed} to be better than {lower}."),
    "clears_the_bar": later("A {contract} is made {chance} of the time, and here it needs only {needed} to be better than {lower}."),
    "defend": later("Left to stand, the {contract} is beaten {chance} of the time."),
    "trust_partner": later("Left to stand, the partner's {contract} is made {chance} of the time."),
}  # fmt: skip


def chance_text(share: float, exact: bool = False) -> str:
    """A sample or a model never shows that something is certain."""
    if not exact and not 0.005 <= share < 0.995:
        return ">" + percent(0.99, 0) if share > 0.5 else "<" + percent(0.01, 0)
    return percent(share, 0)


def hand_chance_text(advice: Evaluation, move: Move) -> str:
    """With half its 95% interval, where it comes from hands played out."""
    prospect = advice.moves[move]
    text = chance_text(prospect.chance, advice.exact or prospect.certain)
    if not advice.played_out or prospect.certain:
        return text
    low, high = share_interval(prospect.chance * prospect.tried, prospect.tried)
    return f"{text} ±{ceil(100 * max(high - prospect.chance, prospect.chance - low))}"


def match_chance_text(advice: Evaluation, move: Move) -> str:
    prospect = advice.moves[move]
    sure = bool(match_decided(advice.view)) or (prospect.certain and prospect.match == 1)
    return chance_text(prospect.match, sure)


def rough_percent(share: float) -> str:
    """For a sentence, where ">99%" does not read well."""
    return percent(min(max(share, 0.01), 0.99), 0)


def move_name(move: Move) -> str:
    if isinstance(move, Call):
        return contract_name(move.contract)
    if isinstance(move, Card):
        return str(move)
    return suit_name(move.suit) if isinstance(move, Sing) else _("no cante")


def reason_sentences(
    reasons: Sequence[Reason], advice: Evaluation, worse: Move, players: Sequence[str]
) -> list[str]:
    """`players` is needed only for cards."""
    calls = [move.contract for move in (advice.best, worse) if isinstance(move, Call)]
    certain = any(prospect.certain for prospect in advice.moves.values())
    lower = min(calls, default=Contract.NONE)
    return [
        _(REASONS[reason.kind]).format(
            best=move_name(advice.best),
            worse=move_name(worse),
            lower=_("a pass") if lower is Contract.NONE else contract_name(lower),
            card=CODE[reason.card],
            name=card_name(reason.card),
            suit=suit_name(reason.suit),
            player=players[reason.seat] if players else "",
            contract=contract_name(reason.contract),
            points=reason.points,
            chance=percent(1, 0)
            if reason.chance == 1 and certain
            else rough_percent(reason.chance),
            needed=rough_percent(reason.needed),
        )
        for reason in reasons
    ]
