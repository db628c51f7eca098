"""Rulings in words, for the terminal, JSON and HTML alike."""

from collections.abc import Iterator, Sequence

from ...game.bidding import Bid, for_tricks, sitting_out, tricks_needed
from ...game.cantes import Cante
from ...game.cards import CODE, FORGOTTEN, SUIT_OF
from ...game.seats import mano_of, pair_of
from ...records.model import NOBODY
from ...referee.ruling import ClaimKey, Fault, FaultRule, HandRuling, Remark, RemarkKind, Renuncio
from ..language import _, later, later_plural
from ..words import (
    Template,
    all_of,
    contract_name,
    fill,
    marker_points,
    one_of,
    pair_name,
    score_text,
    suit_name,
    the_card,
    the_cards,
    trick_count,
)

_DUTIES: dict[FaultRule, str] = {
    "follow": later("had to follow suit in {led}"),
    "beat": later("had to beat {top}"),
    "trump": later("had no {led} and had to play a trump"),
    "overtrump": later("had no {led} and had to overtrump {best}"),
    "undertrump": later("had no {led} and had to play a trump, even a lower one"),
}
_FALSE_CANTES: dict[FaultRule, str] = {
    "cante_trick": later("that pair did not win the trick"),
    "cante_cards": later("the singer did not have both the Rey and the Caballo in hand"),
    "cante_repeat": later("that suit, or that trick, already had a cante"),
    "cante_order": later("the pair held the 40, which must be sung first"),
}
_REMARKS: dict[RemarkKind, Template] = {
    "cantes_worked_out": later("The record lists no cantes, so they were worked out, in the order that gives each pair most. If nobody sang, add 'cantes: []'."),
    "no_cantes_found": later("The record lists no cantes, and the known cards allow none."),
    "cantes_ignored": later("Cantes are ignored in a hand played for tricks."),
    "cantes_without_cards": later("With no cards recorded, the cantes could not be checked in full, and add nothing to the result as written."),
    "cante_unchecked": later("The cante in {suit} could not be checked: its trick is not recorded."),
    "cante_open": later("The record does not show who sang in {suit}, or when, so that cante is not in the count. Add its 'player' and 'trick'."),
    "cante_missed": later("{player} could have sung {points} in {suit} after trick {trick}, but it was not announced, so it does not count."),
    "hands_inferred": later("Hands that the record does not give were worked out from the order of the tricks."),
    "hands_partly_known": later("Not all the cards of {names} are known, so duties and cantes were checked only against those played, shown or sung. Add 'left' or 'deal' for a full check."),
    "earlier_tricks_unchecked": later("The earlier tricks are not recorded, so their play could not be checked."),
    "piles_hide_duties": later("Piles do not show the order of play, so the duties could not be checked, nor the cantes in full."),
    "piles_no_cantes": later("With piles only announced cantes count, and the record lists none."),
    "last_unknown": later("The record does not say who took the last trick; the result is the same either way."),
    "claim_stands": later("The cards recorded do not settle the hand, so the table's result stands."),
    "renuncio_unchecked": later("The record does not show all that {player} held and played, so the renuncio that the table called stands."),
    "dealer_out_of_turn": later("It was {player}'s turn to deal; the rotation goes on from this hand's dealer."),
    "dealer_has_no_trump": later("The dealer, {player}, holds no trump, yet the card shown is the dealer's. Check the dealer and the trump suit: the ruling depends on them."),
    "dealer_from_shown_card": later("The dealer was worked out: {player} holds the card shown."),
    "legal_in_seat_order": later("Read in seat order, one column a player, the tricks are legal and give this: {verdict} If they were written that way, add 'order: seats'."),
    "forgotten_one_way": later_plural("The forgotten card was worked out: {cards}.", "The forgotten cards were worked out, since only one way to fill them in fits: {cards}."),
    "forgotten_agree": later_plural("Whichever the forgotten card was, if the play was legal, the result is this.", "However the {n} forgotten cards are filled in, if the play was legal, the result is this."),
    "forgotten_disagree": later("The result depends on the forgotten cards."),
    "forgotten_range": later("{first_pair} have {first} points, and {second_pair} {second}."),
    "forgotten_decides": later("It would help most to remember card {place} of trick {trick}. {cases}"),
    "forgotten_illegal": later("No way to fill in the forgotten cards makes all the play legal, but they do not show that one player forfeits the hand. Check the other cards and their order."),
    "forgotten_too_open": later("There are too many ways to fill in the forgotten cards, so the play was not checked. For one card in doubt, use 'cuatrola renuncio'."),
}  # fmt: skip


