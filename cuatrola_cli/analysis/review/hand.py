"""Reviewing a played hand: each call, cante and card, by what its player could know."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import NamedTuple

from ...game.moves import Call, Card, Move
from ...game.outcome import forfeited_by
from ...game.seats import SEATS, Seat
from ...game.transcript import Transcript
from ...game.view import View
from ..budgets import ADVICE, REVIEW_ODDS, Level
from ..face_up.odds import Odds, work_out_odds
from ..hidden.model.stakes import stakes_in
from ..hidden.weighing.evaluation import Evaluation
from ..hidden.weighing.evaluator import evaluate
from ..workers import Progress, Workers, no_progress
from .decisions import (
    Decision,
    Stop,
    all_cards_known,
    decisions_in,
    live_play,
    seats_known,
    stop_in,
    view_before_card,
)
from .face_up import SolvedHand, gain_of, solve_hand
from .judgement import Judgement, judge
from .labels import AsCardsLay, Label, advised_move, as_cards_lay, label_of


class Judged(NamedTuple):
    decision: Decision
    judgement: Judgement | None  # None where the record does not show what the player had seen
    lay: AsCardsLay | None  # None where the other players' cards are not known
    label: Label
    helped: bool  # whether it followed a hint or a move taken back, and so is not the player's own

    @property
    def seat(self) -> Seat:
        return self.decision.seat

    @property
    def move(self) -> Move:
        return self.decision.move

    @property
    def advised(self) -> Move:
        return advised_move(self.decision, self.judgement)

    @property
    def is_poor(self) -> bool:
        return self.label in ("mistake", "dubious")

    @property
    def is_missed_cante(self) -> bool:
        return self.decision.unsung is not None

    @property
    def is_blamed(self) -> bool:
        """Whether the player is told of this choice. A missed cante is told even if harmless."""
        return self.is_poor or self.is_missed_cante

    @property
    def cost(self) -> float:
        """The chance of the match that the choice gave up."""
        if self.judgement is None:
            return 0.0
        if self.judgement.poor and not self.is_poor:
            return 0.0  # nobody is charged for a pass that the record only implies
        return self.judgement.cost


class Forfeit(NamedTuple):
    """The renuncio that settled a hand."""

    seat: Seat
    cost: float  # in the chance of the match


class Review(NamedTuple):
    hand: Transcript
    seats: tuple[Seat, ...]  # the players who are judged
    judged: list[Judged]  # in the order of play
    face_up: SolvedHand | None  # None unless every card in play is known
    renuncio: Forfeit | None
    stop: Stop | None

    @property
    def calls(self) -> list[Judged]:
        return [judged for judged in self.judged if isinstance(judged.move, Call)]

    @property
    def cards(self) -> list[Judged]:
        return [judged for judged in self.judged if isinstance(judged.move, Card)]

    @property
    def cantes(self) -> list[Judged]:
        return [judged for judged in self.judged if not isinstance(judged.move, Call | Card)]


class _ToJudge(NamedTuple):
    view: View
    move: Move
    advice: Evaluation | None  # if it is known already


def review_hand(
    hand: Transcript,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    seats: Collection[Seat] = SEATS,
    hints: Mapping[View, Evaluation] | None = None,
) -> Review:
    """Judge the choices of those players in `seats` whose own cards are known.

    `hints` is advice already worked out at this level, which need not be worked out again.
    """
    workers = workers or Workers(1)
    hints = hints or {}
    decisions = decisions_in(hand, seats)
    tasks = [
        _ToJudge(decision.view, decision.move, hints.get(decision.view))
        for decision in decisions
        if decision.view is not None
    ]
    judgements = workers.map(partial(_judge, level=level), tasks, progress)
    judgement_of = {task.view: found for task, found in zip(tasks, judgements, strict=True)}

    face_up = solve_hand(hand) if all_cards_known(hand) else None
    judged = []
    for decision in decisions:
        judgement = judgement_of[decision.view] if decision.view else None
        judged.append(_labelled(hand, face_up, decision, judgement))
    known = seats_known(hand)
    return Review(
        hand=hand,
        seats=tuple(seat for seat in seats if face_up or seat in known),
        judged=judged,
        face_up=face_up,
        renuncio=_forfeit(hand, level),
        stop=stop_in(hand),
    )


def face_up_odds(review: Review, level: Level, workers: Workers) -> list[Odds]:
    """For each call judged, how often each contract is won face up with that player's cards."""
    # --exact and --samples hold for these odds too. None asks for every layout.
    sample = REVIEW_ODDS if level == ADVICE else (level.card.most or None)
    views = [call.decision.view for call in review.calls if call.decision.view]
    return workers.map(partial(_odds, sample=sample), views)


def _odds(view: View, sample: int | None) -> Odds:
    return work_out_odds(view, sample)


def _judge(task: _ToJudge, level: Level) -> Judgement:
    advice = task.advice or evaluate(task.view, level)
    return judge(advice, task.move, level)


def _labelled(
    hand: Transcript, face_up: SolvedHand | None, decision: Decision, judgement: Judgement | None
) -> Judged:
    lay = None
    if face_up is not None:
        lay = as_cards_lay(hand, face_up, decision, advised_move(decision, judgement))
    return Judged(
        decision=decision,
        judgement=judgement,
        lay=lay,
        label=label_of(hand, decision, judgement, lay),
        helped=_followed_help(hand, decision, judgement),
    )


def _followed_help(hand: Transcript, decision: Decision, judgement: Judgement | None) -> bool:
    if decision.seat != 0:
        return False  # only the first player of a record gets help from `play`
    if decision.stage in hand.hinted:
        # A choice made against the hint is the player's own.
        if decision.unsung is not None:
            return False
        if judgement is None or judgement.cost == 0:
            return True
        return judgement.advice.hardly_matters(decision.move)
    return decision.stage in hand.taken_back


def _forfeit(hand: Transcript, level: Level) -> Forfeit | None:
    """A renuncio costs all the chance of the match that the best legal card would have kept."""
    play = live_play(hand)
    if play.renuncio is None:
        return None
    position = play.renuncio.position
    seat = position.to_play
    view = view_before_card(hand, seat, len(play.moments))
    if view is None or seat not in seats_known(hand):
        return Forfeit(seat, cost=0.0)
    advice = evaluate(view, level)
    gain = gain_of(forfeited_by(seat, position.bid, position.rules), seat)
    cost = advice.moves[advice.best].match - stakes_in(view, seat).match(gain)
    return Forfeit(seat, max(cost, 0.0))
