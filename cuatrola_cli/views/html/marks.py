"""What is pinned to a card as played: a renuncio, a turning point, a mistake."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...analysis.review.face_up import Choice
from ...analysis.review.hand import Review
from ...analysis.review.judgement import Judgement
from ...referee.ruling import HandRuling, Renuncio
from ..language import _
from ..review import wording
from ..ruling.wording import fault_sentence

MarkPlace = tuple[Literal["card", "after_trick"], int]


class Mark(NamedTuple):
    kind: Literal["renuncio", "mistake", "turn"]
    label: str
    words: str
    chances: Sequence[str] = ()  # of each card that could be played


Marks = dict[MarkPlace, Mark]


def renuncio_marks(hand: HandRuling) -> Marks:
    return {
        ("card", fault.about.card): Mark(
            "renuncio",
            "renuncio?" if fault.about.inferred and not hand.was_called(fault) else "renuncio",
            fault_sentence(fault, hand),
        )
        for fault in hand.faults
        if isinstance(fault.about, Renuncio)
    }


def turn_marks(choices: Sequence[Choice], players: Sequence[str]) -> Marks:
    """With the cards face up, which blames nobody."""
    return {
        ("card", choice.card): Mark(
            "turn", _("turning point"), wording.turn_sentence(choice, players)
        )
        for choice in choices
        if choice.changes_sides
    }


def review_marks(review: Review, players: Sequence[str]) -> Marks:
    marks = turn_marks(review.choices, players)
    for card in review.cards:
        labels = [wording.label_text(card.label)]
        labels[:0] = [_("turning point")] * card.choice.changes_sides
        if wording.is_blamed(card):
            words = wording.blame_sentence(card, players)
        elif card.choice.changes_sides:
            words = wording.judged_turn_sentence(card, players)
        else:
            continue
        marks["card", card.choice.card] = Mark(
            "mistake" if card.label == "mistake" else "turn",
            ", ".join(filter(None, labels)),
            words,
            _chances(card.judgement),
        )
    for cante in (judged for judged in review.cantes if wording.is_blamed(judged)):
        marks["after_trick", cante.trick] = Mark(
            "mistake" if cante.label == "mistake" else "turn",
            wording.label_text(cante.label),
            wording.blame_sentence(cante, players),
        )
    return marks


def _chances(judgement: Judgement | None) -> list[str]:
    return wording.chances_text(judgement.advice).split() if judgement else []
