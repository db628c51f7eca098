"""Which recorded hands there is something to learn from, and whose choices in them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..game.seats import SEATS, Seat
from ..game.transcript import Transcript
from ..problems import RecordError
from ..records.values import find_player
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import face_up_transcript
from .house.turns import USER


class Studied(NamedTuple):
    file: str
    date: str
    hand: HandRuling
    transcript: Transcript
    seats: tuple[Seat, ...]


def seats_of(player: str | None, hand: HandRuling) -> tuple[Seat, ...]:
    """Everybody's, if no player is named."""
    return tuple(s for s in SEATS if player is None or s == find_player(player, hand.players))


def hands_to_study(
    file: str, match: Ruling, hands: Iterable[HandRuling], player: str | None
) -> Iterator[Studied]:
    """Those whose cards are known. The house's own choices are left out, unless asked for."""
    for hand in hands:
        seats = (USER,) if match.record.house and player is None else seats_of(player, hand)
        if seats and hand.status != "ignored":
            with suppress(RecordError):
                date = hand.record.date or match.record.date
                yield Studied(file, date, hand, face_up_transcript(hand, match), seats)
