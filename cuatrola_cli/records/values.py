"""Players, bids, numbers and house rules as people type them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal

from ..game.bidding import Bid, Contract, bid_of, legal_calls
from ..game.rules import CHOICES, LENGTHS, Rules, Setting
from ..game.seats import Seat, pair_of
from ..problems import ReadingKind, RecordError, refuse
from . import limits
from .vocabulary import Words, bare, fold, name_key, nearest, unquoted

DEFAULT_PLAYERS = ("P1", "P2", "P3", "P4")
RULE_KEYS = Words(*Rules._fields)
_TRUTH = Words("true", "false")
_ORDERS = Words("played", "seats")
_WORDS_FOR_NO_BID = ("pass", "none", "nobody", "false")
_CONTRACTS = Words(*_WORDS_FOR_NO_BID, "solo", "cuatrola", "quintola")
# The words that a house rule may take, for the rules that take words.
_RULE_VALUES = {
    key: Words(*map(str, choices)) for key, choices in CHOICES.items() if type(choices[0]) is str
}
_LIST_SEPARATOR = re.compile(r"[,;\n]")
_PARTNERS_JOINED = re.compile(r"\s(?:y|e|and|con|with)\s|[-,;/&+\u2010-\u2015]", re.IGNORECASE)
_KEYS_OFFERED = 3
_MOST_JOINTS = 10
_TWO_NUMBERS = re.compile(r"([0-9]+)(?: ?[-,;/:\u2010-\u2015\u2212] ?| a | to | )([0-9]+)")


def split_list(text: str) -> list[str]:
    return [part.strip() for part in _LIST_SEPARATOR.split(text) if part.strip()]


def parse_number(text: str) -> int:
    digits = bare(text)
    if not (digits.isascii() and digits.isdigit() and len(digits) <= limits.DIGITS_IN_NUMBER):
        raise refuse(ReadingKind.not_a_number, text=text)
    return int(digits)


@lru_cache(maxsize=1024)  # a season has few different results
def parse_two_numbers(text: str) -> tuple[int, int]:
    found = _TWO_NUMBERS.fullmatch(bare(text))
    if not found:
        raise refuse(ReadingKind.two_numbers)
    first, second = found.groups()
    return parse_number(first), parse_number(second)


def parse_truth(text: str) -> bool:
    word = _TRUTH.find(text)
    if word is None:
        raise refuse(ReadingKind.not_yes_or_no, text=text)
    return word == "true"


def parse_order(text: str) -> Literal["played", "seats"]:
    word = _ORDERS.find(text)
    if word is None:
        raise refuse(ReadingKind.rule_value, key="order", text=text, choices=_ORDERS.words)
    return "seats" if word == "seats" else "played"


def parse_name(text: str) -> str:
    text = unquoted(text)
    if not fold(text):
        raise refuse(ReadingKind.name_empty)
    if len(text) > limits.CHARACTERS_IN_NAME:
        raise refuse(ReadingKind.name_too_long, text=text, limit=limits.CHARACTERS_IN_NAME)
    return text.strip()


def parse_players(typed: Sequence[str]) -> tuple[str, ...]:
    return _four_players(tuple(typed))


@lru_cache(maxsize=1024)  # the same four come in record after record
def _four_players(typed: tuple[str, ...]) -> tuple[str, ...]:
    if len(typed) != 4:
        raise refuse(ReadingKind.four_players, n=len(typed))
    names = tuple(parse_name(name) for name in _without_quotes_around_all(typed))
    keys = [name_key(name) for name in names]
    for seat, name in enumerate(names):
        if keys[seat] in keys[:seat]:
            raise refuse(ReadingKind.player_twice, text=name)
    return names


def _without_quotes_around_all(names: Sequence[str]) -> Sequence[str]:
    """YAML splits «Ana, Brais» at its comma, leaving one curly quote on each end."""
    separator = "\0"  # which no name contains
    cleaned = unquoted(separator.join(names)).split(separator)
    return cleaned if len(cleaned) == len(names) else names


def unnamed_players(first_team: str, second_team: str) -> tuple[str, ...]:
    """Return four seats for two teams whose players' names are not known."""
    return (f"{first_team} 1", f"{second_team} 1", f"{first_team} 2", f"{second_team} 2")


def team_of(first: str, second: str) -> str | None:
    """Return the team of two partners who are named only by it, like `Bravos 1` and `Bravos 2`."""
    team, _space, _number = first.rpartition(" ")
    if team and {first, second} == {f"{team} 1", f"{team} 2"}:
        return team
    return None


def parse_player_list(text: str) -> tuple[str, ...]:
    text = unquoted(text)
    names = split_list(text)
    # Four words with no commas can only be four names.
    return parse_players(text.split() if len(names) == 1 else names)


def find_player(text: str, players: Sequence[str]) -> Seat | None:
    """The seat of the one player that the text names, however it is capitalised or accented."""
    # A pair known only by its team's name has a seat with no name, which must not match.
    if not fold(text):
        return None
    if text in players:
        return players.index(text)
    # An n may stand for ñ, but only where that leaves one player.
    for key_of in (name_key, fold):
        keys = [key_of(name) for name in players]
        for typed in (text, text.rstrip().removesuffix(".")):
            wanted = key_of(unquoted(typed))
            if keys.count(wanted) == 1:
                return keys.index(wanted)
    return None


