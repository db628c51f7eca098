"""Could it have been made? An answer from a player's cards, sharpened by each further memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...game.bidding import Bid, biddable
from ...game.cards import HAND_SIZE
from ...game.fitting.memory import Clue
from ...game.rules import Rules
from ...game.seats import SEATS, Seat, pair_of, partner_of, turn_order
from ...problems import DialogueKind, RecordError, refuse
from ...records.model import CanteRecord
from ...records.notation import distinct, parse_cards
from ...records.values import team_of
from ...referee.ruling import HandRuling
from ...session.disputed_hands import COMPASS_PLAYERS, DisputedHand
from ...session.kept import Seating
from ...session.recollection import Recollection, Remembered, TrickTold
from ..description import Passage, said
from ..language import _, later
from ..words import card_list, card_name, contract_name, suit_name
from .asking import (
    ask_card_shown,
    ask_dealer,
    ask_which_hand,
    hand_heading,
    which_bid,
    which_player,
)
from .findings import NotKnown, follow_up_answer, review_of, work_out
from .memories import kinds_of_memory, memory_sentence
from .questions import STOP, Dialogue, OneOf, Option, WhatElse, WhichCards

# With no match, whoever asks sits at Sur.
_ASKER: Seat = 0
_AROUND_THE_ASKER = (
    later("I did ({player})"),
    later("Who plays after me ({player})"),
    later("My partner ({player})"),
    later("Who plays before me ({player})"),
)
_AROUND_THE_BIDDER = (
    later("The bidder"),
    later("Who plays after the bidder"),
    later("The bidder's partner"),
    later("Who plays before the bidder"),
)


@dataclass(frozen=True)
class _TakeBack:
    memory: Remembered


def could_it_have_been_made(hands: Sequence[DisputedHand]) -> Dialogue[None]:
    played = [hand for hand in hands if not (hand.scored and hand.scored.record.void)] or hands
    latest_bid = next((hand for hand in played if hand.scored and hand.scored.bid), None)
    hand = yield from ask_which_hand(played, usual=latest_bid)
    known = yield from _ask_setting(hand)
    known = _with_recorded_cards(known, hand.scored)
    yield from hand_heading(hand)
    yield from _who_bid(known, hand)
    if not known.knows_own_cards:
        known = yield from _ask_own_cards(known)
    if hand.scored is None or hand.scored.record.trump is None:
        known = yield from _ask_trumps(known)

    not_known: tuple[Clue, ...] = ()
    while True:
        answer = yield _what_else(known, not_known, hand)
        match answer:
            case Clue():
                known = known.adding(answer)
            case NotKnown(clue):
                not_known += (clue,)
            case _TakeBack(memory):
                known = known.without(memory)
            case _ if answer == STOP:
                return
            case ask_more:
                yield from _who_is_who(known, hand)
                known = yield from ask_more(known)


def _ask_setting(hand: DisputedHand) -> Dialogue[Recollection]:
    """The bid, the dealer and whose cards are asked about, as far as the sheet leaves them open."""
    seating = hand.seating
    if _is_askers_own(hand):
        contract = yield OneOf(
            words=_("What was your bid?"), options=_contract_options(seating.rules)
        )
        bid = Bid(_ASKER, contract) if contract else None
        dealer = yield OneOf(words=_("Who dealt?"), options=_seats_around_the_asker())
        return Recollection(seating.players, seating.rules, dealer, bid, seat=_ASKER)
    if hand.scored and hand.scored.bid:
        bid = hand.scored.bid
    elif hand.scored:
        words = _("The sheet has no bid for this hand. Which do you want to try?")
        bid = yield replace(which_bid(hand), words=words)
    else:
        bid = yield which_bid(hand)
    if bid and _is_bid_by_a_team(bid, hand):
        return (yield from _ask_where_the_bidder_sat(bid, seating))
    dealer = yield from ask_dealer(seating)
    if bid:
        seat = bid.seat
    else:
        seat = yield which_player(_("Whose cards do you remember?"), seating.players)
    return Recollection(seating.players, seating.rules, dealer, bid, seat)


def _is_askers_own(hand: DisputedHand) -> bool:
    """With no match to name the players, the hand is taken to be the asker's."""
    return hand.number is None and hand.seating.players == COMPASS_PLAYERS


def _is_bid_by_a_team(bid: Bid | None, hand: DisputedHand) -> bool:
    """Where a pair has only a team's name, the seat of its bid may be that of either partner."""
    if bid is None or (hand.scored and hand.scored.start):
        return False
    players = hand.seating.players
    return team_of(players[bid.seat], players[partner_of(bid.seat)]) is not None


