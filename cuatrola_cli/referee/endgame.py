"""What came before the recorded tricks of an endgame."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import CANTE_CARDS, cante_points
from ..game.cards import DECK, HAND_SIZE, Cards, Suit, mask_of
from ..game.counts import running_count_fits
from ..game.hand import Hand
from ..game.seats import SEATS, pair_of
from ..records.model import CanteRecord, SoFar
from ..records.problems import refuse
from .holdings import union
from .piles import judge_pile_cantes, pile_points, sitters_cards, written_piles
from .ruling import HandRuling


class Earlier(NamedTuple):
    tricks: tuple[int, int] = (0, 0)
    gone: Cards | None = 0  # the cards of those tricks, where they are known


def earlier_tricks(ruling: HandRuling) -> Earlier:
    record = ruling.record
    if record.so_far and record.won:
        raise refuse("so_far_with_piles", record.line_of("so_far"))
    if record.so_far:
        if sum(record.so_far.tricks) >= HAND_SIZE:
            raise refuse("so_far_tricks", record.line_of("so_far"))
        return Earlier(record.so_far.tricks, None if any(record.so_far.tricks) else 0)
    if not record.won:
        return Earlier()
    size, piles = trick_size(ruling.bid, ruling.rules), written_piles(ruling)
    if len(piles) == 1:
        [(pair, cards)] = piles.items()
        piles[1 - pair] = _other_pile(ruling, cards, size)
    ruling.piles = piles[0], piles[1]
    tricks = piles[0].bit_count() // size, piles[1].bit_count() // size
    if sum(tricks) == HAND_SIZE:
        raise refuse("so_far_tricks", record.line_of("won"))
    return Earlier(tricks, piles[0] | piles[1])


def _other_pile(ruling: HandRuling, pile: Cards, size: int) -> Cards:
    """The cards that are nowhere else, if the record places all the others."""
    record = ruling.record
    in_play = union([cards for seat, cards in record.left.items() if seat != ruling.sits_out])
    in_play |= mask_of(card for trick in record.tricks for card in trick.cards)
    if (pile | in_play).bit_count() == size * HAND_SIZE:
        return 0
    rest = DECK & ~pile & ~in_play & ~sitters_cards(ruling)
    # A card that is not written down may be in the other pile, or still in a hand.
    hands_given = all(seat in record.left for seat in SEATS if seat != ruling.sits_out)
    if not hands_given or (pile | in_play | rest).bit_count() != size * HAND_SIZE:
        raise refuse("both_piles", record.line_of("won"))
    if rest.bit_count() % size:
        raise refuse("piles_incomplete", record.line_of("won"), cards=rest)
    return rest


def carry_in(
    ruling: HandRuling, start: Hand, earlier: Earlier, announced: Sequence[tuple[int, CanteRecord]]
) -> None:
    """Put the earlier tricks, points and cantes into the starting position."""
    record = ruling.record
    start.tricks = list(earlier.tricks)
    if any(earlier.tricks) and not earlier.tricks[pair_of(start.to_play)]:
        raise refuse("no_trick_won", record.line_of("leader"), player=record.players[start.to_play])
    if record.so_far:
        sung = {*record.so_far.sung, *(cante.suit for _, cante in announced)}
        _check_so_far(ruling, start, record.so_far, sorted(sung))
        start.points = list(record.so_far.points or (0, 0))
        start.sung = frozenset(sung)
    elif ruling.piles:
        judge_pile_cantes(ruling, announced, earlier.tricks, ruling.held, out_of_play=0)
        start.points = pile_points(ruling.piles, ruling.cantes)
        start.sung = frozenset(cante.suit for cante in ruling.cantes)


def _check_so_far(ruling: HandRuling, start: Hand, so_far: SoFar, sung: Sequence[Suit]) -> None:
    line, for_points = ruling.record.line_of("so_far"), not for_tricks(ruling.bid)
    if so_far.points is None:
        if for_points and any(so_far.tricks):
            raise refuse("so_far_needs", line, key="points")
        return
    for suit in sung if for_points else ():
        holders = [seat for seat in SEATS if ruling.held[seat] & CANTE_CARDS[suit]]
        if len(holders) > 1 or ruling.sits_out in holders:
            raise refuse("sung_impossible", line, suit=suit)
    pool, size = DECK & ~union(ruling.held), trick_size(ruling.bid, ruling.rules)
    cantes = [cante_points(suit, start.trump) for suit in sung]
    # Cantes are ignored in a hand for tricks, so a table may not have counted them.
    if not any(
        running_count_fits(so_far.points, so_far.tricks, size, pool, counted)
        for counted in ((cantes,) if for_points else (cantes, []))
    ):
        first, second = so_far.points
        raise refuse("so_far_points", line, first=first, second=second, total=first + second)
