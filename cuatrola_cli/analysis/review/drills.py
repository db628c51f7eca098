"""Fresh positions in which one move is clearly best, and another is tempting."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple

from ...game.bidding import Contract
from ...game.hand import WholeHand
from ...game.moves import CARDS, PASS, Call, Move
from ...game.rules import Rules
from ...game.seats import SEATS, pair_of, turn_order
from ...game.view import View
from ..budgets import ADVICE, EXPERT
from ..face_up.lookups import ACES
from ..face_up.search import Search
from ..hidden.house_player import club, expert
from ..hidden.layouts.self_play import natural_card
from ..hidden.weighing.evaluation import Evaluation
from ..hidden.weighing.evaluator import evaluate
from ..workers import Workers
from .judgement import judge


class Puzzle(NamedTuple):
    advice: Evaluation
    tempting: Move


class CallLesson(NamedTuple):
    """A kind of bidding problem."""

    answer: Contract
    strength: int  # the least `_strength` of a hand that is worth trying
    over_a_solo: bool = False
    marker_decides: bool = False


# The answers take turns, so in no run of two or more lessons is one answer more than half.
CALL_LESSONS = (
    CallLesson(Contract.NONE, strength=4),
    CallLesson(Contract.SOLO, strength=4),
    CallLesson(Contract.CUATROLA, strength=7),
    CallLesson(Contract.NONE, strength=6, marker_decides=True),
    CallLesson(Contract.SOLO, strength=3, marker_decides=True),
    CallLesson(Contract.CUATROLA, strength=7, over_a_solo=True),
)
# Under some rules a lesson never comes up: in a match to 1, no marker decides anything.
_TRIES_FOR_A_LESSON = 400
# A bid tempts nobody if it is made less often than this.
_LEAST_CHANCE_OF_A_TEMPTING_BID = 0.35
# Nor does a pass, in place of an opening bid, if it costs this many times what a poor call does.
_MOST_COST_OF_A_TEMPTING_PASS = 5
_POINTS_OF_A_TRES = 10


def card_puzzle(seed: str, rules: Rules, workers: Workers) -> Puzzle:
    """Find a position in which the natural card is clearly wrong. A seed always finds the same."""
    for view in _card_choices(seed, rules):
        position = view.position()
        natural = CARDS[natural_card(Search(position, 0), position.legal())]
        quick = evaluate(view, EXPERT)
        if _has_one_answer(quick) and quick.cost(natural) >= 2 * quick.poor:
            advice = evaluate(view, ADVICE, workers)
            if advice.cost(natural) >= 2 * advice.poor and _holds_up(advice, natural):
                return Puzzle(advice, natural)
    raise AssertionError("the choices never run out")


def call_puzzle(seed: str, rules: Rules, number: int, workers: Workers) -> Puzzle:
    """Find a bidding problem. `number` picks its lesson from `CALL_LESSONS`, wrapping round."""
    for attempt in count(number):
        lesson = CALL_LESSONS[attempt % len(CALL_LESSONS)]
        views = _call_choices(f"{seed} {attempt}", rules, lesson)
        for view in islice(views, _TRIES_FOR_A_LESSON):
            if _tempting_call(evaluate(view, EXPERT), lesson) is None:
                continue
            advice = evaluate(view, ADVICE, workers)
            tempting = _tempting_call(advice, lesson)
            if tempting is not None and _holds_up(advice, tempting):
                return Puzzle(advice, tempting)
    raise AssertionError("the lessons never run out")


def _has_one_answer(advice: Evaluation) -> bool:
    """Whether every other move is clearly worse. Cards that must fare alike count as one."""
    best = advice.moves[advice.best]
    rivals = [move for move, prospect in advice.moves.items() if prospect != best]
    return not any(advice.is_level(move) for move in rivals)


def _holds_up(advice: Evaluation, tempting: Move) -> bool:
    """Whether a review would blame the tempting move too."""
    return _has_one_answer(advice) and bool(judge(advice, tempting).poor)


def _tempting_call(advice: Evaluation, lesson: CallLesson) -> Move | None:
    """The call that a player might make in place of the lesson's answer, if there is one."""
    if advice.best != Call(lesson.answer) or not _has_one_answer(advice):
        return None
    if lesson.marker_decides:
        at_the_start = replace(advice.view, marker=(0, 0), hands_played=0)
        usual = evaluate(at_the_start, EXPERT)
        if usual.is_level(advice.best):
            return None
        tempting = usual.best
    else:
        tempting = advice.ranked()[1]  # the second best
        if not _is_tempting(advice, tempting):
            return None
    return tempting if advice.cost(tempting) >= advice.poor else None


def _is_tempting(advice: Evaluation, call: Move) -> bool:
    if call != PASS:
        return advice.moves[call].chance >= _LEAST_CHANCE_OF_A_TEMPTING_BID
    if advice.view.bid is not None:
        return True
    return advice.cost(call) <= _MOST_COST_OF_A_TEMPTING_PASS * advice.poor


def _strength(view: View) -> int:
    """One for each trump and each ace, and one more for the As and for the Tres of trumps."""
    trumps = [card for card in view.cards if card.suit == view.trump]
    high_trumps = [card for card in trumps if card.points >= _POINTS_OF_A_TRES]
    return len(trumps) + len(high_trumps) + (view.dealt & ACES).bit_count()


def _card_choices(seed: str, rules: Rules) -> Iterator[View]:
    """Choices among three cards or more, without end, from hands that the house plays."""
    for number in count():
        hand = WholeHand.deal(f"drill {seed} {number}", rules, number % len(SEATS))
        while hand.turn is not None:
            view = hand.view(hand.turn)
            if not view.bidding and not view.may_sing and len(view.legal_moves) >= 3:
                yield view
            player = expert if view.bidding else club
            hand.push(player(view, number))


def _call_choices(seed: str, rules: Rules, lesson: CallLesson) -> Iterator[View]:
    """Turns to call, without end, at which this lesson may come up."""
    chance = random.Random(f"drill {seed}")
    for number in count():
        hand = WholeHand.deal(f"drill {seed} {number}", rules, number % len(SEATS))
        place = chance.randrange(1 if lesson.over_a_solo else 0, len(SEATS))
        calls = [Contract.NONE] * place
        if lesson.over_a_solo:
            calls[chance.randrange(place)] = Contract.SOLO
        view = replace(hand.view(turn_order(hand.mano)[place]), calls=tuple(calls))
        if _strength(view) < lesson.strength:
            continue
        if lesson.marker_decides:
            # A pair that is ahead has reason to pass, and one that is behind has reason to bid.
            view = _late_in_the_match(view, lesson.answer is Contract.NONE, chance)
        yield view


def _late_in_the_match(view: View, is_ahead: bool, chance: random.Random) -> View:
    rules = view.rules
    if rules.target:
        leading = rules.target - 1
        # A pair that is behind gains by a bold Solo only where its two points win the match.
        gap = chance.randint(1, 4) if is_ahead else 1
        trailing = max(leading - gap, 0)
        hands_played = leading + trailing
    else:
        hands_played = (rules.fixed_hands or 1) - 1
        trailing = hands_played // 2
        leading = trailing + 2 if hands_played else 0
    first_pair_leads = is_ahead == (pair_of(view.seat) == 0)
    marker = (leading, trailing) if first_pair_leads else (trailing, leading)
    return replace(view, marker=marker, hands_played=hands_played)
