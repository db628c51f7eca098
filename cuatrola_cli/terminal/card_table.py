"""A live table on the terminal: the marker, the cloth and the player's own cards."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rich.text import Text

from ..game.cards import SUITS
from ..game.moves import Card
from ..game.seats import PAIRS, Seat, turn_order
from ..game.view import View
from ..views.description import Choices, Cloth, LargeMarker
from ..views.words import starred_suit
from .screen import QUIET, STRONG, Terminal, styled

_CLOTH_WIDTH = 18
_EDGES_WIDTH = len(" |") + len("| ")
_WIDEST_SIDE = 16  # for a name beside the cloth
_GAP = "  "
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
    """A number drawn in blocks, as rows of text."""
    rows = []
    for row in _DIGITS:
        shapes = row.split()
        dots = " ".join(shapes[int(digit)] for digit in str(number))
        rows.append("".join(block if dot == "#" else "  " for dot in dots))
    return rows


def _show_marker(out: Terminal, marker: LargeMarker) -> None:
    block = "##" if out.options.ascii_only else "██"
    left, right = ([*_large(marker.marker[pair], block), marker.pairs[pair]] for pair in PAIRS)
    rows = [
        [styled(left_part, STRONG), Text("  "), styled(right_part, STRONG)]
        for left_part, right_part in zip(left, right, strict=True)
    ]
    out.table(None, rows, "lll")


def _show_cloth(out: Terminal, cloth: Cloth) -> None:
    room_at_each_side = (out.width - _CLOTH_WIDTH - _EDGES_WIDTH) // 2
    side_width = min(max(room_at_each_side, 1), _WIDEST_SIDE)
    for line in _drawing(cloth, side_width):
        line.rstrip()
        out.print(line, soft_wrap=True)
    out.line()
    _show_own_cards(out, cloth.view)


def _show_choices(out: Terminal, choices: Choices) -> None:
    numbered = [styled(f"[{number}] {name}") for number, name in enumerate(choices.names, 1)]
    _show_wrapped(out, " ", numbered)


def _cell(words: str, width: int, side: Literal["left", "center", "right"] = "center") -> Text:
    """The words, padded or cut to the width."""
    text = styled(words)
    text.align(side, width)
    return text


def _drawing(cloth: Cloth, side_width: int) -> Iterator[Text]:
    """The lines of the cloth. The partner sits opposite, and the turn passes to the right."""
    whole_width = _CLOTH_WIDTH + _EDGES_WIDTH + 2 * side_width
    own, right, partner, left = turn_order(cloth.view.seat)
    notes = [f"({note})" if note else "" for note in cloth.notes]

    def name_line(seat: Seat) -> Text:
        name = styled(cloth.players[seat])
        name.truncate(max(whole_width - len(notes[seat]) - 1, 1))
        return _cell(f"{name.plain} {notes[seat]}", whole_width)

    def cloth_line(seats: Sequence[Seat], at_left: str = "", at_right: str = "") -> Text:
        laid = [_cell(cloth.laid.get(seat, ""), _CLOTH_WIDTH // len(seats)) for seat in seats]
        edge = Text("|", QUIET)
        left_side = _cell(at_left, side_width, "right")
        right_side = _cell(at_right, side_width, "left")
        return Text.assemble(left_side, " ", edge, *laid, edge, " ", right_side)

    rim = Text(" " * (side_width + 1) + "+" + "-" * _CLOTH_WIDTH + "+", QUIET)
    yield name_line(partner)
    yield rim
    yield cloth_line([partner])
    yield cloth_line([left, right], cloth.players[left], cloth.players[right])
    yield cloth_line([own], notes[left], notes[right])
    yield rim
    yield name_line(own)


def _show_own_cards(out: Terminal, view: View) -> None:
    for suit in range(len(SUITS)):
        cards = [_own_card(card, view) for card in view.cards if card.suit == suit]
        if cards:
            _show_wrapped(out, f"  {starred_suit(suit, view.trump):<9}", cards)


def _own_card(card: Card, view: View) -> Text:
    """When a card is due, the legal ones have a number, and the others are in round brackets."""
    if view.bidding or view.may_sing:
        return styled(str(card))
    if card in view.legal_moves:
        return styled(f"[{view.legal_moves.index(card) + 1}] {card}")
    return Text(f"({card})", QUIET)


def _show_wrapped(out: Terminal, heading: str, items: Sequence[Text]) -> None:
    """Print items after a heading, starting a new line in place of splitting one of them."""
    first, *others = items
    line = Text(heading + " ") + first
    for item in others:
        if len(line) + len(_GAP) + len(item) > out.width:
            out.print(line, soft_wrap=True)
            line = Text(" " * (len(heading) + 1)) + item
        else:
            line += Text(_GAP) + item
    out.print(line, soft_wrap=True)
