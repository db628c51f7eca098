"""Advice for a call, a cante or a card, in words."""

from collections.abc import Iterator, Mapping, Sequence

from ...analysis.hidden.adviser import Recommendation
from ...analysis.hidden.layouts.holdings import Holding
from ...analysis.hidden.layouts.inference import cards_unseen
from ...analysis.hidden.model.stakes import match_decided
from ...analysis.hidden.weighing.evaluation import Evaluation
from ...game.cantes import cante_points
from ...game.cards import CODE, SUIT_CARDS, Cards, codes
from ...game.moves import DECLINE, Call, Move, Sing
from ...game.seats import Seat, pair_of
from ...game.view import View
from ...referee.ruling import HandRuling
from ..description import Description, Grid, Passage, listed, said
from ..language import _, ngettext
from ..ruling.wording import setting_of
from ..words import all_of, card_list, none_of, number_text, one_of, score_text, suit_name
from .example import describe_example, example_in, example_text
from .reasons import chance_text, hand_chance_text, match_chance_text, move_name, reason_sentences


def verdict_sentence(advice: Evaluation) -> str:
    best = advice.best
    if isinstance(best, Call):
        return _("Best bid: {contract}.").format(contract=move_name(best))
    if isinstance(best, Sing):
        points = cante_points(best.suit, advice.view.trump)
        return _("Sing the {points} in {suit}.").format(points=points, suit=move_name(best))
    if len(advice.moves) == 1:
        return _("Play {card}, the only legal card.").format(card=move_name(best))
    return _("Play {card}.").format(card=move_name(best))


def why_sentences(found: Recommendation, players: Sequence[str]) -> list[str]:
    """The reasons for the best move, and the moves that would do about as well."""
    advice = found.advice
    sentences = []
    decided = match_decided(advice.view)
    if decided > 0:
        sentences.append(_("The match is already won, so this hand is only for marker points."))
    elif decided < 0:
        sentences.append(_("The match is already lost, so this hand is only for marker points."))
    if advice.is_lost_anyway:
        return [*sentences, _("Whatever is played, the hand is as good as lost.")]
    if found.against:
        sentences += reason_sentences(found.reasons, advice, found.against, players)
    others = [move for move in advice.ranked() if move not in (advice.best, DECLINE)]
    as_good = [move for move in others if advice.is_as_good(move)]
    if as_good:
        moves = all_of(map(move_name, [advice.best, *as_good]))
        sentences.append(_("Between {moves} it hardly matters.").format(moves=moves))
    unsure = [move for move in others if advice.hardly_matters(move) and move not in as_good]
    if unsure:
        moves = one_of(map(move_name, unsure))
        sentences.append(_("The sample is too small to rule out {moves}.").format(moves=moves))
    return sentences


def why_text(found: Recommendation, players: Sequence[str]) -> str:
    """The reasons as one text for programs, with any example in it."""
    sentences = why_sentences(found, players)
    example = example_in(found.reasons, only_if_needed=True)
    if found.against and example:
        sentences.append(example_text(example, found.advice, found.against, players))
    return " ".join(sentences)


def marker_sentence(view: View) -> str:
    pair = pair_of(view.seat)
    marker = score_text([view.marker[pair], view.marker[1 - pair]])
    if view.rules.target:
        sentence = _("The marker is {marker}, your points first, in a match to {target}.")
        return sentence.format(marker=marker, target=view.rules.target)
    hands_left = (view.rules.fixed_hands or 0) - view.hands_played
    return ngettext(
        "The marker is {marker}, your points first, and this is the last hand.",
        "The marker is {marker}, your points first, with {n} hands to play.",
        hands_left,
    ).format(marker=marker, n=hands_left)


def method_sentence(advice: Evaluation) -> str:
    if advice.exact:
        sentence = _(
            "Each of the {size} layouts that fit was solved face up, and weighed by how likely it"
            " is."
        )
    else:
        sentence = _(
            "From up to {size} likely layouts, each played out with the cards hidden; ± is the 95%"
            " interval, in points."
        )
    return sentence.format(size=number_text(advice.layouts))


def chances_sentence(advice: Evaluation, move: Move) -> str:
    """What a move gives up, in a player's words; or nothing, if the two figures round alike."""
    best, worse = advice.moves[advice.best], advice.moves[move]
    if advice.view.bidding:
        sentence = _("With {best} the match is won {more} times in 100, and with {worse}, {less}.")
        shares = [best.match, worse.match]
    else:
        sentence = _("With {best} the hand is won {more} times in 100, and with {worse}, {less}.")
        shares = [best.share, worse.share]
    # A sample never shows that something is certain.
    most = 100 if advice.exact or best.certain else 99
    more, less = (min(round(100 * share), most) for share in shares)
    if more <= less:
        return ""
    return sentence.format(best=move_name(advice.best), worse=move_name(move), more=more, less=less)


