"""Reviewing a played hand: each call, cante and card, by what its player could know."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...game.bidding import Contract, run_bidding
from ...game.cards import Suit
from ...game.moves import CARDS, DECLINE, Call, Move, Sing
from ...game.outcome import Outcome, forfeited_by
from ...game.seats import SEATS, Seat, pair_of
from ...game.transcript import Moment, Transcript
from ...game.view import View
from ..budgets import ADVICE, REVIEW_ODDS, Level
from ..face_up.best_play import Value, evaluate
from ..face_up.odds import Odds, work_out_odds
from ..hidden.model.stakes import stakes_in
from ..hidden.weighing import evaluator
from ..workers import Progress, Workers, no_progress
from .face_up import (
    CanteSlip,
    Choice,
    cante_slips,
    face_up_choices,
    gain_of,
    last_turn,
    live_moments,
    trick_won,
)
from .judgement import Judgement, Label, judge, label_of


class JudgedCall(NamedTuple):
    seat: Seat
    contract: Contract
    judgement: Judgement
    odds: Odds  # face up
    wins: bool  # face up, under the contract that stood after it
    label: Label

    @property
    def stage(self) -> int:
        return 0


class JudgedCard(NamedTuple):
    choice: Choice
    judgement: Judgement | None  # None where the record does not show what the player had seen
    label: Label

    @property
    def seat(self) -> Seat:
        return self.choice.seat

    @property
    def after(self) -> int:
        return self.choice.after

    @property
    def stage(self) -> int:
        return self.choice.position.tricks_played + 1


class JudgedCante(NamedTuple):
    """A cante that was never sung, or one of two that was sung first."""

    seat: Seat
    trick: int
    after: int
    suit: Suit
    missed: bool
    judgement: Judgement | None
    label: Label

    @property
    def stage(self) -> int:
        return self.trick + 1


class Forfeit(NamedTuple):
    seat: Seat
    after: int
    cost: float  # in the chance of the match


Judged = JudgedCall | JudgedCard | JudgedCante


class Review(NamedTuple):
    hand: Transcript
    seats: Collection[Seat]  # of the players who are judged
    opening: Value
    choices: list[Choice]  # everybody's, face up
    calls: list[JudgedCall]
    cards: list[JudgedCard]
    cantes: list[JudgedCante]
    cante_slips: list[CanteSlip]
    renuncio: Forfeit | None

    @property
    def turning_point(self) -> Choice | None:
        return last_turn(self.choices)

    @property
    def judged(self) -> list[Judged]:
        """In the order of play."""
        plays: list[JudgedCante | JudgedCard] = [*self.cantes, *self.cards]
        return [*self.calls, *sorted(plays, key=lambda judged: judged.after)]

    def was_helped(self, judged: Judged) -> bool:
        """By a hint, or by taking a move back, so that the choice is not the player's own."""
        return judged.seat == 0 and judged.stage in self.hand.hinted + self.hand.taken_back


def _judge(task: tuple[View, Move, Level]) -> Judgement:
    view, move, level = task
    return judge(evaluator.evaluate(view, level), move, level)


def _face_up_odds(task: tuple[View, int | None]) -> Odds:
    return work_out_odds(*task)


def _call_decisions(hand: Transcript) -> Iterator[tuple[View, Move]]:
    for place, call in enumerate(hand.calls if hand.whole_deal_known else ()):
        view = hand.view_to_speak(place)
        # Everybody saw the card shown, so without it only the dealer's call can be judged.
        if (hand.shown is not None or view.seat == hand.dealer) and Call(call) in view.legal_moves:
            yield view, Call(call)


def _cante_decisions(
    hand: Transcript, history: Sequence[Moment]
) -> Iterator[tuple[JudgedCante, tuple[int, ...], Move]]:
    """Each with the suits that the player could sing, and what they did."""
    never = set(range(4)) - {cante.suit for cante in hand.cantes} - set(hand.unplaced)
    for after in range(len(history) if hand.cante_orders is None else 0):
        if won := trick_won(history, after):
            sung = next((c for c in hand.cantes if c.trick == won.tricks_played), None)
            options = won.cante_options()
            missed = [(seat, suit) for seat, suit in options if suit in never and not sung]
            seat = missed[0][0] if missed else sung.seat if sung else None
            suits = tuple(suit for by, suit in options if by == seat)
            if seat is not None and (missed or len(suits) > 1):
                never -= {suit for _, suit in missed[:1]}
                suit = sung.suit if sung else missed[0][1]
                found = JudgedCante(
                    seat, won.tricks_played, after, suit, bool(missed), None, "fine"
                )
                yield found, suits, Sing(sung.suit) if sung else DECLINE


