"""The names of groups and rounds, however people write them.

Two names with the same key are one group, or one round.
"""

import re
from functools import lru_cache

from .vocabulary import Words, fold, name_key, one_slip

_GROUP = re.compile(r"(?:group|grupo)[\s:.-]+(.+)")
_ROUND_WORD = "round|ronda|rolda|fase|[jx]ornada"
_NUMBER_LAST = re.compile(rf"(?:{_ROUND_WORD}|match ?day|day|[jr])? ?0*([0-9]+)[ao]?")
_NUMBER_FIRST = re.compile(rf"0*([0-9]+)\W?(?:[ao]|st|nd|rd|th)? (?:{_ROUND_WORD})")
_MATCH_DAY = re.compile(r"\b(?:[jx]ornadas?|match ?day|day)(?![a-z])|^j ?[0-9]")
# A round that needs more tables than there are is played in turns.
_TURN = re.compile(r",? (?:turn|turno|tanda|quenda) ([0-9]{1,6})$", re.IGNORECASE)
_PLAY_OFF = re.compile(r"(?:tie[ _-]?break|(?:partid[ao] de )?desempates?)(?: ([0-9]+))?")

PRELIMINARY = "of preliminary"
THIRD_PLACE = "of third"
FINAL = "of 2"  # "of" keeps a round of 16 apart from round 16

# Each name may be followed by the number or the letter of one of its meetings.
_MEETING_LABEL = r"(?: de final)?(?: [0-9]{1,2}| [a-h])?"
_NAMES_BY_PLACES = {
    64: r"tre?intai?dou?savos|1/32",
    32: r"dieciseisavos|dezaseisavos|1/16",
    16: r"o[ci]tavos|1/8",
    8: r"[cq]uartos?|quarter[ -]?finals?|quarters|1/4",
    4: r"semi[ -]?fina(?:l|ls|les|is)|semis?|1/2",
    2: r"(?:la |a |the |gran |grand )?fina(?:l|les|is|ls)",
}
_ROUND_OF = re.compile(rf"(?:round of|ronda de|rolda de) ([0-9]{{1,6}}){_MEETING_LABEL}")
_PRELIMINARY = re.compile(
    r"(?:ronda |rolda |fase |eliminatoria )?(?:previas?|preliminar(?:y|es)?)(?: round)?"
    + _MEETING_LABEL
)
_PLACE = r"(?:puesto|posto|place|lugar|plaza|praza|posicion|clasificado|premio)s?"
_AND = r" ?(?:y|e|and|&|/|-|,) ?"
_ORDINAL_MARK = r"\.?(?:o|a|er|ero|ro|to|do|st|nd|rd|th|°)?\.?"
_FIRST, _SECOND = rf"(?:1{_ORDINAL_MARK}|primei?ro?|first)", rf"(?:2{_ORDINAL_MARK}|segundo|second)"
_THIRD = rf"(?:3{_ORDINAL_MARK}|tercei?r[oa]?|third)"
_FOURTH = rf"(?:4{_ORDINAL_MARK}|cuart[oa]|fourth)"
_FOR_THE_TITLE = re.compile(rf"\b{_FIRST}(?:{_AND}{_SECOND})?[ -]{_PLACE}")
_FOR_THIRD = re.compile(
    rf"\b{_THIRD}(?:{_AND}{_FOURTH})?[ -]{_PLACE}"
    rf"|(?:^(?!3[/-]4)|final |{_PLACE} |por el |polo ){_THIRD}{_AND}{_FOURTH}$"
    r"|\bbron[cz]e\b|pequeñ?n?a final|final pequeñ?n?a|(?:small|little) final|^final b$"
)
_FOR_LOSERS = re.compile(rf"consola|repesca|repechage|losers|perdedor|\bplate\b|\b{_PLACE}\b")
_BYE = Words("bye")
_USUAL_NAMES = (
    "final",
    "semifinal",
    "semifinals",
    "semifinales",
    "semifinais",
    "quarterfinals",
    "cuartos",
    "octavos",
    "oitavos",
    "previa",
    "groups",
    "grupos",
)


@lru_cache(maxsize=4096)
def group_key(name: str) -> str:
    key = name_key(name)
    title = _GROUP.fullmatch(key)
    return title[1] if title else key


def is_group_title(name: str) -> bool:
    return _GROUP.fullmatch(name_key(name)) is not None


def without_turn(name: str) -> str:
    return _TURN.sub("", name)


def turn_of(name: str) -> int | None:
    """The 2 of `Quarter-finals, turn 2`."""
    turn = _TURN.search(name)
    return int(turn[1]) if turn else None


@lru_cache(maxsize=4096)
def round_key(name: str) -> str:
    text = without_turn(name_key(name))
    if _FOR_THIRD.search(text):
        return THIRD_PLACE
    if _FOR_THE_TITLE.search(text):
        return FINAL
    if _PRELIMINARY.fullmatch(text):
        return PRELIMINARY
    for places, names in _NAMES_BY_PLACES.items():
        if re.fullmatch(f"(?:{names}){_MEETING_LABEL}", text):
            return f"of {places}"
    if sized := _ROUND_OF.fullmatch(text):
        return f"of {int(sized[1])}"
    if play_off := _PLAY_OFF.fullmatch(text):
        return f"tie_break {play_off[1] or 1}"
    numbered = _NUMBER_LAST.fullmatch(text) or _NUMBER_FIRST.fullmatch(text)
    return numbered[1] if numbered else text


@lru_cache(maxsize=4096)
def round_number(name: str) -> int | None:
    """The 3 of `3`, `Ronda 3` or `Jornada 3`."""
    key = round_key(name)
    return int(key) if re.fullmatch("[0-9]{1,9}", key) else None


def places_in(name: str) -> int | None:
    """How many pairs a knock-out round has room for, if its name says so: 4 for semi-finals."""
    sized = re.fullmatch("of ([0-9]{1,6})", round_key(name))
    return int(sized[1]) if sized else None


def knock_out_rank(name: str) -> float | None:
    """A number that puts the well-known rounds in their order of play. Others have none."""
    if round_key(name) == PRELIMINARY:
        return float("-inf")
    if round_key(name) == THIRD_PLACE:
        return -3  # between the semi-finals and the final
    places = places_in(name)
    return None if places is None else -places


def round_meant_by(name: str) -> str | None:
    """The well-known round that this name misspells by one letter, if it does."""
    if knock_out_rank(name) is not None:
        return None
    return next((usual for usual in _USUAL_NAMES if one_slip(fold(name), usual)), None)


def is_for_losers(name: str) -> bool:
    """Whether a round is for pairs that can no longer win the title."""
    if knock_out_rank(name) is not None:
        return round_key(name) == THIRD_PLACE
    return _FOR_LOSERS.search(fold(name)) is not None


@lru_cache(maxsize=4096)
def is_match_day(name: str) -> bool:
    return knock_out_rank(name) is None and _MATCH_DAY.search(fold(name)) is not None


def is_play_off(name: str) -> bool:
    return round_key(name).startswith("tie_break ")


def is_bye(name: str) -> bool:
    return _BYE.find(name) is not None
