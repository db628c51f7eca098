"""The page of `score`, `check`, `solve` and `review`: their words, and a table to play on."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...analysis.face_up.best_play import Analysis
from ...problems import Problem
from ...records.reader import STANDARD_INPUT
from ...referee.match_ruling import Ruled, Ruling
from ...referee.ruling import HandRuling
from ..description import Block, Bullet, Description, Holdings, Passage, Sentence, Topic, listed
from ..errors import problem_line
from ..language import _
from ..review.report import describe_review
from ..review.wording import Reviewed, blame_sentence, has_better_move, moment_address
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
from .chart import MarkerChart, marker_chart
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


class BetterMove(NamedTuple):
    """A poor choice, with a table on which to play the better move through."""

    address: str
    words: str
    board: Board


class PageLayout(NamedTuple):
    """Passages in the order of the page: those before the card table, and those after it."""

    leading: list[Passage]
    board: Board | None
    rest: list[Passage]
    better_moves: Sequence[BetterMove] = ()


@dataclass
class RecordSection:
    """The part of the page for one record: a match, or a hand by itself."""

    ruling: Ruling
    address: str  # what the addresses of its parts begin with
    passages: list[Passage] = field(default_factory=list)
    chart: MarkerChart | None = None
    hands: dict[int, PageLayout] = field(default_factory=dict)
    summary: list[Passage] = field(default_factory=list)

    @property
    def has_long_words(self) -> bool:
        names = {name for hand in self.ruling.hands for name in hand.players}
        words = re.split(r"[\s-]", " ".join(names))
        return any(len(word) > _LONGEST_WHOLE_WORD for word in words)

    @property
    def layout(self) -> PageLayout:
        return _laid_out(self.passages)


class Page:
    """A page that grows record by record. Each `add_` method adds to the record last begun."""

    def __init__(self) -> None:
        self.sections: list[RecordSection] = []
        self._notices: list[Sentence] = []
        self._errors: list[str] = []

    def begin(self, ruling: Ruling) -> None:
        address = f"match-{len(self.sections) + 1}-" if self.sections else ""
        self.sections.append(RecordSection(ruling, address))

    def add_notice(self, words: str) -> None:
        self._notices.append(Sentence(words, "quiet"))

    def add_errors(self, ruled: Ruled, problems: Sequence[Problem]) -> None:
        file = _without_folder(ruled).file
        self._errors += [problem_line(file, problem) for problem in problems]

    def add_heading(self, ruled: Ruled | None = None) -> None:
        """The players and the terms of the record, and its file if `ruled` is given."""
        section = self.sections[-1]
        place = place_of(_without_folder(ruled), section.ruling) if ruled else STANDARD_INPUT
        section.passages += describe_heading(section.ruling, place)

    def add_score(self, ruled: Ruled, hands: Sequence[HandRuling]) -> None:
        self.add_heading(ruled)
        self._add_sheet(hands)
        self._add_other_hands(hands, played_only)

    def add_check(self, ruled: Ruled, hands: Sequence[HandRuling]) -> None:
        """A match's sheet, and the referee's report on each hand that is not on the page yet."""
        if not self.sections or self.sections[-1].ruling is not ruled.ruling:
            return  # no hand of this record could be analysed, so it was never begun
        self.add_heading(ruled)
        if self.sections[-1].ruling.record.is_match:
            self._add_sheet(hands)
        self._add_other_hands(hands, checked_lines)

    def add_solution(self, hand: HandRuling, analysis: Analysis) -> None:
        passages = list(describe_solution(hand, analysis))
        if analysis.solution.position.bid == hand.bid:
            passages += describe_findings(hand)
        self.add_hand(hand, passages, solved_lines(hand, analysis))

    def add_review(self, found: Reviewed) -> None:
        hand = found.ruling
        passages = [*describe_review(found), *describe_findings(hand)]
        better_moves = [
            BetterMove(
                address=moment_address(hand, judged),
                words=blame_sentence(judged, hand.players),
                board=board_of(hand, better_lines(found, judged)),
            )
            for judged in found.review.judged
            if has_better_move(hand, judged)
        ]
        self.add_hand(hand, passages, reviewed_lines(found), better_moves)

    def add_summary(self, description: Description) -> None:
        self.sections[-1].summary += description

    def add_hand(
        self,
        hand: HandRuling,
        description: Description,
        lines: Lines | None = None,
        better_moves: Sequence[BetterMove] = (),
    ) -> None:
        """A hand with what is said of it and, given lines of play, a card table."""
        section = self.sections[-1]
        passages = [*describe_hand_heading(hand, section.ruling.record.is_match), *description]
        layout = _laid_out(passages, board_of(hand, lines) if lines else None)
        section.hands[hand.number] = layout._replace(better_moves=better_moves)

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

    def _add_sheet(self, hands: Sequence[HandRuling]) -> None:
        section = self.sections[-1]
        section.passages += describe_sheet(section.ruling, hands)
        section.chart = marker_chart(section.ruling)

    def _add_other_hands(
        self, hands: Sequence[HandRuling], lines_of: Callable[[HandRuling], Lines]
    ) -> None:
        for hand in hands:
            if hand.number not in self.sections[-1].hands:
                self.add_hand(hand, describe_hand(hand), lines_of(hand) if hand.start else None)


def _without_folder(ruled: Ruled) -> Ruled:
    """The page is for sharing, so it does not tell where a file is kept."""
    return ruled._replace(file=os.path.basename(ruled.file))


def _laid_out(passages: Sequence[Passage], board: Board | None = None) -> PageLayout:
    # An example stays with the choice that it explains.
    passages = [
        passage._replace(topic="blame") if passage.topic == "example" else passage
        for passage in passages
    ]
    leading = [passage for passage in passages if passage.topic in _LEADING]
    leading.sort(key=lambda passage: _LEADING.index(passage.topic))
    # The play is left out, since the card table shows each line trick by trick.
    rest = [passage for passage in passages if passage.topic not in (*_LEADING, "play")]
    return PageLayout(list(_without_repeats(leading)), board, rest)


def _without_repeats(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Leave out the cards held, which the card table shows, and any bullet already told."""
    blocks = [block for passage in passages for block in passage.blocks]
    told = {block.words for block in blocks if isinstance(block, Sentence)}

    def is_repeat(block: Block) -> bool:
        return isinstance(block, Holdings) or (isinstance(block, Bullet) and block.words in told)

    for passage in passages:
        kept = [block for block in passage.blocks if not is_repeat(block)]
        if kept or not passage.blocks:
            yield passage._replace(blocks=kept)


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
