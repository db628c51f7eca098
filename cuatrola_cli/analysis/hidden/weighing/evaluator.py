"""From a view to advice. Every command, the library and the house ask here.

A first look solves layouts face up, which is cheap and a little wrong. Others are then tried with
the cards hidden, in stages, until one move is clearly best or those left are level.
"""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from ....game.moves import Call, Card, Move, Sing
from ....game.view import View
from ...budgets import ADVICE, SECOND_OPINION, Effort, Level
from ...intervals import Z_95, share_interval
from ...workers import Progress, Workers, no_progress
from ..layouts.inference import outlook_of
from ..model.bid_model import is_modelled
from ..model.stakes import stakes_in
from .call_chances import Estimate, first_estimate, improved, would_lead
from .certainty import is_certain
from .evaluation import LEVEL, Evaluation, Gap, Prospect
from .renaming import Renaming
from .samples import Sample, contract_after, swing_of
from .twins import are_near_twins, exact_twins

# A card is poor when another takes the hand this much more often.
POOR_CARD = 0.05
# A call is poor when another is worth this many marker points more, or this much of the match.
POOR_POINTS = 0.25
POOR_MATCH = 0.03
# An As or a Tres is worth more than this many points above any other card.
_HONOUR_GAP = 5
# No advice is worked out with this seed, so its layouts are fresh ones.
_FRESH_SEED = -1


class _TrustInLook(NamedTuple):
    counts_as: int  # in the choice, the first look counts as this many layouts played out
    error: float  # a move that it puts further behind than this need not be played out


_TRUST_FOR_CARDS = _TrustInLook(counts_as=200, error=0.04)
_TRUST_FOR_CALLS = _TrustInLook(counts_as=15, error=0.12)


def evaluate(
    view: View,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    seed: int = 0,
) -> Evaluation:
    """Weigh every legal move for the call, cante or card that is due."""
    names = Renaming.of(view)
    found = _Race(names.view(view), level, workers or Workers(1), seed).run(progress)
    moves = {move: found.moves[names.move(move)] for move in view.legal_moves}
    return found._replace(view=view, moves=moves, best=names.back().move(found.best))


def fresh_gap(advice: Evaluation, move: Move, level: Level = ADVICE) -> Gap:
    """A move's gap in new layouts, since the sample that picked the best move flatters it."""
    if advice.view.bidding:
        # Calls are few, and most of their doubt is of a kind that new layouts do not remove.
        return advice.moves[move].behind
    names = Renaming.of(advice.view)
    best, worse = names.move(advice.best), names.move(move)
    effort = level.card._replace(seconds=SECOND_OPINION * level.card.seconds)
    sample = Sample(
        names.view(advice.view),
        hidden=True,
        seed=_FRESH_SEED,
        workers=Workers(1),
        listens=level.listens,
    )
    while sample.next_stage([best, worse], effort):
        if sample.gap(best, worse).reaches(advice.poor) is not None:
            break
    return sample.gap(best, worse)


