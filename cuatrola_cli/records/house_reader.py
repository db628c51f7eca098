"""Reading the key that marks a match against the house."""

from typing import cast, get_args

from ..game.seats import SEATS
from ..problems import LeagueKind, ReadingKind, RecordError, refuse
from .model import House, HouseLevel
from .tree_values import Problems, items_of, keys_of, text_of
from .values import parse_contract
from .vocabulary import Words
from .yaml_tree import Node

DIGITS_IN_SEED = 18
_KEYS = Words("seed", "level", "bids")
_LEVELS = Words(*get_args(HouseLevel))


def parse_level(text: str) -> HouseLevel:
    level = _LEVELS.find(text)
    if level is None:
        raise refuse(ReadingKind.rule_value, key="level", text=text, choices=_LEVELS.words)
    return cast(HouseLevel, level)


def read_house(node: Node, problems: Problems) -> House:
    before = len(problems)
    keys = keys_of(node, _KEYS, problems)
    if len(problems) > before:
        raise RecordError([])  # its problems are already noted
    if not {"seed", "level"} <= keys.keys():
        raise refuse(LeagueKind.house_form)
    seed = text_of(keys["seed"].node)
    if not (seed.isascii() and seed.isdigit() and len(seed) <= DIGITS_IN_SEED):
        raise refuse(LeagueKind.not_a_seed, keys["seed"].line, text=seed, limit=DIGITS_IN_SEED)
    try:
        calls = items_of(keys["bids"].node) if "bids" in keys else []
        bids = tuple(parse_contract(text_of(call)) for call in calls[: len(SEATS)])
        level = parse_level(text_of(keys["level"].node))
        return House(seed=int(seed), level=level, bids=bids)
    except RecordError as error:
        raise RecordError(error.at(keys["level"].line)) from None
