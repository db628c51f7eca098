"""What each player is known to hold when the recorded tricks begin."""

from collections.abc import Mapping, Sequence

from ..game.cards import DECK, HAND_SIZE, Cards, union
from ..game.position import Trick
from ..game.seats import SEATS, Seat
from ..problems import RulingKind, refuse
from ..records.model import HandRecord
from .draft import Draft


def dealt_cards(record: HandRecord) -> Mapping[Seat, Cards]:
    """The cards that the record deals to each player. Three whole hands give the fourth."""
    if len(record.deal) < len(SEATS) - 1 or sum(record.deal.values()) == DECK:
        return record.deal
    whole = whole_hands(record.deal)
    if len(whole) < len(SEATS) - 1:
        return record.deal
    rest = DECK & ~union(whole.values())
    return {seat: whole.get(seat, rest) for seat in SEATS}


def whole_hands(dealt: Mapping[Seat, Cards]) -> dict[Seat, Cards]:
    return {seat: cards for seat, cards in dealt.items() if cards.bit_count() == HAND_SIZE}


def holder_in(dealt: Mapping[Seat, Cards], card: int) -> Seat | None:
    for seat, cards in dealt.items():
        if cards >> card & 1:
            return seat
    return None


def hand_sizes(tricks_before: int, sits_out: Seat | None) -> list[int]:
    return [HAND_SIZE if seat == sits_out else HAND_SIZE - tricks_before for seat in SEATS]


def known_cards(
    draft: Draft, tricks: Sequence[Trick], sizes: Sequence[int], gone: Cards | None
) -> list[Cards]:
    """Each seat's cards, from the tricks, `left`, the deal and the card shown.

    `gone` is the cards of the earlier tricks, or None where they are not known.
    """
    dealt = dealt_cards(draft.record)
    held = [0, 0, 0, 0]
    deal_says_all = sum(dealt.values()) == DECK and gone is not None and not draft.record.left
    if not deal_says_all:
        for trick in tricks:
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                held[seat] |= 1 << card
    _add_cards_left(draft, held, sizes, dealt)
    for seat, cards in dealt.items():
        if gone is not None or seat == draft.sits_out:
            held[seat] = _with_cards_dealt(draft, seat, held[seat], cards, sizes[seat], gone or 0)
    _add_shown_card(draft, held, sizes, gone)
    if gone is not None:
        complete_last_hand(held, sizes, gone)
    return held


def _add_cards_left(
    draft: Draft, held: list[Cards], sizes: Sequence[int], dealt: Mapping[Seat, Cards]
) -> None:
    record = draft.record
    for seat, cards in record.left.items():
        line = record.line_of("left", seat)
        player = record.players[seat]
        due = sizes[seat] - held[seat].bit_count()
        if cards.bit_count() != due and (cards or seat != draft.sits_out):
            raise refuse(RulingKind.left_size, line, player=player, n=cards.bit_count(), due=due)
        not_theirs = DECK if seat in whole_hands(dealt) else union(dealt.values())
        stray = cards & not_theirs & ~dealt.get(seat, 0)
        if stray:
            raise refuse(RulingKind.not_dealt, line, player=player, card=stray.bit_length() - 1)
        held[seat] |= cards


def _with_cards_dealt(
    draft: Draft, seat: Seat, seen: Cards, dealt: Cards, size: int, gone: Cards
) -> Cards:
    held = seen | (dealt & ~gone)
    is_short = dealt.bit_count() == HAND_SIZE and held.bit_count() < size
    if is_short or held.bit_count() > size:
        record = draft.record
        raise refuse(
            RulingKind.piles_against_deal, record.line_of("won"), player=record.players[seat]
        )
    return held


def _add_shown_card(
    draft: Draft, held: list[Cards], sizes: Sequence[int], gone: Cards | None
) -> None:
    shown = draft.record.shown
    dealer = draft.dealer
    if shown is None or dealer is None or held[dealer] >> shown & 1:
        return
    is_anothers = union(held) >> shown & 1
    may_be_gone = dealer != draft.sits_out and (gone is None or gone >> shown & 1)
    if may_be_gone and not is_anothers:
        return
    if is_anothers or held[dealer].bit_count() == sizes[dealer]:
        raise refuse(
            RulingKind.shown_not_played_by_dealer,
            draft.record.line_of("trump"),
            card=shown,
            player=draft.record.players[dealer],
        )
    held[dealer] |= 1 << shown


def complete_last_hand(held: list[Cards], sizes: Sequence[int], gone: Cards) -> None:
    """If only one player has unknown cards, they are the rest of the deck."""
    short = [seat for seat in SEATS if held[seat].bit_count() < sizes[seat]]
    if len(short) == 1:
        held[short[0]] |= DECK & ~union(held) & ~gone
