"""A review in sentences and tables, for the terminal and the page alike."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.hidden.weighing.evaluation import Evaluation
from ...analysis.review.face_up import Choice
from ...analysis.review.hand import Judged, JudgedCall, JudgedCante, JudgedCard, Review
from ...analysis.review.judgement import Judgement, Label
from ...game.cards import CODE
from ...referee.ruling import HandRuling
from ..advice.example import describe_example, example_in, example_text
from ..advice.moves import chances_sentence
from ..advice.reasons import (
    chance_text,
    hand_chance_text,
    match_chance_text,
    move_name,
    reason_sentences,
)
from ..description import Bullet, Description, Grid, Passage
from ..language import _, later
from ..solution.report import outcome_text
from ..words import one_of, pair_name, suit_name, yes_or_no

_LABEL_NAMES: dict[Label, str] = {
    "mistake": later("mistake"),
    "bad_luck": later("bad luck"),
    "dubious": later("dubious"),
    "unclear": later("unclear"),
}


class Reviewed(NamedTuple):
    ruling: HandRuling
    review: Review


def label_text(label: Label) -> str:
    return _(_LABEL_NAMES[label]) if label in _LABEL_NAMES else ""


def turn_sentence(choice: Choice, players: Sequence[str], with_best: bool = True) -> str:
    details = {"trick": choice.position.tricks_played + 1, "player": players[choice.seat]}
    parts = [
        _("Face up, the hand changed sides in trick {trick}, when {player} played {card}.").format(**details, card=CODE[choice.card])
    ]  # fmt: skip
    if choice.best.outcome.winner is None:
        parts.append(_("It turned a tie into a loss."))
    elif choice.values[choice.card].outcome.winner is None:
        parts.append(_("It turned a win into a tie."))
    if with_best:
        best = one_of(CODE[card] for card in choice.best_cards)
        parts.append(_("Seeing every card, {best} was best.").format(best=best))
    return " ".join(parts)


def judged_turn_sentence(card: JudgedCard, players: Sequence[str]) -> str:
    """Whether its player is to blame. The only better card that it may name is the table's."""
    if card.judgement is None:
        return turn_sentence(card.choice, players)
    verdicts = {
        "mistake": _("It was a mistake."),
        "bad_luck": _("It was bad luck: on what {player} could know, no card was clearly better."),
        "unclear": _("The sample cannot tell a mistake from bad luck."),
    }
    verdict = verdicts[card.label].format(player=players[card.seat])
    return f"{turn_sentence(card.choice, players, with_best=False)} {verdict}"


def reasons_of(judgement: Judgement, players: Sequence[str]) -> list[str]:
    """With any example in the text."""
    advice, move = judgement.advice, judgement.move
    example = example_in(judgement.reasons, only_if_needed=True)
    sentences = reason_sentences(judgement.reasons, advice, move, players)
    return [*sentences, example_text(example, advice, move, players)] if example else sentences


def is_blamed(judged: Judged) -> bool:
    missed = isinstance(judged, JudgedCante) and judged.missed
    return missed or judged.label in ("mistake", "dubious")


def blame_sentence(judged: Judged, players: Sequence[str]) -> str:
    """A poor move or a missed cante, in a line: what was better, what it cost, and why."""
    judgement, player = judged.judgement, players[judged.seat]
    if isinstance(judged, JudgedCante) and judged.missed:
        missed = _("After trick {trick}, {player} did not sing {suit}.")
        what = missed.format(trick=judged.trick, player=player, suit=suit_name(judged.suit))
    else:
        assert judgement is not None
        if isinstance(judged, JudgedCall):
            template, trick = _("{player} called {move}; {best} was better."), 0
        elif isinstance(judged, JudgedCard):
            template = _("In trick {trick}, {player} played {move}; {best} was better.")
            trick = judged.choice.position.tricks_played + 1
        else:
            template = _("After trick {trick}, {player} sang {move}; {best} was better.")
            trick = judged.trick
        move, best = move_name(judgement.move), move_name(judgement.advice.best)
        what = template.format(trick=trick, player=player, move=move, best=best)
    if judgement is None or not judgement.poor:
        return what
    advice, reasons = judgement.advice, [r for r in judgement.reasons if r.kind != "example"]
    why = reason_sentences(reasons, advice, judgement.move, players)
    return " ".join([what, *why, chances_sentence(advice, judgement.move)]).strip()