def review_hand(
    hand: Transcript,
    level: Level = ADVICE,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    seats: Collection[Seat] = SEATS,
) -> Review:
    """Every card in play must be known. Only the players in `seats` are judged."""
    workers, knowable = workers or Workers(1), hand.gone is not None
    history, renuncio = live_moments(hand)
    all_choices = face_up_choices(hand)
    choices = [choice for choice in all_choices if choice.seat in seats]
    calls = [(view, move) for view, move in _call_decisions(hand) if view.seat in seats]
    cantes = [found for found in _cante_decisions(hand, history) if found[0].seat in seats]
    asked = list(calls)
    if knowable:
        asked += ((hand.view(c.seat, c.after), CARDS[c.card]) for c in choices)
        for cante, suits, move in cantes:
            view = hand.view(cante.seat, cante.after)
            heard = tuple(c for c in view.cantes if c.trick != cante.trick)
            asked.append((replace(view, cantes=heard, may_sing=suits), move))
    answers = iter(workers.map(_judge, [(*pair, level) for pair in asked], progress))
    # --exact and --samples hold for the face-up odds too.
    sample = REVIEW_ODDS if level == ADVICE else level.card.most or None
    odds = workers.map(_face_up_odds, [(view, sample) for view, _ in calls])
    slips = cante_slips(history)
    return Review(
        hand,
        seats,
        evaluate(hand.start),
        all_choices,
        [_judged_call(hand, next(answers), face_up) for face_up in odds],
        [_judged_card(choice, next(answers) if knowable else None) for choice in choices],
        [_judged_cante(found[0], next(answers, None), slips) for found in cantes],
        slips,
        renuncio and _forfeit(hand, renuncio, len(history), level),
    )


def _judged_card(choice: Choice, judgement: Judgement | None) -> JudgedCard:
    poor = judgement.poor if judgement else None
    return JudgedCard(choice, judgement, label_of(poor, choice.changes_sides))


def _judged_cante(
    cante: JudgedCante, judgement: Judgement | None, slips: Sequence[CanteSlip]
) -> JudgedCante:
    lost = any(slip.after == cante.after for slip in slips)
    label = label_of(judgement.poor if judgement else None, lost)
    return cante._replace(judgement=judgement, label=label)


def _judged_call(hand: Transcript, judgement: Judgement, odds: Odds) -> JudgedCall:
    view, own, best = odds.view, judgement.move, judgement.advice.best
    assert isinstance(own, Call)
    assert isinstance(best, Call)
    later = hand.calls[len(view.calls) + 1 :]

    def face_up(*calls: Contract) -> Outcome:
        return evaluate(
            hand.opening_under(run_bidding((*view.calls, *calls), view.mano)[0])
        ).outcome

    poor, stood = judgement.poor, face_up(own.contract)
    if own.contract is Contract.NONE:
        stakes = stakes_in(view, view.seat)
        could, did = (gain_of(face_up(call.contract, *later), view.seat) for call in (best, own))
        lost = stakes.match(could) > stakes.match(did)
        label = "fine" if poor is False else label_of(poor, lost)
        # A record that names only the contract may hide a lower bid before it.
        if poor and not hand.all_calls_known and max(later, default=0) > best.contract:
            label = "unclear"
    else:
        raised = any(call > own.contract for call in later)
        label = label_of(poor, gain_of(stood, view.seat) < 0 and not raised)
    return JudgedCall(
        view.seat, own.contract, judgement, odds, stood.winner == pair_of(view.seat), label
    )


def _forfeit(hand: Transcript, moment: Moment, after: int, level: Level) -> Forfeit:
    seat, position = moment.position.to_play, moment.position
    if hand.gone is None:
        return Forfeit(seat, after, 0.0)
    view = hand.view(seat, after)
    advice = evaluator.evaluate(view, level)
    lost = gain_of(forfeited_by(seat, position.bid, position.rules), seat)
    return Forfeit(
        seat, after, max(advice.moves[advice.best].match - stakes_in(view, seat).match(lost), 0)
    )