def holding_sentences(
    view: View, holdings: Mapping[Seat, Holding], players: Sequence[str]
) -> Iterator[str]:
    placed = 1 << view.shown.id if view.shown else 0
    for holding in holdings.values():
        placed |= holding.holds
    for seat, holding in holdings.items():
        known = "; ".join(_holding_parts(holding, cards_unseen(view), placed)) or _("nothing yet")
        yield f"{players[seat]}: {known}."


def _holding_parts(holding: Holding, unseen: Cards, placed: Cards) -> Iterator[str]:
    """Phrases for what a player holds and lacks, without the cards `placed` in another hand."""
    if holding.holds:
        yield _("holds {cards}").format(cards=card_list(holding.holds))
    voids = []
    also_lacks = holding.lacks & ~placed
    for suit, cards in enumerate(SUIT_CARDS):
        if cards & holding.lacks and cards & holding.lacks == cards & unseen:
            voids.append(suit_name(suit))
            also_lacks &= ~cards
    if voids:
        yield _("has no {suits}").format(suits=none_of(voids))
    if also_lacks:
        yield _("does not hold {cards}").format(cards=none_of(codes(also_lacks)))
    if holding.likely:
        chances = [f"{CODE[card]} ({chance_text(share)})" for card, share in holding.likely.items()]
        yield _("probably holds {cards}").format(cards=all_of(chances))


def describe_verdict(found: Recommendation, players: Sequence[str]) -> Description:
    yield said("verdict", verdict_sentence(found.advice), "good")
    why = why_sentences(found, players)
    if why:
        yield said("verdict", " ".join(why))
    if found.against:
        example = example_in(found.reasons, only_if_needed=True)
        yield from describe_example(example, found.advice, found.against, players)


def describe_moves(advice: Evaluation) -> Description:
    """A hint's table of moves. There is none where there is no choice, or every card is lost."""
    if len(advice.moves) > 1 and not advice.is_lost_anyway:
        yield Passage("values", [_moves_grid(advice)])


def _moves_grid(advice: Evaluation) -> Grid:
    rows = []
    for move in advice.ranked():
        remark = ""
        if move == advice.best:
            remark = _("best")
        elif advice.is_as_good(move):
            remark = _("as good")
        chances = [hand_chance_text(advice, move), match_chance_text(advice, move)]
        rows.append([move_name(move), *chances, remark])
    return Grid(["", _("Takes the hand"), _("Wins the match"), ""], rows, "LrrL")


def describe_comparison(found: Recommendation, players: Sequence[str]) -> Description:
    """The best move against the one that it was compared with."""
    advice, other = found.advice, found.against
    if other is None or advice.hardly_matters(other):
        yield from describe_verdict(found, players)
        return
    headline = _("{best} is better than {worse}.").format(
        best=move_name(advice.best), worse=move_name(other)
    )
    yield said("verdict", headline[0].upper() + headline[1:], "strong")
    sentences = reason_sentences(found.reasons, advice, other, players)
    sentences.append(chances_sentence(advice, other))
    yield said("verdict", " ".join(sentences).strip())
    example = example_in(found.reasons, only_if_needed=False)
    yield from describe_example(example, advice, other, players)


def describe_advice(
    hand: HandRuling,
    cante: Recommendation | None,
    card: Recommendation,
    holdings: Mapping[Seat, Holding],
) -> Description:
    """All that `advise` says of one hand."""
    view, players = card.advice.view, hand.players
    if cante:
        yield from describe_verdict(cante, players)
    yield from describe_verdict(card, players)
    holds = _("{player} is to play, and holds {cards}.").format(
        player=players[view.seat], cards=card_list(view.held)
    )
    yield said("position", holds, apart=True)
    position = view.position()
    if position.table:
        played = zip(position.order, position.table, strict=False)
        cards = ", ".join(f"{CODE[laid]} {players[seat]}" for seat, laid in played)
        yield said("position", _("On the table: {cards}.").format(cards=cards))
    yield said("setting", setting_of(hand, hand.bid) + " " + marker_sentence(view))
    yield Passage("values", [_moves_grid(card.advice)], apart=True)
    known = holding_sentences(view, holdings, players)
    yield from listed("remarks", _("What is known of the others' cards"), known)
    yield said("legend", method_sentence(card.advice), "quiet", apart=True)
    if position.tricks_played and not view.silence_heard:
        reminder = _(
            "The record has no 'cantes', so only those that the cards seen prove are counted. List"
            " the cantes heard, or write 'cantes: []' if there were none."
        )
        yield said("legend", reminder, "quiet")
