"""The tutor's slow work for the screens. It touches no file, so it can be done anywhere."""

from collections.abc import Sequence
from functools import lru_cache

from ..analysis.hidden.adviser import compared
from ..analysis.review.hand import Review
from ..analysis.workers import Workers
from ..game.moves import Move
from ..game.rules import DEFAULT_RULES
from ..game.transcript import Transcript
from ..game.view import View
from ..referee.match_ruling import Ruling
from ..referee.ruling import HandRuling
from ..referee.transcripts import transcript_of
from ..session.drill import USUAL_COUNT, DrillProblem, fresh_problem, mistakes_as_problems
from ..session.house.tutor import Tutor
from ..session.study import Studied
from ..views.advice.moves import describe_comparison
from ..views.description import Passage
from ..views.html.records_page import Page
from ..views.live import tutor_wording
from ..views.review.summary import describe_legend
from ..views.review.wording import Reviewed

# One tutor serves every phone, so the review at a match's end finds its hands already reviewed.
_TUTOR = Tutor(Workers(1))


def hint(view: View, players: Sequence[str], asked_about: Move | None) -> list[Passage]:
    """Describe the best move or, if the user asks about a move, compare it with the best."""
    found = _TUTOR.hint(view)
    if asked_about is None:
        return list(tutor_wording.describe_hint(found, players))
    return list(describe_comparison(compared(found.advice, asked_about), players))


def reviews_of(hands: Sequence[Transcript]) -> list[Review]:
    return _TUTOR.review_all(hands)


def review_page(game: Ruling, hand: HandRuling, embedded: bool) -> bytes:
    """The page that `review` writes, for the user's choices in one hand."""
    found = Reviewed(hand, _TUTOR.review(transcript_of(hand, game)))
    page = Page()
    page.begin(game)
    page.add_heading()
    page.add_review(found)
    page.add_summary(describe_legend([found]))
    return b"".join(page.content(embedded))


@lru_cache(maxsize=64)  # a change of language asks for the same problem again
def drill_problem(seed: int, index: int) -> DrillProblem:
    return fresh_problem(seed, index, DEFAULT_RULES, Workers(1))


def own_problems(hands: Sequence[Studied]) -> list[DrillProblem]:
    reviews = [(hand, _TUTOR.review(hand.transcript)) for hand in hands]
    return mistakes_as_problems(reviews)[:USUAL_COUNT]
