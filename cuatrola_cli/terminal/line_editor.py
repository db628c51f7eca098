"""Line editing, history and completion at a terminal."""

import re
from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys

from ..game.bidding import Contract
from ..game.cards import CODE, SUITS
from ..records.vocabulary import fold
from ..views.words import harmless, keyword
from .typed.lines import COMMANDS

_KEYWORDS = (
    *COMMANDS,
    "count",
    "cards",
    "fix",
    "delete",
    "insert",
    "dealer",
    "swap",
    "partners",
    "score",
    "us",
    "them",
    "tie",
    "nobody",
    "void",
    "renuncio",
    "sweep",
    "last",
    "wins",
    "loses",
)


class _TableWords(Completer):
    """Completes whatever the case or accents: "ine" gives "Inés"."""

    def __init__(self, names: Callable[[], Sequence[str]]) -> None:
        self._names = names
        contracts = [contract.key for contract in Contract if contract is not Contract.NONE]
        self._words = [*map(keyword, (*_KEYWORDS, *SUITS)), *contracts, *CODE]

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        typed = document.get_word_before_cursor(WORD=True)
        for word in (*map(harmless, self._names()), *self._words):
            if fold(word).startswith(fold(typed)):
                yield Completion(word, -len(typed))


def _type_paste(event: KeyPressEvent) -> None:
    """A paste arrives as one block. As keys, each of its lines is entered in turn."""
    text = re.sub(r"\r\n?", "\n", event.data).replace("\t", " ")
    keys = [KeyPress(Keys.Enter) if key == "\n" else KeyPress(key) for key in text]
    event.key_processor.feed_multiple(keys, first=True)


def line_editor(names: Callable[[], Sequence[str]]) -> Callable[[str], str]:
    keys = KeyBindings()
    keys.add(Keys.BracketedPaste)(_type_paste)
    session: PromptSession[str] = PromptSession(
        completer=_TableWords(names),
        complete_while_typing=False,
        reserve_space_for_menu=2,
        key_bindings=keys,
    )
    return lambda prompt: session.prompt(harmless(prompt))
