"""Over the hands of a match: the costliest choices, bad luck, each player's totals, and the legend."""

from collections.abc import Sequence

from ...analysis.hidden.weighing.evaluator import POOR_CARD, POOR_MATCH, POOR_POINTS
from ...analysis.review.judgement import LABELS
from ...analysis.review.match import Account, cost_of, costliest, summarise
from ...game.cards import CODE
from ..advice.moves import method_sentence
from ..advice.reasons import move_name
from ..description import Bullet, Description, Grid, Passage, Sentence
from ..language import _
from ..ruling.wording import fault_sentence
from ..words import number_text
from .wording import Reviewed, blame_sentence, label_text, moment_address

# For each player, for one who is reviewed alone, and for the table.
_MOST_EACH, _MOST_ALONE, _MOST_UNLUCKY = 2, 5, 3


def legend(reviews: Sequence[Reviewed]) -> list[str]:
    judgements = [card.judgement for found in reviews for card in found.review.cards]
    notes = [
        _("Each choice is judged by what its player had seen and heard; a tie counts as half a hand. 'Cost face up' is what a card gave away as the cards lay: tricks in a Cuatrola or Quintola, else points of lead."),
        _("A card is poor if another takes {chance} more hands in 100; a call, if another is worth {points} more marker points, or {match} more matches in 100. A mistake is poor and lost; dubious is poor but did not lose; bad luck lost but was not poor; unclear cannot be judged.").format(
            chance=round(100 * POOR_CARD), points=number_text(POOR_POINTS, 2), match=round(100 * POOR_MATCH)
        ),
    ]  # fmt: skip
    if sampled := [j.advice for j in judgements if j and not j.advice.exact]:
        notes.append(method_sentence(min(sampled, key=lambda advice: advice.layouts)))
    if any(f.ruling.record.shown is None and not f.ruling.is_endgame for f in reviews):
        notes.append(_("Where the record does not name the card shown, the players are taken not to know it, and only the dealer's bid is judged."))  # fmt: skip
    if None in judgements:
        notes.append(_("No card is judged where the record does not show the cards that sit out."))  # fmt: skip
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


def in_a_hundred(account: Account) -> list[str]:
    """What the player's choices and their luck came to, in matches out of a hundred."""
    wins = (round(100 * share) for share in (-account.cost, account.luck))
    return [number_text(count, sign=bool(count)) for count in wins]


def totals_grid(reviews: Sequence[Reviewed]) -> Grid:
    rows = [[name, *in_a_hundred(account)] for name, account in _accounts(reviews).items()]
    return Grid(["", _("Own choices"), _("Luck")], rows, "lRR")


def totals_meaning() -> str:
    return _("Both are in matches won or lost out of 100, added over the hands. Luck is all that the choices judged do not explain, and partners share it.")  # fmt: skip


def _in_hand(found: Reviewed, words: str) -> str:
    return _("Hand {number}").format(number=found.ruling.number) + ": " + words


def describe_costliest(reviews: Sequence[Reviewed]) -> Description:
    """A renuncio is a choice too."""
    accounts = _accounts(reviews)
    poor: dict[str, list[tuple[float, Bullet]]] = {name: [] for name in accounts}
    for found in _counted(reviews):
        hand, renuncio = found.ruling, found.review.renuncio
        for judged in costliest(found.review):
            words = _in_hand(found, blame_sentence(judged, hand.players))
            bullet = Bullet(words, link=moment_address(hand, judged))
            poor[hand.players[judged.seat]].append((cost_of(judged), bullet))
        if renuncio and renuncio.seat in found.review.seats:
            for fault in [fault for fault in hand.faults if fault.forfeits][:1]:
                bullet = Bullet(
                    _in_hand(found, fault_sentence(fault, hand)), link=f"hand-{hand.number}"
                )
                poor[hand.players[renuncio.seat]].append((renuncio.cost, bullet))
    yield Passage("talking_points", [], _("The costliest choices"))
    for name in sorted(accounts, key=lambda name: -accounts[name].cost):
        most = _MOST_EACH if len(accounts) > 1 else _MOST_ALONE
        bullets = [bullet for _cost, bullet in sorted(poor[name], reverse=True)[:most]]
        none = Bullet(_("No poor choice was found."), "quiet")
        yield Passage("talking_points", [Sentence(name, "strong"), *(bullets or [none])])


def describe_bad_luck(reviews: Sequence[Reviewed]) -> Description:
    """Sound choices that lost as the cards lay, by the marker points that went astray."""
    unlucky = []
    for found in _counted(reviews):
        players, link = found.ruling.players, f"hand-{found.ruling.number}"
        for call in (call for call in found.review.calls if call.label == "bad_luck"):
            words = _("{player}'s {contract} was sound, but as the cards lay it could be beaten.")
            words = words.format(player=players[call.seat], contract=move_name(call.judgement.move))
            unlucky.append((2 * call.contract, Bullet(_in_hand(found, words), link=link)))
        for card in (card for card in found.review.cards if card.label == "bad_luck"):
            words = _("{player}'s {card} in trick {trick} was sound, but as the cards lay it lost.")
            words = words.format(
                player=players[card.seat], card=CODE[card.choice.card], trick=card.stage
            )
            unlucky.append((card.choice.marker_cost, Bullet(_in_hand(found, words), link=link)))
    unlucky.sort(key=lambda found: -found[0])
    if unlucky:
        yield Passage(
            "talking_points", [b for _astray, b in unlucky[:_MOST_UNLUCKY]], _("Bad luck")
        )
