"""Why one move is better than another, as a card player would say it."""

from collections.abc import Sequence
from math import ceil

from ...analysis.hidden.model.stakes import match_decided
from ...analysis.hidden.reasons.kinds import CallReasonKind, CardReasonKind, Reason
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.intervals import share_interval
from ...game.bidding import Contract
from ...game.cards import CODE
from ...game.moves import Call, Card, Move, Sing
from ..language import _, later
from ..words import card_name, contract_name, percent, suit_name
from .holding import danger_text, holding_sentence

REASONS: dict[CardReasonKind | CallReasonKind, str] = {
    "breaks_cante": later("{worse} breaks up the {points} in {suit}."),
    "stops_cante": later("{best} may keep the other pair from singing the {points} in {suit}."),
    "gets_to_sing": later("{best} plays for a trick in time to sing the {points} in {suit}."),
    "gets_ruffed": later("{worse} risks a ruff."),
    "draws_trumps": later("{best} draws trumps before the pair's good cards can be ruffed."),
    "partner_ruffs": later("{best} gives {player} the chance to ruff."),
    "forces_ruff": later("{best} plays to make {player} spend a trump."),
    "catches_honour": later("{best} may catch {card}, which would otherwise win a trick."),
    "forces_out": later("{best} forces out a higher card, so that {card} wins a trick later."),
    "gets_beaten": later("{worse} may run into a higher card, where {best} wins the pair the trick."),
    "keeps_guard": later("{best} keeps {worse} as a guard for {card}."),
    "takes_trick": later("{best} is more likely than {worse} to win the pair this trick."),
    "loads_trick": later("{best} goes to the pair's own pile now; kept, it may fall to the others."),
    "saves_points": later("{worse} may go to the others now; kept, it can reach the pair's own pile."),
    "keeps_winner": later("{best} keeps {worse} back to win a later trick."),
    "cashes_now": later("{best} can win a trick now; kept, it may be lost."),
    "makes_void": later("{best} gets rid of {suit}, to ruff that suit later."),
    "spares_partner": later("{worse} may draw a trump that {player} would win a trick with."),
    "takes_last": later("{best} plays for the ten of the last trick."),
    "example": later("No rule of thumb says why {best} beats {worse}, but an example shows how."),
    "bid_showed": later("After the {contract}, {player} very likely holds the {name}."),
    "cards_held": "{holding}",
    "usual_danger": later("What usually beats the {contract}: {danger}."),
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


def _uncapitalised(words: str) -> str:
    return words[:1].lower() + words[1:]


def reason_sentences(
    reasons: Sequence[Reason], advice: Evaluation, worse: Move, players: Sequence[str]
) -> list[str]:
    """`players` is needed only for cards."""
    calls = [move.contract for move in (advice.best, worse) if isinstance(move, Call)]
    certain = any(prospect.certain for prospect in advice.moves.values())
    lower = min(calls, default=Contract.NONE)
    return [
        _(REASONS[reason.kind]).format(
            holding=holding_sentence(advice.view, max(calls)) if calls else "",
            danger=_uncapitalised(danger_text(reason.danger)) if reason.danger else "",
            best=move_name(advice.best),
            worse=move_name(worse),
            lower=_("a pass") if lower is Contract.NONE else contract_name(lower),
            card=CODE[reason.card],
            name=card_name(reason.card),
            suit=suit_name(reason.suit),
            player=players[reason.seat] if players else "",
            contract=contract_name(reason.contract),
            points=reason.points,
            chance=(
                percent(1, 0) if reason.chance == 1 and certain else rough_percent(reason.chance)
            ),
            needed=rough_percent(reason.needed),
        )
        for reason in reasons
    ]