def setting_of(hand: HandRuling, bid: Bid | None) -> str:
    """Who dealt, what trumps are, and the contract."""
    players, record, parts = hand.players, hand.record, []
    if hand.dealer is not None:
        dealer, mano = players[hand.dealer], players[mano_of(hand.dealer, hand.rules)]
        parts.append(_("{dealer} deals and {mano} is mano.").format(dealer=dealer, mano=mano))
    if record.trump is not None:
        shown = "" if record.shown is None else CODE[record.shown]
        sentence = _("Trumps are {suit} ({card} shown).") if shown else _("Trumps are {suit}.")
        parts.append(sentence.format(suit=suit_name(record.trump), card=shown))
    if hand.status != "void" or hand.offender is not None:
        parts.append(_contract_sentence(hand, bid))
    return " ".join(parts)


def _contract_sentence(hand: HandRuling, bid: Bid | None) -> str:
    if bid is None:
        return _("No bid.")
    names = {"player": hand.players[bid.seat], "contract": contract_name(bid.contract)}
    if for_tricks(bid):
        needed = trick_count(tricks_needed(bid.contract, hand.rules))
        sentence = _("{player} bids {contract}, for {tricks}.").format(**names, tricks=needed)
    else:
        sentence = _("{player} bids {contract}.").format(**names)
    sitter = sitting_out(bid, hand.rules)
    if sitter is None:
        return sentence
    return sentence + " " + _("{player} sits out.").format(player=hand.players[sitter])


def verdict_of(hand: HandRuling, *, count_by_pair: bool = False) -> str:
    """How the hand ended, and who scores. `count_by_pair` puts names to the count."""
    players, winner = hand.players, hand.outcome.winner
    if hand.status == "ignored":
        return _("The match was already over, so this hand does not count.")
    if hand.status == "unfinished" and hand.record.forgotten:
        return _("The cards that are remembered do not settle the hand, so nobody scores yet.")
    if hand.status == "unfinished":
        return _("The hand is unfinished, so nobody scores yet.")
    if hand.offender is not None and hand.rests_on_order:
        return _verdict_if_in_order(hand, players[hand.offender])
    if hand.offender is not None:
        cause = _("Renuncio by {player}.").format(player=players[hand.offender])
    elif hand.status == "void":
        cause = _("Misdeal.")
    else:
        cause = _result(hand, count_by_pair)
    if hand.status == "void":
        effect = _("The hand is void: nobody scores, and it is dealt again.")
    elif winner is None:
        effect = _("Nobody scores.")
    else:
        effect = _("{pair} score {points}.").format(
            pair=pair_name(winner, players), points=marker_points(hand.outcome.worth)
        )
    return f"{cause} {effect}".strip()


def _verdict_if_in_order(hand: HandRuling, player: str) -> str:
    winner = hand.outcome.winner
    if winner is None:
        return _(
            "If the tricks were played in the order written, {player} made a renuncio, so the hand"
            " is void."
        ).format(player=player)
    return _(
        "If the tricks were played in the order written, {player} made a renuncio, so {pair} score"
        " {points}."
    ).format(
        player=player,
        pair=pair_name(winner, hand.players),
        points=marker_points(hand.outcome.worth),
    )


