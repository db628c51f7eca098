"""A hand counted from the pile of cards that a pair won, or from the pile's total."""

from collections.abc import Sequence
from dataclasses import replace

from ..game.bidding import Bid, for_tricks, trick_size
from ..game.cantes import cante_points
from ..game.cards import (
    CODE,
    DECK,
    HAND_SIZE,
    LAST_TRICK_POINTS,
    SUITS,
    CardId,
    Cards,
    Suit,
    cards_in,
    points_in,
)
from ..game.possible_counts import piles_fit
from ..game.seats import PAIRS, SEATS, Pair, Seat, pair_of
from ..problems import DialogueKind, RecordError, RulingKind, refuse
from ..records.model import CanteRecord, HandRecord
from ..records.notation import distinct
from ..records.ranks import Pile
from ..referee.hand_referee import rule_on_hand
from ..referee.ruling import HandRuling
from .kept import Seating


class Piles:
    """The piles of one hand, as they are given."""

    def __init__(self, seating: Seating, bid: Bid | None) -> None:
        self.seating = seating
        self.bid = bid
        self._trick_size = trick_size(bid, seating.rules)
        self._cards: dict[Seat, Cards] = {}
        self._card_points: dict[Pair, int] = {}
        self._every_card_is_named = True

    @property
    def needs_other_pile(self) -> bool:
        """Where a player sits out, the second pile is not simply the rest of the deck."""
        return self._trick_size < len(SEATS) and len(self._card_points) == 1

    @property
    def cards_not_seen(self) -> Cards:
        return DECK & ~sum(self._cards.values())

    def add_cards(self, owner: Seat, pile: Pile) -> None:
        seen = sum(self._cards.values())
        if pile.by_ranks or not self._every_card_is_named:
            cards = _same_ranks_beside(pile.cards, seen)
        else:
            cards = distinct(pile.cards, seen)
        if len(pile.cards) % self._trick_size:
            raise refuse(RulingKind.pile_size, n=len(pile.cards), size=self._trick_size)
        is_whole_hand = (seen | cards).bit_count() == self._trick_size * HAND_SIZE
        if self._cards and not for_tricks(self.bid) and not is_whole_hand:
            raise refuse(RulingKind.piles_incomplete, cards=DECK & ~seen & ~cards)
        self._add_points(owner, points_in(cards))
        self._cards[owner] = cards
        if pile.by_ranks:
            self._every_card_is_named = False

    def add_total(self, owner: Seat, total: int) -> None:
        """`total` is what the cards are worth, before cantes and the last ten."""
        if for_tricks(self.bid):
            raise refuse(DialogueKind.total_for_tricks)
        self._add_points(owner, total)
        self._every_card_is_named = False

    def ruling(
        self,
        trump: Suit | None = None,
        cantes: Sequence[CanteRecord] = (),
        last: Seat | None = None,
    ) -> HandRuling:
        hand = HandRecord(
            self.seating.players, bid=self.bid, trump=trump, cantes=list(cantes), last=last
        )
        with_cards = replace(hand, won=dict(self._cards))
        if self._every_card_is_named:
            return self._ruled(with_cards)
        # Suits that were made up can neither be recorded nor strike out a cante.
        if self.bid and for_tricks(self.bid):
            made = self._ruled(with_cards).outcome.winner == pair_of(self.bid.seat)
            return self._ruled(replace(hand, cantes=None, made=made))
        if last is not None:
            return self._counted(hand, last)
        return self._counted_either_way(hand)

    def _add_points(self, owner: Seat, points: int) -> None:
        card_points = {**self._card_points, pair_of(owner): points}
        if not for_tricks(self.bid) and not _can_be_piles(card_points, self._trick_size):
            raise refuse(RulingKind.pile_total, total=points)
        self._card_points = card_points

    def _counted(self, hand: HandRecord, last: Seat) -> HandRuling:
        """The ruling on the count alone, with no card in the record."""
        rest_of_deck = points_in(DECK) - sum(self._card_points.values())
        points = [self._card_points.get(pair, rest_of_deck) for pair in PAIRS]
        if not points[pair_of(last)]:
            raise refuse(RulingKind.count_last)
        points[pair_of(last)] += LAST_TRICK_POINTS
        for cante in hand.cantes or ():
            assert cante.seat is not None
            assert hand.trump is not None
            points[pair_of(cante.seat)] += cante_points(cante.suit, hand.trump)
        return self._ruled(replace(hand, points=(points[0], points[1]), last=last))

    def _counted_either_way(self, hand: HandRecord) -> HandRuling:
        """What holds whichever pair took the last trick."""
        rulings = []
        refusals = []
        for last in PAIRS:
            try:
                rulings.append(self._counted(hand, last))
            except RecordError as error:
                refusals.append(error)
        if not rulings:
            raise refusals[0]
        if len(rulings) == 1:
            return rulings[0]
        first, second = rulings
        if first.outcome != second.outcome or first.outcome.winner is None:
            raise refuse(RulingKind.last_decides)
        return self._ruled(replace(hand, winner=first.outcome.winner))

    def _ruled(self, hand: HandRecord) -> HandRuling:
        return rule_on_hand(hand, self.seating.rules)


def _can_be_piles(card_points: dict[Pair, int], size: int) -> bool:
    """Whether five tricks of this size can give these points. One pair's may be missing."""
    any_total = range(points_in(DECK) + 1)
    firsts, seconds = ([card_points[p]] if p in card_points else any_total for p in PAIRS)
    return any(
        piles_fit(DECK, (tricks, HAND_SIZE - tricks), size, (first, second))
        for tricks in range(HAND_SIZE + 1)
        for first in firsts
        for second in seconds
    )


def _same_ranks_beside(cards: list[CardId], seen: Cards) -> Cards:
    """Cards of the same ranks, in suits that the other pile does not have."""
    taken = seen
    for card in cards:
        rank = CODE[card][0]  # a code is its rank and then its suit
        free = [other for other in cards_in(DECK & ~taken) if CODE[other].startswith(rank)]
        if not free:
            raise refuse(RulingKind.rank_too_often, n=len(SUITS) + 1, text=rank)
        taken |= 1 << free[0]
    return taken & ~seen


def from_own_count(players: tuple[str, ...], seat: Seat, points: int, sung: int) -> HandRecord:
    """A hand with no bid, from one pair's points and the points that both pairs sang."""
    other = max(0, points_in(DECK) + LAST_TRICK_POINTS + sung - points)
    return HandRecord(players, points=(other, points) if pair_of(seat) else (points, other))
