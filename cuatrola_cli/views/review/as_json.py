"""Reviews as JSON."""

from collections.abc import Sequence

from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.review.hand import JudgedCard
from ...analysis.review.judgement import Judgement
from ...analysis.review.match import summarise
from ...game.cards import CODE, SUITS
from ..advice.as_json import odds_json, prospects_json
from ..as_json import Json
from .wording import Reviewed, reasons_of


def review_json(found: Reviewed) -> Json:
    review, players = found.review, found.ruling.players
    turn = review.turning_point
    return {
        "value": review.opening.value,
        "winner": review.opening.outcome.winner,
        "turning_point": turn
        and {"after": turn.after, "player": players[turn.seat], "card": CODE[turn.card]},
        "bids": [
            {
                "player": players[call.seat],
                "contract": call.contract.key,
                "wins": call.wins,
                "label": call.label,
                "helped": review.was_helped(call),
                "odds": odds_json(call.odds, call.judgement.advice),
                **_judgement(call.judgement, players),
            }
            for call in review.calls
        ],
        "plays": [
            {**_card(card, players), "helped": review.was_helped(card)} for card in review.cards
        ],
        "missed_cantes": [{"trick": slip.trick, "pair": slip.pair} for slip in review.cante_slips],
        "cantes": [
            {
                "trick": cante.trick,
                "player": players[cante.seat],
                "suit": SUITS[cante.suit],
                "missed": cante.missed,
                "label": cante.label,
                "helped": review.was_helped(cante),
                **_judgement(cante.judgement, players),
            }
            for cante in review.cantes
        ],
        "totals": {
            name: {
                "cost": round(account.cost, 6),
                "luck": round(account.luck, 6),
                "missed_cantes": account.missed_cantes,
                "renuncios": account.renuncios,
            }
            for name, account in summarise([(players, review)]).items()
        },
    }


def _judgement(judgement: Judgement | None, players: Sequence[str]) -> Json:
    return {
        "advised": judgement and str(judgement.advice.best),
        "match_cost": judgement and round(judgement.cost, 6),
        "reasons": [reason.kind for reason in judgement.reasons] if judgement else [],
        "message": " ".join(reasons_of(judgement, players)) if judgement else "",
    }


def _card(card: JudgedCard, players: Sequence[str]) -> Json:
    choice = card.choice
    return {
        "after": choice.after,
        "trick": choice.position.tricks_played + 1,
        "player": players[choice.seat],
        "card": CODE[choice.card],
        "cards": {CODE[card]: value.value for card, value in choice.values.items()},
        "best": [CODE[card] for card in choice.best_cards],
        "cost": choice.cost,
        "changes_sides": choice.changes_sides,
        "label": card.label,
        "fair": card.judgement and _fair(card.judgement.advice),
        **_judgement(card.judgement, players),
    }


def _fair(advice: Evaluation) -> Json:
    moves, size = advice.moves.items(), advice.layouts
    return {
        "layouts": size,
        "possible": advice.possible,
        "exact": advice.exact,
        "won": {str(move): round(prospect.chance * size) for move, prospect in moves},
        "tied": {str(move): round(prospect.tied * size) for move, prospect in moves},
        "played_out": advice.played_out,
        **prospects_json(advice),
    }
