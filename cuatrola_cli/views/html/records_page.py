"""The page of `score`, `check`, `solve` and `review`: their descriptions, and a table to play on."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...analysis.face_up.best_play import Analysis
from ...problems import Problem
from ...referee.match_ruling import Ruled, Ruling
from ...referee.ruling import HandRuling
from ..description import Bullet, Description, Holdings, Passage, Sentence, Topic, listed
from ..errors import problem_line
from ..language import _
from ..review.report import describe_review
from ..review.wording import Reviewed, blame_sentence, is_blamed, moment_address
from ..ruling.sheets import (
    describe_findings,
    describe_hand,
    describe_hand_heading,
    describe_heading,
    describe_sheet,
    place_of,
)
from ..solution.report import describe_solution
from ..words import pairs_heading
from .board import Board, board_of
from .chart import Chart, marker_chart
from .lines import Lines, better_lines, checked_lines, played_only, reviewed_lines, solved_lines
from .render import render

_LONGEST_WHOLE_WORD = 14
# The answer comes first on a phone. Other topics follow, in the order of their description.
_LEADING: tuple[Topic, ...] = (
    "hand",
    "pairs",
    "about",
    "verdict",
    "faults",
    "blame",
    "face_up",
    "setting",
    "position",
    "values",
)


class Moment(NamedTuple):
    """A poor choice, with a table on which to play the better move through."""

    address: str
    words: str
    board: Board


class Layout(NamedTuple):
    leading: list[Passage]
    board: Board | None
    rest: list[Passage]
    moments: Sequence[Moment] = ()


@dataclass
class Section:
    """A document: a match, or a hand by itself."""

    ruling: Ruling
    address: str  # what the addresses of its parts begin with
    passages: list[Passage] = field(default_factory=list)
    chart: Chart | None = None
    hands: dict[int, Layout] = field(default_factory=dict)
    summary: list[Passage] = field(default_factory=list)

    @property
    def has_long_words(self) -> bool:
        names = {name for hand in self.ruling.hands for name in hand.players}
        return any(
            len(word) > _LONGEST_WHOLE_WORD for name in names for word in re.split(r"[\s-]", name)
        )

    @property
    def layout(self) -> Layout:
        return _laid_out(self.passages)


class Page:
    def __init__(self) -> None:
        self.sections: list[Section] = []
        self._notices: list[Sentence] = []
        self._errors: list[str] = []

    def begin(self, ruling: Ruling) -> None:
        address = f"match-{len(self.sections) + 1}-" if self.sections else ""
        self.sections.append(Section(ruling, address))

    def add_notice(self, words: str) -> None:
        self._notices.append(Sentence(words, "quiet"))

    def add_errors(self, ruled: Ruled, problems: Sequence[Problem]) -> None:
        self._errors += (problem_line(_without_folder(ruled).file, found) for found in problems)

    def add_score(self, ruled: Ruled, hands: Sequence[HandRuling]) -> None:
        self._add_document(ruled, hands, played_only, with_sheet=True)

    def add_check(self, ruled: Ruled, hands: Sequence[HandRuling]) -> None:
        """A match's sheet, and the referee's report on each hand that is not on the page yet."""
        # A document of which no hand could be analysed was never begun.
        if self.sections and (ruling := self.sections[-1].ruling) is ruled.ruling:
            self._add_document(ruled, hands, checked_lines, with_sheet=ruling.record.is_match)

    def add_solution(self, hand: HandRuling, analysis: Analysis) -> None:
        passages = list(describe_solution(hand, analysis))
        if analysis.solution.position.bid == hand.bid:
            passages += describe_findings(hand)
        self._add_hand(hand, passages, solved_lines(hand, analysis))

    def add_review(self, found: Reviewed) -> None:
        passages = [*describe_review(found), *describe_findings(found.ruling)]
        hand, layouts = found.ruling, self.sections[-1].hands
        self._add_hand(hand, passages, reviewed_lines(found))
        moments = [
            Moment(
                moment_address(hand, judged),
                blame_sentence(judged, hand.players),
                board_of(hand, better_lines(found, judged)),
            )
            for judged in filter(is_blamed, found.review.judged)
        ]
        layouts[hand.number] = layouts[hand.number]._replace(moments=moments)

    def add_summary(self, description: Description) -> None:
        self.sections[-1].summary += description

    def _add_document(
        self,
        ruled: Ruled,
        hands: Sequence[HandRuling],
        lines_of: Callable[[HandRuling], Lines],
        with_sheet: bool,
    ) -> None:
        section, ruling = self.sections[-1], self.sections[-1].ruling
        section.passages += describe_heading(ruling, place_of(_without_folder(ruled), ruling))
        if with_sheet:
            section.passages += describe_sheet(ruling, hands)
            section.chart = marker_chart(ruling)
        for hand in hands:
            if hand.number not in section.hands:
                self._add_hand(hand, describe_hand(hand), lines_of(hand) if hand.start else None)

    def _add_hand(self, hand: HandRuling, description: Description, lines: Lines | None) -> None:
        section, board = self.sections[-1], lines and board_of(hand, lines)
        passages = [*describe_hand_heading(hand, section.ruling.record.is_match), *description]
        section.hands[hand.number] = _laid_out(passages, board)

    def content(self, embedded: bool = False) -> Iterator[bytes]:
        return render(
            "records.html",
            embedded,
            title=pairs_heading(self.sections[0].ruling.record.players),
            sections=self.sections,
            closing=[
                Passage("about", self._notices),
                *listed("remarks", _("Left out for an error"), self._errors),
            ],
            labels=_labels(),
        )


def _without_folder(ruled: Ruled) -> Ruled:
    """The page is for sharing, so it does not tell where a file is kept."""
    return ruled._replace(file=os.path.basename(ruled.file))


def _laid_out(passages: Sequence[Passage], board: Board | None = None) -> Layout:
    # An example stays with the choice that it explains.
    passages = [p._replace(topic="blame") if p.topic == "example" else p for p in passages]
    leading = [p for topic in _LEADING for p in passages if p.topic == topic]
    # The board shows the play: each line trick by trick, with its cantes and its ending.
    rest = [p for p in passages if p.topic not in (*_LEADING, "play")]
    return Layout(list(_without_repeats(leading)), board, rest)


def _without_repeats(passages: Sequence[Passage]) -> Iterator[Passage]:
    """The board shows the cards held, and a review's story has told of the renuncio."""
    told = {b.words for p in passages for b in p.blocks if isinstance(b, Sentence)}
    for passage in passages:
        blocks = [
            block
            for block in passage.blocks
            if not (
                isinstance(block, Holdings) or (isinstance(block, Bullet) and block.words in told)
            )
        ]
        if blocks or not passage.blocks:
            yield passage._replace(blocks=blocks)


def _labels() -> dict[str, str]:
    return {
        "first": _("Back to the deal"),
        "back": _("Previous card"),
        "next": _("Next card"),
        "last": _("Last card"),
        "start": _("Step through the play with the buttons or the arrow keys."),
        "chart": _("The marker after each hand"),
        "tricks": _("The tricks"),
        "face_down": _("face down"),
        "view": _("Cards seen by"),
        "everybody": _("everybody, face up"),
        "fork": _("not as played"),
        "chances": _("How often each takes the hand"),
        "legend": _("How to read this"),
        "better": _("The better move"),
        "to_hand": _("Back to the hand"),
        "to_sheet": _("Back to the sheet"),
    }
