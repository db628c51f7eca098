"""Whether a bid could have been made, from a record of what is remembered."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..game.cards import CardId, cards_in
from ..game.moves import CARDS, Card
from ..problems import RecordError
from ..referee.match_referee import rule_on
from ..session.recall import solve_remembered
from ..views.solution.memory import question_sentence, verdict_text
from .files import BadRecord
from .playing import Match, require


class Remembered(NamedTuple):
    verdict: Literal["yes", "no", "depends"]
    fits: int
    exact: bool
    made: int
    leads: dict[Card, int]
    message: str
    question: str | None
    example_deal: tuple[tuple[Card, ...], ...]
    example_line: tuple[Card, ...]


def solve_memory(match: Match, number: int = 1) -> Remembered:
    """Solve every deal that fits a hand of a loaded record. Hands are numbered from 1.

    It raises BadRecord if the hand lacks its dealer or trump suit, or if no deal fits it.
    """
    require(match, Match, "solve_memory takes a Match, as load() gives")
    try:
        hands = rule_on(match.record).hands
        if not 1 <= number <= len(hands):
            raise ValueError(f"there is no hand {number}; the record has {len(hands)}")
        hand = hands[number - 1]
        answer = solve_remembered(hand)
    except RecordError as error:
        raise BadRecord("record", error.at(match.record.line)) from None
    return Remembered(
        verdict=answer.verdict,
        fits=answer.fits,
        exact=answer.exact,
        made=answer.of_all_deals(answer.share.made),
        leads={CARDS[card]: answer.of_all_deals(made) for card, made in answer.leads.items()},
        message=verdict_text(answer, hand.players),
        question=question_sentence(answer.question, hand.players) if answer.question else None,
        example_deal=tuple(_cards(cards_in(held)) for held in answer.example.held),
        example_line=_cards(answer.example.line.cards),
    )


def _cards(cards: Iterable[CardId]) -> tuple[Card, ...]:
    return tuple(CARDS[card] for card in cards)
