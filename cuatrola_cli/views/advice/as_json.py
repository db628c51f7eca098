"""Advice and odds as JSON."""

from collections.abc import Mapping

from ...analysis.face_up.odds import Odds
from ...analysis.hidden.adviser import Recommendation
from ...analysis.hidden.layouts.holdings import Holding
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.intervals import share_interval
from ...game.cards import CODE, SUITS, codes
from ...game.moves import Sing
from ...game.seats import Seat
from ...referee.ruling import HandRuling
from ..as_json import Json
from .moves import why_text
from .odds import place_in_bidding


def prospects_json(advice: Evaluation) -> Json:
    moves = advice.moves.items()
    return {
        "chance": {str(move): round(prospect.chance, 6) for move, prospect in moves},
        "expected": {str(move): round(prospect.expected, 6) for move, prospect in moves},
        "match": {str(move): prospect.match for move, prospect in moves},
    }


def sample_json(advice: Evaluation) -> Json:
    body: Json = {
        "layouts": advice.layouts,
        "played_out": advice.played_out,
        "level": [str(move) for move in advice.ranked() if advice.is_level(move)],
        "certain": [str(move) for move, prospect in advice.moves.items() if prospect.certain],
    }
    if not advice.exact:
        body["interval"] = {str(move): prospect.interval for move, prospect in advice.moves.items()}
    return body


def advice_json(
    hand: HandRuling,
    cante: Recommendation | None,
    card: Recommendation,
    holdings: Mapping[Seat, Holding],
) -> Json:
    advice = card.advice
    sung = cante.advice.best if cante else None
    return {
        "hand": hand.number,
        "player": hand.players[advice.view.seat],
        "best": str(advice.best),
        "cante": SUITS[sung.suit] if isinstance(sung, Sing) else None,
        **prospects_json(advice),
        **sample_json(advice),
        "reasons": [reason.kind for reason in card.reasons],
        "message": why_text(card, hand.players),
        "others": {
            hand.players[seat]: {
                "holds": codes(holding.holds),
                "lacks": codes(holding.lacks),
                "likely": {CODE[held]: share for held, share in holding.likely.items()},
            }
            for seat, holding in holdings.items()
        },
    }


def odds_json(odds: Odds, advice: Evaluation | None) -> Json:
    body: Json = {
        "cards": codes(odds.view.dealt),
        "seat": place_in_bidding(odds.view, odds.view.seat),
        "layouts": odds.layouts,
        "possible": odds.possible,
        "exact": odds.exact,
        "won": {str(contract): bid.won for contract, bid in odds.bids.items()},
        "expected": {str(contract): odds.expected(contract) for contract in odds.bids},
        "best": str(advice.best) if advice else str(odds.best),
    }
    if advice:
        body["hidden"] = prospects_json(advice) | sample_json(advice)
    if not odds.exact:
        body["interval"] = {
            str(contract): share_interval(bid.won, odds.layouts)
            for contract, bid in odds.bids.items()
        }
    return body
