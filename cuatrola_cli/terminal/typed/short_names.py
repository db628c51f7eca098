"""Players named by the start of their name."""

from collections.abc import Sequence

from ...game.seats import Seat
from ...problems import ReadingKind, TableKind, refuse
from ...records.values import parse_player
from ...records.vocabulary import WORDS, Words, fold, name_key

_YES_OR_NO = Words("true", "false")
_OF_THE_GAME = Words(*WORDS)
_CHATTER = (
    "vale valeu bueno bo ben bien venga dale claro pues pois ya xa eso iso anda mira oye okay sure"
    " fine right yeah well arrastro tute marca"
)


def is_yes_or_no(text: str) -> bool:
    """A whole word for either. A single letter may just as well start a name."""
    return len(fold(text)) > 1 and (_YES_OR_NO.find(text) is not None or fold(text) == "ok")


def _is_a_word(text: str) -> bool:
    """One of assent or of the game: `vale` is not Valentín, nor `mano` Manolo."""
    word = fold(text)
    return len(word) > 1 and (
        is_yes_or_no(word) or word in _CHATTER.split() or _OF_THE_GAME.find(word) is not None
    )


def players_named(text: str, players: Sequence[str]) -> list[Seat]:
    """Whose whole name this is. An n may stand for ñ where nobody has the name as typed."""
    seats = [seat for seat, name in enumerate(players) if fold(name) == fold(text)]
    return [seat for seat in seats if name_key(players[seat]) == name_key(text)] or seats


def players_starting(text: str, players: Sequence[str]) -> list[Seat]:
    """Who could be meant. A whole name is never taken for the start of a longer one."""
    start, key = fold(text), name_key(text)
    if (named := players_named(text, players)) or not start or _is_a_word(text):
        return named
    seats = [seat for seat, name in enumerate(players) if fold(name).startswith(start)]
    with_tilde = [seat for seat in seats if "ñ" in key and name_key(players[seat]).startswith(key)]
    return with_tilde or seats


def parse_short_name(text: str, players: Sequence[str]) -> Seat:
    seats = players_starting(text, players)
    if len(seats) > 1:
        raise refuse(TableKind.name_ambiguous, text=text, options=[players[seat] for seat in seats])
    if not seats and _is_a_word(text):
        raise refuse(ReadingKind.unknown_player, text=text, names=list(players))
    return seats[0] if seats else parse_player(text, players)
