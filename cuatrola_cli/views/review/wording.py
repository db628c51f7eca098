"""A review in sentences and tables, for the terminal and the page alike."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.hidden.advice import Evaluation
from ...analysis.review.face_up import Choice
from ...analysis.review.hand import JudgedCall, JudgedCante, JudgedCard, Review
from ...analysis.review.judgement import Judgement, Label
from ...game.cards import CODE
from ...game.moves import Move
from ...referee.ruling import HandRuling
from ..advice.reasons import (
    chance_text,
    hand_chance_text,
    match_chance_text,
    move_name,
    reason_sentences,
    rough_percent,
)
from ..description import Grid
from ..language import _, later
from ..ruling.wording import fault_sentence, verdict_of
from ..solution.report import outcome_text
from ..words import one_of, pair_name, percent, suit_name, yes_or_no

_LABEL_NAMES: dict[Label, str] = {
    "mistake": later("mistake"),
    "bad_luck": later("bad luck"),
    "dubious": later("dubious"),
    "unclear": later("unclear"),
}

Judged = JudgedCall | JudgedCard | JudgedCante


class Reviewed(NamedTuple):
    ruling: HandRuling
    review: Review


def label_text(label: Label) -> str:
    return _(_LABEL_NAMES[label]) if label in _LABEL_NAMES else ""


def turn_sentence(choice: Choice, players: Sequence[str]) -> str:
    """With the cards face up."""
    parts = [
        _(
            "The hand changed sides in trick {trick}, when {player} played {card}; {best} was best."
        ).format(
            trick=choice.position.tricks_played + 1,
            player=players[choice.seat],
            card=CODE[choice.card],
            best=one_of(CODE[card] for card in choice.best_cards),
        )
    ]
    if choice.best.outcome.winner is None:
        parts.append(_("It turned a tie into a loss."))
    elif choice.values[choice.card].outcome.winner is None:
        parts.append(_("It turned a win into a tie."))
    return " ".join(parts)


def judged_turn_sentence(card: JudgedCard, players: Sequence[str]) -> str:
    """A card on which the hand changed sides, and whether its player is to blame."""
    turn, judgement = turn_sentence(card.choice, players), card.judgement
    if judgement is None:
        return turn
    verdicts = {
        "mistake": _("It was a mistake: on what {player} could know, its chance was {own}, against {chance} for {card}."),
        "bad_luck": _("It was bad luck: on what {player} could know, its chance was {own}, and no card had more than {chance}."),
        "unclear": _("The sample cannot tell a mistake from bad luck: its chance was {own}, against {chance} for {card}."),
    }  # fmt: skip
    advice = judgement.advice
    verdict = verdicts[card.label].format(
        player=players[card.seat],
        own=_share_in_words(advice, judgement.move),
        card=move_name(advice.best),
        chance=_share_in_words(advice, advice.best),
    )
    return " ".join([turn, verdict, *reasons_of(judgement, players)])


def _share_in_words(advice: Evaluation, move: Move) -> str:
    share = advice.moves[move].share
    return percent(share, 0) if advice.exact or advice.moves[move].certain else rough_percent(share)


def reasons_of(judgement: Judgement, players: Sequence[str]) -> list[str]:
    return reason_sentences(judgement.reasons, judgement.advice, judgement.move, players)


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
    cost = _("It cost {cost} of the match.").format(cost=rough_percent(judgement.cost))
    return " ".join([what, *reasons_of(judgement, players), cost])


def in_order_of_play(review: Review) -> list[Judged]:
    plays: list[tuple[int, int, Judged]] = [(c.choice.after, 1, c) for c in review.cards]
    plays += ((cante.after, 0, cante) for cante in review.cantes)
    return [*review.calls, *(judged for *_order, judged in sorted(plays, key=lambda p: p[:2]))]


def blame_sentences(review: Review, players: Sequence[str]) -> list[str]:
    return [blame_sentence(j, players) for j in in_order_of_play(review) if is_blamed(j)]


def story(found: Reviewed) -> list[str]:
    """How the hand was won and lost, in order."""
    ruling, review, players = found.ruling, found.review, found.ruling.players
    events = [
        (2 * card.choice.after + 1, judged_turn_sentence(card, players))
        for card in review.cards
        if card.choice.changes_sides
    ]
    slipped = _("The hand changed sides after trick {trick}, when {pair} missed their best cante.")
    events += (
        (2 * slip.after, slipped.format(trick=slip.trick, pair=pair_name(slip.pair, players)))
        for slip in review.cante_slips
    )
    outcome = outcome_text(review.opening, review.hand.start, players)
    opening = _("With best play from the start: {outcome}.")
    endgame = _("From the start of the endgame, with best play: {outcome}.")
    sentences = [(endgame if ruling.is_endgame else opening).format(outcome=outcome)]
    sentences += [sentence for _order, sentence in sorted(events)]
    sentences += [fault_sentence(f, ruling) for f in ruling.faults if f.forfeits]
    if len(sentences) == 1 and ruling.tricks:
        sentences.append(_("No card played changed that."))
    return [*sentences, _("At the table: {verdict}").format(verdict=verdict_of(ruling))]


def calls_grid(found: Reviewed) -> Grid | None:
    rows = []
    for call in found.review.calls:
        advice, own = call.judgement.advice, call.judgement.move
        best = f"{move_name(advice.best)} {match_chance_text(advice, advice.best)}"
        rows.append(
            [
                found.ruling.players[call.seat],
                move_name(own),
                yes_or_no(call.wins),
                hand_chance_text(advice, own),
                match_chance_text(advice, own),
                best if call.judgement.cost else "",
                label_text(call.label),
            ]
        )
    header = [
        "",
        _("Bid"),
        _("Wins face up"),
        _("Takes the hand"),
        _("Wins the match"),
        _("Best bet"),
        "",
    ]
    return Grid(header, rows, "lLlrrll") if rows else None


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
            str(choice.cost or ""),
            "" if choice.card in choice.best_cards else CODE[choice.best_cards[0]],
            chances_text(judgement.advice) if judgement else "",
            label_text(label),
        ]
        for choice, judgement, label in found.review.cards
    ]
    header = ["", "", _("Card"), _("Cost"), _("Best"), _("Fair chance of each card"), ""]
    return Grid(header, rows, "LlLRLlL") if rows else None
