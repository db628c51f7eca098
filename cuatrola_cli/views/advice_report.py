"""Advice for a call, a cante or a card: in words, on the terminal and as JSON."""

from collections.abc import Iterator, Mapping, Sequence

from ..analysis.hidden.advice import Advice
from ..analysis.hidden.adviser import Holding, Recommendation
from ..analysis.intervals import share_interval
from ..game.cantes import cante_points
from ..game.cards import CODE, SUIT_CARDS, SUITS, codes, mask_of
from ..game.moves import DECLINE, Call, Sing
from ..game.seats import Seat, pair_of
from ..game.view import View
from ..referee.ruling import HandRuling
from .as_json import Json
from .grids import Grid
from .language import _, ngettext
from .reason_wording import chance_text, move_name, reason_sentences
from .ruling_wording import setting_of
from .terminal import GOOD, QUIET, Terminal
from .words import all_of, card_list, number_text, one_of, score_text, suit_name


def verdict_sentence(advice: Advice) -> str:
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
    if found.against:
        sentences = reason_sentences(found.reasons, advice, found.against, players)
    if close := [move_name(m) for m in advice.ranked()[1:] if advice.is_level(m) and m != DECLINE]:
        sentence = _("{moves} is about as good.").format(moves=one_of(close))
        sentences.append(sentence[0].upper() + sentence[1:])
    return sentences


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


def moves_grid(advice: Advice) -> Grid:
    rows = [
        [
            move_name(move),
            chance_text(advice.moves[move].chance, advice.exact),
            chance_text(advice.moves[move].match),
            _("best") if move == advice.best else "",
        ]
        for move in advice.ranked()
    ]
    return Grid(["", _("Takes the hand"), _("Wins the match"), ""], rows, "LrrL")


def method_sentence(advice: Advice) -> str:
    if advice.exact:
        return _("Each of the {size} layouts that fit was solved face up, and weighed by how likely it is.").format(size=number_text(advice.layouts))  # fmt: skip
    low, high = share_interval(advice.layouts / 2, advice.layouts)
    template = (
        _("From {size} likely layouts, each played out with the cards hidden (95% interval: up to {margin} points either way).")
        if advice.played_out
        else _("From {size} likely layouts, each solved face up (95% interval: up to {margin} points either way).")
    )  # fmt: skip
    return template.format(size=number_text(advice.layouts), margin=number_text(50 * (high - low)))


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


def show_verdict(out: Terminal, found: Recommendation, players: Sequence[str]) -> None:
    out.say(verdict_sentence(found.advice), GOOD)
    if why := why_sentences(found, players):
        out.say(" ".join(why))


def show_advice(
    out: Terminal,
    hand: HandRuling,
    cante: Recommendation | None,
    card: Recommendation,
    holdings: Mapping[Seat, Holding],
) -> None:
    view, players = card.advice.view, hand.players
    if cante:
        show_verdict(out, cante, players)
    show_verdict(out, card, players)
    out.line()
    holds = _("{player} is to play, and holds {cards}.")
    out.say(holds.format(player=players[view.seat], cards=card_list(view.held)))
    position = view.position()
    if position.table:
        played = zip(position.order, position.table, strict=False)
        cards = ", ".join(f"{CODE[card]} {players[seat]}" for seat, card in played)
        out.say(_("On the table: {cards}.").format(cards=cards))
    out.say(setting_of(hand, hand.bid) + " " + marker_sentence(view))
    out.line()
    out.table(*moves_grid(card.advice))
    out.heading(_("What is known of the others' cards"))
    for sentence in holding_sentences(view, holdings, players):
        out.bullet(sentence)
    out.line()
    out.say(method_sentence(card.advice), QUIET)
    if position.tricks_played and not view.silence_heard:
        out.say(_("The record has no 'cantes', so only those that the cards seen prove are counted. List the cantes heard, or write 'cantes: []' if there were none."), QUIET)  # fmt: skip


def prospects_json(advice: Advice) -> Json:
    moves = advice.moves.items()
    return {
        "chance": {str(move): round(prospect.chance, 6) for move, prospect in moves},
        "expected": {str(move): round(prospect.expected, 6) for move, prospect in moves},
        "match": {str(move): prospect.match for move, prospect in moves},
    }


def sample_json(advice: Advice) -> Json:
    body: Json = {"layouts": advice.layouts, "played_out": advice.played_out}
    if advice.played_out or not (advice.exact or advice.view.bidding):
        body["interval"] = {
            str(move): share_interval(prospect.chance * prospect.tried, prospect.tried)
            for move, prospect in advice.moves.items()
        }
    return body


def advice_json(
    hand: HandRuling,
    cante: Recommendation | None,
    card: Recommendation,
    holdings: Mapping[Seat, Holding],
) -> Json:
    advice, sung = card.advice, cante.advice.best if cante else None
    return {
        "hand": hand.number,
        "player": hand.players[advice.view.seat],
        "best": str(advice.best),
        "cante": SUITS[sung.suit] if isinstance(sung, Sing) else None,
        **prospects_json(advice),
        **sample_json(advice),
        "reasons": [reason.kind for reason in card.reasons],
        "message": " ".join(why_sentences(card, hand.players)),
        "others": {
            hand.players[seat]: {
                "holds": codes(holding.holds),
                "lacks": codes(holding.lacks),
                "likely": {CODE[card]: share for card, share in holding.likely.items()},
            }
            for seat, holding in holdings.items()
        },
    }
