"""Solutions as JSON."""

from ...analysis.face_up.best_play import Analysis
from ...game.bidding import contract_of
from ...game.cards import CODE
from ...referee.ruling import HandRuling
from ..as_json import Json
from ..ruling.as_json import cante_json


def solution_json(ruling: HandRuling, analysis: Analysis) -> Json:
    solution, players = analysis.solution, ruling.players
    position, opening = solution.position, analysis.opening or solution.best
    return {
        "contract": contract_of(position.bid).key,
        "bidder": players[position.bid.seat] if position.bid else None,
        "after": analysis.cards_before,
        "value": solution.best.value,
        "winner": solution.best.outcome.winner,
        "marker": solution.best.outcome.marker,
        "to_play": players[position.to_play],
        "cards": {CODE[card]: value.value for card, value in solution.cards.items()},
        "line": [CODE[card] for card in solution.line.cards],
        "cantes": [cante_json(cante, players) for cante in solution.line.cantes],
        "opening": {"value": opening.value, "winner": opening.outcome.winner},
        "makeable": analysis.makeable
        and {
            players[seat]: [contract.key for contract, made in bids.items() if made]
            for seat, bids in analysis.makeable.items()
        },
    }
