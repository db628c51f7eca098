"""A match against the house, opened afresh for each request."""

from collections.abc import Iterable
from pathlib import Path

from flask import abort

from ..game.bidding import Contract
from ..game.hand import WholeHand
from ..game.moves import DECLINE, Move
from ..records.model import House
from ..session.house.file import HouseFile
from ..session.house.table import HouseTable
from ..session.house.terms import Terms
from ..session.house.turns import house_replies
from ..session.match_file import FileText, TableFile
from .club import changing, listed, slowly
from .folder import digest
from .hosting import Lane


class _ServedFile(TableFile):
    """Held only while it is saved, and not while the house thinks."""

    def save(self, text: FileText) -> None:
        with changing(self.path):
            super().save(text)


def _think(hand: WholeHand, house: House, calls_to_repeat: tuple[Contract, ...]) -> list[Move]:
    return slowly(Lane.MOVES, house_replies, hand, house, calls_to_repeat)


def table_at(path: Path) -> HouseTable:
    return HouseTable(HouseFile(_ServedFile(path)), _think)


def house_table(id: str) -> HouseTable:
    """The table of a listed file, with no hand taken up yet."""
    file = listed(id)
    if not file.house:
        abort(404)
    return table_at(file.path)


def resumed_table(id: str, declined_at: str) -> HouseTable:
    """The table at the user's turn.

    A file cannot show a declined cante until a card follows it. So an address carries, as
    `declined_at`, the version of the table after the user declined one.
    """
    table = house_table(id)
    table.resume()
    if table.hand is not None and DECLINE in table.hand.legal_moves:
        declined = table.hand.copy()
        declined.push(DECLINE)
        if declined_at == _version(table, declined):
            table.hand = declined
    return table


def version_of(table: HouseTable) -> str:
    """A name for the state of the table. A tap made on a page with another is ignored."""
    return _version(table, table.hand)


def declined_at(table: HouseTable) -> str | None:
    """What an address must carry for `resumed_table` to give this state again."""
    if table.hand is not None and table.hand.moves[-1:] == (DECLINE,):
        return version_of(table)
    return None


def _version(table: HouseTable, hand: WholeHand | None) -> str:
    return digest(table.file.text, len(hand.moves) if hand else 0)


def move_named(name: str, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if str(move) == name), None)


def take_tap(table: HouseTable, tap: str) -> None:
    """Do what a button of the table says. One that does not apply now does nothing."""
    if tap == "undo":
        table.undo()
    elif table.hand is not None:
        if tap == "hint":
            table.note_hint()
        elif move := move_named(tap, table.hand.legal_moves):
            table.play(move)
    elif table.game.over:
        if tap == "new":
            table.start_another(Terms())
    elif tap == "deal":
        table.deal()
