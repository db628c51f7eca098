"""A description on the terminal."""

from typing import assert_never

from .cards_shown import show_cantes, show_hands, show_tricks
from .description import Block, Bullet, Description, Holdings, Sentence, Tone, Tricks
from .grids import Grid
from .terminal import BAD, GOOD, QUIET, STRONG, Terminal

_STYLES: dict[Tone, str] = {"plain": "", "good": GOOD, "bad": BAD, "quiet": QUIET, "strong": STRONG}


def show(out: Terminal, description: Description) -> None:
    for topic, blocks, title, apart in description:
        if title:
            out.heading(f"== {title} ==" if topic in ("hand", "players") else title)
        elif apart:
            out.line()
        for block in blocks:
            _show_block(out, block)


def _show_block(out: Terminal, block: Block) -> None:
    match block:
        case Sentence():
            out.say(block.words, _STYLES[block.tone], "  " if block.indented else "")
        case Bullet():
            out.bullet(block.words, _STYLES[block.tone])
        case Grid():
            out.table(*block)
        case Holdings():
            show_hands(out, *block)
        case Tricks():
            show_tricks(out, block.players, block.tricks, block.illegal)
            show_cantes(out, block.players, block.cantes)
        case _:
            assert_never(block)
