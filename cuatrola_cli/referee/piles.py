"""Counting from the piles of won cards, whose order is lost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import Cante
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, Cards, points_in, union
from ..game.outcome import Outcome, outcome_by_points, outcome_by_tricks
from ..game.seats import PAIRS, SEATS, Pair, pair_of
from ..problems import RecordError, RulingKind, refuse
from .draft import Draft
from .holdings import dealt_cards
from .lost_tricks import LostTricks
from .readings import Reading, enter_cantes, shared


def written_piles(draft: Draft) -> dict[Pair, Cards]:
    """The pile of each pair that the record gives one for."""
    record = draft.record
    size = trick_size(draft.bid, draft.rules)
    piles: dict[Pair, Cards] = {}
    for seat, cards in record.won.items():
        piles[pair_of(seat)] = piles.get(pair_of(seat), 0) | cards
    for seat in record.won:
        cards = piles[pair_of(seat)]
        line = record.line_of("won", seat)
        if cards.bit_count() % size:
            raise refuse(RulingKind.pile_size, line, n=cards.bit_count(), size=size)
        stray = cards & sitters_cards(draft)
        if stray:
            raise refuse(RulingKind.sitters_card, line, card=stray.bit_length() - 1)
    if union(piles.values()).bit_count() > size * HAND_SIZE:
        raise refuse(RulingKind.piles_too_large, record.line_of("won"), size=size * HAND_SIZE)
    return piles


def sitters_cards(draft: Draft) -> Cards:
    """The cards known to be out of play."""
    record = draft.record
    seat = draft.sits_out
    if seat is None:
        return 0
    cards = dealt_cards(record).get(seat, 0) | record.left.get(seat, 0)
    if record.shown is not None and draft.dealer == seat:
        cards |= 1 << record.shown
    return cards


def count_piles(draft: Draft) -> Outcome | None:
    """Rule on a hand of which only the piles are left."""
    piles = _with_implied_pile(draft, written_piles(draft))
    tricks = _tricks_in(piles, trick_size(draft.bid, draft.rules))
    draft.last = _last_trick(draft, tricks)
    if len(piles) == len(PAIRS):
        # With one pile of a Cuatrola, play may have stopped, so the other's size is unknown.
        draft.piles = piles[0], piles[1]
        draft.tricks_won = tricks[0], tricks[1]
    draft.remark("piles_hide_duties")
    if draft.bid and for_tricks(draft.bid):
        outcome = outcome_by_tricks(tricks, draft.bid, draft.rules)
        if outcome:
            return outcome
    elif sum(tricks) == HAND_SIZE:
        return _count(draft, tricks, [piles[0], piles[1]])
    missing = DECK & ~union(piles.values()) & ~sitters_cards(draft)
    raise refuse(RulingKind.piles_incomplete, draft.record.line_of("won"), cards=missing)


def _with_implied_pile(draft: Draft, piles: dict[Pair, Cards]) -> dict[Pair, Cards]:
    """Add the second pile, where it must be all the other cards in play."""
    if len(piles) == len(PAIRS):
        return piles
    [(pair, cards)] = piles.items()
    in_play = trick_size(draft.bid, draft.rules) * HAND_SIZE
    rest = DECK & ~cards & ~sitters_cards(draft)
    if cards.bit_count() == in_play:
        return {pair: cards, 1 - pair: 0}
    if (cards | rest).bit_count() == in_play:
        return {pair: cards, 1 - pair: rest}
    if not for_tricks(draft.bid):
        raise refuse(RulingKind.both_piles, draft.record.line_of("won"))
    return piles


def _tricks_in(piles: dict[Pair, Cards], size: int) -> list[int]:
    """Each pair's tricks. A pair with no pile is given all that the other did not win."""
    counts = {pair: cards.bit_count() // size for pair, cards in piles.items()}
    return [counts[pair] if pair in counts else HAND_SIZE - counts[1 - pair] for pair in PAIRS]


def _last_trick(draft: Draft, tricks: Sequence[int]) -> Pair | None:
    record = draft.record
    if record.last is None:
        return tricks.index(HAND_SIZE) if HAND_SIZE in tricks else None
    if not tricks[pair_of(record.last)]:
        player = record.players[record.last]
        raise refuse(RulingKind.no_trick_won, record.line_of("last"), player=player)
    return pair_of(record.last)


class _WayToCount(NamedTuple):
    reading: Reading
    last: Pair
    points: tuple[int, int]
    outcome: Outcome | None


def _count(draft: Draft, tricks: Sequence[int], piles: Sequence[Cards]) -> Outcome | None:
    """None if the last trick or a cante's singer decides, and only the table says who won."""
    record = draft.record
    ways = list(_ways_to_count(draft, tricks, piles))
    if record.cantes is None:
        draft.remark("piles_no_cantes")
    # The table's count, if it is right, shows who took the last trick and which pair sang.
    ways = [way for way in ways if way.points == record.points] or ways
    enter_cantes(draft, [way.reading for way in ways])
    draft.last = shared(way.last for way in ways)
    draft.points = shared(way.points for way in ways)
    outcome = shared(way.outcome for way in ways)
    if outcome is None and (record.points or not record.has_claim):
        raise _what_is_missing(draft, ways)
    if outcome is not None and draft.last is None:
        draft.remark("last_unknown")
    return outcome


def _what_is_missing(draft: Draft, ways: Sequence[_WayToCount]) -> RecordError:
    """Ask who took the last trick, if that would settle the hand, or else for a singer."""
    for pair in PAIRS:
        if len({way.outcome for way in ways if way.last == pair}) > 1:
            return singer_needed(draft, [way.reading for way in ways])
    return refuse(RulingKind.last_decides, draft.record.line_of("won"))


def _ways_to_count(
    draft: Draft, tricks: Sequence[int], piles: Sequence[Cards]
) -> Iterator[_WayToCount]:
    if draft.record.cantes:
        lost = lost_tricks(draft, tricks, draft.last, kept=[0, 0, 0, 0])
        readings = lost.readings(dict(enumerate(draft.record.cantes)))
        ways = [(reading, last) for reading in readings for last in lost.last_tricks(reading)]
    else:
        ways = [(Reading({}), last) for last in PAIRS if draft.last in (None, last)]
    for reading, last in ways:
        points = pile_points(piles, list(reading.good.values()))
        points[last] += LAST_TRICK_POINTS
        outcome = outcome_by_points(points, last, draft.bid, draft.rules)
        yield _WayToCount(reading, last, (points[0], points[1]), outcome)


def singer_needed(draft: Draft, readings: Sequence[Reading]) -> RecordError:
    """The error that asks for the singer of the first cante on whose pair the readings differ."""

    def pairs_that_sing(index: int) -> set[Pair | None]:
        ways = [reading.good.get(index) for reading in readings]
        return {None if cante is None else cante.pair for cante in ways}

    cantes = draft.record.cantes or ()
    unnamed = [index for index, cante in enumerate(cantes) if cante.seat is None]
    in_doubt = [index for index in unnamed if len(pairs_that_sing(index)) > 1]
    line = draft.record.line_of("cantes", (in_doubt or unnamed)[0])
    return refuse(RulingKind.cante_needs_player, line)


def pile_points(piles: Sequence[Cards], cantes: Sequence[Cante]) -> list[int]:
    return [
        points_in(piles[pair]) + sum(cante.points for cante in cantes if cante.pair == pair)
        for pair in PAIRS
    ]


def lost_tricks(
    draft: Draft, won: Sequence[int], last: Pair | None, kept: Sequence[Cards]
) -> LostTricks:
    record = draft.record
    if record.trump is None:
        raise refuse(RulingKind.trump_for_cantes, record.line_of("cantes"))
    dealt = [dealt_cards(record).get(seat, 0) | kept[seat] for seat in SEATS]
    if record.shown is not None and draft.dealer is not None:
        dealt[draft.dealer] |= 1 << record.shown
    return LostTricks(
        won, last, record.trump, sits_out=draft.sits_out, dealt=dealt, kept=kept, piles=draft.piles
    )
