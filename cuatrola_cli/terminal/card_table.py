"""A live table on the terminal: the marker, the cloth and the player's own cards."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rich.text import Text

from ..game.cards import SUITS
from ..game.seats import PAIRS, Seat, turn_order
from ..game.view import View
from ..views.description import Choices, Cloth, LargeMarker
from ..views.words import suit_name
from .screen import QUIET, STRONG, Terminal, styled

# Columns: of the cloth within its edges, and at most of a name beside it.
_CLOTH, _BESIDE = 18, 16
_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)


def show_live(out: Terminal, block: LargeMarker | Cloth | Choices) -> None:
    match block:
        case LargeMarker():
            _show_marker(out, block)
        case Cloth():
            _show_cloth(out, block)
        case Choices():
            _show_choices(out, block)


def _large(number: int, block: str) -> list[str]:
    rows = [" ".join(row.split()[int(digit)] for digit in str(number)) for row in _DIGITS]
    return ["".join(block if dot == "#" else "  " for dot in row) for row in rows]


def _show_marker(out: Terminal, marker: LargeMarker) -> None:
    block = "##" if out.options.ascii_only else "██"
    columns = ([*_large(marker.marker[pair], block), marker.pairs[pair]] for pair in PAIRS)
    rows = (
        [styled(a, STRONG), Text("  "), styled(b, STRONG)] for a, b in zip(*columns, strict=True)
    )
    out.table(None, rows, "lll")


def _show_cloth(out: Terminal, cloth: Cloth) -> None:
    for line in _drawing(cloth, min(max((out.width - _CLOTH - 4) // 2, 1), _BESIDE)):
        line.rstrip()
        out.print(line, soft_wrap=True)
    out.line()
    _show_own_cards(out, cloth.view)


def _show_choices(out: Terminal, choices: Choices) -> None:
    _show_rows(out, [("", [styled(f"[{n}] {name}") for n, name in enumerate(choices.names, 1)])])


def _cell(words: str, width: int, side: Literal["left", "center", "right"] = "center") -> Text:
    """Padded or cut to the width."""
    text = styled(words)
    text.align(side, width)
    return text


def _drawing(table: Cloth, beside: int) -> Iterator[Text]:
    """The partner sits opposite, and the turn passes to the right."""
    (view, players, laid, _), whole = table, _CLOTH + 2 * beside + 4
    own, right, partner, left = turn_order(view.seat)
    noted = [notes and f"({notes})" for notes in table.notes]

    def named(seat: Seat) -> Text:
        notes = " " + noted[seat]
        name = styled(players[seat])
        name.truncate(max(whole - len(notes), 1))
        return _cell(name.plain + notes, whole)

    def row(cloth: Text, at_left: str = "", at_right: str = "") -> Text:
        edge = Text("|", QUIET)
        sides = _cell(at_left, beside, "right"), _cell(at_right, beside, "left")
        return Text.assemble(sides[0], " ", edge, cloth, edge, " ", sides[1])

    rim = Text(" " * (beside + 1) + "+" + "-" * _CLOTH + "+", QUIET)
    across = (_cell(laid.get(seat, ""), _CLOTH // 2) for seat in (left, right))
    yield named(partner)
    yield rim
    yield row(_cell(laid.get(partner, ""), _CLOTH))
    yield row(Text.assemble(*across), players[left], players[right])
    yield row(_cell(laid.get(own, ""), _CLOTH), noted[left], noted[right])
    yield rim
    yield named(own)


def _show_own_cards(out: Terminal, view: View) -> None:
    """By suit. In the user's turn to play, only the legal cards have a number."""
    numbers = {move: number for number, move in enumerate(view.legal_moves, 1)}
    choosing = not (view.bidding or view.may_sing)
    rows = []
    for suit in range(len(SUITS)):
        cards = []
        for card in (card for card in view.cards if card.suit == suit):
            if card in numbers:
                cards.append(styled(f"[{numbers[card]}] {card}"))
            else:
                cards.append(Text(f"({card})", QUIET) if choosing else styled(str(card)))
        if cards:
            name = suit_name(suit) + ("*" if suit == view.trump else "")
            rows.append((name, cards))
    _show_rows(out, rows)


def _show_rows(out: Terminal, rows: Sequence[tuple[str, Sequence[Text]]]) -> None:
    for name, items in rows:
        line = Text(f"  {name:<9}" if name else " ")
        margin = len(line)
        for item in items:
            if len(line) > margin and len(line) + 2 + len(item) > out.width:
                out.print(line, soft_wrap=True)
                line = Text(" " * margin)
            line += Text(" " if len(line) == margin else "  ") + item
        out.print(line, soft_wrap=True)
