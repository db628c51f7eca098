"""Counting from the piles of won cards, whose order is lost."""

from collections.abc import Sequence

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import Cante, cante_points
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, Cards, points_in
from ..game.outcome import Outcome, outcome_by_points, outcome_by_tricks
from ..game.seats import PAIRS, SEATS, Pair, pair_of
from ..problems.problem import refuse
from ..records.model import CanteRecord
from .draft import Draft
from .holdings import whole_deal
from .lost_tricks import LostTricks, Sung
from .ruling import Fault


def written_piles(draft: Draft) -> dict[Pair, Cards]:
    record, size = draft.record, trick_size(draft.bid, draft.rules)
    piles: dict[Pair, Cards] = {}
    for seat, cards in record.won.items():
        piles[pair_of(seat)] = piles.get(pair_of(seat), 0) | cards
    for seat in record.won:
        cards, line = piles[pair_of(seat)], record.line_of("won", seat)
        if cards.bit_count() % size:
            raise refuse("pile_size", line, n=cards.bit_count(), size=size)
        if stray := cards & sitters_cards(draft):
            raise refuse("sitters_card", line, card=stray.bit_length() - 1)
    if sum(piles.values()).bit_count() > size * HAND_SIZE:
        raise refuse("piles_too_large", record.line_of("won"), size=size * HAND_SIZE)
    return piles


def sitters_cards(draft: Draft) -> Cards:
    """The cards known to be out of play."""
    record, seat = draft.record, draft.sits_out
    if seat is None:
        return 0
    shown = 1 << record.shown if record.shown is not None and draft.dealer == seat else 0
    return whole_deal(record).get(seat, 0) | record.left.get(seat, 0) | shown


def count_piles(draft: Draft) -> Outcome | None:
    """Rule on a hand of which only the piles are left."""
    record, bid, rules = draft.record, draft.bid, draft.rules
    size, piles = trick_size(bid, rules), written_piles(draft)
    if len(piles) == 1:
        [(pair, cards)] = piles.items()
        rest = DECK & ~cards & ~sitters_cards(draft)
        if cards.bit_count() == size * HAND_SIZE:
            piles[1 - pair] = 0
        elif (cards | rest).bit_count() == size * HAND_SIZE:
            piles[1 - pair] = rest
        elif not (bid and for_tricks(bid)):
            raise refuse("both_piles", record.line_of("won"))
    counts = {pair: cards.bit_count() // size for pair, cards in piles.items()}
    tricks = [counts.get(pair, HAND_SIZE - counts.get(1 - pair, 0)) for pair in PAIRS]
    draft.last = _last_trick(draft, tricks)
    if len(piles) == 2:
        # With one pile of a Cuatrola, play may have stopped, so the other's size is unknown.
        draft.piles, draft.tricks_won = (piles[0], piles[1]), (tricks[0], tricks[1])
    draft.remark("piles_hide_duties")
    if bid and for_tricks(bid):
        if outcome := outcome_by_tricks(tricks, bid, rules):
            return outcome
    elif sum(tricks) == HAND_SIZE:
        return _count(draft, tricks, [piles[0], piles[1]])
    missing = DECK & ~sum(piles.values()) & ~sitters_cards(draft)
    raise refuse("piles_incomplete", record.line_of("won"), cards=missing)


def _last_trick(draft: Draft, tricks: Sequence[int]) -> Pair | None:
    record = draft.record
    if record.last is None:
        return tricks.index(HAND_SIZE) if HAND_SIZE in tricks else None
    if not tricks[pair_of(record.last)]:
        raise refuse("no_trick_won", record.line_of("last"), player=record.players[record.last])
    return pair_of(record.last)


def _count(draft: Draft, tricks: Sequence[int], piles: Sequence[Cards]) -> Outcome | None:
    """None if the last trick decides, and only the table's word says who won."""
    record = draft.record
    if record.cantes:
        lost = lost_tricks(draft, tricks, draft.last, [0] * 4)
        draft.cantes, faults = judge_pile_cantes(draft, list(enumerate(record.cantes)), lost)
        draft.faults += faults
    elif record.cantes is None:
        draft.remark("piles_no_cantes")
    own = pile_points(piles, draft.cantes)
    counts = {0: (own[0] + LAST_TRICK_POINTS, own[1]), 1: (own[0], own[1] + LAST_TRICK_POINTS)}
    if draft.last is None:
        # The table's count, if it is right, shows who took the last trick.
        draft.last = next((last for last in PAIRS if counts[last] == record.points), None)
    outcomes = {
        outcome_by_points(counts[last], last, draft.bid, draft.rules)
        for last in (PAIRS if draft.last is None else (draft.last,))
    }
    if len(outcomes) > 1:
        if record.has_claim and not record.points:
            return None
        raise refuse("last_decides", record.line_of("won"))
    if draft.last is None:
        draft.remark("last_unknown")
    else:
        draft.points = counts[draft.last]
    return outcomes.pop()


def pile_points(piles: Sequence[Cards], cantes: Sequence[Cante]) -> list[int]:
    return [
        points_in(piles[pair]) + sum(cante.points for cante in cantes if cante.pair == pair)
        for pair in PAIRS
    ]


def lost_tricks(
    draft: Draft, won: Sequence[int], last: Pair | None, kept: Sequence[Cards]
) -> LostTricks:
    record, deal = draft.record, whole_deal(draft.record)
    if record.trump is None:
        raise refuse("trump_for_cantes", record.line_of("cantes"))
    dealt = [deal.get(seat, 0) | kept[seat] for seat in SEATS]
    if record.shown is not None and draft.dealer is not None:
        dealt[draft.dealer] |= 1 << record.shown
    return LostTricks(won, last, record.trump, draft.sits_out, dealt, kept, draft.piles)


def judge_pile_cantes(
    draft: Draft, announced: Sequence[tuple[int, CanteRecord]], lost: LostTricks
) -> tuple[list[Cante], list[Fault]]:
    record, faults = draft.record, []
    claims: list[tuple[int, Sung]] = []
    for index, cante in announced:
        line = record.line_of("cantes", index)
        singers = lost.possible_singers(cante.suit) if cante.seat is None else [cante.seat]
        if len(singers) > 1:
            raise refuse("cante_needs_player", line)
        if singers:
            claims.append((line, Sung(cante.suit, singers[0], cante.trick)))
        else:
            faults.append(Fault("cante_cards", line, cante.trick, None, cante.suit))
    # Without trick numbers, the 40 is taken to have been sung first, as it must be.
    claims.sort(key=lambda claim: (claim[1].trick or 0, claim[1].suit != lost.trump))
    good: list[Sung] = []
    for line, sung in claims:
        if fault := lost.fault(sung, good, [other for _, other in claims]):
            faults.append(Fault(fault, line, sung.trick, sung.seat, sung.suit))
        else:
            good.append(sung)
    cantes = [
        Cante(trick, seat, pair_of(seat), suit, cante_points(suit, lost.trump))
        for suit, seat, trick in good
    ]
    return cantes, faults
