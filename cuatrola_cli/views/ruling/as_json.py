"""Rulings and counted piles as JSON."""

from collections.abc import Sequence

from ...game.bidding import contract_of
from ...game.cantes import Cante
from ...game.cards import CODE, SUITS, codes
from ...game.seats import Seat
from ...referee.match_ruling import Ruling
from ...referee.pile_count import PileCount
from ...referee.ruling import Fault, HandRuling, Renuncio
from ..as_json import Json
from .pile import pile_steps, struck_sentence
from .wording import fault_sentence


def ruling_json(ruling: Ruling, hands: Sequence[HandRuling]) -> Json:
    record = ruling.record
    body: Json = {
        "players": [name or None for name in record.players],
        "marker": ruling.marker,
        "over": ruling.over,
        "winner": ruling.winner,
        "hands": [_hand(hand) for hand in hands],
    }
    if record.paired:
        body["teams"] = [team or None for team in record.teams]
    if ruling.series:
        series = ruling.series
        body.update(results=series.markers, wins=series.wins, walkover=series.walkover)
    if record.group:
        body["group"] = record.group
    if record.round:
        body["round"] = record.round
    return body


def name_at(seat: Seat | None, players: Sequence[str]) -> str | None:
    return None if seat is None else players[seat]


def cante_json(cante: Cante, players: Sequence[str]) -> Json:
    return {
        "trick": cante.trick,
        "player": name_at(cante.seat, players),
        "suit": SUITS[cante.suit],
        "points": cante.points,
    }


def _hand(hand: HandRuling) -> Json:
    players = hand.players
    body: Json = {
        "hand": hand.number,
        "status": hand.status,
        "dealer": name_at(hand.dealer, players),
        "contract": contract_of(hand.bid).key,
        "bidder": players[hand.bid.seat] if hand.bid else None,
        "tricks": hand.tricks_won,
        "points": hand.points,
        "cantes": [cante_json(cante, players) for cante in hand.cantes],
        "marker": hand.outcome.marker,
        "faults": [_fault(fault, hand) for fault in hand.faults],
        "remarks": [remark.kind for remark in hand.remarks],
    }
    for remark in hand.remarks:
        if remark.kind == "forgotten_range":
            body["points_range"] = remark.details["ranges"]
        elif remark.kind == "forgotten_decides":
            body["settled_by"] = {key: remark.details[key] for key in ("trick", "place")}
    return body


def _fault(fault: Fault, hand: HandRuling) -> Json:
    body: Json = {
        "rule": fault.rule,
        "trick": fault.trick,
        "player": name_at(fault.seat, hand.players),
        "message": fault_sentence(fault, hand),
    }
    renuncio = fault.about
    if isinstance(renuncio, Renuncio):
        body["card"] = None if renuncio.card is None else CODE[renuncio.card]
        body["legal"] = codes(renuncio.evidence.legal) if renuncio.evidence else []
        body["inferred"] = renuncio.inferred
        body["called"] = hand.was_called(fault)
    return body


def count_json(count: PileCount) -> Json:
    cards = [CODE[card] for card in count.cards or ()]
    return {
        "cards": [code[0] for code in cards] if count.by_ranks else cards,
        "total": sum(points for _label, points in pile_steps(count)),
        "last": count.took_last,
        "results": [
            {"last": tally.took_last, "points": tally.points, "winner": tally.outcome.winner}
            for tally in count.tallies
        ],
        "faults": [
            {
                "rule": rule,
                "pair": cante.pair,
                "suit": None if cante.suit is None else SUITS[cante.suit],
                "points": cante.points,
                "message": struck_sentence(cante, rule),
            }
            for cante, rule in count.struck
        ],
    }
