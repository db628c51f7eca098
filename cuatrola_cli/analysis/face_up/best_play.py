"""Best play from a position: the outcome, each card's value and one best line."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.bidding import Bid, Contract, biddable, for_tricks
from ...game.cantes import Cante, cante_points
from ...game.cards import HAND_SIZE, CardId, cards_in
from ...game.outcome import NOBODY_SCORES, Outcome, won_by
from ...game.position import Position, Trick
from ...game.seats import SEATS, Pair, Seat, pair_of
from ...game.transcript import Transcript
from ...problems import AnalysisKind, refuse
from .search import INFINITE, PER_POINT, SWEEP, Search, winning_score


class Value(NamedTuple):
    """A position under best play. `score` orders them, for the side, as the search does."""

    score: int
    value: int
    outcome: Outcome

    def as_good_as(self, other: "Value") -> bool:
        """Scores may still differ, by a last trick that breaks no tie."""
        return (self.value, self.outcome) == (other.value, other.outcome)


class Line(NamedTuple):
    cards: list[CardId]
    tricks: list[Trick]  # whole tricks, with any cards that were on the table already
    cantes: list[Cante]
    end: Position


class Solution(NamedTuple):
    position: Position
    best: Value
    cards: dict[CardId, Value]
    line: Line


class Analysis(NamedTuple):
    solution: Solution
    cards_before: int
    cantes_before: Sequence[Cante]
    opening: Value | None  # from the record's start, where the solution begins later
    makeable: dict[Seat, dict[Contract, bool]] | None


def side_of(position: Position) -> Pair:
    """The pair for which values are given."""
    return pair_of(position.bid.seat) if position.bid else 0


def _value_of(score: int, position: Position) -> Value:
    side, bid, swept = side_of(position), position.bid, abs(score) > SWEEP // 2
    if for_tricks(bid):
        value = (score + HAND_SIZE) // 2
    else:
        value = round((score - (SWEEP if score > 0 else -SWEEP) * swept) / PER_POINT)
    if score == 0 and not bid:
        return Value(score, value, NOBODY_SCORES)
    winner = side if score >= winning_score(position) else 1 - side
    return Value(score, value, won_by(winner, bid, position.rules, swept))


def evaluate(position: Position) -> Value:
    return _value_of(Search(position, side_of(position)).score(-INFINITE, INFINITE), position)


def _after_cantes(position: Position) -> list[Position]:
    """The position after each cante that may be sung now, or as it is if there is none."""
    sung = []
    for _, suit in position.cante_options():
        sung.append(position.copy())
        sung[-1].sing(suit)
    return sung or [position]


def after_card(position: Position, card: CardId) -> Position:
    later = position.copy()
    later.play(card)
    return later


def best_for(seat: Seat, position: Position, values: Sequence[Value]) -> Value:
    return max(values) if pair_of(seat) == side_of(position) else min(values)


def card_value(position: Position, card: CardId) -> Value:
    """What a card leads to, under the cante that suits it best."""
    values = [evaluate(after_card(start, card)) for start in _after_cantes(position)]
    return best_for(position.to_play, position, values)


def card_values(position: Position) -> dict[CardId, Value]:
    return {card: card_value(position, card) for card in cards_in(position.legal())}


def _keeps(position: Position, score: int, mover: Seat) -> bool:
    """Whether the mover's choice, which led here, keeps the best score."""
    search = Search(position, side_of(position))
    if pair_of(mover) == side_of(position):
        return search.reaches(score)
    return not search.reaches(score + 1)


def best_line(position: Position, score: int, first: CardId | None = None) -> Line:
    """`score` is the best that there is, or the best after the `first` card."""
    hand = position
    cards: list[CardId] = []
    tricks: list[Trick] = []
    cantes: list[Cante] = []
    while not hand.finished:
        mover = hand.to_play
        if options := hand.cante_options():
            choices = zip(options, _after_cantes(hand), strict=True)
            (seat, suit), hand = next(
                (cante, sung)
                for cante, sung in choices
                if _keeps(sung if first is None else after_card(sung, first), score, mover)
            )
            points = cante_points(suit, hand.trump)
            cantes.append(Cante(hand.tricks_played, seat, pair_of(seat), suit, points))
        *others, last = cards_in(hand.legal()) if first is None else [first]
        first = None
        card = next((c for c in others if _keeps(after_card(hand, c), score, mover)), last)
        before, hand = hand, after_card(hand, card)
        cards.append(card)
        if not hand.table:
            played = (*before.table, card)
            tricks.append(Trick(hand.tricks_played, before.order, played, hand.to_play))
    return Line(cards, tricks, cantes, hand)


def solve(position: Position) -> Solution:
    values = card_values(position)
    best = best_for(position.to_play, position, list(values.values()))
    return Solution(position, best, values, best_line(position, best.score))


def can_make(position: Position) -> bool:
    return Search(position, side_of(position)).reaches(winning_score(position))


def makeable_bids(hand: Transcript) -> dict[Seat, dict[Contract, bool]] | None:
    """Which bids each player could have made with this deal, if all of it is known."""
    if not hand.whole_deal_known:
        return None
    return {
        seat: {c: can_make(hand.opening_under(Bid(seat, c))) for c in biddable(hand.start.rules)}
        for seat in SEATS
    }


def analyse(hand: Transcript, after: int | None = None) -> Analysis:
    """Solve where the record stops, or from its start if the cards settle the hand."""
    start, recorded = hand.start, len(hand.plays)
    if after is None:
        after = 0 if hand.settled else recorded
    in_hand = (HAND_SIZE - start.tricks_played) * len(start.order)
    if after > min(recorded, in_hand - 1):
        raise refuse(AnalysisKind.after_too_far, limit=min(recorded, in_hand - 1))
    # There are several where cantes are worked out and two orders give the same so far.
    candidates: list[tuple[Position, Sequence[Cante]]] = []
    for order in hand.cante_orders or [hand.cantes]:
        position = list(hand.moments(order))[after].position
        candidates.append((position, [cante for cante in order if cante.suit in position.sung]))
    position, cantes = candidates[0]
    if len(candidates) > 1:
        position, cantes = max(candidates, key=lambda found: _for_singers(found[0], candidates))
    opening = evaluate(start) if after else None
    return Analysis(solve(position), after, cantes, opening, makeable_bids(hand))


def _for_singers(position: Position, candidates: Sequence[tuple[Position, Sequence[Cante]]]) -> int:
    """The score for the pair whose order of singing differs among the candidates."""
    shared = frozenset.intersection(*(other.sung for other, _ in candidates))
    pairs = [c.pair for _, cantes in candidates for c in cantes if c.suit not in shared]
    return Search(position, pairs[0]).score(-INFINITE, INFINITE) if pairs else 0
