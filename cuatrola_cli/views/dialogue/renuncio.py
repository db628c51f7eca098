"""Was that card a renuncio?"""

from collections.abc import Sequence

from ...game.bidding import sitting_out
from ...game.cards import DECK
from ...game.seats import SEATS
from ...records.model import HandRecord
from ...records.notation import parse_remembered
from ...records.vocabulary import Words
from ...referee.hand_referee import rule_on_hand
from ...session.actions import Mended, Scored
from ...session.card_dispute import CardDispute, CardQuestion
from ...session.disputed_hands import DisputedHand
from ..language import _, later
from ..ruling.one_card import describe_card_ruling
from .asking import (
    any_of_a_suit_or_rank,
    ask_where_to_record,
    which_bid,
    which_player,
    which_trumps,
    yes_no_or_unknown,
)
from .questions import Dialogue, Option, WhichCards, dont_know

_ABOUT_CARDS: dict[CardQuestion, str] = {
    "lead": later("Which card was led?"),
    "played": later("Which is the card in question?"),
    "held": later("Which other cards did that player have, such as those played later?"),
    "between": later("Which cards came between the lead and that one?"),
}
_A_TRUMP = Words("trump", "trumps")


def was_it_a_renuncio(hands: Sequence[DisputedHand]) -> Dialogue[Scored | Mended | None]:
    dispute = CardDispute(hands[0].seating.rules)
    while asked := dispute.question:
        if asked == "trump":
            dispute.give_trumps((yield which_trumps(may_be_unknown=True)))
        elif asked == "whole":
            words = _("Were those all the other cards in that hand?")
            dispute.give_whole((yield yes_no_or_unknown(words)))
        else:
            yield from _ask_cards(dispute, asked)
    ruling = dispute.ruling
    yield from describe_card_ruling(ruling)
    if ruling.verdict != "renuncio":
        return None
    hand = yield from ask_where_to_record(hands, ends_dialogue=False)
    if hand is None:
        return None
    return hand.recorded_as((yield from _ask_forfeited_hand(hand)))


def _ask_cards(dispute: CardDispute, asked: CardQuestion) -> Dialogue[None]:
    options = [dont_know()]
    if asked == "between":
        options.insert(0, Option("none", _("None"), ""))
    possible = DECK & ~dispute.named
    text = yield WhichCards(
        words=_(_ABOUT_CARDS[asked]),
        options=options,
        cards=possible,
        several=asked in ("held", "between"),
        in_part=any_of_a_suit_or_rank(possible),
    )
    if text is None:
        dispute.give_cards(asked, None)
        return
    if dispute.trump is None and any(map(_A_TRUMP.find, text.split())):
        dispute.give_trumps((yield which_trumps()))
    dispute.give_cards(asked, parse_remembered(text, dispute.trump))


def _ask_forfeited_hand(hand: DisputedHand) -> Dialogue[HandRecord]:
    players, rules = hand.seating.players, hand.seating.rules
    bid = yield which_bid(hand)
    in_play = [seat for seat in SEATS if seat != sitting_out(bid, rules)]
    offender = yield which_player(_("Who made the renuncio?"), players, in_play, records=True)
    forfeited = HandRecord(players, bid=bid, renuncio=offender)
    rule_on_hand(forfeited, rules)  # refuses a typed name whose player sits out
    return forfeited
