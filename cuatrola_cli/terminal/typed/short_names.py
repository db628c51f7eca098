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
    """Whether this is a whole word for yes or no. A single letter may just as well start a name."""
    return len(fold(text)) > 1 and (_YES_OR_NO.find(text) is not None or fold(text) == "ok")


def _is_a_word(text: str) -> bool:
    """Whether this is a word of assent or of the game: `vale` is not Valentín."""
    word = fold(text)
    return len(word) > 1 and (
        is_yes_or_no(word) or word in _CHATTER.split() or _OF_THE_GAME.find(word) is not None
    )


def players_named(text: str, players: Sequence[str]) -> list[Seat]:
    """The players whose whole name this is. An n stands for ñ if nobody has it as typed."""
    seats = [seat for seat, name in enumerate(players) if fold(name) == fold(text)]
    return [seat for seat in seats if name_key(players[seat]) == name_key(text)] or seats


def players_starting(text: str, players: Sequence[str]) -> list[Seat]:
    """The players who could be meant. A whole name is never taken for the start of a longer one."""
    start, key = fold(text), name_key(text)
    named = players_named(text, players)
    if named or not start or _is_a_word(text):
        return named
    seats = [seat for seat, name in enumerate(players) if fold(name).startswith(start)]
    if "ñ" in key:
        return [seat for seat in seats if name_key(players[seat]).startswith(key)] or seats
    return seats


def parse_short_name(text: str, players: Sequence[str]) -> Seat:
    seats = players_starting(text, players)
    if len(seats) > 1:
        raise refuse(TableKind.name_ambiguous, text=text, options=[players[seat] for seat in seats])
    if not seats and _is_a_word(text):
        raise refuse(ReadingKind.unknown_player, text=text, names=list(players))
    return seats[0] if seats else parse_player(text, players)
