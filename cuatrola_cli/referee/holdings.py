"""What each player is known to hold when the recorded tricks begin."""

from collections.abc import Mapping, Sequence

from ..game.cards import DECK, HAND_SIZE, Cards
from ..game.position import Trick
from ..game.seats import SEATS, Seat
from ..problems import RulingKind, refuse
from ..records.model import HandRecord
from .draft import Draft


def union(hands: Sequence[Cards]) -> Cards:
    cards = 0
    for hand in hands:
        cards |= hand
    return cards


def whole_deal(record: HandRecord) -> Mapping[Seat, Cards]:
    """The deal, where three hands give the fourth."""
    if len(record.deal) != 3:
        return record.deal
    rest = DECK & ~sum(record.deal.values())
    return {seat: record.deal.get(seat, rest) for seat in SEATS}


def hand_sizes(tricks_before: int, sits_out: Seat | None) -> list[int]:
    return [HAND_SIZE - (0 if seat == sits_out else tricks_before) for seat in SEATS]


def known_cards(
    draft: Draft, tricks: Sequence[Trick], sizes: Sequence[int], gone: Cards | None
) -> list[Cards]:
    """`gone` is the cards of the earlier tricks, or None where they are not known."""
    record, deal = draft.record, whole_deal(draft.record)
    held = [0, 0, 0, 0]
    deal_says_all = len(deal) == len(SEATS) and gone is not None and not record.left
    for trick in () if deal_says_all else tricks:
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            held[seat] |= 1 << card
    for seat, cards in record.left.items():
        line, player = record.line_of("left", seat), record.players[seat]
        due = sizes[seat] - held[seat].bit_count()
        if cards.bit_count() != due and (cards or seat != draft.sits_out):
            raise refuse(RulingKind.left_size, line, player=player, n=cards.bit_count(), due=due)
        others = sum(hand for other, hand in deal.items() if other != seat)
        if stray := cards & (~deal[seat] if seat in deal else others):
            raise refuse(RulingKind.not_dealt, line, player=player, card=stray.bit_length() - 1)
        held[seat] |= cards
    for seat, cards in deal.items():
        if gone is not None or seat == draft.sits_out:
            held[seat] = cards & ~(gone or 0)
            if held[seat].bit_count() != sizes[seat]:
                raise refuse(
                    RulingKind.piles_against_deal,
                    record.line_of("won"),
                    player=record.players[seat],
                )
    _add_shown_card(draft, held, sizes, gone)
    if gone is not None:
        complete_last_hand(held, sizes, gone)
    return held


def _add_shown_card(
    draft: Draft, held: list[Cards], sizes: Sequence[int], gone: Cards | None
) -> None:
    shown, dealer = draft.record.shown, draft.dealer
    if shown is None or dealer is None or held[dealer] >> shown & 1:
        return
    if dealer == draft.sits_out:
        gone = 0
    holder = next((seat for seat in SEATS if held[seat] >> shown & 1), None)
    if holder is None and (gone is None or gone >> shown & 1):
        return
    if holder is not None or held[dealer].bit_count() == sizes[dealer]:
        line = draft.record.line_of("trump")
        raise refuse(
            RulingKind.shown_not_played_by_dealer,
            line,
            card=shown,
            player=draft.record.players[dealer],
        )
    held[dealer] |= 1 << shown


def complete_last_hand(held: list[Cards], sizes: Sequence[int], gone: Cards) -> None:
    """If only one player has unknown cards, they are the rest of the deck."""
    short = [seat for seat in SEATS if held[seat].bit_count() < sizes[seat]]
    if len(short) == 1:
        held[short[0]] |= DECK & ~union(held) & ~gone
