"""The odds of each bid, in words."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt

from ...analysis.face_up.dangers import Danger
from ...analysis.face_up.odds import Odds
from ...analysis.hidden.adviser import Recommendation
from ...analysis.hidden.model.bid_model import MODEL_DOUBT
from ...analysis.intervals import share_interval
from ...game.bidding import Contract, legal_calls, run_bidding
from ...game.moves import Call
from ...game.seats import Seat, turn_order
from ...game.view import View
from ..description import BAR_EMPTY, BAR_FULL, Description, Grid, Passage, Sentence, listed, said
from ..language import _
from ..ruling.sheets import house_rules
from ..words import card_list, contract_name, number_text, percent, suit_name
from .holding import danger_text
from .moves import describe_verdict, marker_sentence, method_sentence
from .reasons import hand_chance_text, match_chance_text, move_name

_BAR = 20
# How far the model's chance for one layout usually is from that for the hand.
_MODEL_SPREAD = 0.4


def _bar(share: float) -> str:
    return (BAR_FULL * round(share * _BAR)).ljust(_BAR, BAR_EMPTY)


def best_bid_sentence(odds: Odds) -> str:
    best = odds.best
    sentence = _("Best bid: {contract}.").format(contract=contract_name(best))
    floor = odds.expected(best) - odds.margin(best)
    close = [
        c
        for c in legal_calls(odds.view.bid, odds.view.rules)
        if c is not best and not odds.exact and odds.expected(c) + odds.margin(c) >= floor
    ]
    if close:
        rival = contract_name(max(close, key=odds.expected))
        sentence += " " + _("This sample is too small to rule out {contract}; use --exact.").format(
            contract=rival
        )
    return sentence


def _describe_question(view: View, with_marker: bool) -> Passage:
    assert view.dealer is not None
    holds = _("You hold {cards} in seat {seat} (the dealer is seat {dealer}). Trump: {trump}.")
    heard = _("Calls before yours: {calls}.").format(calls=", ".join(_calls_heard(view)))
    sentences = (
        holds.format(
            cards=card_list(view.dealt),
            seat=place_in_bidding(view, view.seat),
            dealer=place_in_bidding(view, view.dealer),
            trump=view.shown or suit_name(view.trump),
        ),
        heard if view.calls else "",
        marker_sentence(view) if with_marker else "",
        house_rules(view.rules),
    )
    return Passage("setting", [Sentence(words) for words in sentences if words], apart=True)


def _calls_heard(view: View) -> Iterator[str]:
    struck = [bid.seat for bid in run_bidding(view.calls, view.mano)[1]]
    for seat, name in zip(turn_order(view.mano), map(contract_name, view.calls), strict=False):
        yield _("{call} (struck out)").format(call=name) if seat in struck else name


def place_in_bidding(view: View, seat: Seat) -> int:
    """A seat's place in the bidding, counting the mano as 1."""
    return turn_order(view.mano).index(seat) + 1


def describe_odds(found: Recommendation, odds: Odds, dangers: Sequence[Danger]) -> Description:
    advice, view = found.advice, odds.view
    yield from describe_verdict(found, ())
    yield _describe_question(view, with_marker=True)
    rows = []
    for move, prospect in advice.moves.items():
        assert isinstance(move, Call)
        # Face up, a pass is a hand with no bid, which it cannot be once somebody has bid.
        defends = view.bid and move.contract is Contract.NONE
        rows.append(
            [
                move_name(move),
                hand_chance_text(advice, move),
                "" if defends else percent(odds.bids[move.contract].won / odds.layouts, 0),
                number_text(prospect.expected, 2, sign=True),
                match_chance_text(advice, move),
            ]
        )
    header = [_("Bid"), _("Takes the hand"), _("Face up"), _("Marker points"), _("Wins the match")]
    grid = Grid(header, rows, "Lrrrr", best=list(advice.moves).index(advice.best))
    yield Passage("values", [grid], apart=True)
    if dangers:
        assert isinstance(advice.best, Call)
        yield from _describe_dangers(odds, advice.best.contract, dangers)
    method = (
        method_sentence(advice)
        if advice.played_out
        else _("The chances come from a model fitted to hands played with the cards hidden, and are good to about {margin} points.").format(margin=round(100 * hypot(MODEL_DOUBT, _MODEL_SPREAD / sqrt(advice.layouts))))
    )  # fmt: skip
    meaning = _("'Takes the hand' is if nobody raises; the last two columns count later raises. 'Face up' is with every card seen and no call heard.")  # fmt: skip
    yield said("legend", f"{meaning} {method}", "quiet", apart=True)


def describe_bidding_only() -> Description:
    yield said("remarks", _("These figures are for the bidding, before any trick. For the card to play now, use 'cuatrola advise'."), "strong")  # fmt: skip
    yield Passage("remarks", [], apart=True)


def describe_face_up_odds(odds: Odds, dangers: Sequence[Danger]) -> Description:
    yield said("verdict", best_bid_sentence(odds), "good")
    yield _describe_question(odds.view, with_marker=False)
    calls, rows = list(legal_calls(odds.view.bid, odds.view.rules)), []
    for contract in calls:
        won = odds.bids[contract].won
        share = won / odds.layouts
        interval = "" if odds.exact else "-".join(map(percent, share_interval(won, odds.layouts)))
        expected = number_text(odds.expected(contract), 2, sign=True)
        rows.append([contract_name(contract), _bar(share), percent(share), expected, interval])
    header = [_("Bid"), "", _("Won"), _("Marker points"), "" if odds.exact else _("95% interval")]
    yield Passage("values", [Grid(header, rows, "LLRrl", best=calls.index(odds.best))], apart=True)
    if odds.view.bid:
        yield Passage("legend", [Sentence(_("Only the legal calls are shown. The figures for a pass are those of a hand with no bid, not of the bid that stands."), "quiet", indent=1)])  # fmt: skip
    yield from _describe_dangers(odds, odds.best, dangers)
    solved = (
        _("All {possible} layouts of the other cards were solved.")
        if odds.exact
        else _("Solved: a seeded sample of {size} out of {possible} layouts. --exact solves them all.")
    ).format(size=number_text(odds.layouts), possible=number_text(odds.possible))  # fmt: skip
    yield said("legend", solved, "quiet", apart=True)
    yield said("legend", _("The figures assume that everyone plays perfectly with the cards face up, that the others' bids reveal nothing, and that nobody else bids. Marker points are your pair's mean gain less the other pair's."), "quiet")  # fmt: skip


def _describe_dangers(odds: Odds, best: Contract, dangers: Sequence[Danger]) -> Description:
    title = _("What beats your pair") if best is Contract.NONE else _("What beats the {contract}")
    template = _("{feature}: true of about {lost} of the layouts not won, and {won} of the rest.")
    causes = [
        template.format(
            feature=danger_text(danger.feature),
            lost=percent(danger.among_lost, 0),
            won=percent(danger.among_won, 0),
        )
        for danger in dangers
    ]
    if odds.bids[best].won == odds.layouts:
        causes.append(_("Nothing: it wins in every layout solved."))
    title = title.format(contract=contract_name(best))
    return listed("remarks", title, causes or [_("No single cause stands out.")])
