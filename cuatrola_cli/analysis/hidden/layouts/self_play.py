"""Playing a layout to its end as four players would, each seeing only their own cards.

Before each card the player draws a few layouts from their beliefs, solves each face up, and
plays the card that does best. Compiled where it can be, with the C types of `self_play.pxd`.
"""

from array import array

from ....game.position import Position
from ...face_up import lookups
from ...face_up.search import Search
from .beliefs import Beliefs

LAYOUTS_A_CARD = 32

_LAYOUTS, _REYES = LAYOUTS_A_CARD, lookups.REYES
_COUNT = lookups.COUNT
_DEAREST, _CHEAPEST, _ACES = lookups.HIGHEST_RANK, lookups.LOWEST_RANK, lookups.ACES


class SelfPlay:
    """`worth` is what each grade is worth to `side`."""

    def __init__(self, position: Position, side: int, beliefs: Beliefs, worth: list[float]) -> None:
        self.start, self.now = Search(position, side), Search(position, side)
        self.trial = Search(position, side)
        self.at_start, self.beliefs = beliefs, beliefs.copy()
        self.worth = worth[:]
        self.held = [0] * 4
        self.line = array("i", [0]) * 20  # the cards of the last play-out
        self.length = 0
        self.drawn, self.order = array("i", [0]) * (4 * _LAYOUTS), array("i", [0]) * _LAYOUTS

    def play_out(self, layout: list[int], seed: int, first_card: int = -1) -> int:
        """The grade that `side` ends with. The same seed gives the players the same luck."""
        now, beliefs = self.now, self.beliefs
        now.go_to(self.start)
        beliefs.go_to(self.at_start)
        beliefs.seed(seed)
        self.length = 0
        for seat in range(4):
            self.held[seat] = layout[seat]
        while True:
            if not now.on_table:
                if now.may_sing:
                    self._sing()
                now.lay(self.held[0], self.held[1], self.held[2], self.held[3])
                if first_card < 0 and (now.tricks_left <= 1 or now.settled()):
                    return now.grade()
            card = self._choose() if first_card < 0 else first_card
            first_card = -1
            self.line[self.length] = card
            self.length += 1
            self.held[now.to_play] ^= 1 << card
            beliefs.watch(now, card)
            now.play(card)

    def _sing(self) -> None:
        now = self.now
        singer, options = -1, 0
        for step in range(0, 4, 2):
            seat = now.to_play ^ step
            held = 0 if seat == now.sits_out else self.held[seat]
            reyes = held & held >> 1 & now.start_state & _REYES
            if reyes & now.trumps or not options:
                singer, options = seat, reyes & now.trumps or reyes
        if options:
            self.beliefs.hear(now, options & -options, singer)
            now.sing(options & -options)
        else:
            self.beliefs.hear_silence(now)
            now.may_sing = False

    def _choose(self) -> int:
        now, beliefs = self.now, self.beliefs
        seat = now.to_play
        moves = now.legal(self.held[seat])
        if not moves & (moves - 1):
            return natural_card(now, moves)
        beliefs.look_from(seat, self.held[seat])
        for index in range(_LAYOUTS):
            beliefs.draw()
            self.order[index] = 4 * index
            for other in range(4):
                self.drawn[4 * index + other] = beliefs.layout[other]
        chosen, least = -1, 1e9
        while moves and least > 0:
            # Between suits it is a toss-up, or their order would tell what the others hold.
            tied = _natural_cards(now, moves)
            if tied & (tied - 1):
                toss = beliefs.random() * _count(tied)
                while toss >= 1:
                    tied, toss = tied & (tied - 1), toss - 1
            card = _count((tied & -tied) - 1)
            # A neighbour worth one point more or less is not worth a trial of its own.
            moves &= ~(1 << card | now.alike(card, self.held[seat], beliefs.gone, 1))
            if chosen < 0 and not moves:
                return card
            regret = self._regret(card, least)
            if regret < least:
                chosen, least = card, regret - 1e-9
        return chosen

    def _regret(self, card: int, enough: float) -> float:
        """What a card falls short of the ideal by, over the layouts drawn, up to `enough`.

        A layout that one card loses mostly beats the next too, so it is moved to the front.
        """
        trial, ours = self.trial, self.now.to_play & 1 == self.now.side
        trial.go_to(self.now)
        trial.play(card)
        regret, lost = 0.0, 0
        for index in range(_LAYOUTS):
            at = self.order[index]
            trial.lay(self.drawn[at], self.drawn[at + 1], self.drawn[at + 2], self.drawn[at + 3])
            worth = self.worth[trial.grade()]
            gap = self.worth[4] - worth if ours else worth - self.worth[0]
            if gap > 0:
                self.order[index], self.order[lost] = self.order[lost], at
                regret, lost = regret + gap, lost + 1
                if regret >= enough:
                    break
        return regret


def natural_card(position: Search, moves: int) -> int:
    tied = _natural_cards(position, moves)
    return _count((tied & -tied) - 1)


def _natural_cards(position: Search, moves: int) -> int:
    """Among cards that do equally well: lead high, trumps first; load the partner; else go low."""
    generous = True
    if not position.on_table:
        moves = moves & position.trumps or moves
    else:
        generous = not position.by_tricks and not (position.to_play ^ position.winning) & 1
        moves = moves & ~position.trumps or moves
    ranks = (moves | moves >> 5 | moves >> 10 | moves >> 15) & 31
    return moves & (_DEAREST[ranks] if generous else _CHEAPEST[ranks]) * _ACES


def _count(mask: int) -> int:
    return _COUNT[mask & 1023] + _COUNT[mask >> 10]