def moment_address(hand: HandRuling, judged: Judged) -> str:
    """Where a page plays the better move through."""
    kind = "cante" if isinstance(judged, JudgedCante) else "choice"
    return f"hand-{hand.number}-{kind}-{judged.stage}-{judged.seat}"


def describe_blame(review: Review, hand: HandRuling) -> Description:
    """An example follows any choice that no rule of thumb explains."""
    bullets, title = [], _("What could have been better")
    for judged in filter(is_blamed, review.judged):
        words, judgement = blame_sentence(judged, hand.players), judged.judgement
        words += " " + _("(Made with help.)") if review.was_helped(judged) else ""
        bullets.append(Bullet(words, link=moment_address(hand, judged)))
        if judgement and (example := example_in(judgement.reasons, only_if_needed=True)):
            yield Passage("blame", bullets, title)
            yield from describe_example(example, judgement.advice, judgement.move, hand.players)
            bullets, title = [], ""
    if bullets:
        yield Passage("blame", bullets, title, apart=True)


def story(found: Reviewed) -> list[str]:
    """How the hand was won and lost with the cards face up, in order."""
    ruling, review, players = found.ruling, found.review, found.ruling.players
    judged = {
        card.after: judged_turn_sentence(card, players)
        for card in review.cards
        if card.choice.changes_sides
    }
    events = [
        (2 * choice.after + 1, judged.get(choice.after) or turn_sentence(choice, players))
        for choice in review.choices
        if choice.changes_sides
    ]
    slipped = _(
        "Face up, the hand changed sides after trick {trick}, when {pair} missed their best cante."
    )
    events += (
        (2 * slip.after, slipped.format(trick=slip.trick, pair=pair_name(slip.pair, players)))
        for slip in review.cante_slips
    )
    outcome = outcome_text(review.opening, review.hand.start, players)
    opening = _("With best play from the start: {outcome}.")
    endgame = _("From the start of the endgame, with best play: {outcome}.")
    sentences = [(endgame if ruling.is_endgame else opening).format(outcome=outcome)]
    sentences += [sentence for _order, sentence in sorted(events)]
    if len(sentences) == 1 and ruling.tricks and ruling.offender is None:
        sentences.append(_("No card played changed that."))
    return sentences


def calls_grid(found: Reviewed) -> Grid | None:
    rows = []
    for call in found.review.calls:
        advice, own = call.judgement.advice, call.judgement.move
        best = f"{move_name(advice.best)} {match_chance_text(advice, advice.best)}"
        rows.append(
            [
                found.ruling.players[call.seat],
                move_name(own),
                hand_chance_text(advice, own),
                match_chance_text(advice, own),
                best if call.judgement.cost else "",
                yes_or_no(call.wins),
                label_text(call.label),
            ]
        )
    header = [
        "",
        _("Bid"),
        _("Takes the hand"),
        _("Wins the match"),
        _("Better"),
        _("Wins face up"),
        "",
    ]
    return Grid(header, rows, "lLrrlll") if rows else None


def chances_text(advice: Evaluation) -> str:
    return " ".join(
        f"{move_name(move)}:{chance_text(advice.moves[move].share, advice.exact or advice.moves[move].certain)}"
        for move in advice.ranked()
    )


def choices_grid(found: Reviewed) -> Grid | None:
    rows = [
        [
            str(choice.position.tricks_played + 1),
            found.ruling.players[choice.seat],
            CODE[choice.card],
            move_name(judgement.advice.best) if judgement and judgement.cost else "",
            chances_text(judgement.advice) if judgement else "",
            str(choice.cost or ""),
            label_text(label),
        ]
        for choice, judgement, label in found.review.cards
    ]
    header = [
        "",
        "",
        _("Card"),
        _("Better"),
        _("How often each takes the hand"),
        _("Cost face up"),
        "",
    ]
    return Grid(header, rows, "LlLLlrL") if rows else None
