"""What closes one review or many: the legend, the hands to talk about, and each player's totals."""

from collections.abc import Sequence

from ...analysis.hidden.evaluator import POOR_CARD, POOR_MATCH, POOR_POINTS
from ...analysis.review.judgement import LABELS
from ...analysis.review.match import Account, summarise, talking_weight
from ..advice.moves import method_sentence
from ..advice.reasons import move_name
from ..description import Grid
from ..language import _
from ..words import number_text, percent
from .wording import Reviewed, label_text, story

_MOST_TALKED_ABOUT = 3


def legend(reviews: Sequence[Reviewed]) -> list[str]:
    judgements = [card.judgement for found in reviews for card in found.review.cards]
    notes = [
        _("Cost is what a card gave away with all cards face up: in tricks in a Cuatrola or Quintola, else in points of lead."),
        _("The fair chance is how often the player's pair then wins, given the cards that the player had seen and the calls and cantes heard. A tie counts as half."),
        _("A card is poor if another had {chance} points more chance; a call, if another was worth {points} more marker points, or {match} of the match. A mistake is poor and lost; dubious is poor but did not lose; bad luck lost but was not poor; unclear cannot be judged.").format(
            chance=round(100 * POOR_CARD), points=number_text(POOR_POINTS, 2), match=percent(POOR_MATCH, 0)
        ),
    ]  # fmt: skip
    if sampled := [j.advice for j in judgements if j and not j.advice.exact]:
        notes.append(method_sentence(min(sampled, key=lambda advice: advice.layouts)))
    if any(f.ruling.record.shown is None and not f.ruling.is_endgame for f in reviews):
        notes.append(_("Where the record does not name the card shown, the players are taken not to know it, and only the dealer's bid is judged."))  # fmt: skip
    if None in judgements:
        notes.append(_("There is no fair view where the record does not show the cards that sit out."))  # fmt: skip
    return notes


def _counted(reviews: Sequence[Reviewed]) -> list[Reviewed]:
    return [found for found in reviews if found.ruling.status != "ignored"]


def _accounts(reviews: Sequence[Reviewed]) -> dict[str, Account]:
    return summarise([(found.ruling.players, found.review) for found in _counted(reviews)])


def summary_grid(reviews: Sequence[Reviewed]) -> Grid:
    labels = [label for label in LABELS if label_text(label)]
    rows = [
        [name, *map(str, (a.choices, *(a.labels[k] for k in labels), a.missed_cantes, a.renuncios))]
        for name, a in _accounts(reviews).items()
    ]
    header = ["", _("choices"), *map(label_text, labels), _("missed cantes"), _("renuncios")]
    return Grid(header, rows, "l" + "r" * (len(header) - 1))


def totals_grid(reviews: Sequence[Reviewed]) -> Grid:
    rows = [
        [name, percent(account.cost, 0), number_text(round(100 * account.luck), sign=True) + "%"]
        for name, account in _accounts(reviews).items()
    ]
    return Grid(["", _("Choices cost"), _("Luck")], rows, "lRR")


def totals_meaning() -> str:
    return _("Both are in the chance of winning the match, added over the hands reviewed. Luck is how the pair's chance moved beyond what everybody's choices cost, so partners share it.")  # fmt: skip


def talking_points(reviews: Sequence[Reviewed]) -> list[str]:
    ranked = sorted(_counted(reviews), key=lambda found: -talking_weight(found.review))
    points = []
    for found in ranked[:_MOST_TALKED_ABOUT]:
        review, players = found.review, found.ruling.players
        sentences = [
            _("{player}'s call of {contract}: {label}.").format(
                player=players[call.seat],
                contract=move_name(call.judgement.move),
                label=label_text(call.label),
            )
            for call in review.calls
            if call.label in ("mistake", "bad_luck")
        ]
        if review.turning_point or review.cante_slips or review.renuncio:
            sentences += story(found)[1:-1]
        if sentences:
            label = _("Hand {number}").format(number=found.ruling.number)
            points.append(f"{label}: {' '.join(sentences)}")
    return points
