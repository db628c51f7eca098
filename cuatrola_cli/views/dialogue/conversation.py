"""Running a dialogue one answer at a time."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ...problems import RecordError
from .questions import Dialogue, Question, Told
from .refusals import in_players_words

T = TypeVar("T")


class Conversation(Generic[T]):
    """A dialogue and its answers so far.

    A generator cannot go back, nor go on after an error. So to refuse an answer, or to take one
    back, the dialogue is started again and sent the answers that stand.
    """

    def __init__(self, start: Callable[[], Dialogue[T]]) -> None:
        self._start = start
        self._answers: list[Any] = []
        self.question: Question | None = None  # None once the dialogue has ended
        self.told: list[Told] = []  # what the dialogue has said since the last answer
        self.result: T | None = None
        self._replay()

    @property
    def can_go_back(self) -> bool:
        return bool(self._answers)

    def answer(self, answer: Any) -> None:
        """Raises RecordError if the answer cannot be true, and then the question stays open."""
        try:
            self._advance(answer)
        except RecordError as error:
            self._replay()
            raise in_players_words(error) from None
        self._answers.append(answer)

    def go_back(self) -> Any:
        """Take back the last answer, and return it."""
        answer = self._answers.pop()
        self._replay()
        return answer

    def _replay(self) -> None:
        self._dialogue = self._start()
        self._advance(None)
        for answer in self._answers:
            self._advance(answer)

    def _advance(self, answer: Any) -> None:
        self.told = []
        try:
            step = self._dialogue.send(answer)
            while not isinstance(step, Question):
                self.told.append(step)
                step = next(self._dialogue)
        except StopIteration as end:
            self.question, self.result = None, end.value
        else:
            self.question, self.result = step, None
