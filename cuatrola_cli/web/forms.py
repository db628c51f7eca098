"""What a form says, as records and actions."""

import secrets
from collections.abc import Mapping
from urllib.parse import parse_qsl

from flask import abort, request

from ..game.bidding import Bid, bid_of
from ..game.rules import CHOICES, DEFAULT_RULES, LENGTHS, Rules, Setting
from ..game.seats import SEATS, Seat
from ..records.model import NOBODY, HandRecord
from ..records.values import (
    parse_contract,
    parse_name,
    parse_number,
    parse_players,
    parse_rule_value,
    unnamed_players,
)
from ..session.actions import Action, Delete, Join, Mended, Scored, SetDealer, Swap
from ..session.kept import KeptMatch
from ..views.language import _

Fields = Mapping[str, str]


def posted() -> dict[str, str]:
    """Return the fields of the posted form that are not empty.

    A button can send only one value, so one named `do` packs several fields into it, such as
    `winner=0&sweep=yes`. A form that comes with no `tap` is given a new one.
    """
    fields = {"tap": new_tap()} | request.form.to_dict()
    fields.update(parse_qsl(fields.pop("do", "")))
    return {name: value for name, value in fields.items() if value}


def new_tap() -> str:
    """Return a name for one showing of a form, by which it is known if it is sent twice."""
    return secrets.token_hex(8)


def seat_in(text: str) -> Seat:
    if text not in map(str, SEATS):
        abort(400)
    return int(text)


def players_in(fields: Fields) -> tuple[str, ...]:
    """Return the four players. One with no name is called after the pair: We, or They."""
    unnamed = unnamed_players(_("We"), _("They"))
    names = [fields.get(f"player{seat}", "").strip() or unnamed[seat] for seat in SEATS]
    return parse_players(names)


def rules_in(fields: Fields) -> dict[str, Setting]:
    length = fields.get("length_in", "")
    if length not in LENGTHS:
        abort(400)
    settings = {key: parse_rule_value(key, fields[key]) for key in CHOICES if key in fields}
    settings[length] = parse_rule_value(length, fields.get("length", ""))
    return settings_of(DEFAULT_RULES.changed(settings))


def settings_of(rules: Rules) -> dict[str, Setting]:
    """Return rules as a record gives them. The length is given even if it is the default."""
    length = _length_key(rules)
    return rules.settings() | {length: getattr(rules, length)}


def fields_of(rules: Rules) -> dict[str, str]:
    """Return the fields of a form in which these rules are chosen."""
    fields = {key: str(value).lower() for key, value in rules._asdict().items()}
    return fields | {"length_in": _length_key(rules), "length": fields[_length_key(rules)]}


def action_in(fields: Fields, match: KeptMatch) -> Action:
    """Return what a form of the marker's screens asks for."""
    match fields.get("action"):
        case "undo" | "redo" as command:
            return command
        case "delete":
            return Delete(parse_number(fields.get("number", "")))
        case "dealer":
            return SetDealer(seat_in(fields.get("seat", "")))
        case "swap":
            seat, name = seat_in(fields.get("seat", "")), parse_name(fields.get("name", ""))
            return Swap(seat, name, as_substitute=True)
        case "join":
            return Join(two_numbers_in(fields))
    return _hand_action(fields, match)


def _hand_action(fields: Fields, match: KeptMatch) -> Scored | Mended:
    if "number" not in fields:
        return Scored(_hand_in(fields, match.ruling.players))
    number = parse_number(fields["number"])
    forgotten = "forgotten" in fields
    seating = match.seating_before(number) if forgotten else match.seating_of(number)
    return Mended(number, _hand_in(fields, seating.players), forgotten)


def _hand_in(fields: Fields, players: tuple[str, ...]) -> HandRecord:
    hand = HandRecord(
        players,
        bid=_bid_in(fields.get("bid", "")),
        winner=NOBODY if "tie" in fields else _seat_if_given(fields, "winner"),
        last=_seat_if_given(fields, "last"),
        renuncio=_seat_if_given(fields, "renuncio"),
        void="void" in fields,
    )
    if "made" in fields:
        hand.made = fields["made"] == "yes"
    if "sweep" in fields:
        hand.sweep = True
    if "count" in fields:
        hand.points = two_numbers_in(fields)
    if not (hand.has_claim or hand.void):
        abort(400)
    return hand


def _seat_if_given(fields: Fields, name: str) -> Seat | None:
    return seat_in(fields[name]) if name in fields else None


def _bid_in(text: str) -> Bid | None:
    seat, _dash, contract = text.partition("-")
    return bid_of(seat_in(seat), parse_contract(contract)) if contract else None


def two_numbers_in(fields: Fields) -> tuple[int, int]:
    return parse_number(fields.get("first", "")), parse_number(fields.get("second", ""))


def _length_key(rules: Rules) -> str:
    return "target" if rules.target else "fixed_hands"
