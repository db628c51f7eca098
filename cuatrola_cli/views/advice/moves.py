"""Advice for a call, a cante or a card, in words."""

from collections.abc import Iterator, Mapping, Sequence

from ...analysis.hidden.adviser import Holding, Recommendation
from ...analysis.hidden.model.stakes import match_decided
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...game.cantes import cante_points
from ...game.cards import CODE, SUIT_CARDS, codes, mask_of
from ...game.moves import DECLINE, Call, Move, Sing
from ...game.seats import Seat, pair_of
from ...game.view import View
from ...referee.ruling import HandRuling
from ..description import Description, Grid, Passage, listed, said
from ..language import _, ngettext
from ..ruling.wording import setting_of
from ..words import all_of, card_list, number_text, one_of, score_text, suit_name
from .example import describe_example, example_in, example_text
from .reasons import chance_text, hand_chance_text, match_chance_text, move_name, reason_sentences


def verdict_sentence(advice: Evaluation) -> str:
    best = advice.best
    if isinstance(best, Call):
        return _("Best bid: {contract}.").format(contract=move_name(best))
    if isinstance(best, Sing):
        points = cante_points(best.suit, advice.view.trump)
        return _("Sing the {points} in {suit}.").format(points=points, suit=move_name(best))
    template = (
        _("Play {card}.") if len(advice.moves) > 1 else _("Play {card}, the only legal card.")
    )
    return template.format(card=move_name(best))


def why_sentences(found: Recommendation, players: Sequence[str]) -> list[str]:
    """The reasons for the best move, and the moves that the sample cannot tell from it."""
    advice, sentences = found.advice, []
    if decided := match_decided(advice.view):
        sentences.append(
            _("The match is already won, so this hand is only for marker points.")
            if decided > 0
            else _("The match is already lost, so this hand is only for marker points.")
        )
    if found.against:
        sentences += reason_sentences(found.reasons, advice, found.against, players)
    level = [move for move in advice.ranked()[1:] if advice.is_level(move) and move != DECLINE]
    if close := [move for move in level if advice.is_as_good(move)]:
        moves = all_of(map(move_name, (advice.best, *close)))
        sentences.append(_("Between {moves} it hardly matters.").format(moves=moves))
    if unsure := [move_name(move) for move in level if not advice.is_as_good(move)]:
        sentences.append(
            _("The sample is too small to rule out {moves}.").format(moves=one_of(unsure))
        )
    return sentences


def why_text(found: Recommendation, players: Sequence[str]) -> str:
    """With any example in the text, for programs."""
    sentences = why_sentences(found, players)
    if found.against and (example := example_in(found.reasons, only_if_needed=True)):
        sentences.append(example_text(example, found.advice, found.against, players))
    return " ".join(sentences)


def marker_sentence(view: View) -> str:
    marker = score_text(view.marker[::-1] if pair_of(view.seat) else view.marker)
    if view.rules.target:
        sentence = _("The marker is {marker}, your pair first, in a match to {target}.")
        return sentence.format(marker=marker, target=view.rules.target)
    left = (view.rules.fixed_hands or 0) - view.hands_played
    return ngettext(
        "The marker is {marker}, your pair first, and this is the last hand.",
        "The marker is {marker}, your pair first, with {n} hands to play.",
        left,
    ).format(marker=marker, n=left)


def moves_grid(advice: Evaluation) -> Grid:
    rows = [
        [
            move_name(move),
            hand_chance_text(advice, move),
            match_chance_text(advice, move),
            _("best") if move == advice.best else _("as good") if advice.is_as_good(move) else "",
        ]
        for move in advice.ranked()
    ]
    return Grid(["", _("Takes the hand"), _("Wins the match"), ""], rows, "LrrL")


def method_sentence(advice: Evaluation) -> str:
    if advice.exact:
        return _("Each of the {size} layouts that fit was solved face up, and weighed by how likely it is.").format(size=number_text(advice.layouts))  # fmt: skip
    return _("From up to {size} likely layouts, each played out with the cards hidden; ± is the 95% interval, in points.").format(size=number_text(advice.layouts))  # fmt: skip


