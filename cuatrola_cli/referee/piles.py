"""Counting from the piles of won cards, whose order is lost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import Cante
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, Cards, points_in
from ..game.outcome import Outcome, outcome_by_points, outcome_by_tricks
from ..game.seats import PAIRS, SEATS, Pair, pair_of
from ..problems import RecordError, RulingKind, refuse
from .draft import Draft
from .holdings import whole_deal
from .lost_tricks import LostTricks
from .readings import Reading, enter_cantes, shared


def written_piles(draft: Draft) -> dict[Pair, Cards]:
    record, size = draft.record, trick_size(draft.bid, draft.rules)
    piles: dict[Pair, Cards] = {}
    for seat, cards in record.won.items():
        piles[pair_of(seat)] = piles.get(pair_of(seat), 0) | cards
    for seat in record.won:
        cards, line = piles[pair_of(seat)], record.line_of("won", seat)
        if cards.bit_count() % size:
            raise refuse(RulingKind.pile_size, line, n=cards.bit_count(), size=size)
        if stray := cards & sitters_cards(draft):
            raise refuse(RulingKind.sitters_card, line, card=stray.bit_length() - 1)
    if sum(piles.values()).bit_count() > size * HAND_SIZE:
        raise refuse(RulingKind.piles_too_large, record.line_of("won"), size=size * HAND_SIZE)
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
            raise refuse(RulingKind.both_piles, record.line_of("won"))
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
    raise refuse(RulingKind.piles_incomplete, record.line_of("won"), cards=missing)


def _last_trick(draft: Draft, tricks: Sequence[int]) -> Pair | None:
    record = draft.record
    if record.last is None:
        return tricks.index(HAND_SIZE) if HAND_SIZE in tricks else None
    if not tricks[pair_of(record.last)]:
        raise refuse(
            RulingKind.no_trick_won, record.line_of("last"), player=record.players[record.last]
        )
    return pair_of(record.last)


class _Count(NamedTuple):
    """One way to count the piles."""

    reading: Reading
    last: Pair
    points: tuple[int, int]
    outcome: Outcome | None


def _count(draft: Draft, tricks: Sequence[int], piles: Sequence[Cards]) -> Outcome | None:
    """None if the last trick or a cante's singer decides, and only the table says who won."""
    record, counts = draft.record, list(_counts(draft, tricks, piles))
    if record.cantes is None:
        draft.remark("piles_no_cantes")
    # The table's count, if it is right, shows who took the last trick and which pair sang.
    counts = [count for count in counts if count.points == record.points] or counts
    enter_cantes(draft, [count.reading for count in counts])
    draft.last = shared(count.last for count in counts)
    draft.points = shared(count.points for count in counts)
    outcome = shared(count.outcome for count in counts)
    if outcome is None and (record.points or not record.has_claim):
        if len({(count.last, count.outcome) for count in counts}) > len({c.last for c in counts}):
            raise singer_needed(draft, [count.reading for count in counts])
        raise refuse(RulingKind.last_decides, record.line_of("won"))
    if outcome is not None and draft.last is None:
        draft.remark("last_unknown")
    return outcome


def _counts(draft: Draft, tricks: Sequence[int], piles: Sequence[Cards]) -> Iterator[_Count]:
    ways = [(Reading({}), last) for last in PAIRS if draft.last in (None, last)]
    if cantes := draft.record.cantes:
        lost = lost_tricks(draft, tricks, draft.last, [0] * 4)
        readings = lost.readings(dict(enumerate(cantes)))
        ways = [(reading, last) for reading in readings for last in lost.last_tricks(reading)]
    for reading, last in ways:
        points = pile_points(piles, list(reading.good.values()))
        points[last] += LAST_TRICK_POINTS
        outcome = outcome_by_points(points, last, draft.bid, draft.rules)
        yield _Count(reading, last, (points[0], points[1]), outcome)


def singer_needed(draft: Draft, readings: Sequence[Reading]) -> RecordError:
    """Asks for the singer of the first cante on whose pair these readings differ."""
    pairs = [{index: cante.pair for index, cante in r.good.items()} for r in readings]
    cantes = draft.record.cantes or ()
    unnamed = [index for index, cante in enumerate(cantes) if cante.seat is None]
    in_doubt = [index for index in unnamed if len({p.get(index) for p in pairs}) > 1]
    return refuse(
        RulingKind.cante_needs_player, draft.record.line_of("cantes", (in_doubt or unnamed)[0])
    )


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
        raise refuse(RulingKind.trump_for_cantes, record.line_of("cantes"))
    dealt = [deal.get(seat, 0) | kept[seat] for seat in SEATS]
    if record.shown is not None and draft.dealer is not None:
        dealt[draft.dealer] |= 1 << record.shown
    return LostTricks(won, last, record.trump, draft.sits_out, dealt, kept, draft.piles)
