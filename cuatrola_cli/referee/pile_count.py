"""Adding up one pair's pile, when the other pair has the rest of the deck."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ..game.cantes import CANTE_CARDS, LAST_CANTE_TRICK, CanteFault, cante_points
from ..game.cards import DECK, HAND_SIZE, LAST_TRICK_POINTS, CardId, Suit, cards_in, points_in
from ..game.outcome import Outcome, outcome_by_points
from ..game.rules import Rules
from ..game.seats import PAIRS, SEATS, Pair
from ..problems import RulingKind, refuse
from ..records.model import CanteRecord
from ..records.notation import distinct
from ..records.ranks import Pile
from .holdings import union
from .lost_tricks import LostTricks
from .readings import Announced, FalseCante, kindest, mildest, shared


class PairCante(NamedTuple):
    """A cante known by its pair and its points. Pair 0 owns the pile."""

    pair: Pair
    points: int
    suit: Suit | None


class Tally(NamedTuple):
    """The count for one answer to who took the last trick. Pair 0 owns the pile."""

    took_last: bool
    points: tuple[int, int]
    outcome: Outcome


class PileCount(NamedTuple):
    cards: Sequence[CardId]
    cantes: Sequence[PairCante]  # those that stand
    struck: Sequence[tuple[PairCante, CanteFault]]
    # Empty for three-card tricks: then the other pile is not the rest of the deck.
    tallies: list[Tally]
    took_last: bool | None
    by_ranks: bool = False


def count_pile(
    pile: Pile,
    took_last: bool | None,
    cantes: Sequence[PairCante],
    trump: Suit | None,
    rules: Rules,
    size: int = 4,
) -> PileCount:
    """With no suits given, a cante stands if any would let it."""
    ways = _with_any_suits(pile.cards) if pile.by_ranks and cantes else [pile.cards]
    counts = [_count(cards, took_last, cantes, trump, rules, size) for cards in ways]
    best = max(
        counts, key=lambda count: (sum(c.points for c in count.cantes), count.took_last is None)
    )
    alike = [count for count in counts if count.cantes == best.cantes]
    tallies = sorted(
        {tally for count in alike for tally in count.tallies}, key=lambda t: not t.took_last
    )
    last = shared(count.took_last for count in alike)
    return PileCount(pile.cards, best.cantes, best.struck, tallies, last, pile.by_ranks)


def _with_any_suits(cards: Sequence[CardId]) -> Iterator[list[CardId]]:
    """Only the suits of the Reyes and the Caballos matter to a cante."""
    ranks = [cards_in(union(CANTE_CARDS))[at::2] for at in range(2)]
    others = [card for card in cards if not union(CANTE_CARDS) >> card & 1]
    for kings, knights in product(*(combinations(r, len({*r} & {*cards})) for r in ranks)):
        yield [*others, *kings, *knights]


def _count(
    cards: Sequence[CardId],
    took_last: bool | None,
    cantes: Sequence[PairCante],
    trump: Suit | None,
    rules: Rules,
    size: int = 4,
) -> PileCount:
    pile = distinct(cards)
    tricks, odd = divmod(len(cards), size)
    if odd or tricks > HAND_SIZE:
        raise refuse(RulingKind.pile_size, n=len(cards), size=size)
    if len(cantes) > LAST_CANTE_TRICK or sum(cante.points == 40 for cante in cantes) > 1:
        raise refuse(RulingKind.count_cantes)
    won, last = (tricks, HAND_SIZE - tricks), None if took_last is None else int(not took_last)
    if last is not None and not won[last]:
        raise refuse(RulingKind.count_last)
    nothing = [0] * len(SEATS)
    lost = LostTricks(won, last, trump or 0, None, nothing, nothing, (pile, DECK & ~pile))
    good, struck, lasts = _judge(cantes, trump, lost)
    tallies = []
    for last in lasts if size == 4 else ():
        points = [
            points_in(own) + sum(c.points for c in good if c.pair == pair)
            for pair, own in enumerate((pile, DECK & ~pile))
        ]
        points[last] += LAST_TRICK_POINTS
        outcome = outcome_by_points(points, last, None, rules)
        assert outcome is not None
        tallies.append(Tally(last == 0, (points[0], points[1]), outcome))
    return PileCount(cards, good, struck, tallies, lasts == [0] if len(lasts) == 1 else None)


def _judge(
    cantes: Sequence[PairCante], trump: Suit | None, lost: LostTricks
) -> tuple[list[PairCante], list[tuple[PairCante, CanteFault]], list[Pair]]:
    """The cantes that stand, those struck out, and who can then have taken the last trick."""
    ways = [
        (table, reading, announced)
        for table, announced in _as_records(cantes, trump, lost)
        for reading in table.readings(announced)
    ]
    if not ways:
        raise refuse(RulingKind.count_cantes)
    best = kindest([reading for _, reading, _ in ways], ways[0][2])
    standing = min(sorted(reading.good) for reading in best)
    alike = [(table, reading) for table, reading, _ in ways if sorted(reading.good) == standing]
    struck = []
    for index, cante in enumerate(cantes):
        verdicts = [reading.verdicts[index] for _, reading in alike]
        if faults := [verdict for verdict in verdicts if isinstance(verdict, FalseCante)]:
            struck.append((cante, mildest(faults).rule))
    lasts = [p for p in PAIRS if any(p in table.last_tricks(reading) for table, reading in alike)]
    return [cantes[index] for index in standing], struck, lasts


def _as_records(
    cantes: Sequence[PairCante], trump: Suit | None, lost: LostTricks
) -> Iterator[tuple[LostTricks, Announced]]:
    """Each way that a record could give these cantes, with a trump, suits and singers."""
    for trumps in range(4) if trump is None else [trump]:
        choices = [
            [
                CanteRecord(suit, seat)
                for suit, seat in product(range(4), SEATS[cante.pair :: 2])
                if cante.suit in (None, suit) and cante_points(suit, trumps) == cante.points
            ]
            for cante in cantes
        ]
        for way in product(*choices):
            if len({cante.suit for cante in way}) == len(way):
                yield lost._replace(trump=trumps), dict(enumerate(way))
