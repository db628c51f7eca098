"""The loop that `table` and `play` share: take lines until the user leaves."""

from abc import ABC, abstractmethod

from ..problems.problem import RecordError
from ..problems.table_kinds import TableKind
from ..terminal.screen import Terminal
from ..views.live.table_phrases import Notice, notice
from .asking import Asker, refused


class Sitting(ABC):
    def __init__(self, file: str) -> None:
        self.file, self.out, self.asker = file, Terminal(), Asker()
        self.all_saved = True

    @abstractmethod
    def take_line(self) -> bool:
        """Read one line and act on it. False ends the sitting."""

    def run(self) -> bool:
        """Until the user leaves. False if the last write failed."""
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
            notice(self.out, Notice.SAVED, file=self.file)
        return self.all_saved
