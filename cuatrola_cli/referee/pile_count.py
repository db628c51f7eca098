"""Adding up one pair's pile, when the other pair has the rest of the deck."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ..game.cantes import LAST_CANTE_TRICK, CanteFault, cante_points
from ..game.cards import (
    DECK,
    HAND_SIZE,
    LAST_TRICK_POINTS,
    RANK_CARDS,
    RANK_LETTERS,
    RANK_VALUES,
    SUITS,
    CardId,
    Cards,
    Suit,
    cards_in,
    mask_of,
    points_in,
)
from ..game.outcome import Outcome, outcome_by_points
from ..game.rules import DEFAULT_RULES, Rules
from ..game.seats import PAIRS, SEATS, Pair
from ..problems import RulingKind, refuse
from ..records.model import CanteRecord
from ..records.notation import distinct
from ..records.ranks import Pile
from .lost_tricks import LostTricks
from .readings import Announced, Reading, false_verdicts, kindest, mildest, shared

_REYES = RANK_CARDS[RANK_LETTERS.index("R")]
_CABALLOS = RANK_CARDS[RANK_LETTERS.index("C")]


class PairCante(NamedTuple):
    """A cante known by its pair and its points. Pair 0 owns the pile."""

    pair: Pair
    points: int
    suit: Suit | None


class PileTerms(NamedTuple):
    """What is known of the hand besides the pile."""

    took_last: bool | None = None
    cantes: Sequence[PairCante] = ()
    trump: Suit | None = None
    rules: Rules = DEFAULT_RULES
    trick_size: int = len(SEATS)


class PileTally(NamedTuple):
    """The count for one answer to who took the last trick. Pair 0 owns the pile."""

    took_last: bool
    points: tuple[int, int]
    outcome: Outcome


class PileCount(NamedTuple):
    cards: Sequence[CardId] | None  # None if only their total was given
    card_points: int
    cantes: Sequence[PairCante]  # those that stand
    struck: Sequence[tuple[PairCante, CanteFault]]
    # Empty for three-card tricks: then the other pile is not the rest of the deck.
    tallies: list[PileTally]
    took_last: bool | None
    by_ranks: bool = False


class _Judgement(NamedTuple):
    """What stands of the cantes, for one pile that it may have been."""

    good: list[PairCante]
    struck: list[tuple[PairCante, CanteFault]]
    last_tricks: list[Pair]  # who can then have taken the last trick


def count_pile(pile: Pile, terms: PileTerms) -> PileCount:
    """Count a pile from its cards. With no suits given, a cante stands if any would let it."""
    cards = distinct(pile.cards)
    tricks, odd = divmod(len(pile.cards), terms.trick_size)
    if odd or tricks > HAND_SIZE:
        raise refuse(RulingKind.pile_size, n=len(pile.cards), size=terms.trick_size)
    piles = _with_any_suits(cards) if pile.by_ranks and terms.cantes else [cards]
    ways = [_lost_tricks(tricks, terms)._replace(piles=(each, DECK & ~each)) for each in piles]
    counted = _count(points_in(cards), ways, terms)
    return counted._replace(cards=pile.cards, by_ranks=pile.by_ranks)


def count_total(total: int, terms: PileTerms) -> PileCount:
    """Count a pile from the points of its cards. A cante stands if its tricks could allow it."""
    tricks = _tricks_worth(total, terms.trick_size)
    if not tricks:
        raise refuse(RulingKind.pile_total, total=total)
    return _count(total, [_lost_tricks(count, terms) for count in tricks], terms)


def _tricks_worth(total: int, trick_size: int) -> list[int]:
    """The numbers of tricks whose cards can add up to this total."""
    found = set()
    for of_each_rank in product(range(len(SUITS) + 1), repeat=len(RANK_VALUES)):
        tricks, odd = divmod(sum(of_each_rank), trick_size)
        points = sum(count * value for count, value in zip(of_each_rank, RANK_VALUES, strict=True))
        if points == total and not odd and tricks <= HAND_SIZE:
            found.add(tricks)
    return sorted(found)


def _with_any_suits(pile: Cards) -> list[Cards]:
    """The piles with these ranks. Only the suits of the Reyes and Caballos matter to a cante."""
    others = pile & ~_REYES & ~_CABALLOS
    reyes = combinations(cards_in(_REYES), (pile & _REYES).bit_count())
    caballos = combinations(cards_in(_CABALLOS), (pile & _CABALLOS).bit_count())
    return [others | mask_of(some + more) for some, more in product(reyes, caballos)]


def _lost_tricks(tricks: int, terms: PileTerms) -> LostTricks:
    last = None
    if terms.took_last is not None:
        last = 0 if terms.took_last else 1
    # `_as_records` tries each trump suit, if it is not known.
    return LostTricks(won=(tricks, HAND_SIZE - tricks), last=last, trump=terms.trump or 0)


def _count(card_points: int, ways: Sequence[LostTricks], terms: PileTerms) -> PileCount:
    """Count by whichever of the ways lets most cantes stand."""
    forties = [cante for cante in terms.cantes if cante.points == 40]
    if len(terms.cantes) > LAST_CANTE_TRICK or len(forties) > 1:
        raise refuse(RulingKind.count_cantes)
    ways = [way for way in ways if way.last is None or way.won[way.last]]
    if not ways:
        raise refuse(RulingKind.count_last)
    judgements = [_judge(terms.cantes, terms.trump, way) for way in ways]

    def kindness(judgement: _Judgement) -> tuple[int, int]:
        return sum(cante.points for cante in judgement.good), len(judgement.last_tricks)

    best = max(judgements, key=kindness)
    alike = [judgement for judgement in judgements if judgement.good == best.good]
    last_tricks = sorted({pair for judgement in alike for pair in judgement.last_tricks})
    tallies = []
    if terms.trick_size == len(SEATS):
        tallies = [_tally(card_points, best.good, last, terms.rules) for last in last_tricks]
    return PileCount(
        cards=None,
        card_points=card_points,
        cantes=best.good,
        struck=best.struck,
        tallies=tallies,
        took_last=shared(last == 0 for last in last_tricks),
    )


def _tally(card_points: int, cantes: Sequence[PairCante], last: Pair, rules: Rules) -> PileTally:
    points = [card_points, points_in(DECK) - card_points]
    for cante in cantes:
        points[cante.pair] += cante.points
    points[last] += LAST_TRICK_POINTS
    outcome = outcome_by_points(points, last, None, rules)
    assert outcome is not None
    return PileTally(took_last=last == 0, points=(points[0], points[1]), outcome=outcome)


def _judge(cantes: Sequence[PairCante], trump: Suit | None, lost: LostTricks) -> _Judgement:
    records = list(_as_records(cantes, trump, lost))
    if not records:
        raise refuse(RulingKind.count_cantes)
    ways: list[tuple[LostTricks, Reading]] = [
        (tricks, reading) for tricks, announced in records for reading in tricks.readings(announced)
    ]
    _, any_announced = records[0]
    best = kindest([reading for _, reading in ways], any_announced)
    standing = min(sorted(reading.good) for reading in best)
    alike = [(tricks, reading) for tricks, reading in ways if sorted(reading.good) == standing]
    struck = []
    for index, cante in enumerate(cantes):
        verdicts = false_verdicts((reading for _, reading in alike), index)
        if verdicts:
            struck.append((cante, mildest(verdicts).rule))
    last_tricks = [
        pair
        for pair in PAIRS
        if any(pair in tricks.last_tricks(reading) for tricks, reading in alike)
    ]
    return _Judgement([cantes[index] for index in standing], struck, last_tricks)


def _as_records(
    cantes: Sequence[PairCante], trump: Suit | None, lost: LostTricks
) -> Iterator[tuple[LostTricks, Announced]]:
    """Each way that a record could give these cantes, with a trump, suits and singers."""
    for each_trump in range(len(SUITS)) if trump is None else [trump]:
        choices = [_with_suit_and_singer(cante, each_trump) for cante in cantes]
        for way in product(*choices):
            if len({cante.suit for cante in way}) == len(way):
                yield lost._replace(trump=each_trump), dict(enumerate(way))


def _with_suit_and_singer(cante: PairCante, trump: Suit) -> list[CanteRecord]:
    return [
        CanteRecord(suit, seat)
        for suit, seat in product(range(len(SUITS)), SEATS[cante.pair :: 2])
        if cante.suit in (None, suit) and cante_points(suit, trump) == cante.points
    ]
