"""A dispute's answers so far, as its address carries them. The server keeps nothing of it."""

from collections.abc import Callable, Sequence
from typing import Any

from ..problems import DialogueKind, Problem, RecordError, refuse
from ..session.actions import Mended, Scored
from ..views.dialogue.conversation import Conversation
from ..views.dialogue.questions import (
    Dialogue,
    Question,
    WhatElse,
    WhichCantes,
    WhichCards,
    WhichHand,
)


class Trail:
    """A dialogue after the answers in an address, up to the first that it refuses.

    An answer is the key of an option, or cards as text.
    """

    def __init__(
        self, start: Callable[[], Dialogue[Scored | Mended | None]], answers: Sequence[str]
    ) -> None:
        self.conversation = Conversation(start)
        self.answers: list[str] = []  # those that stand
        self.problems: list[Problem] = []  # why the next one does not
        # The answers that led to the latest page with a list of memories, if there has been one.
        self.answers_to_memories: list[str] | None = None
        question = self.conversation.question
        if isinstance(question, WhichHand) and len(question.options) == 1:
            self.conversation.answer(question.usual.value)
        try:
            for answer in answers:
                self._follow(answer)
        except RecordError as error:
            self.problems = error.problems

    def _follow(self, answer: str) -> None:
        question = self.conversation.question
        if question is None:
            raise refuse(DialogueKind.answer_outdated)
        if isinstance(question, WhatElse):
            self.answers_to_memories = list(self.answers)
        self.conversation.answer(_meaning(answer, question))
        self.answers.append(answer)


def _meaning(answer: str, question: Question) -> Any:
    values = {option.key: option.value for option in question.options}
    if isinstance(question, WhichCantes) and set(answer.split()) <= values.keys():
        return [values[key] for key in answer.split()]
    if answer in values:
        return values[answer]
    if isinstance(question, WhichCards):
        if not answer.strip():
            raise refuse(DialogueKind.nothing_picked)
        return answer
    if isinstance(question, WhatElse):
        return question.follow_up_answer(answer)
    raise refuse(DialogueKind.answer_outdated)
