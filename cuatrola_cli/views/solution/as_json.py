"""Solutions as JSON."""

from collections.abc import Sequence

from ...analysis.face_up.best_play import Analysis, BestLine
from ...game.bidding import contract_of
from ...game.cards import CODE
from ...game.position import Position
from ...referee.ruling import HandRuling
from ..as_json import Json
from ..ruling.as_json import cante_json


def contract_json(position: Position, players: Sequence[str]) -> Json:
    return {
        "contract": contract_of(position.bid).key,
        "bidder": players[position.bid.seat] if position.bid else None,
    }


def line_json(line: BestLine, players: Sequence[str]) -> Json:
    return {
        "line": [CODE[card] for card in line.cards],
        "cantes": [cante_json(cante, players) for cante in line.cantes],
    }


def solution_json(ruling: HandRuling, analysis: Analysis) -> Json:
    players = ruling.players
    solution = analysis.solution
    opening = analysis.opening or solution.best
    makeable = None
    if analysis.makeable:
        makeable = {
            players[seat]: [contract.key for contract, made in bids.items() if made]
            for seat, bids in analysis.makeable.items()
        }
    return {
        **contract_json(solution.position, players),
        "after": analysis.cards_before,
        "value": solution.best.value,
        "winner": solution.best.outcome.winner,
        "marker": solution.best.outcome.marker,
        "to_play": players[solution.position.to_play],
        "cards": {CODE[card]: value.value for card, value in solution.cards.items()},
        **line_json(solution.line, players),
        "opening": {"value": opening.value, "winner": opening.outcome.winner},
        "makeable": makeable,
    }
