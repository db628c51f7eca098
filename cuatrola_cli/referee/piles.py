"""Counting from the piles of won cards, whose order is lost."""

from collections.abc import Sequence

from ..game.bidding import for_tricks, trick_size
from ..game.cantes import CANTE_CARDS, LAST_CANTE_TRICK, Cante, cante_points, holder_of
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, Cards, Suit, points_in
from ..game.marker import Outcome, outcome_by_points, outcome_by_tricks
from ..game.seats import PAIRS, SEATS, Pair, Seat, pair_of
from ..records.model import CanteRecord
from ..records.problems import refuse
from .holdings import union, whole_deal
from .ruling import Fault, HandRuling


def written_piles(ruling: HandRuling) -> dict[Pair, Cards]:
    record, size = ruling.record, trick_size(ruling.bid, ruling.rules)
    piles: dict[Pair, Cards] = {}
    for seat, cards in record.won.items():
        piles[pair_of(seat)] = piles.get(pair_of(seat), 0) | cards
    for seat in record.won:
        cards, line = piles[pair_of(seat)], record.line_of("won", seat)
        if cards.bit_count() % size:
            raise refuse("pile_size", line, n=cards.bit_count(), size=size)
        if stray := cards & sitters_cards(ruling):
            raise refuse("sitters_card", line, card=stray.bit_length() - 1)
    if sum(piles.values()).bit_count() > size * HAND_SIZE:
        raise refuse("piles_too_large", record.line_of("won"), size=size * HAND_SIZE)
    return piles


def sitters_cards(ruling: HandRuling) -> Cards:
    """The cards known to be out of play."""
    record, seat = ruling.record, ruling.sits_out
    if seat is None:
        return 0
    shown = 1 << record.shown if record.shown is not None and ruling.dealer == seat else 0
    return whole_deal(record).get(seat, 0) | record.left.get(seat, 0) | shown


