"""Labelling a choice, from its judgement and from what it did as the cards lay."""

from typing import Literal, NamedTuple, get_args

from ...game.bidding import Contract
from ...game.moves import PASS, Call, Card, Move, Sing
from ...game.position import Position
from ...game.transcript import Transcript
from ..face_up.best_play import evaluate
from ..hidden.model.stakes import stakes_in
from .decisions import Decision
from .face_up import SolvedHand, gain_of, opening_after_calls, position_after_cante
from .judgement import Judgement

Label = Literal["mistake", "bad_luck", "dubious", "unclear", "fine"]
LABELS: tuple[Label, ...] = get_args(Label)


class AsCardsLay(NamedTuple):
    """What a choice came to in the real deal, with best play face up from there."""

    did_harm: bool
    gain: int  # the marker points of the player's pair, less the other pair's
    advised_gain: int  # the same, after the move that was advised


def advised_move(decision: Decision, judgement: Judgement | None) -> Move:
    """The better move. With no judgement, that is a missed cante or else the move made."""
    if judgement is not None:
        return judgement.advice.best
    if decision.unsung is not None:
        return Sing(decision.unsung)
    return decision.move


def position_after(hand: Transcript, decision: Decision, move: Move) -> Position:
    """The position of the real deal, had this call or cante been chosen. Later calls stand."""
    if isinstance(move, Call):
        calls = list(hand.calls)
        calls[_place_in_bidding(decision)] = move.contract
        return opening_after_calls(hand, calls)
    suit = move.suit if isinstance(move, Sing) else None
    return position_after_cante(hand, decision.after, suit)


def gain_if_it_stood(hand: Transcript, call: Decision) -> int:
    """What the contract that stood after a call would score face up, had nobody raised it."""
    calls = hand.calls[: _place_in_bidding(call) + 1]
    return gain_of(evaluate(opening_after_calls(hand, calls)).outcome, call.seat)


def as_cards_lay(
    hand: Transcript, solved: SolvedHand, decision: Decision, advised: Move
) -> AsCardsLay | None:
    """None for a call in a deal that is not wholly known, since another contract needs it all."""
    move = decision.move
    if isinstance(move, Card):
        assert isinstance(advised, Card)
        card = solved.card_at(decision.after)
        return AsCardsLay(card.changes_sides, card.gain_with(move.id), card.gain_with(advised.id))
    if isinstance(move, Call) and not hand.whole_deal_known:
        return None

    gain = gain_of(evaluate(position_after(hand, decision, move)).outcome, decision.seat)
    advised_gain = gain_of(evaluate(position_after(hand, decision, advised)).outcome, decision.seat)
    if move == PASS:
        assert decision.view is not None
        stakes = stakes_in(decision.view, decision.seat)
        did_harm = stakes.match(advised_gain) > stakes.match(gain)
    elif isinstance(move, Call):
        did_harm = gain < 0 and _highest_later_call(hand, decision) <= move.contract
    else:
        did_harm = any(slip.after == decision.after for slip in solved.cante_slips)
    return AsCardsLay(did_harm, gain, advised_gain)


def label_of(
    hand: Transcript, decision: Decision, judgement: Judgement | None, lay: AsCardsLay | None
) -> Label:
    if judgement is not None and judgement.poor:
        return _label_of_poor_move(hand, decision, judgement, lay)
    if lay is None or not lay.did_harm:
        return "fine"
    if judgement is None or judgement.poor is None:
        return "unclear"
    return "fine" if decision.move == PASS else "bad_luck"


def _label_of_poor_move(
    hand: Transcript, decision: Decision, judgement: Judgement, lay: AsCardsLay | None
) -> Label:
    advised = judgement.advice.best
    if decision.move == PASS and isinstance(advised, Call) and not hand.all_calls_known:
        # A record that names only the contract may hide that this player made a lower bid.
        may_have_bid = _highest_later_call(hand, decision) > advised.contract
        if may_have_bid:
            return "unclear"
    if lay is not None:
        lost = lay.did_harm
    else:
        lost = hand.outcome is not None and gain_of(hand.outcome, decision.seat) < 0
    return "mistake" if lost else "dubious"


def _place_in_bidding(call: Decision) -> int:
    assert call.view is not None
    return len(call.view.calls)


def _highest_later_call(hand: Transcript, call: Decision) -> Contract:
    return max(hand.calls[_place_in_bidding(call) + 1 :], default=Contract.NONE)
