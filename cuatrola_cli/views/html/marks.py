"""What is pinned to a card as played: a renuncio, a turning point or a mistake."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...analysis.review.face_up import SolvedCard
from ...analysis.review.hand import Judged, Review
from ...game.moves import Card
from ...referee.ruling import HandRuling, Renuncio
from ..language import _
from ..review.grids import card_chances
from ..review.wording import blame_sentence, judged_turn_sentence, label_text, turn_sentence
from ..ruling.wording import fault_sentence


class PlayMark(NamedTuple):
    kind: Literal["renuncio", "mistake", "turn"]
    label: str
    words: str
    chances: Sequence[str] = ()  # of each card that could be played


# A mark is on a card, or after the trick of some number.
Marks = dict[tuple[Literal["card", "after_trick"], int], PlayMark]


def renuncio_marks(hand: HandRuling) -> Marks:
    marks: Marks = {}
    for fault in hand.faults:
        if isinstance(fault.about, Renuncio) and fault.about.card is not None:
            is_doubtful = fault.about.inferred and not hand.was_called(fault)
            label = "renuncio?" if is_doubtful else "renuncio"
            marks["card", fault.about.card] = PlayMark(
                "renuncio", label, fault_sentence(fault, hand)
            )
    return marks


def turn_marks(turns: Sequence[SolvedCard], players: Sequence[str]) -> Marks:
    """The cards on which the hand changed sides face up. These marks blame nobody."""
    return {
        ("card", turn.card): PlayMark("turn", _("turning point"), turn_sentence(turn, players))
        for turn in turns
    }


def review_marks(review: Review, players: Sequence[str]) -> Marks:
    turns = review.face_up.turns if review.face_up else []
    turn_at = {turn.after: turn for turn in turns}
    marks = turn_marks(turns, players)
    for judged in review.cards:
        assert isinstance(judged.move, Card)
        turn = turn_at.get(judged.decision.after)
        if judged.is_blamed:
            words = blame_sentence(judged, players)
        elif turn is not None:
            words = judged_turn_sentence(turn, judged, players)
        else:
            continue
        labels = [_("turning point")] if turn else []
        if label := label_text(judged.label):
            labels.append(label)
        chances = card_chances(judged.judgement.advice) if judged.judgement else []
        marks["card", judged.move.id] = PlayMark(_kind(judged), ", ".join(labels), words, chances)
    for judged in review.cantes:
        if judged.is_blamed:
            marks["after_trick", judged.decision.stage - 1] = PlayMark(
                _kind(judged), label_text(judged.label), blame_sentence(judged, players)
            )
    return marks


def _kind(judged: Judged) -> Literal["mistake", "turn"]:
    return "mistake" if judged.label == "mistake" else "turn"
