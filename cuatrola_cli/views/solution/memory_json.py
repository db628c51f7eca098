"""The answer from a partial memory of a hand, as JSON."""

from collections.abc import Sequence

from ...analysis.face_up.best_play import analyse_opening
from ...analysis.face_up.from_memory import MemoryAnswer
from ...analysis.face_up.hinges import Hinge
from ...analysis.intervals import share_interval
from ...game.cards import CODE, codes
from ...game.fitting.memory import Clue
from ...game.seats import SEATS, partner_of
from ...referee.ruling import HandRuling
from ..as_json import Json
from .as_json import contract_json, line_json, solution_json
from .memory import condition_text, question_sentence, verdict_text


def remembered_hand_json(hand: HandRuling, answer: MemoryAnswer) -> Json:
    """Where only one deal fits, it also has all that `solve` gives for a known deal."""
    if answer.exact and answer.fits == 1:
        body = solution_json(hand, analyse_opening(answer.example.start))
    else:
        body = contract_json(answer.start, hand.players)
    return {**body, "memory": memory_json(answer, hand.players)}


def memory_json(answer: MemoryAnswer, players: Sequence[str]) -> Json:
    """The value of the key `memory`."""
    body: Json = {
        "fits": answer.fits,
        "exact": answer.exact,
        "made": answer.of_all_deals(answer.share.made),
        "verdict": answer.verdict,
    }
    if answer.leads:
        body["leads"] = {
            CODE[card]: answer.of_all_deals(made) for card, made in answer.leads.items()
        }
    if answer.lead_played is not None:
        made = answer.of_all_deals(answer.made_after_it)
        body["lead_played"] = {"card": CODE[answer.lead_played], "made": made}
    if not answer.exact:
        body["sample"] = {
            "size": answer.share.deals,
            "made": answer.share.made,
            "interval": share_interval(answer.share.made, answer.share.deals),
            "fits_counted": answer.counted,
        }
    body["hangs_on"] = [_hinge(hinge, players) for hinge in answer.hinges.in_order]
    body["question"] = None
    if answer.question:
        message = question_sentence(answer.question, players)
        body["question"] = {**_clue(answer.question.yes, players), "message": message}
    body["example"] = {
        "deal": {players[seat]: codes(answer.example.held[seat]) for seat in SEATS},
        "made": answer.example.is_made,
        **line_json(answer.example.line, players),
    }
    body["message"] = verdict_text(answer, players)
    return body


def _clue(clue: Clue, players: Sequence[str]) -> Json:
    return {
        "player": players[clue.seat],
        "cards": codes(clue.cards),
        "least": clue.least,
        "most": clue.most,
    }


def _hinge(hinge: Hinge, players: Sequence[str]) -> Json:
    condition = hinge.condition
    return {
        **_clue(condition.clue, players),
        "or_player": players[partner_of(condition.clue.seat)] if condition.or_partner else None,
        "with_a_trump": condition.with_a_trump,
        "deals": hinge.share.deals,
        "made": hinge.share.made,
        "message": condition_text(condition, players),
    }
