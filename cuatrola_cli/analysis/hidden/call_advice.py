"""Weighing each legal call: by the calls heard, those still to come, and the marker."""

from array import array
from functools import partial
from math import hypot, prod, sqrt
from typing import NamedTuple

from ...game.bidding import Contract, contract_of, legal_calls
from ...game.moves import Call, Move
from ...game.seats import SEATS, turn_order
from ...game.view import View
from ..workers import Progress, Workers, no_progress
from .advice import Effort, Evaluation, Prospect, effective_size, mean, paired_doubt
from .beliefs import scattered
from .bid_model import FULL, is_fitted, model_for, own_case
from .bidding_habits import likelihoods, stakes_in
from .bidding_round import BiddingRound, Fate
from .hand_shapes import SHAPES
from .inference import beliefs_after

# A call is poor when another is worth this many marker points more, or this much of the match.
POOR_POINTS, POOR_MATCH = 0.25, 0.03
# About how far the fitted model may be off for one hand, as a chance.
MODEL_DOUBT = 0.02
# The model cannot tell a bid that fails once in 200 times from one that never does.
_SUREST_BID = 0.995
_PART = 50
_LEVEL = 1e-9


class _Tried(NamedTuple):
    fates: dict[Contract, list[Fate]]
    weights: list[float]
    possible: int


def _try_part(view: View, effort: Effort, seed: int, part: int) -> _Tried:
    # Layouts are drawn to fit the bids, and only weighed by the passes. With no bid heard the
    # draw is then even, so its face-up share can be held against the model's.
    heard, flat = likelihoods(view, view.calls), array("f", [1]) * len(SHAPES)
    spoken = zip(turn_order(view.mano), view.calls, strict=False)
    passed = [seat for seat, call in spoken if call is Contract.NONE]
    beliefs = beliefs_after(view, view.calls, [flat if s in passed else heard[s] for s in SEATS])
    possible, seed = beliefs.look_from(view.seat, view.dealt), scattered(seed * 1_000_003 + part)
    beliefs.seed(seed)
    assert effort.layouts is not None
    size = min(effort.layouts - part * _PART, _PART) if effort.played_out else effort.layouts
    bidding = BiddingRound(view, effort.played_out)
    tried = _Tried({call: [] for call in legal_calls(view.bid, view.rules)}, [], possible)
    for number, layout in enumerate(beliefs.sample(size)):
        bidding.deal(layout, scattered(seed + number))
        tried.weights.append(prod([heard[seat][bidding.shapes[seat]] for seat in passed]))
        for call, fates in tried.fates.items():
            fates.append(bidding.fate(call))
    return tried


def weigh_calls(
    view: View,
    effort: Effort,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    *,
    seed: int = 0,
) -> Evaluation:
    """For a player who is to speak. The layouts are always a sample."""
    work = partial(_try_part, view, effort, seed)
    parts = list(range(-(-(effort.layouts or 1) // _PART) if effort.played_out else 1))
    tried = (workers or Workers(1)).map(work, parts, progress)
    weights = [weight for part in tried for weight in part.weights]
    stakes = stakes_in(view, view.seat)
    moves: dict[Move, Prospect] = {}
    values: dict[Move, list[float]] = {}
    swings: dict[Move, float] = {}
    move: Move
    for call in tried[0].fates:
        fates = [fate for part in tried for fate in part.fates[call]]
        move, stake = Call(call), max(call, contract_of(view.bid))
        swings[move] = stakes.match(stake) - stakes.match(-stake)
        slope, drift = _luck_of_the_draw(view, effort, call, fates)
        standing = [weight * fate.stands for weight, fate in zip(weights, fates, strict=True)]
        won = mean([fate.won for fate in fates], standing)
        tied = mean([fate.tied for fate in fates], standing)
        most = 1 - tied if effort.played_out or call is Contract.NONE else _SUREST_BID
        mend = min(max(won + slope * drift, 0.0), most) - won
        stands = sum(standing) / sum(weights)
        match = mean([fate.match for fate in fates], weights) + stands * mend * swings[move]
        gained = mean([fate.gained for fate in fates], weights) + stands * mend * 2 * stake
        match = min(max(round(match, 12), 0.0), 1.0)
        moves[move] = Prospect(
            won + mend,
            tied,
            gained,
            match,
            effective_size(standing),
            stakes.worth_of(match, gained),
        )
        values[move] = [f.match - f.stands * slope * f.face_up * swings[move] for f in fates]
    # Among equals, the lowest call; but where the match is as good as decided, the most points.
    open_match = stakes.match(1) - stakes.match(-1) > _LEVEL
    best = max(
        moves, key=lambda m: round(moves[m].match / _LEVEL) if open_match else moves[m].worth
    )
    for move in moves.keys() - {best}:
        swing = max(swings[move], swings[best])
        gaps = [a - b for a, b in zip(values[best], values[move], strict=True)]
        doubt = paired_doubt(gaps, weights, effective_size(weights), swing)
        # The model is surer near certainty.
        unsure = max(4 * moves[m].chance * (1 - moves[m].chance) for m in (move, best))
        error = max(MODEL_DOUBT * sqrt(unsure), 1 - _SUREST_BID)
        model = 0.0 if effort.played_out else error * swing
        moves[move] = moves[move]._replace(doubt=hypot(doubt, model))
    poor = min(POOR_POINTS * stakes.point, POOR_MATCH)
    return Evaluation(
        view, moves, best, len(weights), tried[0].possible, False, effort.played_out, poor
    )


def _luck_of_the_draw(
    view: View, effort: Effort, call: Contract, fates: list[Fate]
) -> tuple[float, float]:
    """What a layout won face up adds to the chance, and how many too few of those were drawn."""
    if effort.played_out or view.bid or not is_fitted(view.rules):
        return 0.0, 0.0
    columns = model_for(view.rules).columns[call]
    case = own_case(view)
    drawn = sum(fate.face_up for fate in fates) / len(fates)
    # Where the record leaves out the card shown, the model's case is only a likely one.
    known = view.shown is not None or view.seat == view.dealer
    slope = columns.share(case, 1) - columns.share(case, 0)
    return (slope, columns.face_up[case] / FULL - drawn) if known else (0.0, 0.0)
