"""Rulings in words, for the terminal, JSON and HTML alike."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...game.bidding import Bid, for_tricks, sitting_out, tricks_needed
from ...game.cantes import Cante
from ...game.cards import CODE, SUIT_OF, CardId, Cards
from ...game.seats import Seat, mano_of, pair_of
from ...records.model import NOBODY
from ...records.values import team_of
from ...referee.ruling import (
    ClaimKey,
    Evidence,
    Fault,
    FaultRule,
    HandRuling,
    Remark,
    RemarkKind,
    Renuncio,
)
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
    "cantes_worked_out": later(
        "The record lists no cantes, so they were worked out, in the order that gives each pair "
        "most. If nobody sang, add 'cantes: []'."
    ),
    "no_cantes_found": later("The record lists no cantes, and the known cards allow none."),
    "cantes_ignored": later("Cantes are ignored in a hand played for tricks."),
    "cantes_without_cards": later(
        "With no cards recorded, the cantes could not be checked in full, and add nothing to the "
        "result as written."
    ),
    "cante_unchecked": later(
        "The cante in {suit} could not be checked: its trick is not recorded."
    ),
    "cante_open": later(
        "The record does not show who sang in {suit}, or when, so that cante is not in the count."
        " Add its 'player' and 'trick'."
    ),
    "cante_missed": later(
        "{player} could have sung {points} in {suit} after trick {trick}, but it was not "
        "announced, so it does not count."
    ),
    "hands_inferred": later(
        "Hands that the record does not give were worked out from the order of the tricks."
    ),
    "hands_partly_known": later(
        "Not all the cards of {names} are known, so duties and cantes were checked only against "
        "those played, shown or sung. Add 'left' or 'deal' for a full check."
    ),
    "earlier_tricks_unchecked": later(
        "The earlier tricks are not recorded, so their play could not be checked."
    ),
    "piles_hide_duties": later(
        "Piles do not show the order of play, so the duties could not be checked, nor the cantes "
        "in full."
    ),
    "piles_no_cantes": later("With piles only announced cantes count, and the record lists none."),
    "last_unknown": later(
        "The record does not say who took the last trick; the result is the same either way."
    ),
    "claim_stands": later(
        "The cards recorded do not settle the hand, so the table's result stands."
    ),
    "renuncio_unchecked": later(
        "The record does not show all that {player} held and played, so the renuncio that the "
        "table called stands."
    ),
    "dealer_out_of_turn": later(
        "It was {player}'s turn to deal; the rotation goes on from this hand's dealer."
    ),
    "dealer_has_no_trump": later(
        "The dealer, {player}, holds no trump, yet the card shown is the dealer's. Check the "
        "dealer and the trump suit: the ruling depends on them."
    ),
    "dealer_from_shown_card": later("The dealer was worked out: {player} holds the card shown."),
    "legal_in_seat_order": later(
        "Read in seat order, one column a player, the tricks are legal and give this: {verdict} "
        "If they were written that way, add 'order: seats'."
    ),
    "forgotten_one_way": later_plural(
        "The forgotten card was worked out: {cards}.",
        "The forgotten cards were worked out, since only one way to fill them in fits: {cards}.",
    ),
    "forgotten_agree": later_plural(
        "Whichever the forgotten card was, if the play was legal, the result is this.",
        "However the {n} forgotten cards are filled in, if the play was legal, the result is this.",
    ),
    "forgotten_disagree": later(
        "The cards do not decide the hand: its result depends on those that are forgotten."
    ),
    "forgotten_range": later("{first_pair} have {first} points, and {second_pair} {second}."),
    "forgotten_decides": later(
        "It would help most to remember card {place} of trick {trick}. {cases}"
    ),
    "forgotten_illegal": later(
        "No way to fill in the forgotten cards makes all the play legal, but they do not show "
        "that one player forfeits the hand. Check the other cards and their order."
    ),
    "forgotten_too_open": later(
        "There are too many ways to fill in the forgotten cards, so the play was not checked. For"
        " one card in doubt, use 'cuatrola renuncio'."
    ),
    "facts_clash": later("With legal play, {clash}."),
}


def setting_of(hand: HandRuling, bid: Bid | None) -> str:
    """Who dealt, what trumps are, and the contract."""
    record = hand.record
    parts = []
    if hand.dealer is not None:
        dealer = hand.players[hand.dealer]
        mano = hand.players[mano_of(hand.dealer, hand.rules)]
        parts.append(_("{dealer} deals and {mano} is mano.").format(dealer=dealer, mano=mano))
    if record.trump is not None and record.shown is not None:
        sentence = _("Trumps are {suit} ({card} shown).")
        parts.append(sentence.format(suit=suit_name(record.trump), card=CODE[record.shown]))
    elif record.trump is not None:
        parts.append(_("Trumps are {suit}.").format(suit=suit_name(record.trump)))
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
    players = hand.players
    if hand.status == "ignored":
        return _("The match was already over, so this hand does not count.")
    if hand.status == "unfinished" and hand.record.forgotten:
        return _("The cards that are remembered do not settle the hand, so nobody scores yet.")
    if hand.status == "unfinished":
        return _("The hand is unfinished, so nobody scores yet.")
    if hand.offender is not None and hand.rests_on_order:
        return _verdict_if_in_order(hand, players[hand.offender])
    if hand.offender is not None:
        offender = _nameless_pair(hand, hand.offender) or players[hand.offender]
        cause = _("Renuncio by {player}.").format(player=offender)
    elif hand.status == "void":
        cause = _("Misdeal.")
    else:
        cause = _result(hand, count_by_pair)
    return f"{cause} {_who_scores(hand)}".strip()


def _nameless_pair(hand: HandRuling, seat: Seat) -> str | None:
    """The team of a seat, if its players have no names and no cards tell them apart.

    One button stands for both such partners, so the seat that is recorded is only a guess.
    """
    if hand.record.tricks or hand.record.deal:
        return None
    return team_of(*hand.players[pair_of(seat) :: 2])


def _bid_sentence(hand: HandRuling, bid: Bid) -> str:
    is_made = hand.outcome.winner == pair_of(bid.seat)
    contract = contract_name(bid.contract)
    if team := _nameless_pair(hand, bid.seat):
        sentence = (
            _("{contract} by {pair}: made.") if is_made else _("{contract} by {pair}: failed.")
        )
        return sentence.format(contract=contract, pair=team)
    if is_made:
        sentence = _("{player} makes the {contract}.")
    else:
        sentence = _("{player} fails the {contract}.")
    return sentence.format(player=hand.players[bid.seat], contract=contract)


def _who_scores(hand: HandRuling) -> str:
    if hand.status == "void":
        return _("The hand is void: nobody scores, and it is dealt again.")
    if hand.outcome.winner is None:
        return _("Nobody scores.")
    return _("{pair} score {points}.").format(
        pair=pair_name(hand.outcome.winner, hand.players), points=marker_points(hand.outcome.worth)
    )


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
    bid = hand.bid
    winner = hand.outcome.winner
    parts = []
    if bid:
        parts.append(_bid_sentence(hand, bid))
    tally = _final_tally(hand)
    if tally:
        parts += _tally_sentences(hand, tally, count_by_pair)
    elif winner is None:
        parts.append(_("The count is tied."))
    if not bid and hand.outcome.worth > 1:
        parts.append(_("One pair took all five tricks."))
    return " ".join(parts)


def _final_tally(hand: HandRuling) -> tuple[int, int] | None:
    """The tricks or the points that settled the hand. Cards that stop early give neither."""
    is_table_word = hand.status == "recorded"
    if for_tricks(hand.bid):
        return None if is_table_word else hand.tricks_won
    if is_table_word and hand.points != hand.record.points:
        return None
    return hand.points


def _tally_sentences(hand: HandRuling, tally: tuple[int, int], by_pair: bool) -> Iterator[str]:
    side = pair_of(hand.bid.seat) if hand.bid else hand.outcome.winner or 0
    if for_tricks(hand.bid):
        yield _("Tricks: {own} to {other}.").format(own=tally[side], other=tally[1 - side])
        return
    if by_pair:
        yield _("The count is {first_pair} {first}, {second_pair} {second}.").format(
            first_pair=pair_name(0, hand.players),
            first=tally[0],
            second_pair=pair_name(1, hand.players),
            second=tally[1],
        )
    else:
        yield _("The count is {own} to {other}.").format(own=tally[side], other=tally[1 - side])
    if tally[0] == tally[1] and hand.rules.tie == "last_trick":
        yield _("The last trick breaks the tie.")


def cante_line(cante: Cante, players: Sequence[str]) -> str:
    sentence = cante_sentence(cante, players)
    if cante.trick:
        sentence = _("After trick {trick}, {cante}").format(trick=cante.trick, cante=sentence)
    return sentence + "."


def cante_sentence(cante: Cante, players: Sequence[str]) -> str:
    singers = players[cante.pair :: 2] if cante.seat is None else [players[cante.seat]]
    if cante.points == 40:
        sentence = _("{player} sings 40 in {suit}")
    else:
        sentence = _("{player} sings 20 in {suit}")
    return sentence.format(player=one_of(singers), suit=suit_name(cante.suit))


def remark_sentence(remark: Remark, hand: HandRuling) -> str:
    return fill(_REMARKS[remark.kind], _remark_details(remark, hand.players)).rstrip()


def _remark_details(remark: Remark, players: Sequence[str]) -> dict[str, Any]:
    """What fills a remark's sentence: its own details, unless they need wording here."""
    details = remark.details
    if remark.kind == "cante_missed":
        cante = details["cante"]
        return {**cante._asdict(), "player": players[cante.seat]}
    if remark.kind == "legal_in_seat_order":
        return {"verdict": verdict_of(details["ruling"])}
    if remark.kind == "forgotten_range":
        first, second = (_range_text(least, most) for least, most in details["ranges"])
        pairs = {"first_pair": pair_name(0, players), "second_pair": pair_name(1, players)}
        return {"first": first, "second": second, **pairs}
    if remark.kind == "forgotten_decides":
        return {**details, "cases": _deciding_cases(details["sure"], players)}
    if remark.kind == "facts_clash":
        from .clues import clash_text  # few remarks need it, and it is slow to import

        return {"clash": clash_text(details["clash"])}
    if "seat" in details:
        return {"player": players[details["seat"]]}
    return details


