"""The names of groups and rounds, however people write them."""

import re
from functools import lru_cache

from .vocabulary import Words, fold, name_key

_GROUP = re.compile(r"(?:group|grupo)[\s:.-]+(.+)")
_NUMBERED = re.compile(r"(?:round|ronda|rolda|fase|[jx]ornada|match ?day|day|[jr])? ?0*([0-9]+)|0*([0-9]+)\W?(?:[ao]|st|nd|rd|th)? (?:round|ronda|rolda|fase|[jx]ornada)")  # fmt: skip
_MATCH_DAY = re.compile(r"[jx]ornada|day|^j ?[0-9]")
# In the order of play. Each may be followed by the number or the letter of one of its meetings.
_KNOCK_OUT = {
    "preliminary": (
        r"(?:ronda |rolda |fase |eliminatoria )?(?:previas?|preliminar(?:y|es)?)(?: round)?"
    ),
    "64": r"round of 64|tre?intai?dou?savos|1/32",
    "32": r"round of 32|dieciseisavos|dezaseisavos|1/16",
    "16": r"round of 16|o[ci]tavos|1/8",
    "8": r"[cq]uartos?|quarter[ -]?finals?|quarters|1/4",
    "4": r"semi[ -]?fina(?:l|ls|les|is)|semis?|1/2",
    "third": r"(?:3\S*|tercero?|terceiro|third)(?: [ye] (?:4\S*|cuarto))? (?:puesto|posto|place)s?",
    "2": r"(?:la |a |the |gran |grand )?fina(?:l|les|is|ls)",
}
_ROUNDS = {key: re.compile(rf"(?:{name})(?: de final)?(?: [0-9a-h])?") for key, name in _KNOCK_OUT.items()}  # fmt: skip
_FOR_LOSERS = re.compile(r"consola|repesca|repechage|losers|perdedor|plate")
_BYE, _PLAY_OFF = Words("bye"), Words("tie_break")
_OF = "of "  # keeps a round of 16 apart from round 16
FINAL = _OF + "2"


@lru_cache(maxsize=4096)
def group_key(name: str) -> str:
    key = name_key(name)
    return found[1] if (found := _GROUP.fullmatch(key)) else key


def is_group_title(name: str) -> bool:
    return _GROUP.fullmatch(name_key(name)) is not None


@lru_cache(maxsize=4096)
def round_key(name: str) -> str:
    text = name_key(name)
    if known := next((key for key, form in _ROUNDS.items() if form.fullmatch(text)), None):
        return _OF + known
    return (found[1] or found[2]) if (found := _NUMBERED.fullmatch(text)) else text


def knock_out_rank(name: str) -> int | None:
    """The place of a round among those whose name tells it: a previa comes before the cuartos."""
    key = round_key(name)
    return next((at for at, known in enumerate(_ROUNDS) if key == _OF + known), None)


def is_for_losers(name: str) -> bool:
    return round_key(name) == _OF + "third" or _FOR_LOSERS.search(fold(name)) is not None


def is_match_day(name: str) -> bool:
    return _MATCH_DAY.search(fold(name)) is not None


def is_play_off(name: str) -> bool:
    return _PLAY_OFF.find(name) is not None


def is_bye(name: str) -> bool:
    return _BYE.find(name) is not None
