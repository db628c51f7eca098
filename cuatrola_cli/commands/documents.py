"""Going through the documents of the files on a command line."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from ..problems import AnalysisKind, Problem, RecordError, UsageKind, problem, refuse
from ..referee.match_referee import rule_on_every_document
from ..referee.match_ruling import Ruled, Ruling
from ..referee.ruling import HandRuling
from ..terminal.printing import show
from ..terminal.screen import QUIET, Terminal
from ..terminal.streams import report_problems
from ..views.as_json import Json, json_line, problems_json
from ..views.description import Description
from ..views.ruling.as_json import ruling_json
from ..views.ruling.match_wording import competition_sentence
from ..views.ruling.sheets import describe_heading, place_of
from .base import CLEAN, ERROR, FAULT, Overrides
from .outputs import STANDARD_OUTPUT, check_output, output

if TYPE_CHECKING:
    from ..views.html.records_page import Page

T = TypeVar("T")


class Run:
    """One command's pass over its files. A bad document is reported, and the rest go on."""

    def __init__(self, files: Sequence[str], as_json: bool, html: str | None = None) -> None:
        self.files = files
        self.as_json = as_json
        self._html = html
        self.page: Page | None = None
        if html is not None:
            from ..views.html import records_page as page

            if as_json and html == STANDARD_OUTPUT:
                raise refuse(UsageKind.two_on_stdout)
            check_output(html, ".html", files)
            self.page = page.Page()
        self.status = CLEAN
        self.out = Terminal()
        self.out.quiet = as_json or html == STANDARD_OUTPUT
        self._headed: Ruled | None = None  # the last document whose heading was printed

    def rulings(
        self, overrides: Overrides, number: int | None
    ) -> Iterator[tuple[Ruled, Ruling, Sequence[HandRuling]]]:
        """Each document with no error, with its hands, or with only hand `number`."""
        for file in self.files:
            for ruled in rule_on_every_document(file, overrides):
                ruling = ruled.ruling
                if ruled.competition and not ruled.problems:
                    self._begin(ruled)
                    self.out.say(competition_sentence(ruled.competition), QUIET)
                    if self.page:
                        self.page.add_notice(competition_sentence(ruled.competition))
                elif ruling is None:
                    self.fail(ruled, ruled.problems)
                elif number is None:
                    yield ruled, ruling, ruling.hands
                elif number <= len(ruling.hands):
                    yield ruled, ruling, [ruling.hands[number - 1]]
                else:
                    missing = problem(
                        UsageKind.no_such_hand,
                        ruling.record.line,
                        number=number,
                        n=len(ruling.hands),
                    )
                    self.fail(ruled, [missing])

    def analyses(
        self,
        ruled: Ruled,
        hands: Sequence[HandRuling],
        analyse: Callable[[HandRuling], T],
        from_memory: bool = False,
    ) -> Iterator[T]:
        """Analyse each hand. In a match, hands with only a result are passed over.

        So are hands with forgotten cards, unless `analyse` can work `from_memory`.
        """

        def has_cards(hand: HandRuling) -> bool:
            return hand.start is not None or (from_memory and hand.is_from_memory)

        if not any(map(has_cards, hands)) and len(hands) != 1:
            line = ruled.ruling.record.line if ruled.ruling else 1
            self.fail(ruled, [problem(AnalysisKind.no_hands, line)])
            return
        for hand in hands:
            if not has_cards(hand) and len(hands) > 1:
                if self.as_json:
                    self.print_json(ruled, {"hand": hand.number, "skipped": "no_cards"})
                continue
            try:
                yield analyse(hand)
            except RecordError as error:
                self.fail(ruled, error.at(hand.record.line), {"hand": hand.number})

    def report(
        self,
        ruled: Ruled,
        ruling: Ruling,
        hands: Sequence[HandRuling],
        describe: Callable[[Ruling, Sequence[HandRuling]], Description],
    ) -> None:
        """Print a ruling, as JSON or as described. A fault in it sets the exit status."""
        if any(hand.has_fault for hand in hands):
            self.status = max(self.status, FAULT)
        self.head(ruled, ruling)
        if self.as_json:
            self.print_json(ruled, ruling_json(ruling, hands))
        else:
            show(self.out, describe(ruling, hands))

    def fail(self, ruled: Ruled, problems: Sequence[Problem], extra: Json | None = None) -> None:
        self.status = ERROR
        report_problems(ruled.file, problems)
        if self.page:
            self.page.add_errors(ruled, problems)
        if self.as_json:
            self.print_json(ruled, {**(extra or {}), **problems_json(problems)})

    def print_json(self, ruled: Ruled, body: Json) -> None:
        print(json_line(body, ruled))

    def head(self, ruled: Ruled, ruling: Ruling) -> None:
        """Put a document's heading on the terminal and on the page, unless it is already there."""
        if self._headed is not ruled:
            self._begin(ruled)
            if not self.as_json:
                show(self.out, describe_heading(ruling, place_of(ruled, ruling)))
            if self.page:
                self.page.begin(ruling)

    def _begin(self, ruled: Ruled) -> None:
        if self._headed:
            self.out.line(2)
        self._headed = ruled

    def finish(self) -> int:
        if self._html is not None and self.page and self.page.sections:
            with output(self._html) as file:
                file.writelines(self.page.content())
        return self.status
