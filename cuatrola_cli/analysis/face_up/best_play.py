"""Best play from a position: the outcome, each card's value and one best line."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.bidding import Bid, Contract, biddable, for_tricks
from ...game.cantes import Cante, cante_points
from ...game.cards import HAND_SIZE, CardId, Suit, cards_in
from ...game.outcome import NOBODY_SCORES, Outcome, won_by
from ...game.position import Position, Trick
from ...game.seats import SEATS, Pair, Seat, pair_of
from ...game.transcript import Transcript
from ...problems import AnalysisKind, refuse
from .search import INFINITE, PER_POINT, SWEEP, Search, winning_score


class Value(NamedTuple):
    """What a position is worth under best play, to the pair that `side_of` gives."""

    score: int  # the search's own measure, by which values are ordered
    value: int  # its tricks at the end or, in a hand for points, its final lead
    outcome: Outcome

    def as_good_as(self, other: "Value") -> bool:
        """Whether the two end alike. Their scores may differ by a last trick that breaks no tie."""
        return (self.value, self.outcome) == (other.value, other.outcome)


class BestLine(NamedTuple):
    cards: list[CardId]
    tricks: list[Trick]  # whole tricks, with any cards that were on the table already
    cantes: list[Cante]
    end: Position


class BestPlay(NamedTuple):
    position: Position
    best: Value
    cards: dict[CardId, Value]
    line: BestLine


class Analysis(NamedTuple):
    solution: BestPlay
    cards_before: int
    cantes_before: Sequence[Cante]
    opening: Value | None  # from the record's start, where the solution begins later
    makeable: dict[Seat, dict[Contract, bool]] | None


def side_of(position: Position) -> Pair:
    """The pair for which values are given."""
    return pair_of(position.bid.seat) if position.bid else 0


def _value_of(score: int, position: Position) -> Value:
    side = side_of(position)
    bid = position.bid
    swept = abs(score) > SWEEP // 2
    if for_tricks(bid):
        value = (score + HAND_SIZE) // 2
    elif swept:
        value = round((score - SWEEP if score > 0 else score + SWEEP) / PER_POINT)
    else:
        value = round(score / PER_POINT)
    if score == 0 and not bid:
        return Value(score, value, NOBODY_SCORES)
    winner = side if score >= winning_score(position) else 1 - side
    return Value(score, value, won_by(winner, bid, position.rules, swept))


def evaluate(position: Position) -> Value:
    return _value_of(Search(position, side_of(position)).score(-INFINITE, INFINITE), position)


def _after_cante(position: Position, suit: Suit) -> Position:
    later = position.copy()
    later.sing(suit)
    return later


def after_card(position: Position, card: CardId) -> Position:
    later = position.copy()
    later.play(card)
    return later


def best_for(seat: Seat, position: Position, values: Sequence[Value]) -> Value:
    return max(values) if pair_of(seat) == side_of(position) else min(values)


def card_value(position: Position, card: CardId) -> Value:
    """What a card leads to, under the cante that suits it best."""
    starts = [_after_cante(position, suit) for _singer, suit in position.cante_options()]
    values = [evaluate(after_card(start, card)) for start in starts or [position]]
    return best_for(position.to_play, position, values)


def card_values(position: Position) -> dict[CardId, Value]:
    return {card: card_value(position, card) for card in cards_in(position.legal())}


def _keeps(position: Position, score: int, mover: Seat) -> bool:
    """Whether the mover's choice, which led here, keeps the best score."""
    search = Search(position, side_of(position))
    if pair_of(mover) == side_of(position):
        return search.reaches(score)
    return not search.reaches(score + 1)


