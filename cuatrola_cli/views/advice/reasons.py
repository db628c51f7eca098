"""Moves, their chances, and why one is better than another, as a card player would say it."""

from collections.abc import Sequence
from math import ceil

from ...analysis.hidden.model.stakes import match_decided
from ...analysis.hidden.reasons.kinds import Reason
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...game.bidding import Contract
from ...game.cards import CODE
from ...game.moves import Call, Card, Move, Sing
from ..language import _
from ..words import contract_name, percent, suit_name
from .chart import line_text
from .holding import danger_text, holding_sentence
from .reason_wording import CALL_REASONS, CARD_REASONS


def move_name(move: Move) -> str:
    if isinstance(move, Call):
        return contract_name(move.contract)
    if isinstance(move, Card):
        return str(move)
    if isinstance(move, Sing):
        return suit_name(move.suit)
    return _("no cante")


def chance_text(share: float, exact: bool = False) -> str:
    """A chance that is not exact is never shown as 0% or 100%."""
    if not exact and share < 0.005:
        return "<" + percent(0.01, 0)
    if not exact and share >= 0.995:
        return ">" + percent(0.99, 0)
    return percent(share, 0)


def hand_chance_text(advice: Evaluation, move: Move) -> str:
    """A move's chance of taking the hand, with its doubt in points if it has any."""
    prospect = advice.moves[move]
    if advice.exact or prospect.certain:
        return chance_text(prospect.chance, exact=True)
    low, high = prospect.interval
    doubt = max(high - prospect.chance, prospect.chance - low)
    return f"{chance_text(prospect.chance)} ±{ceil(100 * doubt)}"


def match_chance_text(advice: Evaluation, move: Move) -> str:
    prospect = advice.moves[move]
    wins_for_sure = prospect.certain and prospect.match == 1
    return chance_text(prospect.match, exact=wins_for_sure or bool(match_decided(advice.view)))


def rough_percent(share: float) -> str:
    """A chance for the middle of a sentence, where ">99%" does not read well."""
    return percent(min(max(share, 0.01), 0.99), 0)


def reason_sentences(
    reasons: Sequence[Reason], advice: Evaluation, worse: Move, players: Sequence[str]
) -> list[str]:
    """A sentence for each reason why the best move beats this one. Calls need no `players`."""
    best = advice.best
    if isinstance(best, Call) and isinstance(worse, Call):
        return [_call_sentence(reason, advice, [best, worse]) for reason in reasons]
    return [_card_sentence(reason, best, worse, players) for reason in reasons]


def _card_sentence(reason: Reason, best: Move, worse: Move, players: Sequence[str]) -> str:
    details = {
        "best": move_name(best),
        "worse": move_name(worse),
        "points": reason.points,
        "contract": contract_name(reason.contract),
    }
    if reason.card is not None:
        details["card"] = CODE[reason.card]
    if reason.suit is not None:
        details["suit"] = suit_name(reason.suit)
    if reason.seat is not None:
        details["player"] = players[reason.seat]
    return _(CARD_REASONS[reason.kind]).format(**details)


def _call_sentence(reason: Reason, advice: Evaluation, calls: Sequence[Call]) -> str:
    lower, higher = sorted(call.contract for call in calls)
    if reason.kind == "cards_held":
        return holding_sentence(advice.view, higher)
    details = {
        "contract": contract_name(reason.contract),
        "lower": _("a pass") if lower is Contract.NONE else contract_name(lower),
        "chance": rough_percent(reason.chance),
        "needed": rough_percent(reason.needed),
    }
    if reason.chance == 1 and any(prospect.certain for prospect in advice.moves.values()):
        details["chance"] = percent(1, 0)
    if reason.danger:
        danger = danger_text(reason.danger)
        details["danger"] = danger[0].lower() + danger[1:]
    if reason.line:
        details["line"] = line_text(reason.line)
    return _(CALL_REASONS[reason.kind]).format(**details)
