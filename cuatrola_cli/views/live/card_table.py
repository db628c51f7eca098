"""The card table. It is drawn from one player's view, so it cannot show a hidden card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.hidden.layouts.holdings import others_holdings
from ...game.bidding import for_tricks, sitting_out, tricks_needed
from ...game.cantes import cante_points
from ...game.cards import CODE, SUIT_CARDS, CardId, mask_of
from ...game.moves import Move, Sing
from ...game.seats import SEATS, Seat, pair_of, partner_of, turn_order
from ...game.view import SeenTrick, View
from ...referee.match_ruling import Ruling
from ..advice.moves import holding_sentences
from ..advice.reasons import move_name
from ..description import Bullet, Choices, Cloth, Description, Grid, Passage, Sentence, said
from ..language import _, ngettext
from ..ruling.wording import cante_sentence
from ..words import card_list, contract_name, starred_suit, suit_name, trick_count


class CardTable(NamedTuple):
    title: str
    facts: list[str]
    cloth: Cloth
    question: str
    choices: dict[Move, str]  # the name of each call or cante; empty when a card is due

    def passages(self) -> Description:
        yield Passage("hand", [Sentence(fact) for fact in self.facts], self.title)
        yield Passage("position", [self.cloth], apart=True)
        yield said("choices", self.question, "strong")
        if self.choices:
            yield Passage("choices", [Choices(list(self.choices.values()))])


def card_table(
    view: View, players: Sequence[str], title: str, with_every_trick: bool = False
) -> CardTable:
    """The table at a player's turn. It shows only the last trick, unless asked for every one."""
    stage = _("the bidding") if view.bidding else _("trick {number}").format(number=view.stage)
    facts = [_marker_sentence(view), _trumps_sentence(view, players)]
    if not view.bidding:
        facts += _contract_sentences(view, players)
        facts += _trick_sentences(view, players, with_every_trick)
    choices = {}
    if view.bidding or view.may_sing:
        choices = {move: choice_name(move, view) for move in view.legal_moves}
    return CardTable(
        title=f"{title}, {stage}",
        facts=facts,
        cloth=Cloth(view, players, _on_the_cloth(view), _seat_notes(view)),
        question=move_question(view),
        choices=choices,
    )


def table_in_match(view: View, match: Ruling) -> CardTable:
    return card_table(view, match.players, _("Hand {number}").format(number=len(match.hands)))


def describe_cards_gone(view: View, players: Sequence[str]) -> Description:
    """What an attentive player would have kept in mind."""
    gone = mask_of(view.plays)
    unseen = ~gone & ~view.dealt
    rows = [
        [starred_suit(suit, view.trump), card_list(cards & gone), card_list(cards & unseen)]
        for suit, cards in enumerate(SUIT_CARDS)
    ]
    yield Passage("values", [Grid(["", _("Gone"), _("Not yet seen")], rows, "Lll")])
    if not view.bidding and not for_tricks(view.bid):
        own, other = _own_pair_first(view.points, view)
        count = _("The count so far: {own} yours, {other} theirs.")
        yield said("remarks", count.format(own=own, other=other))
    # Only what is certain is told, since a guess from the bids would be advice.
    certain = {seat: held._replace(likely={}) for seat, held in others_holdings(view).items()}
    yield Passage("remarks", [Bullet(words) for words in holding_sentences(view, certain, players)])


def choice_name(move: Move, view: View) -> str:
    if isinstance(move, Sing):
        points = cante_points(move.suit, view.trump)
        return _("{points} in {suit}").format(points=points, suit=suit_name(move.suit))
    return move_name(move)


def move_question(view: View) -> str:
    if view.bidding:
        return _("Your call?")
    if view.may_sing:
        return _("Do you sing?")
    return _("Your card?") if view.trick else _("You lead. Your card?")


