"""Two lines of play in one layout, with the questions that a player would ask of each."""

from ....game.bidding import for_tricks
from ....game.cards import HIGHER, LAST_TRICK_POINTS, SUIT_OF, CardId, mask_of, points_in
from ....game.position import Trick
from ....game.seats import Seat, pair_of, partner_of
from ....game.view import View
from ..layouts.inference import cards_unseen
from .examples import Example, PlayedOut


class LineOfPlay:
    """What became of each card. "Ours" and "theirs" are as the player sees them."""

    def __init__(self, view: View, played: PlayedOut) -> None:
        self._trump = view.trump
        self._pair = pair_of(view.seat)
        self._trick_of = {card: trick for trick in played.tricks for card in trick.cards}
        self.tricks = played.tricks
        self.now = played.tricks[0]  # the trick that the choice was made in
        self.takes_now = self.is_ours(self.now)
        self.takes_last = self.is_ours(played.tricks[-1])
        self.tricks_won = played.tricks_won.ours
        self.lead_in_points = played.points.ours - played.points.theirs
        self.our_cantes = {c.suit: c.points for c in played.cantes if c.pair == self._pair}
        self.their_cantes = {c.suit: c.points for c in played.cantes if c.pair != self._pair}

    def is_ours(self, trick: Trick) -> bool:
        assert trick.winner is not None
        return pair_of(trick.winner) == self._pair

    def their_cards_now(self) -> dict[CardId, Seat]:
        """The cards that the opponents put in the first trick, and who played each."""
        laid = zip(self.now.cards, self.now.seats, strict=True)
        return {card: seat for card, seat in laid if pair_of(seat) != self._pair}

    def their_trumps_now(self) -> dict[CardId, Seat]:
        cards = self.their_cards_now()
        return {card: seat for card, seat in cards.items() if SUIT_OF[card] == self._trump}

    def winner_over(self, card: CardId) -> CardId | None:
        """The card that took the trick in which this one fell, if it was played at all."""
        if card not in self._trick_of:
            return None
        return _winning_card(self._trick_of[card])

    def wins(self, card: CardId) -> bool:
        return self.winner_over(card) == card

    def saves(self, card: CardId) -> bool:
        """Whether the card ends in our pile."""
        return card in self._trick_of and self.is_ours(self._trick_of[card])

    def loses(self, card: CardId) -> bool:
        """Whether the card ends in their pile."""
        return card in self._trick_of and not self.saves(card)

    def loses_to_a_higher(self, card: CardId) -> bool:
        """Whether the opponents take the card with a higher one of its own suit."""
        winner = self.winner_over(card)
        return self.loses(card) and winner is not None and bool(HIGHER[card] >> winner & 1)

    def loses_to_a_ruff(self, card: CardId) -> bool:
        """Whether the opponents ruff a trick that this card would have won."""
        if not self.loses(card):
            return False
        trick = self._trick_of[card]
        followed = [other for other in trick.cards if SUIT_OF[other] == SUIT_OF[trick.cards[0]]]
        return self.is_ruffed(trick) and card == min(followed)

    def wins_by_ruffing(self, card: CardId) -> bool:
        return self.wins(card) and self.is_ruffed(self._trick_of[card])

    def is_ruffed(self, trick: Trick) -> bool:
        return self.is_won_by_a_trump(trick) and SUIT_OF[trick.cards[0]] != self._trump

    def is_won_by_a_trump(self, trick: Trick) -> bool:
        return SUIT_OF[_winning_card(trick)] == self._trump

    def their_ruffs(self) -> int:
        return sum(self.is_ruffed(trick) for trick in self.tricks if not self.is_ours(trick))

    def their_trump_tricks(self) -> int:
        theirs = [trick for trick in self.tricks if not self.is_ours(trick)]
        return sum(map(self.is_won_by_a_trump, theirs))

    def points_taken_by(self, card: CardId) -> int:
        """The points of the trick that the card wins, with the last ten; 0 if it wins none."""
        if not self.wins(card):
            return 0
        trick = self._trick_of[card]
        last_ten = LAST_TRICK_POINTS if trick is self.tricks[-1] else 0
        return points_in(mask_of(trick.cards)) + last_ten


class Comparison:
    """One layout, played after the best card (`good`) and after the worse one (`bad`)."""

    def __init__(self, view: View, best: CardId, worse: CardId, example: Example) -> None:
        self.best = best
        self.worse = worse
        self.good = LineOfPlay(view, example.best)
        self.bad = LineOfPlay(view, example.worse)
        self.seat = view.seat
        self.partner = partner_of(view.seat)
        self.trump = view.trump
        self.held = view.held
        self.partners_cards = example.held[self.partner]
        self.is_a_lead = self.good.now.seats[0] == view.seat
        self.counts_points = not for_tricks(view.bid)
        self._unseen = cards_unseen(view)

    def is_trump(self, card: CardId) -> bool:
        return SUIT_OF[card] == self.trump

    def is_master(self, card: CardId) -> bool:
        """Whether nobody else still holds a higher card of its suit."""
        return not HIGHER[card] & self._unseen

    def decides(self, swing: int) -> bool:
        """Whether so many points of lead would, by themselves, change the result of either line."""
        if not self.counts_points or swing <= 0:
            return False
        return swing >= min(abs(self.bad.lead_in_points), abs(self.good.lead_in_points))


def _winning_card(trick: Trick) -> CardId:
    return trick.cards[trick.seats.index(trick.winner)]