def parse_player(text: str, players: Sequence[str]) -> Seat:
    seat = find_player(text, players)
    if seat is not None:
        return seat
    if two_players(text, players):
        raise refuse(ReadingKind.one_player, text=text)
    if tuple(players) == DEFAULT_PLAYERS:
        raise refuse(ReadingKind.players_not_named, text=text)
    if guess := nearest(text, players):
        raise refuse(ReadingKind.player_misspelled, text=text, suggestion=guess)
    raise refuse(ReadingKind.unknown_player, text=text, names=list(players))


def _two_names(text: str) -> list[tuple[str, str]]:
    """Each way to read the text as two names, since a name may have a joining word itself."""
    text = unquoted(text)
    joints = islice(_PARTNERS_JOINED.finditer(text), _MOST_JOINTS)
    return [(text[: joint.start()].strip(), text[joint.end() :].strip()) for joint in joints]


def two_players(text: str, players: Sequence[str]) -> tuple[Seat, Seat] | None:
    """The seats of the two players that a text such as `Ana y Carme` names, if it does."""
    for names in _two_names(text):
        first, second = (find_player(name, players) for name in names)
        if first is not None and second is not None:
            return first, second
    return None


def parse_pair(text: str, players: Sequence[str]) -> Seat:
    """A pair, by either of its players or as `Ana y Carme`. Gives the seat named first."""
    seat = find_player(text, players)
    if seat is not None:
        return seat
    if seats := two_players(text, players):
        first, second = seats
        if first == second or pair_of(first) != pair_of(second):
            real_pair = list(players[pair_of(first) :: 2])
            raise refuse(ReadingKind.not_partners, text=text, names=real_pair)
        return first
    # Where one of two names is right, the other is the one to blame.
    for names in _two_names(text):
        strangers = [name for name in names if find_player(name, players) is None]
        if len(strangers) == 1 and strangers[0]:
            return parse_player(strangers[0], players)
    return parse_player(text, players)


@lru_cache(maxsize=256)
def find_contract(text: str) -> Contract | None:
    word = _CONTRACTS.find(text)
    if word is None:
        return None
    if word in _WORDS_FOR_NO_BID:
        return Contract.NONE
    return Contract[word.upper()]


def parse_contract(text: str) -> Contract:
    contract = find_contract(text)
    if contract is None:
        raise refuse(ReadingKind.not_a_contract, text=text)
    return contract


def require_biddable(contract: Contract, rules: Rules, line: int | None = None) -> None:
    if contract not in legal_calls(None, rules):
        raise refuse(ReadingKind.quintola_off, line)


def parse_bid(text: str, players: Sequence[str]) -> Bid | None:
    """`PLAYER CONTRACT`, in either order, or a pass."""
    text = unquoted(text)
    words = text.split()
    if len(words) < 2:
        words = text.replace(",", " ").split()
    if len(words) < 2:
        if find_contract(text) is Contract.NONE:
            return None
        raise refuse(ReadingKind.bid_form, text=text, player=players[0])
    name, call = " ".join(words[:-1]), words[-1]
    if find_contract(call) is None and find_contract(words[0]) is not None:
        name, call = " ".join(words[1:]), words[0]
    if find_player(name, players) is None:
        name = name.rstrip(",:").removeprefix("de ")
    contract = parse_contract(call)
    return bid_of(parse_player(name, players), contract)


@lru_cache(maxsize=256)
def parse_rule_value(key: str, text: str) -> Setting:
    if key in LENGTHS:
        length = parse_number(text)
        if length == 0:
            raise refuse(ReadingKind.rule_positive, key=key)
        return length
    value: Setting | None
    if key in _RULE_VALUES:
        value = _RULE_VALUES[key].find(text)
    elif key == "sweep":
        value = parse_number(text)
    else:
        value = parse_truth(text)
    if value is None or value not in CHOICES[key]:
        choices = [str(choice) for choice in CHOICES[key]]
        raise refuse(ReadingKind.rule_value, key=key, text=text, choices=choices)
    return value


def unknown_key(text: str, allowed: Words) -> RecordError:
    """The error for a key that is not allowed here, with the likeliest remedy."""
    key, colon, _value = text.partition(":")
    if colon and allowed.find(key):
        return refuse(ReadingKind.colon_space, text=text)
    if guess := allowed.nearest(text):
        return refuse(ReadingKind.key_misspelled, text=text, suggestion=guess)
    choices = allowed.closest(text, _KEYS_OFFERED)
    # What the format has no key for, such as the place, belongs in a note.
    if "note" in allowed.words and "note" not in choices:
        choices.append("note")
    return refuse(ReadingKind.unknown_key, text=text, choices=choices)


def parse_rule_options(options: Iterable[str]) -> dict[str, Setting]:
    """House rules given as KEY=VALUE."""
    settings: dict[str, Setting] = {}
    for option in options:
        typed, equals, value = option.partition("=")
        if not equals:
            raise refuse(ReadingKind.rule_form, text=option)
        key = RULE_KEYS.find(typed)
        if key is None:
            raise unknown_key(typed, RULE_KEYS)
        settings[key] = parse_rule_value(key, value)
    if all(key in settings for key in LENGTHS):
        raise refuse(ReadingKind.two_lengths)
    return settings