def _range_text(least: int, most: int) -> str:
    if least == most:
        return str(least)
    return _("from {least} to {most}").format(least=least, most=most)


def _deciding_cases(cards_by_pair: Sequence[Cards], players: Sequence[str]) -> str:
    return " ".join(
        _("If it was {cards}, {pair} take the hand.").format(
            cards=one_of(the_cards(cards)), pair=pair_name(pair, players)
        )
        for pair, cards in enumerate(cards_by_pair)
        if cards
    )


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
    if renuncio.evidence and renuncio.card is not None:
        parts = list(_with_evidence(fault, renuncio.card, renuncio.evidence, player))
    else:
        parts = list(_in_every_reading(fault, renuncio, player))
    winner = hand.outcome.winner
    if not renuncio.forfeits:
        if hand.status != "unfinished":
            parts.append(_("It changes nothing: the hand was already settled."))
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


def _with_evidence(fault: Fault, card: CardId, evidence: Evidence, player: str) -> Iterator[str]:
    duty = _(_DUTIES[fault.rule]).format(
        led=suit_name(SUIT_OF[evidence.top]),
        top=the_card(evidence.top),
        best=the_card(evidence.best),
    )
    yield _("Renuncio in trick {trick}: {player} played {card}, but {duty}.").format(
        trick=fault.trick, player=player, card=the_card(card), duty=duty
    )
    yield _("{player} held {legal}, and could not play any other card.").format(
        player=player, legal=all_of(the_cards(evidence.legal))
    )


def _in_every_reading(fault: Fault, renuncio: Renuncio, player: str) -> Iterator[str]:
    yield _("However the forgotten cards are filled in, {player} made a renuncio.").format(
        player=player
    )
    if fault.trick and renuncio.card is not None:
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
    record = hand.record
    players = hand.players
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
