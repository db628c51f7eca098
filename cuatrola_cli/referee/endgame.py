"""What came before the recorded tricks of an endgame."""

from collections.abc import Sequence
from functools import partial
from itertools import compress, product
from typing import NamedTuple

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import LAST_CANTE_TRICK, cante_points
from ..game.cards import DECK, HAND_SIZE, Cards, mask_of
from ..game.position import Position
from ..game.possible_counts import piles_fit
from ..game.seats import SEATS, pair_of
from ..problems.problem import refuse
from ..records.model import CanteRecord, SoFar
from .cante_judge import CanteJudge, chances_in
from .draft import Draft
from .holdings import hand_sizes, union
from .lost_tricks import LostTricks, Sung
from .piles import judge_pile_cantes, lost_tricks, pile_points, sitters_cards, written_piles

Announced = list[tuple[int, CanteRecord]]


class Earlier(NamedTuple):
    tricks: tuple[int, int] = (0, 0)
    gone: Cards | None = 0  # the cards of those tricks, where they are known


def earlier_tricks(draft: Draft) -> Earlier:
    record = draft.record
    if record.so_far and record.won:
        raise refuse("so_far_with_piles", record.line_of("so_far"))
    if record.so_far:
        if sum(record.so_far.tricks) >= HAND_SIZE:
            raise refuse("so_far_tricks", record.line_of("so_far"))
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
        raise refuse("so_far_tricks", record.line_of("won"))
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
        raise refuse("both_piles", record.line_of("won"))
    if rest.bit_count() % size:
        raise refuse("piles_incomplete", record.line_of("won"), cards=rest)
    return rest


def carry_in(draft: Draft, start: Position, earlier: Earlier, announced: Announced) -> Announced:
    """Put the earlier tricks, points and cantes into the starting position.

    Returns the announced cantes that belong to the recorded tricks.
    """
    record, before = draft.record, sum(earlier.tricks)
    start.tricks = list(earlier.tricks)
    if before and not earlier.tricks[pair_of(start.to_play)]:
        raise refuse("no_trick_won", record.line_of("leader"), player=record.players[start.to_play])
    lost = lost_tricks(draft, earlier.tricks, pair_of(start.to_play), draft.held)
    past = [entry for entry in announced if (entry[1].trick or HAND_SIZE) <= before]
    unnumbered = [entry for entry in announced if entry[1].trick is None]
    if record.so_far:
        past += [entry for entry in unnumbered if entry[1].suit in record.so_far.sung]
        sung = {suit: CanteRecord(suit) for suit in record.so_far.sung}
        sung |= {cante.suit: cante for _, cante in past}
        _check_so_far(draft, record.so_far, lost, list(sung.values()))
        start.points = list(record.so_far.points or (0, 0))
        start.sung = frozenset(sung)
    elif draft.piles:
        # A cante with no number goes before or after, whichever suits the singers.
        open_ = unnumbered[:LAST_CANTE_TRICK]
        pasts = (
            [*past, *unnumbered[LAST_CANTE_TRICK:], *compress(open_, chosen)]
            for chosen in product((True, False), repeat=len(open_))
        )
        past = max(pasts, key=partial(_points_sung, draft, start, lost, announced))
        draft.cantes, faults = judge_pile_cantes(draft, past, lost)
        draft.faults += faults
        start.points = pile_points(draft.piles, draft.cantes)
        start.sung = frozenset(cante.suit for cante in draft.cantes)
    return [entry for entry in announced if entry not in past]


def _points_sung(
    draft: Draft, start: Position, lost: LostTricks, announced: Announced, past: Announced
) -> int:
    """What the good cantes come to, if these were sung before the recorded tricks."""
    cantes, _ = judge_pile_cantes(draft, past, lost)
    start, chances = start.copy(), chances_in(draft.tricks)
    start.sung = frozenset(cante.suit for cante in cantes)
    if chances:
        later = [e for e in announced if e not in past and (e[1].trick or 0) <= chances[-1].number]
        sizes, gone = hand_sizes(sum(lost.won), draft.sits_out), sum(draft.piles or ())
        cantes += CanteJudge(start, draft.held, sizes, gone).judge(later, chances).cantes
    return sum(cante.points for cante in cantes)


def _check_so_far(
    draft: Draft, so_far: SoFar, lost: LostTricks, sung: Sequence[CanteRecord]
) -> None:
    line, for_points = draft.record.line_of("so_far"), not for_tricks(draft.bid)
    if so_far.points is None:
        if for_points and any(so_far.tricks):
            raise refuse("so_far_needs", line, key="points")
        return
    singers = [SEATS if cante.seat is None else [cante.seat] for cante in sung]
    ways = [
        [Sung(cante.suit, seat, cante.trick) for cante, seat in zip(sung, seats, strict=True)]
        for seats in product(*singers)
    ]
    # Cantes are ignored in a hand for tricks, so a table may not have counted them.
    ways = [way for way in ways if lost.all_good(way)] + ([] if for_points else [[]])
    if not ways:
        raise refuse("sung_impossible", line, suits=[cante.suit for cante in sung])
    pool, size = DECK & ~union(draft.held), trick_size(draft.bid, draft.rules)
    for way in ways:
        on_cards = list(so_far.points)
        for cante in way:
            on_cards[pair_of(cante.seat)] -= cante_points(cante.suit, lost.trump)
        if piles_fit(pool, so_far.tricks, size, on_cards):
            return
    first, second = so_far.points
    raise refuse("so_far_points", line, first=first, second=second, total=first + second)
