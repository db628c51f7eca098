"""Making the chance of a call sure enough, by playing its contract out.

The first figure for a call has two errors that no sample of it makes smaller. The model may be off
for this hand. And it is for simulated players, who choose even the opening lead as if the cards
were face up, whereas a player who is on lead can ask for advice and may do much better.
"""

from math import ceil, hypot, sqrt
from typing import NamedTuple

from ....game.moves import DECLINE, Call, Move
from ....game.view import View
from ...budgets import FEWEST, Effort
from ...workers import Workers
from ..layouts.inference import if_nobody_raises
from .samples import Sample
from .twins import exact_twins

# Standard errors of a chance near one half. `tools/bench/model_error.py` checks them.
_MODEL_ERROR = 0.025
_MODEL_ERROR_AFTER_A_BID = 0.05
_LEADERS_ERROR = 0.06
# A contract is played out until the standard error of its chance is down to this.
_WANTED_ERROR = 0.014
# The race between opening leads. At each stage, so many of the best leads are played out until
# each has had this share of the layouts.
_LEADS_AND_SHARES = ((5, 1 / 8), (3, 1 / 4), (2, 1 / 2), (1, 1))


class Estimate(NamedTuple):
    chance: float
    error: float  # its standard error


def first_estimate(call: Call, sample: Sample) -> Estimate:
    """A call's chance if nobody raises, with every error that it has before it is played out."""
    view = sample.view
    errors = []
    if sample.modelled:
        errors.append(_MODEL_ERROR_AFTER_A_BID if view.bid else _MODEL_ERROR)
    if would_lead(view, call):
        errors.append(_LEADERS_ERROR)
    standing = sample.if_it_stands(call)
    # Near 0 and 1 there is less room to be wrong.
    room = 2 * _spread(standing.won)
    return Estimate(standing.won, hypot(standing.error, room * hypot(*errors)))


def would_lead(view: View, call: Call) -> bool:
    return if_nobody_raises(view, call).position().to_play == view.seat


def improved(
    estimate: Estimate, view: View, call: Call, effort: Effort, workers: Workers, seed: int
) -> Estimate:
    """The estimate, joined with as many play-outs as it needs and the effort allows."""
    information_lacking = _WANTED_ERROR**-2 - estimate.error**-2
    wanted = ceil(information_lacking * _spread(estimate.chance) ** 2)
    sample = Sample(if_nobody_raises(view, call), hidden=True, seed=seed, workers=workers)
    size = sample.affordable([call], min(wanted, effort.most), effort.seconds)
    if size < FEWEST:
        return estimate
    if would_lead(view, call):
        move = _best_lead(sample, size)
    else:
        move = DECLINE  # as a move, it only lets play go on
        sample.grow([move], size)
    won = sample.if_it_stands(move).won
    # The error is taken between the two chances, lest a few play-outs that all agree look sure.
    error = _spread((won + estimate.chance) / 2) / sqrt(sample.tried(move))
    return _joined(estimate, Estimate(won, error))


def _best_lead(sample: Sample, size: int) -> Move:
    """Grow the sample to this size, with fewer leads at each stage. Returns the last one left."""
    leads = list(dict.fromkeys(exact_twins(sample.view).values()))
    for kept, share in _LEADS_AND_SHARES:
        leads = leads[:kept]
        sample.grow(leads, max(round(share * size) - len(sample), 1))
        leads.sort(key=sample.worth, reverse=True)
        leads = [lead for lead in leads if not sample.gap(leads[0], lead).is_clear(poor=0)]
    return leads[0]


def _spread(chance: float) -> float:
    """The standard deviation of one play-out. No chance counts as nearer than 1% to 0 or 1."""
    chance = min(max(chance, 0.01), 0.99)
    return sqrt(chance * (1 - chance))


def _joined(first: Estimate, second: Estimate) -> Estimate:
    """The mean of two independent estimates, each weighed by how sure it is."""
    first_weight = first.error**-2
    second_weight = second.error**-2
    total = first_weight + second_weight
    chance = (first_weight * first.chance + second_weight * second.chance) / total
    return Estimate(chance, error=1 / sqrt(total))
