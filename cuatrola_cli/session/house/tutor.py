"""Advice for the user, and the review of their choices. The two never disagree."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import TypeVar

from ...analysis.budgets import ADVICE
from ...analysis.hidden.adviser import Recommendation, recommend
from ...analysis.review.hand import Review, review_hand
from ...analysis.workers import Progress, Workers, no_progress
from ...game.moves import Move
from ...game.transcript import Transcript
from ...game.view import View
from ...referee.match_ruling import Ruling
from ...referee.ruling import HandRuling
from .turns import USER

Key = TypeVar("Key")
Kept = TypeVar("Kept")
_MOST_KEPT = 300


def hands_played_out(game: Ruling) -> list[HandRuling]:
    """The hands that the tutor can review: those played card by card from a whole deal."""
    played = [hand for hand in game.hands if hand.status == "played"]
    return [hand for hand in played if hand.solvable and not hand.is_endgame]


class Tutor:
    """Remembers its latest hints and reviews, since each takes seconds."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._hints: OrderedDict[View, Recommendation] = OrderedDict()
        self._reviews: OrderedDict[Hashable, Review] = OrderedDict()

    def hint(self, view: View) -> Recommendation:
        if view not in self._hints:
            _keep(self._hints, view, recommend(view, ADVICE, self._workers))
        return self._hints[view]

    def advised(self, view: View) -> Move:
        moves = view.legal_moves
        return moves[0] if len(moves) == 1 else self.hint(view).advice.best

    def review(self, hand: Transcript, progress: Progress = no_progress) -> Review:
        """Review the user's choices in one hand."""
        key = hand.held, hand.view(USER, len(hand.plays)), hand.hinted, hand.taken_back
        if key not in self._reviews:
            hints = {view: hint.advice for view, hint in self._hints.items()}
            review = review_hand(hand, ADVICE, self._workers, progress, [USER], hints)
            _keep(self._reviews, key, review)
        return self._reviews[key]

    def review_all(
        self, hands: Sequence[Transcript], progress: Progress = no_progress
    ) -> list[Review]:
        reviews = []
        for hand in hands:
            reviews.append(self.review(hand))
            progress(len(reviews), len(hands))
        return reviews


def _keep(kept: OrderedDict[Key, Kept], key: Key, value: Kept) -> None:
    kept[key] = value
    if len(kept) > _MOST_KEPT:
        kept.popitem(last=False)