def holding_sentences(
    view: View, holdings: Mapping[Seat, Holding], players: Sequence[str]
) -> Iterator[str]:
    unseen = ~view.dealt & ~mask_of(view.plays) & ~(view.earlier.gone if view.earlier else 0)
    for seat, (holds, lacks, likely) in holdings.items():
        voids = [
            s for s, suit in enumerate(SUIT_CARDS) if suit & lacks and not suit & unseen & ~lacks
        ]
        others = lacks & ~sum(SUIT_CARDS[suit] for suit in voids)
        chances = all_of(f"{CODE[card]} ({chance_text(share)})" for card, share in likely.items())
        parts = (
            (holds, _("holds {cards}").format(cards=card_list(holds))),
            (voids, _("has no {suits}").format(suits=one_of(map(suit_name, voids)))),
            (others, _("does not hold {cards}").format(cards=one_of(codes(others)))),
            (likely, _("probably holds {cards}").format(cards=chances)),
        )
        known = "; ".join(words for there, words in parts if there) or _("nothing yet")
        yield f"{players[seat]}: {known}."


def describe_verdict(found: Recommendation, players: Sequence[str]) -> Description:
    yield said("verdict", verdict_sentence(found.advice), "good")
    if why := why_sentences(found, players):
        yield said("verdict", " ".join(why))
    if found.against:
        example = example_in(found.reasons, only_if_needed=True)
        yield from describe_example(example, found.advice, found.against, players)


def chances_sentence(advice: Evaluation, move: Move) -> str:
    """What a move gives up, in a player's words."""
    if advice.view.bidding:
        sentence = _("With {best} the pair wins the match {more} times in 100, and with {worse}, {less}.")  # fmt: skip
        shares = [advice.moves[each].match for each in (advice.best, move)]
    else:
        sentence = _("With {best} the pair takes the hand {more} times in 100, and with {worse}, {less}.")  # fmt: skip
        shares = [advice.moves[each].share for each in (advice.best, move)]
    # A sample never shows that something is certain.
    most = 100 if advice.exact or advice.moves[advice.best].certain else 99
    more, less = (min(round(100 * share), most) for share in shares)
    names = {"best": move_name(advice.best), "worse": move_name(move)}
    return sentence.format(**names, more=more, less=less) if more > less else ""


def describe_comparison(found: Recommendation, players: Sequence[str]) -> Description:
    """The best move against the one that it was compared with."""
    advice, other = found.advice, found.against
    if other is None or advice.is_level(other):
        yield from describe_verdict(found, players)
        return
    better = _("{best} is better than {worse}.").format(best=move_name(advice.best), worse=move_name(other))  # fmt: skip
    yield said("verdict", better[0].upper() + better[1:], "strong")
    sentences = [
        *reason_sentences(found.reasons, advice, other, players),
        chances_sentence(advice, other),
    ]
    yield said("verdict", " ".join(sentences).strip())
    yield from describe_example(
        example_in(found.reasons, only_if_needed=False), advice, other, players
    )


def describe_advice(
    hand: HandRuling,
    cante: Recommendation | None,
    card: Recommendation,
    holdings: Mapping[Seat, Holding],
) -> Description:
    view, players = card.advice.view, hand.players
    if cante:
        yield from describe_verdict(cante, players)
    yield from describe_verdict(card, players)
    holds = _("{player} is to play, and holds {cards}.")
    yield said("position", holds.format(player=players[view.seat], cards=card_list(view.held)), apart=True)  # fmt: skip
    position = view.position()
    if position.table:
        played = zip(position.order, position.table, strict=False)
        cards = ", ".join(f"{CODE[card]} {players[seat]}" for seat, card in played)
        yield said("position", _("On the table: {cards}.").format(cards=cards))
    yield said("setting", setting_of(hand, hand.bid) + " " + marker_sentence(view))
    yield Passage("values", [moves_grid(card.advice)], apart=True)
    known = holding_sentences(view, holdings, players)
    yield from listed("remarks", _("What is known of the others' cards"), known)
    yield said("legend", method_sentence(card.advice), "quiet", apart=True)
    if position.tricks_played and not view.silence_heard:
        yield said("legend", _("The record has no 'cantes', so only those that the cards seen prove are counted. List the cantes heard, or write 'cantes: []' if there were none."), "quiet")  # fmt: skip
