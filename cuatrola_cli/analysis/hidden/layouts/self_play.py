"""Playing a layout to its end as four players would, each seeing only their own cards.

Before each card the player draws a few layouts from their beliefs, solves each face up, and
plays the card that does best. Compiled where it can be, with the C types of `self_play.pxd`.
"""

from array import array

from ....game.position import Position
from ...face_up import lookups, search
from ...face_up.search import Search
from .beliefs import Beliefs

LAYOUTS_A_CARD = 32
NO_CARD = -1

# Cython keeps typed names to itself, so this module works with its own copies.
_LAYOUTS = LAYOUTS_A_CARD
_NO_CARD = NO_CARD
_WORST_GRADE = search.SWEPT
_BEST_GRADE = search.SWEEPS
_ACES = lookups.ACES
_REYES = lookups.REYES
_COUNT = lookups.COUNT
_HIGHEST_RANK = lookups.HIGHEST_RANK
_LOWEST_RANK = lookups.LOWEST_RANK


class SelfPlay:
    """Plays layouts out from one position. `worth` is what each grade is worth to `side`."""

    def __init__(self, position: Position, side: int, beliefs: Beliefs, worth: list[float]) -> None:
        self.worth = worth[:]
        self.start = Search(position, side)
        self.beliefs_at_start = beliefs

        # The hand that is being played out.
        self.now = Search(position, side)
        self.beliefs = beliefs.copy()
        self.held = [0] * 4
        self.line = array("i", [0]) * 20
        self.length = 0

        # What the player in turn imagines: four hands to a layout, and where each layout starts.
        self.trial = Search(position, side)
        self.drawn = array("i", [0]) * (4 * _LAYOUTS)
        self.starts = array("i", [0]) * _LAYOUTS

    def play_out(self, layout: list[int], seed: int, first_card: int = NO_CARD) -> int:
        """The grade that `side` ends with. The same seed gives the players the same luck."""
        now = self.now
        now.go_to(self.start)
        self.beliefs.go_to(self.beliefs_at_start)
        self.beliefs.seed(seed)
        self.length = 0
        for seat in range(4):
            self.held[seat] = layout[seat]
        if first_card != _NO_CARD:
            self._sing_if_due()
            self._play(first_card)
        while True:
            if not now.on_table:
                self._sing_if_due()
                now.lay(self.held[0], self.held[1], self.held[2], self.held[3])
                if now.tricks_left <= 1 or now.settled():
                    return now.grade()
            self._play(self._choose())

    def last_line(self) -> list[int]:
        """The cards of the last play-out, which stops once the rest cannot change the result."""
        return list(self.line[: self.length])

    def _play(self, card: int) -> None:
        self.line[self.length] = card
        self.length += 1
        self.held[self.now.to_play] ^= 1 << card
        self.beliefs.watch(self.now, card)
        self.now.play(card)

    def _sing_if_due(self) -> None:
        """The pair on lead sings the 40 if it can, or else the first 20 that it has."""
        now = self.now
        if now.on_table or not now.may_sing:
            return
        singer = now.to_play
        reyes = self._cantes_of(singer)
        partner = (singer + 2) & 3
        if not reyes or self._cantes_of(partner) & now.trumps:
            singer = partner
            reyes = self._cantes_of(partner)
        if not reyes:
            self.beliefs.hear_silence(now)
            now.may_sing = False
            return
        if reyes & now.trumps:
            reyes &= now.trumps
        rey = 1 << _first_card(reyes)
        self.beliefs.hear(now, rey, singer)
        now.sing(rey)

    def _cantes_of(self, seat: int) -> int:
        """The Rey of each cante that the seat holds, and has not yet sung."""
        if seat == self.now.sits_out:
            return 0
        held = self.held[seat]
        return held & held >> 1 & self.now.start_state & _REYES

    def _choose(self) -> int:
        """The card with the least regret. Of equal cards, the most natural is taken."""
        now = self.now
        own = self.held[now.to_play]
        untried = now.legal(own)
        if _count(untried) == 1:
            return _first_card(untried)
        self._imagine_layouts()
        chosen = _NO_CARD
        least_regret = 1e9
        while untried and least_regret > 0:
            # Between suits it is a toss-up, or their order would tell what the player holds.
            card = self._any_of(_natural_cards(now, untried))
            # A neighbour worth one point more or less is not worth a trial of its own.
            untried &= ~(1 << card | now.alike(card, own, self.beliefs.gone, 1))
            if chosen == _NO_CARD and not untried:
                return card
            regret = self._regret(card, least_regret)
            if regret < least_regret:
                chosen = card
                least_regret = regret - 1e-9  # rounding must not let an equal card replace it
        return chosen

    def _imagine_layouts(self) -> None:
        beliefs = self.beliefs
        beliefs.look_from(self.now.to_play, self.held[self.now.to_play])
        for index in range(_LAYOUTS):
            beliefs.draw()
            self.starts[index] = 4 * index
            for seat in range(4):
                self.drawn[4 * index + seat] = beliefs.layout[seat]

    def _any_of(self, cards: int) -> int:
        if _count(cards) > 1:
            to_skip = self.beliefs.random() * _count(cards)
            while to_skip >= 1:
                cards ^= 1 << _first_card(cards)
                to_skip -= 1
        return _first_card(cards)

    def _regret(self, card: int, enough: float) -> float:
        """What a card falls short of the ideal by, over the layouts imagined, up to `enough`."""
        trial = self.trial
        trial.go_to(self.now)
        trial.play(card)
        plays_for_side = (self.now.to_play & 1) == self.now.side
        ideal = self.worth[_BEST_GRADE if plays_for_side else _WORST_GRADE]
        regret = 0.0
        lost = 0
        for index in range(_LAYOUTS):
            at = self.starts[index]
            trial.lay(self.drawn[at], self.drawn[at + 1], self.drawn[at + 2], self.drawn[at + 3])
            shortfall = abs(ideal - self.worth[trial.grade()])
            if shortfall > 0:
                # A layout that one card loses mostly beats the next too, so it moves to the front.
                self.starts[index] = self.starts[lost]
                self.starts[lost] = at
                lost += 1
                regret += shortfall
                if regret >= enough:
                    break
        return regret


def natural_card(position: Search, moves: int) -> int:
    """The card that a person would think of first."""
    return _first_card(_natural_cards(position, moves))


def _natural_cards(position: Search, moves: int) -> int:
    """Lead high, trumps first. Later in a trick keep trumps, and load the partner or go low."""
    if position.on_table:
        preferred = moves & ~position.trumps
        partner_is_winning = (position.to_play & 1) == (position.winning & 1)
        goes_high = partner_is_winning and not position.by_tricks
    else:
        preferred = moves & position.trumps
        goes_high = True
    if preferred:
        moves = preferred
    ranks = (moves | moves >> 5 | moves >> 10 | moves >> 15) & 31
    rank = _HIGHEST_RANK[ranks] if goes_high else _LOWEST_RANK[ranks]
    in_every_suit = rank * _ACES
    return moves & in_every_suit


def _first_card(cards: int) -> int:
    return _count((cards & -cards) - 1)


def _count(cards: int) -> int:
    return _COUNT[cards & 1023] + _COUNT[cards >> 10]
