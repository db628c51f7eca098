"""Hands and tricks on the terminal."""

from collections.abc import Collection, Sequence

from rich.text import Text

from ..game.cards import CODE, SUIT_CARDS, CardId, Cards
from ..game.position import Trick
from ..game.seats import SEATS, Seat
from ..views.language import _
from ..views.words import card_list
from .screen import BAD, QUIET, Terminal, styled


def show_hands(
    out: Terminal,
    players: Sequence[str],
    held: Sequence[Cards],
    sits_out: Seat | None,
    size: int = 0,
) -> None:
    """A hand with fewer than `size` known cards is filled out with question marks."""
    rows = []
    for seat in SEATS:
        suits = [card_list(held[seat] & suit) for suit in SUIT_CARDS]
        unknown = "? " * (size - held[seat].bit_count())
        note = _("sits out") if seat == sits_out else unknown.strip()
        rows.append([styled(players[seat]), *map(styled, suits), styled(note, QUIET)])
    out.table(None, rows, "lLLLLL")


def show_tricks(
    out: Terminal,
    players: Sequence[str],
    tricks: Sequence[Trick],
    illegal: Collection[CardId] = (),
) -> None:
    seats_in_play = max(len(trick.cards) for trick in tricks)
    rows = []
    for trick in tricks:
        plays = [
            _play(card, players[seat], card in illegal)
            for seat, card in zip(trick.seats, trick.cards, strict=True)
        ]
        padding = [Text()] * (seats_in_play - len(plays))
        winner = "" if trick.winner is None else players[trick.winner]
        rows.append([styled(str(trick.number)), *plays, *padding, styled(winner)])
    later_seats = [""] * (seats_in_play - 1)
    out.table(["", _("Led"), *later_seats, _("Won by")], rows, "L" + "l" * (seats_in_play + 1))


def _play(card: CardId, player: str, is_illegal: bool) -> Text:
    mark = Text("!" if is_illegal else "", BAD)
    return styled(CODE[card]) + mark + styled(" " + player)
