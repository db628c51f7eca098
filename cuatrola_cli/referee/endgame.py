"""What came before the recorded tricks of an endgame."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, product
from typing import NamedTuple

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import cante_points
from ..game.cards import DECK, HAND_SIZE, Cards, Suit, is_one_card, union
from ..game.position import Position
from ..game.possible_counts import piles_fit
from ..game.seats import SEATS, pair_of
from ..problems import RecordError, RulingKind, refuse
from ..records.model import CanteRecord, SoFar
from .cante_judge import CanteJudge
from .draft import Draft
from .lost_tricks import LostTricks, Sung, singer_choices
from .piles import lost_tricks, pile_points, sitters_cards, written_piles
from .readings import Announced, Reading, kindest


class EarlierTricks(NamedTuple):
    tricks: tuple[int, int] = (0, 0)  # how many each pair won
    gone: Cards | None = 0  # their cards, where those are known


def earlier_tricks(draft: Draft) -> EarlierTricks:
    record = draft.record
    if record.so_far and record.won:
        raise refuse(RulingKind.so_far_with_piles, record.line_of("so_far"))
    if record.so_far:
        if sum(record.so_far.tricks) >= HAND_SIZE:
            raise refuse(RulingKind.so_far_tricks, record.line_of("so_far"))
        return EarlierTricks(record.so_far.tricks, None if any(record.so_far.tricks) else 0)
    if not record.won:
        return EarlierTricks()
    size = trick_size(draft.bid, draft.rules)
    piles = written_piles(draft)
    if len(piles) == 1:
        [(pair, cards)] = piles.items()
        piles[1 - pair] = _other_pile(draft, cards, size)
    draft.piles = piles[0], piles[1]
    tricks = piles[0].bit_count() // size, piles[1].bit_count() // size
    if sum(tricks) == HAND_SIZE:
        raise refuse(RulingKind.so_far_tricks, record.line_of("won"))
    return EarlierTricks(tricks, piles[0] | piles[1])


def _other_pile(draft: Draft, pile: Cards, size: int) -> Cards:
    """The cards that are nowhere else, if the record places all the others."""
    record = draft.record
    played = [options for trick in record.tricks for options in trick.options]
    in_play = union(filter(is_one_card, played))
    in_play |= union(cards for seat, cards in record.left.items() if seat != draft.sits_out)
    if (pile | in_play).bit_count() + record.forgotten == size * HAND_SIZE:
        return 0
    rest = DECK & ~pile & ~in_play & ~sitters_cards(draft)
    # A card that is not written down may be in the other pile, or still in a hand.
    hands_given = all(seat in record.left for seat in SEATS if seat != draft.sits_out)
    all_placed = (pile | in_play | rest).bit_count() == size * HAND_SIZE
    if not hands_given or not all_placed or record.forgotten:
        raise refuse(RulingKind.both_piles, record.line_of("won"))
    if rest.bit_count() % size:
        raise refuse(RulingKind.piles_incomplete, record.line_of("won"), cards=rest)
    return rest


def carry_in(
    draft: Draft, start: Position, earlier: EarlierTricks, announced: Announced
) -> Sequence[Reading]:
    """Put the earlier tricks and points into the starting position, and read the cantes.

    Cantes that `so_far` covers go into the position too, and are in no reading.
    """
    record = draft.record
    before = sum(earlier.tricks)
    start.tricks = list(earlier.tricks)
    if before and not earlier.tricks[pair_of(start.to_play)]:
        player = record.players[start.to_play]
        raise refuse(RulingKind.no_trick_won, record.line_of("leader"), player=player)
    lost = lost_tricks(draft, earlier.tricks, pair_of(start.to_play), draft.held)
    if record.so_far:
        return _after_so_far(draft, start, record.so_far, lost, announced)
    start.points = pile_points(draft.piles or (), [])
    readings = []
    for past, later in _splits(announced, before):
        for first in lost.readings(past):
            sung = [cante.suit for cante in first.good.values()]
            for rest in _judge_after(draft, start, sung).readings(later):
                readings.append(Reading(first.verdicts | rest.verdicts, rest.held))
    return kindest(readings, announced)


def _splits(announced: Announced, before: int) -> Iterator[tuple[Announced, Announced]]:
    """The cantes before the recorded tricks and after: one with no number may be either."""
    loose = sorted({cante.suit for cante in announced.values() if cante.trick is None})
    for chosen in product((True, False), repeat=len(loose)):
        early_suits = set(compress(loose, chosen))
        past: Announced = {}
        later: Announced = {}
        for index, cante in announced.items():
            is_past = cante.suit in early_suits if cante.trick is None else cante.trick <= before
            if is_past:
                past[index] = cante
            else:
                later[index] = cante
        yield past, later


def _judge_after(draft: Draft, start: Position, sung: Iterable[Suit]) -> CanteJudge:
    start = start.copy()
    start.sung = frozenset(sung)
    return CanteJudge(start, draft.held, union(draft.piles or ()), draft.tricks)


class _Split(NamedTuple):
    """One way to share the listed cantes between `so_far` and the recorded tricks."""

    sung_before: frozenset[Suit]
    readings: Sequence[Reading]  # of the later cantes
    false_cantes: int


def _after_so_far(
    draft: Draft, start: Position, so_far: SoFar, lost: LostTricks, announced: Announced
) -> Sequence[Reading]:
    """A cante with no number is an earlier one if `sung` has it, or if it fits nowhere else."""
    splits = []
    errors = []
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
        splits.append(_Split(frozenset(sung), readings, len(later) - len(readings[0].good)))
    if not splits:
        raise errors[-1]
    best = min(splits, key=lambda split: (split.false_cantes, len(split.sung_before)))
    start.sung = best.sung_before
    start.points = list(so_far.points or (0, 0))
    return best.readings


def _check_so_far(
    draft: Draft, so_far: SoFar, lost: LostTricks, sung: Sequence[CanteRecord]
) -> None:
    """Refuse earlier points that no cards give, with these cantes among them."""
    line = draft.record.line_of("so_far")
    suits = [cante.suit for cante in sung]
    if so_far.points is None:
        if not for_tricks(draft.bid) and any(so_far.tricks):
            raise refuse(RulingKind.so_far_needs, line, key="points")
        if len(sung) > len(so_far.sung):
            raise refuse(RulingKind.sung_impossible, line, suits=suits)
        return
    ways = [way for way in singer_choices(sung) if lost.all_good(way)]
    if for_tricks(draft.bid):
        ways.append([])  # cantes are ignored there, so a table may not have counted them
    if not ways:
        raise refuse(RulingKind.sung_impossible, line, suits=suits)
    pool = DECK & ~union(draft.held)
    size = trick_size(draft.bid, draft.rules)
    for way in ways:
        if piles_fit(pool, so_far.tricks, size, _without_cantes(so_far.points, way, lost.trump)):
            return
    first, second = so_far.points
    raise refuse(RulingKind.so_far_points, line, first=first, second=second, total=first + second)


def _without_cantes(points: Sequence[int], cantes: Iterable[Sung], trump: Suit) -> list[int]:
    on_cards = list(points)
    for cante in cantes:
        on_cards[pair_of(cante.seat)] -= cante_points(cante.suit, trump)
    return on_cards
