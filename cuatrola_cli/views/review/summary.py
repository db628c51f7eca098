"""The reviews of a match's hands together: the costliest choices, bad luck, and the totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.hidden.weighing.evaluator import POOR_CARD, POOR_MATCH, POOR_POINTS
from ...analysis.review.accounts import Account
from ...analysis.review.labels import LABELS
from ...game.moves import Call
from ...referee.ruling import HandRuling
from ..advice.moves import method_sentence
from ..advice.reasons import move_name
from ..description import Bullet, Description, Grid, Passage, Sentence, said
from ..language import _
from ..ruling.sheets import hand_title
from ..ruling.wording import fault_sentence
from ..words import number_text
from .wording import Linker, Reviewed, blame_sentence, helped_sentence, label_text, moment_address

_MOST_FOR_EACH_PLAYER = 2
_MOST_FOR_ONE_PLAYER = 5
_MOST_UNLUCKY = 3


class _TalkingPoint(NamedTuple):
    weight: float
    bullet: Bullet


def accounts_by_name(reviews: Sequence[Reviewed]) -> dict[str, Account]:
    accounts: dict[str, Account] = defaultdict(Account)
    for found in reviews:
        for seat in found.review.seats:
            accounts[found.ruling.players[seat]].add(found.review, seat)
    return dict(accounts)


def _in_a_hundred(share: float) -> str:
    """A change in the chance of the match, as so many matches won or lost out of 100."""
    matches = round(100 * share)
    return number_text(matches, sign=matches != 0)


def describe_match_review(reviews: Sequence[Reviewed]) -> Description:
    """What leads the review of several hands."""
    counted = [found for found in reviews if found.ruling.status != "ignored"]
    accounts = accounts_by_name(counted)
    most = _MOST_FOR_EACH_PLAYER if len(accounts) > 1 else _MOST_FOR_ONE_PLAYER

    yield Passage("talking_points", [], _("The costliest choices"))
    for name in sorted(accounts, key=lambda name: accounts[name].cost, reverse=True):
        bullets = costliest_bullets(counted, name)[:most]
        if not bullets:
            bullets = [Bullet(_("No poor choice was found."), "quiet")]
        yield Passage("talking_points", [Sentence(name, "strong"), *bullets])
    if unlucky := _heaviest_first([point for found in counted for point in _bad_luck(found)]):
        yield Passage("talking_points", unlucky[:_MOST_UNLUCKY], _("Bad luck"))

    yield Passage("players", [_labels_grid(accounts)], _("The players"))
    meaning = _(
        "Both are in matches won or lost out of 100, added over the hands. Luck is all that the"
        " choices judged do not explain, and partners share it."
    )
    totals = _totals_grid(accounts)
    yield Passage("totals", [totals, Sentence(meaning, "quiet", indent=1)], apart=True)
    if helped := sum(account.helped for account in accounts.values()):
        yield said("totals", helped_sentence(helped), "quiet")


def costliest_bullets(
    reviews: Sequence[Reviewed],
    player: str,
    link_to: Linker = moment_address,
    with_reasons: bool = True,
) -> list[Bullet]:
    """All that a player is blamed for, the costliest first. A renuncio is a choice too."""
    points = []
    for found in reviews:
        hand, review = found.ruling, found.review
        for judged in review.judged:
            if judged.is_blamed and hand.players[judged.seat] == player:
                words = _in_hand(hand, blame_sentence(judged, hand.players, with_reasons))
                points.append(_TalkingPoint(judged.cost, Bullet(words, link=link_to(hand, judged))))
        if review.renuncio and hand.players[review.renuncio.seat] == player:
            for fault in hand.faults:
                if fault.forfeits:
                    words = _in_hand(hand, fault_sentence(fault, hand))
                    bullet = Bullet(words, link=f"hand-{hand.number}")
                    points.append(_TalkingPoint(review.renuncio.cost, bullet))
    return _heaviest_first(points)


def _bad_luck(found: Reviewed) -> Iterator[_TalkingPoint]:
    """Sound choices that lost as the cards lay, weighed by the marker points that went astray."""
    hand, review = found.ruling, found.review
    if review.face_up is None:
        return
    for judged in (*review.calls, *review.cards):
        if judged.label != "bad_luck":
            continue
        player, move = hand.players[judged.seat], move_name(judged.move)
        if isinstance(judged.move, Call):
            words = _("{player}'s {contract} was sound, but as the cards lay it could be beaten.")
            words = words.format(player=player, contract=move)
            astray = 2 * judged.move.contract.value  # the pair's own points, and the others'
        else:
            words = _("{player}'s {card} in trick {trick} was sound, but as the cards lay it lost.")
            words = words.format(player=player, card=move, trick=judged.decision.stage)
            astray = review.face_up.card_at(judged.decision.after).marker_cost
        yield _TalkingPoint(astray, Bullet(_in_hand(hand, words), link=f"hand-{hand.number}"))


def _heaviest_first(points: Sequence[_TalkingPoint]) -> list[Bullet]:
    return [point.bullet for point in sorted(points, key=lambda point: -point.weight)]


def _in_hand(hand: HandRuling, words: str) -> str:
    return _("{hand}: {sentence}").format(hand=hand_title(hand), sentence=words)


def _labels_grid(accounts: dict[str, Account]) -> Grid:
    labels = [label for label in LABELS if label_text(label)]
    header = ["", _("choices"), *map(label_text, labels), _("missed cantes"), _("renuncios")]
    rows = []
    for name, account in accounts.items():
        labelled = [account.labels[label] for label in labels]
        counts = [account.choices, *labelled, account.missed_cantes, account.renuncios]
        rows.append([name, *map(str, counts)])
    return Grid(header, rows, "l" + "r" * (len(header) - 1))


def _totals_grid(accounts: dict[str, Account]) -> Grid:
    rows = [
        [name, _in_a_hundred(-account.cost), _in_a_hundred(account.luck)]
        for name, account in accounts.items()
    ]
    return Grid(["", _("Own choices"), _("Luck")], rows, "lRR")


def describe_legend(reviews: Sequence[Reviewed]) -> Description:
    yield Passage("legend", [Sentence(note, "quiet") for note in _legend(reviews)], apart=True)


def _legend(reviews: Sequence[Reviewed]) -> Iterator[str]:
    yield _(
        "Each choice is judged by what its player had seen and heard; a tie counts as half a hand."
        " 'Cost face up' is what a card gave away as the cards lay: tricks in a Cuatrola or"
        " Quintola, else points of lead."
    )
    yield _(
        "A card is poor if another takes {chance} more hands in 100; a call, if another is worth"
        " {points} more marker points, or {match} more matches in 100. A mistake is poor and lost;"
        " dubious is poor but did not lose; bad luck lost but was not poor; unclear cannot be"
        " judged."
    ).format(
        chance=round(100 * POOR_CARD),
        points=number_text(POOR_POINTS, 2),
        match=round(100 * POOR_MATCH),
    )
    cards = [card for found in reviews for card in found.review.cards]
    weighed = [card.judgement.advice for card in cards if card.judgement]
    if sampled := [advice for advice in weighed if not advice.exact]:
        yield method_sentence(min(sampled, key=lambda advice: advice.layouts))
    hands = [found.review.hand for found in reviews]
    if any(hand.shown is None and not hand.is_endgame for hand in hands):
        yield _(
            "Where the record does not name the card shown, the players are taken not to know it,"
            " and only the dealer's bid is judged."
        )
    if len(weighed) < len(cards):
        yield _("No card is judged where the record does not show the cards that sit out.")
