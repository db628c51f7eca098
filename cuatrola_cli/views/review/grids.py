"""The tables of a review: one row for each call, and one for each card."""

from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.review.hand import Judged, Review
from ...analysis.review.labels import gain_if_it_stood
from ..advice.reasons import chance_text, hand_chance_text, match_chance_text, move_name
from ..description import Grid
from ..language import _
from ..words import yes_or_no
from .wording import Reviewed, label_text


def wins_face_up(review: Review, call: Judged) -> bool | None:
    """Whether the pair wins under the contract that stood after a call, if the deal is known."""
    if not review.hand.whole_deal_known:
        return None
    return gain_if_it_stood(review.hand, call.decision) > 0


def card_chances(advice: Evaluation) -> list[str]:
    """Each legal card with how often it takes the hand, the best first."""
    chances = []
    for move in advice.ranked():
        prospect = advice.moves[move]
        chance = chance_text(prospect.share, advice.exact or prospect.certain)
        chances.append(f"{move_name(move)}:{chance}")
    return chances


def calls_grid(found: Reviewed) -> Grid | None:
    review = found.review
    if not review.calls:
        return None
    face_up = _("Wins face up") if review.hand.whole_deal_known else ""
    header = ["", _("Bid"), _("Takes the hand"), _("Wins the match"), _("Better"), face_up, ""]
    return Grid(header, [_call_row(found, call) for call in review.calls], "lLrrlll")


def _call_row(found: Reviewed, call: Judged) -> list[str]:
    assert call.judgement is not None
    advice = call.judgement.advice
    better = ""
    if call.judgement.cost:
        better = f"{move_name(advice.best)} {match_chance_text(advice, advice.best)}"
    wins = wins_face_up(found.review, call)
    return [
        found.ruling.players[call.seat],
        move_name(call.move),
        hand_chance_text(advice, call.move),
        match_chance_text(advice, call.move),
        better,
        "" if wins is None else yes_or_no(wins),
        label_text(call.label),
    ]


def cards_grid(found: Reviewed) -> Grid | None:
    review = found.review
    if not review.cards:
        return None
    face_up = _("Cost face up") if review.face_up else ""
    header = ["", "", _("Card"), _("Better"), _("How often each takes the hand"), face_up, ""]
    return Grid(header, [_card_row(found, card) for card in review.cards], "LlLLlrL")


def _card_row(found: Reviewed, card: Judged) -> list[str]:
    judgement, face_up = card.judgement, found.review.face_up
    cost_face_up = face_up.card_at(card.decision.after).cost if face_up else 0
    return [
        str(card.decision.stage),
        found.ruling.players[card.seat],
        move_name(card.move),
        move_name(card.advised) if judgement and judgement.cost else "",
        " ".join(card_chances(judgement.advice)) if judgement else "",
        str(cost_face_up) if cost_face_up else "",
        label_text(card.label),
    ]