def _ask_where_the_bidder_sat(bid: Bid, seating: Seating) -> Dialogue[Recollection]:
    """Asks for the dealer by place, since nobody knows which of them is `Ellos 1`."""
    options = [
        Option(str(places), _(_AROUND_THE_BIDDER[places]), places)
        for places, seat in enumerate(turn_order(bid.seat, None))
        if seating.dealer is None or pair_of(seat) == pair_of(seating.dealer)
    ]
    places = yield OneOf(words=_("Who dealt?"), options=options)
    if seating.dealer is None:
        dealer = (bid.seat + places) % len(SEATS)
    else:
        dealer = seating.dealer
        bid = Bid((dealer - places) % len(SEATS), bid.contract)
    return Recollection(seating.players, seating.rules, dealer, bid, bid.seat)


def _who_bid(known: Recollection, hand: DisputedHand) -> list[Passage]:
    if not _is_bid_by_a_team(known.bid, hand):
        return []
    own, after, partner, before = (known.players[seat] for seat in turn_order(known.seat, None))
    words = _(
        "Here the bidder is {own}, with {partner}. {after} plays after the bidder, and {before}"
        " before."
    )
    return [said("about", words.format(own=own, after=after, partner=partner, before=before))]


def _who_is_who(known: Recollection, hand: DisputedHand) -> list[Passage]:
    """Explains the names, where they are not the players' own."""
    if not _is_askers_own(hand):
        return _who_bid(known, hand)
    own, after, partner, before = COMPASS_PLAYERS
    words = _("You are {own}, with {partner}. {after} plays after you, and {before} before you.")
    return [said("about", words.format(own=own, after=after, partner=partner, before=before))]


def _contract_options(rules: Rules) -> list[Option]:
    bids = [Option(contract.key, contract_name(contract), contract) for contract in biddable(rules)]
    return [*bids, Option("none", _("No bid"), None)]


def _seats_around_the_asker() -> list[Option]:
    return [
        Option(str(seat), _(label).format(player=COMPASS_PLAYERS[seat]), seat)
        for seat, label in enumerate(_AROUND_THE_ASKER)
    ]


def _with_recorded_cards(known: Recollection, scored: HandRuling | None) -> Recollection:
    """Adds what the sheet has of the hand's cards, so that nobody gives them twice."""
    if scored is None or scored.record.trump is None:
        return known
    known = replace(known, trump=scored.record.trump, shown=scored.record.shown)
    if scored.start is None or scored.is_endgame:
        return known
    known = replace(known, own_cards=scored.held[known.seat])
    memories: list[Remembered] = [
        Clue.held(seat, cards)
        for seat, cards in enumerate(scored.held)
        if cards and seat != known.seat
    ]
    if scored.bid == known.bid:
        memories += [TrickTold(t.number, tuple(1 << c for c in t.cards)) for t in scored.tricks]
        memories += [CanteRecord(c.suit, c.seat, c.trick) for c in scored.cantes]
    for memory in memories:
        try:
            known = known.adding(memory)
        except RecordError:
            break  # no legal play has the trick with a renuncio, nor any after it
    return known


def _ask_own_cards(known: Recollection) -> Dialogue[Recollection]:
    words = _("Which five cards did {player} hold?").format(player=known.players[known.seat])
    if known.players == COMPASS_PLAYERS and known.seat == _ASKER:
        words = _("Which five cards did you hold?")
    text = yield WhichCards(words=words, several=True, given_before=known.own_cards)
    cards = parse_cards(text)
    if len(cards) > HAND_SIZE:
        raise refuse(DialogueKind.hand_too_large, n=len(cards))
    return replace(known, own_cards=distinct(cards))


def _ask_trumps(known: Recollection) -> Dialogue[Recollection]:
    trump, shown = yield from ask_card_shown(replace(known, shown=None).could_hold(known.dealer))
    return replace(known, trump=trump, shown=shown).checked()


def _correct_own_cards(known: Recollection) -> Dialogue[Recollection]:
    corrected = yield from _ask_own_cards(known)
    return corrected.checked()


def _what_else(known: Recollection, not_known: tuple[Clue, ...], hand: DisputedHand) -> WhatElse:
    heading = _("Take back or correct")
    own_cards = _("{player}'s cards: {cards}.").format(
        player=known.players[known.seat], cards=card_list(known.own_cards)
    )
    if known.shown is None:
        trumps = _("Trumps are {suit}.").format(suit=suit_name(known.trump))
    else:
        trumps = _("The card shown: {card}.").format(card=card_name(known.shown))
    given = [
        Option("cards", own_cards, _correct_own_cards, heading),
        Option("shown", trumps, _ask_trumps, heading),
    ]
    for place, memory in enumerate(known.memories):
        label = memory_sentence(memory, known)
        given.append(Option(f"drop-{place}", label, _TakeBack(memory), heading))
    return WhatElse(
        words=_("What else do you remember?"),
        recap=[*hand_heading(hand), *_who_is_who(known, hand)],
        options=[*kinds_of_memory(known), *given],
        work_out=partial(work_out, known, not_known),
        review=partial(review_of, known, hand.marker_before),
        follow_up_answer=follow_up_answer,
    )