def count_piles(ruling: HandRuling) -> Outcome:
    """Rule on a hand of which only the piles are left."""
    record, bid, rules = ruling.record, ruling.bid, ruling.rules
    size, piles = trick_size(bid, rules), written_piles(ruling)
    if len(piles) == 1:
        [(pair, cards)] = piles.items()
        rest = DECK & ~cards & ~sitters_cards(ruling)
        if cards.bit_count() == size * HAND_SIZE:
            piles[1 - pair] = 0
        elif (cards | rest).bit_count() == size * HAND_SIZE:
            piles[1 - pair] = rest
        elif not (bid and for_tricks(bid)):
            raise refuse("both_piles", record.line_of("won"))
    counts = {pair: cards.bit_count() // size for pair, cards in piles.items()}
    tricks = [counts.get(pair, HAND_SIZE - counts.get(1 - pair, 0)) for pair in PAIRS]
    ruling.tricks_won = tricks[0], tricks[1]
    ruling.last = _last_trick(ruling, tricks)
    if len(piles) == 2:
        ruling.piles = piles[0], piles[1]
    if bid and for_tricks(bid):
        outcome = outcome_by_tricks(tricks, bid, rules)
    else:
        outcome = _count(ruling, tricks, [piles[0], piles[1]]) if sum(tricks) == HAND_SIZE else None
    if outcome is None:
        missing = DECK & ~sum(piles.values()) & ~sitters_cards(ruling)
        raise refuse("piles_incomplete", record.line_of("won"), cards=missing)
    ruling.remark("piles_hide_duties")
    return outcome


def _last_trick(ruling: HandRuling, tricks: Sequence[int]) -> Pair | None:
    record = ruling.record
    if record.last is None:
        return tricks.index(HAND_SIZE) if HAND_SIZE in tricks else None
    if not tricks[pair_of(record.last)]:
        raise refuse("no_trick_won", record.line_of("last"), player=record.players[record.last])
    return pair_of(record.last)


def _count(ruling: HandRuling, tricks: Sequence[int], piles: Sequence[Cards]) -> Outcome | None:
    record = ruling.record
    deal = whole_deal(record)
    known = [deal.get(seat, 0) for seat in SEATS]
    if record.shown is not None and ruling.dealer is not None:
        known[ruling.dealer] |= 1 << record.shown
    chances = [tricks[pair] - (pair == ruling.last) for pair in PAIRS]
    announced = list(enumerate(record.cantes or ()))
    judge_pile_cantes(ruling, announced, chances, known, DECK & ~union(piles))
    if record.cantes is None:
        ruling.remark("piles_no_cantes")
    outcomes = set()
    for last in PAIRS if ruling.last is None else (ruling.last,):
        points = pile_points(piles, ruling.cantes)
        points[last] += LAST_TRICK_POINTS
        outcomes.add(outcome_by_points(points, last, ruling.bid, ruling.rules))
    if len(outcomes) > 1:
        raise refuse("last_decides", record.line_of("won"))
    if ruling.last is None:
        ruling.remark("last_unknown")
    else:
        ruling.points = points[0], points[1]
    return outcomes.pop()


def pile_points(piles: Sequence[Cards], cantes: Sequence[Cante]) -> list[int]:
    return [
        points_in(piles[pair]) + sum(cante.points for cante in cantes if cante.pair == pair)
        for pair in PAIRS
    ]


def judge_pile_cantes(
    ruling: HandRuling,
    announced: Sequence[tuple[int, CanteRecord]],
    chances: Sequence[int],
    known: Sequence[Cards],
    out_of_play: Cards,
) -> None:
    """Cantes whose tricks are lost stand, unless the cards that are known rule them out.

    `chances` is how many tricks each pair could have sung after.
    """
    record, trump = ruling.record, ruling.record.trump
    if not announced:
        return
    if trump is None:
        raise refuse("trump_for_cantes", record.line_of("cantes"))
    # Without trick numbers, the 40 is taken to have been sung first, as it must be.
    in_order = sorted(announced, key=lambda entry: (entry[1].trick or 0, entry[1].suit != trump))
    for index, cante in in_order:
        line = record.line_of("cantes", index)
        singer = holder_of(cante.suit, known) if cante.seat is None else cante.seat
        if singer is None and _may_be_held(cante.suit, known, out_of_play):
            raise refuse("cante_needs_player", line)
        later = [other for _, other in in_order if (other.trick or 0) > (cante.trick or HAND_SIZE)]
        fault = _pile_cante_fault(ruling, cante, singer, chances, known, out_of_play, later)
        if fault or singer is None:
            ruling.faults.append(
                Fault(fault or "cante_cards", line, cante.trick, singer, cante.suit)
            )
        else:
            points = cante_points(cante.suit, trump)
            ruling.cantes.append(Cante(cante.trick, singer, pair_of(singer), cante.suit, points))


def _may_be_held(suit: Suit, known: Sequence[Cards], out_of_play: Cards) -> bool:
    return any(_may_hold(seat, suit, known, out_of_play) for seat in SEATS)


def _may_hold(seat: Seat, suit: Suit, known: Sequence[Cards], out_of_play: Cards) -> bool:
    both = CANTE_CARDS[suit]
    elsewhere = out_of_play | union(known) & ~known[seat]
    return not both & elsewhere and (known[seat] | both).bit_count() <= HAND_SIZE


def _pile_cante_fault(
    ruling: HandRuling,
    cante: CanteRecord,
    singer: Seat | None,
    chances: Sequence[int],
    known: Sequence[Cards],
    out_of_play: Cards,
    later: Sequence[CanteRecord],
) -> str | None:
    if singer is None:
        return "cante_cards"
    pair, good, trump = pair_of(singer), ruling.cantes, ruling.record.trump
    if not chances[pair]:
        return "cante_trick"
    too_late = (cante.trick or 0) > LAST_CANTE_TRICK
    if (
        too_late
        or singer == ruling.sits_out
        or not _may_hold(singer, cante.suit, known, out_of_play)
    ):
        return "cante_cards"
    if (
        len(good) == LAST_CANTE_TRICK
        or sum(other.pair == pair for other in good) == chances[pair]
        or any(o.suit == cante.suit or (cante.trick and o.trick == cante.trick) for o in good)
    ):
        return "cante_repeat"
    forty_follows = any(o.suit == trump and o.seat in (pair, pair + 2) for o in later)
    return "cante_order" if forty_follows and cante.suit != trump else None
