"""Showing a dialogue at the terminal: each question as a prompt, and each line as its answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from ...game.cards import CODE
from ...problems import RecordError, TableKind, refuse
from ...records.notation import find_suit, parse_cards
from ...records.vocabulary import Words
from ...views.description import Passage
from ...views.dialogue.conversation import Conversation
from ...views.dialogue.questions import (
    STOP,
    CanteAfterTrick,
    Dialogue,
    Extra,
    Findings,
    NextCard,
    Question,
    Told,
    WhatElse,
    WhichCards,
    WhichHand,
)
from ...views.live.table_phrases import Notice
from ..asking import Asker, CancelledError, refused
from ..printing import show
from ..progress import progress_bar
from ..screen import Terminal
from ..sitting import show_notice
from ..typed.replies import read_reply
from ..typed.short_names import players_starting
from .prompts import describe_options, prompt_for, usual_reply

T = TypeVar("T")
_UNDO = Words("undo")
_DONE = Words("done")


class Interview(Generic[T]):
    """One run of a dialogue. `cancel` leaves it with a CancelledError."""

    def __init__(self, start: Callable[[], Dialogue[T]], asker: Asker, out: Terminal) -> None:
        self._conversation = Conversation(start)
        self._asker = asker
        self._out = out
        self._cards_ahead: list[str] = []  # typed on one line, and not yet asked for
        self._line_ahead: str | None = None  # meant for the question after the one it was typed at
        self._findings: Findings | None = None  # for the open question, if it is a `WhatElse`
        self._review_shown: Sequence[Passage] = ()
        self._notices_shown: set[Notice] = set()

    def run(self) -> T | None:
        conversation = self._conversation
        self._show(conversation.told)
        while (question := conversation.question) is not None:
            try:
                has_answer = self._take(question)
            except RecordError as error:
                refused(error)
                self._cards_ahead = []
                continue
            except KeyboardInterrupt:  # during a long answer; the table itself stays open
                raise CancelledError from None
            if has_answer:
                self._refuse_cards_after_the_last()
                self._show(conversation.told)
        return conversation.result

    def _take(self, question: Question) -> bool:
        """Answers the question and returns True, or else goes back to the one before."""
        conversation = self._conversation
        if isinstance(question, WhichHand) and len(question.options) == 1:
            conversation.answer(question.usual.value)
            return True
        if isinstance(question, NextCard) and self._cards_ahead and self._line_ahead is None:
            conversation.answer(self._cards_ahead.pop(0))
            return True
        if isinstance(question, WhatElse):
            question = replace(question, follow_up=self._findings_for(question).follow_up)
        text = self._line_for(question)
        if _UNDO.find(text.removeprefix("/")):
            self._go_back()
            return False
        answer = self._answer_in(text, question)
        conversation.answer(answer)
        if self._findings and answer == STOP:
            show(self._out, self._findings.details)  # too long to repeat after each memory
        self._findings = None
        return True

    def _findings_for(self, question: WhatElse) -> Findings:
        """Works out the answer so far and shows it, unless it is already on the screen."""
        if self._findings is None:
            with progress_bar() as progress:
                self._findings = question.work_out(progress)
            show(self._out, [Passage("verdict", [], apart=True), *self._findings.verdict])
            review = question.review()
            if review != self._review_shown:
                self._review_shown = review
                show(self._out, review)
        return self._findings

    def _answer_in(self, text: str, question: Question) -> object:
        if isinstance(question, NextCard):
            return self._first_card_in(text)
        # Somebody in a hurry skips these two questions, and types what comes next.
        if isinstance(question, CanteAfterTrick) and (_DONE.find(text) or _are_cards(text)):
            self._line_ahead = text
            return None
        if isinstance(question, WhichHand) and _starts_a_hand(text, question):
            self._line_ahead = text
            return question.usual.value
        return read_reply(question, text)

    def _first_card_in(self, text: str) -> str:
        if _DONE.find(text):
            self._cards_ahead = []
            return STOP
        self._cards_ahead += [CODE[card] for card in parse_cards(text)]
        return self._cards_ahead.pop(0) if self._cards_ahead else text

    def _line_for(self, question: Question) -> str:
        self._explain(question)
        if self._line_ahead is not None:
            text, self._line_ahead = self._line_ahead, None
            return text
        show(self._out, describe_options(question))
        return self._asker.ask(prompt_for(question), str, usual_reply(question))

    def _explain(self, question: Question) -> None:
        """Says once how to type cards."""
        if isinstance(question, NextCard):
            notice = Notice.CARDS_INTRO
        elif isinstance(question, WhichCards) and question.in_part and question.may_be_unknown:
            notice = Notice.DISPUTE_INTRO
        else:
            return
        if notice not in self._notices_shown:
            self._notices_shown.add(notice)
            show_notice(self._out, notice)

    def _go_back(self) -> None:
        conversation = self._conversation
        if not conversation.can_go_back:
            raise refuse(TableKind.nothing_to_undo)
        self._cards_ahead = []
        self._findings = None
        taken_back = conversation.go_back()
        if isinstance(conversation.question, CanteAfterTrick) and taken_back is None:
            conversation.go_back()  # that nobody sang is nothing to undo, so the card goes

    def _refuse_cards_after_the_last(self) -> None:
        is_in_play = isinstance(self._conversation.question, NextCard | CanteAfterTrick)
        if self._cards_ahead and not is_in_play:
            self._cards_ahead = []
            refused(refuse(TableKind.hand_complete))

    def _show(self, told: Sequence[Told]) -> None:
        for each in told:
            if isinstance(each, RecordError):
                refused(each)
            elif isinstance(each, Extra):
                if self._asker.confirm(each.offer, each.usually_wanted):
                    show(self._out, each.describe())
            else:
                show(self._out, [each])


def _starts_a_hand(text: str, question: WhichHand) -> bool:
    """Whether this is cards, a suit or a player, which the questions after this one ask for."""
    players = question.usual.value.seating.players
    names_a_player = any(players_starting(word, players) for word in text.split() if len(word) > 1)
    return _are_cards(text) or find_suit(text) is not None or names_a_player


def _are_cards(text: str) -> bool:
    try:
        return bool(parse_cards(text))
    except RecordError:
        return False
