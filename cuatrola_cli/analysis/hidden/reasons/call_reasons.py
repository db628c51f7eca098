"""Why the best call beats another: the cards, the marker, the bid that stands, and the odds."""

from ....game.bidding import Contract, contract_of, legal_calls
from ....game.moves import PASS, Call, Move
from ....game.seats import pair_of
from ....game.view import View
from ...budgets import CALL_REASON_LAYOUTS
from ...face_up.dangers import Feature, find_dangers
from ..layouts.beliefs import scattered
from ..layouts.inference import beliefs_of
from ..model.bidding_habits import stakes_in
from ..model.stakes import match_decided
from ..weighing.evaluation import Evaluation
from ..weighing.renaming import Renaming
from ..weighing.samples import swing_of
from .kinds import CallReasonKind, Reason

# The marker is a reason when it overrules a call worth this many more marker points.
_OVERRULED = 0.05
# Two chances closer than this could be printed as the same.
_VISIBLE = 0.02
_MOST = 0.65


def rival_of(advice: Evaluation) -> Move | None:
    """The call that a player would be most tempted by, other than the best."""
    others = [move for move in advice.moves if move != advice.best]
    return max(others, key=lambda move: advice.moves[move].expected, default=None)


def call_reasons(advice: Evaluation, worse: Move) -> list[Reason]:
    best = advice.best
    assert isinstance(best, Call)
    assert isinstance(worse, Call)
    situation = _situation(advice, best, worse)
    reasons = [situation] if situation else [Reason("cards_held")]
    if advice.is_level(worse) or (situation and situation.kind == "only_hope"):
        return reasons
    higher = max(best, worse, key=lambda call: call.contract)
    ahead = advice.cost(worse) * (1 if best == higher else -1)
    chance = advice.moves[higher].chance
    needed = chance - ahead / swing_of(advice.view, higher)
    if best != higher and not situation:
        reasons += _usual_danger(advice.view, higher.contract)
    # There is no break-even point if the bid is better, or worse, whether it is made or not.
    if abs(needed - chance) < _VISIBLE or not _VISIBLE / 2 < needed < 1 - _VISIBLE / 2:
        return reasons
    bar: CallReasonKind = "clears_the_bar" if best == higher else "falls_short"
    return [*reasons, Reason(bar, contract=higher.contract, chance=chance, needed=needed)]


def _usual_danger(view: View, contract: Contract) -> list[Reason]:
    """What is true of most of the likely layouts in which a bid fails, and of few of the rest."""
    names = Renaming.of(view)
    _, beliefs, _ = beliefs_of(renamed := names.view(view))
    beliefs.seed(scattered(0))
    back, found = names.back(), find_dangers(renamed, contract, beliefs.sample(CALL_REASON_LAYOUTS))
    if not found or found[0].among_lost < _MOST or found[0].among_won > 1 - _MOST:
        return []
    kind, suit, n = found[0].feature
    danger = Feature(kind, back.suits[suit], back.card(n) if kind == "card" else n)
    return [Reason("usual_danger", contract=contract, danger=danger)]


def _situation(advice: Evaluation, best: Call, worse: Call) -> Reason | None:
    """What the marker, or the bid that stands, has to do with it."""
    view, own = advice.view, advice.moves[best]
    stakes, standing, passes = stakes_in(view, view.seat), view.bid, best == PASS
    kind: CallReasonKind
    if match_decided(view):
        return None
    lower = (
        max(c, contract_of(standing))
        for c in legal_calls(standing, view.rules)
        if c < best.contract
    )
    if not passes and stakes.match(max(lower)) == 0 < stakes.match(best.contract):
        return Reason("only_hope", contract=best.contract)
    if (
        not standing
        and stakes.match(1) == 1
        and not passes
        and advice.moves[PASS].chance >= own.chance
    ):
        return Reason("shuts_out", contract=best.contract, chance=advice.moves[PASS].chance)
    if not standing and stakes.match(best.contract) == 1 and worse.contract > best.contract:
        kind = "pass_is_enough" if passes else "lower_is_enough"
        return Reason(kind, contract=best.contract, chance=own.chance)
    if advice.moves[worse].expected > own.expected + _OVERRULED and not advice.is_level(worse):
        kind = "marker_says_dare" if best.contract > worse.contract else "marker_says_careful"
        return Reason(kind, contract=worse.contract)
    if standing and passes:
        kind = "trust_partner" if pair_of(standing.seat) == pair_of(view.seat) else "defend"
        return Reason(kind, contract=standing.contract, chance=own.chance)
    return None
