"""The page of `score`, `check`, `solve` and `review`."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...analysis.best_play import Analysis, analyse
from ...analysis.face_up_review import Choice, face_up_choices, last_turn
from ...game.bidding import Bid
from ...game.cards import CardId
from ...problems.problem import Problem
from ...referee.match_ruling import Ruled, Ruling
from ...referee.ruling import HandRuling, Renuncio
from ...referee.transcripts import transcript_of
from .. import review_wording as reviews
from .. import solution_report as solutions
from ..errors.messages import problem_line
from ..grids import Grid, count_grid, sheet_grid
from ..language import _
from ..match_wording import match_state, title_of
from ..review_wording import Reviewed
from ..ruling_wording import fault_sentence, remark_sentence, setting_of, swap_sentence, verdict_of
from ..sheets import house_rules, sheet_notes
from ..words import pairs_heading
from .chart import Chart, marker_chart
from .render import render
from .replay import Mark, Replay, best_replay, replay_of


@dataclass
class Part:
    """Under one heading: a table, a list, or both."""

    title: str
    grid: Grid | None = None
    notes: Sequence[str] = ()


@dataclass
class HandView:
    title: str
    players: Sequence[str]
    verdict: Sequence[str]
    faults: Sequence[str]
    setting: Sequence[str]
    replays: list[Replay]
    parts: list[Part]


@dataclass
class Section:
    heading: str
    subtitles: list[str]
    state: str = ""
    sheet: Part | None = None
    chart: Chart | None = None
    hands: list[HandView] = field(default_factory=list)
    closing: list[Part] = field(default_factory=list)


class Page:
    def __init__(self) -> None:
        self.sections: list[Section] = []
        self._errors: list[str] = []
        self._in_match = False

    def begin(self, ruling: Ruling) -> None:
        record, self._in_match = ruling.record, ruling.record.is_match
        subtitles = [title_of(record), *record.note.splitlines(), house_rules(ruling.rules)]
        self.sections.append(Section(pairs_heading(record.players), list(filter(None, subtitles))))
        if record.is_match:
            self.add_sheet(ruling, ruling.hands)

    def add_errors(self, ruled: Ruled, problems: Sequence[Problem]) -> None:
        # The page is for sharing, so it does not tell where the file is kept.
        self._errors += (problem_line(os.path.basename(ruled.file), found) for found in problems)

    def add_sheet(self, ruling: Ruling, hands: Sequence[HandRuling]) -> None:
        section = self.sections[-1]
        section.state = match_state(ruling) if self._in_match else verdict_of(ruling.hands[0])
        section.sheet = Part(
            "", sheet_grid(ruling, hands), [words for words, _style in sheet_notes(ruling, hands)]
        )
        section.chart = marker_chart(ruling)

    def add_check(self, hand: HandRuling) -> None:
        if self._in_match and not (hand.start or hand.piles):
            return  # the sheet says all that there is
        choices = face_up_choices(transcript_of(hand)) if hand.solvable else []
        parts = [Part(_("The count"), count_grid(hand) if hand.offender is None else None)]
        best = _from_turning_point(hand, choices) if hand.solvable else None
        self._add_hand(hand, hand.bid, [verdict_of(hand)], choices, best, parts)

    def add_solution(self, hand: HandRuling, analysis: Analysis) -> None:
        position = analysis.solution.position
        to_play = _("{player} to play").format(player=hand.players[position.to_play])
        parts = [
            Part(
                to_play,
                solutions.cards_grid(hand, analysis),
                [solutions.value_meaning(position, hand.players)],
            ),
            Part(_("Bids that this deal allows"), solutions.makeable_grid(hand, analysis)),
            Part("", notes=[solutions.best_play_meaning()]),
        ]
        choices = (
            face_up_choices(transcript_of(hand))
            if position.bid == hand.bid and hand.solvable
            else []
        )
        self._add_hand(
            hand, position.bid, solutions.answer(hand, analysis), choices, analysis, parts
        )

    def add_review(self, review: Reviewed) -> None:
        hand = review.ruling
        parts = [
            Part(_("The bidding"), reviews.calls_grid(review)),
            Part(_("The choices"), reviews.choices_grid(review)),
        ]
        best = _from_turning_point(hand, review.review.choices)
        self._add_hand(hand, hand.bid, reviews.story(review), review.review.choices, best, parts)

    def add_summary(self, found: Sequence[Reviewed], of_match: bool) -> None:
        closing = self.sections[-1].closing
        if of_match:
            closing.append(Part(_("The players"), reviews.summary_grid(found)))
            closing.append(
                Part(_("Hands worth talking about"), notes=reviews.talking_points(found))
            )
        closing.append(Part(_("How to read this"), notes=reviews.legend(found)))

    def _add_hand(
        self,
        hand: HandRuling,
        bid: Bid | None,
        verdict: Sequence[str],
        choices: Sequence[Choice],
        best: Analysis | None,
        parts: list[Part],
    ) -> None:
        replays, as_played = [], bid == hand.bid
        if hand.start and as_played and (hand.tricks or not best):
            marks = _marks(hand, choices)
            replays.append(
                replay_of(
                    _("As played"),
                    hand.players,
                    hand.held,
                    hand.sits_out,
                    hand.tricks,
                    hand.cantes,
                    marks,
                )
            )
        if best:
            replays.append(best_replay(hand, best.solution.line, best.cantes_before))
        remarks = [remark_sentence(remark, hand) for remark in hand.remarks if as_played]
        setting = [
            hand.record.note,
            swap_sentence(hand) if hand.record.swap else "",
            setting_of(hand, bid),
        ]
        view = HandView(
            title=_("Hand {number}").format(number=hand.number) if self._in_match else "",
            players=hand.players,
            verdict=verdict,
            faults=[fault_sentence(fault, hand) for fault in hand.faults if as_played],
            setting=list(filter(None, setting)),
            replays=replays,
            parts=[*parts, Part(_("Remarks"), notes=remarks)],
        )
        self.sections[-1].hands.append(view)

    def content(self) -> Iterator[bytes]:
        labels = {
            "first": _("Back to the deal"),
            "back": _("Previous card"),
            "next": _("Next card"),
            "last": _("Last card"),
            "start": _("Step through the play with the buttons or the arrow keys."),
            "sits_out": _("sits out"),
            "chart": _("The marker after each hand"),
        }
        errors = Part(_("Left out for an error"), notes=self._errors)
        return render(
            "records.html",
            title=self.sections[0].heading,
            sections=self.sections,
            errors=errors,
            labels=labels,
        )


def _from_turning_point(hand: HandRuling, choices: Sequence[Choice]) -> Analysis:
    """Best play from where the hand last changed sides, or else from the start."""
    turn = last_turn(choices)
    return analyse(transcript_of(hand), turn.after if turn else 0)


def _marks(hand: HandRuling, choices: Sequence[Choice]) -> dict[CardId, Mark]:
    marks = {
        choice.card: Mark("turn", _("turning point"), reviews.turn_sentence(choice, hand.players))
        for choice in choices
        if choice.changes_sides
    }
    for fault in hand.faults:
        if isinstance(fault.about, Renuncio):
            marks[fault.about.card] = Mark("renuncio", "renuncio", fault_sentence(fault, hand))
    return marks