def best_line(
    position: Position, score: int, first: CardId | None = None, recorded: Sequence[CardId] = ()
) -> BestLine:
    """A line of best play, in which every move keeps `score`.

    `score` is the best that the position allows or, given a `first` card, the best after that card.

    It follows the `recorded` cards for as long as they keep that score.
    """
    cards: list[CardId] = []
    tricks: list[Trick] = []
    cantes: list[Cante] = []
    while not position.finished:
        forced = None if cards else first
        cante = _best_cante(position, score, forced)
        if cante:
            cantes.append(cante)
            position = _after_cante(position, cante.suit)
        card = forced
        if card is None:
            card = _best_card(position, score, preferred=_next_recorded(cards, recorded))
        cards.append(card)
        later = after_card(position, card)
        if not later.table:
            trick = Trick(
                number=later.tricks_played,
                seats=position.order,
                cards=(*position.table, card),
                winner=later.to_play,
            )
            tricks.append(trick)
        position = later
    return BestLine(cards, tricks, cantes, position)


def _best_cante(position: Position, score: int, next_card: CardId | None) -> Cante | None:
    for singer, suit in position.cante_options():
        later = _after_cante(position, suit)
        if next_card is not None:
            later = after_card(later, next_card)
        if _keeps(later, score, position.to_play):
            points = cante_points(suit, position.trump)
            return Cante(position.tricks_played, singer, pair_of(singer), suit, points)
    return None


def _next_recorded(line: list[CardId], recorded: Sequence[CardId]) -> CardId | None:
    """The recorded card that comes next, unless the line has left the record or outrun it."""
    if len(line) < len(recorded) and line == list(recorded[: len(line)]):
        return recorded[len(line)]
    return None


def _best_card(position: Position, score: int, preferred: CardId | None) -> CardId:
    *others, last = sorted(cards_in(position.legal()), key=lambda card: card != preferred)
    for card in others:
        if _keeps(after_card(position, card), score, position.to_play):
            return card
    return last  # one card must keep the score, so this needs no search


def solve(position: Position) -> BestPlay:
    values = card_values(position)
    best = best_for(position.to_play, position, list(values.values()))
    return BestPlay(position, best, values, best_line(position, best.score))


def can_make(position: Position) -> bool:
    return Search(position, side_of(position)).reaches(winning_score(position))


def makeable_bids(hand: Transcript) -> dict[Seat, dict[Contract, bool]] | None:
    """Which bids each player could have made with this deal, if all of it is known."""
    if not hand.whole_deal_known:
        return None
    contracts = biddable(hand.start.rules)
    return {
        seat: {each: can_make(hand.opening_under(Bid(seat, each))) for each in contracts}
        for seat in SEATS
    }


def analyse_opening(position: Position) -> Analysis:
    """Solve an opening lead of which no play is recorded."""
    return Analysis(solve(position), cards_before=0, cantes_before=(), opening=None, makeable=None)


class _Reached(NamedTuple):
    """Where the recorded cards lead, with the cantes sung on the way."""

    position: Position
    cantes: Sequence[Cante]


def analyse(hand: Transcript, after: int | None = None) -> Analysis:
    """Solve after so many cards: by default all, or none if the cards settle the hand."""
    start = hand.start
    if after is None:
        after = 0 if hand.settled else len(hand.plays)
    in_hand = (HAND_SIZE - start.tricks_played) * len(start.order)
    limit = min(len(hand.plays), in_hand - 1)
    if after > limit:
        raise refuse(AnalysisKind.after_too_far, limit=limit)
    # There are several where cantes are worked out and two orders give the same so far.
    candidates = []
    for order in hand.cante_orders or [hand.cantes]:
        position = list(hand.moments(order))[after].position
        sung = [cante for cante in order if cante.suit in position.sung]
        candidates.append(_Reached(position, sung))
    reached = _best_for_singers(candidates)
    return Analysis(
        solve(reached.position),
        cards_before=after,
        cantes_before=reached.cantes,
        opening=evaluate(start) if after else None,
        makeable=makeable_bids(hand),
    )


def _best_for_singers(candidates: Sequence[_Reached]) -> _Reached:
    """The candidate that is best for the pair whose order of singing differs among them."""
    sung_in_all = frozenset.intersection(*(each.position.sung for each in candidates))
    in_doubt = [
        cante for each in candidates for cante in each.cantes if cante.suit not in sung_in_all
    ]
    if not in_doubt:
        return candidates[0]
    singers = in_doubt[0].pair
    return max(
        candidates, key=lambda each: Search(each.position, singers).score(-INFINITE, INFINITE)
    )