class _Race:
    """The moves of one view. Those that fall clearly behind drop out as the samples grow."""

    def __init__(self, view: View, level: Level, workers: Workers, seed: int) -> None:
        self.view = view
        self.level = level
        self.workers = workers
        self.seed = seed
        self.effort = _effort(view, level)
        self.trust = _TRUST_FOR_CALLS if view.bidding else _TRUST_FOR_CARDS
        self.poor = _poor(view)
        self.possible = outlook_of(view, level.listens).possible
        # For each legal move, the move that is tried in its place.
        self.twins = exact_twins(view)
        self.contenders = _worth_choosing(view, self.moves)
        self.looked = Sample(view, hidden=False, seed=seed, workers=workers, listens=level.listens)
        self.played = Sample(view, hidden=True, seed=seed, workers=workers, listens=level.listens)
        # For the calls whose chance has more error than that of their sample.
        self.estimates: dict[Move, Estimate] = {}

    @property
    def moves(self) -> list[Move]:
        """The moves that are tried, in the order in which a person would think of them."""
        return list(dict.fromkeys(self.twins.values()))

    def run(self, progress: Progress) -> Evaluation:
        self._look()
        if self.looked and self.effort.most:
            self._merge_near_twins()
        in_doubt = self.moves if self.effort.least else self._narrow_by_look()
        while self.played.next_stage(in_doubt, self.effort):
            progress(round(100 * min(self.played.seconds / self.effort.seconds, 1)), 100)
            in_doubt = self._narrow_by_play()
        if self.view.bidding:
            self._estimate_calls()
        best = self._natural_choice(self.contenders)
        prospects = {move: self._prospect(move, best) for move in self.moves}
        last_sample = self.played or self.looked
        return Evaluation(
            view=self.view,
            moves={move: prospects[twin] for move, twin in self.twins.items()},
            best=best,
            layouts=last_sample.tried(best),
            possible=self.possible,
            exact=last_sample.exact,
            played_out=bool(self.played) and not self.played.modelled,
            poor=self.poor,
        )

    def _look(self) -> None:
        looks = self.effort.looks
        if looks is None or looks >= self.possible:
            self.looked.try_every_layout(self.moves)
        elif looks:
            size = self.looked.affordable(self.moves, looks, self.effort.seconds)
            self.looked.grow(self.moves, size)

    def _merge_near_twins(self) -> None:
        for first in self.moves:
            for second in self.moves:
                both_are_tried = self.twins[first] == first and self.twins[second] == second
                if both_are_tried and are_near_twins(first, second, self.looked):
                    self._merge(first, second)

    def _merge(self, first: Move, second: Move) -> None:
        """From now on, try only the better of two moves, and let it stand for both."""
        kept = self._natural_choice([first, second])
        for move, twin in self.twins.items():
            if twin in (first, second):
                self.twins[move] = kept
        self.contenders = _worth_choosing(self.view, self.moves)

    def _narrow_by_look(self) -> list[Move]:
        """Drop the moves that are far behind face up. Returns the rest, if there is a choice."""
        leader = max(self.contenders, key=self._score)
        for move in list(self.contenders):
            swing = max(swing_of(self.view, leader), swing_of(self.view, move))
            if self.looked.gap(leader, move).reaches(self.trust.error * swing):
                self.contenders.remove(move)
        return self.contenders if len(self.contenders) > 1 else []

    def _narrow_by_play(self) -> list[Move]:
        """Drop the moves that are clearly worse. Returns the rest, unless they are level."""
        leader = max(self.contenders, key=self._score)
        gaps = {move: self.played.gap(leader, move) for move in self.contenders}
        self.contenders = [move for move, gap in gaps.items() if not gap.is_clear(self.poor)]
        widest = max(abs(gaps[move].size) + gaps[move].doubt for move in self.contenders)
        return self.contenders if widest > LEVEL * self.poor else []

    def _estimate_calls(self) -> None:
        """Allow for the model's error and the opening lead, and play out the calls that need it."""
        view = self.view
        for call in self.moves:
            assert isinstance(call, Call)
            if not self.played.tried(call) or is_certain(view, call):
                continue
            if not self.played.modelled and not would_lead(view, call):
                continue
            first = first_estimate(call, self.played)
            estimate = improved(first, view, call, self.level.contract, self.workers, self.seed)
            self.estimates[call] = estimate
            if estimate != first:
                self.played.correct(call, estimate.chance)
                # A call that had dropped out may now be the best.
                self.contenders = _worth_choosing(view, self.moves)

    def _score(self, move: Move) -> float:
        """What a move is worth, by the first look and the play-outs together."""
        looks = min(self.trust.counts_as, len(self.looked))
        plays = len(self.played)
        total = looks * self.looked.worth(move) + plays * self.played.worth(move)
        return total / (looks + plays)

    def _natural_choice(self, moves: Sequence[Move]) -> Move:
        """The first of these moves that is all but as good as the best of them."""
        leader = max(moves, key=self._score)
        for move in moves:
            if self._score(leader) - self._score(move) <= self._slack(leader, move):
                return move
        return leader

    def _slack(self, leader: Move, natural: Move) -> float:
        """How far behind the more natural move may be, and still be chosen."""
        if not isinstance(leader, Card) or not isinstance(natural, Card):
            return 1e-5 * swing_of(self.view, leader)
        throws_an_honour = self.view.trick and leader.points - natural.points > _HONOUR_GAP
        return LEVEL * self.poor if throws_an_honour else LEVEL * self.poor / 4

    def _prospect(self, move: Move, best: Move) -> Prospect:
        sample = self.played if self.played.tried(move) else self.looked
        standing = sample.if_it_stands(move)
        chance, tied = standing.won, standing.tied
        could_be_certain = isinstance(move, Call) or chance > 0.999
        certain = could_be_certain and is_certain(self.view, move)
        if certain:
            chance, tied = 1.0, 0.0
        if certain or sample.exact:
            interval = (chance, chance)
        elif move in self.estimates:
            doubt = Z_95 * self.estimates[move].error
            interval = (max(chance - doubt, 0.0), min(chance + doubt, 1.0))
        else:
            interval = share_interval(chance * standing.size, standing.size)
        return Prospect(
            chance=chance,
            interval=interval,
            tied=tied,
            expected=sample.gained(move),
            match=min(max(round(sample.match(move), 12), 0.0), 1.0),
            tried=sample.tried(move),
            certain=certain,
            behind=self._gap(sample, best, move),
        )

    def _gap(self, sample: Sample, best: Move, move: Move) -> Gap:
        """A move's gap to the best, with the error of each estimate in its doubt."""
        gap = sample.gap(best, move)
        if move == best:
            return gap
        doubts = [
            Z_95 * self.estimates[call].error * swing_of(self.view, call)
            for call in (best, move)
            if call in self.estimates
        ]
        return gap._replace(doubt=hypot(gap.doubt, *doubts))


def _effort(view: View, level: Level) -> Effort:
    if is_modelled(view):
        return level.modelled_call
    return level.call if view.bidding else level.card


def _poor(view: View) -> float:
    """What a move must cost, in the chance of the match, to be a poor one."""
    if view.bidding:
        return min(POOR_POINTS * stakes_in(view, view.seat).point, POOR_MATCH)
    return POOR_CARD * swing_of(view, view.legal_moves[0])


def _worth_choosing(view: View, moves: Sequence[Move]) -> list[Move]:
    """The moves, less those that no sample should be allowed to argue for."""
    if view.may_sing:  # singing is never worse on the count
        return [move for move in moves if isinstance(move, Sing)]
    if view.bidding and len(view.calls) >= 2:
        # Once the partner has spoken, a call that cannot save the match gives it up.
        stakes = stakes_in(view, view.seat)
        hopeful = [call for call in moves if stakes.match(contract_after(view, call)) > 0]
        return hopeful or list(moves)
    return list(moves)
