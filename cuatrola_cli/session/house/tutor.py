"""Advice for the user, and the review of their choices. The two never disagree."""

from collections.abc import Sequence
from dataclasses import replace

from ...analysis.budgets import ADVICE
from ...analysis.hidden.adviser import Recommendation, recommend
from ...analysis.review.hand import Review, review_hand
from ...analysis.review.match import Account, accounts_of
from ...analysis.workers import Progress, Workers, no_progress
from ...game.hand import Hand
from ...game.moves import Move
from ...game.transcript import Transcript
from ...game.view import View
from ...records.model import HandRecord
from .turns import USER, take_back


class Tutor:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._hints: dict[View, Recommendation] = {}
        self._reviews: list[tuple[Hand, Review]] = []

    def hint(self, view: View) -> Recommendation:
        if view not in self._hints:
            self._hints[view] = recommend(view, ADVICE, self._workers)
        return self._hints[view]

    def advised(self, view: View) -> Move:
        moves = view.legal_moves
        return moves[0] if len(moves) == 1 else self.hint(view).advice.best

    def review(self, hand: Hand, progress: Progress = no_progress) -> Review:
        """Of the user's choices in a finished hand."""
        for reviewed, review in self._reviews:
            if reviewed == hand:
                return review
        seats = [] if self._followed_hints(hand) else [USER]
        review = review_hand(Transcript.of(hand), ADVICE, self._workers, progress, seats)
        self._reviews.append((hand.copy(), review))
        return review

    def account(
        self, hands: Sequence[tuple[Hand, HandRecord]], progress: Progress = no_progress
    ) -> Account:
        """The others' choices are not judged, so what those cost is part of the luck."""
        total = Account()
        for done, (hand, record) in enumerate(hands, 1):
            review = self.review(hand)
            helped = replace(review.hand, hinted=record.hinted, taken_back=record.taken_back)
            total.add(accounts_of(review._replace(hand=helped))[USER])
            progress(done, len(hands))
        return total

    def _followed_hints(self, hand: Hand) -> bool:
        """Whether every choice was a hint already given, which leaves nothing to judge."""
        hand = hand.copy()
        while move := take_back(hand):
            view = hand.view(USER)
            if len(view.legal_moves) > 1 and (
                view not in self._hints or self.advised(view) != move
            ):
                return False
        return True
