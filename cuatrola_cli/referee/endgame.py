"""What came before the recorded tricks of an endgame."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, product
from typing import NamedTuple

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import cante_points
from ..game.cards import DECK, HAND_SIZE, Cards, Suit, mask_of
from ..game.position import Position
from ..game.possible_counts import piles_fit
from ..game.seats import SEATS, pair_of
from ..problems import RecordError, RulingKind, refuse
from ..records.model import CanteRecord, SoFar
from .cante_judge import CanteJudge
from .draft import Draft
from .holdings import union
from .lost_tricks import LostTricks, Sung
from .piles import lost_tricks, pile_points, sitters_cards, written_piles
from .readings import Announced, Reading, kindest


class Earlier(NamedTuple):
    tricks: tuple[int, int] = (0, 0)
    gone: Cards | None = 0  # the cards of those tricks, where they are known


def earlier_tricks(draft: Draft) -> Earlier:
    record = draft.record
    if record.so_far and record.won:
        raise refuse(RulingKind.so_far_with_piles, record.line_of("so_far"))
    if record.so_far:
        if sum(record.so_far.tricks) >= HAND_SIZE:
            raise refuse(RulingKind.so_far_tricks, record.line_of("so_far"))
        return Earlier(record.so_far.tricks, None if any(record.so_far.tricks) else 0)
    if not record.won:
        return Earlier()
    size, piles = trick_size(draft.bid, draft.rules), written_piles(draft)
    if len(piles) == 1:
        [(pair, cards)] = piles.items()
        piles[1 - pair] = _other_pile(draft, cards, size)
    draft.piles = piles[0], piles[1]
    tricks = piles[0].bit_count() // size, piles[1].bit_count() // size
    if sum(tricks) == HAND_SIZE:
        raise refuse(RulingKind.so_far_tricks, record.line_of("won"))
    return Earlier(tricks, piles[0] | piles[1])


def _other_pile(draft: Draft, pile: Cards, size: int) -> Cards:
    """The cards that are nowhere else, if the record places all the others."""
    record = draft.record
    in_play = union([cards for seat, cards in record.left.items() if seat != draft.sits_out])
    in_play |= mask_of(card for trick in record.tricks for card in trick.cards)
    if (pile | in_play).bit_count() == size * HAND_SIZE:
        return 0
    rest = DECK & ~pile & ~in_play & ~sitters_cards(draft)
    # A card that is not written down may be in the other pile, or still in a hand.
    hands_given = all(seat in record.left for seat in SEATS if seat != draft.sits_out)
    if not hands_given or (pile | in_play | rest).bit_count() != size * HAND_SIZE:
        raise refuse(RulingKind.both_piles, record.line_of("won"))
    if rest.bit_count() % size:
        raise refuse(RulingKind.piles_incomplete, record.line_of("won"), cards=rest)
    return rest


def carry_in(
    draft: Draft, start: Position, earlier: Earlier, announced: Announced
) -> Sequence[Reading]:
    """Put the earlier tricks and points into the starting position, and read the cantes.

    Cantes that `so_far` covers go into the position too, and are in no reading.
    """
    record, before = draft.record, sum(earlier.tricks)
    start.tricks = list(earlier.tricks)
    if before and not earlier.tricks[pair_of(start.to_play)]:
        raise refuse(
            RulingKind.no_trick_won, record.line_of("leader"), player=record.players[start.to_play]
        )
    lost = lost_tricks(draft, earlier.tricks, pair_of(start.to_play), draft.held)
    if record.so_far:
        return _after_so_far(draft, start, record.so_far, lost, announced)
    start.points = pile_points(draft.piles or (), [])
    readings = []
    for past, later in _splits(announced, before):
        for first in lost.readings(past):
            sung = [cante.suit for cante in first.good.values()]
            readings += [
                Reading(first.verdicts | rest.verdicts, rest.held)
                for rest in _judge_after(draft, start, sung).readings(later)
            ]
    return kindest(readings, announced)


def _splits(announced: Announced, before: int) -> Iterator[tuple[Announced, Announced]]:
    """The cantes before the recorded tricks and after: one with no number may be either."""
    loose = sorted({cante.suit for cante in announced.values() if cante.trick is None})
    for chosen in product((True, False), repeat=len(loose)):
        early = set(compress(loose, chosen))
        past = {
            index: cante
            for index, cante in announced.items()
            if (cante.trick <= before if cante.trick else cante.suit in early)
        }
        yield past, {index: cante for index, cante in announced.items() if index not in past}


def _judge_after(draft: Draft, start: Position, sung: Iterable[Suit]) -> CanteJudge:
    start = start.copy()
    start.sung = frozenset(sung)
    return CanteJudge(start, draft.held, sum(draft.piles or ()), draft.tricks)


def _after_so_far(
    draft: Draft, start: Position, so_far: SoFar, lost: LostTricks, announced: Announced
) -> Sequence[Reading]:
    """A cante with no number is an earlier one if `sung` has it, or if it fits nowhere else."""
    ways, errors = [], []
    for past, later in _splits(announced, sum(so_far.tricks)):
        if any(cante.trick is None and cante.suit in so_far.sung for cante in later.values()):
            continue
        sung = {suit: CanteRecord(suit) for suit in so_far.sung}
        sung |= {cante.suit: cante for cante in past.values()}
        try:
            _check_so_far(draft, so_far, lost, list(sung.values()))
        except RecordError as error:
            errors.append(error)
            continue
        readings = _judge_after(draft, start, sung).readings(later)
        ways.append((len(later) - len(readings[0].good), len(sung), frozenset(sung), readings))
    if not ways:
        raise errors[-1]
    _, _, start.sung, readings = min(ways, key=lambda way: way[:2])
    start.points = list(so_far.points or (0, 0))
    return readings


def _check_so_far(
    draft: Draft, so_far: SoFar, lost: LostTricks, sung: Sequence[CanteRecord]
) -> None:
    line, for_points = draft.record.line_of("so_far"), not for_tricks(draft.bid)
    if so_far.points is None:
        if for_points and any(so_far.tricks):
            raise refuse(RulingKind.so_far_needs, line, key="points")
        if len(sung) > len(so_far.sung):
            raise refuse(RulingKind.sung_impossible, line, suits=[cante.suit for cante in sung])
        return
    singers = [SEATS if cante.seat is None else [cante.seat] for cante in sung]
    ways = [
        [Sung(cante.suit, seat, cante.trick) for cante, seat in zip(sung, seats, strict=True)]
        for seats in product(*singers)
    ]
    # Cantes are ignored in a hand for tricks, so a table may not have counted them.
    ways = [way for way in ways if lost.all_good(way)] + ([] if for_points else [[]])
    if not ways:
        raise refuse(RulingKind.sung_impossible, line, suits=[cante.suit for cante in sung])
    pool, size = DECK & ~union(draft.held), trick_size(draft.bid, draft.rules)
    for way in ways:
        on_cards = list(so_far.points)
        for cante in way:
            on_cards[pair_of(cante.seat)] -= cante_points(cante.suit, lost.trump)
        if piles_fit(pool, so_far.tricks, size, on_cards):
            return
    first, second = so_far.points
    raise refuse(RulingKind.so_far_points, line, first=first, second=second, total=first + second)