def bids_sentence(view: View, players: Sequence[str]) -> str:
    if view.bid is None:
        return _("Everybody passed.")
    spoken = zip(turn_order(view.mano), view.calls, strict=False)
    calls = ", ".join(f"{players[seat]} {contract_name(call)}" for seat, call in spoken)
    return _("Bids: {calls}.").format(calls=calls)


def plays_text(seats: Sequence[Seat], cards: Sequence[CardId], players: Sequence[str]) -> str:
    plays = zip(seats, cards, strict=False)
    return ", ".join(f"{players[seat]} {CODE[card]}" for seat, card in plays)


def _own_pair_first(figures: Sequence[int], view: View) -> tuple[int, int]:
    own_pair = pair_of(view.seat)
    return figures[own_pair], figures[1 - own_pair]


def _marker_sentence(view: View) -> str:
    own, other = _own_pair_first(view.marker, view)
    if view.rules.target:
        to_target = _("Marker: you {own}, they {other}, to {target}.")
        return to_target.format(own=own, other=other, target=view.rules.target)
    hands_left = (view.rules.fixed_hands or 0) - view.hands_played
    return ngettext(
        "Marker: you {own}, they {other}, {n} hand left.",
        "Marker: you {own}, they {other}, {n} hands left.",
        hands_left,
    ).format(own=own, other=other, n=hands_left)


def _trumps_sentence(view: View, players: Sequence[str]) -> str:
    suit = suit_name(view.trump)
    if view.shown is None or view.dealer is None:
        return _("Trumps are {suit}.").format(suit=suit)
    shown = _("Trumps are {suit} ({player} showed {card}).")
    return shown.format(suit=suit, player=players[view.dealer], card=view.shown)


def _contract_sentences(view: View, players: Sequence[str]) -> Iterator[str]:
    yield bids_sentence(view, players)
    if view.bid and for_tricks(view.bid):
        yield _("{player} bids {contract}, for {tricks}.").format(
            player=players[view.bid.seat],
            contract=contract_name(view.bid.contract),
            tricks=trick_count(tricks_needed(view.bid.contract, view.rules)),
        )
    for cante in view.cantes:
        yield cante_sentence(cante, players) + "."


def _trick_sentences(view: View, players: Sequence[str], with_every_trick: bool) -> Iterator[str]:
    finished = [trick for trick in view.tricks if trick.winner is not None]
    if not finished:
        return
    *earlier, last = finished
    if with_every_trick:
        for number, trick in enumerate(earlier, 1):
            sentence = _("Trick {number}: {plays}. Won by {player}.")
            yield sentence.format(number=number, **_trick_details(trick, players))
    yield _("Last trick: {plays}. Won by {player}.").format(**_trick_details(last, players))
    own, other = _own_pair_first(view.position().tricks, view)
    yield _("Tricks: {own} yours, {other} theirs.").format(own=own, other=other)


def _trick_details(trick: SeenTrick, players: Sequence[str]) -> dict[str, str]:
    assert trick.winner is not None
    plays = plays_text(trick.seats, [card.id for card in trick.cards], players)
    return {"plays": plays, "player": players[trick.winner]}


def _on_the_cloth(view: View) -> dict[Seat, str]:
    """What lies before each seat: its call, or its card in this trick."""
    if view.bidding:
        spoken = zip(turn_order(view.mano), view.calls, strict=False)
        laid = {seat: contract_name(call) for seat, call in spoken}
    else:
        position = view.position()
        played = zip(position.order, position.table, strict=False)
        laid = {seat: CODE[card] for seat, card in played}
        sits_out = sitting_out(view.bid, view.rules)
        if sits_out is not None:
            laid[sits_out] = _("sits out")
    if not view.may_sing:
        laid[view.seat] = "?"
    return laid


def _seat_notes(view: View) -> list[str]:
    notes: list[list[str]] = [[] for _seat in SEATS]
    notes[view.seat].append(_("you"))
    notes[partner_of(view.seat)].append(_("partner"))
    if view.dealer is not None:
        notes[view.dealer].append(_("deals"))
        notes[view.mano].append(_("mano"))
    return [", ".join(words) for words in notes]
