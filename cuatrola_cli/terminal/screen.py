"""Writing to the terminal. Everything passes through here, so users' text stays text."""

import sys
from collections.abc import Iterable

from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from ..game.cards import CARD_PATTERN, SUIT_LETTERS
from ..views.words import harmless

WIDTH = 80
SUIT_STYLES = dict(zip(SUIT_LETTERS, ("yellow", "red", "bright_blue", "green"), strict=True))
GOOD = "bold green"
BAD = "bold red"
QUIET = "dim"
STRONG = "bold"


def styled(words: str, style: str = "") -> Text:
    """Plain text, never markup, with each card in its suit's colour."""
    text = Text(harmless(words), style)
    for card in CARD_PATTERN.finditer(text.plain):
        suit_letter = card.group(1)
        text.stylize(f"bold {SUIT_STYLES[suit_letter]}", card.start(), card.end())
    return text


class Terminal(Console):
    def __init__(self) -> None:
        super().__init__(file=sys.stdout, markup=False, emoji=False, highlight=False)
        self.width = min(self.width, WIDTH) if self.is_terminal else WIDTH

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError

    def say(self, words: str, style: str = "", margin: str = "") -> None:
        """A paragraph. The margin starts its first line, and indents the others."""
        for line in styled(words, style).wrap(self, max(self.width - len(margin), 10)):
            self._put(margin, line)
            margin = " " * len(margin)

    def table(
        self,
        header: Iterable[str] | None,
        rows: Iterable[Iterable[str | Text]],
        align: str,
        footer: Iterable[str] | None = None,
    ) -> None:
        """Print a table. `align` has l or r for each column, in capitals if it must not wrap."""
        table = Table(box=None, pad_edge=False, show_header=header is not None, header_style=QUIET)
        for side, title in zip(align, header or [""] * len(align), strict=True):
            justify: JustifyMethod = "right" if side in "rR" else "left"
            table.add_column(
                styled(title), justify=justify, no_wrap=side.isupper(), overflow="fold"
            )
        for row in rows:
            table.add_row(*(styled(cell) if isinstance(cell, str) else cell for cell in row))
        if footer:
            table.add_row(*(styled(cell, STRONG) for cell in footer))
        options = self.options.update_width(max(self.width - 2, 10))
        for segments in self.render_lines(table, options, pad=False):
            self._put("  ", Text.assemble(*((part.text, part.style or "") for part in segments)))

    def _put(self, margin: str, line: Text) -> None:
        line = Text(margin) + line
        line.rstrip()
        self.print(line, soft_wrap=True)
