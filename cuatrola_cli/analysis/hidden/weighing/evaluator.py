"""From a view to advice. Every command, the library and the house ask here.

A first look solves layouts face up, which is cheap and a little wrong. Others are then tried with
the cards hidden, in stages, until one move is clearly best or those left are level.
"""

from collections.abc import Sequence

from ....game.cards import SUIT_OF, cards_in, mask_of
from ....game.moves import CARDS, Call, Card, Move, Sing
from ....game.view import View
from ...budgets import ADVICE, SECOND_OPINION, Effort, Level
from ...face_up.search import Search
from ...workers import Progress, Workers, no_progress
from ..layouts.inference import beliefs_of
from ..layouts.self_play import natural_card
from ..model.bid_model import is_modelled
from ..model.bidding_habits import stakes_in
from .evaluation import LEVEL, Evaluation, Gap
from .renaming import Renaming, story_of
from .samples import Sample, swing_of

# A card is poor when another takes the hand this much more often; a call, when another is worth
# this many marker points more, or this much of the match.
POOR_CARD, POOR_POINTS, POOR_MATCH = 0.05, 0.25, 0.03
# For a card and for a call: the first look counts in a choice as this many layouts played out,
# and a move that it puts further behind than its error need not be played out.
_LOOK_COUNTS, _LOOK_ERROR = (200, 15), (0.04, 0.12)
_HONOUR_GAP = 5  # points between an As or a Tres, and any other card


def evaluate(
    view: View,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    seed: int = 0,
) -> Evaluation:
    """For the call, cante or card that is due."""
    names = Renaming.of(view)
    found = _Race(names.view(view), level, workers or Workers(1), seed).run(progress)
    moves = {move: found.moves[names.move(move)] for move in view.legal_moves}
    return found._replace(view=view, moves=moves, best=names.back().move(found.best))


def fresh_gap(advice: Evaluation, move: Move, level: Level = ADVICE) -> Gap:
    """On layouts that had no part in choosing the best move, since its own sample flatters it."""
    names, effort = Renaming.of(advice.view), _effort(advice.view, level)
    pair = [names.move(advice.best), names.move(move)]
    sample = Sample(names.view(advice.view), level.listens, True, -1, Workers(1))
    while sample.next_stage(pair, effort._replace(seconds=SECOND_OPINION * effort.seconds)):
        if sample.gap(*pair).reaches(advice.poor) is not None:
            break
    return sample.whole_gap(*pair)


def _effort(view: View, level: Level) -> Effort:
    return level.modelled_call if is_modelled(view) else level.call if view.bidding else level.card


class _Race:
    def __init__(self, view: View, level: Level, workers: Workers, seed: int) -> None:
        self.view, self.effort, self.poor = view, _effort(view, level), _poor(view)
        self.twins, self.possible = _twins(view), beliefs_of(view, level.listens)[2]
        self.moves = list(dict.fromkeys(self.twins.values()))
        self.contenders = _worth_choosing(view, self.moves)
        self.looked = Sample(view, level.listens, False, seed, workers)
        self.played = Sample(view, level.listens, True, seed, workers)

    def run(self, progress: Progress) -> Evaluation:
        view, looked, played, poor = self.view, self.looked, self.played, self.poor
        in_doubt = self._look()
        while played.next_stage(in_doubt, self.effort):
            progress(round(100 * min(played.seconds / self.effort.seconds, 1)), 100)
            in_doubt = self._narrow()
        leader = max(self.contenders, key=self._score)
        # The moves are in the order that a person would think of them.
        best = next(
            move
            for move in self.contenders
            if self._score(leader) - self._score(move) <= _slack(view, leader, move, poor)
        )
        found = {m: (played if m in played.fates else looked).prospect(m, best) for m in self.moves}
        moves = {move: found[twin] for move, twin in self.twins.items()}
        last, played_out = played or looked, bool(played) and not played.modelled
        return Evaluation(view, moves, best, len(last), self.possible, last.exact, played_out, poor)

    def _score(self, move: Move) -> float:
        counts, size = min(_LOOK_COUNTS[self.view.bidding], len(self.looked)), len(self.played)
        return (counts * self.looked.worth(move) + size * self.played.worth(move)) / (counts + size)

    def _look(self) -> list[Move]:
        """Gives the moves to try with the cards hidden."""
        view, effort, looked = self.view, self.effort, self.looked
        if effort.looks is None or effort.looks >= self.possible:
            looked.grow(self.moves, None)
        elif effort.looks:
            looked.grow(self.moves, looked.affordable(self.moves, effort.looks, effort.seconds))
        if effort.least:
            return self.moves
        leader = max(self.contenders, key=self._score)
        for move in self.contenders[:]:
            swing = max(swing_of(view, leader), swing_of(view, move))
            if looked.gap(leader, move).reaches(_LOOK_ERROR[view.bidding] * swing):
                self.contenders.remove(move)
        return self.contenders if len(self.contenders) > 1 else []

    def _narrow(self) -> list[Move]:
        """Drops the moves that are clearly worse. Gives the rest, unless they are level."""
        leader = max(self.contenders, key=self._score)
        gaps = {move: self.played.gap(leader, move) for move in self.contenders}
        self.contenders = [move for move, gap in gaps.items() if not gap.is_clear(self.poor)]
        widest = max(abs(gaps[move].size) + gaps[move].doubt for move in self.contenders)
        return self.contenders if widest > LEVEL * self.poor else []


def _slack(view: View, leader: Move, natural: Move, poor: float) -> float:
    """How far behind the more natural move may be, and still be chosen."""
    if not isinstance(leader, Card) or not isinstance(natural, Card):
        return 1e-5 * swing_of(view, leader)
    throws_an_honour = view.trick and leader.points - natural.points > _HONOUR_GAP
    return LEVEL * poor / (1 if throws_an_honour else 4)


def _poor(view: View) -> float:
    if view.bidding:
        return min(POOR_POINTS * stakes_in(view, view.seat).point, POOR_MATCH)
    return POOR_CARD * swing_of(view, view.legal_moves[0])


def _worth_choosing(view: View, moves: Sequence[Move]) -> list[Move]:
    """Leaves out what no sample should be allowed to argue for."""
    if view.may_sing:  # singing is never worse on the count
        return [move for move in moves if isinstance(move, Sing)]
    if view.bidding and len(view.calls) >= 2:
        # Once the partner has spoken, a call that cannot save the match gives it up.
        stakes, standing = stakes_in(view, view.seat), view.contract
        calls = (move for move in moves if isinstance(move, Call))
        return [c for c in calls if stakes.match(max(c.contract, standing)) > 0] or list(moves)
    return list(moves)


def _twins(view: View) -> dict[Move, Move]:
    """For each legal move, the most natural of those that must fare as it does. In that order."""
    if view.bidding or view.may_sing:
        return {move: move for move in view.legal_moves}
    position, twins = view.position(), dict[Move, Move]()
    search, left = Search(position, 0), position.legal()
    gone = mask_of(view.plays) | (view.earlier.gone if view.earlier else 0)
    while left:
        card = natural_card(search, left)
        same = [s for s in range(4) if story_of(view, s) == story_of(view, SUIT_OF[card])]
        ranks = (1 << card | search.alike(card, view.held, gone, 0)) >> 5 * SUIT_OF[card]
        alike = left & sum(ranks << 5 * suit for suit in same)
        twins |= {CARDS[twin]: CARDS[card] for twin in cards_in(alike)}
        left ^= alike
    return twins
