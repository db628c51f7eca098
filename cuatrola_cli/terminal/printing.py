"""A description on the terminal."""

from typing import assert_never

from rich.cells import cell_len

from ..views.description import (
    Block,
    Bullet,
    Choices,
    Cloth,
    Crosstable,
    Description,
    Grid,
    Holdings,
    LargeMarker,
    Listing,
    Located,
    Passage,
    Sentence,
    Tone,
    Tricks,
)
from ..views.ruling.wording import cante_line
from ..views.words import harmless
from .cards_shown import show_hands, show_tricks
from .grids import show_crosstable, show_grid, show_listing
from .screen import BAD, GOOD, QUIET, STRONG, Terminal

_STYLES: dict[Tone, str] = {"plain": "", "good": GOOD, "bad": BAD, "quiet": QUIET, "strong": STRONG}


def show(out: Terminal, description: Description) -> None:
    for passage in description:
        if passage.title or passage.apart:
            out.line()
        if passage.title:
            out.say(_title_line(passage), STRONG)
        for block in passage.blocks:
            _show_block(out, block)


def _title_line(passage: Passage) -> str:
    if passage.topic in ("hand", "players"):
        return f"== {passage.title} =="
    return passage.title


def _show_block(out: Terminal, block: Block) -> None:
    match block:
        case Sentence():
            out.say(block.words, _STYLES[block.tone], "  " * block.indent)
        case Bullet():
            out.say(block.words, _STYLES[block.tone], f"  {block.mark} ")
        case Located():
            _show_located(out, block)
        case Grid():
            show_grid(out, block)
        case Listing():
            show_listing(out, block.grid)
        case Crosstable():
            show_crosstable(out, block)
        case Holdings():
            show_hands(out, block.players, block.held, block.sits_out, block.size)
        case Tricks():
            _show_tricks_and_cantes(out, block)
        case LargeMarker() | Cloth() | Choices():
            from .card_table import show_live  # `check` and `solve` start sooner without it

            show_live(out, block)
        case _:
            assert_never(block)


def _show_tricks_and_cantes(out: Terminal, block: Tricks) -> None:
    show_tricks(out, block.players, block.tricks, block.illegal)
    for cante in block.cantes:
        out.say(cante_line(cante, block.players), margin="  ")


def _show_located(out: Terminal, note: Located) -> None:
    """The place is never wrapped, so that it can be copied."""
    if not note.words:
        print(harmless(f"  {note.place}"))
        return
    place = harmless(f"  {note.place}:")
    line = f"{place} {harmless(note.words)}"
    if cell_len(line) <= out.width:
        print(line)
    else:
        print(place)
        out.say(note.words, margin="    ")
