"""What a form says, as records and actions."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from flask import abort, request

from ..game.bidding import Bid, bid_of
from ..game.rules import CHOICES, DEFAULT_RULES, LENGTHS, Setting
from ..game.seats import SEATS, Seat
from ..records.model import NOBODY, HandRecord
from ..records.values import parse_contract, parse_name, parse_number, parse_rule_value
from ..session.actions import Action, Delete, Join, Mended, Scored, SetDealer, Swap
from ..session.kept import KeptMatch

Fields = Mapping[str, str]


def posted() -> dict[str, str]:
    """A button sends one value, so `do` holds several fields as a query."""
    fields = request.form.to_dict()
    fields |= parse_qsl(fields.pop("do", ""))
    return {name: value for name, value in fields.items() if value}


def seat_in(text: str) -> Seat:
    return int(text) if text in map(str, SEATS) else abort(400)


def bid_in(text: str) -> Bid | None:
    seat, _, contract = text.partition("-")
    return bid_of(seat_in(seat), parse_contract(contract)) if contract else None


def _two_numbers(fields: Fields) -> tuple[int, int]:
    return parse_number(fields.get("first", "")), parse_number(fields.get("second", ""))


def hand_in(fields: Fields, players: tuple[str, ...]) -> HandRecord:
    hand = HandRecord(players, bid=bid_in(fields.get("bid", "")), void="void" in fields)
    hand.winner, hand.last, hand.renuncio = (
        seat_in(fields[key]) if key in fields else None for key in ("winner", "last", "renuncio")
    )
    hand.winner = NOBODY if "tie" in fields else hand.winner
    hand.made = fields["made"] == "yes" if "made" in fields else None
    hand.sweep = "sweep" in fields or None
    hand.points = _two_numbers(fields) if "count" in fields else None
    return hand if hand.has_claim or hand.void else abort(400)


def action_in(fields: Fields, match: KeptMatch) -> Action:
    number = parse_number(fields["number"]) if "number" in fields else None
    match fields.get("action"):
        case "undo" | "redo" | "new" as command:
            return command
        case "delete":
            return Delete(number)
        case "dealer":
            return SetDealer(seat_in(fields.get("seat", "")))
        case "swap":
            return Swap(seat_in(fields.get("seat", "")), parse_name(fields.get("name", "")))
        case "join":
            return Join(_two_numbers(fields))
    if number is None:
        return Scored(hand_in(fields, match.ruling.players))
    forgotten = "forgotten" in fields
    seating = match.seating_before(number) if forgotten else match.seating_of(number)
    return Mended(number, hand_in(fields, seating.players), forgotten)


def rules_in(fields: Fields) -> dict[str, Setting]:
    length = fields.get("length_in", "")
    if length not in LENGTHS:
        abort(400)
    typed = {key: fields[key] for key in CHOICES if key in fields} | {
        length: fields.get("length", "")
    }
    settings = {key: parse_rule_value(key, text) for key, text in typed.items()}
    chosen = DEFAULT_RULES.changed(settings).settings()
    return chosen | {length: settings[length]}  # a competition's length must not win over it
