"""The card table. It is drawn from one player's view, so it cannot show a hidden card."""

from collections.abc import Iterator, Sequence

from ...analysis.hidden.layouts.holdings import others_holdings
from ...game.bidding import bidding_over, for_tricks, sitting_out, tricks_needed
from ...game.cantes import cante_points
from ...game.cards import CODE, SUIT_CARDS, CardId, mask_of
from ...game.moves import Move, Sing
from ...game.seats import PAIRS, SEATS, Seat, pair_of, partner_of, turn_order
from ...game.view import SeenTrick, View
from ...referee.match_ruling import Ruling
from ..advice.moves import holding_sentences
from ..advice.reasons import move_name
from ..description import Bullet, Choices, Cloth, Description, Grid, Passage, Sentence, said
from ..language import _, ngettext
from ..ruling.wording import cante_sentence
from ..words import card_list, contract_name, suit_name, trick_count


def describe_hand_in_play(view: View, match: Ruling, enter_plays: bool = False) -> Description:
    yield from describe_card_table(
        view, match.players, _("Hand {number}").format(number=len(match.hands))
    )
    if enter_plays and len(view.legal_moves) == 1:
        yield said("choices", _("There is no choice: just press Enter."), "quiet")


def describe_card_table(
    view: View, players: Sequence[str], title: str, whole_hand: bool = False
) -> Description:
    stage = _("trick {number}").format(number=view.stage) if view.stage else _("the bidding")
    yield Passage(
        "hand", list(map(Sentence, _facts(view, players, whole_hand))), f"{title}, {stage}"
    )
    yield Passage(
        "position", [Cloth(view, players, _on_the_cloth(view), _seat_notes(view))], apart=True
    )
    yield said("choices", move_question(view), "strong")
    if view.bidding or view.may_sing:
        yield Passage("choices", [Choices([choice_name(move, view) for move in view.legal_moves])])


def describe_cards_gone(view: View, players: Sequence[str]) -> Description:
    """What an attentive player would have kept in mind."""
    gone, rows = mask_of(view.plays), []
    for suit, cards in enumerate(SUIT_CARDS):
        name = suit_name(suit) + "*" * (suit == view.trump)
        rows.append([name, card_list(cards & gone), card_list(cards & ~gone & ~view.dealt)])
    yield Passage("values", [Grid(["", _("Gone"), _("Not yet seen")], rows, "Lll")])
    if not view.bidding and not for_tricks(view.bid):
        own, other = (view.points[pair ^ pair_of(view.seat)] for pair in PAIRS)
        count = _("The count so far: {own} yours, {other} theirs.")
        yield said("remarks", count.format(own=own, other=other))
    # Only what is certain: a guess from the bids would be advice.
    certain = {seat: held._replace(likely={}) for seat, held in others_holdings(view).items()}
    yield Passage("remarks", list(map(Bullet, holding_sentences(view, certain, players))))


def _trick_sentence(
    template: str, trick: SeenTrick, players: Sequence[str], number: int = 0
) -> str:
    plays = plays_text(trick.seats, [card.id for card in trick.cards], players)
    return template.format(number=number, plays=plays, player=players[trick.winner or 0])


def bids_sentence(view: View, players: Sequence[str]) -> str:
    spoken = zip(turn_order(view.mano), view.calls, strict=False)
    calls = ", ".join(f"{players[seat]} {contract_name(call)}" for seat, call in spoken)
    return _("Bids: {calls}.").format(calls=calls) if view.bid else _("Everybody passed.")


def plays_text(seats: Sequence[Seat], cards: Sequence[CardId], players: Sequence[str]) -> str:
    return ", ".join(f"{players[s]} {CODE[card]}" for s, card in zip(seats, cards, strict=False))


def _facts(view: View, players: Sequence[str], whole_hand: bool) -> Iterator[str]:
    yield _marker(view)
    suit = suit_name(view.trump)
    if view.shown is None or view.dealer is None:
        yield _("Trumps are {suit}.").format(suit=suit)
    else:
        shown = _("Trumps are {suit} ({player} showed {card}).")
        yield shown.format(suit=suit, player=players[view.dealer], card=view.shown)
    if not bidding_over(view.calls):
        return
    yield bids_sentence(view, players)
    if view.bid and for_tricks(view.bid):
        needed = trick_count(tricks_needed(view.bid.contract, view.rules))
        bid = {"player": players[view.bid.seat], "contract": contract_name(view.bid.contract)}
        yield _("{player} bids {contract}, for {tricks}.").format(**bid, tricks=needed)
    yield from (cante_sentence(cante, players) + "." for cante in view.cantes)
    now = view.position()
    if now.tricks_played:
        earlier = _("Trick {number}: {plays}. Won by {player}.")
        for number, trick in enumerate(view.tricks[: whole_hand * (now.tricks_played - 1)], 1):
            yield _trick_sentence(earlier, trick, players, number)
        last = _("Last trick: {plays}. Won by {player}.")
        yield _trick_sentence(last, view.tricks[now.tricks_played - 1], players)
        own, other = (now.tricks[pair ^ pair_of(view.seat)] for pair in PAIRS)
        yield _("Tricks: {own} yours, {other} theirs.").format(own=own, other=other)


def _marker(view: View) -> str:
    own, other = (view.marker[pair ^ pair_of(view.seat)] for pair in PAIRS)
    if view.rules.target:
        to_target = _("Marker: you {own}, they {other}, to {target}.")
        return to_target.format(own=own, other=other, target=view.rules.target)
    return ngettext(
        "Marker: you {own}, they {other}, {n} hand left.",
        "Marker: you {own}, they {other}, {n} hands left.",
        left := (view.rules.fixed_hands or 0) - view.hands_played,
    ).format(own=own, other=other, n=left)


def _on_the_cloth(view: View) -> dict[Seat, str]:
    """What lies before each seat: its call, or its card in this trick."""
    if view.bidding:
        seats, said = turn_order(view.mano), [*map(contract_name, view.calls)]
    else:
        position = view.position()
        seats, said = position.order, [CODE[card] for card in position.table]
    laid = dict(zip(seats, said, strict=False))
    if not view.bidding and (out := sitting_out(view.bid, view.rules)) is not None:
        laid[out] = _("sits out")
    return laid if view.may_sing else laid | {view.seat: "?"}


def move_question(view: View) -> str:
    if view.bidding or view.may_sing:
        return _("Your call?") if view.bidding else _("Do you sing?")
    return _("Your card?") if view.trick else _("You lead. Your card?")


def _seat_notes(view: View) -> list[str]:
    who = {view.seat: _("you"), partner_of(view.seat): _("partner")}
    roles = {view.dealer: _("deals"), view.mano: _("mano")}
    return [", ".join(notes[seat] for notes in (who, roles) if seat in notes) for seat in SEATS]


def choice_name(move: Move, view: View) -> str:
    if isinstance(move, Sing):
        points = cante_points(move.suit, view.trump)
        return _("{points} in {suit}").format(points=points, suit=suit_name(move.suit))
    return move_name(move)
