"""Why the best call beats another: the marker, the bid that stands, and the odds that a bid needs."""

from ...game.bidding import Contract
from ...game.moves import Call, Move
from ...game.seats import pair_of
from .advice import Advice
from .bidding_habits import stakes_in
from .reasons import CallReasonKind, Reason

# The marker is a reason when it overrules a call worth this many more marker points.
_OVERRULED = 0.05


def rival_of(advice: Advice) -> Move | None:
    """The call that a player would be most tempted by, other than the best."""
    others = [move for move in advice.moves if move != advice.best]
    return max(others, key=lambda move: advice.moves[move].expected, default=None)


def call_reasons(advice: Advice, worse: Move) -> list[Reason]:
    view, best = advice.view, advice.best
    assert isinstance(best, Call)
    assert isinstance(worse, Call)
    stakes, standing = stakes_in(view, view.seat), view.bid
    higher = max(best, worse, key=lambda call: call.contract)
    lower = worse if higher == best else best
    reasons = []
    if worse == higher and not standing and stakes.match(best.contract) == 1:
        kind: CallReasonKind = (
            "pass_is_enough" if best.contract is Contract.NONE else "lower_is_enough"
        )
        reasons.append(Reason(kind, contract=best.contract, chance=advice.moves[best].chance))
    elif advice.moves[worse].expected > advice.moves[best].expected + _OVERRULED:
        kind = "marker_says_dare" if best == higher else "marker_says_careful"
        reasons.append(Reason(kind, contract=worse.contract))
    elif standing and best.contract is Contract.NONE:
        kind = "trust_partner" if pair_of(standing.seat) == pair_of(view.seat) else "defend"
        reasons.append(Reason(kind, contract=standing.contract, chance=advice.moves[best].chance))
    lost, won = stakes.worth(-higher.contract), stakes.worth(higher.contract)
    ahead = advice.moves[higher].worth - advice.moves[lower].worth
    chance = advice.moves[higher].chance
    needed = min(max(chance - ahead / (won - lost), 0.0), 1.0)
    bar: CallReasonKind = "clears_the_bar" if best == higher else "falls_short"
    return [*reasons, Reason(bar, contract=higher.contract, chance=chance, needed=needed)]
