"""Reviews as JSON."""

from collections.abc import Sequence

from ...analysis.face_up.odds import Odds
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.review.accounts import Account
from ...analysis.review.decisions import Stop
from ...analysis.review.face_up import SolvedHand
from ...analysis.review.hand import Judged
from ...game.cards import CODE, SUITS
from ...game.moves import Call, Sing
from ..advice.as_json import odds_json, prospects_json
from ..as_json import Json
from ..solution.memory_json import memory_json
from .grids import wins_face_up
from .summary import accounts_by_name
from .wording import Reviewed, reasons_of


def review_json(found: Reviewed, odds: Sequence[Odds]) -> Json:
    """One hand's review. `odds` has the face-up odds of each call judged."""
    review, players = found.review, found.ruling.players
    calls = zip(review.calls, odds, strict=True)
    return {
        **_face_up(review.face_up, players),
        "bids": [_call(found, call, call_odds) for call, call_odds in calls],
        "plays": [_card(found, card) for card in review.cards],
        "cantes": [_cante(cante, players) for cante in review.cantes],
        "memory": memory_json(found.memory, players) if found.memory else None,
        "stopped": _stop(review.stop, players),
        "totals": {name: _account(account) for name, account in accounts_by_name([found]).items()},
    }


def _face_up(solved: SolvedHand | None, players: Sequence[str]) -> Json:
    if solved is None:
        return {"value": None, "winner": None, "turning_point": None, "missed_cantes": []}
    turning_point = None
    if solved.turns:
        last = solved.turns[-1]
        turning_point = {"after": last.after, "player": players[last.seat], "card": CODE[last.card]}
    return {
        "value": solved.opening.value,
        "winner": solved.opening.outcome.winner,
        "turning_point": turning_point,
        "missed_cantes": [{"trick": slip.trick, "pair": slip.pair} for slip in solved.cante_slips],
    }


def _call(found: Reviewed, call: Judged, odds: Odds) -> Json:
    assert isinstance(call.move, Call)
    assert call.judgement is not None
    return {
        **_choice(call, found.ruling.players),
        "contract": call.move.contract.key,
        "wins": wins_face_up(found.review, call),
        "odds": odds_json(odds, call.judgement.advice),
    }


def _card(found: Reviewed, card: Judged) -> Json:
    return {
        "after": card.decision.after,
        "trick": card.decision.stage,
        "card": str(card.move),
        **_choice(card, found.ruling.players),
        **_card_face_up(found.review.face_up, card),
        "fair": _fair(card.judgement.advice) if card.judgement else None,
    }


def _card_face_up(solved: SolvedHand | None, judged: Judged) -> Json:
    if solved is None:
        return {"cards": None, "best": None, "cost": None, "changes_sides": None}
    card = solved.card_at(judged.decision.after)
    return {
        "cards": {CODE[legal]: value.value for legal, value in card.values.items()},
        "best": [CODE[best] for best in card.best_cards],
        "cost": card.cost,
        "changes_sides": card.changes_sides,
    }


def _cante(cante: Judged, players: Sequence[str]) -> Json:
    suit = cante.move.suit if isinstance(cante.move, Sing) else cante.decision.unsung
    assert suit is not None
    return {
        "trick": cante.decision.stage - 1,
        "suit": SUITS[suit],
        "missed": cante.is_missed_cante,
        **_choice(cante, players),
    }


def _choice(judged: Judged, players: Sequence[str]) -> Json:
    """The keys that calls, cards and cantes share."""
    judgement = judged.judgement
    keys: Json = {
        "player": players[judged.seat],
        "label": judged.label,
        "helped": judged.helped,
        "advised": None,
        "advised_loses": None,
        "match_cost": None,
        "reasons": [],
        "message": "",
    }
    if judgement is not None:
        keys["advised"] = str(judged.advised)
        keys["advised_loses"] = judged.lay.advised_gain < 0 if judged.lay else None
        keys["match_cost"] = round(judgement.cost, 6)
        keys["reasons"] = [reason.kind for reason in judgement.reasons]
        keys["message"] = " ".join(reasons_of(judgement, players))
    return keys


def _fair(advice: Evaluation) -> Json:
    size = advice.layouts
    return {
        "layouts": size,
        "possible": advice.possible,
        "exact": advice.exact,
        "won": {str(move): round(found.chance * size) for move, found in advice.moves.items()},
        "tied": {str(move): round(found.tied * size) for move, found in advice.moves.items()},
        "played_out": advice.played_out,
        **prospects_json(advice),
    }


def _stop(stop: Stop | None, players: Sequence[str]) -> Json | None:
    if stop is None:
        return None
    return {"trick": stop.trick, "player": None if stop.seat is None else players[stop.seat]}


def _account(account: Account) -> Json:
    return {
        "cost": round(account.cost, 6),
        "luck": round(account.luck, 6),
        "missed_cantes": account.missed_cantes,
        "renuncios": account.renuncios,
        "helped": account.helped,
    }
