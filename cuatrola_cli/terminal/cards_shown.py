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
    size = max(len(trick.cards) for trick in tricks)
    rows = []
    for trick in tricks:
        cells = [
            styled(CODE[card])
            + Text("!" if card in illegal else "", BAD)
            + styled(" " + players[seat])
            for seat, card in zip(trick.seats, trick.cards, strict=True)
        ]
        cells += [Text()] * (size - len(cells))
        winner = "" if trick.winner is None else players[trick.winner]
        rows.append([styled(str(trick.number)), *cells, styled(winner)])
    out.table(["", _("Led"), *[""] * (size - 1), _("Won by")], rows, "L" + "l" * (size + 1))
