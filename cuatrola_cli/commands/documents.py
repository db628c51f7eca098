"""Going through the documents of the files on a command line."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..records.problems import Problem, RecordError, problem
from ..referee.match import rule_on_file
from ..referee.ruling import HandRuling, Ruled, Ruling
from ..views.as_json import Json, json_line, problems_json
from ..views.sheets import show_heading
from ..views.streams import report_problems
from ..views.terminal import Terminal
from .base import CLEAN, ERROR, FAULT, Overrides

T = TypeVar("T")


class Run:
    """Reports each bad document and goes on, keeping the worst exit status."""

    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.status = CLEAN
        self.out = Terminal()
        self._headed: Ruled | None = None

    def rulings(
        self, files: Sequence[str], overrides: Overrides, number: int | None
    ) -> Iterator[tuple[Ruled, Ruling, Sequence[HandRuling]]]:
        """Each sound document, with its hands, or the one hand that was asked for."""
        for file in files:
            for ruled in rule_on_file(file, overrides):
                ruling = ruled.ruling
                if ruling is None:
                    self.fail(ruled, ruled.problems)
                elif number is None:
                    yield ruled, ruling, ruling.hands
                elif number <= len(ruling.hands):
                    yield ruled, ruling, [ruling.hands[number - 1]]
                else:
                    line, count = ruling.record.line, len(ruling.hands)
                    self.fail(ruled, [problem("no_such_hand", line, number=number, n=count)])

    def analyses(
        self, ruled: Ruled, hands: Sequence[HandRuling], analyse: Callable[[HandRuling], T]
    ) -> Iterator[T]:
        """Analyse each hand. In a match, hands with only a result are passed over."""
        if all(hand.start is None for hand in hands) and len(hands) != 1:
            self.fail(ruled, [problem("no_hands", ruled.ruling.record.line if ruled.ruling else 1)])
            return
        for hand in hands:
            if hand.start is None and len(hands) > 1:
                if self.as_json:
                    self.print_json(ruled, {"hand": hand.number, "skipped": "no_cards"})
                continue
            try:
                yield analyse(hand)
            except RecordError as error:
                self.fail(ruled, error.at(hand.record.line), {"hand": hand.number})

    def note_faults(self, hands: Sequence[HandRuling]) -> None:
        if any(hand.faults for hand in hands):
            self.status = max(self.status, FAULT)

    def fail(self, ruled: Ruled, problems: Sequence[Problem], extra: Json | None = None) -> None:
        self.status = ERROR
        report_problems(ruled.file, problems)
        if self.as_json:
            self.print_json(ruled, {**(extra or {}), **problems_json(problems)})

    def print_json(self, ruled: Ruled, body: Json) -> None:
        print(json_line(body, ruled))

    def head(self, ruled: Ruled, ruling: Ruling) -> None:
        """Print a document's heading, once."""
        if self._headed is not ruled:
            if self._headed:
                self.out.line(2)
            show_heading(self.out, ruled, ruling)
            self._headed = ruled