def _result(hand: HandRuling, count_by_pair: bool) -> str:
    bid, winner = hand.bid, hand.outcome.winner
    side = pair_of(bid.seat) if bid else winner or 0
    by_tricks, open_claim = for_tricks(bid), hand.status == "recorded"
    tally = hand.tricks_won if by_tricks else hand.points
    if open_claim and (by_tricks or tally != hand.record.points):
        tally = None
    figures = {"own": tally[side], "other": tally[1 - side]} if tally else {}
    parts = []
    if bid:
        made = _("{player} makes the {contract}.")
        failed = _("{player} fails the {contract}.")
        names = {"player": hand.players[bid.seat], "contract": contract_name(bid.contract)}
        parts.append((made if winner == side else failed).format(**names))
    if tally and by_tricks:
        parts.append(_("Tricks: {own} to {other}.").format(**figures))
    elif tally:
        named = _("The count is {first_pair} {first}, {second_pair} {second}.").format(
            first_pair=pair_name(0, hand.players),
            first=tally[0],
            second_pair=pair_name(1, hand.players),
            second=tally[1],
        )
        parts.append(
            named if count_by_pair else _("The count is {own} to {other}.").format(**figures)
        )
        if tally[0] == tally[1] and hand.rules.tie == "last_trick":
            parts.append(_("The last trick breaks the tie."))
    elif winner is None:
        parts.append(_("The count is tied."))
    if not bid and hand.outcome.worth > 1:
        parts.append(_("One pair took all five tricks."))
    return " ".join(parts)


def cante_line(cante: Cante, players: Sequence[str]) -> str:
    sentence = cante_sentence(cante, players)
    if cante.trick:
        sentence = _("After trick {trick}, {cante}").format(trick=cante.trick, cante=sentence)
    return sentence + "."


def cante_sentence(cante: Cante, players: Sequence[str]) -> str:
    singers = players[cante.pair :: 2] if cante.seat is None else [players[cante.seat]]
    twenty, forty = _("{player} sings 20 in {suit}"), _("{player} sings 40 in {suit}")
    sentence = forty if cante.points == 40 else twenty
    return sentence.format(player=one_of(singers), suit=suit_name(cante.suit))


def remark_sentence(remark: Remark, hand: HandRuling) -> str:
    details = remark.details
    if cante := details.pop("cante", None):
        details.update(seat=cante.seat, points=cante.points, suit=cante.suit, trick=cante.trick)
    if "seat" in details:
        details["player"] = hand.players[details["seat"]]
    if other := details.pop("ruling", None):
        details["verdict"] = verdict_of(other)
    for pair, (least, most) in enumerate(details.pop("ranges", ())):
        key = ("first", "second")[pair]
        span = _("from {least} to {most}").format(least=least, most=most)
        details |= {
            key: least if least == most else span,
            f"{key}_pair": pair_name(pair, hand.players),
        }
    details["cases"] = " ".join(
        _("If it was {cards}, {pair} take the hand.").format(
            cards=one_of(the_cards(cards)), pair=pair_name(pair, hand.players)
        )
        for pair, cards in enumerate(details.pop("sure", ()))
        if cards
    )
    return fill(_REMARKS[remark.kind], details).rstrip()


def fault_sentence(fault: Fault, hand: HandRuling) -> str:
    player = "" if fault.seat is None else hand.players[fault.seat]
    if isinstance(fault.about, Renuncio):
        return _renuncio(fault, fault.about, player, hand)
    if isinstance(fault.about, Bid):
        return _(
            "{player}'s bid of {contract} did not raise the standing bid, so it is struck out."
        ).format(player=player, contract=contract_name(fault.about.contract))
    if isinstance(fault.about, int):
        return _false_cante(fault, fault.about, player)
    if isinstance(fault.about, str):
        return _(
            "The table said {claim}, but the cards show otherwise, and the cards decide."
        ).format(claim=_claim(fault.about, hand))
    if hand.rules.target:
        return _(
            "This hand comes after the end of the match and does not count. If the match was to"
            " more than {target}, set 'target' under 'rules'."
        ).format(target=hand.rules.target)
    return _(
        "This hand comes after the end of the match and does not count. If the match was longer,"
        " raise 'fixed_hands' under 'rules', or set a 'target'."
    )


