"""What is said of one choice: what was better, why, and what it did as the cards lay."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...analysis.face_up.from_memory import MemoryAnswer
from ...analysis.review.face_up import SolvedCard
from ...analysis.review.hand import Judged, Review
from ...analysis.review.judgement import Judgement
from ...analysis.review.labels import Label
from ...game.cards import CODE
from ...game.moves import Call, Card
from ...referee.ruling import HandRuling
from ..advice.example import describe_example, example_in, example_text
from ..advice.moves import chances_sentence
from ..advice.reasons import move_name, reason_sentences
from ..description import Bullet, Description, Passage
from ..language import _, later, ngettext
from ..words import one_of, suit_name

_LABEL_NAMES: dict[Label, str] = {
    "mistake": later("mistake"),
    "bad_luck": later("bad luck"),
    "dubious": later("dubious"),
    "unclear": later("unclear"),
}

# From a hand and one of its choices to the address at which that choice is shown.
Linker = Callable[[HandRuling, Judged], str]


class Reviewed(NamedTuple):
    ruling: HandRuling
    review: Review
    memory: MemoryAnswer | None = None  # over the deals that fit, where some cards are not known


def label_text(label: Label) -> str:
    """The label's name. A choice that is fine has none."""
    return _(_LABEL_NAMES[label]) if label in _LABEL_NAMES else ""


def has_better_move(hand: HandRuling, judged: Judged) -> bool:
    """Whether a page can play a better move through, for which it needs every card."""
    return judged.is_blamed and judged.lay is not None and hand.solvable


def moment_address(hand: HandRuling, judged: Judged) -> str:
    """The anchor at which a page plays the better move through, or else that of the hand."""
    if not has_better_move(hand, judged):
        return f"hand-{hand.number}"
    kind = "choice" if isinstance(judged.move, Call | Card) else "cante"
    return f"hand-{hand.number}-{kind}-{judged.decision.stage}-{judged.seat}"


def reasons_of(judgement: Judgement, players: Sequence[str]) -> list[str]:
    """Why the move advised is better, with any example written out as text."""
    advice, move = judgement.advice, judgement.move
    sentences = reason_sentences(judgement.reasons, advice, move, players)
    if example := example_in(judgement.reasons, only_if_needed=True):
        sentences.append(example_text(example, advice, move, players))
    return sentences


def blame_sentence(judged: Judged, players: Sequence[str], with_reasons: bool = True) -> str:
    """A poor move or a missed cante, in one paragraph: what was better, why, and by how much."""
    sentences = [_what_was_better(judged, players)]
    judgement = judged.judgement
    if judgement is not None and judgement.poor:
        if with_reasons:
            reasons = [reason for reason in judgement.reasons if reason.kind != "example"]
            sentences += reason_sentences(reasons, judgement.advice, judged.move, players)
        sentences.append(chances_sentence(judgement.advice, judged.move))
    sentences.append(_as_cards_lay_sentence(judged))
    if judged.helped:  # a choice that follows a hint is never blamed
        sentences.append(_("(It came after an undo, so it is not counted.)"))
    return " ".join(sentence for sentence in sentences if sentence)


def _what_was_better(judged: Judged, players: Sequence[str]) -> str:
    decision = judged.decision
    player = players[judged.seat]
    move, best = move_name(judged.move), move_name(judged.advised)
    if isinstance(judged.move, Call):
        sentence = _("{player} called {move}; {best} was better.")
        return sentence.format(player=player, move=move, best=best)
    if isinstance(judged.move, Card):
        sentence = _("In trick {trick}, {player} played {move}; {best} was better.")
        return sentence.format(trick=decision.stage, player=player, move=move, best=best)
    trick_won = decision.stage - 1
    if decision.unsung is not None:
        sentence = _("After trick {trick}, {player} did not sing {suit}.")
        return sentence.format(trick=trick_won, player=player, suit=suit_name(decision.unsung))
    sentence = _("After trick {trick}, {player} sang {move}; {best} was better.")
    return sentence.format(trick=trick_won, player=player, move=move, best=best)


def _as_cards_lay_sentence(judged: Judged) -> str:
    """Without this, advice that loses in the real deal would seem to refute itself.

    It speaks of best play, since the hand may have gone another way at the table.
    """
    lay = judged.lay
    if lay is None:
        return ""
    if lay.advised_gain >= 0 and lay.advised_gain >= lay.gain:
        return ""
    if not isinstance(judged.move, Call | Card) and lay.gain < 0:
        return _("As the cards lay, with best play by all, that cante loses the hand too.")
    if lay.gain >= 0:
        sentence = _(
            "As the cards lay, with best play by all, {move} happened to do better. {best} is"
            " better on average, over all the ways that the unseen cards could lie."
        )
    elif lay.advised_gain > lay.gain:
        sentence = _(
            "As the cards lay, with best play by all, {best} loses the hand too, but it gives away"
            " fewer marker points."
        )
    else:
        sentence = _(
            "As the cards lay, with best play by all, {best} loses the hand too. It is better on"
            " average, over all the ways that the unseen cards could lie."
        )
    return sentence.format(move=move_name(judged.move), best=move_name(judged.advised))


def describe_blame(
    choices: Sequence[Judged], hand: HandRuling, title: str = "", link_to: Linker = moment_address
) -> Description:
    """The blamed ones among these choices. An example follows any that no rule explains."""
    bullets = []
    for judged in choices:
        if not judged.is_blamed:
            continue
        words = blame_sentence(judged, hand.players)
        bullets.append(Bullet(words, link=link_to(hand, judged)))
        judgement = judged.judgement
        if judgement and (example := example_in(judgement.reasons, only_if_needed=True)):
            yield Passage("blame", bullets, title)
            yield from describe_example(example, judgement.advice, judged.move, hand.players)
            bullets, title = [], ""
    if bullets:
        yield Passage("blame", bullets, title)


def helped_sentence(count: int) -> str:
    return ngettext(
        "{n} choice followed a hint or a move taken back, and is not counted.",
        "{n} choices followed a hint or a move taken back, and are not counted.",
        count,
    ).format(n=count)


def turn_sentence(card: SolvedCard, players: Sequence[str]) -> str:
    """How a card made the hand change sides face up, and which card was best."""
    best = one_of(CODE[best_card] for best_card in card.best_cards)
    seeing_all = _("Seeing every card, {best} was best.").format(best=best)
    return f"{_change_of_sides(card, players)} {seeing_all}"


def judged_turn_sentence(card: SolvedCard, judged: Judged, players: Sequence[str]) -> str:
    """How a card made the hand change sides, and whether its player is to blame.

    It does not name the best card face up, which may differ from the one advised.
    """
    if judged.judgement is None:
        return turn_sentence(card, players)
    if judged.label == "mistake":
        verdict = _("It was a mistake.")
    elif judged.label == "bad_luck":
        verdict = _("It was bad luck: on what {player} could know, no card was clearly better.")
    else:
        verdict = _("The sample cannot tell a mistake from bad luck.")
    return f"{_change_of_sides(card, players)} {verdict.format(player=players[card.seat])}"


def _change_of_sides(card: SolvedCard, players: Sequence[str]) -> str:
    words = _("Face up, the hand changed sides in trick {trick}, when {player} played {card}.")
    words = words.format(
        trick=card.position.tricks_played + 1, player=players[card.seat], card=CODE[card.card]
    )
    if card.best.outcome.winner is None:
        return words + " " + _("It turned a tie into a loss.")
    if card.values[card.card].outcome.winner is None:
        return words + " " + _("It turned a win into a tie.")
    return words
