"""The analysis of a hand, in cards and moves."""

from typing import NamedTuple

from ..analysis.face_up import best_play
from ..analysis.face_up.odds import default_sample, work_out_odds
from ..analysis.hidden.adviser import Recommendation, recommend
from ..analysis.review.hand import review_hand
from ..analysis.review.labels import Label
from ..game.bidding import bidding_over
from ..game.hand import WholeHand
from ..game.moves import CARDS, Call, Card, Move
from ..game.seats import Pair, Seat
from ..game.transcript import Transcript
from ..game.view import View
from ..records.values import DEFAULT_PLAYERS
from ..views.advice.moves import why_text
from ..views.review.wording import reasons_of

_FACE_UP_SHARE_OF_TIME = 0.1


class Solution(NamedTuple):
    value: int
    winner: Pair | None
    cards: dict[Card, int]
    line: tuple[Move, ...]


class Advice(NamedTuple):
    best: Move
    chance: dict[Move, float]
    expected: dict[Move, float]
    match: dict[Move, float]
    why: str
    face_up: dict[Move, float] | None = None


class Verdict(NamedTuple):
    seat: Seat
    move: Move
    label: Label
    best: Move
    cost: float
    why: str


def _require_contract(hand: WholeHand) -> None:
    if not isinstance(hand, WholeHand):
        raise TypeError("this takes a Hand; a match has them in `hands`")
    if not bidding_over(hand.calls):
        raise ValueError("the hand's bidding is not over")


def solve(hand: WholeHand) -> Solution:
    """Best play with all cards face up: from here, or from the opening lead if the hand is over."""
    _require_contract(hand)
    hand = hand.copy()
    if hand.over:
        while len(hand.moves) > len(hand.calls):
            hand.pop()
    position = hand.position()
    moves_before = len(hand.moves)
    assert position is not None
    found = best_play.solve(position)
    hand.follow(found.line.cards, found.line.cantes)
    cards = {CARDS[card]: value.value for card, value in found.cards.items()}
    return Solution(
        value=found.best.value,
        winner=found.best.outcome.winner,
        cards=cards,
        line=hand.moves[moves_before:],
    )


def deciding(player: WholeHand | View) -> View:
    """The view of the player who has a choice to make. Raises ValueError if there is none."""
    view = player.view(player.turn or 0) if isinstance(player, WholeHand) else player
    if not isinstance(view, View):
        raise TypeError("this takes a Hand or a view; a match has its hands in `hands`")
    if not view.legal_moves:
        raise ValueError("this player has nothing to decide now")
    return view


def _advice(found: Recommendation) -> Advice:
    moves = found.advice.moves.items()
    return Advice(
        best=found.advice.best,
        chance={move: prospect.chance for move, prospect in moves},
        expected={move: prospect.expected for move, prospect in moves},
        match={move: prospect.match for move, prospect in moves},
        why=why_text(found, DEFAULT_PLAYERS),
    )


def advise(player: WholeHand | View) -> Advice:
    """Advice for the call, cante or card that is due, from what its player knows."""
    return _advice(recommend(deciding(player)))


def odds(player: WholeHand | View) -> Advice:
    """`advise` for a call, with the share of layouts that each contract wins face up."""
    view = deciding(player)
    if not view.bidding:
        raise ValueError("the odds are for the bidding; use advise() for a card")
    solved = work_out_odds(view, default_sample(view, _FACE_UP_SHARE_OF_TIME))
    face_up: dict[Move, float] = {
        Call(contract): bid.won / solved.layouts for contract, bid in solved.bids.items()
    }
    return advise(view)._replace(face_up=face_up)


def review(hand: WholeHand) -> list[Verdict]:
    """Each call, and each real choice of a card or a cante, in the order played."""
    _require_contract(hand)
    verdicts = []
    for judged in review_hand(Transcript.of(hand)).judged:
        judgement = judged.judgement
        if judgement is None:
            continue
        verdict = Verdict(
            seat=judged.seat,
            move=judgement.move,
            label=judged.label,
            best=judgement.advice.best,
            cost=judgement.cost,
            why=" ".join(reasons_of(judgement, DEFAULT_PLAYERS)),
        )
        verdicts.append(verdict)
    return verdicts