def _renuncio(fault: Fault, renuncio: Renuncio, player: str, hand: HandRuling) -> str:
    parts = list((_with_its_cards if renuncio.held else _in_every_reading)(fault, renuncio, player))
    winner = hand.outcome.winner
    if not renuncio.forfeits:
        parts += [_("It changes nothing: the hand was already settled.")] * (
            hand.status != "unfinished"
        )
    elif winner is None:
        parts.append(_("It makes the hand void."))
    else:
        parts.append(
            _("It forfeits the hand: {points} to {pair}.").format(
                points=marker_points(hand.outcome.worth), pair=pair_name(winner, hand.players)
            )
        )
    if renuncio.inferred:
        parts.append(
            _("This rests on the order of the tricks as written: please confirm that order.")
        )
    return " ".join(parts)


def _with_its_cards(fault: Fault, renuncio: Renuncio, player: str) -> Iterator[str]:
    led, top, best = (
        suit_name(SUIT_OF[renuncio.top]),
        the_card(renuncio.top),
        the_card(renuncio.best),
    )
    duty = _(_DUTIES[fault.rule]).format(led=led, top=top, best=best)
    yield _("Renuncio in trick {trick}: {player} played {card}, but {duty}.").format(
        trick=fault.trick, player=player, card=the_card(renuncio.card), duty=duty
    )
    yield _("{player} held {legal}, and could not play any other card.").format(
        player=player, legal=all_of(the_cards(renuncio.legal))
    )


def _in_every_reading(fault: Fault, renuncio: Renuncio, player: str) -> Iterator[str]:
    yield _("However the forgotten cards are filled in, {player} made a renuncio.").format(
        player=player
    )
    if fault.trick and renuncio.card != FORGOTTEN:
        yield _("It was in trick {trick}, with {card}.").format(
            trick=fault.trick, card=the_card(renuncio.card)
        )


def _false_cante(fault: Fault, suit: int, player: str) -> str:
    what = [_("False cante in {suit}").format(suit=suit_name(suit))]
    if player:
        what.append(_("by {player}").format(player=player))
    if fault.trick:
        what.append(_("after trick {trick}").format(trick=fault.trick))
    reason = _(_FALSE_CANTES[fault.rule])
    if fault.rule == "cante_cards" and not player:
        reason = _("nobody had both the Rey and the Caballo in hand")
    return struck_out(" ".join(what), reason)


def struck_out(cante: str, reason: str) -> str:
    sentence = _("{cante}: {reason}. It is struck out and scores nothing.")
    return sentence.format(cante=cante, reason=reason)


def _claim(key: ClaimKey, hand: HandRuling) -> str:
    record, players = hand.record, hand.players
    if key == "renuncio" and record.renuncio is not None:
        return _("that a renuncio by {player} settled the hand").format(
            player=players[record.renuncio]
        )
    if key == "winner" and record.winner is not None:
        if record.winner == NOBODY:
            return _("that nobody won")
        return _("that {pair} won").format(pair=pair_name(pair_of(record.winner), players))
    if key == "made":
        return _("that the bid was made") if record.made else _("that the bid failed")
    if key == "sweep":
        return (
            _("that one pair took every trick")
            if record.sweep
            else _("that both pairs took tricks")
        )
    if key == "last" and record.last is not None:
        return _("that {player} took the last trick").format(player=players[record.last])
    return _("that the hand went by a count of {count}").format(count=score_text(record.points))


def swap_sentence(hand: HandRuling) -> str:
    swaps = (
        _("{new} takes {old}'s seat").format(new=new, old=old)
        for old, new in hand.record.swap.items()
    )
    return all_of(swaps) + "."
