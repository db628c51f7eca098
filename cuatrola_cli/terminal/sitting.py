"""The loop that `table` and `play` share: take lines until the user leaves."""

from abc import ABC, abstractmethod

from ..problems import RecordError, TableKind
from ..views.live.table_phrases import Notice, notice
from .asking import Asker, refused
from .printing import show
from .screen import Terminal


def show_notice(out: Terminal, given: Notice, **details: str) -> None:
    show(out, [notice(given, **details)])


class Sitting(ABC):
    def __init__(self, file: str) -> None:
        self.file = file
        self.out = Terminal()
        self.asker = Asker()
        self.all_saved = True

    @abstractmethod
    def take_line(self) -> bool:
        """Read one line and act on it. Returns False to end the sitting."""

    def run(self) -> bool:
        """Take lines until the user leaves. Returns False if the last write failed."""
        while True:
            try:
                if not self.take_line():
                    break
            except (EOFError, KeyboardInterrupt):
                break
            except RecordError as error:
                refused(error)
                if any(found.kind == TableKind.table_not_saved for found in error.problems):
                    self.all_saved = False
        if self.all_saved:
            show_notice(self.out, Notice.SAVED, file=self.file)
        return self.all_saved
