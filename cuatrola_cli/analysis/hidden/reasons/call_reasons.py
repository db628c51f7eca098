"""Why the best call beats another: the cards, the marker, the bid that stands, and the odds."""

from ....game.bidding import Contract
from ....game.moves import PASS, Call, Move
from ....game.seats import pair_of
from ....game.view import View
from ...budgets import CALL_REASON_LAYOUTS
from ...face_up.dangers import find_dangers
from ..layouts.inference import likely_layouts
from ..model.bid_model import fits_model
from ..model.chart import chart_hand, load_chart
from ..model.stakes import match_decided, stakes_in
from ..weighing.evaluation import Evaluation
from ..weighing.renaming import Renaming
from ..weighing.samples import contract_after, swing_of
from .kinds import CallReasonKind, Reason

# The marker is a reason when it overrules a call worth this many more marker points.
_OVERRULED = 0.05
# Two chances closer than this could be printed as the same.
_VISIBLE = 0.02
# A danger is named if it is there in this share of the layouts lost, and absent from as many won.
_MOST = 0.65


def rival_of(advice: Evaluation) -> Move | None:
    """The call that a player would be most tempted by, other than the best."""
    others = [move for move in advice.moves if move != advice.best]
    return max(others, key=lambda move: advice.moves[move].expected, default=None)


def call_reasons(advice: Evaluation, worse: Move) -> list[Reason]:
    best = advice.best
    assert isinstance(best, Call)
    assert isinstance(worse, Call)
    view = advice.view
    situation = _situation(advice, best, worse)
    if situation:
        reasons = [situation]
    else:
        reasons = [Reason("cards_held"), *_what_the_chart_says(advice, best, worse)]
    if advice.is_level(worse) or (situation and situation.kind == "only_hope"):
        return reasons
    if worse.contract > best.contract and not situation:
        reasons += _usual_danger(view, worse.contract)
    return reasons + _break_even(advice, best, worse)


def _situation(advice: Evaluation, best: Call, worse: Call) -> Reason | None:
    """What the marker, or the bid that stands, has to do with the choice."""
    if match_decided(advice.view):
        return None
    return (
        _only_hope(advice.view, best)
        or _enough_to_win(advice, best, worse)
        or _marker_overrules(advice, best, worse)
        or _leaving_the_bid(advice, best)
    )


def _only_hope(view: View, best: Call) -> Reason | None:
    if best == PASS:
        return None
    stakes = stakes_in(view, view.seat)
    calls = [call for call in view.legal_moves if isinstance(call, Call)]
    next_lower = max(contract_after(view, call) for call in calls if call.contract < best.contract)
    if stakes.match(next_lower) == 0 < stakes.match(best.contract):
        return Reason("only_hope", contract=best.contract)
    return None


def _enough_to_win(advice: Evaluation, best: Call, worse: Call) -> Reason | None:
    """The reason where nobody has bid, and a low call would already win the match."""
    view = advice.view
    if view.bid:
        return None
    stakes = stakes_in(view, view.seat)
    chance = advice.moves[best].chance
    passing = advice.moves[PASS].chance
    if best != PASS and stakes.match(Contract.NONE) == 1 and passing >= chance:
        return Reason("shuts_out", contract=best.contract, chance=passing)
    if stakes.match(best.contract) == 1 and worse.contract > best.contract:
        kind: CallReasonKind = "pass_is_enough" if best == PASS else "lower_is_enough"
        return Reason(kind, contract=best.contract, chance=chance)
    return None


def _marker_overrules(advice: Evaluation, best: Call, worse: Call) -> Reason | None:
    points_given_up = advice.moves[worse].expected - advice.moves[best].expected
    if points_given_up <= _OVERRULED or advice.is_level(worse):
        return None
    if best.contract > worse.contract:
        return Reason("marker_says_dare", contract=worse.contract)
    return Reason("marker_says_careful", contract=worse.contract)


def _leaving_the_bid(advice: Evaluation, best: Call) -> Reason | None:
    standing = advice.view.bid
    if not standing or best != PASS:
        return None
    is_partners = pair_of(standing.seat) == pair_of(advice.view.seat)
    kind: CallReasonKind = "trust_partner" if is_partners else "defend"
    return Reason(kind, contract=standing.contract, chance=advice.moves[best].chance)


def _what_the_chart_says(advice: Evaluation, best: Call, worse: Call) -> list[Reason]:
    """How the hand stands to the chart's lines, for the higher of the two calls."""
    view = advice.view
    if not fits_model(view.rules):
        return []
    chart = load_chart(view.rules.quintola)
    hand = chart_hand(view)
    contract = max(best.contract, worse.contract)
    is_advised = contract == best.contract
    chart_bids = chart.highest_bid(hand)
    kind: CallReasonKind
    if chart_bids >= contract:
        kind = "meets_the_chart" if is_advised else "chart_is_too_bold"
    else:
        kind = "chart_is_too_shy" if is_advised else "short_of_the_chart"
    if kind in ("chart_is_too_bold", "chart_is_too_shy") and advice.is_level(worse):
        return []  # the chart's call is as good
    line = chart.nearest_line(hand, max(contract, chart_bids))
    return [Reason(kind, contract=line.contract, line=line)]


def _usual_danger(view: View, contract: Contract) -> list[Reason]:
    """What is true of most of the likely layouts in which a bid fails, and of few of the rest."""
    names = Renaming.of(view)
    renamed = names.view(view)
    dangers = find_dangers(renamed, contract, likely_layouts(renamed, CALL_REASON_LAYOUTS))
    if not dangers or dangers[0].among_lost < _MOST or dangers[0].among_won > 1 - _MOST:
        return []
    back = names.back()
    feature = dangers[0].feature
    feature = feature._replace(suit=back.suits[feature.suit])
    if feature.kind == "card":
        feature = feature._replace(n=back.card(feature.n))
    return [Reason("usual_danger", contract=contract, danger=feature)]


def _break_even(advice: Evaluation, best: Call, worse: Call) -> list[Reason]:
    """The chance that the higher of the two calls has, and the chance that it needs."""
    higher = max(best, worse, key=lambda call: call.contract)
    ahead = advice.cost(worse) if higher == best else -advice.cost(worse)
    chance = advice.moves[higher].chance
    needed = chance - ahead / swing_of(advice.view, higher)
    # There is no break-even point if the bid is better, or worse, whether it is made or not.
    if abs(needed - chance) < _VISIBLE or not _VISIBLE / 2 < needed < 1 - _VISIBLE / 2:
        return []
    kind: CallReasonKind = "clears_the_bar" if higher == best else "falls_short"
    return [Reason(kind, contract=higher.contract, chance=chance, needed=needed)]
